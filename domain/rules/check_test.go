package rules_test

import (
	"slices"
	"strings"
	"testing"

	"houserules/domain/cards"
	"houserules/domain/catalogue"
	"houserules/domain/catalogue/cataloguetest"
	"houserules/domain/rules"
)

func game(t *testing.T, id rules.GameID) rules.Rules {
	t.Helper()
	r, err := catalogue.Build(id, nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestTheCataloguePassesItsCheck(t *testing.T) {
	for _, r := range cataloguetest.Variants(t) {
		if err := r.Check(); err != nil {
			t.Errorf("%s %v %v: %v", r.ID, r.Options, r.Twists, err)
		}
	}
}

func TestRulesThatCannotWork(t *testing.T) {
	type edit func(r *rules.Rules)
	insert := func(number int, s rules.Step) edit {
		return func(r *rules.Rules) { r.Steps = slices.Insert(r.Steps, number-1, s) }
	}
	remove := func(number int) edit {
		return func(r *rules.Rules) { r.Steps = slices.Delete(r.Steps, number-1, number) }
	}
	wild := func(kind rules.WildKind) edit {
		return func(r *rules.Rules) { r.Judging.Wilds = []rules.Wild{{Kind: kind}} }
	}
	for _, c := range []struct {
		id   rules.GameID
		edit edit
		want string
	}{
		{"holdem", func(r *rules.Rules) { r.Steps = nil }, "The game has no way to end"},
		{"holdem", remove(9), "Step 8: The game has no way to end"},
		{"holdem", remove(1), "Step 1: Nobody has been dealt a card yet"},
		{"holdem", remove(7), "Step 8: Hands are judged here with only 4 of the board's 5 cards turned"},
		{"holdem", insert(3, rules.Step{Do: rules.Showdown}), "Step 3: This ends the game"},
		{"holdem", insert(3, rules.Step{Do: rules.Share, Cards: 1}), "Step 8: It turns shared card 6"},
		{"holdem", insert(3, rules.Step{Do: rules.Pass, Left: 2, Right: 1}), "Step 3: Nobody holds three cards to pass"},
		{"holdem", insert(3, rules.Step{Do: rules.Reveal, Cards: 3}), "Step 3: Nobody holds three down cards to turn up"},
		{"holdem", insert(3, rules.Step{Do: rules.Trade, Cards: 2}), "Step 3: Nobody holds two up cards to trade"},
		{"holdem", insert(3, rules.Step{Do: rules.Discard, Cards: 2}), "Step 3: It leaves nobody any cards"},
		{"holdem", insert(3, rules.Step{Do: "juggle"}), `Step 3: "juggle" is not an action`},
		{"holdem", insert(3, rules.Step{Do: rules.Bet, Cards: 2}), `Step 3: "cards" does not go with "bet"`},
		{"holdem", insert(3, rules.Step{Do: rules.Deal, Down: -1}), "Step 3: A number of cards cannot be negative"},
		{"two-card-guts", func(r *rules.Rules) { r.Steps[1].Guts.Fine = -1 }, "Step 2: An amount must be from nothing"},
		{"baseball", func(r *rules.Rules) { r.Triggers = []rules.Trigger{{Effect: rules.Buy, Price: -1}} }, "Trigger 1: An amount must be"},
		{"holdem", func(r *rules.Rules) { r.Triggers = []rules.Trigger{{Effect: rules.Steal}} }, "Trigger 1: No card is ever face up"},
		{"holdem", func(r *rules.Rules) { r.Judging.Declare = true }, "Declaring needs two halves"},
		{"holdem", func(r *rules.Rules) { r.Judging.Halves = nil }, "one or two ways to win, not 0"},
		{"holdem", func(r *rules.Rules) { r.Judging.DeadSuit = 9 }, "The dead suit is not in the deck"},
		{"holdem", func(r *rules.Rules) { r.Name = "" }, "name cannot be empty"},
		{"holdem", func(r *rules.Rules) { r.ID = "Hold em" }, "id must be small letters"},
		{"omaha", insert(3, rules.Step{Do: rules.Discard, Cards: 3}), "Exactly two own cards must play"},
		{"omaha", func(r *rules.Rules) { r.Seats, r.Steps[0].Down, r.Judging.Board.Own = 3, 13, 3 }, "pick his five in 2860 ways"},
		{"omaha", insert(3, rules.Step{Do: rules.Hit}), "too many hands to rule on quickly"},
		{"seven-card-stud", func(r *rules.Rules) { r.Seats = 9 }, "Step 7: By here 9 players need 54 cards"},
		{"anaconda-daof", func(r *rules.Rules) { r.Seats = 8 }, "Step 1: By here 8 players need 56 cards"},
		{"holdem", func(r *rules.Rules) { r.Judging.Bug = true }, "The bug needs a joker"},
		{"holdem", func(r *rules.Rules) { r.Judging.Jokers = 3 }, "jokers must be from 0 to 2"},
		{"holdem", func(r *rules.Rules) { r.Judging.Halves[0].Line = 1 }, "It plays line 1, and the board has no lines"},
		{"holdem", func(r *rules.Rules) { r.Judging.WinBoth = true }, "needs two halves"},
		{"holdem", func(r *rules.Rules) { r.Judging.Signs = []rules.Sign{rules.MakesWild} }, "There are 1 signs, and the board has 5"},
		{"good-bad-ugly", func(r *rules.Rules) { r.Judging.Signs = nil }, "Cards that play in no hand need signs"},
		{"elevator", func(r *rules.Rules) { r.Judging.Board.Lines = "1 7 8" }, "A line is different numbers from 1 to 7"},
		{"elevator", func(r *rules.Rules) { r.Judging.Board.Lines = "/" }, "Give from one to 12 lines"},
		{"elevator", func(r *rules.Rules) { r.Judging.Board.Order = "1 2 3" }, "The order of turning needs each number"},
		{"elevator", func(r *rules.Rules) { r.Judging.Board.Layout = "1 2 3 4 5 6 7" }, "at most 6 cards wide"},
		{"badugi", wild(rules.Running), "Nothing is wild in a badugi"},
		{"seven-card-stud", func(r *rules.Rules) { r.Seats, r.Steps[0].Down = 2, 20 }, "Step 1: By here a player holds 21 cards"},
		{"seven-card-stud", wild(rules.CentreRank), "Wild 1: The centre's rank needs a board"},
		{"seven-card-stud", wild(rules.WildRanks), "Wild 1: Name the ranks"},
		{"iron-cross", remove(2), "Step 2: A cross must be laid"},
		{"iron-cross", func(r *rules.Rules) { r.Judging.Board.Cards = 6 }, "A cross has five cards, not 6"},
		{"triplets", func(r *rules.Rules) { r.Judging.Board.Groups = 2 }, "9 cards do not make 2 equal groups"},
		{"triplets", func(r *rules.Rules) { r.Judging.BoardPlays, r.Steps[0].Down = true, 1 }, "no way to end"},
		{"three-five-seven", func(r *rules.Rules) { r.Steps[6].Legs = 0 }, "Step 7: Legs are given"},
		{"three-five-seven", func(r *rules.Rules) { r.Steps[1].Guts.Alone = rules.TakesPot }, "Step 2: A round in which the pot can be taken"},
		{"two-card-guts", func(r *rules.Rules) { r.Steps[2].Legs = 2 }, "Step 3: No round gives a leg"},
		{"two-card-guts", remove(2), "Step 2: Dealing again must come right after"},
		{"two-card-guts", insert(2, rules.Step{Do: rules.Bet}), "Step 2: A game that deals again has no rounds of betting"},
		{"bullshit", func(r *rules.Rules) { r.Steps[0].Down = 5 }, "Step 2: Up to 50 cards would be judged together"},
		{"bullshit", wild(rules.LowestHeld), "Wild 1: A claim is judged on everybody's cards"},
		{"seven-twenty-seven", wild(rules.Running), "A game of points has no wild cards"},
		{"chicago", func(r *rules.Rules) { r.Judging.DeadSuit = cards.Spades }, "Half 2: The hole card's suit is dead"},
	} {
		r := game(t, c.id)
		c.edit(&r)
		if err := r.Check(); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %s", c.id, err, c.want)
		}
	}
}

func TestDeckWarnings(t *testing.T) {
	for _, c := range []struct {
		id      rules.GameID
		players int
		burn    bool
		want    string
	}{
		{"seven-card-stud", 7, false, ""},
		{"seven-card-stud", 7, true, "7 players need 53 cards, so the deck runs short unless some fold."},
		{"seven-card-stud", 8, false, "8 players need 56 cards, so the deck runs short unless some fold."},
		{"seven-card-stud", 9, false, "9 players would need 63 cards, and the deck has 52. The game seats 8."},
		{"holdem", 11, false, "The game seats 10, and 11 are playing."},
		{"baseball", 6, false, ""},
		{"baseball", 7, false, "With 7 players the deck can run short. The referee will say what to do."},
		{"five-card-draw", 6, false, ""},
		{"five-card-draw", 7, false, "With 7 players the deck can run short. The referee will say what to do."},
		{"jacks-and-piss", 6, false, ""},
		{"seven-twenty-seven", 4, false, ""},
	} {
		if got := game(t, c.id).DeckWarning(c.players, c.burn); got != c.want {
			t.Errorf("%s for %d: got %q, want %q", c.id, c.players, got, c.want)
		}
	}
}

func TestIDFor(t *testing.T) {
	for name, want := range map[string]rules.GameID{
		"Zoë’s <b>Revenge</b>":   "zoes-b-revenge-b",
		"7/27":                   "7-27",
		"麻雀":                     "game",
		strings.Repeat("a ", 30): "a-a-a-a-a-a-a-a-a-a-a-a-a-a-a-a",
	} {
		if got := rules.IDFor(name); got != want {
			t.Errorf("%q: got %q, want %q", name, got, want)
		}
	}
}
