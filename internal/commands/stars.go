package commands

import (
	"houserules/domain/event"
	"houserules/domain/history"
	"houserules/domain/night"
	"houserules/domain/refusal"
	"houserules/projections"
)

// Star marks or unmarks a hand, for a dealer. It fails as NotFound, or as Stale unless the hand began at the version given.
func (tx *Tx) Star(n night.Number, number int, began event.Version, on bool) error {
	h, err := tx.Hand(n, number)
	if err != nil {
		return err
	}
	if h.Began != began {
		return refusal.New(refusal.Stale, "That hand was undone at the table, and this is another.")
	}
	return tx.Record(projections.StarStream, history.Starred{Ref: h.Ref, On: on})
}
