package club

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"houserules/domain/catalogue"
	"houserules/domain/internal/list"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// AnotherGame is the id of a game that is known only by the name that the dealer gives it.
// It has no steps, so only its result can be recorded.
const AnotherGame rules.GameID = "other"

// Choice is what a dealer calls.
type Choice struct {
	Game rules.GameID
	// Options that are left out have the house's defaults.
	Options rules.Options
	Twists  []rules.TwistID
	// Name is what AnotherGame is called.
	Name string
}

// ChoiceFrom reads the fields game, option.NAME, twist and name of a form or a query.
// An option that still has the value of its field usual.NAME, which is the house's default
// when the form was drawn, was not chosen and is left out.
// It refuses nothing; [Club.Choose] does.
func ChoiceFrom(form map[string][]string) Choice {
	last := func(values []string) string {
		if len(values) == 0 {
			return ""
		}
		return values[len(values)-1]
	}
	choice := Choice{Game: rules.GameID(last(form["game"])), Name: last(form["name"]), Options: rules.Options{}}
	choice.Twists = list.Map(form["twist"], func(id string) rules.TwistID { return rules.TwistID(id) })
	for field, values := range form {
		if name, ok := strings.CutPrefix(field, "option."); ok {
			choice.Options[name] = last(values)
		}
	}
	if g, err := catalogue.Find(choice.Game); err == nil {
		for _, o := range g.Options {
			if values, ok := form["option."+o.Name]; ok {
				choice.Options[o.Name] = fromField(o, values, last(values))
			}
			if value, err := o.Read(choice.Options[o.Name]); err == nil && value == last(form["usual."+o.Name]) {
				delete(choice.Options, o.Name)
			}
		}
	}
	return choice
}

// fromField spells an option as the catalogue reads it. A box that is not ticked sends
// nothing, so a form sends "off" first, or "none", as well as whatever is ticked.
func fromField(o catalogue.Option, values []string, last string) string {
	switch o.Kind {
	case catalogue.AnyOf, catalogue.Wilds:
		return strings.Join(slices.DeleteFunc(slices.Clone(values), func(v string) bool { return v == catalogue.None }), " ")
	case catalogue.Amount, catalogue.Cap, catalogue.Extra:
		return typedAmount(last)
	case catalogue.Amounts:
		return strings.Join(list.Map(strings.Fields(strings.ReplaceAll(last, ", ", " ")), typedAmount), " ")
	}
	return last
}

// typedAmount takes 5 for five dollars, as every field does; the catalogue would take it for cents.
func typedAmount(text string) string {
	if whole := strings.TrimSpace(text); whole != "" && strings.Trim(whole, "0123456789") == "" {
		return whole + ".00"
	}
	return text
}

// Choose turns what a dealer calls into the rules and stakes of a hand, by the house rules of this moment.
func (c *Club) Choose(choice Choice) (rules.Rules, rules.Stakes, error) {
	r, err := c.rulesFor(choice)
	if err != nil {
		return rules.Rules{}, rules.Stakes{}, err
	}
	return r, c.StakesFor(r), nil
}

func (c *Club) rulesFor(choice Choice) (rules.Rules, error) {
	if choice.Game == AnotherGame {
		name, err := words.Line("The game's name", choice.Name, rules.MaxName)
		judging := rules.Judging{Halves: []rules.Half{{Name: "high", Goal: rules.High}}}
		return rules.Rules{ID: AnotherGame, Name: name, Seats: rules.MaxSeats, Judging: judging}, err
	}
	if own, ok := c.Invention(choice.Game); ok {
		if _, err := own.listing().Resolve(choice.Options); err != nil {
			return rules.Rules{}, err
		}
		return catalogue.Twisted(own.Latest(), choice.Twists)
	}
	options := c.Usual(choice.Game)
	maps.Copy(options, choice.Options)
	return catalogue.Build(choice.Game, options, choice.Twists)
}

// StakesFor returns what the house plays a game for. A game without betting
// has no blinds or bring-in, and lives on its antes: where the house has no
// ante, everybody antes the smallest bet.
func (c *Club) StakesFor(r rules.Rules) rules.Stakes {
	stakes := c.Stakes()
	if own := c.Defaults(r.ID).Stakes; own != nil {
		stakes = *own
		stakes.Currency = c.Settings.Currency
	}
	if len(r.Steps) > 0 && !r.Has(rules.Betting) {
		stakes.Ante, stakes.Blinds, stakes.BringIn = cmp.Or(stakes.Ante, stakes.Small), nil, 0
	}
	return r.StakesAt(stakes)
}
