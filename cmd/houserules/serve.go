package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"strings"
	"sync"
	"syscall"

	"houserules/cmd/houserules/internal/desktop"
	"houserules/http"
	"houserules/projections"
)

type serveCommand struct {
	dataFlags
	addressFlags
	certificateFlags
	Open bool `help:"Where there is a desktop, open the browser on a page with the QR code."`
}

// Run listens before it opens the database, so that a tablet is told of a slow start and carries on after it.
func (c serveCommand) Run(ctx context.Context, console *Console) error {
	public, err := c.public(console)
	if err != nil {
		return err
	}
	folder, err := c.folder(console)
	if err != nil {
		return err
	}
	listener, err := listen(c.listenOn(console), "--addr")
	if errors.Is(err, errInUse) && c.Open && knock(ctx, folder) {
		_, err := fmt.Fprintln(console.Out, "House Rules is running already, and will open its page in your browser.")
		return err
	} else if err != nil {
		return err
	}
	nearby, err := origins(listener.Addr().String())
	if err != nil {
		return errors.Join(err, listener.Close())
	}
	domain, plain, err := c.domain(c.Domain, folder)
	if err != nil {
		return errors.Join(err, listener.Close())
	}
	log := slog.New(slog.NewTextHandler(console.Err, nil))
	server := http.NewServer(http.Config{Log: log, Public: public, LAN: nearby[0]})
	serving, stop := context.WithCancel(ctx)
	var serveErr error
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		defer stop()
		if domain == nil {
			serveErr = server.Serve(serving, listener)
		} else {
			serveErr = server.ServeDomain(serving, domain, listener, plain)
		}
	}()
	halt := func() { stop(); <-stopped }
	g := greeter{console: console, log: log, server: server, folder: folder, public: public, listening: listener.Addr(), own: ownOrigin(listener.Addr())}
	onDesktop := desktop.Present(console.Getenv)
	if onDesktop {
		g.knocks = answerKnocks(serving, folder)
	}

	starting := *console
	starting.Err = io.MultiWriter(console.Err, progressFunc(server.Progress))
	err = c.withStore(ctx, &starting, func(store *projections.Store) error {
		defer halt() // before the store closes
		if err := server.Open(ctx, store); err != nil {
			return err
		}
		if domain != nil {
			certify(ctx, console, domain)
			g.own = public.String()
		}
		page, err := g.greet(ctx)
		if err != nil {
			return err
		}
		if onDesktop {
			var awake sync.WaitGroup
			awake.Go(func() { stayAwakeAtNight(serving, log, store) })
			g.openPages(serving, page, c.Open)
			awake.Wait()
		}
		<-stopped
		return nil
	})
	halt()
	if errors.Is(err, errStopped) {
		err = nil // asked to stop while starting
	}
	return errors.Join(err, serveErr)
}

var errInUse = errors.New("is in use")

// listen names the flag that would choose another address.
func listen(address, flag string) (net.Listener, error) {
	const inUseOnWindows = syscall.Errno(10048)
	listener, err := net.Listen("tcp", address)
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, inUseOnWindows) {
		return nil, fmt.Errorf("%s %w, perhaps by another House Rules: stop that, or choose another port with %s", address, errInUse, flag)
	}
	if errors.Is(err, os.ErrPermission) {
		return nil, fmt.Errorf("this user may not listen on %s: choose another port with %s or, on Linux, use the systemd unit", address, flag)
	}
	return listener, err
}

// progressFunc passes on the store's progress, but for lines that name a file or an address: anybody can read it.
type progressFunc func(string)

func (f progressFunc) Write(line []byte) (int, error) {
	if text := string(line); !strings.ContainsAny(text, `/\(`) {
		f(strings.TrimSpace(text))
	}
	return len(line), nil
}
