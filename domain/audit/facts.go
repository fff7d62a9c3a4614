package audit

import (
	"fmt"
	"maps"
	"reflect"
	"slices"

	"houserules/domain/cards"
	"houserules/domain/club"
	"houserules/domain/hand"
	"houserules/domain/night"
	"houserules/domain/refusal"
	"houserules/domain/rules"
	"houserules/domain/showdown"
	"houserules/domain/words"
)

// Facts is all that a ruling by the cards rests on, and so all that a what-if can change:
// the cards of a showdown.Table, and the choices that its judging came from.
type Facts struct {
	// Hands keep the order and the names of the verdict's Table.
	Hands   []showdown.Contender
	Public  showdown.Public
	Options rules.Options
	Twists  []rules.TwistID
}

// Facts returns what the pot was last judged on, for the caller to change. It reports false if its cards were never entered.
func (p *Pot) Facts() (Facts, bool) {
	if p.judged.Verdict == nil {
		return Facts{}, false
	}
	t := cloneTable(p.judged.Verdict.Table)
	options := rules.Options{}
	maps.Copy(options, p.judged.Options)
	return Facts{t.Contenders, t.Public, options, slices.Clone(p.judged.Twists)}, true
}

func cloneTable(t *showdown.Table) *showdown.Table {
	c := *t
	c.Contenders = slices.Clone(t.Contenders)
	for i := range c.Contenders {
		c.Contenders[i].Down, c.Contenders[i].Up = slices.Clone(c.Contenders[i].Down), slices.Clone(c.Contenders[i].Up)
	}
	c.Public.Board, c.Public.Shared = slices.Clone(t.Public.Board), slices.Clone(t.Public.Shared)
	return &c
}

// TryFacts proposes that a pot is judged again, today, on other facts. A card
// is the same card in every pot of its deal, and a declaration or a house rule
// holds for every pot of its showdown, so those are judged again too. An Advisory pot stands alone.
func (c *Case) TryFacts(p *Pot, facts Facts, house *club.Club) (*Proposal, error) {
	if err := c.Amendable(); err != nil {
		return nil, err
	}
	was, ok := p.Facts()
	if !ok {
		return nil, refusal.Invalidf("No cards were entered for this pot, so its winners can only be named.")
	}
	if err := facts.fit(was); err != nil {
		return nil, err
	}
	rule, err := p.ruleChange(was, facts, house)
	if err != nil {
		return nil, err
	}
	edit := edit{from: p, was: was, now: facts, rule: rule}
	proposal := &Proposal{Changes: append(edit.tell(), rule.changes...), Notes: edit.seenElsewhere()}
	for _, other := range c.Pots {
		ruling, reached, err := edit.reach(other)
		switch {
		case err != nil:
			return nil, err
		case reached:
			proposal.Pots = append(proposal.Pots, ruling)
		case other.Ruled == p.Ruled && (other.Now == nil || other.Now.Basis == hand.ByWord):
			proposal.Notes = append(proposal.Notes, other.Title()+" does not rest on the cards, and stays as it is.")
		}
	}
	c.propose(proposal)
	if len(proposal.Changes) == 0 && len(proposal.Differences) > 0 {
		proposal.Changes = []string{"The pot is judged again by its cards, as they were entered."}
	}
	return proposal, nil
}

func (f Facts) fit(was Facts) error {
	if len(f.Hands) != len(was.Hands) || len(f.Public.Board) != len(was.Public.Board) {
		return refusal.Invalidf("A what-if keeps the pot's players, and a card for each place on its board.")
	}
	for i, h := range f.Hands {
		if len(h.Down)+len(h.Up)+len(f.Public.Shared) > cards.DeckSize {
			return refusal.Invalidf("%s cannot have more cards than the deck.", was.Hands[i].Name)
		}
	}
	return nil
}

// edit is a what-if on one pot, to be carried to the others.
type edit struct {
	from     *Pot
	was, now Facts
	rule     ruleChange
}

// reach returns a pot's ruling after the edit, and whether the edit bears on it at all.
func (e edit) reach(p *Pot) (_ night.Reruling, reached bool, _ error) {
	byCards := p.Now != nil && p.Now.Table != nil
	if p != e.from && (p.shuffle != e.from.shuffle || !byCards || p.Paid.Stake == hand.OnWager || p.Advisory || e.from.Advisory) {
		return night.Reruling{}, false, nil
	}
	ruling, v := p.judged, *p.judged.Verdict
	v.Table = cloneTable(v.Table)
	if p.Ruled == e.from.Ruled {
		e.replace(&v)
		e.rule.applyTo(&ruling, v.Table)
	} else {
		e.substitute(&v)
	}
	if p != e.from && reflect.DeepEqual(v.Table, cloneTable(p.Now.Table)) {
		return night.Reruling{}, false, nil
	}
	v, err := v.Rejudge()
	if err != nil {
		return night.Reruling{}, false, fmt.Errorf("%s cannot be judged so: %w", p.Title(), err)
	}
	ruling.Verdict = &v
	return ruling, true, nil
}

