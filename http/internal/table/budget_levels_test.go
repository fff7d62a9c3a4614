package table_test

import (
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"

	"houserules/domain/club"
	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/money"
	"houserules/http/internal/tabletest"
	"houserules/http/internal/webtest"
)

// sevenAt seats seven players at a club whose usual level is given. The evening's games are its favourites, and so have buttons.
func sevenAt(t *testing.T, level hand.Level) (*tabletest.Dealer, *tabletest.Finger) {
	t.Helper()
	site := webtest.Start(t)
	d := tabletest.Start(t, site, "Ann", "Bob", "Cat", "Dev", "Eve", "Finn", "Gus")
	d.Tap("usual-level", "level", string(level)).OK()
	for _, game := range strings.Fields("baseball holdem follow-the-queen anaconda-daof iron-cross seven-twenty-seven three-five-seven five-card-draw") {
		d.Post("/games/"+game+"/favourite", url.Values{"favourite": {"true"}})
	}
	return d, tablet(t, site)
}

// choose deals a game that has not yet been played.
func choose(f *tabletest.Finger, game string) { f.Tap(`.table-games [value="` + game + `"]`) }

func press(f *tabletest.Finger, labels ...string) {
	for _, label := range labels {
		f.Press(label)
	}
}

// pick answers a choice of players.
func pick(f *tabletest.Finger, names ...string) {
	press(f, names...)
	f.Press("Done")
}

// rounds plays rounds of betting in one go. Each is the names of those who fold, then the amount's label.
func rounds(f *tabletest.Finger, each ...string) {
	for _, round := range each {
		press(f, strings.Fields(round)...)
	}
}

// ended requires the last hand to be over with that pot.
func ended(t *testing.T, d *tabletest.Dealer, pot money.Cents) {
	t.Helper()
	played := d.Night().Played
	last := played[len(played)-1]
	if !last.Over || last.Void || last.Pot != pot {
		t.Fatalf("want a pot of %s paid, and the hand is %+v", pot, last)
	}
}

func wantWinners(t *testing.T, d *tabletest.Dealer, want string) {
	t.Helper()
	n := d.Night()
	var names []string
	for _, o := range n.Played[len(n.Played)-1].Players {
		if o.Winner {
			names = append(names, n.Hand.Name(n.Hand.SeatOf(o.Player)))
		}
	}
	if got := strings.Join(names, " "); got != want || n.InPlay() {
		t.Fatalf("the winners are %q, want %q; in play: %t", got, want, n.InPlay())
	}
}

func winnerBudget(t *testing.T) {
	d, f := sevenAt(t, hand.WinnerOnly)
	spends(t, f, "one winner", 3, func() {
		choose(f, "baseball")
		pick(f, "Cat")
	})
	wantWinners(t, d, "Cat")
	spends(t, f, "two winners", 3+1, func() {
		f.Press("Same game again")
		pick(f, "Ann", "Gus")
	})
	wantWinners(t, d, "Ann Gus")
	spends(t, f, "a winner, and a pot typed in one figure", 3+2, func() {
		f.Press("Same game again")
		f.Fill(".table-pot-size input", "9")
		pick(f, "Bob")
	})
	wantWinners(t, d, "Bob")
	if log := d.Night().Hand.Log(); !slices.ContainsFunc(log, func(e event.Event) bool {
		named, ok := e.(hand.PotNamed)
		return ok && named.Amount == 9_00
	}) {
		t.Errorf("the pot's size is not in %v", log)
	}
}

