package webtest

import (
	"bytes"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"houserules/events"
)

// Process is a Site served by the real binary, which a test can kill.
type Process struct {
	*Site
	binary  string
	address string
	running *exec.Cmd
	output  *bytes.Buffer
	exited  chan error
}

// Launch builds the binary and serves the club that options names, until the test ends.
func Launch(t testing.TB, options events.Options) *Process {
	t.Helper()
	binary := filepath.Join(t.TempDir(), "houserules")
	if out, err := exec.Command("go", "build", "-ldflags=-s -w", "-o", binary, "houserules/cmd/houserules").CombinedOutput(); err != nil {
		t.Fatalf("building the binary: %v\n%s", err, out)
	}
	free, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	p := &Process{Site: newSite(t, options, free.Addr()), binary: binary, address: free.Addr().String()}
	must(t, free.Close())
	t.Cleanup(func() {
		if p.running != nil {
			if err := p.signal(syscall.SIGTERM); err != nil {
				t.Errorf("the server did not stop cleanly: %v\n%s", err, p.output)
			}
		}
	})
	p.Start()
	return p
}

// Start runs the server again after Kill, at the same address, and waits until it is healthy.
func (p *Process) Start() {
	p.t.Helper()
	cmd := exec.Command(p.binary, "serve", "--addr", p.address, "--data", p.Options.Folder)
	cmd.Env = append(os.Environ(), "DATABASE_URL="+p.Options.URL)
	p.output = &bytes.Buffer{}
	cmd.Stdout, cmd.Stderr = p.output, p.output
	must(p.t, cmd.Start())
	p.running, p.exited = cmd, make(chan error, 1)
	go func() { p.exited <- cmd.Wait() }()

	tick, late := time.NewTicker(10*time.Millisecond), time.After(time.Minute)
	defer tick.Stop()
	for p.health() != nil {
		select {
		case err := <-p.exited:
			p.running = nil
			p.t.Fatalf("the server stopped: %v\n%s", err, p.output)
		case <-late:
			p.t.Fatalf("the server never became healthy: %v", p.health())
		case <-tick.C:
		}
	}
}

func (p *Process) health() error {
	reply, err := http.Get(p.URL + "/healthz")
	if err != nil {
		return err
	}
	if reply.StatusCode != http.StatusOK {
		err = fmt.Errorf("it answers %s", reply.Status)
	}
	return errors.Join(err, reply.Body.Close())
}

// Kill is kill -9.
func (p *Process) Kill() {
	p.t.Helper()
	if _, killed := errors.AsType[*exec.ExitError](p.signal(syscall.SIGKILL)); !killed {
		p.t.Fatalf("the server was not running:\n%s", p.output)
	}
}

func (p *Process) signal(s os.Signal) error {
	cmd := p.running
	p.running = nil
	if err := cmd.Process.Signal(s); err != nil {
		return err
	}
	return <-p.exited
}
