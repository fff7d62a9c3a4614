package night_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"houserules/domain/catalogue"
	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/night"
	"houserules/domain/player"
	"houserules/domain/rules"
)

func TestLatestTellsWhatTheRefereeDidUnasked(t *testing.T) {
	n, names := night.New(1), []string{"Ann", "Bob", "Cat"}
	record := func(events []event.Event, err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		var records []event.Record
		for i, e := range events {
			records = append(records, event.Record{
				Event: e, Version: n.Version + event.Version(i+1), Command: event.CommandID(strconv.Itoa(int(n.Version))), At: time.Unix(1, 0),
			})
		}
		n = n.With(records)
	}
	want := func(latest, undo string) {
		t.Helper()
		if got := strings.Join(n.Latest(), " "); got != latest || n.WouldUndo() != undo {
			t.Errorf("the latest is %q, and undo says %q", got, n.WouldUndo())
		}
	}
	record(n.Begin(1, ""))
	for i, name := range names {
		record(n.Sit(player.ID(i+1), name, 0))
		record(n.BuyIn(player.ID(i+1), 20_00, false))
	}
	game, err := catalogue.Build("five-card-draw", nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	record(n.Deal(game, rules.DefaultStakes(), hand.Everything, func(id player.ID) string { return names[id-1] }))
	want("Ann deals Five-Card Draw. Everybody is dealt five down.", "Ann deals Five-Card Draw.")
	record(n.Answer(hand.Answer{Option: hand.CheckAround}))
	want("Everybody checks.", "Bob checks. Cat checks. Ann checks.")
	record(n.Undo())
	record(n.Answer(hand.Answer{Option: hand.Check}))
	record(n.Answer(hand.Answer{Option: hand.CheckAround}))
	want("Cat checks. Ann checks.", "Cat checks. Ann checks.")
}
