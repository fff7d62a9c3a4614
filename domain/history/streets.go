package history

import (
	"cmp"

	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/internal/list"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// titles names the streets of a deal from the steps of its rules.
type titles struct {
	hits int
	// last is the title of the street in progress.
	last string
	// interrupted is the street that a dispute broke into, which goes on once that is settled.
	interrupted string
}

const (
	theDeal     = "The deal"
	theShowdown = "The showdown"
	theBets     = "Bets against the pot"
	theResult   = "The result"
	theDispute  = "The dispute"
)

// opened returns the title of the street that an event opens, if it does, given the hand just before it.
func (t *titles) opened(h *hand.Hand, e event.Event) string {
	var title string
	switch e.(type) {
	case hand.RefereeCalled:
		title, t.interrupted = theDispute, cmp.Or(t.last, t.interrupted)
	case hand.Settled:
		t.last = ""
		return ""
	default:
		if h.BeingSettled() {
			return ""
		}
		title = t.ofPlay(h, e)
		title = cmp.Or(title, t.last, t.interrupted)
	}
	if title == t.last {
		return ""
	}
	t.last = title
	return title
}

// ofPlay returns the title of the street that an event belongs in, if the event shows which that is.
func (t *titles) ofPlay(h *hand.Hand, e event.Event) string {
	switch e := e.(type) {
	case hand.Began, hand.LevelDropped, hand.Restacked:
		return ""
	case hand.DealBegan:
		*t = titles{}
		return theDeal
	case hand.StepBegan:
		return stepTitle(h, e.Step)
	case hand.PlayEnded, hand.Voided:
		return theResult
	case hand.ClaimCalled:
		return theShowdown
	case hand.Hit:
		if h.Level.FollowsCards() {
			t.hits++
			return nth(t.hits, "round of hits")
		}
	case hand.Turning:
		if e.Is == hand.Chasing {
			return h.Name(e.Seat) + " turns"
		}
	case hand.Anted, hand.BlindPosted:
		return ""
	}
	// Where no step begins, the first thing that is entered opens the street.
	switch {
	case !h.Level.FollowsMoney() && h.Level.JudgesCards():
		return theShowdown
	case !h.Level.FollowsMoney():
		return theResult
	case h.Level.FollowsCards(), t.last == theResult:
	case len(h.Rules.Steps) == 0:
		return "The play"
	case h.Step >= 0 && h.Rules.Steps[h.Step].Do == rules.Hit:
		return "The hits"
	case h.Step >= 0 && h.Rules.Steps[h.Step].Do == rules.TurnToBeat:
		return "The turning"
	}
	return ""
}

// stepTitle returns the title of the street that a step opens, if it does.
func stepTitle(h *hand.Hand, step int) string {
	before, after, do := h.CardsAfter(step-1), h.CardsAfter(step), h.Rules.Steps[step].Do
	switch holdem := holdemTitles[[2]int{before.Shared, after.Shared}]; {
	case after.Dealt > 0 && before.Dealt == 0:
		return theDeal
	case after.Dealt > before.Dealt:
		return cardsTitle(before.Dealt, after.Dealt, "card")
	case holdem != "" && hasFlop(h.Rules):
		return holdem
	case after.Shared > before.Shared && do == rules.Share:
		return cardsTitle(before.Shared, after.Shared, "shared card")
	case stepTitles[do].noun != "" && h.Rules.Count(do) > 1:
		return nth(rules.Rules{Steps: h.Rules.Steps[:step+1]}.Count(do), stepTitles[do].noun)
	}
	return stepTitles[do].title
}

// stepTitles gives a step's title, and the noun by which to number it in a game that has several.
// A step with neither is named by the cards that it brings, or else belongs to the street before it.
var stepTitles = map[rules.Action]struct{ title, noun string }{
	rules.Reveal:     {"First card turned up", "card turned up"},
	rules.Draw:       {"The draw", "draw"},
	rules.Pass:       {"The pass", "pass"},
	rules.Discard:    {title: "The discard"},
	rules.Replace:    {title: "The replacements"},
	rules.Exchange:   {title: "The card to buy"},
	rules.TurnToBeat: {title: "The card to beat"},
	rules.BetBetween: {title: theBets},
	rules.BetHigher:  {title: theBets},
	rules.Claim:      {title: "The claims"},
	rules.Showdown:   {title: theShowdown},
	rules.Again:      {title: theResult},

	rules.Deal: {}, rules.Share: {}, rules.Lay: {}, rules.Bet: {}, rules.Trade: {}, rules.Give: {}, rules.Hit: {}, rules.Stay: {},
	rules.Auction: {}, rules.Market: {}, rules.Push: {}, rules.LoseLife: {},
}

// holdemTitles are by how many shared cards were up before and after.
var holdemTitles = map[[2]int]string{{0, 3}: "The flop", {3, 4}: "The turn", {4, 5}: "The river"}

// hasFlop reports whether a game's shared cards are a row of five that starts with three at once.
func hasFlop(r rules.Rules) bool {
	share, _ := list.Find(r.Steps, func(step rules.Step) bool { return step.Do == rules.Share })
	return share.Cards == 3 && r.Judging.Board.Shape == rules.Row && r.Judging.Board.Cards == 5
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
