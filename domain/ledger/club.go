package ledger

import (
	"slices"

	"houserules/domain/club"
	"houserules/domain/event"
	"houserules/domain/night"
	"houserules/domain/player"
	"houserules/domain/refusal"
)

// Merge is the club's Merge, refused while it would give one person two seats
// at the table or two places in the hand in play. Tonight is nil if no night is open.
func (b *Book) Merge(id, into player.ID, tonight *night.Night) ([]event.Event, error) {
	events, err := b.Club.Merge(id, into)
	if err != nil || tonight == nil {
		return events, err
	}
	seated := func(id player.ID) bool {
		return slices.ContainsFunc(tonight.Seated(), func(s night.Seat) bool { return b.Club.Resolve(s.Player) == id })
	}
	switch {
	case seated(id) && seated(into):
		return nil, refusal.New(refusal.Conflict,
			"%s and %s both have a seat at the table. Stand one of them up, and then merge them.", b.Club.Name(id), b.Club.Name(into))
	case tonight.InPlay() && b.dealtBoth(tonight.Played[len(tonight.Played)-1], id, into):
		return nil, refusal.New(refusal.Conflict,
			"%s and %s were both dealt into the hand in play. Merge them when it is over.", b.Club.Name(id), b.Club.Name(into))
	}
	return events, nil
}

// LastDealtTogether finds the latest night on which two players were dealt into
// one hand, which suggests that they are two people. It is nil if there is none.
func (b *Book) LastDealtTogether(x, y player.ID, load func(night.Number) (*night.Night, error)) (*night.Night, error) {
	for _, result := range slices.Backward(b.Nights) {
		_, hasX := result.Of(x)
		_, hasY := result.Of(y)
		if !hasX || !hasY || result.State == night.FromFile {
			continue
		}
		n, err := load(result.Number)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(n.Played, func(h night.Summary) bool { return b.dealtBoth(h, x, y) }) {
			return n, nil
		}
	}
	return nil, nil
}

func (b *Book) dealtBoth(h night.Summary, x, y player.ID) bool {
	dealt := func(id player.ID) bool {
		return slices.ContainsFunc(h.Players, func(o night.Outcome) bool { return b.Club.Resolve(o.Player) == id })
	}
	return dealt(x) && dealt(y)
}

// ChangeSettings is the club's ChangeSettings. It refuses another currency
// while a night is open, or while a debt waits to be netted with the next night.
func (b *Book) ChangeSettings(s club.Settings) ([]event.Event, error) {
	events, err := b.Club.ChangeSettings(s)
	if err != nil || b.Club.After(events...).Settings.Currency == b.Club.Settings.Currency {
		return events, err
	}
	switch {
	case slices.ContainsFunc(b.Nights, func(n Night) bool { return n.State == night.StillOpen }):
		return nil, refusal.New(refusal.Conflict,
			"The currency cannot change while a night is open. Close the night first, or discard it if it was started by mistake.")
	case len(b.Waiting()) > 0:
		return nil, refusal.New(refusal.Conflict,
			"A debt is carried to the next night, which would be in another currency. Unmark it on Debts first.")
	}
	return events, nil
}
