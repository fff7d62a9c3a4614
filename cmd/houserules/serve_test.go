package main

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"regexp"
	"strings"
	"testing"
)

var hostLinkPattern = regexp.MustCompile(`(http://\S+)/join/host#(\w+)`)

// serving runs "serve" until it has printed a line that matches last. Stop ends it, and checks that it ends well.
func (i invocation) serving(t *testing.T, last *regexp.Regexp) (printed string, stop func()) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	out, in := io.Pipe()
	status := make(chan int, 1)
	go func() {
		status <- Main(ctx, []string{"serve", "--addr", "127.0.0.1:0"}, &Console{Out: in, Err: t.Output(), Getenv: func(name string) string { return i.env[name] }})
		in.CloseWithError(io.EOF)
	}()
	lines := bufio.NewScanner(out)
	for !last.MatchString(printed) && lines.Scan() {
		printed += lines.Text() + "\n"
	}
	return printed, func() {
		cancel()
		for lines.Scan() {
			t.Log(lines.Text())
		}
		if got := <-status; got != exitOK {
			t.Errorf("serve ended with status %d", got)
		}
	}
}

// joinAsHost uses a host link in a new browser, and returns the status of the host's page there.
func joinAsHost(t *testing.T, origin, code string) int {
	t.Helper()
	jar, err := cookiejar.New(nil)
	if err != nil {
		t.Fatal(err)
	}
	browser := &http.Client{Jar: jar}
	status := func(reply *http.Response, err error) int {
		if err != nil || reply.Body.Close() != nil {
			t.Fatal(err)
		}
		return reply.StatusCode
	}
	status(browser.PostForm(origin+"/join/host", url.Values{"code": {code}, "name": {"Tablet"}})) //nolint:bodyclose // status closes it
	return status(browser.Get(origin + "/host"))                                                  //nolint:bodyclose // status closes it
}

func TestTheFirstStartPrintsAHostLinkThatWorksOnce(t *testing.T) {
	club := onNewDatabase(t)
	printed, stop := club.serving(t, hostLinkPattern)
	link := hostLinkPattern.FindStringSubmatch(printed)
	if link == nil || !strings.Contains(printed, "█") {
		t.Fatalf("no link and QR code in:\n%s", printed)
	}
	if first, second := joinAsHost(t, link[1], link[2]), joinAsHost(t, link[1], link[2]); first != http.StatusOK || second != http.StatusUnauthorized {
		t.Errorf("the link gave %d and then %d", first, second)
	}
	stop()

	printed, stop = club.serving(t, regexp.MustCompile("Locked out"))
	defer stop()
	if hostLinkPattern.MatchString(printed) || !strings.Contains(printed, "█") {
		t.Errorf("a later start should print a QR code and no host link:\n%s", printed)
	}
	address := regexp.MustCompile(`at http://(\S+)`).FindStringSubmatch(printed)[1]
	link = hostLinkPattern.FindStringSubmatch(club.ok(t, "host-link", "--addr", address))
	if got := joinAsHost(t, link[1], link[2]); got != http.StatusOK {
		t.Errorf("the link from host-link gave %d", got)
	}
}

func TestServeNamesAPortThatIsInUse(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	got := invocation{}.run(t, "serve", "--addr", taken.Addr().String(), "--data", t.TempDir())
	if got.status != exitFailed || !strings.Contains(got.stderr, taken.Addr().String()+" is in use") {
		t.Errorf("got %+v", got)
	}
	if err := taken.Close(); err != nil {
		t.Error(err)
	}
}
