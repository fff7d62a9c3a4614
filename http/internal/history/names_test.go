package history_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"houserules/domain/club"
	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/history/historytest"
	"houserules/domain/notation"
	"houserules/domain/player"
	"houserules/projections"
)

func (s *scene) changeClub(decide func(*club.Club) ([]event.Event, error)) {
	s.t.Helper()
	s.run(func(tx *projections.Tx) error {
		events, err := decide(tx.Club())
		if err != nil {
			return err
		}
		return tx.RecordClub(events...)
	})
}

func (s *scene) rename(id player.ID, name string) {
	s.t.Helper()
	s.changeClub(func(c *club.Club) ([]event.Event, error) { return c.Rename(id, name) })
}

func TestARenameReachesEveryPageOfAnOldHand(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	s.write(historytest.StudToShowdown + "unfinished")
	s.write(historytest.Stud)
	s.do(s.now().Undo())
	s.write(historytest.StudToShowdown + "correct Qh Ah\npay")
	s.flag(pot1, "Three queens").OK()
	s.amend(dispute1, "?try=cards&down.0=As&down.0=7d&down.0=3h").OK()
	s.flag(pot1, "Share it").OK()
	const dispute2 = "/nights/1/disputes/2"
	s.amend(dispute2, "?try=winners&winner.high=1&winner.high=2").OK()
	s.viewer.Get(hand1 + "/chances").OK().Says("Ann")
	s.rename(1, "Ace")
	s.rename(2, "The")

	const notes = "Ace was called Ann when this hand was played. The was called Bob when this hand was played."
	pages := []string{hand1, pot1, dispute1, dispute2}
	for at := range len(s.now().Hand.Log()) + 1 {
		pages = append(pages, fmt.Sprint(hand1, "/replay?at=", at))
	}
	for _, address := range pages {
		text := strings.Replace(s.host.Get(address).OK().Says(notes).Text(), notes, "", 1)
		if strings.Contains(text, "Ann") || strings.Contains(text, "Bob") {
			t.Errorf("%s has an old name: %s", address, text)
		}
	}
	s.viewer.Get(pot1).Says("The wins with a pair of kings.", "Undo: The wins with", "Ace would have opened the first bet, not The.",
		"Ace had A♠, not Q♠.", "The host names Ace and The as the winners.")
	for _, address := range []string{"/history", hand1 + "/chances", hand1 + "/export/hand"} {
		s.viewer.Get(address).OK().Says("Ace").Omits("Ann", "Bob")
	}
	wantSameStacks(t, s.Site, s.viewer, 1, 1, "hand", notation.Read)
	s.wantSound()
}

func TestAnAmendmentFollowsARenameThatIsTakenBack(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	s.write(historytest.Stud)
	s.rename(1, "Annie")
	s.flag(pot1, "Three queens").OK()
	s.amend(dispute1, queenForThree).OK().Says("Annie had Q♦, not 3♥.")
	s.rename(1, "Ann")
	s.viewer.Get(dispute1).Says("Ann had Q♦, not 3♥.", "Ann wins with three queens.").Omits("Annie")
}

func TestOnePersonWithTwoSeatsInAHand(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	s.write(historytest.Stud)
	s.write("game holdem\nseat Ann 18.75, seat Bob 21.50\nAnn folds")
	// A club could once deal both seats under the one name.
	taps := historytest.Taps(t, s.now(), "game holdem\n"+three+"Ann folds, Bob folds")
	began := taps[len(taps)-1][0].(hand.Began)
	began.Players[1].Name = "Cy"
	for _, tap := range taps {
		s.do(tap, nil)
	}
	s.close()
	s.changeClub(func(c *club.Club) ([]event.Event, error) { return c.Merge(2, 3) })

	const onePerson = "Bob and Cy are one person, who had two seats in this hand."
	s.viewer.Get(hand1).Says(onePerson, "Bob +$1.50", "Cy −$0.25")
	s.viewer.Get("/nights/1/hands/2").Says("Cy takes 50¢.", "Cy was called Bob when this hand was played.").Omits(onePerson)
	s.viewer.Get("/nights/1/hands/3").Says(onePerson, "Ann and Bob fold.")
	for number := 1; number <= 3; number++ {
		wantSameStacks(t, s.Site, s.viewer, 1, number, "hand", notation.Read)
	}
	for _, query := range []string{"player=2", "player=3"} {
		if got := listed(s.viewer.Get("/history?"+query).Says("Cy +$1.25").Omits("Bob", "+$1.50")); got != "1.3 1.2 1.1" {
			t.Errorf("%s lists %q", query, got)
		}
	}

	before := s.march()
	s.flag(pot1, "Three queens").OK()
	s.amend(dispute1, "?try=winners&winner.high=3").OK().Says(onePerson, "Cy +$2.75", "Bob −$2.75")
	if after := s.march(); !maps.Equal(after, before) {
		t.Errorf("money between one person's seats took March from %v to %v", before, after)
	}
	s.wantSound()
}
