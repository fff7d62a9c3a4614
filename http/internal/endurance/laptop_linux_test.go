package endurance

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"houserules/events"
	"houserules/events/eventstest"
	"houserules/http/internal/webtest"
	"houserules/projections/projectionstest"
)

// laptop runs the binary with no arguments. Its browser and its power manager are scripts that leave a file.
type laptop struct {
	*webtest.Process
	t       *testing.T
	options events.Options
	folder  string
}

func newLaptop(t *testing.T, env ...string) *laptop {
	folder, options := t.TempDir(), eventstest.Options(t)
	for name, script := range map[string]string{
		"xdg-open":        `echo "$1" >browser.new && mv browser.new browser`,
		"systemd-inhibit": `echo "$1" >awake.new && mv awake.new awake; shift 3; "$@"; rm awake`,
	} {
		check(t, os.WriteFile(filepath.Join(folder, name), []byte("#!/bin/sh\ncd \"$XDG_DATA_HOME\"\n"+script+"\n"), 0o755))
	}
	env = append(env, "PATH="+folder+":"+os.Getenv("PATH"), "XDG_DATA_HOME="+folder, "DATABASE_URL="+options.URL)
	return &laptop{webtest.Install(t, env...), t, options, folder}
}

func (l *laptop) program(env ...string) *exec.Cmd {
	cmd := l.Bare()
	cmd.Env = append(append(cmd.Env, "HOUSERULES_ADDR="+strings.TrimPrefix(l.URL, "http://")), env...)
	return cmd
}

// doubleClick starts the server at an address on loopback, and checks that its greeting fits a terminal.
func (l *laptop) doubleClick(host string) (printed string) {
	l.t.Helper()
	l.URL = fmt.Sprintf("http://%s:%d", host, webtest.FreeAddress(l.t).Port)
	printed = greeting(l.t, l.Process, func() { l.SpawnAs(l.program()) })
	lines := strings.Split(strings.TrimLeft(printed, "\n"), "\n") // the last is the cursor's
	for _, line := range lines {
		if len(lines) > 24 || utf8.RuneCountInString(line) > 80 || !strings.HasSuffix(printed, "█\n") {
			l.t.Fatalf("this does not fit 80×24 with the code last:\n%s", printed)
		}
	}
	return printed
}

// left waits for a script's file, and returns what it holds.
func (l *laptop) left(name string) (text string) {
	l.t.Helper()
	eventually(l.t, "there is a file "+name, func() error {
		content, err := os.ReadFile(filepath.Join(l.folder, name))
		text = strings.TrimSpace(string(content))
		return err
	})
	return text
}

func (l *laptop) lacks(name string) error {
	if _, err := os.Stat(filepath.Join(l.folder, name)); !errors.Is(err, os.ErrNotExist) {
		return fmt.Errorf("there is a file %s (%w)", name, err)
	}
	return nil
}

// welcome returns the page that the browser was opened on.
func (l *laptop) welcome() string {
	l.t.Helper()
	ticket, ok := strings.CutPrefix(l.left("browser"), l.URL+"/welcome#")
	if !ok || strings.Contains(l.Output(), ticket) {
		l.t.Fatalf("the browser was opened on %s, after:\n%s", ticket, l.Output())
	}
	check(l.t, os.Remove(filepath.Join(l.folder, "browser")))
	browser := newDevice(l.t)
	browser.must(l.Process, newTap("/welcome", "code", ticket))
	return string(must(browser.get(l.Process, "/welcome")).body)
}

func TestADoubleClickOnALaptopThatMoves(t *testing.T) {
	t.Parallel()
	l, tablet := newLaptop(t, "DISPLAY=:none"), newDevice(t)
	scan := func(page string) {
		t.Helper()
		if status := must(tablet.do(must(http.NewRequest(http.MethodGet, l.URL+"/host", nil)))).status; status != http.StatusUnauthorized {
			t.Errorf("before the scan, the tablet got %d", status)
		}
		tablet.must(l.Process, newTap("/join/host", "code", hostLink.FindStringSubmatch(page)[2], "name", "Tablet"))
		must(tablet.get(l.Process, "/host"))
	}
	l.doubleClick("127.168.100.200")
	scan(l.welcome())
	check(t, l.lacks("awake"))
	tablet.must(l.Process, newTap("/table/start"))
	if got := l.left("awake"); got != "--what=idle:sleep" {
		t.Errorf("the system was asked for %s", got)
	}
	l.Kill()
	eventually(t, "a killed server lets the computer sleep", func() error { return l.lacks("awake") })

	first := l.doubleClick("127.168.100.201") + l.welcome()
	l.Stop() // before the tablet was found
	printed, page := l.doubleClick("127.168.100.201"), l.welcome()
	for _, text := range []string{first, printed, page} {
		if !strings.Contains(text, "has changed from 127.168.100.200") {
			t.Errorf("nothing is said of the old address in:\n%s", text)
		}
	}
	scan(printed)
	l.left("awake") // the night is still open
	store := projectionstest.OpenOn(t, l.options)
	play := evening{rand: rand.New(rand.NewPCG(*seed, 0))}
	for now := must(store.Now(t.Context())); now.Tonight != nil; now = must(store.Now(t.Context())) {
		tablet.must(l.Process, play.next(now))
	}
	eventually(t, "a closed night lets the computer sleep", func() error { return l.lacks("awake") })
	l.Stop()

	if text := l.doubleClick("127.168.100.201") + l.welcome(); strings.Contains(text, "has changed") || hostLink.MatchString(text) {
		t.Errorf("a start at the same address should hand out nothing:\n%s", text)
	}
	must(tablet.get(l.Process, "/host"))
}

func TestASecondDoubleClickOpensTheRunningServersPage(t *testing.T) {
	t.Parallel()
	l := newLaptop(t, "DISPLAY=:none")
	l.doubleClick("127.0.0.1")
	l.welcome()
	if said := string(must(l.program().CombinedOutput())); !strings.Contains(said, "running already") {
		t.Errorf("it said: %s", said)
	}
	newDevice(t).must(l.Process, newTap("/join/host", "code", hostLink.FindStringSubmatch(l.welcome())[2], "name", "Tablet"))

	// Somebody else on the computer has another data folder, and is shown nothing of this club.
	other := t.TempDir()
	if said, err := l.program("XDG_DATA_HOME=" + other).CombinedOutput(); err == nil || !strings.Contains(string(said), "is in use") {
		t.Errorf("for another club it ended with %v, and said: %s", err, said)
	}
	check(t, l.lacks("browser"))
	if left := must(os.ReadDir(filepath.Join(other, "houserules"))); len(left) > 0 {
		t.Errorf("it left %v", left)
	}
}

func TestWithoutADesktopItOnlyServes(t *testing.T) {
	t.Parallel()
	l := newLaptop(t)
	link := hostLink.FindStringSubmatch(l.doubleClick("127.0.0.1"))
	tablet := newDevice(t)
	tablet.must(l.Process, newTap("/join/host", "code", link[2], "name", "Tablet"))
	tablet.must(l.Process, newTap("/table/start"))
	l.Stop()
	check(t, l.lacks("browser"), l.lacks("awake"))
}
