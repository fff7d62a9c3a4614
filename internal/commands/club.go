package commands

import (
	"houserules/domain/club"
	"houserules/domain/event"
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
