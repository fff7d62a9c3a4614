package tabletest

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"houserules/domain/hand"
	"houserules/domain/money"
	"houserules/domain/showdown"
	"houserules/domain/simulate"
	"houserules/http/internal/browsertest"
	"houserules/http/internal/webtest"
)

// Finger taps the table's screen, which its Device must be showing.
type Finger struct{ screen }

// Sit opens the table's screen on a device.
func Sit(t testing.TB, site *webtest.Site, d *browsertest.Device) *Finger {
	t.Helper()
	d.Go("/")
	return &Finger{screen{d, t, site}}
}

// Settle waits until every tap is saved and the screen shows the open night as the log has it.
func (f *Finger) Settle() {
	f.t.Helper()
	f.Until(`document.querySelector('.table[aria-busy="false"]')`)
	f.Until(fmt.Sprintf(`document.querySelector('.table-scene[data-version="%d"]')`, Tonight(f.t, f.site).Version))
}

// PlayUntil has the players answer on the screen until stop accepts a prompt, or the hand is over. Stop may be nil.
func (f *Finger) PlayUntil(players *simulate.Players, stop func(*hand.Prompt) bool) {
	f.t.Helper()
	f.Settle()
	for n := Tonight(f.t, f.site); n.InPlay() && (stop == nil || !stop(n.Hand.Prompt())); n = Tonight(f.t, f.site) {
		f.Answer(players.Answer(n.Hand))
	}
}

// Answer answers the current prompt with as few taps as the screen allows, and waits for the next.
func (f *Finger) Answer(a hand.Answer) {
	f.t.Helper()
	f.awaitStill() // or the prompt could be the one that the last tap answered
	before := Tonight(f.t, f.site)
	p := before.Hand.Prompt()
	if p.Kind == hand.MakeBet {
		f.BetByBet(a.Option != hand.InOneGo)
	}
	switch {
	case a.Option == hand.InOneGo:
		f.round(a)
	case a.Option == "", a.Option == hand.Match && p.Kind == hand.MoveChips:
		f.fill(before.Hand, p, a)
	default:
		f.option(p, a)
	}
	f.Until(fmt.Sprintf(`document.querySelector('.table[aria-busy="false"] .table-scene:not([data-version="%d"])')`, before.Version))
}

// BetByBet sets the switch of a prompt to bet. That costs a tap only if it was set the other way.
func (f *Finger) BetByBet(on bool) {
	f.t.Helper()
	f.awaitStill()
	f.Wait(".table-by-bet")
	if browsertest.Eval[bool](f.Device, `document.querySelector(".table-by-bet input").checked`) != on {
		f.Tap(".table-by-bet")
	}
}

func (f *Finger) round(a hand.Answer) {
	f.t.Helper()
	f.tickSeats(a.Seats)
	parts := slices.Sorted(maps.Keys(a.Amounts))
	if slices.ContainsFunc(parts, func(seat hand.Seat) bool { return !slices.Contains(a.Seats, seat) }) {
		f.Tap("[data-all-ins]")
	}
	for _, seat := range parts {
		f.tapValue("part", num(seat))
		f.sum(a.Amounts[seat])
	}
	f.sum(a.Amount)
}

func (f *Finger) moveChips(a hand.Answer) {
	f.t.Helper()
	f.tickSeats(a.Seats)
	if a.Seat != hand.Nobody {
		f.tapValue("seat", num(a.Seat))
	}
	if a.Option == hand.Match {
		f.tapValue("option", string(hand.Match))
	} else {
		f.sum(a.Amount)
	}
}

func (f *Finger) tickSeats(seats []hand.Seat) {
	f.t.Helper()
	for _, seat := range seats {
		f.tapValue("seats", num(seat))
	}
}

// sum taps an amount's button, or types it if it has none.
func (f *Finger) sum(amount money.Cents) {
	f.t.Helper()
	f.awaitStill()
	if button := fmt.Sprintf(`.table-sums [value=%q]`, amount.Decimal()); len(f.Texts(button)) > 0 {
		f.Tap(button)
		return
	}
	f.Fill(".table-typed input", amount.Decimal())
	f.Tap(".table-typed button")
}

func (f *Finger) option(p *hand.Prompt, a hand.Answer) {
	f.t.Helper()
	o := p.Options[slices.IndexFunc(p.Options, func(o hand.Option) bool {
		return o.ID == a.Option && (o.Seat == a.Seat || o.Seat == hand.Nobody)
	})]
	if o.Aside || o.Seat != hand.Nobody && o.Seat != p.Seat && o.ID != hand.NextHand && o.ID != hand.Straddle {
		f.Tap(`.table-dock [data-sheet$="/more"]`)
	}
	if a.Reason != "" {
		f.Fill(`[name=reason]`, a.Reason)
	}
	button := fmt.Sprintf(`[name=option][value=%q]`, o.ID)
	if o.Seat != hand.Nobody {
		button += fmt.Sprintf(`[formaction$="seat=%d"]`, o.Seat)
	}
	f.Tap(button)
}

