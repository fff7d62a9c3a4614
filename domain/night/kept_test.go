package night

import "testing"

// The snapshot is tampered with, which only a prompt that is worked out again would notice.
func TestASnapshotHasWorkedOutItsPrompt(t *testing.T) {
	g := newCashGame(t)
	g.deal()
	want := g.Hand.Clone().Prompt().Say
	for i := range g.Hand.Players {
		g.Hand.Players[i].Name = "Somebody"
	}
	if kept, afresh := g.Hand.Prompt().Say, g.Hand.Clone().Prompt().Say; kept != want || afresh == want {
		t.Errorf("it asked %q, and now asks %q, or %q afresh", want, kept, afresh)
	}
}
