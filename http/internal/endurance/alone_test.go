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
	"houserules/http/internal/webtest"
	"houserules/projections/projectionstest"
)

var assetLink = regexp.MustCompile(`(?:href|src)="(/static/[^"]+)"`)

func TestBinaryAloneRunsANight(t *testing.T) {
	t.Parallel()
	s := webtest.Install(t)
	s.Start()
	host := pairHost(t, s)

	store := projectionstest.OpenOn(t, events.Options{URL: insideURL(s.Folder)})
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
	s.Folder += "-on-the-next-laptop"
	s.Run("restore", backups[0])
	if got := s.Run("standings", "--csv"); got != standings || strings.Count(got, "\n") <= len(guests) {
		t.Errorf("the standings were\n%s\nand from the backup are\n%s", standings, got)
	}
}
