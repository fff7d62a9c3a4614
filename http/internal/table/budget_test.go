package table_test

import (
	"strings"
	"testing"

	"houserules/domain/cards"
	"houserules/domain/hand"
	"houserules/domain/simulate"
	"houserules/http/internal/tabletest"
	"houserules/http/internal/webtest"
)

var six = []string{"Ann", "Bob", "Cat", "Dev", "Eve", "Finn"}

// afterAHand seats six players and plays one game to its end.
func afterAHand(t *testing.T, game string) (*webtest.Site, *tabletest.Dealer) {
	t.Helper()
	site := webtest.Start(t)
	d := tabletest.Start(t, site, six...)
	d.Tap("deal", "game", game).OK()
	d.PlayUntil(players(1, simulate.Style{Fold: 1, Raise: 0.5}), nil)
	return site, d
}

// spends checks what a stretch of play costs, and that none of it needed scrolling. It returns the taps.
func spends(t *testing.T, f *tabletest.Finger, what string, budget int, play func()) int {
	t.Helper()
	taps, scrolls := f.Taps(), f.Scrolls()
	play()
	f.Settle()
	t.Logf("%s: %d taps, of %d", what, f.Taps()-taps, budget)
	if f.Taps()-taps > budget || f.Scrolls() > scrolls {
		t.Errorf("%s took %d taps and %d scrolls; the budget is %d taps", what, f.Taps()-taps, f.Scrolls()-scrolls, budget)
	}
	return f.Taps() - taps
}

func TestTapBudget(t *testing.T) {
	t.Parallel()
	t.Run("six-handed Baseball", func(t *testing.T) {
		site, d := afterAHand(t, "baseball")
		f := tablet(t, site)
		// A match for the 3, and a bought card for the 4, are in the count.
		streets := []string{"2c 5d 6h 7s 8c 9d", "3h Tc Jd Qh Ks Ac", "2d 4s 5h 6s 7c 8d", "9h Ts Jc Qd Kh As", ""}
		shown := strings.Fields("2h 2s 3c 3d 3s 4c 4d 4h 5c 5s 6c 6d 7d 7h 8h 8s 9c 9s Td")
		spends(t, f, "the hand", 24+len(shown)+15, func() {
			spends(t, f, "the same game again", 1, func() { f.Press("Same game again") })
			for _, street := range streets {
				enter(f, strings.Fields(street)...)
				if strings.Contains(street, "3") {
					f.Press("Match")
				}
				if strings.Contains(street, "4") {
					f.Press("Buy it down")
				}
				spends(t, f, "a bet that the rest call", 2, func() {
					f.Press("Bet 25¢")
					f.Press("All call")
				})
			}
			enter(f, shown...)
			f.Press("Pay")
		})
		played := d.Night().Played
		if len(played) != 2 || !played[1].Over || played[1].Pot != 6*25+5*6*25+300+50 {
			t.Fatalf("the hands are %+v", played)
		}
		if played[1].Dealer == played[0].Dealer {
			t.Error("the deal did not rotate")
		}
	})

	t.Run("showdown-only Iron Cross for three of six", func(t *testing.T) {
		site, d := afterAHand(t, "iron-cross")
		f := tablet(t, site)
		d.Tap("deal", "game", "iron-cross", "level", "showdown").OK()
		spends(t, f, "the hand, once dealt", 17+6, func() {
			pick(f, "Bob", "Dev", "Finn")
			f.Press("$2 each")
			for _, c := range cards.Deck()[:17] {
				enter(f, c.String())
			}
			f.Press("Pay")
		})
		if last := d.Night().Played[1]; !last.Over || last.Level != hand.ShowdownOnly || last.Pot != 6*25+3*200 {
			t.Errorf("the hand is %+v", last)
		}
	})

	for name, budget := range map[string]func(*testing.T){
		"winner": winnerBudget, "ruling": rulingBudget, "an evening at chips": chipsBudget, "everything": everythingBudget, "the pot": potBudget,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			budget(t)
		})
	}

	t.Run("single steps", func(t *testing.T) {
		site := webtest.Start(t)
		d := tabletest.Start(t, site, six...)
		f := tablet(t, site)
		rebuy := func(from string) {
			f.Settle()
			before := d.Night().Seats[1].Cash
			spends(t, f, "a rebuy "+from, 2, func() {
				f.Press("Rebuy")
				f.Until(`/Bob\s+Has .*Last bought \$20 at \d\d:\d\d/.test(document.querySelector(".table-panel")?.innerText)`)
				f.Tap(`[aria-label="Rebuy for Bob"] [value=cash]`)
			})
			if got := d.Night().Seats[1].Cash - before; got != 20_00 {
				t.Errorf("the rebuy %s was for %s", from, got)
			}
		}
		rebuy("between hands")

		d.Tap("deal", "game", "anaconda-daof").OK()
		table := players(2, simulate.Style{})
		d.PlayUntil(table, about(hand.AboutPass))
		spends(t, f, "a whole-table pass", 1, func() { f.Press("Passed") })
		d.PlayUntil(table, about(hand.AboutUpCard))
		rebuy("from the pad")
		d.PlayUntil(table, about(hand.AboutBet))
		spends(t, f, "a round checked around", 1, func() { f.Press("Nothing") })
		if p := d.Night().Hand.Prompt(); p.Kind != hand.EnterCard {
			t.Errorf("after checking around: %s", p.Say)
		}
		d.PlayUntil(table, about(hand.AboutPay))
		rebuy("from the showdown")
		d.PlayUntil(table, nil)

		d.Tap("deal", "game", "three-five-seven").OK()
		f.Settle()
		spends(t, f, "a stay-or-drop with three stayers", 3+1, func() {
			f.Press("Bob")
			f.Press("Dev")
			f.Tap(`.table-seat[data-seat="6"]`) // a seat on the felt does as well as its button
			f.Press("Done")
		})
		f.WaitText("Dev, Finn and Bob compare hands in private")
	})
}
