package question

import (
	"strings"

	"houserules/domain/money"
	"houserules/domain/rules"
	"houserules/domain/showdown"
)

// Reply is an answer as the judge command writes it.
type Reply struct {
	// Payouts and Carry are left out for a claim, and Stands for anything else.
	Payouts map[string]money.Cents `json:"payouts,omitzero"`
	Carry   *money.Cents           `json:"carry,omitzero"`
	Stands  *bool                  `json:"stands,omitzero"`
	// Losers lose a life, in a game that has them. It then has no Payouts.
	Losers []string `json:"losers,omitzero"`
	// Hands maps a player's name to his hands. Board is the board's own, where it plays.
	Hands map[string]Codes `json:"hands"`
	Board Codes            `json:"board,omitempty"`
	Why   string           `json:"why"`
}

// Codes maps a half to the hand played for it: "full-house KKK55".
type Codes map[rules.HalfName]string

// Reply puts the answer in the judge command's form.
func (a Answer) Reply() Reply {
	r := Reply{Hands: map[string]Codes{}, Board: Codes{}, Why: strings.Join(a.Ruling.Why, " ")}
	for _, hand := range a.Ruling.Hands {
		if len(hand.Cards) == 0 {
			continue
		}
		if hand.Contender == showdown.TheBoard {
			r.Board[hand.Half] = hand.Code
			continue
		}
		name := a.Table.Contenders[hand.Contender].Name
		if !a.Claim.IsZero() {
			name = "pool"
		}
		if r.Hands[name] == nil {
			r.Hands[name] = Codes{}
		}
		r.Hands[name][hand.Half] = hand.Code
	}
	if !a.Claim.IsZero() {
		r.Stands = &a.Stands
		return r
	}
	if a.Table.ForLife {
		for _, share := range a.Ruling.Shares {
			r.Losers = append(r.Losers, a.Table.Contenders[share.Contender].Name)
		}
		return r
	}
	r.Payouts, r.Carry = map[string]money.Cents{}, &a.Ruling.Carry
	for _, share := range a.Ruling.Shares {
		r.Payouts[a.Table.Contenders[share.Contender].Name] += share.Amount
	}
	return r
}
