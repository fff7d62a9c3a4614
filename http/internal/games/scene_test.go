package games_test

import (
	"testing"

	"houserules/http/internal/browsertest"
	"houserules/http/internal/tabletest"
	"houserules/http/internal/webtest"
	"houserules/projections"
)

func TestMain(m *testing.M) {
	m.Run()
	browsertest.Close()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func present(t *testing.T, site *webtest.Site) projections.Present {
	t.Helper()
	now, err := site.Store.Now(t.Context())
	must(t, err)
	return now
}

// seated starts a site with an open night, at which each player has $20.
func seated(t *testing.T, names ...string) *webtest.Site {
	t.Helper()
	site := webtest.Start(t)
	tabletest.Start(t, site, names...)
	return site
}

var eight = []string{"Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"}
