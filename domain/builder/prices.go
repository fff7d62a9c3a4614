package builder

import (
	"slices"

	"houserules/domain/internal/chips"
	"houserules/domain/money"
	"houserules/domain/rules"
)

// CheckPrices adds a problem for each amount that cannot be paid in the chips of those stakes.
func (d *Draft) CheckPrices(stakes rules.Stakes) {
	problems := d.Rules.Unpayable(stakes)
	d.addProblems(problems)
	d.unpayable = len(problems) > 0
}

// InChips rounds each amount of a game up to whole chips. A row of prices that rises still does.
func InChips(r rules.Rules, chip money.Cents) rules.Rules {
	if chip <= 0 {
		return r
	}
	round := func(amounts ...*money.Cents) {
		for _, amount := range amounts {
			*amount = chips.RoundUp(*amount, chip)
		}
	}
	round(&r.Ante)
	r.Steps, r.Triggers = slices.Clone(r.Steps), slices.Clone(r.Triggers)
	for i := range r.Triggers {
		round(&r.Triggers[i].Price, &r.Triggers[i].Cap)
	}
	for i, was := range r.Steps {
		s := &r.Steps[i]
		round(&s.Price, &s.UpPrice, &s.Cap, &s.Guts.Cap, &s.Guts.DummyCap, &s.Guts.Fine)
		s.Prices = slices.Clone(was.Prices)
		for n := range s.Prices {
			round(&s.Prices[n])
			if n > 0 && was.Prices[n] > was.Prices[n-1] {
				s.Prices[n] = max(s.Prices[n], s.Prices[n-1]+chip)
			}
		}
	}
	return r
}
