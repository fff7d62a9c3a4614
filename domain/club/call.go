package club

import (
	"cmp"

	"houserules/domain/catalogue"
	"houserules/domain/refusal"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// Called is a game that can be dealt now.
type Called struct {
	Rules  rules.Rules
	Stakes rules.Stakes
	// Own holds the options in which the dealer departs from the house's defaults. It is never nil.
	Own rules.Options
}

// Call is [Club.Choose] for a hand that is about to be dealt. It also refuses
// a game that has been put away, or that has a price which the chips cannot pay.
func (c *Club) Call(choice Choice) (Called, error) {
	if own, ok := c.Invention(choice.Game); ok && own.Shelved {
		return Called{}, refusal.New(refusal.Conflict, "%s has been put away. Bring it back from its rules page to deal it.", own.Latest().Name)
	}
	if choice.Game == AnotherGame {
		name, err := words.Name("The game's name", choice.Name, rules.MaxName)
		if err != nil {
			return Called{}, err
		}
		choice.Name = name
	}
	r, stakes, err := c.Choose(choice)
	if err != nil {
		return Called{}, err
	}
	if err := c.CheckPrices(r); err != nil {
		return Called{}, err
	}
	return Called{Rules: r, Stakes: stakes, Own: c.departures(r)}, nil
}

// Again is the choice that calls a hand's game once more: its twists and the
// dealer's own options, as [Called] gave them. All else is left to the house
// rules and the version of the moment.
//
// Own is nil for a hand that has no record of it. Such a hand keeps every
// option as it was played, since any of them may have been the dealer's.
func (c *Club) Again(played rules.Rules, own rules.Options) Choice {
	if own == nil {
		own = c.departures(played)
	}
	return Choice{Game: played.ID, Name: played.Name, Options: own, Twists: played.Twists}
}

// departures returns the options that take effect in the rules and are not the house's defaults.
func (c *Club) departures(r rules.Rules) rules.Options {
	departures := rules.Options{}
	g, err := catalogue.Find(r.ID)
	if err != nil {
		return departures // only the catalogue's games have options
	}
	played, usual := rules.Options{}, c.Usual(g.ID)
	for _, o := range g.Options {
		played[o.Name] = cmp.Or(r.Options[o.Name], o.Default)
	}
	for _, o := range g.Options {
		if o.Applies(played) && played[o.Name] != usual[o.Name] {
			departures[o.Name] = played[o.Name]
		}
	}
	return departures
}
