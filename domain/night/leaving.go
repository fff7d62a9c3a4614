package night

import (
	"fmt"
	"slices"

	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/internal/list"
	"houserules/domain/money"
	"houserules/domain/player"
	"houserules/domain/refusal"
)

// Leaving is one early cash-out, as it stands after any corrections.
type Leaving struct {
	// Entry is the version of the event that entered it.
	Entry  event.Version `json:"entry"`
	Player player.ID     `json:"player"`
	// Chips is what he gave back to the bank, and Cash is what he took from the box.
	Chips money.Cents `json:"chips"`
	Cash  money.Cents `json:"cash,omitzero"`
}

// Leavings lists the night's early cash-outs in order. A player who came back may have several.
func (n *Night) Leavings() []Leaving { return slices.Clone(n.leavings) }

func (n *Night) leavingIndex(entry event.Version) int {
	return slices.IndexFunc(n.leavings, func(l Leaving) bool { return l.Entry == entry })
}

func (n *Night) lastLeaving(id player.ID) Leaving {
	for _, l := range slices.Backward(n.leavings) {
		if l.Player == id {
			return l
		}
	}
	return Leaving{}
}

// takenOut adds up a player's Leavings.
func (n *Night) takenOut(id player.ID) (chips, cash money.Cents) {
	for _, l := range n.leavings {
		if l.Player == id {
			chips, cash = chips+l.Chips, cash+l.Cash
		}
	}
	return chips, cash
}

// replaceLeaving corrects a Leaving. Untracked play absorbs the difference in chips.
func (n *Night) replaceLeaving(now Leaving) {
	i := n.leavingIndex(now.Entry)
	if i < 0 {
		return
	}
	n.Books.Post(money.Move{From: money.Untracked, To: money.Bank, Amount: now.Chips - n.leavings[i].Chips})
	n.leavings = n.Leavings()
	n.leavings[i] = now
}

// checkCash refuses cash that a leaver cannot have taken, given what the record already has him take.
func (n *Night) checkCash(l Leaving, entered money.Cents) error {
	switch box := n.CashBox() + entered; {
	case l.Cash < 0 || l.Cash > max(l.Chips, entered):
		return refusal.Invalidf("%s can take from nothing to %s in cash.", n.seat(l.Player).Name, n.amount(l.Chips))
	case l.Cash > max(box, entered):
		return refusal.Invalidf("The cash box holds only %s.", n.amount(max(box, 0)))
	}
	return nil
}

func (n *Night) leavingToCorrect(entry event.Version) (Leaving, error) {
	l, ok := list.Find(n.leavings, func(l Leaving) bool { return l.Entry == entry })
	if err := n.checkCorrectable(); err != nil || ok {
		return l, err
	}
	return l, refusal.New(refusal.NotFound, "That cash-out is not on this night's record.")
}

// CorrectLeaving returns the event that puts right the chips that a player
// gave back and the cash that he took, even if he has since sat down again.
func (n *Night) CorrectLeaving(entry event.Version, chips, cash money.Cents) ([]event.Event, error) {
	was, err := n.leavingToCorrect(entry)
	if err != nil {
		return nil, err
	}
	now := Leaving{Entry: entry, Player: was.Player, Chips: chips, Cash: cash}
	if _, err := n.checkCount(was.Player, Count{Amount: chips}); err != nil {
		return nil, err
	}
	if err := n.checkCash(now, was.Cash); err != nil || now == was {
		return nil, err
	}
	return []event.Event{LeavingCorrected{Leaving: now, WasChips: was.Chips, WasCash: was.Cash}}, nil
}

// StrikeLeaving returns the events for a cash-out that never happened. The player has his seat
// again, and the chips that the app had for him unless they have been counted since. A hand that he left stays left.
func (n *Night) StrikeLeaving(entry event.Version) ([]event.Event, error) {
	was, err := n.leavingToCorrect(entry)
	if err != nil {
		return nil, err
	}
	e := LeavingCorrected{Leaving: Leaving{Entry: entry, Player: was.Player}, WasChips: was.Chips, WasCash: was.Cash, Struck: true}
	t, s := n.counts[was.Player], n.seat(was.Player)
	if !t.restsOn(entry) {
		return []event.Event{e}, nil
	}
	e.Stack = max(t.app, 0)
	if t.saved != nil {
		e.Stack = t.saved.count.Amount
	}
	inHand := e.Stack
	if dealt := n.seatInPlay(s.Player); dealt != hand.Nobody {
		inHand += n.Stack(s.Player) - n.Hand.At(dealt).Stack // a hand is not told of a cash-out
	}
	events, err := n.restack(e, Difference{Player: s.Player, Amount: inHand})
	if err != nil || !s.Gone {
		return events, err
	}
	if _, err := n.Sit(s.Player, s.Name, 0); err != nil {
		return nil, err
	}
	return append(events, SatDown{Player: s.Player, Name: s.Name, After: s.Player}), nil
}

