package audit_test

import (
	"testing"

	"houserules/domain/hand"
	"houserules/domain/rules"
)

// Ann loses 25¢ outside, and Bob then takes the pot of $1.
const inBetween = "game in-between\n" + three + "Ann 4c Jd, Ann wagers 0.25, board Qs\nBob 2c Kd, Bob wagers 1, board 9s"

func TestWhatABetAgainstThePotShouldHaveCostComesFromWhoeverEmptiedIt(t *testing.T) {
	_, c := played(t, inBetween)
	says(t, []string{c.Pots[0].Title(), c.Pots[0].Terms(c.Pots[0].Now)}, "Ann's bet of 25¢", "Ann pays 25¢ into the pot.")
	moves(t, c, "Ann +50¢, Bob −50¢")(tryFacts(c, 1, card("Qs", "Ts")))
	moves(t, c, "Ann −25¢, Bob +25¢")(tryFacts(c, 1, card("Qs", "Js")))
	moves(t, c, "Ann +25¢, Bob −25¢")(c.TryVoid(c.Pots[0]))
	moves(t, c, "Ann +50¢, Bob −50¢")(c.TryWinners(c.Pots[0], map[rules.HalfName][]hand.Seat{"between": {1}}))
}

func TestAPotThatShouldNotHaveBeenEmptiedIsChopped(t *testing.T) {
	_, c := played(t, inBetween)
	p := moves(t, c, "Ann +65¢, Bob −$1.35, Cy +70¢")(tryFacts(c, 2, card("9s", "As")))
	says(t, p.Notes, "chopped among Ann, Bob and Cy")
}

func TestALifeMovesNoMoney(t *testing.T) {
	_, c := played(t, "game screw-your-neighbor lives=1\n"+three+"winners Ann; again; winners Bob")
	says(t, moves(t, c, "")(c.TryWinners(c.Pots[0], map[rules.HalfName][]hand.Seat{"low": {3}})).Notes, "cost a life and no money")
	moves(t, c, "Ann +75¢, Cy −75¢")(c.TryWinners(c.Pots[2], map[rules.HalfName][]hand.Seat{"low": {1}}))
}
