package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/mattn/go-colorable"
	"github.com/mattn/go-isatty"
	qrcode "github.com/skip2/go-qrcode"

	"houserules/http"
)

// greeter tells whoever started a server how to get in.
type greeter struct {
	console   *Console
	log       *slog.Logger
	server    *http.Server
	folder    string
	public    *url.URL // nil on a home network
	listening net.Addr
	own       string // the origin at which this computer's browser finds the server
	knocks    <-chan struct{}
}

// greet says where the table is now, and ends with the code to scan. It returns the path of a page that does the same.
func (g greeter) greet(ctx context.Context) (page string, err error) {
	nearby, err := origins(g.listening.String())
	if err != nil {
		return "", err
	}
	origins, out := preferring(g.public, nearby), g.console.Out
	movedFrom, err := noteAddress(g.folder, origins[0])
	if err != nil { // a full disk must not keep the pages from saying so
		fmt.Fprintf(g.console.Err, "A change of this computer's address will go unnoticed: %v\n", err)
	}
	greeting, err := g.server.Greet(ctx, origins, movedFrom)
	if err != nil {
		return "", err
	}
	fmt.Fprintln(out)
	for _, other := range origins[1:] {
		fmt.Fprintf(out, "If the tablet cannot open the address below, try %s\n", other)
	}
	if greeting.MovedFrom != "" {
		fmt.Fprintf(out, "The address has changed from %s. This code gets the tablet back in.\n", greeting.MovedFrom)
	}
	fmt.Fprintf(out, "House Rules is at %s until Ctrl-C stops it.\n", origins[0])
	return greeting.Page, printCode(out, origins[0], greeting.HostLink)
}

// openPages opens the browser on the first greeting's page, if that is wanted, and on a new one at each knock until ctx ends.
func (g greeter) openPages(ctx context.Context, first string, wanted bool) {
	if wanted && len(g.knocks) == 0 { // a knock during a slow start is about to replace it
		go openBrowser(g.log, g.own+first)
	}
	for {
		select {
		case <-ctx.Done():
			return
		case <-g.knocks:
		}
		page, err := g.greet(ctx)
		if err != nil { // the front page then says what is wrong
			g.log.Warn("there is no code to show", "error", err)
		}
		go openBrowser(g.log, g.own+page)
	}
}

// noteAddress keeps the code's address in the data folder, and returns the one before if that was another.
// The computer may still have that too, but the new code would lead the tablet to a locked door.
func noteAddress(folder string, origin *url.URL) (movedFrom string, err error) {
	now := origin.Hostname() // cookies take no notice of the port
	if now == offline {
		return "", nil
	}
	file := filepath.Join(folder, "address")
	noted, err := os.ReadFile(file)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", err
	}
	last := strings.TrimSpace(string(noted))
	if last == now {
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
