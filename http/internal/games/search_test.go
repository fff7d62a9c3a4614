package games_test

import (
	"html"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"houserules/domain/catalogue"
	"houserules/domain/role"
	"houserules/http/internal/webtest"
)

// spellings are what a hurried dealer types, and the games that the server and the script both leave for it.
var spellings = map[string][]string{
	"RAZZ":           {"Razz"},
	"texas-holdem":   {"Hold'em"},
	"Texas Hold’em":  {"Hold'em"},
	"dr. pepper":     {"Dr Pepper"},
	"Five-card stud": {"Five-Card Stud"},
	"5card stud":     {"Five-Card Stud"},
	"7 card":         {"Seven-Card Stud"},
	"acey deucey":    {"In-Between"},
	"in between":     {"In-Between"},
	"lowball":        {"Razz", "Triple Draw"},
	"jacks&piss":     {"Jacks & Piss"},
	"your neighbour": {"Club Your Neighbor", "Screw Your Neighbor"},
	"badúgi poker":   {"Badugi"},
}

var shownTile = regexp.MustCompile(`data-keywords="[^"]*"><a class="games-face"[^>]*><strong>([^<]*)`)

func found(viewer *webtest.Client, asked string) (names []string) {
	for _, tile := range shownTile.FindAllStringSubmatch(viewer.Get("/games?q="+url.QueryEscape(asked)).OK().Body, -1) {
		names = append(names, strings.TrimSpace(html.UnescapeString(tile[1])))
	}
	return names
}

func TestASearchFindsEveryNameHoweverItIsSpelt(t *testing.T) {
	viewer := webtest.Start(t).Pair(role.Viewer)
	for asked, want := range spellings {
		if got := found(viewer, asked); !slices.Equal(got, want) {
			t.Errorf("%q finds %q, want %q", asked, got, want)
		}
	}
	for _, g := range catalogue.Games() {
		for _, name := range append([]string{g.Name}, g.Aliases...) {
			for _, gap := range []string{"", " ", "-"} {
				asked := strings.ToUpper(strings.NewReplacer(" ", gap, "-", gap).Replace(name))
				if got := found(viewer, asked); !slices.Contains(got, g.Name) {
					t.Errorf("%q finds %q, without %s", asked, got, g.Name)
				}
			}
		}
	}
}
