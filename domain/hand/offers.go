package hand

import (
	"fmt"
	"slices"
	"strconv"

	"houserules/domain/event"
	"houserules/domain/internal/list"
	"houserules/domain/money"
	"houserules/domain/rules"
)

// This file holds the streets on which a player has some choice of his up card: by a bid, a purchase or a push.

// offerStreet begins such a street. If the deck cannot serve it, it is dealt as any other.
func (r *referee) offerStreet(step rules.Step) {
	live := r.Live()
	need := len(live) + max(len(step.Prices)-len(r.In(ForSale)), 0)
	if step.Do == rules.Push {
		need++ // for what the last player pushes
	}
	if r.stub() < need {
		for len(r.turns) > 0 {
			r.record(MovedOn{})
		}
		r.dealStreet(rules.Step{Up: 1}, nil)
		return
	}
	r.burn(need)
	if step.Do == rules.Auction {
		r.record(Offered{Seats: live})
	}
}

// auctionTurns is empty where the cards are followed, since turning them up brings the bids.
func (h *Hand) auctionTurns(rules.Step) []turn {
	if h.cardless() {
		return []turn{bidTurn{seats: h.Live()}}
	}
	return nil
}

// SetOut turns up cards that are nobody's. They take the next slot ids.
type SetOut struct {
	// For is AboutPush, AboutMarket or AboutBeat.
	For   Topic `json:"for"`
	Cards int   `json:"cards"`
}

func (SetOut) Kind() event.Kind  { return "set-out" }
func (SetOut) tell(*Hand) string { return "" }

func (e SetOut) apply(h *Hand) {
	for range e.Cards {
		switch e.For {
		case AboutBeat:
			h.faceUp(h.fromDeck(ToBeat, Nobody))
		case AboutMarket:
			h.arriveUp(h.fromDeck(ForSale, Nobody))
		default:
			h.arriveUp(h.fromDeck(OnOffer, Nobody))
		}
	}
}

// pushTurn offers a player the card that was pushed to him, or else a new one.
type pushTurn struct{ seat Seat }

func (pushTurn) interlude() {}

func (t pushTurn) next(h *Hand) Seat {
	next, _ := list.Find(queued[pushTurn](h), func(o pushTurn) bool { return o != t && h.isLive(o.seat) })
	return next.seat
}

func (t pushTurn) ask(h *Hand) *Prompt {
	offered, price := ids(h.In(OnOffer)), h.step().Price
	if !h.isLive(t.seat) || len(offered) == 0 {
		return nil
	}
	push := Option{ID: Push, Label: "Push it", Short: h.short(t.seat, price)}
	if price > 0 {
		push.Label += ", " + h.amount(price)
	}
	return &Prompt{Kind: PickOption, Topic: AboutPush, Seat: t.seat, Options: []Option{{ID: Keep, Label: "Keep it"}, push},
		Say: fmt.Sprintf("%s is offered %s.", h.Name(t.seat), h.describe(offered...))}
}

func (t pushTurn) answer(r *referee, a Answer) {
	offered := r.In(OnOffer)[0].ID
	if a.Option == Keep {
		r.record(Picked{Seat: t.seat, Slot: offered})
		return
	}
	r.record(Pushed{Seat: t.seat, Slot: offered, To: t.next(r.Hand)})
	r.payFee(t.seat, r.step().Price, AboutPush)
	r.serve(t.seat, 0, 1)
}

func (t pushTurn) play(r *referee) {
	r.reshuffle(t.seat, 1)
	if r.isLive(t.seat) && r.stub() > 0 {
		r.record(SetOut{For: AboutPush, Cards: 1})
	} else {
		r.record(MovedOn{})
	}
}

// Pushed is a player refusing an up card. It is offered To the next, or discarded if there is Nobody.
type Pushed struct {
	Seat Seat   `json:"seat"`
	Slot SlotID `json:"slot"`
	To   Seat   `json:"to,omitzero"`
}

func (Pushed) Kind() event.Kind { return "pushed" }

func (e Pushed) apply(h *Hand) {
	if e.To == Nobody {
		h.discard(h.slot(e.Slot))
	}
	h.endTurn()
}

func (e Pushed) tell(h *Hand) string {
	if e.To == Nobody {
		return fmt.Sprintf("%s pushes %s, and it is discarded.", h.Name(e.Seat), h.describe(e.Slot))
	}
	return fmt.Sprintf("%s pushes %s to %s.", h.Name(e.Seat), h.describe(e.Slot), h.Name(e.To))
}

// marketTurn lets a player buy from the row, whose oldest card is the cheapest. With no seat it only fills the row.
type marketTurn struct{ seat Seat }

func (marketTurn) interlude() {}

// marketTurns ends by filling the row, if a later street will buy from it.
func (h *Hand) marketTurns(rules.Step) []turn {
	turns := list.Map(h.Live(), func(s Seat) turn { return marketTurn{seat: s} })
	if h.marketFrom(h.Step + 1) {
		turns = append(turns, marketTurn{})
	}
	return turns
}

func (h *Hand) marketFrom(step int) bool {
	return rules.Rules{Steps: h.Rules.Steps[step:]}.Count(rules.Market) > 0
}

// PriceOf returns what a card that is ForSale costs, in this street or the next in which it can be bought.
func (h *Hand) PriceOf(id SlotID) money.Cents {
	market, _ := list.Find(h.Rules.Steps[max(h.Step, 0):], func(s rules.Step) bool { return s.Do == rules.Market })
	if i := slices.Index(ids(h.In(ForSale)), id); i >= 0 && i < len(market.Prices) {
		return market.Prices[i]
	}
	return 0
}

// lacks is how many cards the deck can add to the row.
func (marketTurn) lacks(h *Hand) int { return min(len(h.step().Prices)-len(h.In(ForSale)), h.stub()) }

func (t marketTurn) ask(h *Hand) *Prompt {
	if !h.isLive(t.seat) || t.lacks(h) > 0 {
		return nil
	}
	p := &Prompt{Kind: PickOption, Topic: AboutMarket, Seat: t.seat, Say: h.Name(t.seat) + " buys an up card, or takes the deck's."}
	for i, c := range h.In(ForSale) {
		price := h.PriceOf(c.ID)
		p.Options = append(p.Options, Option{ID: nth(i), Label: h.describe(c.ID) + " for " + h.amount(price), Short: h.short(t.seat, price)})
	}
	p.Options = append(p.Options, Option{ID: FromDeck, Label: "The deck, free"})
	return p
}

// nth names the option at an index of a row.
func nth(i int) OptionID { return OptionID(strconv.Itoa(i + 1)) }

func (t marketTurn) answer(r *referee, a Answer) {
	for i, c := range r.In(ForSale) {
		if price := r.PriceOf(c.ID); nth(i) == a.Option {
			r.record(Picked{Seat: t.seat, Slot: c.ID})
			r.payFee(t.seat, price, AboutMarket)
			return
		}
	}
	r.record(Declined{Seat: t.seat, Topic: AboutBuy})
	r.serve(t.seat, 0, 1)
}

func (t marketTurn) play(r *referee) {
	if n := t.lacks(r.Hand); n > 0 {
		r.record(SetOut{For: AboutMarket, Cards: n})
	} else {
		r.record(MovedOn{})
	}
}
