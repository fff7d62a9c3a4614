package builder_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"houserules/domain/builder"
	"houserules/domain/catalogue"
	"houserules/domain/readaloud"
	"houserules/domain/rules"
)

// buttons lists all that add to a list of the game or set a part of it.
func (p *person) buttons() (all []builder.Choice) {
	for _, section := range p.draft.Sections {
		for g := &section; g != nil; g = g.More {
			for _, preset := range g.Presets {
				all = append(all, preset.Choice)
			}
			for _, list := range g.Lists {
				all = append(all, list.Adds...)
			}
		}
	}
	return all
}

func (p *person) tap(labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		all := p.buttons()
		i := slices.IndexFunc(all, func(c builder.Choice) bool { return c.Label == label })
		if i < 0 {
			p.t.Fatalf("the form has no button %q", label)
		}
		p.send(builder.EditField, all[i].Value)
	}
}

func (p *person) plays(want ...rules.Action) {
	p.t.Helper()
	var got []rules.Action
	for _, s := range p.draft.Rules.Steps {
		got = append(got, s.Do)
	}
	if !slices.Equal(got, want) || len(p.draft.Problems) > 0 {
		p.t.Errorf("got %v with the problems %q, want %v", got, p.draft.Problems, want)
	}
}

func TestEveryButtonLeavesAGameThatWorks(t *testing.T) {
	for _, g := range catalogue.Games() {
		start := startFrom(t, g.ID)
		for _, button := range start.buttons() {
			p := &person{t, start.draft}
			p.send(builder.EditField, button.Value)
			if len(p.draft.Problems) > 0 {
				t.Errorf("%s, then %q: %q", g.Name, button.Label, p.draft.Problems)
			}
			if _, action, adds := strings.Cut(button.Value, " do "); adds && p.draft.Rules.Count(rules.Action(strings.Fields(action)[0])) == 0 {
				t.Errorf("%s, then %q: the step is not there", g.Name, button.Label)
			}
			if adjusted := p.draft.Adjusted; adjusted != nil {
				p.send(builder.EditField, adjusted.Undo)
				if !reflect.DeepEqual(p.draft.Rules, start.draft.Rules) || p.draft.Adjusted != nil {
					t.Errorf("%s, then %q, is undone as %+v", g.Name, button.Label, p.draft.Rules)
				}
			}
		}
	}
}

func TestButtonsCombine(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		g := rapid.SampledFrom(catalogue.Starts()).Draw(rt, "start")
		p, tapped := startFrom(t, g.ID), []string{g.Name}
		for range 4 {
			button := rapid.SampledFrom(p.buttons()).Draw(rt, "button")
			p.send(builder.EditField, button.Value)
			tapped = append(tapped, button.Label)
			if len(p.draft.Problems) > 0 {
				rt.Fatalf("%q: %q", tapped, p.draft.Problems)
			}
		}
	})
}

func TestAStepThatDecidesTheGameBringsWhatItNeeds(t *testing.T) {
	p := startFrom(t, "five-card-draw")
	p.tap("Lose a life")
	p.plays(rules.Deal, rules.Draw, rules.LoseLife, rules.Again)
	if got, want := p.draft.Adjusted.Said, "Taken out: “Bet” and “Showdown”. Put in: “Deal again”. What wins has changed."; got != want {
		t.Errorf("got %q", got)
	}
	p.tap("Bet in between")
	p.plays(rules.BetBetween)
	p.tap("Showdown")
	p.plays(rules.Deal, rules.Bet, rules.Showdown)

	// The up cards go with the betting, and the trade with them.
	p = startFrom(t, "mexican-sweat")
	p.tap("Trade up cards", "Bet on a higher card")
	p.plays(rules.Deal, rules.BetHigher, rules.Again)
}

