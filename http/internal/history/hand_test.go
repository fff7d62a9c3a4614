package history_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"houserules/domain/hand"
	"houserules/domain/history/historytest"
	"houserules/domain/night"
	"houserules/domain/notation"
	"houserules/domain/phh"
	"houserules/domain/role"
	"houserules/events/eventstest"
	"houserules/http/internal/webtest"
	"houserules/projections"
	"houserules/projections/demo"
)

func TestAHandAndTheAuditOfItsPot(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	s.write(historytest.StudToShowdown + "unfinished")
	s.write(historytest.Stud)
	s.do(s.now().Undo())
	s.write(historytest.StudToShowdown + "correct 2d 3d\nunfinished")
	s.write(historytest.StudToShowdown + "correct 2d 3d\noverrule \"<b>Bob</b> mucked\"\nwinners Ann")

	s.viewer.Get(hand1).OK().Says("Seven-Card Stud", "Hand 1 of 6 Mar 2026", "Everybody antes 25¢.", "The table overrules the referee: <b>Bob</b> mucked")
	s.viewer.Get(pot1).OK().Says(
		"Ann takes $2.75.", "The referee's ruling, which the table overruled", "Bob wins with a pair of kings.",
		"Ann $0.25 $1.00 $1.25", "Cy folded $0.25 – $0.25", "No chip was left over", "This rests on the table's word",
		"Tablet", "Undo: Bob wins with a pair of kings.", "undone", "Correction: Bob's third down card is 3♦, not 2♦.",
		"as it stood when this hand was dealt", "proves what was entered, not what was dealt",
	)
	s.write(historytest.SidePot)
	s.viewer.Get("/nights/1/hands/2/pots/2").OK().Says("The side pot, $1", "How the side pots formed", "give the same result")

	for _, missing := range []string{"/nights/2/hands/1", "/nights/1/hands/3", "/nights/1/hands/0", hand1 + "/pots/2", hand1 + "/export/pdf", dispute1} {
		s.viewer.Get(missing).Is(http.StatusNotFound)
	}
	s.viewer.Get(hand1 + "/export/phh").Is(http.StatusConflict).Says("PHH")
	for _, at := range []string{"", "x", "-3", "99999"} {
		s.viewer.Get(hand1 + "/replay?at=" + at).OK()
	}
}

func TestPrivateCardsReachNoPageUntilTheDealEnds(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	s.write(strings.Split(historytest.PrivateRound, "ask-referee")[0] + "unfinished")
	s.write(historytest.PrivateRound + "correct 4d 8d\nunfinished")
	s.do(s.now().Undo())
	text := historytest.PrivateRound + "correct 4d 6d\npay\n"
	s.write(text + "unfinished")
	s.flag(pot1, "Who won?").OK()

	pages := []string{"/history", "/disputes", hand1, pot1, dispute1, dispute1 + "?try=cards&twist=", dispute1 + "?try=void",
		hand1 + "/export/hand", hand1 + "/export/phh", hand1 + "/chances"}
	for at := range len(s.now().Hand.Log()) + 1 {
		pages = append(pages, fmt.Sprint(hand1, "/replay?at=", at))
	}
	for _, address := range pages {
		s.host.Get(address).Omits("K♠", "K♥", "4♦", "8♦", "6♦", "Q♠", "king of", "queen of", "kings", "Ks Kh", `"Ks"`)
	}
	s.viewer.Get(pot1).Says("Bob pays 75¢ to Ann.", "They are shown here once the deal ends.", "A private card is corrected.")

	s.write(text + "stay Cy\nstay Cy")
	s.viewer.Get(pot1).Says("a pair of kings", "is 6♦, not 4♦", "is 8♦, not 4♦")
	s.viewer.Get(hand1 + "/export/hand").OK().Says("Ks")
}

