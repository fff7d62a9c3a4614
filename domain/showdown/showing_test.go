package showdown_test

import (
	"testing"

	"houserules/domain/cards"
	"houserules/domain/rules"
	"houserules/domain/showdown"
)

func forHigh(wilds ...rules.Wild) rules.Judging {
	return rules.Judging{Halves: []rules.Half{{Name: "high", Goal: rules.High}}, Wilds: wilds}
}

func with(j rules.Judging, change func(*rules.Judging)) rules.Judging {
	change(&j)
	return j
}

func TestShowing(t *testing.T) {
	threes := rules.Wild{Kind: rules.WildRanks, Ranks: []cards.Rank{cards.Three}}
	by := func(by rules.ShowingBy) rules.Judging {
		return with(forHigh(), func(j *rules.Judging) { j.Showing.By = by })
	}
	centre := func(shape rules.Shape) rules.Judging {
		return with(forHigh(rules.Wild{Kind: rules.CentreRank}), func(j *rules.Judging) { j.Board = rules.Board{Shape: shape, Cards: 5} })
	}
	deadHearts := with(forHigh(), func(j *rules.Judging) { j.DeadSuit = cards.Hearts })
	for name, tc := range map[string]struct {
		j             rules.Judging
		board, shared string
		better, worse string
	}{
		"no up cards rank lowest":      {j: forHigh(), better: "2c ??", worse: "?? ??"},
		"and lowest for low":           {j: by(rules.ByLow), better: "Kc", worse: ""},
		"four cards are no flush":      {j: forHigh(), better: "2c 2d 3h 4s", worse: "As Ks Qs Js"},
		"a named wild is proved":       {j: forHigh(threes), better: "3c 4d", worse: "Ac Kd"},
		"a lone wild is an ace":        {j: forHigh(threes), better: "3c", worse: "Kd"},
		"unless showing has no wilds":  {j: with(forHigh(threes), func(j *rules.Judging) { j.Showing.NoWilds = true }), better: "Ac Kd", worse: "3c 4d"},
		"a lone club proves nothing":   {j: forHigh(rules.Wild{Kind: rules.LoneOfSuit, Suit: cards.Clubs}), better: "Ah Kd", worse: "3c 4d"},
		"nor does the lowest showing":  {j: forHigh(rules.Wild{Kind: rules.LowestHeld}), better: "Ah Kd", worse: "2c 4d"},
		"neighbours are proved":        {j: forHigh(rules.Wild{Kind: rules.Running}), better: "2c 3c", worse: "Kh Kd"},
		"by a shared card too":         {j: forHigh(rules.Wild{Kind: rules.Running}), shared: "3c", better: "2c 5d", worse: "Ah Kd"},
		"elevens are proved":           {j: forHigh(rules.Wild{Kind: rules.Elevens}), better: "5c 6d 2h", worse: "Ah Kd Qc"},
		"a turned centre is proved":    {j: centre(rules.Cross), board: "?? ?? ?? ?? 4s", better: "3c 4d", worse: "Ac Kd"},
		"an unturned one is not":       {j: centre(rules.Cross), board: "4s", better: "Ac Kd", worse: "3c 4d"},
		"nor one of five centres":      {j: centre(rules.Ring), board: "4s 5s 6s 7s 8s", better: "Ac Kd", worse: "3c 4d"},
		"dead cards do not show":       {j: deadHearts, better: "2c 3h", worse: "Ah Kh"},
		"unless there are five":        {j: deadHearts, better: "2h 3h 4h 5h 7h", worse: "Ac Kc Qc Jc Tc"},
		"the best low":                 {j: by(rules.ByLow), better: "Ac 7d", worse: "2c 2d"},
		"the best hand of one colour":  {j: by(rules.ByColour), better: "2h 2d 5c", worse: "Ah As Kc"},
		"the most points, aces eleven": {j: by(rules.ByTotal), better: "Ac", worse: "Tc Kd"},
	} {
		public := showdown.Public{Board: cards.MustParse(tc.board), Shared: cards.MustParse(tc.shared)}
		if showdown.Showing(tc.j, cards.MustParse(tc.better), public) <= showdown.Showing(tc.j, cards.MustParse(tc.worse), public) {
			t.Errorf("%s: %s does not beat %s", name, tc.better, tc.worse)
		}
	}
}

func TestScandalsAndScoopsIgnoreDeadCards(t *testing.T) {
	plain := with(forHigh(), func(j *rules.Judging) {
		j.Scandal = rules.Scandal{First: cards.King, Second: cards.Queen}
		j.Scoop = rules.Holding{Name: "home-run", Ranks: []cards.Rank{cards.Two, cards.Three, cards.Four, cards.Five}}
	})
	deadHearts := with(plain, func(j *rules.Judging) { j.DeadSuit = cards.Hearts })
	// Each answer is without dead hearts, then with them.
	for held, want := range map[string][2]bool{
		"Ks Qs": {}, "Ks ??": {}, "Ks Qs Qd": {true, true}, "Ks Qh": {true, false}, "Ks Qd 2h 3h 4h 5h 9h": {true, false},
	} {
		list := cards.MustParse(held)
		if got := [2]bool{showdown.Scandalous(plain, list), showdown.Scandalous(deadHearts, list)}; got != want {
			t.Errorf("scandal in %s: got %v, want %v", held, got, want)
		}
	}
	for pool, want := range map[string][2]bool{"2c 3d 4s 5s ??": {true, true}, "2c 3h 4s 5s": {true, false}, "2c 3d 4s 4d": {}} {
		list := cards.MustParse(pool)
		if got := [2]bool{showdown.Scoops(plain, list), showdown.Scoops(deadHearts, list)}; got != want {
			t.Errorf("scoop in %s: got %v, want %v", pool, got, want)
		}
	}
	if all := cards.Deck(); showdown.Scandalous(forHigh(), all) || showdown.Scoops(forHigh(), all) {
		t.Error("a game without them has a scandal or a scoop")
	}
}

func TestAScoopNeedsNoDeclarationAndNotAllItsCards(t *testing.T) {
	ruling, err := showdown.Judge(showdown.Table{
		Judging: rules.Judging{
			Halves:  []rules.Half{{Name: "high", Goal: rules.High}, {Name: "low", Goal: rules.Low}},
			Declare: true,
			Scoop:   rules.Holding{Name: "blackjack", Ranks: []cards.Rank{cards.Ace, cards.Jack}},
		},
		Contenders: []showdown.Contender{{Name: "Ann", Down: cards.MustParse("?? ??")}, {Name: "Bob", Down: cards.MustParse("?? As Jd")}},
		Pot:        105, Chip: 5, Currency: "€",
	})
	if amount, _ := ruling.Won(1); err != nil || amount != 105 || ruling.Why[len(ruling.Why)-1] != "Bob takes €1.05." {
		t.Errorf("%+v, %v", ruling, err)
	}
}