func TestABoardComesWithItsSteps(t *testing.T) {
	p := startFrom(t, "holdem")
	p.tap("An elevator")
	p.plays(slices.Concat([]rules.Action{rules.Deal, rules.Bet, rules.Lay}, slices.Repeat([]rules.Action{rules.Share, rules.Bet}, 4), []rules.Action{rules.Showdown})...)
	if got, want := p.draft.Rules.Judging, startFrom(t, "elevator").draft.Rules.Judging; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
	p.tap("None")
	p.plays(rules.Deal, rules.Bet, rules.Showdown)

	p = startFrom(t, "omaha")
	p.tap("Two boards, half each")
	want, err := catalogue.Build("omaha", rules.Options{"boards": "2"}, nil)
	if got := p.draft.Rules.Judging; err != nil || !reflect.DeepEqual(got, want.Judging) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAGameThatWasBrokenByHandCanBeMended(t *testing.T) {
	p := startFrom(t, "five-card-draw")
	p.set("steps.4.do", "lose-life")
	p.send(builder.EditField, p.draft.Mend())
	p.plays(rules.Deal, rules.Draw, rules.LoseLife, rules.Again)

	p = startFrom(t, "five-card-draw")
	p.set("judging.board.shape", "lines")
	p.send(builder.EditField, p.draft.Mend())
	if r := p.draft.Rules; len(p.draft.Problems) > 0 || r.Judging.Board.Shape != rules.Lines || p.draft.Mend() != "" {
		t.Errorf("%q: %q", readaloud.Of(r, "$").Lines(), p.draft.Problems)
	}
}

func TestAPresetKeepsWhatWasTypedElsewhere(t *testing.T) {
	p := startFrom(t, "baseball")
	p.set("triggers.2.price", "fifty")
	p.tap("High-low")
	if got := p.draft.Values().Get("triggers.2.price"); got != "fifty" || len(p.draft.Rules.Judging.Halves) != 2 {
		t.Errorf("the price is %q, with the halves %+v", got, p.draft.Rules.Judging.Halves)
	}
}

func TestAGameIsNamedAfterWhatWasChanged(t *testing.T) {
	p := &person{t, builder.Vary(startFrom(t, "seven-card-stud").draft.Rules)}
	called := func(want string, unnamed bool) {
		t.Helper()
		if got := p.draft.Rules.Name; got != want || p.draft.Unnamed != unnamed {
			t.Errorf("got %q, want %q; unnamed: %t", got, want, p.draft.Unnamed)
		}
	}
	called("Seven-Card Stud, Our Way", true)
	p.set("judging.wild-ranks", "7")
	p.tap("Low spade takes half")
	called("Seven-Card Stud, Sevens Wild, Low Spade", true)
	p.set("judging.wild-ranks", "2", "3", "4", "5", "6", "7", "8")
	called("Seven-Card Stud, Low Spade", true)
	p.set("judging.wild-ranks", "7")
	p.draft = builder.Vary(p.draft.Rules)
	p.set("judging.wild-ranks", "9")
	called("Seven-Card Stud, Nines Wild, Low Spade", true)
	p.set("name", "Sink")
	called("Sink", false)
}

func TestWhatAGameDoesNotUseIsFolded(t *testing.T) {
	for id, want := range map[rules.GameID][]string{
		"seven-card-stud": {"game", "judging.wilds", "judging.halves", "steps"},
		"baseball":        {"game", "judging.wilds", "judging.halves", "steps", "triggers"},
		"holdem":          {"game", "judging.wilds", "judging.halves", "steps", "judging.board"},
		"badugi":          {"game", "judging.halves", "steps"},
		"in-between":      {"game", "steps"},
	} {
		var got []string
		for _, section := range startFrom(t, id).draft.Sections {
			if !section.Folded {
				got = append(got, section.Name)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s shows %q", id, got)
		}
	}
}

func TestAWildsProblemIsShownBesideIt(t *testing.T) {
	p := startFrom(t, "baseball")
	p.tap("Another wild")
	p.set("judging.wilds.1.kind", "centre")
	all := p.groups()
	wild := all[slices.IndexFunc(all, func(g builder.Group) bool { return g.Name == "judging.wilds.1" })]
	if len(wild.Problems) != 1 || !strings.HasPrefix(p.draft.Problems[0], "Wild 1: The centre's rank") {
		t.Errorf("it has %q of %q", wild.Problems, p.draft.Problems)
	}
}
