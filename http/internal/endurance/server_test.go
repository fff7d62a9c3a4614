package endurance

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

// server is one "houserules serve", which a test can kill and start again at the same address.
type server struct {
	t       testing.TB
	binary  string
	folder  string
	env     []string
	address string
	running *exec.Cmd
	// log holds all that it has printed.
	log string
}

// newServer runs on a private Postgres in the folder, unless env gives it DATABASE_URL.
func newServer(t testing.TB, folder string, env ...string) *server {
	t.Helper()
	binary, err := build()
	check(t, err)
	free := must(net.Listen("tcp", "127.0.0.1:0"))
	s := &server{
		t: t, binary: binary, folder: folder, address: free.Addr().String(), log: filepath.Join(newFolder(), "output"),
		env: append([]string{"PATH=" + os.Getenv("PATH"), "HOME=" + os.Getenv("HOME")}, env...),
	}
	check(t, free.Close())
	t.Cleanup(func() {
		if s.running != nil {
			s.stop()
		}
		if output := s.output(); t.Failed() {
			t.Logf("the server at %s ended with:\n%s", s.address, output[max(0, len(output)-4000):])
		} else if _, logged, found := strings.Cut(output, "level=ERROR"); found {
			t.Errorf("the server at %s logged an error:\n%.4000s", s.address, logged)
		}
	})
	return s
}

func (s *server) url(path string) string { return "http://" + s.address + path }

// command is a command line of the server's binary, on the server's data.
func (s *server) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(s.binary, append([]string{name, "--data", s.folder}, args...)...)
	cmd.Env, cmd.Dir = s.env, filepath.Dir(s.binary)
	return cmd
}

// run runs a command that must succeed, and returns its standard output.
func (s *server) run(name string, args ...string) string {
	s.t.Helper()
	out, err := s.command(name, args...).Output()
	if failed, ok := errors.AsType[*exec.ExitError](err); ok {
		s.t.Fatalf("houserules %s: %v\n%s%s", name, err, out, failed.Stderr)
	}
	check(s.t, err)
	return string(out)
}

// launch starts the server and does not wait for it.
func (s *server) launch() {
	s.t.Helper()
	log := must(os.OpenFile(s.log, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600))
	s.running = s.command("serve", "--addr", s.address)
	s.running.Stdout, s.running.Stderr = log, log
	check(s.t, s.running.Start(), log.Close())
}

func (s *server) start() {
	s.t.Helper()
	s.launch()
	s.awaitHealth()
}

func (s *server) awaitHealth() {
	s.t.Helper()
	eventually(s.t, s.address+" is healthy", func() error {
		reply, err := http.Get(s.url("/healthz"))
		if err != nil {
			return err
		}
		if reply.StatusCode != http.StatusOK {
			err = fmt.Errorf("it answers %s", reply.Status)
		}
		return errors.Join(err, reply.Body.Close())
	})
}

func (s *server) stop() {
	s.t.Helper()
	if err := s.signal(syscall.SIGTERM); err != nil {
		s.t.Errorf("the server did not stop cleanly: %v", err)
	}
}

func (s *server) kill() {
	s.t.Helper()
	if err := s.signal(syscall.SIGKILL); !strings.Contains(fmt.Sprint(err), "killed") {
		s.t.Fatalf("the server was not running: %v", err)
	}
}

func (s *server) signal(signal syscall.Signal) error {
	cmd := s.running
	s.running = nil
	return errors.Join(cmd.Process.Signal(signal), cmd.Wait())
}

func (s *server) output() string {
	text, err := os.ReadFile(s.log)
	if err != nil {
		return err.Error()
	}
	return qrLine.ReplaceAllString(string(text), "")
}

var qrLine = regexp.MustCompile(`(?m)^ *[█▀].*\n`)

var hostLink = regexp.MustCompile(`/join/host#(\S+)`)

// pairHost returns a device that has followed a host link.
func (s *server) pairHost() *device {
	s.t.Helper()
	d := newDevice(s.t)
	code := hostLink.FindStringSubmatch(s.run("host-link"))[1]
	d.must(s, newTap("/join/host", "code", code, "name", "Tablet"))
	return d
}

// postmaster returns the process id of the folder's private Postgres.
func postmaster(folder string) int {
	first, _, _ := strings.Cut(string(must(os.ReadFile(filepath.Join(folder, "postgres", "postmaster.pid")))), "\n")
	return must(strconv.Atoi(first))
}

var viewerLink = regexp.MustCompile(`/join/viewer#([A-Za-z0-9_-]+)`)

// pairViewer returns a device that has scanned the code on the tablet.
func (s *server) pairViewer(tablet *device) *device {
	s.t.Helper()
	tablet.must(s, newTap("/invite"))
	code := viewerLink.FindSubmatch(must(tablet.get(s, "/invite")).body)[1]
	d := newDevice(s.t)
	d.must(s, newTap("/join/viewer", "code", string(code), "name", "Phone"))
	return d
}
