package endurance

import (
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"houserules/http/internal/webtest"
)

var (
	hostLink   = regexp.MustCompile(`(http://\S+)/join/host#(\w+)`)
	viewerLink = regexp.MustCompile(`/join/viewer#([A-Za-z0-9_-]+)`)
)

// pairHost returns a device that has followed a host link.
func pairHost(t testing.TB, s *webtest.Process) *device {
	t.Helper()
	d := newDevice(t)
	d.must(s, newTap("/join/host", "code", hostLink.FindStringSubmatch(s.Run("host-link"))[2], "name", "Tablet"))
	return d
}

// invite returns a device that has scanned the code on this one.
func (d *device) invite(s *webtest.Process) *device {
	d.t.Helper()
	d.must(s, newTap("/invite"))
	code := viewerLink.FindSubmatch(must(d.get(s, "/invite")).body)[1]
	viewer := newDevice(d.t)
	viewer.must(s, newTap("/join/viewer", "code", string(code), "name", "Phone"))
	return viewer
}

// wholeCode is the end of a QR code, whose last line is margin.
var wholeCode = regexp.MustCompile(`\n  █+\n(.*\n){10,}  █+\n`)

// greeting starts the server, and returns what it prints up to the end of its code.
func greeting(t *testing.T, s *webtest.Process, spawn func()) (printed string) {
	t.Helper()
	earlier := s.Output()
	spawn()
	eventually(t, "the server has greeted", func() error {
		printed = strings.TrimPrefix(s.Output(), earlier)
		if !wholeCode.MatchString(printed) {
			return fmt.Errorf("no QR code in:\n%s", printed)
		}
		return nil
	})
	return printed
}

func TestTheFirstStartPrintsAHostLinkThatWorksOnce(t *testing.T) {
	t.Parallel()
	s := webtest.Install(t)
	// join uses the host link of a text in a new browser, and returns the status of the host's page there.
	join := func(text string) int {
		link, browser := hostLink.FindStringSubmatch(text), newDevice(t)
		if link == nil || link[1] != s.URL {
			t.Fatalf("no link to %s in:\n%s", s.URL, text)
		}
		must(browser.send(t.Context(), s, newTap("/join/host", "code", link[2], "name", "Tablet")))
		return must(browser.do(must(http.NewRequestWithContext(t.Context(), http.MethodGet, s.URL+"/host", nil)))).status
	}

	printed := greeting(t, s, s.Spawn)
	if first, second := join(printed), join(printed); first != http.StatusOK || second != http.StatusUnauthorized {
		t.Errorf("the link gave %d and then %d", first, second)
	}
	s.Stop()

	printed = greeting(t, s, s.Spawn)
	if hostLink.MatchString(printed) || !strings.Contains(printed, "Locked out") {
		t.Errorf("a later start should print no host link:\n%s", printed)
	}
	address := regexp.MustCompile(`at http://(\S+)`).FindStringSubmatch(printed)[1]
	if got := join(s.Run("host-link", "--addr", address)); got != http.StatusOK {
		t.Errorf("the link from host-link gave %d", got)
	}
}
