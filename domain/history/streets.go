package history

import (
	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// titles names the streets of a deal from the steps of its rules.
type titles struct {
	hits int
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
		title = stepTitle(h, e.Step)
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

// stepTitle returns the title of the street that a step opens, if it does.
func stepTitle(h *hand.Hand, step int) string {
	if title := stepTitles[h.Rules.Steps[step].Do]; title != nil {
		return title(h, step)
	}
	return ""
}

// stepTitles has nil for a step that belongs to the street before it.
var stepTitles = map[rules.Action]func(h *hand.Hand, step int) string{
	rules.Deal:     dealTitle,
	rules.Share:    shareTitle,
	rules.Reveal:   func(h *hand.Hand, step int) string { return nth(timesBy(h.Rules, step), "card turned up") },
	rules.Draw:     numbered("draw"),
	rules.Pass:     numbered("pass"),
	rules.Discard:  fixed("The discard"),
	rules.Replace:  fixed("The replacements"),
	rules.Claim:    fixed("The claims"),
	rules.Showdown: fixed(theShowdown),
	rules.Again:    fixed(theResult),
	rules.Lay:      nil, rules.Bet: nil, rules.Trade: nil, rules.Give: nil, rules.Hit: nil, rules.Stay: nil,
}

func fixed(title string) func(*hand.Hand, int) string {
	return func(*hand.Hand, int) string { return title }
}

// numbered gives "The draw" in a game with one, and otherwise "First draw" and so on.
func numbered(noun string) func(*hand.Hand, int) string {
	return func(h *hand.Hand, step int) string {
		if h.Rules.Count(h.Rules.Steps[step].Do) == 1 {
			return "The " + noun
		}
		return nth(timesBy(h.Rules, step), noun)
	}
}

// timesBy counts the steps up to and including one that do what it does.
func timesBy(r rules.Rules, step int) int {
	return rules.Rules{Steps: r.Steps[:step+1]}.Count(r.Steps[step].Do)
}

func dealTitle(h *hand.Hand, step int) string {
	if had := h.CardsAfter(step - 1).Dealt; had > 0 {
		return cardsTitle(had, h.CardsAfter(step).Dealt, "card")
	}
	return theDeal
}

func shareTitle(h *hand.Hand, step int) string {
	had, have := h.CardsAfter(step-1).Shared, h.CardsAfter(step).Shared
	if title := holdemTitles[[2]int{had, have}]; title != "" && hasFlop(h.Rules) {
		return title
	}
	return cardsTitle(had, have, "shared card")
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

func nth(n int, noun string) string { return words.Capital(words.Ordinal(n)) + " " + noun }
