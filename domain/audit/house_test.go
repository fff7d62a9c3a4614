package audit_test

import (
	"slices"
	"strings"
	"testing"

	"houserules/domain/audit"
	"houserules/domain/catalogue"
	"houserules/domain/club"
	"houserules/domain/history/historytest"
	"houserules/domain/question"
)

func names(options []catalogue.Option) (list []string) {
	for _, o := range options {
		list = append(list, o.Name)
	}
	return list
}

func TestAWhatIfOffersTheOptionsThatWhoWinsDoes(t *testing.T) {
	_, c := played(t, "game five-card-draw\n"+three+`all check; Ann draws 0, Bob draws 0, Cy draws 0; all check
		Ann shows As 2d 3c 4h 5s, Bob shows 2s 3d 4c 5h 7s, Cy shows Ks Kh 9c 8d 2c`)
	game, err := catalogue.Find("five-card-draw")
	if err != nil {
		t.Fatal(err)
	}
	// both-ties needs declare, which in turn needs another goal.
	if got, want := names(c.Pots[0].Choices(club.New()).Options), names(question.Bearing(game)); !slices.Equal(got, want) {
		t.Errorf("it offers %q, not %q", got, want)
	}
}

func TestALaterRoundForLowOffersTheWayThatLowsRank(t *testing.T) {
	play := strings.Replace(historytest.PrivateRound, "three-five-seven", "three-five-seven low-rounds=5", 1)
	_, c := played(t, play+`pay
		stay Ann Bob; ask-referee; Ann shows Ks Kh 4d 8c 2h, Bob shows Qs Jh 9c Qd 6s; pay
		stay Cy; again; stay Cy; stay Cy; stay Cy`)
	if got := names(c.Pots[1].Choices(club.New()).Options); !slices.Contains(got, "low") {
		t.Errorf("it offers only %q", got)
	}
}

func TestAClaimsPoolCannotHoldACardTwice(t *testing.T) {
	_, c := played(t, `game bullshit
		seat Ann 20, seat Bob 20
		Ann claims three-of-a-kind J; Bob calls
		Ann shows 2c 3d 9h Kd 6c, Bob shows 4s 5h Qc Qd 8d`)
	refused(t, "is in the pool twice")(tryFacts(c, 1, func(f *audit.Facts) { f.Hands[0].Up[1] = f.Hands[0].Up[0] }))
}
