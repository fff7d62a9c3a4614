package history_test

import (
	"fmt"
	"html"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"houserules/domain/history/historytest"
	"houserules/http/internal/webtest"
	"houserules/projections"
)

var handLink = regexp.MustCompile(`^/nights/(\d+)/hands/(\d+)$`)

// listed is the hands that a page links to: "2.1 1.3".
func listed(page *webtest.Reply) string {
	var hands []string
	for _, href := range page.Attributes("a", "href") {
		if m := handLink.FindStringSubmatch(href); m != nil {
			hands = append(hands, m[1]+"."+m[2])
		}
	}
	return strings.Join(hands, " ")
}

func TestEachFilter(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	s.viewer.Get("/history").OK().Says("No hands yet")
	s.write(historytest.Stud)
	s.write("game three-five-seven\n" + three + "stay Ann; stay Ann; stay Bob")
	s.close()
	s.begin(2026_04_03)
	s.write("game other \"<i>Pig</i>\"\nseat Ann 20, seat Bob 20\nAnn puts-in 5, Bob puts-in 5; winners Bob")
	s.write("game baseball\nseat Ann 20, seat Bob 20\nAnn 3d, Bob Kc; Ann matches; Ann bets 1, Bob folds")
	s.host.Get(hand1).Submit(hand1+"/star", nil).OK().Says("★ Starred")
	s.flag("/nights/2/hands/1/pots/1", "Mine").OK()

	check := func(cases map[string]string) {
		t.Helper()
		for query, want := range cases {
			if got := listed(s.viewer.Get("/history?" + query).OK()); got != want {
				t.Errorf("%s lists %q, want %q", query, got, want)
			}
		}
		s.wantSound()
	}
	check(map[string]string{
		"": "2.2 2.1 1.2 1.1", "player=3": "1.2 1.1", "game=other": "2.1", "game=nothing": "", "night=1": "1.2 1.1",
		"from=2026-04-03": "2.2 2.1", "to=2026-03-06": "1.2 1.1", "from=2026-03-07&to=2026-04-02": "",
		"pot=2.75": "2.1 1.1", "pot=2.80": "2.1", "starred=1": "1.1", "disputed=1": "2.1", "starred=1&disputed=1": "",
		"legs=1": "1.2", "legs=1&player=2": "1.2", "legs=1&player=3": "", "matched=1&player=1": "2.2", "matched=1&player=2": "",
		"player=&game=&from=&pot=": "2.2 2.1 1.2 1.1",
	})
	s.viewer.Get("/history").Says("Friday 3 April 2026", "<i>Pig</i>", "result only", "disputed", "Bob +$5.25")

	s.run(func(tx *projections.Tx) error {
		merged, err := tx.Club().Merge(2, 3)
		if err != nil {
			return err
		}
		return tx.RecordClub(merged...)
	})
	s.do(s.now().Redate(2026_03_01))
	s.host.Get(hand1).Submit(hand1+"/star", nil).OK().Says("☆ Star")
	check(map[string]string{"player=3": "2.2 2.1 1.2 1.1", "to=2026-03-05": "2.2 2.1", "starred=1": ""})

	for query, want := range map[string]string{
		"player=9": `There is no player "9"`, "night=-1": "not the number of a night", "pot=lots": "is not an amount", "from=soon": "soon",
		"from=2026-02-02&to=2026-01-01": "the wrong way round", "night=99999999999": "not the number of a night",
	} {
		s.viewer.Get("/history?" + query).Says(want)
	}
	s.viewer.Get("/history?before=x").Is(http.StatusNotFound)
}

func TestPagesMissNothingEitherWay(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	var want []string
	for n := 1; n <= 2; n++ {
		for h := 1; h <= 45; h++ {
			s.write("game holdem\nseat Ann 20, seat Bob 20\nAnn folds")
			want = append(want, fmt.Sprint(n, ".", h))
		}
		s.close()
		s.begin(2026_04_03)
	}
	slices.Reverse(want)
	follow := func(page *webtest.Reply, side string) *webtest.Reply {
		for _, href := range page.Attributes("a", "href") {
			if to, err := url.Parse(html.UnescapeString(href)); err == nil && to.Query().Has(side) {
				if !to.Query().Has("game") {
					t.Errorf("%s drops the filter", href)
				}
				return s.viewer.Get(href).OK()
			}
		}
		return nil
	}
	var pages []string
	var last *webtest.Reply
	for page := s.viewer.Get("/history?game=holdem"); page != nil; page = follow(page, "before") {
		pages, last = append(pages, listed(page)), page
	}
	if len(pages) != 3 || strings.Join(pages, " ") != strings.Join(want, " ") {
		t.Fatalf("the pages are %q", pages)
	}
	for i := 2; last != nil; i, last = i-1, follow(last, "after") {
		if i < 0 || listed(last) != pages[i] {
			t.Fatalf("on the way back, page %d is %s", i+1, listed(last))
		}
	}
}

func TestTheIndexFollowsUndo(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	s.write(historytest.StudToShowdown + "unfinished")
	s.write(historytest.Stud)
	starPage := s.host.Get(hand1)
	starPage.Submit(hand1+"/star", nil).OK()
	s.do(s.now().Undo())
	s.viewer.Get("/history").Says("in play").Omits("+$1.50")
	s.do(s.now().Redo())
	s.viewer.Get("/history").Says("Bob +$1.50").Omits("in play")
	s.do(s.now().Undo())
	s.do(s.now().Undo())
	s.viewer.Get("/history").Says("No hands yet")
	s.viewer.Get(hand1).Is(http.StatusNotFound).Says("was undone at the table")
	s.wantSound()

	s.write("game holdem\n" + three + "unfinished")
	s.viewer.Get("/history?starred=1").Says("No such hands")
	starPage.Submit(hand1+"/star", url.Values{"command": {"again"}}).Is(http.StatusConflict).Says("this is another")
	s.wantSound()
}
