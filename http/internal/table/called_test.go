package table_test

import (
	"net/http"
	"net/url"
	"testing"

	"houserules/domain/hand"
	"houserules/domain/simulate"
	"houserules/internal/phones"
)

func TestABetAgainstThePotShowsWhatItCanCostAndIsUndoneWithItsCard(t *testing.T) {
	_, d, seated := phoned(t, 2, "Ann", "Bob", "Cat")
	d.Tap("deal", "game", "in-between").OK()
	d.Tap("answer", "card", "4c").OK()
	d.Tap("answer", "card", "Jd").OK().Says("The pot, 75¢", "can cost $1.50")
	seated[1].Get("/seat").Says("can cost $1.50")
	d.Tap("answer", "amount", "1").Is(http.StatusUnprocessableEntity).Says("The most that Bob can bet is 75¢.")
	seated[1].Reply(phones.Reply{Amount: 50}).OK()
	d.Tap("answer", "card", "Js").OK().Says("Bob hits the post", "Bob pays $1 into the pot.")
	d.Tap("undo").OK()
	d.Tap("answer", "card", "Ts").OK().Says("Bob takes 50¢.")
	if n := d.Night(); n.Stack(2) != 20_25 || n.Hand.Pot != 25 {
		t.Errorf("Bob has %d, and the pot %d", n.Stack(2), n.Hand.Pot)
	}
	d.Tap("answer", "card", "2c").OK()
	d.Tap("answer", "card", "Kd").OK()
	d.Tap("answer", "amount", "0.25").OK()
	d.Tap("answer", "card", "9s").OK().Says("The pot is empty")
}

func TestTheScreenSaysWhyADealWasCutShort(t *testing.T) {
	_, d, _ := phoned(t, 0, "Ann", "Bob", "Cat")
	d.Tap("deal", "game", "black-mariah").OK()
	d.Tap("answer", "card", "Qs").OK().Says("came face up, which ends the deal.", "75¢ is still to be won")
}

func TestTwoPhonesCanEachShowAJokerButNotThree(t *testing.T) {
	_, d, seated := phoned(t, 3, "Ann", "Bob", "Cat")
	d.Tap("deal", "game", "five-card-draw", "option.jokers", "2").OK()
	d.PlayUntil(players(1, simulate.Style{}), about(hand.AboutShow))
	seated[0].Post("/seat/read", url.Values{"down": {"Jk Jk Kd"}}).OK().Says("Three kings")
	seated[0].Show("Jk Kd 2c 3c 7d").OK()
	seated[1].Show("Jk 9d 8c 3d 4h").OK()
	seated[2].Show("Jk 5d 7c Qd Jh").OK().Says("Which is wrong?")
	seated[0].Show("Jk Kd 2c 3c 7d").OK()
	seated[1].Show("Jk 9d 8c 3d 4h").OK()
	seated[2].Show("2s 5d 7c Qd Jh").OK().Says("pair of kings")
}

func TestAPostThatIsMoreThanTheStackIsPaidAfterARebuy(t *testing.T) {
	_, d, _ := phoned(t, 0, "Ann", "Bob", "Cat")
	d.Tap("recount", "player", "2", "counted", "1").OK()
	d.Tap("deal", "game", "in-between", "level", "chips").OK()
	d.Tap("answer", "amount", "0.75").OK()
	d.Answer(hand.Answer{Option: hand.Posted}).OK().Says("Bob owes $1.50 and has 75¢.")
	d.Tap("buy-in", "player", "2", "amount", "10").OK().Says("Cat bets up to $2.25")
	if got := d.Night().Stack(2); got != 9_25 {
		t.Errorf("Bob has %d", got)
	}
}
