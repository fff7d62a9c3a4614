package history

import (
	"fmt"
	"slices"
	"strings"

	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/money"
	"houserules/domain/words"
)

// Story is a hand in plain words. A game of several deals is one story.
type Story struct {
	Deals []Deal
	// Steps are where a replay stops: after each event that says something, with a round of antes or of dealing as one.
	Steps []Step
}

// Deal is what happened between two shuffles. A misdeal and its redeal are two, with one Number.
type Deal struct {
	Number  int
	Dealer  string
	Misdeal bool
	Streets []Street
}

// Street is some cards and the betting on them, or another stage of a deal.
type Street struct {
	Title string
	Lines []Line
	// From is the At of its first Step, and To that of its last.
	From, To int
	// Pot is what is in the middle when it ends.
	Pot money.Cents
}

// Line is a short paragraph.
type Line struct {
	Text string
	// Pot is set on a ruling. It counts the hand's verdicts from 1.
	Pot int
	// Aside marks an accident or a second thought.
	Aside bool
}

// Step is one stop of a replay.
type Step struct {
	// At is how many records of Hand.Play have happened.
	At  int
	Say string
	// Deal indexes Story.Deals, and Street that deal's streets.
	Deal, Street int
}

// Story tells the hand so far.
func (h *Hand) Story() Story {
	t := teller{state: &hand.Hand{}}
	for i, r := range h.Play {
		t.hear(r.Event, i+1)
	}
	t.endStreet()
	return t.story
}

// teller turns events into beats, and each street's beats into its lines.
type teller struct {
	story  Story
	state  *hand.Hand
	titles titles
	title  string
	beats  []beat
	pots   int
}

func (t *teller) hear(e event.Event, at int) {
	if title := t.titles.opened(t.state, e); title != "" {
		t.endStreet()
		t.title = title
	}
	b := beatOf(t.state, e, at)
	switch e := e.(type) {
	case hand.DealBegan:
		t.story.Deals = append(t.story.Deals, Deal{Number: e.Deal, Dealer: t.state.Name(e.Dealer)})
	case hand.Misdealt:
		t.story.Deals[len(t.story.Deals)-1].Misdeal = true
	case hand.Ruled:
		b.rulings = t.rulings(e.Verdicts)
	case hand.Settled:
		b.rulings = t.rulings(e.Verdicts)
	}
	switch {
	case t.refillsDraw(e):
		t.beats[len(t.beats)-1].at = at
	case b.Say != "":
		t.beats = append(t.beats, b)
	}
	t.state.Apply(e)
}

// refillsDraw reports whether an event deals the down cards that "Ann draws two" has already told.
func (t *teller) refillsDraw(e event.Event) bool {
	dealt, ok := e.(hand.Dealt)
	if !ok || dealt.Up > 0 || len(t.beats) == 0 {
		return false
	}
	drew, _ := t.beats[len(t.beats)-1].Event.(hand.Discarded)
	return drew.For == hand.AboutDraw && len(drew.Slots) > 0 && drew.Seat == dealt.Seat
}

func (t *teller) rulings(verdicts []hand.Verdict) []Line {
	lines := make([]Line, len(verdicts))
	for i, v := range verdicts {
		t.pots++
		lines[i] = Line{Text: strings.Join(v.Ruling.Why, " "), Pot: t.pots}
		switch {
		case v.Basis != hand.ByWord, v.Stake == hand.OnWager:
		case KeepsPot(t.state):
			lines[i].Text = "The table says who takes from the pot."
		default:
			lines[i].Text = "It is settled on the table's word."
		}
		if v.Pots > 1 {
			lines[i].Text = fmt.Sprintf("%s is %s. %s",
				words.Capital(hand.PotName(v.Pot, v.Pots)), t.state.Stakes.Currency.Format(v.Amount), lines[i].Text)
		}
	}
	return lines
}

func (t *teller) endStreet() {
	if len(t.beats) == 0 || len(t.story.Deals) == 0 {
		return
	}
	deal := &t.story.Deals[len(t.story.Deals)-1]
	steps := stepsOf(t.beats)
	for i := range steps {
		steps[i].Deal, steps[i].Street = len(t.story.Deals)-1, len(deal.Streets)
	}
	t.story.Steps = append(t.story.Steps, steps...)
	deal.Streets = append(deal.Streets,
		Street{Title: t.title, Lines: linesOf(t.beats), From: steps[0].At, To: steps[len(steps)-1].At, Pot: t.state.Pot})
	t.beats = nil
}

// StepAt returns the index of the last step that has happened after so many records, or else of the first.
func (s Story) StepAt(played int) int {
	i, _ := slices.BinarySearchFunc(s.Steps, played+1, func(step Step, at int) int { return step.At - at })
	return max(i-1, 0)
}

// StreetOf returns the street that a step belongs to.
func (s Story) StreetOf(step Step) Street { return s.Deals[step.Deal].Streets[step.Street] }

// KeepsPot reports whether the table is moving chips in a game that the referee does not know, where a verdict is one player's take.
func KeepsPot(h *hand.Hand) bool {
	if len(h.Rules.Steps) > 0 {
		return false
	}
	p := h.Prompt()
	return p != nil && p.Kind == hand.MoveChips
}
