package web

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/a-h/templ"

	"houserules/domain/refusal"
	"houserules/domain/role"
	"houserules/http/internal/access"
	"houserules/projections/projectionstest"
	"houserules/views/ui"
)

// bench is a router with routes of the test's own.
type bench struct {
	*Router
	t        *testing.T
	server   *httptest.Server
	shutDown context.CancelFunc

	mu     sync.Mutex
	logged bytes.Buffer
}

func newBench(t *testing.T) *bench {
	t.Helper()
	store := projectionstest.Open(t)
	door, err := access.Open(t.Context(), store.Log)
	if err != nil {
		t.Fatal(err)
	}
	life, shutDown := context.WithCancel(t.Context())
	b := &bench{t: t, shutDown: shutDown}
	b.Router = NewRouter(life, Site{Store: store, Door: door, Log: slog.New(slog.NewTextHandler(b, nil))}, (*Context).Lost)
	b.server = httptest.NewServer(b.Router)
	t.Cleanup(b.server.Close)
	return b
}

func (b *bench) Write(line []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.logged.Write(line)
}

func (b *bench) log() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.logged.String()
}

func (b *bench) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

// pair returns the Cookie header of a new device.
func (b *bench) pair(r role.Role) string {
	ctx := b.t.Context()
	_, err := b.Door.MakeLink(ctx, "", "maker", r, "Link")
	b.must(err)
	links, err := b.Door.Links(ctx)
	b.must(err)
	link, _ := links[len(links)-1].SecretFor("maker")
	_, secret, err := b.Door.Join(ctx, access.Joining{Link: link, Name: "Device"})
	b.must(err)
	return b.Door.Cookie() + "=" + string(secret)
}

// open sends a request, which is a post if it has a body. Headers come in pairs.
func (b *bench) open(path string, body io.Reader, headers ...string) (int, io.ReadCloser) {
	b.t.Helper()
	method := http.MethodGet
	if body != nil {
		method = http.MethodPost
	}
	request, err := http.NewRequestWithContext(b.t.Context(), method, b.server.URL+path, body)
	b.must(err)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	reply, err := b.server.Client().Do(request)
	b.must(err)
	return reply.StatusCode, reply.Body
}

func (b *bench) expect(status int, phrase, path string, body io.Reader, headers ...string) string {
	b.t.Helper()
	got, reply := b.open(path, body, headers...)
	text, err := io.ReadAll(reply)
	b.must(errors.Join(err, reply.Close()))
	if got != status || !strings.Contains(string(text), phrase) {
		b.t.Errorf("%s answered %d, want %d with %q: %s", path, got, status, phrase, text)
	}
	return string(text)
}

func form(text string) io.Reader { return strings.NewReader(text) }

func accept(c *Context) error { return c.String(http.StatusOK, "accepted") }

func TestARouteMustSayWhoMayUseIt(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("a route without a role was accepted")
		}
	}()
	NewRouter(t.Context(), Site{}, NoSuchPage).Get("/open", 0, accept)
}

func TestEachRefusalHasItsStatus(t *testing.T) {
	b := newBench(t)
	b.Get("/refuse/:code", role.Stranger, func(c *Context) error {
		return refusal.New(refusal.Code(c.Param("code")), "It is Bob's turn.")
	})
	for code, status := range map[refusal.Code]int{
		refusal.Invalid: 422, refusal.Stale: 409, refusal.Conflict: 409, refusal.NotFound: 404,
		refusal.Forbidden: 403, refusal.TooLarge: 413, refusal.TooFast: 429, refusal.Unavailable: 503,
	} {
		if got := b.expect(status, "", "/refuse/"+string(code), nil); got != "It is Bob's turn." {
			t.Errorf("a script was told %q", got)
		}
		b.expect(status, "It is Bob&#39;s turn.", "/refuse/"+string(code), nil, "Accept", "text/html")
	}
	if b.log() != "" {
		t.Errorf("refusals were logged: %s", b.log())
	}
}

func TestAFaultIsLoggedWithoutWhatWasSent(t *testing.T) {
	b := newBench(t)
	b.Post("/fail/:id", role.Stranger, func(*Context) error { return errors.New("inner workings") })
	b.Get("/panic", role.Stranger, func(*Context) error { panic("more workings") })
	shown := b.expect(500, "Its log says why", "/fail/SECRET?code=SECRET", form("pin=SECRET")) + b.expect(500, "Its log says why", "/panic", nil)
	if log := b.log(); strings.Contains(shown, "workings") || strings.Count(log, "workings") != 2 || strings.Contains(log, "SECRET") {
		t.Errorf("shown: %s\nlogged: %s", shown, log)
	}
}

func TestADownloadThatFailsMidwayIsNotTakenForWhole(t *testing.T) {
	b := newBench(t)
	b.Get("/file", role.Stranger, func(c *Context) error {
		c.Download("night \"1\"\r\n.csv", "text/csv")
		fmt.Fprint(c.Response(), strings.Repeat("row\n", 10000))
		c.Response().Flush()
		return errors.New("the disk failed")
	})
	_, body := b.open("/file", nil)
	if _, err := io.ReadAll(body); err == nil {
		t.Error("the download ended as if it were whole")
	}
}

