package hand

import (
	"fmt"
	"slices"

	"houserules/domain/internal/list"
	"houserules/domain/money"
	"houserules/domain/rules"
	"houserules/domain/words"
)

func (r *referee) payFee(s Seat, price money.Cents, topic Topic) {
	if price > 0 {
		r.record(FeePaid{Seat: s, Amount: price, For: topic})
	}
}

// feesTurn stands for a whole street of pushes, purchases or exchanges where no card is entered: who paid which price.
type feesTurn struct {
	topic Topic
	seats []Seat
}

func (t pushTurn) withoutCards() turn     { return feesTurn{AboutPush, []Seat{t.seat}} }
func (t marketTurn) withoutCards() turn   { return feesTurn{AboutMarket, []Seat{t.seat}} }
func (t exchangeTurn) withoutCards() turn { return feesTurn{AboutExchange, []Seat{t.seat}} }
func (t feesTurn) withoutCards() turn     { return t }

func (feesTurn) prices(h *Hand) []money.Cents {
	if step := h.step(); step.Do != rules.Market {
		return []money.Cents{step.Price}
	}
	return h.step().Prices
}

func (t feesTurn) ask(h *Hand) *Prompt {
	prices, seats := t.prices(h), h.stillLive(t.seats)
	if slices.Max(prices) == 0 || len(seats) == 0 {
		return nil
	}
	did := map[Topic]string{AboutPush: "pushed", AboutMarket: "bought a card", AboutExchange: "replaced a card"}[t.topic]
	p := &Prompt{Kind: EverybodyChooses, Topic: t.topic, Say: fmt.Sprintf("Who %s, for %s?", did, words.Or(list.Map(prices, h.amount)))}
	for _, s := range seats {
		choice := Choice{Seat: s, Default: Decline, Options: []Option{{ID: Decline, Label: "No"}}}
		for i, price := range prices {
			id := Pay
			if t.topic == AboutMarket {
				id = nth(i)
			}
			choice.Options = append(choice.Options, Option{ID: id, Label: h.amount(price), Short: h.short(s, price)})
		}
		p.Choices = append(p.Choices, choice)
	}
	return p
}

func (t feesTurn) answer(r *referee, a Answer) {
	r.record(Chose{Topic: t.topic, Choices: a.Choices})
	for _, c := range r.asked.Choices {
		if i := slices.IndexFunc(c.Options, func(o Option) bool { return o.ID == a.Choices[c.Seat] }); i > 0 {
			r.payFee(c.Seat, t.prices(r.Hand)[i-1], t.topic)
		}
	}
}
