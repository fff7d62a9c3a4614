package webtest

import (
	"errors"
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"houserules/events"
)

var (
	binary   = flag.String("binary", "", "the binary to test, instead of one built from this source")
	emulator = flag.String("emulator", "", "the command line that runs -binary, if that is for another system")
)

// Emulated reports whether the binary is for another system, and so cannot run this one's Postgres.
func Emulated() bool { return *emulator != "" }

// program is the binary's place in a folder. Windows goes by the extension.
func program(folder string) string {
	if filepath.Ext(*binary) == ".exe" {
		return filepath.Join(folder, "houserules.exe")
	}
	return filepath.Join(folder, "houserules")
}

// Process is "houserules serve" in the real binary, which a test can kill and start again at
// the same address. It runs in a folder that holds nothing else. The test fails if it logs an error.
type Process struct {
	// URL is its origin: "http://127.0.0.1:40123".
	URL string
	// Folder is its data folder, which does not exist at first.
	Folder string

	t       testing.TB
	home    string
	address net.Addr
	env     []string
	running *exec.Cmd
	exited  chan error
}

// Install builds the binary, or copies the one that -binary names, and does not start it.
// It will run a private Postgres, unless env gives it DATABASE_URL.
func Install(t testing.TB, env ...string) *Process {
	t.Helper()
	home, err := os.MkdirTemp("/tmp", "houserules-") // not under TMPDIR, which may be too long a path for a socket
	must(t, err)
	t.Cleanup(func() { must(t, os.RemoveAll(home)) })
	// Unlike "go build", "go run" keeps what it links, so every test of every package shares one build.
	install := exec.Command("go", "run", "-exec", "cp", "houserules/cmd/houserules", program(home))
	if *binary != "" {
		install = exec.Command("cp", *binary, program(home))
	}
	if out, err := install.CombinedOutput(); err != nil {
		t.Fatalf("building the binary: %v\n%s", err, out)
	}
	address := FreeAddress(t)
	p := &Process{
		URL: "http://" + address.String(), Folder: filepath.Join(home, "data"), t: t, home: home, address: address,
		env: append([]string{"PATH=" + os.Getenv("PATH"), "HOME=" + os.Getenv("HOME")}, env...),
	}
	t.Cleanup(p.finish)
	return p
}

// FreeAddress is a port on loopback that nothing is listening on. A closed connection
// lingers there, which keeps the system from giving the port to another test meanwhile.
func FreeAddress(t testing.TB) *net.TCPAddr {
	t.Helper()
	free, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	caller, err := net.Dial("tcp", free.Addr().String())
	must(t, err)
	called, err := free.Accept()
	must(t, err)
	must(t, errors.Join(called.Close(), caller.Close(), free.Close()))
	return free.Addr().(*net.TCPAddr)
}

// Launch serves the database that options names from the real binary, until the test ends.
func Launch(t testing.TB, options events.Options) (*Site, *Process) {
	t.Helper()
	p := Install(t, "DATABASE_URL="+options.URL)
	p.Start()
	return newSite(t, options, p.address), p
}

func (p *Process) finish() {
	if p.running != nil {
		p.Stop()
	}
	output := qrLine.ReplaceAllString(p.Output(), "")
	if p.t.Failed() {
		p.t.Logf("the server at %s ended with:\n%s", p.address, output[max(0, len(output)-4000):])
	} else if _, logged, found := strings.Cut(output, "level=ERROR"); found {
		p.t.Errorf("the server at %s logged an error:\n%.4000s", p.address, logged)
	}
}

var qrLine = regexp.MustCompile(`(?m)^ *[█▀].*\n`)

// Command is a command line of the binary, on the server's data. It gives --data as a relative path, as people do.
func (p *Process) Command(name string, args ...string) *exec.Cmd {
	p.t.Helper()
	data, err := filepath.Rel(p.home, p.Folder)
	must(p.t, err)
	return p.Bare(append([]string{name, "--data", data}, args...)...)
}

// Bare is a command line of the binary with just these arguments.
func (p *Process) Bare(args ...string) *exec.Cmd {
	line := slices.Concat(strings.Fields(*emulator), []string{program(p.home)}, args)
	cmd := exec.Command(line[0], line[1:]...)
	cmd.Env, cmd.Dir = slices.Clone(p.env), p.home
	return cmd
}

// Run runs a Command that must succeed, and returns its standard output.
func (p *Process) Run(name string, args ...string) string {
	p.t.Helper()
	out, err := p.Command(name, args...).Output()
	if failed, ok := errors.AsType[*exec.ExitError](err); ok {
		p.t.Fatalf("houserules %s: %v\n%s%s", name, err, out, failed.Stderr)
	}
	must(p.t, err)
	return string(out)
}

// Spawn starts the server and does not wait for it.
func (p *Process) Spawn() {
	p.t.Helper()
	p.SpawnAs(p.Command("serve", "--addr", p.address.String()))
}

// SpawnAs is Spawn with another command line.
func (p *Process) SpawnAs(cmd *exec.Cmd) {
	p.t.Helper()
	log, err := os.OpenFile(filepath.Join(p.home, "output"), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	must(p.t, err)
	exited := make(chan error, 1)
	cmd.Stdout, cmd.Stderr = log, log
	must(p.t, errors.Join(cmd.Start(), log.Close()))
	p.running, p.exited = cmd, exited
	go func() { exited <- cmd.Wait() }()
}

// Start is Spawn and then AwaitHealth.
func (p *Process) Start() {
	p.t.Helper()
	p.Spawn()
	p.AwaitHealth()
}

// AwaitHealth waits until the server and its database answer.
func (p *Process) AwaitHealth() {
	p.t.Helper()
	for late := time.After(2 * time.Minute); p.health() != nil; {
		select {
		case err := <-p.exited:
			p.running = nil
			p.t.Fatalf("the server stopped: %v", err)
		case <-late:
			p.t.Fatalf("the server never became healthy: %v", p.health())
		case <-time.After(10 * time.Millisecond):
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

// Stop asks the server to stop, which it must do cleanly.
func (p *Process) Stop() {
	p.t.Helper()
	ask := syscall.SIGTERM
	if Emulated() {
		ask = syscall.SIGINT // Ctrl-C, which is all that Wine passes on
	}
	if err := p.signal(ask); err != nil {
		p.t.Errorf("the server did not stop cleanly: %v", err)
	}
}

// Kill is kill -9.
func (p *Process) Kill() {
	p.t.Helper()
	if err := p.signal(syscall.SIGKILL); !strings.Contains(fmt.Sprint(err), "killed") {
		p.t.Fatalf("the server was not running: %v", err)
	}
}

func (p *Process) signal(s os.Signal) error {
	cmd := p.running
	p.running = nil
	return errors.Join(cmd.Process.Signal(s), <-p.exited)
}

// PID is the running server's process id.
func (p *Process) PID() int { return p.running.Process.Pid }

// Output is all that the server has printed, over all its starts.
func (p *Process) Output() string {
	text, err := os.ReadFile(filepath.Join(p.home, "output"))
	if err != nil {
		return err.Error()
	}
	return string(text)
}
