package table

import (
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/a-h/templ"

	"houserules/domain/hand"
	"houserules/domain/showdown"
	"houserules/views/internal/sample"
)

func TestClaimStepsReachExactlyTheLegalClaims(t *testing.T) {
	opening := sample.Seated(3).At("bullshit", hand.AboutClaim, 0)
	for _, last := range []string{"high-card", "two-pair 9 4", "three-of-a-kind A K Q", "flush A", "straight-flush K"} {
		toBeat := sample.Must(showdown.ParseClaim(last))
		s := sceneOf(opening.Then(opening.Night.Answer(hand.Answer{Claim: toBeat})))
		var reached []showdown.Claim
		var walk func(showdown.Claim)
		walk = func(wide showdown.Claim) {
			before := len(reached)
			if wide.Beats(toBeat) {
				reached = append(reached, wide)
			}
			for _, step := range s.claimSteps(wide) {
				if step.last {
					reached = append(reached, step.claim)
				} else {
					walk(step.claim)
				}
			}
			if len(reached) == before {
				t.Errorf("over %s, %s is offered but leads to no legal claim", last, wide)
			}
		}
		for _, category := range s.claimSteps(showdown.Claim{}) {
			walk(category.claim)
		}
		legal := slices.DeleteFunc(slices.Clone(showdown.Claims(s.hand.Judging())), func(c showdown.Claim) bool { return !c.Beats(toBeat) })
		if !slices.Equal(reached, legal) {
			t.Errorf("over %s, %d claims can be tapped and %d are legal", last, len(reached), len(legal))
		}
	}
}

func clockwise(s Scene) string {
	round := s.sides()
	var names []string
	for _, p := range slices.Concat(round.top, round.right, round.bottom, round.left) {
		names = append(names, p.name)
	}
	return strings.Join(names, " ")
}

func TestSeatsKeepTheirRealOrder(t *testing.T) {
	for n := range len(sample.Cast) + 1 {
		if got := clockwise(sceneOf(sample.Seated(n))); got != strings.Join(sample.Cast[:n], " ") {
			t.Errorf("%d players sit as %q", n, got)
		}
	}
	s := sample.Seated(4).At("holdem", hand.AboutBet, 0)
	s = s.Then(s.Night.Move(2, 4))
	if got := clockwise(sceneOf(s)); got != "Ann Bob Cat Dev" {
		t.Errorf("a move changed the hand in play to %q", got)
	}
	s = s.Then(s.Night.Play((*hand.Hand).CallOff))
	if got := clockwise(sceneOf(s)); got != "Ann Cat Dev Bob" {
		t.Errorf("after the hand they sit as %q", got)
	}
}

func TestTheShortlistSeatsTheTable(t *testing.T) {
	var offered []string
	for _, o := range sceneOf(sample.Seated(11)).deals().games {
		offered = append(offered, o.value)
	}
	if !slices.Contains(offered, "iron-cross") || slices.Contains(offered, "seven-card-stud") || slices.Contains(offered, "holdem") {
		t.Errorf("eleven players are offered %v", offered)
	}
}

func BenchmarkDraw(b *testing.B) {
	s := sample.Seated(7).At("baseball", hand.AboutBet, 42)
	for name, view := range map[string]func(Scene) templ.Component{"dealer": Scene.View, "phone": Scene.Foreground} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if err := view(sceneOf(s)).Render(b.Context(), io.Discard); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestAClaimIsSaidOnce(t *testing.T) {
	opening := sample.Seated(3).At("bullshit", hand.AboutClaim, 0)
	claimed := opening.Then(opening.Night.Answer(hand.Answer{Claim: sample.Must(showdown.ParseClaim("two-pair 9 4"))}))
	claim := claimed.Night.WouldUndo()
	if s := sceneOf(claimed); claim == "" || s.latest() != "" || !strings.HasPrefix(s.say(), claim) {
		t.Errorf("after %q the screen says %q and %q", claim, s.latest(), s.say())
	}
}
