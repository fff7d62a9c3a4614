package showdown

import (
	"fmt"
	"slices"
	"strings"

	"houserules/domain/cards"
	"houserules/domain/internal/list"
	"houserules/domain/internal/ranking"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// account is a ruling being put into words.
type account struct {
	*verdict
	ruling Ruling
	lines  []string
}

// explain tells the ruling in the order that a table wants it: who is out,
// then for each half who won, how, and why the runner-up did not; then the money.
func (v *verdict) explain(ruling Ruling) []string {
	a := account{verdict: v, ruling: ruling}
	if s := &v.sides[0]; s.Goal.Traits().Wager {
		a.tellWagers(s)
		return a.lines
	}
	a.tellDead()
	a.tellOut()
	for h := range v.sides {
		a.tellSide(&v.sides[h])
	}
	a.tellMoney()
	return a.lines
}

func (a *account) say(format string, args ...any) {
	a.lines = append(a.lines, fmt.Sprintf(format, args...))
}

// subject names a contender at the start of a sentence. A name keeps its own spelling.
func (a *account) subject(contender int) string {
	if contender == TheBoard {
		return "The board"
	}
	return a.table.Contenders[contender].Name
}

func (a *account) name(contender int) string {
	if contender == TheBoard {
		return "the board"
	}
	return a.subject(contender)
}

func (a *account) names(contenders []int) string { return words.And(list.Map(contenders, a.subject)) }

func (a *account) handName(s *side, contender int) string {
	_, name := a.call(s.Half, s.entry(contender))
	return name
}

func (a *account) own(contender int) ranking.Set {
	c := a.table.Contenders[contender]
	return ranking.SetOf(c.Down...) | ranking.SetOf(c.Up...)
}

// sayHalf names a half as the object of "wins": "high", "the red half", "the 27 half".
func sayHalf(half rules.Half) string {
	call := half.Call()
	if call == "high" || call == "low" {
		return call
	}
	return "the " + call + " half"
}

func (a *account) tellDead() {
	for i := range a.table.Contenders {
		alive := slices.ContainsFunc(a.sides, func(s side) bool { return s.entries[i].tier == deadFlush })
		if pair := a.scandal(a.own(i) | a.shared); pair != 0 && !alive {
			both := byRank(pair)
			a.say("%s's hand is dead: %s and %s, in different suits, are a scandal.", a.name(i), both[0].Label(), both[1].Label())
		}
	}
}

func (a *account) tellOut() {
	for _, o := range a.out {
		s := &a.sides[o.side]
		verb := "beaten"
		if s.entries[o.by].strength() == s.entries[o.contender].strength() {
			verb = "tied"
		}
		a.say("%s declared both and is out: %s for %s by %s, who has %s.",
			a.subject(o.contender), verb, sayHalf(s.Half), a.name(o.by), a.handName(s, o.by))
	}
	if a.cardsSpeak {
		a.say("That puts everybody out, so the cards speak.")
	}
}

func (a *account) tellSide(s *side) {
	if len(s.winners) == 0 {
		a.tellUnclaimed(s)
		return
	}
	first, prize := s.winners[0], ""
	if len(a.sides) > 1 || s.Goal.Traits().ForLow {
		prize = " " + sayHalf(s.Half)
	}
	switch {
	case a.table.ForLife:
		a.say("%s %s a life, with %s.", a.names(s.winners), words.Agree(len(s.winners), "loses", "each lose"), a.handName(s, first))
	case len(s.winners) == 1 && a.table.ForFine:
		a.say("%s has the best hand, %s.", a.subject(first), a.handName(s, first))
	case len(s.winners) == 1 && a.WinBoth:
		a.say("%s is best for%s, with %s.", a.subject(first), prize, a.handName(s, first))
	case len(s.winners) == 1:
		a.say("%s wins%s with %s.", a.subject(first), prize, a.handName(s, first))
	default:
		if prize != "" {
			prize = " for" + prize
		}
		a.say("%s tie%s, each with %s.", a.names(s.winners), prize, a.handName(s, first))
	}
	for _, winner := range s.winners {
		a.tellHand(s, winner)
	}
	a.tellRunnerUp(s)
}

func (a *account) tellUnclaimed(s *side) {
	var named, stillIn bool
	for i, c := range a.table.Contenders {
		named = named || a.plays(c, s.Half)
		stillIn = stillIn || a.plays(c, s.Half) && !a.isOut(i) && a.scandal(a.own(i)|a.shared) == 0
	}
	switch {
	case !named:
		a.say("Nobody declared for %s.", sayHalf(s.Half))
	case !stillIn && len(a.sides) == 1:
		// Each dead hand has been told already.
	case !stillIn:
		a.say("Nobody is left to play for %s.", sayHalf(s.Half))
	default:
		a.say("%s", goalOf(&s.Half).unclaimed(s.Half))
	}
}

// tellHand says how a winner's hand was made, where the cards alone do not show it.
func (a *account) tellHand(s *side, contender int) {
	e := s.entry(contender)
	if choice := e.at.String(); choice != "" {
		a.say("%s uses %s.", a.subject(contender), choice)
	}
	a.tellWilds(s, contender)
	if working := goalOf(&s.Half).working; working != nil && e.tier <= ordinary && working(e) != "" {
		a.say("%s %s.", a.subject(contender), working(e))
	}
	a.tellDeadCards(s, contender)
}

// tellWilds gives one sentence to each group of eleven, and one to all the cards that are wild for one reason.
func (a *account) tellWilds(s *side, contender int) {
	i := slices.IndexFunc(a.ruling.Hands, func(p Played) bool { return p.Contender == contender && p.Half == s.Name })
	suited := s.entry(contender).hand.Category().Suited()
	wilds := slices.DeleteFunc(slices.Clone(a.ruling.Hands[i].Cards), func(c PlayedCard) bool { return !c.As.Seen() })
	for len(wilds) > 0 {
		first := wilds[0]
		if len(first.Printed) > 1 {
			group := strings.ReplaceAll(cards.Labels(first.Printed), " ", " + ")
			a.say("%s's %s add up to 11 and become one wild, which plays as %s.", a.subject(contender), group, sayAs(wilds[:1], suited))
			wilds = wilds[1:]
			continue
		}
		alike := slices.DeleteFunc(slices.Clone(wilds), func(c PlayedCard) bool { return c.Wild != first.Wild })
		a.say("%s's %s %s as %s: %s.", a.subject(contender), sayPrinted(alike),
			words.Agree(len(alike), "plays", "play"), sayAs(alike, suited), first.Wild)
		wilds = slices.DeleteFunc(wilds, func(c PlayedCard) bool { return c.Wild == first.Wild })
	}
}

// sayPrinted names cards that are wild for one reason: "2♠ and 2♦", "joker", "two jokers".
func sayPrinted(wilds []PlayedCard) string {
	switch {
	case !wilds[0].Printed[0].IsJoker():
		return words.And(list.Map(wilds, func(c PlayedCard) string { return c.Printed[0].Label() }))
	case len(wilds) == 1:
		return "joker"
	}
	return words.Count(len(wilds), "joker")
}

// sayAs says what some wilds became: "kings", "a five and an ace", "the king and queen of spades".
func sayAs(wilds []PlayedCard, suited bool) string {
	first := wilds[0].As
	if len(wilds) > 1 && !slices.ContainsFunc(wilds, func(c PlayedCard) bool { return c.As.Rank() != first.Rank() }) {
		return first.Rank().Plural()
	}
	names := list.Map(wilds, func(c PlayedCard) string { return c.As.Rank().Name() })
	if suited {
		return "the " + words.And(names) + " of " + first.Suit().Name()
	}
	return words.And(list.Map(names, words.A))
}

func (a *account) tellDeadCards(s *side, contender int) {
	if contender == TheBoard || s.entry(contender).tier > ordinary {
		return
	}
	tell := func(why string, dead ranking.Set) {
		line := fmt.Sprintf("%s, so %s plays without %s.", why, a.name(contender), labels(dead))
		if dead != 0 && !slices.Contains(a.lines, line) {
			a.lines = append(a.lines, line)
		}
	}
	if s.Colour == "" || s.Colour == a.DeadSuit.Colour() {
		tell(words.Capital(a.DeadSuit.Name())+" are dead", a.own(contender)&a.deadSuit)
	}
	tell("The centre makes "+words.And(rankNames(signedBy(a.Judging, a.public, rules.MakesDead)))+" dead", a.own(contender)&a.dead&^a.deadSuit)
}

func (a *account) tellRunnerUp(s *side) {
	winner := s.entry(s.winners[0])
	next, strength := a.best(s, winner.strength())
	if s.winners[0] == TheBoard {
		if tied, top := a.best(s, ^Strength(0)); top == winner.strength() {
			a.say("%s only %s the board, and it must be beaten outright.", a.names(tied), words.Agree(len(tied), "ties", "tie"))
			return
		}
	} else if s.board.strength() > strength && !a.scooped {
		next = []int{TheBoard}
	}
	if len(next) == 0 {
		return
	}
	a.say("%s %s next with %s: %s.", a.names(next), words.Agree(len(next), "is", "are"),
		a.handName(s, next[0]), a.margin(s, winner, s.entry(next[0])))
	for _, contender := range next {
		a.tellDeadCards(s, contender)
	}
}

// margin says the first thing that sets a winning entry above a losing one.
func (r *referee) margin(s *side, won, lost *entry) string {
	_, winning := r.call(s.Half, won)
	switch {
	case won.tier == scoop:
		return winning + " takes the whole pot, whatever the other hands"
	case won.tier == special:
		return winning + " beats everything"
	case won.tier == deadFlush && lost.tier != deadFlush:
		return fmt.Sprintf("five real %s beat every other hand", r.DeadSuit.Name())
	case won.tier != lost.tier:
		return fmt.Sprintf("a hand with %s or more %s loses to any hand with fewer", words.Number(r.Glut.Cards), r.Glut.Suit.Name())
	case won.worth == lost.worth:
		return fmt.Sprintf("of equal hands the one with fewer wilds wins, here %s against %s", sayNumber(won.wildsUsed), sayNumber(lost.wildsUsed))
	case lost.hand != 0 && lost.hand.Len() == 0:
		return "any card beats none"
	}
	return goalOf(&s.Half).margin(r, s.Half, won, lost)
}

func sayNumber(n int) string {
	if n == 0 {
		return "none"
	}
	return words.Number(n)
}
