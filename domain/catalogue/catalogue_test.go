package catalogue_test

import (
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"houserules/domain/catalogue"
	"houserules/domain/catalogue/cataloguetest"
	"houserules/domain/internal/rulestest"
	"houserules/domain/rules"
)

func build(t *testing.T, id rules.GameID, options rules.Options, twists ...rules.TwistID) rules.Rules {
	t.Helper()
	r, err := catalogue.Build(id, options, twists)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestSeatsAndBets(t *testing.T) {
	for _, c := range []struct {
		id          rules.GameID
		options     rules.Options
		seats, bets int
	}{
		{"seven-card-stud", nil, 8, 5},
		{"five-card-stud", nil, 10, 4},
		{"five-card-draw", rules.Options{"draws": "3"}, 8, 4},
		{"omaha", nil, 10, 4},
		{"omaha", rules.Options{"cards": "6", "boards": "2"}, 7, 4},
		{"big-o", nil, 9, 4},
		{"drawmaha", nil, 6, 4},
		{"elevator", nil, 11, 4},
		{"tic-tac-toe", nil, 10, 4},
		{"pass-the-trash", nil, 7, 8},
		{"good-bad-ugly", nil, 7, 5},
		{"striptease", nil, 8, 6},
		{"mad-rush", nil, 8, 8},
		{"mad-rush", rules.Options{"ogif": "on"}, 8, 12},
		{"two-solitudes", nil, 8, 5},
		{"two-solitudes", rules.Options{"cards": "8"}, 6, 6},
		{"two-solitudes", rules.Options{"cards": "10"}, 5, 8},
		{"design-review", rules.Options{"last-bet": "on"}, 8, 6},
		{"anaconda-daof", nil, 7, 4},
		{"anaconda-daof", rules.Options{"last-bet": "on"}, 7, 5},
		{"iron-cross", nil, 11, 5},
		{"triplets", nil, 13, 3},
		{"jacks-and-piss", nil, 10, 0},
		{"bullshit", nil, 10, 0},
	} {
		if r := build(t, c.id, c.options); r.Seats != c.seats || r.Count(rules.Bet) != c.bets {
			t.Errorf("%s %v: %d seats and %d bets, want %d and %d", c.id, c.options, r.Seats, r.Count(rules.Bet), c.seats, c.bets)
		}
	}
}

func TestEveryValueChangesTheRulesAndIsRecorded(t *testing.T) {
	for _, g := range catalogue.Games() {
		for _, o := range g.Options {
			options := cataloguetest.MeetNeeds(g, o)
			usual := build(t, g.ID, options)
			for _, value := range o.Values {
				options[o.Name] = value
				r := build(t, g.ID, options)
				if again := build(t, g.ID, r.Options); !reflect.DeepEqual(again, r) {
					t.Errorf("%s %v: its record %v builds other rules", g.ID, options, r.Options)
				}
				r.Options = usual.Options
				if reflect.DeepEqual(r, usual) != (value == o.Default) {
					t.Errorf("%s %v: only the default should leave the rules as they were", g.ID, options)
				}
			}
		}
	}
}

func TestSpellings(t *testing.T) {
	for _, c := range []struct {
		id                rules.GameID
		name, typed, want string
	}{
		{"baseball", "four", "75", "75¢"},
		{"baseball", "four", "75c", "75¢"},
		{"baseball", "four", "€2", "$2"},
		{"baseball", "cap", "5.00", "$5"},
		{"baseball", "roll", " First ", "first"},
		{"three-five-seven", "cap", "", "none"},
		{"three-five-seven", "low-rounds", "7,3", "3 7"},
		{"holdem", "wild", "J♠ 10 jh,2 2", "2 T Jh Js"},
	} {
		if got := build(t, c.id, rules.Options{c.name: c.typed}).Options[c.name]; got != c.want {
			t.Errorf("%s=%q is recorded as %q, want %q", c.name, c.typed, got, c.want)
		}
	}
}

func TestAnOptionWhoseNeedIsUnmetHasNoEffect(t *testing.T) {
	idle := rules.Options{"low": "ace-to-six", "qualifier": "eight", "declare": "on", "both-ties": "lose"}
	if got := build(t, "holdem", idle); !reflect.DeepEqual(got, build(t, "holdem", nil)) {
		t.Errorf("hold'em for high took up the options of a low: %+v", got)
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	for _, c := range []struct {
		id      rules.GameID
		options rules.Options
		twist   []rules.TwistID
		want    string
	}{
		{id: "snap", want: `"snap"`},
		{id: "baseball", options: rules.Options{"innings": "9"}, want: `no option "innings"`},
		{id: "bullshit", options: rules.Options{"cap": "1"}, want: `no option "cap"`},
		{id: "baseball", options: rules.Options{"roll": "on"}, want: `"on" is not a value of the option roll: choose off, first or all`},
		{id: "baseball", options: rules.Options{"four": "-1.00"}, want: `"-1.00"`},
		{id: "baseball", options: rules.Options{"four": ""}, want: `option four`},
		{id: "baseball", options: rules.Options{"cap": "0"}, want: `or none`},
		{id: "holdem", options: rules.Options{"wild": "2 ??"}, want: `"2 ??"`},
		{id: "holdem", options: rules.Options{"wild": "JK"}, want: `"JK"`},
		{id: "three-five-seven", options: rules.Options{"low-rounds": "5 6"}, want: `"5 6"`},
		{id: "holdem", twist: []rules.TwistID{"jokers"}, want: `"jokers"`},
		{id: "seven-twenty-seven", twist: []rules.TwistID{"running-wild"}, want: "running-wild cannot be laid over 7/27"},
	} {
		if _, err := catalogue.Build(c.id, c.options, c.twist); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s %v %v: got %v, want %s", c.id, c.options, c.twist, err, c.want)
		}
	}
}

func TestTwistsIgnoreOrderAndRepeats(t *testing.T) {
	a := build(t, "baseball", nil, "elevens-wild", "st-valentines", "running-wild", "elevens-wild")
	b := build(t, "baseball", nil, "st-valentines", "running-wild", "elevens-wild")
	if !reflect.DeepEqual(a, b) || len(a.Judging.Wilds) != 3 || a.Judging.DeadSuit == 0 {
		t.Errorf("got %+v and %+v", a, b)
	}
}

func TestATwistThatFitsLeavesAnyGamePlayable(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := rulestest.Valid().Draw(t, "rules")
		for _, twist := range catalogue.Twists() {
			if twist.Fits(r) != nil {
				continue
			}
			var err error
			if r, err = catalogue.Twisted(r, []rules.TwistID{twist.ID}); err != nil || r.Check() != nil {
				t.Fatalf("%s: %v, %v", twist.ID, err, r.Check())
			}
		}
	})
}

func TestATitleSaysANumberBeforeWhatItCounts(t *testing.T) {
	for want, r := range map[string]rules.Rules{
		"(2 jokers)":          build(t, "seven-card-stud", rules.Options{"jokers": "2"}),
		"(1 life)":            build(t, "screw-your-neighbor", rules.Options{"lives": "1"}),
		"(2 boards, 5 cards)": build(t, "omaha", rules.Options{"cards": "5", "boards": "2"}),
		"(post 3)":            build(t, "in-between", rules.Options{"post": "3"}),
	} {
		if got := catalogue.Title(r, "€"); got != r.Name+" "+want {
			t.Errorf("got %q, want it to end in %q", got, want)
		}
	}
}

func TestTitle(t *testing.T) {
	r := build(t, "baseball", rules.Options{"steal": "on", "cap": "250", "roll": "off"}, "running-wild", "elevens-wild")
	if got, want := catalogue.Title(r, "€"), "Baseball (cap €2.50, steal) with Running Wild and 11's Wild"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
