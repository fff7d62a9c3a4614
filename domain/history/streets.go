package history

import (
	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// titles names the streets of a deal from the steps of its rules.
type titles struct {
	// held and shared count the cards that each player has been dealt, and those turned up for all.
	held, shared, reveals, draws, passes, hits int
	// last is the title of the street in progress.
	last string
}

const (
	theDeal     = "The deal"
	theShowdown = "The showdown"
	theResult   = "The result"
)

// opened returns the title of the street that an event opens, if it does, given the hand just before it.
func (t *titles) opened(h *hand.Hand, e event.Event) string {
	var title string
	switch e := e.(type) {
	case hand.DealBegan:
		*t = titles{}
		title = theDeal
	case hand.StepBegan:
		title = t.step(h, h.Rules.Steps[e.Step])
	case hand.Hit:
		t.hits++
		title = nth(t.hits, "round of hits")
	case hand.PlayEnded, hand.Voided:
		title = theResult
	case hand.ClaimCalled:
		title = theShowdown
	case hand.Folds, hand.PutIn, hand.CardSeen, hand.WinnersNamed, hand.Ruled:
		// Below level Everything no step begins, so the first thing that is entered opens the end.
		switch h.Level {
		case hand.ShowdownOnly:
			title = theShowdown
		case hand.ResultOnly:
			title = theResult
		}
	}
	if title == "" || title == t.last {
		return ""
	}
	t.last = title
	return title
}

func (t *titles) step(h *hand.Hand, step rules.Step) string {
	switch step.Do {
	case rules.Deal:
		had := t.held
		t.held += step.DownFor(len(h.Players)) + step.Up
		if had == 0 {
			return theDeal
		}
		return cardsTitle(had, t.held, "card")
	case rules.Share:
		had := t.shared
		t.shared += step.Cards
		if title := holdemTitles[[2]int{had, t.shared}]; title != "" && hasFlop(h.Rules) {
			return title
		}
		return cardsTitle(had, t.shared, "shared card")
	case rules.Reveal:
		t.reveals++
		return nth(t.reveals, "card turned up")
	case rules.Draw:
		t.draws++
		return oneOf(h.Rules, rules.Draw, t.draws, "draw")
	case rules.Pass:
		t.passes++
		return oneOf(h.Rules, rules.Pass, t.passes, "pass")
	default:
		return fixedTitles[step.Do]
	}
}

// fixedTitles leaves out the steps that belong to the street before them: bets, trades, gifts and guts.
var fixedTitles = map[rules.Action]string{
	rules.Discard:  "The discard",
	rules.Replace:  "The replacements",
	rules.Claim:    "The claims",
	rules.Showdown: theShowdown,
	rules.Again:    theResult,
}

// holdemTitles are by how many shared cards were up before and after.
var holdemTitles = map[[2]int]string{{0, 3}: "The flop", {3, 4}: "The turn", {4, 5}: "The river"}

// hasFlop reports whether a game's shared cards are a row of five that starts with three at once.
func hasFlop(r rules.Rules) bool {
	for _, step := range r.Steps {
		if step.Do == rules.Share {
			return step.Cards == 3 && r.Judging.Board.Shape == rules.Row && r.Judging.Board.Cards == 5
		}
	}
	return false
}

func cardsTitle(had, have int, noun string) string {
	switch have - had {
	case 1:
		return nth(have, noun)
	case 2:
		return nth(had+1, "and "+words.Ordinal(have)+" "+noun+"s")
	}
	return nth(had+1, "to "+words.Ordinal(have)+" "+noun+"s")
}

func oneOf(r rules.Rules, action rules.Action, n int, noun string) string {
	if r.Count(action) == 1 {
		return "The " + noun
	}
	return nth(n, noun)
}

func nth(n int, noun string) string { return words.Capital(words.Ordinal(n)) + " " + noun }
