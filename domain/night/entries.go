package night

import (
	"slices"

	"houserules/domain/event"
)

// Entry is one line in the record of a night's money.
type Entry struct {
	event.Record
	Text string
	// Correctable is set if it entered a Purchase or a Leaving that the night still has, and Corrected if that no longer reads as Text does.
	Correctable, Corrected bool
}

// Entries lists, in order, all that stands of what was done to the money outside
// the hands. Each player goes by the name that his Seat has now.
func (n *Night) Entries() []Entry {
	var entries []Entry
	replay := New(n.Number)
	for _, r := range n.Records() {
		switch r.Event.(type) {
		case SatDown, Reseated, SatOut, SatIn, StoodUp, DealPassed:
		case fact:
			for i, s := range replay.Seats {
				replay.Seats[i].Name = n.seat(s.Player).Name
			}
			entries = append(entries, n.entry(r, replay.Tell(r.Event)))
		}
		replay.apply(r)
	}
	return entries
}

func (n *Night) entry(r event.Record, text string) Entry {
	entry := Entry{Record: r, Text: text, Correctable: true}
	switch e := r.Event.(type) {
	case BoughtIn:
		entry.Corrected = !n.standsAs(r.Version, e)
	case BuyInAdded:
		entry.Corrected = !n.standsAs(r.Version, e.Missed)
	case CashedOut:
		entry.Correctable = n.leavingIndex(r.Version) >= 0
		entry.Corrected = !slices.Contains(n.leavings, Leaving{Entry: r.Version, Player: e.Player, Chips: e.Amount, Cash: e.Cash})
	default:
		entry.Correctable = false
	}
	return entry
}

func (n *Night) standsAs(entry event.Version, b BoughtIn) bool {
	return slices.ContainsFunc(n.purchases, func(p Purchase) bool { return p.Entry == entry && p.BoughtIn == b })
}
