package commands

import (
	"context"
	"slices"

	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/refusal"
	"houserules/projections"
)

// CheckBackup comes before any backup is handed to the host, who is playing too. It fails as a Conflict while the
// game in play has cards that were entered in private. It looks at the raw records, because a backup holds what was undone too.
func CheckBackup(ctx context.Context, store *projections.Store) error {
	tonight, err := store.Tonight(ctx)
	if err != nil || tonight == nil || !tonight.InPlay() {
		return err
	}
	records, err := store.HandRecords(ctx, tonight.Number, len(tonight.Played))
	if slices.ContainsFunc(records, func(r event.Record) bool { return r.Event.Kind() == hand.RefereeAsked{}.Kind() }) {
		return refusal.New(refusal.Conflict, "Cards were entered in private in this game, and a backup would show them. Take it when the game is over.")
	}
	return err
}
