package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mattn/go-colorable"
	"github.com/mattn/go-isatty"
	qrcode "github.com/skip2/go-qrcode"

	"houserules/http"
)

// greet says where the table is, and ends with the code to scan. It returns the path of a page that does the same.
func greet(ctx context.Context, console *Console, server *http.Server, folder string, origins []*url.URL) (page string, err error) {
	movedFrom, err := noteAddress(folder, origins)
	if err != nil { // a full disk must not keep the pages from saying so
		fmt.Fprintf(console.Err, "A change of this computer's address will go unnoticed: %v\n", err)
	}
	greeting, err := server.Greet(ctx, origins, movedFrom)
	if err != nil {
		return "", err
	}
	fmt.Fprintln(console.Out)
	for _, other := range origins[1:] {
		fmt.Fprintf(console.Out, "If the tablet cannot open the address below, try %s\n", other)
	}
	if movedFrom != "" {
		fmt.Fprintf(console.Out, "The address has changed from %s. This code gets the tablet back in.\n", movedFrom)
	}
	fmt.Fprintf(console.Out, "House Rules is at %s until Ctrl-C stops it.\n", origins[0])
	return greeting.Page, printCode(console.Out, origins[0], greeting.HostLink)
}

// noteAddress keeps the computer's address in the data folder. It returns that of the last start, if it is gone.
func noteAddress(folder string, origins []*url.URL) (movedFrom string, err error) {
	now := origins[0].Hostname() // cookies take no notice of the port
	if now == offline {
		return "", nil
	}
	file := filepath.Join(folder, "address")
	noted, err := os.ReadFile(file)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", err
	}
	last := strings.TrimSpace(string(noted))
	if slices.ContainsFunc(origins, func(u *url.URL) bool { return u.Hostname() == last }) {
		return "", nil
	}
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return last, err
	}
	return last, os.WriteFile(file, []byte(now+"\n"), 0o600)
}

// printCode prints two lines, and then the QR code of a host link or, with none, of the origin. It
// takes 21 lines at a home's address, so that two more and the cursor fit in a terminal of 24.
func printCode(out io.Writer, origin *url.URL, hostLink string) error {
	if hostLink == "" {
		fmt.Fprint(out, "Locked out? Enter the host PIN there, or run \"houserules host-link\".\nScan this with the tablet:\n")
	} else {
		fmt.Fprintf(out, "Scan this with the tablet. It works once, within a day, and makes it the host:\n%s%s\n", origin, hostLink)
	}
	code, err := qrcode.New(origin.String()+hostLink, qrcode.Low)
	if err != nil {
		return err
	}
	format := "  %s\n"
	if file, ok := out.(*os.File); ok && isTerminal(file) {
		// Its own colours make the code scan in a light theme too.
		out, format = colorable.NewColorable(file), "  \x1b[97;40m%s\x1b[0m\n"
	}
	lines := strings.Split(strings.TrimSuffix(code.ToSmallString(false), "\n"), "\n")
	for _, line := range lines[1 : len(lines)-1] { // half of the margin above and below is enough
		if _, err := fmt.Fprintf(out, format, line); err != nil {
			return err
		}
	}
	return nil
}

func isTerminal(file *os.File) bool { return isatty.IsTerminal(file.Fd()) }