func rulingBudget(t *testing.T) {
	d, f := sevenAt(t, hand.RulingOnly)
	show := func(faces string) {
		f.Settle()
		enter(f, strings.Fields(faces)...)
	}
	spends(t, f, "hold'em for two", 9+2+3, func() {
		choose(f, "holdem")
		pick(f, "Bob", "Eve")
		show("Ks 9d 4c 4h Js Kd 2c Jh 9s")
		f.Press("Record it")
	})
	wantWinners(t, d, "Bob")
	spends(t, f, "Baseball for three, one with a bought card", 22+3+3, func() {
		choose(f, "baseball")
		f.Press("Cat")
		show("2c 5d 7h 8s Tc Jd Kh")
		f.Press("Finn")
		show("9c 9d As 4h Ah 6c 2d Qs")
		f.Tap(`.table-seat[data-seat="1"] .table-plate`)
		show("2h 5s 6d 8c Td Js Kc")
		press(f, "That is everybody", "Record it")
	})
	wantWinners(t, d, "Finn")
	// The card that followed the queen is one of the cards, even if its holder has folded.
	spends(t, f, "Follow the Queen for two", 14+1+2+3, func() {
		choose(f, "follow-the-queen")
		pick(f, "Dev", "Gus")
		f.Press("7")
		show("7c 7d 2h 5s 9c Jd Kh As Ad Ac 3h 4s 8d Tc")
		f.Press("Record it")
	})
	wantWinners(t, d, "Dev")
}

// chipsBaseball is what Baseball for seven may cost, with three folds, two raised streets, a match and a buy.
const chipsBaseball = 18

// baseballPot is that hand's: the antes, five rounds, a match of the pot after the first, and a card.
const baseballPot = 2*(7*25+6*25) + 5*100 + 50 + 4*50 + 4*200

func chipsBudget(t *testing.T) {
	d, f := sevenAt(t, hand.ChipsOnly)
	for _, seat := range d.Night().Seats {
		d.Tap("buy-in", "player", strconv.Itoa(int(seat.Player)), "amount", "40").OK()
	}
	const average = 18
	evening := []struct {
		game   string
		budget int
		pot    money.Cents
		play   func()
	}{
		{"baseball", chipsBaseball, baseballPot, func() {
			rounds(f, "Bob 25¢")
			f.Press("A 3 came up")
			f.WaitText("It costs $3.25 to match the pot.")
			f.Answer(hand.Answer{Choices: map[hand.Seat]hand.OptionID{3: hand.Match}})
			rounds(f, "Eve $1")
			f.Press("A 4 came up")
			f.Answer(hand.Answer{Choices: map[hand.Seat]hand.OptionID{4: hand.Buy}})
			rounds(f, "Gus 50¢", "Nothing", "$2")
			pick(f, "Dev")
		}},
		{"holdem", 12, 7*25 + 5*50 + 4*25 + 3*150 + 3*100, func() {
			rounds(f, "Ann Gus 50¢", "Cat 25¢", "Dev $1.50", "$1")
			pick(f, "Eve")
		}},
		{"follow-the-queen", average, 7*25 + 6*25 + 5*75 + 25 + 4*50 + 3*100 + 3*200, func() {
			rounds(f, "Ann 25¢")
			f.Answer(hand.Answer{Option: hand.InOneGo, Seats: []hand.Seat{2}, Amounts: map[hand.Seat]money.Cents{2: 25}, Amount: 75})
			rounds(f, "Finn 50¢", "Gus $1", "$2")
			pick(f, "Cat")
		}},
		{"anaconda-daof", average, 7*25 + 5*50 + 4*100 + 3*150 + 3*200, func() {
			rounds(f, "Cat Dev 50¢", "Eve $1", "Ann $1.50", "$2")
			pick(f, "Gus")
		}},
		{"iron-cross", average, 7*25 + 7*25 + 6*25 + 4*100 + 3*50 + 3*150, func() {
			rounds(f, "25¢", "Bob 25¢", "Cat Gus $1", "Dev 50¢", "$1.50")
			pick(f, "Ann")
		}},
		{"seven-twenty-seven", average, 7*25 + 7*25 + 6*50 + 5*25 + 4*100 + 4*150, func() {
			rounds(f, "25¢", "Ann 50¢", "Dev 25¢", "Eve $1")
			f.Press("Nobody hit")
			rounds(f, "$1.50")
			pick(f, "Bob")
			pick(f, "Finn")
		}},
		{"three-five-seven", 3 * average, 3 * 7 * 25, func() {
			compare := func(winner string, losers ...string) {
				pick(f, append(losers, winner)...)
				pick(f, winner)
			}
			pick(f)
			compare("Bob", "Dev")
			pick(f, "Ann")
			f.Answer(hand.Answer{Option: hand.DealAgain})
			compare("Cat", "Eve")
			pick(f)
			compare("Finn", "Bob", "Gus")
			f.Answer(hand.Answer{Option: hand.DealAgain})
			pick(f)
			compare("Ann", "Dev")
			pick(f, "Ann")
		}},
		{"five-card-draw", average, 7*25 + 5*75 + 3*200, func() {
			rounds(f, "Bob Finn 75¢", "Ann Gus $2")
			pick(f, "Dev")
		}},
	}
	taps := 0
	for _, h := range evening {
		taps += spends(t, f, h.game, h.budget, func() {
			choose(f, h.game)
			h.play()
		})
		ended(t, d, h.pot)
	}
	t.Logf("the evening: %d taps, or %.1f a hand", taps, float64(taps)/float64(len(evening)))
	if taps > average*len(evening) {
		t.Errorf("the average is over %d", average)
	}
}

