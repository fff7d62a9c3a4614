package http_test

import (
	"strings"
	"testing"

	"houserules/domain/role"
	"houserules/http/internal/browsertest"
	"houserules/http/internal/webtest"
)

// review holds the page to the audit on every screen, one of them in the dark theme, and then reads it for missing spaces.
func review(t *testing.T, d *browsertest.Device, path string) {
	d.Go(path)
	d.WaitGone("[aria-busy=true]") // such as odds that are still being dealt
	for i, size := range browsertest.Sizes {
		dark := i%2 == 1
		d.Resize(size)
		d.Dark(dark)
		d.Audit()
		d.Shot(map[bool]string{false: "light", true: "dark"}[dark] + path)
	}
	if found := browsertest.Eval[string](d, runOn); found != "" {
		t.Errorf("%s lacks a space in: %s", path, found)
	}
}

func TestEveryExhibitSuitsEveryScreen(t *testing.T) {
	site := webtest.Start(t)
	wings := map[string][]string{}
	for _, path := range site.Pair(role.Host).Get("/gallery").OK().Attributes("a", "href") {
		if exhibit, ok := strings.CutPrefix(path, "/gallery/"); ok {
			wing, _, _ := strings.Cut(exhibit, "/")
			wings[wing] = append(wings[wing], path)
		}
	}
	for wing, paths := range wings {
		t.Run(wing, func(t *testing.T) {
			t.Parallel()
			d := browsertest.Open(t, site, role.Host, browsertest.Landscape)
			for _, path := range paths {
				review(t, d, path)
			}
		})
	}
}

// The audit is only worth having if it can fail.
func TestTheAuditFindsWhatItLooksFor(t *testing.T) {
	d := browsertest.Open(t, webtest.Start(t), role.Viewer, browsertest.Phone)
	d.Go("/gallery")
	faults := browsertest.Eval[string](d, `
		main.innerHTML = '<button id=a></button><img id=a width=900 height=9><p>Faint</p>';
		main.lastChild.style.color = "#ccc";
		probe.audit("390").join("\n")`)
	for _, want := range []string{"scrolls sideways", "has no label", "is only", "picture with no label", "contrast of only", "used twice"} {
		if !strings.Contains(faults, want) {
			t.Errorf("no %q in:\n%s", want, faults)
		}
	}
}
