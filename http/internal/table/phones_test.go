package table_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"houserules/domain/cards"
	"houserules/domain/hand"
	"houserules/domain/player"
	"houserules/domain/simulate"
	"houserules/http/internal/browsertest"
	"houserules/http/internal/tabletest"
	"houserules/http/internal/webtest"
	"houserules/internal/phones"
)

// room is a tablet, and a phone for each player.
type room struct {
	t      *testing.T
	site   *webtest.Site
	dealer *tabletest.Dealer
	tablet *tabletest.Finger
	thumbs map[player.ID]*tabletest.Thumb
}

func newRoom(t *testing.T, names ...string) *room {
	t.Helper()
	r := &room{t: t, site: webtest.Start(t), thumbs: map[player.ID]*tabletest.Thumb{}}
	r.dealer = tabletest.Start(t, r.site, names...)
	r.tablet = tablet(t, r.site)
	for i, name := range names {
		r.thumbs[player.ID(i+1)] = r.tablet.TakeSeat(name)
	}
	return r
}

func (r *room) move(table *simulate.Players) tabletest.Move {
	r.t.Helper()
	now, err := r.site.Store.Now(r.t.Context())
	if err != nil {
		r.t.Fatal(err)
	}
	return tabletest.NextMove(now, table, slices.Collect(maps.Keys(r.thumbs))...)
}

// play plays the hand to its end. Those who answer together all make their last tap at one instant.
func (r *room) play(table *simulate.Players) {
	r.t.Helper()
	for r.tablet.Settle(); r.dealer.Night().InPlay(); r.tablet.Settle() {
		before, move := r.dealer.Night().Hand, r.move(table)
		last := map[player.ID]string{}
		for id, reply := range move.Replies {
			last[id] = r.thumbs[id].Prepare(reply)
		}
		instant := time.Now().Add(time.Duration(len(last)-1) * 100 * time.Millisecond)
		for id, target := range last {
			if len(last) == 1 {
				r.thumbs[id].Tap(target)
			} else {
				r.thumbs[id].TapAt(instant, target)
			}
		}
		for id := range last {
			r.thumbs[id].Saved()
		}
		for _, a := range move.Tablet {
			r.tablet.Answer(a)
		}
		want, err := tabletest.After(before, move.Alone...)
		if got := tabletest.State(r.dealer.Night().Hand); err != nil || got != tabletest.State(want) {
			r.t.Fatalf("after %+v:\n%s\nand without phones (%v):\n%s", move, got, err, tabletest.State(want))
		}
	}
}

func TestPhonesPlay(t *testing.T) {
	t.Parallel()
	r := newRoom(t, six[:5]...)
	spends(t, r.tablet, "hold'em with everybody on a phone", 5+3, func() {
		r.tablet.Press("Hold'em")
		r.play(players(1, simulate.Style{Raise: 0.1}))
	})
	if shown := entered(r.dealer); len(shown) != 5*2 {
		t.Errorf("the hands of hold'em were %v", shown)
	}
	for i, game := range []string{"3-5-7", "7/27"} {
		r.tablet.Press(game)
		r.play(players(uint64(i+1), simulate.Style{Fold: 0.2}))
	}
	if played := r.dealer.Night().Played; len(played) != 3 || !played[2].Over {
		t.Errorf("the hands were %+v", played)
	}
	for id, thumb := range r.thumbs {
		if thumb.Scrolls() > 0 {
			t.Errorf("phone %d needed scrolling %d times", id, thumb.Scrolls())
		}
	}
}

func TestHisOwnCardsStayOnHisPhoneUntilHeShows(t *testing.T) {
	t.Parallel()
	r := newRoom(t, "Ann", "Bob")
	ann, bob, d := r.thumbs[1], r.thumbs[2], r.dealer
	d.Tap("deal", "game", "five-card-draw").OK()
	ann.TapIn(cards.MustParse("Ks Kd 2c 3c 7d")...)
	ann.Press("What do I have?")
	ann.WaitText("A pair of kings")
	ann.Reload()
	ann.WaitText("A pair of kings")
	ann.Audit()
	ann.Shot("phone-what-do-i-have")

	// She draws one, and only she knows which.
	d.Answer(hand.Answer{Option: hand.CheckAround}).OK()
	draw := r.move(players(1, simulate.Style{})).Replies[1].Key
	ann.Reply(phones.Reply{Key: draw, Option: "1"})
	bob.Reply(phones.Reply{Key: draw, Option: "0"})
	ann.WaitText("Tap the card that you no longer have face down.")
	ann.Press("Take out the seven of diamonds")
	ann.Tap(`#table-pad [value="Kh"]`)
	ann.WaitText("Three kings")
	d.Tap("buy-in", "player", "1", "amount", "5").OK()
	d.Answer(hand.Answer{Option: hand.CheckAround}).OK()

	ann.Press("Show")
	r.tablet.WaitText("Waiting for Bob to show.")
	bob.Press("Show") // he has tapped nothing in, so it brings out the pad
	bob.Shot("phone-pad")
	for _, face := range []string{"Kh", "9d", "9c", "3d", "4h"} {
		bob.Tap(fmt.Sprintf(`#table-pad [value=%q]:not([aria-disabled=true])`, face))
	}
	bob.Press("Show")
	ann.WaitText("is also one of Bob's. Which is wrong?")
	ann.Press("Mine is right")
	ann.Saved()
	bob.Press("Mine is wrong")
	bob.Tap(`#table-pad [value="Kc"]`)
	bob.Press("Mine is right")
	r.tablet.WaitText("Three kings")

	// The cards come back with the question, and go with the deal.
	r.tablet.Press("Undo")
	ann.Wait(`#table-own [value="Kh"]`)
	ann.Press("Show")
	ann.Saved()
	bob.Press("Show")
	bob.Saved()
	r.tablet.Press("Pay")
	r.tablet.Settle()
	d.Tap("deal", "game", "five-card-draw").OK()
	ann.Until(`document.querySelectorAll("#table-own .card.waiting").length === 5 && !localStorage["seat-cards"].includes("Kh")`)
}