// eachHand visits those of a verdict's hands that the edit has too, with their index in it.
func (e edit) eachHand(v *hand.Verdict, visit func(*showdown.Contender, int)) {
	for k := range v.Table.Contenders {
		if i := slices.Index(e.from.judged.Verdict.Seats, v.Seats[k]); i >= 0 && i < len(e.now.Hands) {
			visit(&v.Table.Contenders[k], i)
		}
	}
}

// replace gives a pot of the same showdown the edit's hands and centre.
func (e edit) replace(v *hand.Verdict) {
	v.Table.Public = e.now.Public
	e.eachHand(v, func(c *showdown.Contender, i int) {
		c.Down, c.Up, c.Declared = e.now.Hands[i].Down, e.now.Hands[i].Up, e.now.Hands[i].Declared
	})
}

// substitute corrects the same cards in another round of the deal, where hands were of another size.
// Each round's cards were entered afresh, so a hand that already has the right card is left alone.
func (e edit) substitute(v *hand.Verdict) {
	swap := func(was, now []cards.Card, lists ...[]cards.Card) {
		gone, come := without(was, now), without(now, was)
		for i := range min(len(gone), len(come)) {
			if slices.Contains(slices.Concat(lists...), come[i]) {
				continue
			}
			for _, list := range lists {
				if at := slices.Index(list, gone[i]); at >= 0 {
					list[at] = come[i]
				}
			}
		}
	}
	swap(centre(e.was.Public), centre(e.now.Public), v.Table.Public.Board, v.Table.Public.Shared)
	e.eachHand(v, func(c *showdown.Contender, i int) { swap(held(e.was.Hands[i]), held(e.now.Hands[i]), c.Down, c.Up) })
}

func held(c showdown.Contender) []cards.Card { return slices.Concat(c.Down, c.Up) }
func centre(p showdown.Public) []cards.Card  { return slices.Concat(p.Board, p.Shared) }

func without(list, others []cards.Card) []cards.Card {
	return slices.DeleteFunc(slices.Clone(list), func(c cards.Card) bool { return !c.Seen() || slices.Contains(others, c) })
}

// tell says how the cards and declarations differ.
func (e edit) tell() (changes []string) {
	say := func(format string, args ...any) { changes = append(changes, fmt.Sprintf(format, args...)) }
	differ := func(who string, was, now []cards.Card) bool {
		switch gone, come := cards.Labels(without(was, now)), cards.Labels(without(now, was)); {
		case gone != "" && come != "":
			say("%s had %s, not %s.", who, come, gone)
		case come != "":
			say("%s also had %s.", who, come)
		case gone != "":
			say("%s did not have %s.", who, gone)
		default:
			return false
		}
		return true
	}
	for i, was := range e.was.Hands {
		now := e.now.Hands[i]
		if !differ(now.Name, held(was), held(now)) && len(without(was.Down, now.Down))+len(without(now.Down, was.Down)) > 0 {
			say("%s's down cards were %s.", now.Name, cards.Labels(now.Down))
		}
		switch {
		case now.Declared == was.Declared:
		case was.Declared == "":
			say("%s declared %s.", now.Name, now.Declared)
		case now.Declared != "":
			say("%s declared %s, not %s.", now.Name, now.Declared, was.Declared)
		}
	}
	was, now := e.was.Public, e.now.Public
	if !differ("The centre", centre(was), centre(now)) && !slices.Equal(was.Board, now.Board) {
		say("The centre lay in this order: %s.", cards.Labels(now.Board))
	}
	if was.Followed != now.Followed {
		say("The rank that followed was %s, not %s.", rankName(now.Followed), rankName(was.Followed))
	}
	if was.Previous != now.Previous {
		say("The rank of the previous deal's centre was %s, not %s.", rankName(now.Previous), rankName(was.Previous))
	}
	return changes
}

func rankName(r cards.Rank) string {
	if r == 0 {
		return "none"
	}
	return r.Name()
}

// seenElsewhere warns of a new card that the table entered somewhere outside the pot, such as in a folded hand.
func (e edit) seenElsewhere() (notes []string) {
	all := func(f Facts) []cards.Card {
		list := centre(f.Public)
		for _, h := range f.Hands {
			list = append(list, held(h)...)
		}
		return list
	}
	for _, card := range without(all(e.now), all(e.was)) {
		slot, entered := e.from.Then.Find(card)
		if entered && slot.Holder != hand.Nobody && (slot.Place != hand.InHand || !slices.Contains(e.from.judged.Verdict.Seats, slot.Holder)) {
			notes = append(notes, words.Capital(fmt.Sprintf("%s was entered as %s, so one of the two is wrong.", card.Label(), e.from.Then.Where(slot.ID))))
		}
	}
	return notes
}
