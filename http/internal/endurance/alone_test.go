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
	"houserules/projections/projectionstest"
)

var assetLink = regexp.MustCompile(`(?:href|src)="(/static/[^"]+)"`)

func TestBinaryAloneRunsANight(t *testing.T) {
	s := newServer(t, "data") // below the binary's own folder
	empty := newFolder()
	check(t, os.WriteFile(filepath.Join(empty, "houserules"), must(os.ReadFile(s.binary)), 0o700))
	s.binary = filepath.Join(empty, "houserules")
	s.start()
	host := s.pairHost()

	store := projectionstest.OpenOn(t, events.Options{URL: insideURL(filepath.Join(empty, "data"))})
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
	s.run("verify") // beside the server
	standings := s.run("standings", "--csv")
	s.stop()

	if _, err := os.Stat(filepath.Join(empty, "data", "postgres", "postmaster.pid")); err == nil {
		t.Error("Postgres outlived the server")
	}
	backups := must(filepath.Glob(filepath.Join(empty, "data", "backups", "*")))
	if len(backups) != 1 {
		t.Fatalf("closing the night left the backups %v", backups)
	}
	s.folder = "next-laptop"
	s.run("restore", backups[0])
	if got := s.run("standings", "--csv"); got != standings || strings.Count(got, "\n") <= len(guests) {
		t.Errorf("the standings were\n%s\nand from the backup are\n%s", standings, got)
	}
}
