package night

import (
	"cmp"
	"fmt"
	"slices"

	"houserules/domain/event"
	"houserules/domain/internal/list"
	"houserules/domain/money"
	"houserules/domain/player"
	"houserules/domain/refusal"
)

// maxPile is the most chips of one colour in a count.
const maxPile = 100_000

// Pile is a player's chips of one colour.
type Pile struct {
	Colour string      `json:"colour"`
	Value  money.Cents `json:"value"`
	Chips  int         `json:"chips"`
}

// Count is what a player's chips came to. The count decides, whatever the app had.
type Count struct {
	Amount money.Cents `json:"amount"`
	// Piles are set if he counted by colour.
	Piles []Pile `json:"piles,omitempty"`
}

// CountPiles adds up chips that were counted by colour.
func CountPiles(piles []Pile) (Count, error) {
	var c Count
	for _, p := range piles {
		if p.Chips < 0 || p.Chips > maxPile {
			return Count{}, refusal.Invalidf("%d is not a number of %s chips.", p.Chips, p.Colour)
		}
		if p.Chips > 0 {
			c.Amount, c.Piles = c.Amount+p.Value*money.Cents(p.Chips), append(c.Piles, p)
		}
	}
	return c, nil
}

// playerCounts is what the night keeps of one player's counts.
type playerCounts struct {
	// count is his latest, taken after so many hands.
	count      Count
	afterHands int
	counted    bool
	// app is what the app had before that count, with the buy-ins as since corrected. It went by the count at appFrom, if any.
	app     money.Cents
	appFrom event.Version
	// handedIn is set when the count was of chips that he then gave back to the bank.
	handedIn bool
	// overtaken is set if he has since bought more or been recounted, so that the cash-out is not a count of all his chips.
	overtaken bool
	// saved is the count that stood when he did so, if any. It stands again if the cash-out is struck out.
	saved *playerCounts
	// earlier is the cash-out at appFrom, if app went by one, so that it can still be struck out.
	earlier *playerCounts
	// countedAt is the version at which his stack was last counted or recounted.
	countedAt event.Version
	// overdrawn is what corrected buy-ins have since been unable to take from his stack.
	overdrawn money.Cents
	// estimated is set from a hand of his without amounts until the next count. appEstimated is set if app was such a figure.
	estimated, appEstimated bool
}

// Counting is where one player's cash-out stands.
type Counting struct {
	Seat
	// App is the app's own figure for the chips that are to be counted.
	App money.Cents
	// Estimated is set if App leaves out hands whose money was not entered.
	Estimated bool
	// Count is good if Counted is set. It lapses when he plays on or buys in.
	Count   Count
	Counted bool
	// CashedOut is set if he left early and gave those chips back.
	CashedOut bool
	// Earlier is what he gave back on leaving before that, and Paid is all the cash that he took with him.
	Earlier, Paid money.Cents
}

// Countings lists, in seat order, everybody who has had chips tonight.
func (n *Night) Countings() []Counting {
	all := list.Map(n.Seats, func(s Seat) Counting { return n.counting(s.Player) })
	return slices.DeleteFunc(all, func(c Counting) bool { return !n.tookPart(c.Seat) })
}

// ToCount is what the Countings should come to between hands: the chips bought, less
// those given back on earlier leavings, and allowing for any that were PutOnPaper.
func (n *Night) ToCount() money.Cents {
	sum := -n.Surplus()
	for _, c := range n.Countings() {
		if c.CashedOut {
			sum += c.Count.Amount
		}
		sum += n.Stack(c.Player)
	}
	return sum
}

// CountingOf finds the Counting of anybody who has sat down.
func (n *Night) CountingOf(id player.ID) (Counting, bool) {
	return n.counting(id), n.seatIndex(id) >= 0
}

func (n *Night) counting(id player.ID) Counting {
	s := *n.seat(id)
	t, stack := n.counts[s.Player], n.Stack(s.Player)
	sold, cash := n.takenOut(s.Player)
	c := Counting{Seat: s, App: stack, Estimated: n.Estimated(id), Earlier: sold, Paid: cash}
	switch {
	case t.estimated: // no count stands for a guess
	case t.handedIn && !t.overtaken && s.Gone && stack == 0 && !n.dealtSince(s.Player, t.afterHands):
		c.App, c.Count, c.Counted, c.CashedOut, c.Earlier = max(t.app, 0), t.count, true, true, sold-t.count.Amount
	case t.counted && !t.handedIn && stack == t.count.Amount && !n.dealtSince(s.Player, t.afterHands):
		c.App, c.Count, c.Counted = max(t.app, 0), t.count, true
	}
	if c.Counted {
		c.Estimated = t.appEstimated
	}
	return c
}

// hasSavedCount reports whether a count stands of chips that the player still holds, as those of a cash-out are not.
func (n *Night) hasSavedCount(id player.ID) bool {
	c := n.counting(id)
	return c.Counted && !c.CashedOut
}

func (n *Night) dealtSince(id player.ID, hands int) bool {
	return slices.ContainsFunc(n.Played[hands:], func(h Summary) bool { return h.dealt(id) })
}

func (n *Night) tookPart(s Seat) bool {
	sold, cash := n.takenOut(s.Player)
	return s.Cash+s.Tab != 0 || n.stackBetweenHands(s.Player) != 0 || sold+cash != 0 || n.Books[paper(s.Player)] != 0 ||
		slices.ContainsFunc(n.Played, func(h Summary) bool { return h.Over && h.dealt(s.Player) })
}

