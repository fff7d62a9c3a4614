package simulate

import (
	"slices"

	"houserules/domain/hand"
	"houserules/domain/money"
)

// playRound answers a prompt that has no bettor: with something that came up, or else with the round in one go.
func (p *Players) playRound(h *hand.Hand, prompt *hand.Prompt, options []hand.Option) hand.Answer {
	for _, o := range options {
		if p.chance(0.3) {
			return choose(o)
		}
	}
	return p.inOneGo(h, prompt)
}

func (p *Players) inOneGo(h *hand.Hand, prompt *hand.Prompt) hand.Answer {
	round := prompt.Round
	a := hand.Answer{Option: hand.InOneGo, Amount: round.Usual[0], Amounts: map[hand.Seat]money.Cents{}}
	if p.chance(3 * p.style.Raise) {
		a.Amount = pick(p.rand, round.Usual[:min(len(round.Usual), 6)])
	}
	stays := pick(p.rand, round.Seats)
	covered := min(a.Amount, h.At(stays).Bet+h.At(stays).Means())
	for _, s := range round.Seats {
		in := h.At(s)
		least := in.Bet
		if s == prompt.Seat && prompt.Options[0].ID == hand.BringIn {
			least = min(h.Stakes.BringIn, in.Means())
		}
		part := p.amount(least, max(min(covered, in.Bet+in.Means()), least), h.Stakes.Chip)
		switch {
		case s == stays:
		case a.Amount > 0 && least <= covered && p.chance(p.style.Fold):
			a.Seats = append(a.Seats, s)
			if p.chance(p.style.Raise) {
				a.Amounts[s] = part
			}
		case in.Estimated && p.chance(p.style.Unusual):
			a.Amounts[s] = part
		}
	}
	return a
}

// moveChips plays a game that the referee does not know.
func (p *Players) moveChips(h *hand.Hand, prompt *hand.Prompt, options []hand.Option) hand.Answer {
	seats := some(p.rand, prompt.Players.From, 2, 2)
	amount := h.Stakes.Small * money.Cents(1+p.rand.IntN(4))
	able := func(price money.Cents) []hand.Seat {
		return slices.DeleteFunc(slices.Clone(seats), func(s hand.Seat) bool { return h.At(s).Means() < price })
	}
	switch roll := p.rand.IntN(6); {
	case roll == 0 && len(able(amount)) > 0:
		return hand.Answer{Seats: able(amount), Amount: amount}
	case roll == 1 && len(able(amount)) == 2:
		return hand.Answer{Seats: seats[:1], Seat: seats[1], Amount: amount}
	case roll == 2 && h.Pot > 0 && h.Pot < 100*amount && len(able(h.Pot)) > 0:
		return hand.Answer{Seats: able(h.Pot), Option: hand.Match}
	case roll == 3 && h.Pot > 0:
		return hand.Answer{Seat: seats[0], Amount: min(amount, h.Pot)}
	}
	return choose(pick(p.rand, options))
}
