package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"strings"
	"syscall"

	"houserules/http"
	"houserules/projections"
)

type serveCommand struct {
	dataFlags
	addressFlags
}

// Run listens before it opens the database, so that a tablet is told of a slow start and carries on after it.
func (c serveCommand) Run(ctx context.Context, console *Console) error {
	public, err := c.public(console)
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", c.Addr)
	if errors.Is(err, syscall.EADDRINUSE) {
		return fmt.Errorf("%s is in use, perhaps by another House Rules: stop that, or choose another port with --addr", c.Addr)
	} else if err != nil {
		return err
	}
	nearby, err := origins(listener.Addr().String())
	if err != nil {
		return errors.Join(err, listener.Close())
	}
	server := http.NewServer(http.Config{Log: slog.New(slog.NewTextHandler(console.Err, nil)), Public: public, LAN: nearby[0]})
	serving, stop := context.WithCancel(ctx)
	var serveErr error
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		serveErr = server.Serve(serving, listener)
	}()
	halt := func() { stop(); <-stopped }

	starting := *console
	starting.Err = io.MultiWriter(console.Err, progressFunc(server.Progress))
	err = c.withStore(ctx, &starting, func(store *projections.Store) error {
		defer halt() // before the store closes
		if err := server.Open(ctx, store); err != nil {
			return err
		}
		if err := greet(ctx, console, store, preferring(public, nearby)); err != nil {
			return err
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

// progressFunc passes on the store's progress, but for lines that name a file or an address: anybody can read it.
type progressFunc func(string)

func (f progressFunc) Write(line []byte) (int, error) {
	if text := string(line); !strings.ContainsAny(text, "/(") {
		f(strings.TrimSpace(text))
	}
	return len(line), nil
}
