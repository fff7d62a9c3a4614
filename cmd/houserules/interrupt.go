package main

import (
	"context"
	"errors"
	"io"
)

// errStopped is how a command ends when Ctrl-C or another signal cuts it short.
var errStopped = errors.New("stopped before it had finished")

// orStopped blames a failure on the signal, if one came: whatever was under way fails in words of its own.
func orStopped(ctx context.Context, err error) error {
	if err != nil && ctx.Err() != nil {
		return errStopped
	}
	return err
}

// interruptible is standard input. Reading a terminal cannot be cancelled, so a signal stops the wait for it instead.
type interruptible struct {
	ctx context.Context
	in  io.Reader
}

func (r interruptible) Read(p []byte) (int, error) {
	if r.ctx.Err() != nil {
		return 0, errStopped
	}
	var n int
	own, done := make([]byte, len(p)), make(chan error, 1) // an abandoned read must not write into p
	go func() {
		var err error
		n, err = r.in.Read(own)
		done <- err
	}()
	select {
	case err := <-done:
		return copy(p, own[:n]), err
	case <-r.ctx.Done():
		return 0, errStopped
	}
}
