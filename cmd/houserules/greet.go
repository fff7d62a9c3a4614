package main

import (
	"context"
	"fmt"
	"io"
	"net/url"
	"os"
	"strings"

	qrcode "github.com/skip2/go-qrcode"

	"houserules/http"
	"houserules/projections"
)

// greet says where the table is. Until some device is the host, it prints a link that makes one so.
func greet(ctx context.Context, console *Console, store *projections.Store, origins []*url.URL) error {
	hosted, err := http.HasHost(ctx, store.Log)
	if err != nil {
		return err
	}
	fmt.Fprintf(console.Out, "\nHouse Rules is at %s\n", origins[0])
	for _, other := range origins[1:] {
		fmt.Fprintf(console.Out, "          and at %s\n", other)
	}
	if !hosted {
		return printHostLink(ctx, console, store, origins[0])
	}
	if err := printQR(console.Out, origins[0].String()); err != nil {
		return err
	}
	_, err = fmt.Fprint(console.Out, "Scan this with the tablet, on the same wifi. Ctrl-C stops the server.\n"+
		"Locked out? Enter the host PIN there, or run \"houserules host-link\".\n")
	return err
}

func printHostLink(ctx context.Context, console *Console, store *projections.Store, origin *url.URL) error {
	path, err := http.HostLink(ctx, store.Log)
	if err != nil {
		return err
	}
	if err := printQR(console.Out, origin.String()+path); err != nil {
		return err
	}
	_, err = fmt.Fprintf(console.Out, "Scan this with the tablet, on the same wifi, or open the link.\n"+
		"It works once, within a day, and makes that device the host:\n\n  %s%s\n\n", origin, path)
	return err
}

// printQR sets its own colours on a terminal, so that the code scans in a light theme too.
func printQR(out io.Writer, address string) error {
	code, err := qrcode.New(address, qrcode.Low)
	if err != nil {
		return err
	}
	format := "  %s\n"
	if file, ok := out.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
			format = "  \x1b[97;40m%s\x1b[0m\n"
		}
	}
	fmt.Fprintln(out)
	for line := range strings.Lines(code.ToSmallString(false)) {
		fmt.Fprintf(out, format, strings.TrimSuffix(line, "\n"))
	}
	_, err = fmt.Fprintln(out)
	return err
}