func (f *Finger) fill(h *hand.Hand, p *hand.Prompt, a hand.Answer) {
	f.t.Helper()
	switch p.Kind {
	case hand.EnterCard:
		if a.Slot != 0 && a.Slot != p.Slots[0] {
			f.Tap(fmt.Sprintf(`[data-slot="%d"]`, a.Slot))
		}
		if a.Card.IsJoker() {
			a.Card = h.FreeJokers()[0]
		}
		f.tapValue("card", a.Card.String())
	case hand.MakeBet, hand.MakeWager:
		if slices.Contains(p.Raise.Usual, a.Amount) {
			f.tapValue("amount", a.Amount.Decimal())
		} else {
			f.Fill(".table-other input", a.Amount.Decimal())
			f.Tap(".table-other button")
		}
	case hand.PickPlayers:
		if a.Amount > 0 {
			f.Fill(".table-pot-size input", a.Amount.Decimal())
		}
		f.tickSeats(a.Seats)
		f.doneIf(p.Players.Max > 1 || len(a.Seats) == 0)
	case hand.PickCards:
		f.pickCards(h, p, a.Slots)
	case hand.EverybodyChooses:
		f.choose(p, a.Choices)
	case hand.NameAmount:
		f.nameAmounts(a)
	case hand.NameHand:
		f.claim(a.Claim)
	case hand.MoveChips:
		f.moveChips(a)
	case hand.PickOption, hand.EnterRound:
		f.t.Fatalf("only an option answers %q", p.Say)
	}
}

func (f *Finger) tapValue(name, value string) {
	f.t.Helper()
	f.Tap(fmt.Sprintf(`[name=%q][value=%q]`, name, value))
}

func (f *Finger) doneIf(needed bool) {
	f.t.Helper()
	if needed {
		f.Tap(".table-done")
	}
}

// pickCards takes a player's unseen down cards in the order offered: they are all alike, and the screen shows only as many as can be picked.
func (f *Finger) pickCards(h *hand.Hand, p *hand.Prompt, slots []hand.SlotID) {
	f.t.Helper()
	blind := func(id hand.SlotID) bool { return !h.Slot(id).Up && !h.Slot(id).Card.Seen() }
	tapped, done := map[hand.SlotID]bool{}, false
	for _, pick := range p.Picks {
		picked := 0
		for _, id := range slots {
			if !slices.Contains(pick.From, id) {
				continue
			}
			if holder := h.Slot(id).Holder; blind(id) {
				id = pick.From[slices.IndexFunc(pick.From, func(other hand.SlotID) bool {
					return blind(other) && h.Slot(other).Holder == holder && !tapped[other]
				})]
			}
			tapped[id], picked = true, picked+1
			f.tapValue("slots", num(id))
		}
		done = done || pick.Min != pick.Max && (len(p.Picks) > 1 || pick.Max > 1 || picked == 0)
	}
	f.doneIf(done)
}

func (f *Finger) choose(p *hand.Prompt, choices map[hand.Seat]hand.OptionID) {
	f.t.Helper()
	alone := len(p.Choices) == 1
	for _, c := range p.Choices {
		if id, ok := choices[c.Seat]; ok && id != c.Default {
			f.tapValue("choice."+num(c.Seat), string(id))
		} else if alone {
			f.tapValue("choice."+num(c.Seat), string(c.Default))
		}
	}
	f.doneIf(!alone && slices.ContainsFunc(p.Choices, func(c hand.Choice) bool { return c.Default != "" }))
}

func (f *Finger) nameAmounts(a hand.Answer) {
	f.t.Helper()
	for _, seat := range slices.Sorted(maps.Keys(a.Amounts)) {
		f.Fill(fmt.Sprintf(`[name="amount.%d"]`, seat), a.Amounts[seat].Decimal())
	}
	if usual := fmt.Sprintf(`.table-usual [value=%q]`, a.Amount.Decimal()); len(f.Texts(usual)) > 0 {
		f.Tap(usual)
		return
	}
	if a.Amount > 0 {
		f.Fill(`input[name=amount]`, a.Amount.Decimal())
	}
	f.Tap(".table-done")
}

// claim taps the category, then rank after rank.
func (f *Finger) claim(c showdown.Claim) {
	f.t.Helper()
	step := c.Category()
	for _, rank := range c.Ranks() {
		f.Tap(fmt.Sprintf(`[data-sheet$="claim=%s"]`, step))
		step += "+" + rank.String()
	}
	narrower, whole := fmt.Sprintf(`[data-sheet$="claim=%s"]`, step), fmt.Sprintf(`[name=claim][value=%q]`, c.String())
	if f.Wait(narrower + ", " + whole); len(f.Texts(narrower)) > 0 {
		f.Tap(narrower)
	}
	f.Tap(whole)
}
