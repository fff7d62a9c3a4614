package hand

import (
	"houserules/domain/internal/list"
	"houserules/domain/rules"
)

// Half is a part of a pot for which the table can name winners.
type Half struct {
	Name rules.HalfName
	// Label is what the table calls it: "low", "27".
	Label string
}

// Halves lists what the table names winners for in a verdict of the current step.
func (h *Hand) Halves(v Verdict) []Half {
	return list.Map(h.halvesOf(v), func(half rules.Half) Half { return Half{half.Name, h.halfLabel(half.Name)} })
}

// OnWord returns a verdict of the current step as it would be if the table named these winners, who must be among its Seats.
func (h *Hand) OnWord(v Verdict, winners map[rules.HalfName][]Seat) Verdict {
	then := *h
	then.named, v.Table = nil, nil
	for half, seats := range winners {
		then.named = append(then.named, WinnersNamed{Pot: v.Pot, Half: half, Seats: seats})
	}
	return then.onWord(v)
}