// restsOn reports whether a cash-out is the last that is known of the player's chips.
func (t playerCounts) restsOn(entry event.Version) bool { return t.handedIn && t.countedAt == entry }

// asEarlier is what a new count keeps of the cash-out at an entry, or nil if the player's chips have been counted since it.
// A count that it saved is too old to stand again, and is kept as the app's figure.
func (t playerCounts) asEarlier(entry event.Version) *playerCounts {
	if !t.restsOn(entry) {
		return nil
	}
	if s := t.saved; s != nil {
		t.app, t.appFrom, t.appEstimated, t.earlier, t.saved = s.count.Amount, s.countedAt, false, nil, nil
	}
	return &t
}

// withoutEarlier adds the chips of an earlier cash-out that is struck out to what the app had before the next count.
func (t playerCounts) withoutEarlier(entry event.Version) playerCounts {
	switch e := t.earlier; {
	case e == nil:
	case e.countedAt == entry:
		t.app, t.appFrom, t.appEstimated, t.earlier = t.app+max(e.app, 0), e.appFrom, t.appEstimated || e.appEstimated, e.earlier
	default:
		t.earlier = new(e.withoutEarlier(entry))
	}
	return t
}

// beforeLeaving is what is known of a player's chips without the cash-out that they rest on, which saved no count.
func (n *Night) beforeLeaving(t playerCounts) playerCounts {
	before := playerCounts{countedAt: t.appFrom}
	if t.earlier != nil {
		before = *t.earlier
		if chips := n.leavings[n.leavingIndex(before.countedAt)].Chips; chips != before.count.Amount {
			before.count = Count{Amount: chips}
		}
	}
	before.estimated, before.overtaken = t.appEstimated || t.estimated, before.overtaken || t.overtaken
	return before
}

// LeavingCorrected puts right the early cash-out that was entered at an earlier version.
type LeavingCorrected struct {
	Leaving
	WasChips money.Cents `json:"was-chips"`
	WasCash  money.Cents `json:"was-cash,omitzero"`
	// Struck is set if he did not cash out at all. Stack is then what the app's figure for his stack gains.
	Struck bool        `json:"struck,omitzero"`
	Stack  money.Cents `json:"stack,omitzero"`
}

func (LeavingCorrected) Kind() event.Kind { return "leaving-corrected" }

func (e LeavingCorrected) applyTo(n *Night, _ event.Record) {
	t := n.counts[e.Player]
	switch {
	case e.Struck && t.restsOn(e.Entry) && t.saved != nil:
		t.count, t.afterHands, t.countedAt, t.handedIn = t.saved.count, t.saved.afterHands, t.saved.countedAt, false
	case e.Struck && t.restsOn(e.Entry):
		t = n.beforeLeaving(t)
	case e.Struck:
		t = t.withoutEarlier(e.Entry)
	case t.handedIn && n.lastLeaving(e.Player).Entry == e.Entry && e.Chips != e.WasChips:
		t.count = Count{Amount: e.Chips}
	}
	n.counts[e.Player] = t
	n.replaceLeaving(e.Leaving)
	if e.Struck {
		n.leavings = slices.DeleteFunc(n.Leavings(), func(l Leaving) bool { return l.Entry == e.Entry })
		n.Books.Post(money.Move{From: money.Untracked, To: money.Stack(e.Player), Amount: e.Stack})
	}
}

func (e LeavingCorrected) tell(n *Night) string {
	name := n.seat(e.Player).Name
	chips := fmt.Sprintf("from %s to %s", n.amount(e.WasChips), n.amount(e.Chips))
	cash := fmt.Sprintf("from %s to %s", n.amount(e.WasCash), n.amount(e.Cash))
	switch {
	case e.Struck && e.WasCash > 0:
		return fmt.Sprintf("%s's cash-out of %s, with %s from the cash box, is struck out.", name, n.amount(e.WasChips), n.amount(e.WasCash))
	case e.Struck:
		return fmt.Sprintf("%s's cash-out of %s is struck out.", name, n.amount(e.WasChips))
	case e.Cash == e.WasCash:
		return fmt.Sprintf("%s's cash-out is corrected %s.", name, chips)
	case e.Chips == e.WasChips:
		return fmt.Sprintf("The cash that %s took is corrected %s.", name, cash)
	}
	return fmt.Sprintf("%s's cash-out is corrected %s, and the cash taken %s.", name, chips, cash)
}
