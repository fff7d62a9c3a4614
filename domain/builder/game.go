package builder

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"houserules/domain/cards"
	"houserules/domain/internal/list"
	"houserules/domain/rules"
)

// layOut lays out the rules given or, if a form was sent, fills them from it.
func layOut(r rules.Rules, sent url.Values, from origin) Draft {
	keys := keysOf(sent)
	section := func(name rules.Part, title, prefix string) binder {
		return newBinder(&Group{Name: string(name), Title: title}, sent, prefix, keys)
	}
	heading, steps, triggers := section("game", "The game", ""), section(rules.InSteps, "Steps", ""), section(rules.InTriggers, "What up cards set off", "")
	r.Version, r.Options, r.Twists = 0, nil, nil
	bindSteps(steps, &r.Steps)
	bindTriggers(triggers, &r.Triggers)
	triggers.Folded = !triggers.Used

	shown := []binder{heading, steps, triggers}
	if wager, ok := list.Find(r.Steps, func(s rules.Step) bool { return s.Do.Has(rules.Wagering) }); ok {
		r.Judging = wager.Do.Wager() // there is nothing to choose
	} else {
		board, wilds := section(rules.InBoard, "Shared cards", "judging.board."), section(rules.InWilds, "Wild cards", "judging.")
		halves, special := section(rules.InHalves, "What wins", "judging."), section(rules.InJudging, "Special hands, and who opens", "judging.")
		j := &r.Judging
		bindBoard(board, j)
		bindWildAndDead(wilds, j)
		bindHalves(halves, j)
		bindSpecial(special, j)
		board.more().Used = !board.offer(boardPresets, r, liesAs) || j.Board.Own > 0
		halves.more().Used = !halves.offer(winPresets, r, winsBy) || j.Declare || j.EqualShares || j.WinBoth || j.BoardPlays
		board.Folded, special.Folded = j.Board.Shape == "", !special.Used
		wilds.Folded = !wilds.Used && !wilds.More.Used && !slices.ContainsFunc(j.Halves, func(h rules.Half) bool { return h.Goal.Traits().Poker })
		shown = []binder{heading, wilds, halves, steps, board, triggers, special}
	}

	unnamed := bindHeading(heading, &r, from)
	d := Draft{Rules: r, Unnamed: unnamed}
	heading.hidden(lastKeyField, strconv.Itoa(keys.last))
	if said := sent.Get(adjustedField); said != "" {
		d.Adjusted = &Adjustment{Said: said, Undo: string(undo)}
		for _, name := range undoFields {
			heading.hidden(name, sent.Get(name))
		}
	}
	d.Sections = list.Map(shown, func(b binder) Group { return *b.Group })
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

// addProblems puts each problem of the rules beside the fields that can mend it.
func (d *Draft) addProblems(problems []rules.Problem) {
	groups := map[string]*Group{}
	walk(d.Sections, func(g *Group) { groups[g.Name] = g })
	for _, p := range problems {
		if wilds := groups[string(rules.InWilds)]; p.Part == rules.InWilds && p.Number > 0 && wilds != nil {
			p.Number -= len(d.Rules.Judging.Wilds) - len(wilds.More.Lists[0].Items) // the wild ranks are not in the list
		}
		g := cmp.Or(groups[itemName(string(p.Part), p.Number)], groups[string(p.Part)], &d.Sections[0])
		g.Problems, d.Problems = append(g.Problems, p.Reason), append(d.Problems, p.String())
	}
}

// bindHeading comes last, since the rest of the game may give it its name.
func bindHeading(b binder, r *rules.Rules, from origin) (unnamed bool) {
	r.ID = rules.GameID(b.typed("id", string(r.ID)))
	b.hidden("id", string(r.ID))
	b.hidden(originField, from.name)
	b.hidden(featuresField, from.features)
	given := from.nameFor(*r)
	typed := rules.TidyName(b.text("name", "Name", given, r.Name))
	r.Name = cmp.Or(typed, given)
	b.more().number("seats", "Most players", &r.Seats, 7, rules.MinSeats, rules.MaxSeats, "")
	b.more().amount("ante", "An ante of its own, with no blinds", "The house's", &r.Ante)
	b.More.Title, b.More.Used = fmt.Sprintf("Up to %d players, and the ante", r.Seats), r.Ante != 0
	return typed == "" && given != ""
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

// bindTriggers offers each effect on a rank that tables use for it.
func bindTriggers(b binder, triggers *[]rules.Trigger) {
	add := repeated(b, listing{name: "triggers", item: "Trigger", most: rules.MaxTriggers, ordered: true}, triggers, bindTrigger)
	usual := map[rules.Effect]string{
		rules.PassLeft: "rank 7", rules.Steal: "rank J", rules.Swap: "rank 7", rules.MatchOrFold: "rank 3", rules.Buy: "rank 4 price 0.50",
		rules.PayOrFold: "rank 5 price 0.25", rules.EndDeal: "rank Q suit spades", rules.ToCentre: "rank 7", rules.DealAll: "rank A",
	}
	for _, e := range effects {
		add.last(e.label, append([]string{"effect", string(e.word)}, strings.Fields(usual[e.word])...)...)
	}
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
