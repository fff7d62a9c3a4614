package commands

import (
	"strings"

	"houserules/domain/club"
	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/player"
	"houserules/domain/rules"
)

// OnClub records what one of the club's methods decides.
func (tx *Tx) OnClub(decide func(*club.Club) ([]event.Event, error)) error {
	facts, err := decide(tx.Club())
	if err != nil {
		return err
	}
	return tx.RecordClub(facts...)
}

// MergePlayers counts one player as another, for the host. It fails as the book's Merge does,
// and asks first if the two were ever dealt into one hand.
func (tx *Tx) MergePlayers(id, into player.ID) error {
	book, err := tx.Book()
	if err != nil {
		return err
	}
	tonight, err := tx.Tonight()
	if err != nil {
		return err
	}
	merged, err := book.Merge(id, into, tonight)
	if err != nil {
		return err
	}
	together, err := book.LastDealtTogether(id, into, tx.Night)
	if err == nil && together != nil {
		err = tx.Confirm("Merge them", "%[1]s and %[2]s were dealt into the same hand on %[3]s, so they are probably two people. "+
			"Merging counts all of %[1]s's results and debts as %[2]s's, and whatever one owes the other drops out. It can be undone.",
			book.Club.Name(id), book.Club.Name(into), together.Date.Short())
	}
	if err != nil {
		return err
	}
	return tx.RecordClub(merged...)
}

// ChangeSettings replaces the club's settings, for the host. It fails as the book's ChangeSettings does,
// and asks first if the currency changes in a club that has nights.
func (tx *Tx) ChangeSettings(settings club.Settings) error {
	book, err := tx.Book()
	if err != nil {
		return err
	}
	return tx.OnClub(func(cl *club.Club) ([]event.Event, error) {
		changed, err := book.ChangeSettings(settings)
		if currency := cl.After(changed...).Settings.Currency; err == nil && currency != cl.Settings.Currency && len(book.Nights) > 0 {
			err = tx.Confirm("Change the currency", "New nights will be played in %s, and nothing is converted. Past nights and their debts "+
				"keep their own currency, and the standings count each currency apart. The stakes and the chips keep their numbers.", strings.TrimSpace(string(currency)))
		}
		return changed, err
	})
}

// SaveGame saves a game of the club's own, for a dealer. It fails as the club's Invent does, and asks first
// if a version has been saved since the one that the edit was based on, which is 0 for none.
func (tx *Tx) SaveGame(r rules.Rules, basedOn int) error {
	return tx.OnClub(func(cl *club.Club) ([]event.Event, error) {
		invented, err := cl.Invent(r)
		if own, _ := cl.Invention(r.ID); err == nil && basedOn > 0 && basedOn < len(own.Versions) {
			err = tx.Confirm("Save mine over it", "Version %d was saved after you began this edit, and yours does not have its changes.", len(own.Versions))
		}
		return []event.Event{invented}, err
	})
}

// ChooseLevel makes a level the table's usual one, for a dealer. It fails as the club's ChooseLevel does.
func (tx *Tx) ChooseLevel(level hand.Level) error {
	return tx.OnClub(func(cl *club.Club) ([]event.Event, error) { return cl.ChooseLevel(level) })
}
