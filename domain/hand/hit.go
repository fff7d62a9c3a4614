package hand

import (
	"cmp"
	"fmt"
	"slices"

	"houserules/domain/event"
	"houserules/domain/internal/list"
	"houserules/domain/money"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// hitTurn asks who hits. While anybody does, a bet and another hitTurn follow.
type hitTurn struct{}

func (hitTurn) ask(h *Hand) *Prompt {
	live := h.Live()
	return &Prompt{Kind: PickPlayers, Topic: AboutHit, Say: "All at once: who hits?", Players: Players{From: live, Max: len(live)}}
}

func (hitTurn) answer(r *referee, a Answer) {
	hit := Hit{Seats: a.Seats, Short: r.stub() < len(a.Seats)}
	r.record(hit)
	if len(a.Seats) == 0 || hit.Short {
		return
	}
	r.burn(len(a.Seats))
	switch step := r.step(); {
	case step.Auction && len(a.Seats) > 1:
		r.record(Offered{Seats: a.Seats})
	case step.Roll && !step.Auction:
		r.dealRolled(a.Seats, 0, 1)
	default:
		for _, s := range a.Seats {
			r.deal(s, 0, 1)
		}
	}
}

// Hit says who asked for a card. If nobody did, or the deck is Short, the hitting is over.
type Hit struct {
	Seats []Seat `json:"seats,omitempty"`
	Short bool   `json:"short,omitzero"`
}

func (Hit) Kind() event.Kind { return "hit" }

func (e Hit) apply(h *Hand) {
	if len(e.Seats) == 0 || e.Short {
		h.endTurn()
		return
	}
	h.beginStreet()
	h.endTurn(betTurn{}, hitTurn{})
}

func (e Hit) tell(h *Hand) string {
	if e.Short {
		return fmt.Sprintf("The deck cannot serve %s, so the hitting is over.", h.names(e.Seats))
	}
	return h.tellWho(e.Seats, "hits", "hit")
}

// Offered turns up one card for each hitter to bid on. They take the next slot ids.
type Offered struct {
	Seats []Seat `json:"seats"`
}

func (Offered) Kind() event.Kind { return "offered" }

func (e Offered) apply(h *Hand) {
	for range e.Seats {
		h.arriveUp(h.fromDeck(OnOffer, Nobody))
	}
	h.turns = slices.Insert(h.turns, 0, turn(bidTurn{seats: e.Seats}))
}

func (e Offered) tell(*Hand) string {
	return words.Capital(words.Count(len(e.Seats), "card")) + " go up for auction."
}

type bidTurn struct{ seats []Seat }

func (t bidTurn) ask(h *Hand) *Prompt {
	bids := list.Map(h.stillLive(t.seats), func(s Seat) Amount { return Amount{Seat: s, Max: h.at(s).Means()} })
	if len(bids) == 0 {
		return nil
	}
	who := "The hitters bid"
	if h.step().Do == rules.Auction {
		who = "Everybody bids"
	}
	return &Prompt{Kind: NameAmount, Topic: AboutBid, Amounts: bids, Say: who + " at once, in secret, for first pick. What did each bid?"}
}

func (t bidTurn) answer(r *referee, a Answer) {
	order := r.stillLive(t.seats)
	for _, s := range order {
		if a.Amounts[s] > 0 {
			r.record(FeePaid{Seat: s, Amount: a.Amounts[s], For: AboutBid})
		}
	}
	if r.cardless() {
		order = filter(order, func(s Seat) bool { return a.Amounts[s] > 0 }) // it does not know who else hit
	}
	slices.SortStableFunc(order, func(x, y Seat) int { return cmp.Compare(a.Amounts[y], a.Amounts[x]) })
	r.record(BidsOpened{Bids: a.Amounts, Order: order})
}

// BidsOpened holds the secret bids, and the order of picking that they decide.
type BidsOpened struct {
	Bids  map[Seat]money.Cents `json:"bids"`
	Order []Seat               `json:"order"`
}

func (BidsOpened) Kind() event.Kind { return "bids-opened" }

func (e BidsOpened) apply(h *Hand) {
	h.endTurn(h.forLevel(list.Map(e.Order, func(s Seat) turn { return auctionTurn{seat: s} }))...)
}

func (e BidsOpened) tell(h *Hand) string {
	if len(e.Order) == 0 {
		return "Nobody bids."
	}
	return "The order of picking is " + h.names(e.Order) + "."
}

// auctionTurn has a hitter pick a card from those on offer.
type auctionTurn struct{ seat Seat }

func (auctionTurn) interlude() {}

func (t auctionTurn) ask(h *Hand) *Prompt {
	offered := ids(h.In(OnOffer))
	if !h.isLive(t.seat) || len(offered) < 2 {
		return nil
	}
	return &Prompt{Kind: PickCards, Topic: AboutAuction, Seat: t.seat, Picks: oneOf(offered), Say: h.Name(t.seat) + " picks a card."}
}

func (t auctionTurn) answer(r *referee, a Answer) {
	r.record(Picked{Seat: t.seat, Slot: a.Slots[0]})
}

func (t auctionTurn) play(r *referee) {
	if offered := r.In(OnOffer); r.isLive(t.seat) && len(offered) > 0 {
		r.record(Picked{Seat: t.seat, Slot: offered[0].ID})
	} else {
		r.record(MovedOn{})
	}
}

// Picked is a player taking a card that is on offer or for sale.
type Picked struct {
	Seat Seat   `json:"seat"`
	Slot SlotID `json:"slot"`
}

func (Picked) Kind() event.Kind { return "picked" }

func (e Picked) apply(h *Hand) {
	h.arriveInHand(h.move(e.Slot, e.Seat))
	h.endTurn()
}

func (e Picked) tell(h *Hand) string {
	if h.step().Do == rules.Push {
		return fmt.Sprintf("%s keeps %s.", h.Name(e.Seat), h.describe(e.Slot))
	}
	return fmt.Sprintf("%s picks %s.", h.Name(e.Seat), h.describe(e.Slot))
}
