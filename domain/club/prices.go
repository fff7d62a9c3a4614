package club

import (
	"maps"
	"strings"

	"houserules/domain/catalogue"
	"houserules/domain/internal/chips"
	"houserules/domain/internal/list"
	"houserules/domain/money"
	"houserules/domain/refusal"
	"houserules/domain/rules"
)

// Usual returns the value that each of a game's options has unless the dealer says otherwise.
// An amount that the house has left to the catalogue is rounded up to whole chips.
func (c *Club) Usual(id rules.GameID) rules.Options {
	usual := rules.Options{}
	g, err := catalogue.Find(id)
	if err != nil {
		return usual // only the catalogue's games have options
	}
	chip := c.StakesFor(rules.Rules{ID: id}).Chip
	for _, o := range g.Options {
		usual[o.Name] = o.Default
		if amounts := o.Amounts(o.Default); len(amounts) > 0 {
			usual[o.Name] = strings.Join(list.Map(amounts, func(c money.Cents) string { return chips.RoundUp(c, chip).String() }), " ")
		}
	}
	maps.Copy(usual, c.Defaults(id).Options)
	return usual
}

// CheckPrices refuses rules with a price, cap or fine that the game's chips cannot pay.
func (c *Club) CheckPrices(r rules.Rules) error {
	if problems := r.Unpayable(c.StakesFor(r)); len(problems) > 0 {
		return refusal.Invalidf("%s: %s", r.Name, problems[0].Reason)
	}
	return nil
}
