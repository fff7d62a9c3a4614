package endurance

import (
	"bufio"
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"houserules/domain/refusal"
	"houserules/events"
	"houserules/http/internal/webtest"
	"houserules/views/ui"
)

// tap is one command, exactly as it is sent each time.
type tap struct {
	path string
	form url.Values
}

// newTap takes the form's names and values in pairs, and gives it a new command id.
func newTap(path string, pairs ...string) tap {
	t := tap{path, url.Values{ui.CommandField: {rand.Text()}}}
	for i := 0; i < len(pairs); i += 2 {
		t.form.Add(pairs[i], pairs[i+1])
	}
	return t
}

func (t tap) id() string { return t.form.Get(ui.CommandField) }

// twin is the same tap made a second time, as another command.
func (t tap) twin() tap {
	form := maps.Clone(t.form)
	form.Set(ui.CommandField, rand.Text())
	return tap{t.path, form}
}

// reply is a whole answer.
type reply struct {
	status int
	header http.Header
	body   []byte
}

func (r reply) accepted() bool        { return r.status < http.StatusBadRequest }
func (r reply) refusal() refusal.Code { return refusal.Code(r.header.Get("Refusal")) }
func (r reply) String() string        { return fmt.Sprintf("%d %.300s", r.status, r.body) }

// position is how far into the log the table in the reply reaches.
func (r reply) position() events.Position {
	return events.Position(must(strconv.Atoi(r.header.Get("Table-Position"))))
}

// device talks as the table's script does. Its cookie is good at every server, as they share a host name.
type device struct {
	t      testing.TB
	client *http.Client
}

func newDevice(t testing.TB) *device {
	transport := &http.Transport{}
	t.Cleanup(transport.CloseIdleConnections)
	return &device{t, &http.Client{
		Jar: must(cookiejar.New(nil)), Transport: transport,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

func (d *device) send(ctx context.Context, s *webtest.Process, t tap) (reply, error) {
	request := must(http.NewRequestWithContext(ctx, http.MethodPost, s.URL+t.path, strings.NewReader(t.form.Encode())))
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	return d.do(request)
}

// must sends a tap that has to be accepted at once.
func (d *device) must(s *webtest.Process, t tap) reply {
	d.t.Helper()
	r, err := d.send(d.t.Context(), s, t)
	if err != nil || !r.accepted() {
		d.t.Fatalf("%s %v: %v %v", t.path, t.form, r, err)
	}
	return r
}

// get fails unless the page is there.
func (d *device) get(s *webtest.Process, path string) (reply, error) {
	request := must(http.NewRequestWithContext(d.t.Context(), http.MethodGet, s.URL+path, nil))
	request.Header.Set("Accept", "text/html")
	r, err := d.do(request)
	if err == nil && r.status != http.StatusOK {
		err = fmt.Errorf("%s answers %v", path, r)
	}
	return r, err
}

func (d *device) do(request *http.Request) (reply, error) {
	response, err := d.client.Do(request)
	if err != nil {
		return reply{}, err
	}
	body, err := io.ReadAll(response.Body)
	return reply{response.StatusCode, response.Header, body}, errors.Join(err, response.Body.Close())
}

// phone follows the table's stream, and like a browser opens it again if it breaks.
type phone struct {
	mu       sync.Mutex
	position events.Position
	arrived  time.Time
	fault    string
	opened   int
	changed  chan struct{}
}

func (d *device) watch(ctx context.Context, s *webtest.Process) *phone {
	p := &phone{position: -1, changed: make(chan struct{}, 1)}
	go func() {
		for ctx.Err() == nil {
			if err := p.follow(ctx, d, s); err != nil {
				time.Sleep(20 * time.Millisecond) // the server is down: that is what is being tested
			}
		}
	}()
	return p
}

func (p *phone) follow(ctx context.Context, d *device, s *webtest.Process) error {
	response, err := d.client.Do(must(http.NewRequestWithContext(ctx, http.MethodGet, s.URL+"/watch/stream", nil)))
	if err != nil {
		return err
	}
	p.update(func() { p.opened++ })
	lines := bufio.NewScanner(response.Body)
	lines.Buffer(make([]byte, 16<<10), 1<<20)
	var id, name, fault string
	for lines.Scan() {
		switch field, value, _ := bytes.Cut(lines.Bytes(), []byte(": ")); string(field) {
		case "id":
			id = string(value)
		case "event":
			name = string(value)
		case "data":
			if name == "fault" {
				fault = string(value)
			}
		case "": // the event is complete
			p.update(func() {
				if position, err := strconv.Atoi(id); err == nil && events.Position(position) >= p.position {
					p.position, p.arrived, p.fault = events.Position(position), time.Now(), ""
				} else if name == "fault" {
					p.fault = fault
				}
			})
			id, name = "", ""
		}
	}
	return errors.Join(errors.New("the stream ended"), lines.Err(), response.Body.Close())
}

func (p *phone) update(change func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	change()
	select {
	case p.changed <- struct{}{}:
	default:
	}
}

// await returns once seen, which may read the phone's fields, is true.
func (p *phone) await(t testing.TB, what string, seen func() bool) {
	t.Helper()
	for late := time.After(patience); ; {
		p.mu.Lock()
		done := seen()
		p.mu.Unlock()
		if done {
			return
		}
		select {
		case <-p.changed:
		case <-late:
			t.Fatalf("a phone never showed %s", what)
		}
	}
}

// reach waits until the phone shows the table at a position of the log, and returns when that arrived.
func (p *phone) reach(t testing.TB, position events.Position) (arrived time.Time) {
	t.Helper()
	p.await(t, fmt.Sprint("event ", position), func() bool {
		arrived = p.arrived
		return p.position >= position && p.fault == ""
	})
	return arrived
}
