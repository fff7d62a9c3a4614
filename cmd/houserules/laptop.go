package main

import (
	"context"
	"log/slog"
	"net"
	"strconv"
	"time"

	"github.com/cli/browser"

	"houserules/cmd/houserules/internal/desktop"
	"houserules/projections"
)

// openBrowser may not return until the browser is closed.
func openBrowser(log *slog.Logger, address string) {
	browser.Stdout, browser.Stderr = nil, nil // its chatter would push the code off the terminal
	if err := browser.OpenURL(address); err != nil {
		log.Warn("the browser did not open", "error", err)
	}
}

// ownOrigin is where this computer finds its own server, whatever the firewall allows.
func ownOrigin(listening net.Addr) string {
	if tcp, ok := listening.(*net.TCPAddr); ok && tcp.IP.IsUnspecified() {
		return "http://127.0.0.1:" + strconv.Itoa(tcp.Port)
	}
	return "http://" + listening.String()
}

// awakeRest is the pause after each look at the club, so that a run of taps pays for one.
const awakeRest = time.Second

// stayAwakeAtNight keeps the computer from sleeping whenever a night is open, until ctx ends.
func stayAwakeAtNight(ctx context.Context, log *slog.Logger, store *projections.Store) {
	var letSleep context.CancelFunc // nil between nights
	for changed := store.Watch(ctx); ctx.Err() == nil; {
		switch tonight, err := store.Tonight(ctx); {
		case err != nil: // the pages report an outage, and its end is a change
		case tonight != nil && letSleep == nil:
			letSleep = stayAwake(ctx, log)
		case tonight == nil && letSleep != nil:
			letSleep()
			letSleep = nil
		}
		select {
		case <-time.After(awakeRest):
		case <-ctx.Done():
		}
		select {
		case <-changed:
		case <-ctx.Done():
		}
	}
}

func stayAwake(ctx context.Context, log *slog.Logger) (letSleep context.CancelFunc) {
	ctx, letSleep = context.WithCancel(ctx)
	go func() {
		if err := desktop.StayAwake(ctx); ctx.Err() == nil {
			log.Warn("this computer may fall asleep tonight, so turn that off in its settings", "error", err)
		}
	}()
	return letSleep
}
