package endurance

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"houserules/domain/simulate"
	"houserules/events"
	"houserules/events/eventstest"
	"houserules/http/internal/webtest"
	"houserules/projections/projectionstest"
)

var assetLink = regexp.MustCompile(`(?:href|src)="(/static/[^"]+)"`)

// install returns the binary on a computer of its own, and the URL of its database.
func install(t *testing.T) (*webtest.Process, string) {
	if webtest.Emulated() {
		database := eventstest.URL(t)
		return webtest.Install(t, "DATABASE_URL="+database), database
	}
	s := webtest.Install(t)
	return s, insideURL(s.Folder)
}

func TestBinaryAloneRunsANight(t *testing.T) {
	t.Parallel()
	s, database := install(t)
	s.Start()
	host := pairHost(t, s)

	store := projectionstest.OpenOn(t, events.Options{URL: database})
	play := evening{rand: rand.New(rand.NewPCG(*seed, 0)), style: simulate.Friendly, hands: 2}
	for now := must(store.Now(t.Context())); now.Position == 0 || now.Tonight != nil; now = must(store.Now(t.Context())) {
		host.must(s, play.next(now))
	}
	for path, says := range map[string]string{"/": "<html", "/nights/1": "Ann", "/nights/1/hands/2": "Ann", "/standings": "Ann"} {
		page, err := host.get(s, path)
		assets := assetLink.FindAllSubmatch(page.body, -1)
		if err != nil || !strings.Contains(string(page.body), says) || len(assets) == 0 {
			t.Errorf("%s: %v %v", path, page, err)
		}
		for _, asset := range assets {
			_, err := host.get(s, string(asset[1]))
			check(t, err)
		}
	}
	s.Run("verify") // beside the server
	standings := s.Run("standings", "--csv")
	s.Stop()

	if _, err := os.Stat(filepath.Join(s.Folder, "postgres", "postmaster.pid")); err == nil {
		t.Error("Postgres outlived the server")
	}
	backups := must(filepath.Glob(filepath.Join(s.Folder, "backups", "*")))
	if len(backups) != 1 {
		t.Fatalf("closing the night left the backups %v", backups)
	}
	next, _ := install(t)
	next.Run("restore", backups[0])
	if got := next.Run("standings", "--csv"); got != standings || strings.Count(got, "\n") <= len(guests) {
		t.Errorf("the standings were\n%s\nand from the backup are\n%s", standings, got)
	}
}
