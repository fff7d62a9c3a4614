// Package tabletest plays at the table for tests: over HTTP as the table's
// script does, and in a browser as a finger does.
package tabletest

import (
	"net/url"
	"strconv"
	"testing"

	"houserules/domain/hand"
	"houserules/domain/night"
	"houserules/domain/role"
	"houserules/domain/simulate"
	"houserules/http/internal/webtest"
	"houserules/views/ui"
)

// Form is an answer as the fields of POST /table/answer, without the command id and version.
func Form(a hand.Answer) url.Values {
	form := url.Values{}
	set := func(name, value string, given bool) {
		if given {
			form.Add(name, value)
		}
	}
	set("option", string(a.Option), a.Option != "")
	set("seat", num(a.Seat), a.Seat != hand.Nobody)
	set("reason", a.Reason, a.Reason != "")
	set("card", a.Card.String(), a.Card.Seen())
	set("slot", num(a.Slot), a.Slot != 0)
	set("amount", a.Amount.Decimal(), a.Amount != 0)
	set("claim", a.Claim.String(), !a.Claim.IsZero())
	for _, seat := range a.Seats {
		form.Add("seats", num(seat))
	}
	for _, slot := range a.Slots {
		form.Add("slots", num(slot))
	}
	for seat, option := range a.Choices {
		form.Set("choice."+num(seat), string(option))
	}
	for seat, amount := range a.Amounts {
		form.Set("amount."+num(seat), amount.Decimal())
	}
	return form
}

func num[T ~int | ~int32 | ~int64](n T) string { return strconv.FormatInt(int64(n), 10) }

// Tonight returns the site's open night, private cards and all. It fails the test if there is none.
func Tonight(t testing.TB, site *webtest.Site) *night.Night {
	t.Helper()
	tonight, err := site.Store.Tonight(t.Context())
	if err != nil || tonight == nil {
		t.Fatalf("there is no open night: %v", err)
	}
	return tonight
}

// Dealer is a dealer's device without a screen. A tap is answered with the new view, or with one plain sentence if it is refused.
type Dealer struct {
	*webtest.Client
	t    testing.TB
	site *webtest.Site
}

// NewDealer pairs a new dealer with the site.
func NewDealer(t testing.TB, site *webtest.Site) *Dealer {
	t.Helper()
	client := site.Pair(role.Dealer)
	client.Header.Del("Accept")
	return &Dealer{Client: client, t: t, site: site}
}

// Start opens a night at which everything is entered, and seats the players clockwise with $20 each in cash. The first of them deals.
func Start(t testing.TB, site *webtest.Site, names ...string) *Dealer {
	t.Helper()
	d := NewDealer(t, site)
	d.Post("/table/start", nil).OK()
	d.Tap("usual-level", "level", string(hand.Everything)).OK()
	for _, name := range names {
		d.Tap("seat", "name", name, "amount", "20").OK()
	}
	return d
}

// Night is Tonight.
func (d *Dealer) Night() *night.Night {
	d.t.Helper()
	return Tonight(d.t, d.site)
}

// Tap posts names and values in pairs to /table/COMMAND, against the night as it now stands.
func (d *Dealer) Tap(command string, pairs ...string) *webtest.Reply {
	d.t.Helper()
	form := url.Values{}
	for i := 0; i+1 < len(pairs); i += 2 {
		form.Add(pairs[i], pairs[i+1])
	}
	return d.send(command, form)
}

// Answer answers the current prompt.
func (d *Dealer) Answer(a hand.Answer) *webtest.Reply {
	d.t.Helper()
	return d.send("answer", Form(a))
}

func (d *Dealer) send(command string, form url.Values) *webtest.Reply {
	d.t.Helper()
	tonight := d.Night()
	form.Set("night", num(tonight.Number))
	form.Set(ui.VersionField, num(tonight.Version))
	return d.Post("/table/"+command, form)
}

// PlayUntil has the players answer until stop accepts a prompt, or the hand is over. Stop may be nil.
func (d *Dealer) PlayUntil(players *simulate.Players, stop func(*hand.Prompt) bool) {
	d.t.Helper()
	for n := d.Night(); n.InPlay() && (stop == nil || !stop(n.Hand.Prompt())); n = d.Night() {
		d.Answer(players.Answer(n.Hand)).OK()
	}
}