func TestBodiesAreLimited(t *testing.T) {
	b := newBench(t)
	b.Post("/small", role.Stranger, accept)
	b.Post("/large", role.Stranger, accept, 1<<20)
	sized := func(n MaxBody) io.Reader { return form("a=" + strings.Repeat("x", int(n)-2)) }
	b.expect(200, "accepted", "/small", sized(DefaultMaxBody))
	b.expect(413, "the most is 64 KiB", "/small", sized(DefaultMaxBody+1))
	b.expect(413, "the most is 64 KiB", "/small", io.MultiReader(sized(DefaultMaxBody+1))) // of undeclared length
	b.expect(413, "the most is 64 KiB", "/small", io.MultiReader(sized(DefaultMaxBody+1)), "Content-Type", "application/json")
	b.expect(200, "accepted", "/large", sized(1<<20))
	b.expect(413, "the most is 1 MiB", "/large", sized(1<<20+1))
}

func TestBrokenTextIsRefusedAtTheEdge(t *testing.T) {
	b := newBench(t)
	b.Post("/say/:what", role.Stranger, accept)
	b.expect(200, "accepted", "/say/Zo%C3%AB?a=%E2%99%A0", form("name=Zo%C3%AB"))
	for _, bad := range []string{"%00", "%FF", "%C3"} {
		b.expect(422, "broken text", "/say/"+bad, form(""))
		b.expect(422, "broken text", "/say/x?a="+bad, form(""))
		b.expect(422, "broken text", "/say/x", form("name="+bad))
		b.expect(422, "broken text", "/say/x", form(bad+"=x"))
	}
	b.expect(422, "broken text", "/say/x", form("\"\xff\""), "Content-Type", "application/json")
	b.expect(422, "broken text", "/say/x", form("--b\r\nContent-Disposition: form-data; name=\"a\"\r\n\r\n\x00\r\n--b--\r\n"),
		"Content-Type", "multipart/form-data; boundary=b")
}

func TestACommandIsItsFormAndWhatWasTyped(t *testing.T) {
	b := newBench(t)
	b.Post("/do", role.Stranger, func(c *Context) error {
		command, err := c.Command("club")
		if err != nil {
			return err
		}
		return c.String(http.StatusOK, string(command.ID))
	})
	id := func(body string) string { return b.expect(200, "", "/do", form(body)) }
	if id("command=A&version=1&name=Ann") != id("command=A&version=2&name=Ann") {
		t.Error("the same tap got two ids")
	}
	if id("command=A&version=1&name=Ann") == id("command=A&version=1&name=Bob") {
		t.Error("a form filled in anew would be dropped as a repeat")
	}
	b.expect(422, "command id", "/do", form("version=1"))
	b.expect(422, "command id", "/do", form("version=1&command="+strings.Repeat("A", 65)))
	b.expect(422, "what it showed", "/do", form("command=A"))
}

func TestARefusedFormIsDrawnOnlyOnAPageThatTheDeviceMaySee(t *testing.T) {
	b := newBench(t)
	b.Get("/books", role.Dealer, func(c *Context) error {
		return c.Render(templ.Join(templ.Raw("the books"), ui.Layout("Books")))
	})
	b.Post("/flag", role.Viewer, func(*Context) error { return refusal.Invalidf("Say why.") })
	b.expect(422, "the books", "/flag", form("back=/books"), "Accept", "text/html", "Cookie", b.pair(role.Dealer))
	if page := b.expect(422, "Say why.", "/flag", form("back=/books"), "Accept", "text/html", "Cookie", b.pair(role.Viewer)); strings.Contains(page, "the books") {
		t.Error("a viewer was shown a dealer's page")
	}
}

func TestBackNeverLeadsToAnotherSite(t *testing.T) {
	b := newBench(t)
	b.Post("/back", role.Stranger, func(c *Context) error { return c.String(http.StatusOK, "<"+c.Back()+">") })
	b.expect(200, "</nights?page=2>", "/back", form("back=/nights?page=2"))
	for _, back := range []string{"//example.org", `/\example.org`, "/\t/example.org", "http://example.org/", "javascript:1"} {
		b.expect(200, "<>", "/back", form("back="+url.QueryEscape(back)), "Referer", "http://example.org/page")
	}
}

func hold(c *Context) error {
	c.Response().Flush()
	<-c.Ctx().Done()
	return nil
}

func TestPhonesCannotTakeTheDealersStreams(t *testing.T) {
	b := newBench(t)
	b.Stream("/live", role.Viewer, hold)
	viewer, dealer := b.pair(role.Viewer), b.pair(role.Dealer)
	b.viewerStreams.Store(MaxViewerStreams - 1)
	status, last := b.open("/live", nil, "Cookie", viewer)
	if status != http.StatusOK {
		t.Fatalf("the last allowed stream got %d", status)
	}
	b.expect(429, "1000 screens", "/live", nil, "Cookie", viewer)
	if status, _ := b.open("/live", nil, "Cookie", dealer); status != http.StatusOK {
		t.Errorf("the dealer got %d", status)
	}
	b.must(last.Close())
	for deadline := time.Now().Add(time.Minute); b.viewerStreams.Load() >= MaxViewerStreams; time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("a closed stream kept its place")
		}
	}
}

func TestShutdownEndsAStreamWhosePhoneHasStalled(t *testing.T) {
	b := newBench(t)
	ended := make(chan struct{})
	b.Stream("/live", role.Viewer, func(c *Context) error {
		defer close(ended)
		for {
			if _, err := c.Response().Write(make([]byte, 1<<20)); err != nil {
				return err
			}
		}
	})
	b.open("/live", nil, "Cookie", b.pair(role.Viewer))
	b.shutDown()
	select {
	case <-ended:
	case <-time.After(time.Minute):
		t.Fatal("the stream is still writing")
	}
}