func (n *Night) checkCount(id player.ID, c Count) (Counting, error) {
	if err := cmp.Or(n.checkOpen(), n.checkSatDown(id)); err != nil {
		return Counting{}, err
	}
	if c.Amount < 0 || c.Amount > money.Max {
		return Counting{}, refusal.Invalidf("%s's chips cannot come to %s.", n.seat(id).Name, n.amount(c.Amount))
	}
	return n.counting(id), nil
}

// Count returns the events for counting a player's chips at the end of the
// night, or counting them again. He keeps them and his seat, so play can go on.
// For one who cashed out early, it corrects that count.
func (n *Night) Count(id player.ID, c Count) ([]event.Event, error) {
	now, err := n.checkCount(id, c)
	switch {
	case err != nil || now.Counted && now.Count.Amount == c.Amount && (c.Piles == nil || slices.Equal(c.Piles, now.Count.Piles)):
		return nil, err
	case now.CashedOut:
		return []event.Event{CashOutCorrected{Player: id, Was: now.Count.Amount, Count: c}}, nil
	case n.InPlay():
		return nil, n.unfinished()
	}
	return []event.Event{Counted{Player: id, Was: n.Stack(id), Count: c}}, nil
}

// Counted is a player's chips counted for the cash-out. Untracked play absorbs the difference.
type Counted struct {
	Player player.ID   `json:"player"`
	Was    money.Cents `json:"was"`
	Count
}

func (Counted) Kind() event.Kind { return "chips-counted" }

func (e Counted) applyTo(n *Night, r event.Record) {
	t := n.counts[e.Player]
	if !n.hasSavedCount(e.Player) {
		t.earlier = t.asEarlier(n.lastLeaving(e.Player).Entry)
		t.app, t.appFrom, t.appEstimated = n.Stack(e.Player), t.countedAt, n.Estimated(e.Player)
	}
	t.count, t.afterHands, t.counted, t.handedIn = e.Count, len(n.Played), true, false
	t.countedAt, t.overdrawn, t.estimated, t.overtaken = r.Version, 0, false, false
	n.counts[e.Player] = t
	n.Books.Post(money.Move{From: money.Untracked, To: money.Stack(e.Player), Amount: e.Amount - e.Was})
}

func (e Counted) tell(n *Night) string {
	return fmt.Sprintf("%s's chips are counted at %s.", n.seat(e.Player).Name, n.amount(e.Amount))
}

// CashBox is the cash that has been paid for chips, less what has been paid out again.
func (n *Night) CashBox() money.Cents {
	paidIn := list.Sum(n.Seats, func(s Seat) money.Cents { return s.Cash })
	return paidIn - list.Sum(n.leavings, func(l Leaving) money.Cents { return l.Cash })
}

// CashOut returns the events for a player who leaves early: he gives up his
// seat and his chips, and takes some cash from the box, or none. The rest is
// settled with the night. If he comes back, he buys in again.
func (n *Night) CashOut(id player.ID, c Count, cash money.Cents) ([]event.Event, error) {
	now, err := n.checkCount(id, c)
	switch {
	case err != nil:
		return nil, err
	case now.CashedOut:
		return nil, refusal.New(refusal.Conflict, "%s has already cashed out.", now.Name)
	}
	if err := n.checkCash(Leaving{Player: id, Chips: c.Amount, Cash: cash}, 0); err != nil {
		return nil, err
	}
	var events []event.Event
	if !now.Gone {
		events, err = n.StandUp(id)
		if err != nil {
			return nil, err
		}
	}
	return append(events, CashedOut{Player: id, Was: n.after(events).Stack(id), Count: c, Cash: cash}), nil
}

// CashedOut is the chips of a player who has left going back to the bank.
type CashedOut struct {
	Player player.ID   `json:"player"`
	Was    money.Cents `json:"was"`
	Count
	// Cash is what he was paid from the box on the spot.
	Cash money.Cents `json:"cash,omitzero"`
}

func (CashedOut) Kind() event.Kind { return "cashed-out" }

func (e CashedOut) applyTo(n *Night, r event.Record) {
	var saved *playerCounts
	if n.hasSavedCount(e.Player) {
		saved = new(n.counts[e.Player])
	}
	Counted{Player: e.Player, Was: e.Was, Count: e.Count}.applyTo(n, r)
	t := n.counts[e.Player]
	t.handedIn, t.saved = true, saved
	n.counts[e.Player] = t
	n.leavings = append(n.Leavings(), Leaving{Entry: r.Version, Player: e.Player, Chips: e.Amount, Cash: e.Cash})
	n.Books.Post(money.Move{From: money.Stack(e.Player), To: money.Bank, Amount: e.Amount})
}

func (e CashedOut) tell(n *Night) string {
	text := fmt.Sprintf("%s cashes out %s", n.seat(e.Player).Name, n.amount(e.Amount))
	if e.Cash > 0 {
		return fmt.Sprintf("%s, and takes %s from the cash box.", text, n.amount(e.Cash))
	}
	return text + "."
}

// CashOutCorrected puts right the count with which a player left.
type CashOutCorrected struct {
	Player player.ID   `json:"player"`
	Was    money.Cents `json:"was"`
	Count
}

func (CashOutCorrected) Kind() event.Kind { return "cash-out-corrected" }

func (e CashOutCorrected) applyTo(n *Night, _ event.Record) {
	t, last := n.counts[e.Player], n.lastLeaving(e.Player)
	t.count, last.Chips = e.Count, e.Amount
	n.counts[e.Player] = t
	n.replaceLeaving(last)
}

func (e CashOutCorrected) tell(n *Night) string {
	return fmt.Sprintf("%s's cash-out is corrected from %s to %s.", n.seat(e.Player).Name, n.amount(e.Was), n.amount(e.Amount))
}
