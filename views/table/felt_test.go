package table

import (
	"regexp"
	"strings"
	"testing"

	"github.com/a-h/templ"

	"houserules/domain/cards"
	"houserules/domain/club"
	"houserules/domain/hand"
	"houserules/domain/rules"
	"houserules/views/internal/sample"
)

var tagsAndSpace = regexp.MustCompile(`(<[^>]*>|\s)+`)

// reads fails unless a view's words hold each phrase, and none that begins with "!".
func reads(t *testing.T, view templ.Component, phrases ...string) {
	t.Helper()
	text := tagsAndSpace.ReplaceAllString(html(t, view), " ")
	for _, phrase := range phrases {
		if words, unwanted := strings.CutPrefix(phrase, "!"); strings.Contains(text, words) == unwanted {
			t.Errorf("%q does not hold of %q", phrase, text)
		}
	}
}

func TestTheFeltSaysWhatIsWildAndMarksTheCards(t *testing.T) {
	s := sample.Seated(4).Until(club.Choice{Game: "follow-the-queen", Twists: []rules.TwistID{"st-valentines"}}, hand.Everything, atOnce)
	for _, c := range cards.MustParse("Qs 7c 7h Kd") {
		s = s.Then(s.Night.Answer(hand.Answer{Card: c}))
	}
	for _, view := range []templ.Component{sceneOf(s).View(), sceneOf(s).Foreground()} {
		reads(t, view, "with St. Valentine", "Wild queens and sevens", "Dead hearts", "Next fourth card up", "showing king high", "!estimates")
		for _, name := range []string{"queen of spades, wild", "seven of clubs, wild", "seven of hearts, dead", "king of diamonds"} {
			if !strings.Contains(html(t, view), `aria-label="`+name+`"`) {
				t.Errorf("there is no %s", name)
			}
		}
	}
}

func TestAHandWithoutAmountsLeavesEstimates(t *testing.T) {
	dealt := sample.Seated(3).Until(club.Choice{Game: "holdem"}, hand.WinnerOnly, atOnce)
	reads(t, sceneOf(dealt).felt(false), "Hand 1 · Who won", "!Pot", "!$0")

	won := dealt.Then(dealt.Night.Answer(hand.Answer{Seats: []hand.Seat{2}}))
	winner := won.Night.Hand.Name(2)
	reads(t, sceneOf(won).felt(false), winner+" takes the pot", "Ann about $20", whyEstimates)
	reads(t, sceneOf(won).Background(), "Chips about $20", "So far about $0", "These are estimates", "em won", "em lost")

	named := dealt.Then(dealt.Night.Answer(hand.Answer{Seats: []hand.Seat{1, 2}, Amount: 6_50}))
	reads(t, sceneOf(named).felt(false), "and "+winner+" share $6.50")

	next := won.Until(club.Choice{Game: "baseball"}, hand.ChipsOnly, atOnce)
	reads(t, sceneOf(next).felt(false), "Ann about $20", "!$19.75", "Pot 75¢", "Now two down and one up", "A match 75¢")
	counted := next.Then(next.Night.Recount(1, 17_25))
	reads(t, sceneOf(counted).felt(false), "Ann $17.25", "Bob about $20")
	if sceneOf(counted).BackgroundKey() == sceneOf(next).BackgroundKey() {
		t.Error("the phones would still call Ann's stack an estimate")
	}
}

func TestADisputeIsNamedAndNobodyHasMucked(t *testing.T) {
	for _, stop := range []func(*hand.Hand, *hand.Prompt) bool{atOnce, isOver} {
		s := sample.Seated(4).Until(club.Choice{Game: "holdem"}, hand.ChipsOnly, stop)
		s = s.Then(s.Night.Settle())
		s = s.Then(s.Night.Answer(hand.Answer{Seats: s.Night.Hand.Live()[:2]}))
		reads(t, sceneOf(s).felt(false), "Settling a dispute", "not in dispute", "!mucked", "!Pot $0", "!Next")
	}
}

func TestNobodyIsAllInOnceThePotIsPaid(t *testing.T) {
	s := sample.Seated(3).Until(club.Choice{Game: "holdem"}, hand.ChipsOnly, atOnce)
	s = s.Then(s.Night.Recount(1, 50))
	for s.Night.Hand.Prompt().Kind == hand.EnterRound {
		s = s.Then(s.Night.Answer(hand.Answer{Option: hand.InOneGo, Amount: 1_00}))
	}
	reads(t, sceneOf(s).felt(false), "all-in")
	s = s.Then(s.Night.Answer(hand.Answer{Seats: []hand.Seat{2}}))
	s = s.Then(s.Night.Settle())
	reads(t, sceneOf(s).felt(false), "Settling a dispute", "!all-in")
}
