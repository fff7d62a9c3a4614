package history

import (
	"slices"
	"strings"

	"houserules/domain/cards"
	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/internal/list"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// sort says how a beat folds into its neighbours.
type sort uint8

const (
	plain   sort = iota
	aside        // an accident or a second thought, which stands apart
	ruling       // stands apart, a line to each verdict
	told         // a payout that its ruling has already told
	action       // "Ann checks. Bob checks." is "Ann and Bob check."
	round        // an action that is also one step of a replay: antes, dealing
	upCard       // "Ann has K♠ up, Bob 3♦ and Cy 9♣."
	shown        // "Ann shows K♠ Q♠ 3♦."
	board        // "The centre shows K♠ Q♠ 3♦."
	private      // told once, however many cards
	passing      // the whole table's down cards, told once and as one step
)

// beat is an event that says something, with what folding needs of the hand just before it.
type beat struct {
	hand.Deed
	sort sort
	at   int
	// brings is the verb for the up cards that follow, if the event does nothing but bring them.
	brings string
	// seen is the card that it shows, if any.
	seen    holding
	rulings []Line
}

func beatOf(h *hand.Hand, e event.Event, at int) beat {
	b := beat{Deed: h.Deed(e), at: at}
	switch e := e.(type) {
	case hand.Anted:
		b.sort = round
	case hand.Dealt:
		b.sort = round
		if e.Down == 0 {
			b.brings = "gets"
		}
	case hand.Turned:
		b.sort, b.brings = round, "turns up"
	case hand.CardSeen:
		b.sort, b.seen = cardSort(h.Slot(e.Slot), e), holdingOf(h, e.Slot, e.Card)
	case hand.BoardTurned:
		b.sort, b.seen = board, holdingOf(h, e.Slot, e.Card)
	case hand.Passed:
		if say := tablePass(h); say != "" {
			b.sort, b.Say = passing, say
		}
	case hand.Ruled:
		b.sort = ruling
	case hand.Settled:
		if len(e.Verdicts) > 0 {
			b.sort = ruling
		}
	case hand.Paid:
		if e.Pot < len(h.Verdicts) && h.Verdicts[e.Pot].Table != nil && h.Verdicts[e.Pot].Table.Pot > 0 {
			b.sort = told
		}
	case hand.Corrected:
		b.sort, b.Say = aside, strings.Join(append([]string{b.Say}, e.Flags...), " ")
	case hand.Overruled, hand.Misdealt, hand.Voided, hand.Exposed, hand.Killed, hand.LevelDropped:
		b.sort = aside
	default:
		if b.Seat != hand.Nobody {
			b.sort = action
		}
	}
	return b
}

// tablePass tells the pass that everybody makes at once, unless there are up cards that could be part of it.
func tablePass(h *hand.Hand) string {
	step := h.Rules.Steps[h.Step]
	if step.Do != rules.Pass || slices.ContainsFunc(h.Slots, func(c hand.Slot) bool { return c.Place == hand.InHand && c.Up }) {
		return ""
	}
	var ways []string
	if step.Left > 0 {
		ways = append(ways, words.Count(step.Left, "down card")+" to the left")
	}
	if step.Right > 0 {
		ways = append(ways, words.Count(step.Right, "down card")+" to the right")
	}
	return "Everybody passes " + words.And(ways) + "."
}

func cardSort(c hand.Slot, e hand.CardSeen) sort {
	switch {
	case e.Private:
		return private
	case !e.Card.Seen():
		return plain
	case c.Place == hand.OnBoard:
		return board
	case c.Place != hand.InHand:
		return plain
	case c.Waiting:
		return upCard
	}
	return shown
}

func deedsOf(run []beat) hand.Run { return list.Map(run, func(b beat) hand.Deed { return b.Deed }) }

// runs cuts beats into those that are told in one breath.
func runs(beats []beat) (all [][]beat) {
	start := 0
	for i := 1; i <= len(beats); i++ {
		if i == len(beats) || !joins(beats[start:i], beats[i]) {
			all, start = append(all, beats[start:i]), i
		}
	}
	return all
}

func joins(run []beat, next beat) bool {
	switch first := run[0]; {
	case first.sort != next.sort:
		return false
	case first.sort == action, first.sort == round:
		return deedsOf(run).Takes(next.Deed)
	default:
		return first.sort >= upCard
	}
}

// linesOf tells a street: its cards in one paragraph, the play in the next, and each ruling or accident in its own.
func linesOf(beats []beat) (lines []Line) {
	all := runs(beats)
	open, wasCards := false, false
	for i, run := range all {
		say := tell(run)
		switch first := run[0]; {
		case first.sort == told, bringsNext(all, i):
			continue
		case first.sort == ruling:
			lines, open = append(lines, first.rulings...), false
			continue
		case first.sort == aside:
			lines, open = append(lines, Line{Text: say, Aside: true}), false
			continue
		case i > 0 && bringsNext(all, i-1):
			say = tellCards(run, all[i-1][0].brings, "")
		}
		isCards := run[0].sort >= round
		if open && (isCards || !wasCards) {
			lines[len(lines)-1].Text += " " + say
		} else {
			lines = append(lines, Line{Text: say})
		}
		open, wasCards = true, isCards
	}
	return lines
}

// bringsNext reports whether a run only brings the up cards that the next run names, which then tells both.
func bringsNext(all [][]beat, i int) bool {
	return all[i][0].brings != "" && i+1 < len(all) && all[i+1][0].sort == upCard && len(holdings(all[i+1])) == len(all[i])
}

func stepsOf(beats []beat) (steps []Step) {
	for _, run := range runs(beats) {
		if run[0].sort == round || run[0].sort >= private {
			steps = append(steps, Step{At: run[len(run)-1].at, Say: tell(run)})
			continue
		}
		for _, b := range run {
			steps = append(steps, Step{At: b.at, Say: b.Say})
		}
	}
	return steps
}

func tell(run []beat) string {
	first := run[0]
	switch {
	case len(run) == 1, first.sort == passing:
		return first.Say
	case first.sort == private:
		return words.Capital(words.Count(len(run), "card")) + " are entered in private."
	case first.sort == upCard:
		return tellCards(run, "has", " up")
	case first.sort == shown:
		shows := func(h holding) string { return h.who + " shows " + cards.Labels(h.cards) + "." }
		return strings.Join(list.Map(holdings(run), shows), " ")
	case first.sort == board:
		return "The centre shows " + cards.Labels(holdings(run)[0].cards) + "."
	}
	return deedsOf(run).Tell()
}

// tellCards says the verb only once: "Ann gets K♠, Bob 3♦ and Cy 9♣."
func tellCards(run []beat, verb, after string) string {
	all := holdings(run)
	parts := list.Map(all, func(h holding) string { return h.who + " " + cards.Labels(h.cards) })
	parts[0] = all[0].who + " " + verb + " " + cards.Labels(all[0].cards) + after
	return words.And(parts) + "."
}

type holding struct {
	seat  hand.Seat
	who   string
	cards []cards.Card
}

func holdingOf(h *hand.Hand, id hand.SlotID, face cards.Card) holding {
	seat := h.Slot(id).Holder
	who := h.Name(seat)
	if seat == hand.Dummy {
		who = words.Capital(who)
	}
	return holding{seat: seat, who: who, cards: []cards.Card{face}}
}

// holdings gathers a run's cards by whose they are.
func holdings(run []beat) (all []holding) {
	for _, b := range run {
		if i := slices.IndexFunc(all, func(h holding) bool { return h.seat == b.seen.seat }); i >= 0 {
			all[i].cards = append(all[i].cards, b.seen.cards...)
		} else {
			all = append(all, b.seen)
		}
	}
	return all
}
