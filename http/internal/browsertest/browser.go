// Package browsertest drives the app in Chromium, as the devices at a table do:
// over plain http, on a name that is not localhost. A test fails on any script
// error or breach of the content security policy, and is never skipped.
//
// Chromium is found on PATH, or at HOUSERULES_CHROMIUM. Screenshots are kept
// in the folder HOUSERULES_SHOTS, if that is set.
package browsertest

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"sync"

	"github.com/chromedp/chromedp"
)

// hostName is what the browser calls the server. Localhost is a secure context,
// and would hide every fault that a tablet on the wifi meets.
const hostName = "table.test"

// stopBrowser does nothing until Chromium has been started.
var stopBrowser = func() {}

// browser starts the one Chromium that a test binary's devices share.
var browser = sync.OnceValues(func() (context.Context, error) {
	path, err := findChromium()
	if err != nil {
		return nil, err
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path),
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium will not start as root without it
		chromedp.Flag("host-resolver-rules", "MAP "+hostName+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	)
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, stop := chromedp.NewContext(allocator)
	stopBrowser = func() { stop(); stopAllocator() }
	return ctx, chromedp.Do(ctx)
})

func findChromium() (string, error) {
	if path := os.Getenv("HOUSERULES_CHROMIUM"); path != "" {
		return path, nil
	}
	for _, name := range []string{
		"/usr/lib/chromium/chromium-headless-shell", "chrome-headless-shell", // with no window to draw, these take a third less time
		"chromium", "chromium-browser", "google-chrome", "google-chrome-stable",
		"/Applications/Chromium.app/Contents/MacOS/Chromium",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
	} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", errors.New("the browser tests need Chromium: install it, or set HOUSERULES_CHROMIUM to its path")
}

// Close stops Chromium and removes its profile. TestMain calls it after the tests.
func Close() { stopBrowser() }
