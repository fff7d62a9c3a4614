package hand

import "fmt"

// exchangeTurn lets a player pay to replace one card.
type exchangeTurn struct{ seat Seat }

func (t exchangeTurn) ask(h *Hand) *Prompt {
	held, price := ids(h.Held(t.seat)), h.step().Price
	if !h.isLive(t.seat) || len(held) == 0 || h.supply(t.seat) == 0 {
		return nil
	}
	p := &Prompt{Kind: PickCards, Topic: AboutExchange, Seat: t.seat, Picks: oneOf(held), Short: h.short(t.seat, price),
		Say: fmt.Sprintf("%s may replace one card for %s.", h.Name(t.seat), h.amount(price)), Options: []Option{{ID: Decline, Label: "No card"}}}
	if len(filter(queued[exchangeTurn](h), func(o exchangeTurn) bool { return h.isLive(o.seat) })) > 1 {
		p.Options = append(p.Options, Option{ID: Done, Label: "Nobody else buys"})
	}
	return p
}

func (t exchangeTurn) answer(r *referee, a Answer) {
	if a.Option == "" {
		up := r.countUp(a.Slots)
		r.record(Discarded{Seat: t.seat, Slots: a.Slots, For: AboutExchange})
		r.payFee(t.seat, r.step().Price, AboutExchange)
		r.serve(t.seat, 1-up, up)
		return
	}
	r.record(Declined{Seat: t.seat, Topic: AboutBuy})
	for next, ok := first(r.turns).(exchangeTurn); ok && a.Option == Done; next, ok = first(r.turns).(exchangeTurn) {
		if next.ask(r.Hand) == nil {
			r.record(MovedOn{})
		} else {
			r.record(Declined{Seat: next.seat, Topic: AboutBuy})
		}
	}
}
