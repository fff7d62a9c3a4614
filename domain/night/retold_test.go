package night

import (
	"reflect"
	"strings"
	"testing"

	"houserules/domain/hand"
	"houserules/domain/player"
)

func TestARenameInMidHandReachesAllThatTheTableSays(t *testing.T) {
	g := newCashGame(t)
	today := func(id player.ID) string { return []string{"Annie", "Robert", "Cy"}[id-1] }
	check := func() *Night {
		t.Helper()
		retold := g.Retold(today)
		rename := strings.NewReplacer("Ann", "Annie", "Bob", "Robert")
		if got, want := allSaid(retold), rename.Replace(allSaid(g.Night)); got != want {
			t.Errorf("it says %q, want %q", got, want)
		}
		if retold.Version != g.Version || !reflect.DeepEqual(retold.Books, g.Books) {
			t.Errorf("more than words changed: %+v", retold)
		}
		return retold
	}
	g.deal()
	check()
	g.enter("2c 3d 4h")
	check()
	g.do(g.Answer(hand.Answer{Option: hand.Fold}))
	g.do(g.BuyIn(2, 500, false))
	check()
	g.do(g.Undo())
	check()
	g.do(g.Answer(hand.Answer{Option: hand.Fold}))
	if said := allSaid(check()); !strings.Contains(said, "Annie") && !strings.Contains(said, "Robert") {
		t.Errorf("%q names neither", said)
	}
	if g.Retold(g.name) != g.Night {
		t.Error("the night was played again though no name had changed")
	}
}

func allSaid(n *Night) string {
	said := append(n.Latest(), n.WouldUndo(), n.WouldRedo())
	for _, v := range n.Hand.Verdicts {
		said = append(said, v.Ruling.Why...)
	}
	return strings.Join(said, " ")
}