func TestAPhoneClaimsAndPicksCards(t *testing.T) {
	t.Parallel()
	r := newRoom(t, "Ann", "Bob")
	ann, bob, d := r.thumbs[1], r.thumbs[2], r.dealer
	d.Tap("deal", "game", "bullshit").OK()
	d.PlayUntil(players(1, simulate.Style{}), about(hand.AboutClaim))
	bob.Press("Full house")
	bob.Press("Claim any full house")
	ann.WaitText("Bob claims any full house")
	ann.Press("Call it")
	ann.Saved()
	d.PlayUntil(players(1, simulate.Style{}), nil)

	d.Tap("deal", "game", "club-your-neighbor").OK()
	for _, face := range []string{"5d", "9c"} {
		d.Tap("answer", "card", face).OK()
	}
	bob.WaitText("may swap")
	bob.Tap(".table-dock .table-pick:first-child label")
	bob.Tap(".table-dock .table-pick:last-child label")
	r.tablet.WaitText("swaps")
	if up := d.Night().Hand.Public().Spread(1); up[len(up)-1].Card.String() != "9c" {
		t.Errorf("after the swap Ann has %v", up)
	}
}

func TestCountsFromPhonesReachTheCashOutPage(t *testing.T) {
	t.Parallel()
	r := newRoom(t, "Ann", "Bob")
	r.dealer.Tap("seat", "name", "Cat", "amount", "20").OK()
	page := r.tablet.Device
	page.Go("/nights/1/cash-out")
	page.Fill(`[name="count.3"]`, "15")
	for id, count := range map[player.ID]string{1: "26", 2: "19"} {
		r.thumbs[id].Press("Count my chips")
		r.thumbs[id].Fill("#table-sheet [name=amount]", count)
		r.thumbs[id].Press("Send to the dealer")
		r.thumbs[id].Saved()
	}
	page.WaitText("Ann counts $26")
	page.WaitText("Bob counts $19")
	for _, size := range browsertest.Sizes {
		page.Resize(size)
		page.Audit()
		page.Shot("cash-out-with-phones")
	}
	page.Press("Accept")
	r.thumbs[1].WaitText("Your chips are counted at $26.")
	page.Until(`document.querySelector('[name="count.1"]').value && document.querySelector('[name="count.2"]').value`)
	page.WaitGone("#phone-counts form") // which moves the buttons
	page.Press("Close the night")
	page.WaitText("+$6")
	r.thumbs[2].WaitText("Results and debts")
}

// The dealer has begun on a player's cards when that player shows the rest himself.
func TestACardTappedForOnePlayerDoesNotLandOnTheNext(t *testing.T) {
	t.Parallel()
	r := newRoom(t, "Ann", "Bob")
	r.dealer.Tap("deal", "game", "five-card-draw").OK()
	r.dealer.PlayUntil(players(1, simulate.Style{}), about(hand.AboutShow))
	first := r.dealer.Night().Hand.Prompt().Seat
	thumb := r.thumbs[player.ID(first)]
	thumb.TapIn(cards.MustParse("Ks Kd 2c 3c 7d")...)
	r.tablet.Settle()
	r.tablet.Tap(`#table-pad [value="Ks"]`)
	r.tablet.Settle()
	// His finger comes down on the second card just as the pad goes on to the other player.
	browsertest.Eval[bool](r.tablet.Device, `!new MutationObserver((_, watch) => {
		if (!document.querySelector(".table-is-ready")) return;
		watch.disconnect();
		window.padTookTaps = !document.querySelector("#table-pad").inert;
	}).observe(document.querySelector("#table-view"), { childList: true, subtree: true, attributes: true })`)
	thumb.Press("Show")
	r.tablet.Until(`"padTookTaps" in window`)
	if browsertest.Eval[bool](r.tablet.Device, `window.padTookTaps`) {
		t.Error("the pad went on to another player's cards without a pause")
	}
	r.tablet.Wait("#table-pad:not([inert])")
}

func TestFoldIsInOnePlaceOnAPhone(t *testing.T) {
	t.Parallel()
	r := newRoom(t, "Ann", "Bob")
	bob := r.thumbs[2]
	r.dealer.Tap("deal", "game", "baseball").OK()
	for _, face := range []string{"3d", "Kh"} {
		r.dealer.Tap("answer", "card", face).OK()
	}
	bob.Wait(`[value="match"]`)
	left := func(option hand.OptionID) float64 {
		return browsertest.Eval[float64](bob.Device, fmt.Sprintf(`document.querySelector('.table-dock [value=%q]').getBoundingClientRect().left`, option))
	}
	if left(hand.Fold) > left(hand.Match) {
		t.Error("Fold is where a bet has Call")
	}
}
