package hand

import (
	"fmt"
	"slices"
	"strings"

	"houserules/domain/rules"
	"houserules/domain/words"
)

// cues names each kind of step in a few words, for the dealer. The tally is of the cards once it is done.
var cues = map[rules.Action]func(s rules.Step, after rules.Tally, h *Hand) string{
	rules.Deal:  cueDeal,
	rules.Share: cueShare,
	rules.Lay: func(_ rules.Step, _ rules.Tally, h *Hand) string {
		return words.Number(h.Rules.Judging.Board.Cards) + " down in the middle"
	},
	rules.Pass: func(s rules.Step, _ rules.Tally, _ *Hand) string {
		return "pass " + counts(s.Left, "left", s.Right, "right")
	},
	rules.Reveal: func(s rules.Step, after rules.Tally, _ *Hand) string {
		if s.Cards == 1 && after.Up > 0 {
			return "turn up the " + words.Ordinal(after.Up) + " card"
		}
		return "turn up " + words.Number(s.Cards)
	},
	rules.Draw:       cueCounting("draw up to %s"),
	rules.Discard:    cueCounting("throw away %s"),
	rules.Trade:      cueCounting("trade %s up for one down"),
	rules.Replace:    cueCounting("replace up to %s on your left"),
	rules.Give:       cue("best showing gives to worst"),
	rules.Bet:        cue("a bet"),
	rules.Hit:        cue("hit or stand"),
	rules.Stay:       cue("stay or drop"),
	rules.Auction:    cueCard("up, by auction"),
	rules.Market:     cueCard("up, bought or from the deck"),
	rules.Push:       cueCard("up, kept or pushed"),
	rules.Exchange:   cue("a card to replace"),
	rules.TurnToBeat: cue("turn cards to beat the best hand"),
	rules.BetBetween: cue("two cards up, and a bet on the third"),
	rules.BetHigher:  cue("bets against the pot"),
	rules.LoseLife:   cue("the loss of a life"),
	rules.Showdown:   cue("the showdown"),
	rules.Claim:      cue("the claims"),
	rules.Again:      cue("the end of the deal"),
}

func cue(text string) func(rules.Step, rules.Tally, *Hand) string {
	return func(rules.Step, rules.Tally, *Hand) string { return text }
}

func cueCounting(format string) func(rules.Step, rules.Tally, *Hand) string {
	return func(s rules.Step, _ rules.Tally, _ *Hand) string { return fmt.Sprintf(format, words.Number(s.Cards)) }
}

func cueCard(how string) func(rules.Step, rules.Tally, *Hand) string {
	return func(_ rules.Step, after rules.Tally, _ *Hand) string {
		return words.Ordinal(after.Dealt) + " card " + how
	}
}

// counts says two numbers of cards, and leaves out one that is zero: "two down and one up".
func counts(first int, firstWay string, second int, secondWay string) string {
	var parts []string
	if first > 0 {
		parts = append(parts, words.Number(first)+" "+firstWay)
	}
	if second > 0 {
		parts = append(parts, words.Number(second)+" "+secondWay)
	}
	return words.And(parts)
}

// cueDeal calls a single card by its number, which tells one street from another.
func cueDeal(s rules.Step, after rules.Tally, h *Hand) string {
	down, card := s.DownFor(len(h.dealtIn)), words.Ordinal(after.Dealt)+" card "
	switch {
	case s.UpChoice:
		return card + "down or up"
	case s.Roll && down+s.Up == 1:
		return card + "down, roll one"
	case s.Roll:
		return words.Number(down+s.Up) + " down, roll " + words.Number(s.Up)
	case down+s.Up == 1:
		return card + facing(s.Up == 1)
	}
	return counts(down, "down", s.Up, "up")
}

func cueShare(s rules.Step, after rules.Tally, h *Hand) string {
	j := h.Rules.Judging
	switch board := j.Board; {
	case s.Cards == 1 && len(j.Signs) > 0 && j.SignAt(board.TurningOrder()[after.Shared-1]) != rules.NoSign:
		return "turn the " + string(j.SignAt(board.TurningOrder()[after.Shared-1])) + " rank"
	case s.Cards > 1:
		return words.Number(s.Cards) + " shared cards"
	case board.Shape == rules.Cross && after.Shared == board.Cards:
		return "the centre card"
	}
	return words.Ordinal(after.Shared) + " shared card"
}

// endsStreet reports whether the dealer stops at a step, for money to move or hands to be compared.
func endsStreet(s rules.Step) bool { return s.Do.Has(rules.Betting|rules.Comparing) || s.Do.Ends() }

// streetRemarks says what to deal next and, where no card is entered, what was to be dealt for this round.
func (h *Hand) streetRemarks() (remarks []Remark) {
	steps := h.Rules.Steps
	switch {
	case !h.Level.FollowsMoney() || h.Step < 0:
		return nil
	case h.BetweenDeals():
		return []Remark{{"Next", h.cueStreet(0)}}
	}
	next := h.Step + 1
	switch {
	case h.cardless():
		from := h.Step
		for from > 0 && !endsStreet(steps[from-1]) {
			from--
		}
		remarks, next = []Remark{{"Now", h.cueStreet(from)}}, h.streetEnd(from)+1
	case is[hitTurn](h.turn()):
		return []Remark{{"Next", "a card to each hitter"}}
	case hasTurn[beatTurn](h), hasTurn[wagerTurn](h), h.step().Do == rules.LoseLife:
		return nil
	case hasTurn[hitTurn](h):
		next = h.Step
	case next < len(steps) && steps[next].Do == rules.Bet && !endsStreet(h.step()):
		next++
	}
	if next < len(steps) {
		remarks = append(remarks, Remark{"Next", h.cueStreet(next)})
	}
	return remarks
}

// streetEnd indexes the last step of the street that a step is in.
func (h *Hand) streetEnd(from int) int {
	return from + max(slices.IndexFunc(h.Rules.Steps[from:], endsStreet), 0)
}

// cueStreet names the steps from one to the end of its street. A bet or a stay-or-drop after cards goes without saying.
func (h *Hand) cueStreet(from int) string {
	var parts []string
	for i, step := range h.Rules.Steps[from : h.streetEnd(from)+1] {
		if i > 0 && (step.Do == rules.Bet || step.Do == rules.Stay) {
			break
		}
		text := cues[step.Do](step, h.CardsAfter(from+i), h)
		if each := step.DownFor(len(h.dealtIn)) + step.Up; h.followsCards() && !h.BetweenDeals() && h.stub() < each*h.count(isLive) {
			text += ", if the deck lasts"
		}
		parts = append(parts, text)
	}
	return strings.Join(parts, "; ")
}
