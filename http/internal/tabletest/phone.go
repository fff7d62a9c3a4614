package tabletest

import (
	"fmt"
	"slices"
	"time"

	"houserules/domain/cards"
	"houserules/domain/player"
	"houserules/domain/role"
	"houserules/http/internal/browsertest"
	"houserules/http/internal/webtest"
	"houserules/internal/phones"
)

// Phone is a viewer's device without a screen. A tap is answered with its new view, or with one plain sentence if it is refused.
type Phone struct{ *webtest.Client }

// NewPhone pairs one that holds no seat.
func NewPhone(site *webtest.Site) Phone {
	client := site.Pair(role.Viewer)
	client.Header.Del("Accept")
	return Phone{client}
}

// Ask asks for a player's seat.
func (p Phone) Ask(id player.ID) *webtest.Reply {
	return p.Post("/seat/ask", map[string][]string{"player": {num(id)}})
}

// Asked is the question that its page shows now, or "".
func (p Phone) Asked() phones.Key {
	sections := p.Get("/seat").OK().Attributes("section", "data-about")
	return phones.Key(sections[len(sections)-1])
}

// Reply answers the question that the reply names, or else the one that the page shows.
func (p Phone) Reply(r phones.Reply) *webtest.Reply {
	if r.Key == "" {
		r.Key = p.Asked()
	}
	return p.Post("/seat/answer", ReplyForm(r))
}

// Show shows some cards, such as "Kd 2c".
func (p Phone) Show(faces string) *webtest.Reply {
	return p.Reply(phones.Reply{Cards: cards.MustParse(faces)})
}

// LetIn gives a new phone a player's seat.
func (d *Dealer) LetIn(id player.ID) Phone {
	d.t.Helper()
	p := NewPhone(d.site)
	p.Ask(id).OK()
	d.Grant().OK()
	return p
}

// Grant accepts the latest request on the table's screen.
func (d *Dealer) Grant() *webtest.Reply {
	d.t.Helper()
	return d.Tap(d.LatestRequest())
}

// LatestRequest is the command, for Tap, that grants it.
func (d *Dealer) LatestRequest() string {
	d.t.Helper()
	for _, action := range slices.Backward(d.Get("/table/view").OK().Attributes("form", "action")) {
		var id int
		if _, err := fmt.Sscanf(action, "/table/grant?request=%d", &id); err == nil {
			return action[len("/table/"):]
		}
	}
	d.t.Fatal("no phone has asked for anything")
	return ""
}

// Thumb taps a seated phone's page.
type Thumb struct{ screen }

// TakeSeat has a new phone ask for a player's seat, and the tablet let it in.
func (f *Finger) TakeSeat(name string) *Thumb {
	f.t.Helper()
	d := f.Another(role.Viewer, browsertest.Phone)
	d.Go("/watch")
	d.Press("Take your seat")
	d.Press(name)
	d.WaitText("Ask the dealer to let in")
	f.Press("Let in")
	d.Wait(".table-seated")
	return &Thumb{screen{d, f.t, f.site}}
}

// Await waits until the page asks a question, and will take an answer.
func (th *Thumb) Await(key phones.Key) {
	th.t.Helper()
	th.Wait(fmt.Sprintf(`.table[aria-busy="false"] .table-dock[data-about=%q]:not([inert])`, key))
}

// TapIn taps cards into the empty places.
func (th *Thumb) TapIn(own ...cards.Card) {
	th.t.Helper()
	th.Tap("#table-own .card.waiting")
	for _, c := range own {
		th.Tap(fmt.Sprintf(`#table-pad [value=%q]`, c))
	}
}

// Prepare does all of a reply but its last tap, whose target it returns.
func (th *Thumb) Prepare(r phones.Reply) (last string) {
	th.t.Helper()
	th.Await(r.Key)
	amount := fmt.Sprintf(`.table-dock button[name=amount][value=%q]`, r.Amount.Decimal())
	switch {
	case len(r.Cards) > 0:
		held := func(c cards.Card) bool { return len(th.Texts(fmt.Sprintf(`#table-own [value=%q]`, c))) > 0 }
		if missing := slices.DeleteFunc(slices.Clone(r.Cards), held); len(missing) > 0 {
			th.TapIn(missing...)
		}
		return "[data-show]"
	case r.Option != "":
		return fmt.Sprintf(`.table-dock [name=option][value=%q]`, r.Option)
	case len(r.Slots) > 0:
		return fmt.Sprintf(`.table-dock [name=slots][value="%d"]`, r.Slots[0])
	case len(th.Texts(amount)) > 0:
		return amount
	}
	th.Fill(".table-dock input[name=amount]", r.Amount.Decimal())
	return ".table-dock input[name=amount] + button"
}

// Reply answers with the page's controls, and waits until that is saved.
func (th *Thumb) Reply(r phones.Reply) {
	th.t.Helper()
	th.Tap(th.Prepare(r))
	th.Saved()
}

// TapAt has the page tap something at an instant, and does not wait for that.
func (th *Thumb) TapAt(instant time.Time, selector string) {
	th.t.Helper()
	th.Wait(selector)
	browsertest.Eval[int](th.Device, fmt.Sprintf(`window.due = setTimeout(() => { document.querySelector(%q).click(); window.due = 0 }, %d - Date.now())`,
		selector, instant.UnixMilli()))
}

// Saved waits until every tap has been made and answered, and fails the test if the last was refused.
func (th *Thumb) Saved() {
	th.t.Helper()
	th.Until(`!window.due && document.querySelector('.table[aria-busy="false"]')`)
	if why := th.Texts("#table-refusal"); len(why) > 0 {
		th.t.Fatalf("the phone says %q", why)
	}
}