// everythingBudget plays the Baseball of chipsBudget with its cards.
func everythingBudget(t *testing.T) {
	d, f := sevenAt(t, hand.Everything)
	entered := 0
	deal := func(faces string) {
		f.Settle()
		enter(f, strings.Fields(faces)...)
		entered += len(strings.Fields(faces))
	}
	const cards = 7 + 6 + 5 + 4 + 13
	spends(t, f, "Baseball for seven", cards+chipsBaseball, func() {
		choose(f, "baseball")
		deal("2c 5d 6h 7s 8c 9d Ah")
		rounds(f, "Bob 25¢")
		deal("3h Tc Jd Qh Ks Ac")
		f.Press("Match")
		rounds(f, "Eve $1")
		deal("2d 4s 5h 6s 7c")
		f.Press("Buy it down")
		rounds(f, "Gus 50¢")
		deal("9h Ts Jc Qd")
		rounds(f, "Nothing", "$2")
		deal("2h 2s 3c 3d 3s 4c 4d 4h 5c 5s 6c 6d 7d")
		f.Press("Pay")
	})
	if ended(t, d, baseballPot); entered != cards {
		t.Errorf("the hand had %d cards, and the budget allows for %d", entered, cards)
	}
}

func potBudget(t *testing.T) {
	d, f := sevenAt(t, hand.ChipsOnly)
	d.Tap("deal", "game", string(club.AnotherGame), "name", "Acey-Deucey", "level", string(hand.ChipsOnly)).OK()
	payer := func(name string) string { return `[data-payer="` + name + `"]` }
	payee := func(name string) string { return `[data-payee="` + name + `"]` }
	for _, move := range []struct {
		what, says, sends string
		ticks             []string
		pot, ann, bob     money.Cents
	}{
		{"everybody antes", "How much", "Everybody antes", nil, 175, 19_75, 19_75},
		{"pays in", "Ann pays in", "50¢", []string{payer("Ann")}, 225, 19_25, 19_75},
		{"takes", "Bob takes from the pot", "$1", []string{payee("Bob")}, 125, 19_25, 20_75},
		{"pays him", "Bob pays Ann", "$2", []string{payer("Bob"), payee("Ann")}, 125, 21_25, 18_75},
		{"matches the pot", "Ann pays in", "$1.25 matches the pot", []string{payer("Ann")}, 250, 20_00, 18_75},
		{"takes it all", "Bob takes from the pot", "$2.50 the whole pot", []string{"[data-pot-pays]", payee("Bob")}, 0, 20_00, 21_25},
	} {
		spends(t, f, move.what, 3, func() {
			for _, tick := range move.ticks {
				f.Tap(tick)
			}
			if f.Settle(); f.Text("output.table-label") != move.says {
				t.Errorf("%s is worded %q", move.what, f.Text("output.table-label"))
			}
			f.Shot("the pot " + move.what)
			f.Press(move.sends)
		})
		if n := d.Night(); n.Hand.Pot != move.pot || n.Stack(1) != move.ann || n.Stack(2) != move.bob {
			t.Fatalf("after %s the pot is %s, Ann has %s and Bob %s", move.what, n.Hand.Pot, n.Stack(1), n.Stack(2))
		}
	}
}
