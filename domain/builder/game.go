package builder

import (
	"cmp"
	"net/url"
	"strconv"

	"houserules/domain/cards"
	"houserules/domain/internal/list"
	"houserules/domain/rules"
)

// bind lays out the rules given or, if a form was sent, fills them from it.
func bind(r rules.Rules, sent url.Values) Draft {
	sections := []Group{
		{Name: "game", Title: "The game"},
		{Name: string(rules.InSteps), Title: "Steps"},
		{Name: string(rules.InTriggers), Title: "What up cards set off"},
		{Name: string(rules.InBoard), Title: "Shared cards"},
		{Name: string(rules.InWilds), Title: "Wild and dead cards"},
		{Name: string(rules.InHalves), Title: "What wins"},
		{Name: string(rules.InJudging), Title: "Special hands, and who opens"},
	}
	keys := keysOf(sent)
	section := func(i int, prefix string) binder { return newBinder(&sections[i], sent, prefix, keys) }
	r.Version, r.Options, r.Twists = 0, nil, nil
	bindHeading(section(0, ""), &r)
	bindSteps(section(1, ""), &r.Steps)
	repeated(section(2, ""), listing{name: "triggers", item: "Trigger", most: rules.MaxTriggers, ordered: true}, &r.Triggers, bindTrigger).
		last("Add a trigger")
	if wager, ok := list.Find(r.Steps, func(s rules.Step) bool { return s.Do.Has(rules.Wagering) }); ok {
		r.Judging, sections = wager.Do.Wager(), sections[:3] // there is nothing to choose
	} else {
		bindBoard(section(3, "judging.board."), &r.Judging)
		bindWildAndDead(section(4, "judging."), &r.Judging)
		bindHalves(section(5, "judging."), &r.Judging)
		bindSpecial(section(6, "judging."), &r.Judging)
	}
	section(0, "").add(Field{Name: lastKeyField, Kind: Hidden, Values: []string{strconv.Itoa(keys.last)}}, false)

	d := Draft{Rules: r, Sections: sections}
	d.gatherProblems()
	return d
}

func (d *Draft) gatherProblems() {
	walk(d.Sections, func(g *Group) {
		for _, p := range g.Problems {
			d.Problems = append(d.Problems, g.Title+": "+p)
		}
	})
	checked := d.Rules
	checked.ID = rules.IDFor(checked.Name) // the club gives the real one
	d.addProblems(checked.Problems())
}

// CheckPrices adds a problem for each amount that cannot be paid in the chips of those stakes.
func (d *Draft) CheckPrices(stakes rules.Stakes) { d.addProblems(d.Rules.Unpayable(stakes)) }

// addProblems puts each problem of the rules beside the fields that can mend it.
func (d *Draft) addProblems(problems []rules.Problem) {
	groups := map[string]*Group{}
	walk(d.Sections, func(g *Group) { groups[g.Name] = g })
	for _, p := range problems {
		g := cmp.Or(groups[itemName(string(p.Part), p.Number)], groups[string(p.Part)], &d.Sections[0])
		g.Problems, d.Problems = append(g.Problems, p.Reason), append(d.Problems, p.String())
	}
}

func bindHeading(b binder, r *rules.Rules) {
	r.ID = rules.GameID(b.typed("id", string(r.ID)))
	b.add(Field{Name: "id", Kind: Hidden, Values: []string{string(r.ID)}}, false)
	r.Name = rules.TidyName(b.text("name", "Name", "", r.Name))
	b.number("seats", "Most players", &r.Seats, 7, rules.MinSeats, rules.MaxSeats, "")
	b.more().amount("ante", "An ante of its own, with no blinds", "The house's", &r.Ante)
}

var effects = []variant[rules.Effect, rules.Trigger]{
	{rules.PassLeft, "Pass a card left", bindOptional},
	{rules.Steal, "Steal a card", bindOptional},
	{rules.Swap, "Swap an up card", bindOptional},
	{rules.MatchOrFold, "Match the pot or fold", func(b binder, t *rules.Trigger) { b.amount("cap", "At most", "No cap", &t.Cap) }},
	{rules.Buy, "Buy a card", func(b binder, t *rules.Trigger) {
		b.amount("price", "Price", "Free", &t.Price)
		b.more().toggle("blind", "Face down only, while the deck lasts", &t.Blind)
	}},
	{rules.PayOrFold, "Pay or fold", func(b binder, t *rules.Trigger) { b.amount("price", "Price", "", &t.Price) }},
	{rules.EndDeal, "The deal ends", nil},
	{rules.ToCentre, "It goes to the centre", nil},
	{rules.DealAll, "Everybody gets a card", nil},
}

func bindOptional(b binder, t *rules.Trigger) {
	b.more().toggle("optional", "The player may decline", &t.Optional)
}

func bindTrigger(b binder, t *rules.Trigger) {
	b.rank("rank", "An up", &t.Rank, cards.Two, cards.Ace, "Card of any rank")
	b.suit("suit", "Of", &t.Suit, "Any suit")
	oneVariant(b, "effect", "Means", t, &t.Effect, rules.PassLeft, effects)
	b.more().toggle("passed", "A passed card counts too", &t.Passed)
	b.more().toggle("lowest-first", "Lowest card goes first", &t.LowestFirst)
	b.more().rank("after", "Only right after an up", &t.After, cards.Two, cards.Ace, "Card of any rank")
}
