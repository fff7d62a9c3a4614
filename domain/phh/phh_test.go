package phh

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"houserules/domain/money"
	"houserules/domain/notation"
	"houserules/domain/refusal"
	"houserules/domain/rules"
	"houserules/domain/simulate"
)

const headsUp = `
variant = 'NT'
antes = [0, 0]
blinds_or_straddles = [1, 2]
min_bet = 2
starting_stacks = [100, 60]
finishing_stacks = [0, 0]
`

func stacks(t *testing.T, text string) string {
	t.Helper()
	h, unit, err := Read(text)
	if err != nil {
		t.Fatal(err)
	}
	var all []string
	for _, p := range h.Players {
		all = append(all, unit.Format(p.Stack))
	}
	return strings.Join(all, " ")
}

func TestRead(t *testing.T) {
	for name, c := range map[string]struct{ text, want string }{
		"heads-up the second player posts the small blind": {
			headsUp + `actions = ['d dh p1 ????', 'd dh p2 ????', 'p2 f # gives up']`, "101 59"},
		"all-in players show early, and again": {
			headsUp + `actions = ['d dh p1 ????', 'd dh p2 7c7d', 'p2 cbr 60', 'p1 cc', 'p1 sm AcKd', 'p2 sm -',
				'd db 2h5s9c', 'd db Jd', 'd db 3h', 'p1 sm AcKd', 'p2 sm 7c7d']`, "40 120"},
		"a hand that is never shown is mucked": {
			headsUp + `actions = ['d dh p1 2c3d', 'd dh p2 ????', 'p2 cbr 60', 'p1 cc', 'd db 2h5s9c', 'd db Jd', 'd db Kh']`, "160 0"},
		"amounts with fractions": {
			strings.NewReplacer("[1, 2]", "[0.5, 1]", "min_bet = 2", "min_bet = 1").Replace(headsUp) +
				`actions = ['d dh p1 ????', 'd dh p2 ????', 'p2 cbr 2.25', 'p1 cbr 5', 'p2 f']`, "102.25 57.75"},
		"a big blind's ante is dead money": {`
			variant = 'NT'
			antes = [0, 10, 0]
			blinds_or_straddles = [5, 10, 0]
			min_bet = 10
			starting_stacks = [100, 100, 4]
			actions = ['d dh p1 ????', 'd dh p2 2c3d', 'd dh p3 AcAd', 'p3 cc', 'p1 f', 'd db 9h5s9c', 'd db Jd', 'd db Kh']`, "95 87 22"},
		"the big blind checks behind a short all-in": {`
			variant = 'NT'
			antes = [0, 0, 0]
			blinds_or_straddles = [5, 10, 0]
			min_bet = 10
			starting_stacks = [100, 100, 4]
			actions = ['d dh p1 ????', 'd dh p2 2c3d', 'd dh p3 AcAd', 'p3 cc', 'p1 f', 'p2 cc', 'd db 9h5s9c', 'd db Jd', 'd db Kh']`, "95 97 12"},
		"a fixed-limit raise is short when it puts the only opponent all-in": {`
			variant = 'FT'
			antes = [0, 0]
			blinds_or_straddles = [5, 10]
			small_bet = 10
			big_bet = 20
			starting_stacks = [13, 100]
			actions = ['d dh p1 AcAd', 'd dh p2 2c3d', 'p2 cbr 13', 'p1 cc', 'd db 9h5s9c', 'd db Jd', 'd db Kh']`, "26 87"},
	} {
		t.Run(name, func(t *testing.T) {
			if got := stacks(t, c.text); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

func TestReadNamesTheCause(t *testing.T) {
	const dealt = headsUp + `actions = ['d dh p1 AcAd', 'd dh p2 2c3d', `
	for text, want := range map[string]string{
		"variant = 'XX'":                                       `the variant is "XX"`,
		"variant = 'NT'\nantes = [":                            "line 2",
		"variant = 'NT'\nmin_bet = -1":                         "-1 is not an amount",
		dealt + `'p1 f']`:                                      `action 3, "p1 f": out of turn. p2 to act`,
		dealt + `'p3 f']`:                                      `"p3" is not one of the players`,
		dealt + `'p2 dance']`:                                  "not an action",
		dealt + `'p2 cbr 3']`:                                  "The least that p2 can make it",
		dealt + `'p2 cbr 61']`:                                 "p2 needs",
		dealt + `'p2 cc']`:                                     "the actions end before the hand does",
		dealt + `'p2 f', 'p1 cc']`:                             "already over",
		dealt + `'d dh p1 5h']`:                                "not due another card",
		dealt + `'p1 sm AcKd']`:                                "p1 was not dealt Kd",
		dealt + `'p2 cc', 'p1 cc', 'd db Ac4h5h']`:             "Ac has already been dealt to p1",
		headsUp + `actions = ['d dh p1 AcXd']`:                 `"Xd" is not a card`,
		headsUp + `actions = ['d dh p1 AcAd', 'd dh p2 Ad2c']`: "Ad has already been dealt to p1",
	} {
		if _, _, err := Read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngot %v, want %q", text, err, want)
		}
	}
}

func TestEveryVariantIsWrittenAndReplaysToTheSameStacks(t *testing.T) {
	for _, v := range variants {
		game, err := v.rules()
		if err != nil {
			t.Fatal(err)
		}
		for seed := range uint64(40) {
			r := rand.New(rand.NewPCG(seed, 0))
			stakes := rules.Stakes{Chip: 5, Ante: 5, DealerAntes: seed%4 == 0, Blinds: []money.Cents{10, 20}, BringIn: 10, Limit: v.limit, Small: 20, Big: 40}
			stakes.Posts = []money.Cents{0, 0, 10 * money.Cents(seed%5)}
			setup := simulate.Setup(game, stakes, 2+r.IntN(5), 0)
			setup.Dealer = 1
			for i := range setup.Players {
				setup.Players[i].Stack = 50 * money.Cents(1+r.IntN(20))
			}
			setup.Players[0].Stack = []money.Cents{3, 5, 500}[seed%3]
			h, err := simulate.Play(setup, simulate.NewPlayers(r, simulate.Friendly))
			if err != nil {
				t.Fatal(err)
			}
			text, err := Write(h.Log())
			if err != nil || !strings.Contains(text, "variant = '"+v.code+"'") {
				t.Fatalf("%s, seed %d: %v\n%s", v.code, seed, err, text)
			}
			var want []string
			for _, p := range append(h.Players[1:len(h.Players):len(h.Players)], h.Players[0]) {
				want = append(want, Unit(1).Format(p.Stack))
			}
			if got := stacks(t, text); got != strings.Join(want, " ") {
				t.Errorf("%s, seed %d: got %s, want %s", v.code, seed, got, want)
			}
		}
	}
}

func TestFourCardsWinABadugi(t *testing.T) {
	got := stacks(t, `
variant = 'FB'
antes = [0, 0]
blinds_or_straddles = [1, 2]
small_bet = 2
big_bet = 4
starting_stacks = [100, 100]
actions = [
  'd dh p1 As2h3c4c', 'd dh p2 KsQhJcTc', 'p2 cc', 'p1 cc',
  'p1 sd', 'p2 sd Tc', 'd dh p2 9d', 'p1 cbr 2', 'p2 cc',
  'p1 sd', 'p2 sd', 'p1 cbr 4', 'p2 cc',
  'p1 sd', 'p2 sd', 'p1 cc', 'p2 cc',
  'p1 sm As2h3c4c', 'p2 sm KsQhJc9d',
]`)
	if got != "92 108" {
		t.Errorf("got %s", got)
	}
}

func TestAStraddleIsWrittenAmongTheBlinds(t *testing.T) {
	h, err := notation.Read("game holdem; stakes limit=none ante=0 blinds=0.10/0.25; seat A 20, seat B 20, seat C 20\nC straddles, A folds, B folds")
	if err != nil {
		t.Fatal(err)
	}
	if text, err := Write(h.Log()); err != nil || !strings.Contains(text, "blinds_or_straddles = [10, 25, 50]") {
		t.Errorf("%v\n%s", err, text)
	}
}

func TestAStraddleAtFixedLimitIsWrittenUnlessItIsRaised(t *testing.T) {
	const straddled = "game holdem; stakes limit=fixed small=0.25 big=0.50 ante=0 blinds=0.10/0.25; seat A 20, seat B 20, seat C 20\nC straddles, "
	for play, want := range map[string]string{
		"A calls, B folds, C checks, board 2c 7d Kh, A bets 0.25, C folds": "blinds_or_straddles = [10, 25, 50]",
		"A raises to 1, B folds, C folds":                                  "a raise over a straddle",
	} {
		h, err := notation.Read(straddled + play)
		if err != nil {
			t.Fatal(err)
		}
		if text, err := Write(h.Log()); !strings.Contains(fmt.Sprint(text, err), want) {
			t.Errorf("%s: want %q, got %v\n%s", play, want, err, text)
		}
	}
}

func TestWriteSaysWhatPHHCannotExpress(t *testing.T) {
	const seats = "\nseat A 20, seat B 20\n"
	for text, want := range map[string]string{
		"game baseball" + seats + "A 5c, B 6c, B folds":                 "no such game",
		"game holdem wild=2" + seats + "A folds":                        "no such game",
		"game seven-card-stud" + seats + "A 5c, B 6c, B folds":          "only at fixed limit",
		"game holdem" + seats + "A leaves":                              "accident",
		"game holdem" + seats + "unfinished":                            "not over",
		"game holdem\nrecord result" + seats + "A puts-in 0\nwinners A": "not all of it was recorded",
		"game holdem" + seats + "round 0.25 A folds":                    "entered in one go",
		"game holdem" + seats + "settle, resume, A folds":               "a dispute",
		"game holdem\nseat A 0.10 estimated, seat B 20\nA folds":        "only an estimate",
	} {
		h, err := notation.Read(text)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := Write(h.Log()); refusal.CodeOf(err) != refusal.Conflict || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngot %v, want %q", text, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("[1]" + headsUp + "[1._notes]\nby = {a = 1}\n[2]\nantes = [")
	f.Add(headsUp + `actions = ['d dh p1 ????', 'd dh p2 7c7d', 'p2 cbr 60', 'p1 cc', 'p1 sm AcKd', 'd db 2h5s9c', 'd db Jd', 'd db 3h']`)
	f.Add(strings.Replace(headsUp, "NT", "N2L1D", 1) + `actions = ['d dh p1 2c3c4c5c7d', 'd dh p2 ??????????', 'p2 cc', 'p1 cc', 'p1 sd 2c', 'p2 sd', 'd dh p1 2d', 'p1 f']`)
	f.Fuzz(func(t *testing.T, text string) {
		h, _, err := Read(text)
		if err != nil && refusal.CodeOf(err) == refusal.Internal {
			t.Fatal(err)
		}
		if err == nil && (!h.Over || h.Pot != 0) {
			t.Fatalf("accepted with %s in the pot", h.Pot)
		}
	})
}
