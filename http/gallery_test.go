package http_test

import (
	"strings"
	"testing"

	"houserules/domain/role"
	"houserules/http/browsertest"
	"houserules/http/webtest"
)

// review holds the page to the audit on every screen, in the light theme and the dark.
func review(d *browsertest.Device, path string) {
	d.Go(path)
	for i, size := range append(browsertest.Sizes, browsertest.Landscape) {
		dark := i%2 == 1
		d.Resize(size)
		d.Dark(dark)
		d.Audit()
		d.Shot(strings.TrimPrefix(path, "/") + map[bool]string{true: "-dark"}[dark])
	}
}

func TestEveryExhibitSuitsEveryScreen(t *testing.T) {
	site := webtest.Start(t)
	d := browsertest.Open(t, site, role.Host, browsertest.Landscape)
	for _, path := range site.Pair(role.Host).Get("/gallery").OK().Attributes("a", "href") {
		if strings.HasPrefix(path, "/gallery/") {
			review(d, path)
		}
	}
}