func TestEveryPageOfSimulatedNightsDrawsAndEveryExportReplays(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	if err := demo.Fill(t.Context(), site.Store, demo.Options{Nights: 2, Hands: 30, Seed: 5, Until: time.Date(2026, 6, 1, 0, 0, 0, 0, time.UTC)}); err != nil {
		t.Fatal(err)
	}
	host := site.Pair(role.Host)
	for number := night.Number(1); number <= 2; number++ {
		n, err := site.Store.Night(t.Context(), number)
		if err != nil {
			t.Fatal(err)
		}
		for _, played := range n.Played {
			address := fmt.Sprintf("/nights/%d/hands/%d", number, played.Number)
			wantSameStacks(t, site, host, number, played.Number, "hand", notation.Read)
			for _, href := range host.Get(address).OK().Attributes("a", "href") {
				if strings.HasPrefix(href, address+"/") && !strings.Contains(href, "/export/") {
					host.Get(href).OK()
				}
			}
			if !played.Void {
				host.Get(address+"/pots/1").Submit(address+"/pots/1/flag", url.Values{"note": {"Look again"}}).OK().Says("What if…")
			}
		}
	}
}

func TestPHHExportsReplayToTheSameStacks(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	s.write(`game holdem
		seat Ann 0.75, seat Bob 20, seat Cy 20
		Ann checks, Bob bets 1, Cy calls, Ann calls
		board Ah Kd 2c; Bob bets 0.25, Cy raises to 1.25, Bob calls; board 7s; all check; board 9h; all check
		Ann shows As Ad, Bob shows Ks 3d, Cy shows Kc 4h`)
	s.write(strings.Replace(historytest.Stud, "seat Ann", "stakes limit=fixed small=1 big=2\nseat Ann", 1))
	for number := 1; number <= 2; number++ {
		s.viewer.Get(fmt.Sprint("/nights/1/hands/", number)).Says("As PHH")
		wantSameStacks(t, s.Site, s.viewer, 1, number, "phh", func(text string) (*hand.Hand, error) {
			replayed, _, err := phh.Read(text)
			return replayed, err
		})
	}
}

func wantSameStacks(t *testing.T, site *webtest.Site, client *webtest.Client, n night.Number, number int, format string, read func(string) (*hand.Hand, error)) {
	t.Helper()
	address := fmt.Sprintf("/nights/%d/hands/%d/export/%s", n, number, format)
	file := client.Get(address).OK()
	if name := fmt.Sprintf("night-%d-hand-%d.%s", n, number, format); !strings.Contains(file.Header.Get("Content-Disposition"), name) {
		t.Errorf("%s is not saved as %s", address, name)
	}
	replayed, err := read(file.Body)
	if err != nil {
		t.Fatalf("%s: %v", address, err)
	}
	played, err := site.Store.Hand(t.Context(), n, number)
	if err != nil {
		t.Fatal(err)
	}
	for i, p := range played.End.Players {
		if got := replayed.Players[i].Stack; got != p.Stack {
			t.Errorf("%s leaves %s with %v, not %v", address, p.Name, got, p.Stack)
		}
	}
}

func TestVerifyChecksASealAndNamesWhatWasTamperedWith(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	s.write(historytest.Stud)
	s.close()
	seal, err := s.Store.Log.SealOf(t.Context(), projections.NightStream(1))
	if err != nil {
		t.Fatal(err)
	}
	verify := func(text string) *webtest.Reply {
		return s.host.Get("/verify").OK().Submit("/verify", url.Values{"seal": {text}})
	}
	verify("").OK().Says("The record is sound", "1 judged again").Omits("holds:")
	verify("Ann −$1.25\nseal "+seal.String()).OK().Says("The record is sound", seal.String()+" holds")
	verify("5-00000000000000000000").OK().Says("does not hold")
	verify("my seal").Is(http.StatusUnprocessableEntity).Says("There is no seal in that", "my seal")

	eventstest.Tamper(t, s.Store.Log.DB(), `update events set payload = replace(payload::text, '"3h"', '"Qd"')::json where kind = 'ruled'`)
	page := verify(seal.String()).OK().Says("The record does not hold up", "the chain breaks at event", "went to Bob ($2.75); today it would go to Ann ($2.75)")
	if listed(page) != "1.1" {
		t.Errorf("the differing showdown links to %q", listed(page))
	}
	s.viewer.Get(pot1).Says("give another result: Ann takes $2.75.")
}
