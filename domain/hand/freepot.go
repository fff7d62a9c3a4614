package hand

import (
	"slices"

	"houserules/domain/money"
	"houserules/domain/refusal"
	"houserules/domain/showdown"
)

// potTurn keeps the pot of a game that the referee does not know, for as long as the table likes.
type potTurn struct{}

func (potTurn) ask(h *Hand) *Prompt {
	live := h.Live()
	p := &Prompt{Kind: MoveChips, Topic: AboutPot, Say: "Tap who pays, who gets it, and how much.", Players: Players{From: live, Max: len(live)}}
	if ante := h.Stakes.Ante; ante > 0 {
		option := Option{ID: AllAnte, Label: "Everybody antes " + h.amount(ante)}
		for _, s := range live {
			if option.Short == nil {
				option.Short = h.short(s, ante)
			}
		}
		p.Options = []Option{option}
	}
	if h.Pot == 0 {
		p.Options = append(p.Options, Option{ID: Done, Label: "The game is over"})
	} else {
		p.Options = append(p.Options, Option{ID: Done, Label: "Name the winners"}, Option{ID: Carry, Label: "Carry the pot"})
	}
	return p
}

// acceptMove checks who pays whom, and gives the option Match its amount.
func (h *Hand) acceptMove(p *Prompt, a Answer) (Answer, error) {
	if a.Option == Match {
		a.Amount = h.Pot
	}
	switch everybody := append([]Seat{a.Seat}, a.Seats...); {
	case a.Seat == Nobody && len(a.Seats) == 0:
		return a, refusal.Invalidf("Tap who pays, or who takes from the pot, and then the amount.")
	case !picksFrom(everybody, append([]Seat{Nobody}, p.Players.From...)):
		return a, refusal.Invalidf("Only those in this game can pay or be paid, and nobody can pay himself.")
	case a.Amount <= 0 || a.Amount > money.Max:
		return a, refusal.Invalidf("An amount has to be more than nothing, and at most %s.", h.amount(money.Max))
	case len(a.Seats) == 0 && a.Amount > h.Pot:
		return a, refusal.Invalidf("The pot holds only %s.", h.amount(h.Pot))
	case a.Amount%h.Stakes.Chip != 0 && a.Amount != h.Pot:
		return a, h.notInChips(a.Amount)
	}
	a.Seats = h.eldestFirst(a.Seats)
	for _, s := range a.Seats {
		if short := h.short(s, a.Amount); short != nil {
			return a, short
		}
	}
	return a, nil
}

func (potTurn) answer(r *referee, a Answer) {
	switch {
	case a.Option == AllAnte:
		for _, s := range r.Live() {
			r.ante(s, r.Stakes.Ante, true)
		}
	case a.Option == Carry, a.Option == Done && r.Pot == 0:
		r.endOrCarry()
	case a.Option == Done:
		r.endPlay()
	case len(a.Seats) == 0:
		r.take(a.Seat, a.Amount)
	default:
		for _, s := range a.Seats {
			r.record(payment(s, a))
		}
	}
}

func payment(from Seat, a Answer) fact {
	switch {
	case a.Seat != Nobody:
		return LossPaid{Seat: from, To: []Seat{a.Seat}, Amounts: []money.Cents{a.Amount}}
	case a.Option == Match:
		return Matched{Seat: from, Amount: a.Amount}
	}
	return FeePaid{Seat: from, Amount: a.Amount, For: AboutPot}
}

// take pays a player out of the pot. It is a verdict like any other, so that it can be disputed.
func (r *referee) take(s Seat, amount money.Cents) {
	r.record(Ruled{Verdicts: []Verdict{{
		Stake: ForPot, Basis: ByWord, Pots: 1, Amount: r.Pot, Chip: r.Stakes.Chip, Seats: r.Live(),
		Ruling: showdown.Ruling{
			Shares: []showdown.Share{{Contender: slices.Index(r.Live(), s), Half: first(r.Judging().Halves).Name, Amount: amount}},
			Carry:  r.Pot - amount, Why: []string{"The table said who takes what."},
		},
	}}})
	r.record(Paid{Seat: s, Amount: amount})
}
