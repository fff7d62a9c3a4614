package builder_test

import (
	"reflect"
	"slices"
	"testing"

	"houserules/domain/builder"
	"houserules/domain/catalogue"
)

func TestUndoKeepsLaterChangesToWhatItLeftAlone(t *testing.T) {
	p, want := startFrom(t, "five-card-draw"), startFrom(t, "five-card-draw")
	p.tap("Lose a life")
	p.set("steps.3.lives", "5") // this goes with its step
	p.set("steps.2.cards", "1")
	want.set("steps.3.cards", "1")
	for _, both := range []*person{p, want} {
		both.set("name", "Sink")
		both.set("ante", "1")
		both.set("judging.wild-ranks", "2", "7")
		both.set("judging.jokers", "1")
		both.set("judging.bug", "on")
	}
	p.send(builder.EditField, p.draft.Adjusted.Undo)
	if !reflect.DeepEqual(p.draft.Rules, want.draft.Rules) || p.draft.Adjusted != nil {
		t.Errorf(" got %+v\nwant %+v", p.draft.Rules, want.draft.Rules)
	}
}

func TestUndoDropsLaterChangesToWhatItBrought(t *testing.T) {
	p := startFrom(t, "holdem")
	p.tap("An elevator")
	p.set("judging.board.cards", "8")
	p.send(builder.EditField, p.draft.Adjusted.Undo)
	if !reflect.DeepEqual(p.draft.Rules, startFrom(t, "holdem").draft.Rules) {
		t.Errorf("got %+v", p.draft.Rules)
	}
}

func TestAButtonThatIsLitChangesNothing(t *testing.T) {
	for _, g := range catalogue.Games() {
		start := startFrom(t, g.ID)
		for _, section := range start.draft.Sections {
			for _, preset := range section.Presets {
				if p := (&person{t, start.draft}); preset.On {
					p.send(builder.EditField, preset.Value)
					if !reflect.DeepEqual(p.draft.Rules, start.draft.Rules) {
						t.Errorf("%s, then %q, is %+v", g.Name, preset.Label, p.draft.Rules)
					}
				}
			}
		}
	}

	p := startFrom(t, "baseball")
	p.tap("Badugi", "Badugi")
	if p.draft.Adjusted == nil {
		t.Error("the second tap took away the first one's Undo")
	}
}

func TestATapOnItsWayFindsItsStepAfterTheGameIsAdjusted(t *testing.T) {
	p := startFrom(t, "five-card-draw")
	all := p.groups()
	edits := all[slices.IndexFunc(all, func(g builder.Group) bool { return g.Name == "steps.3" })].Edits
	p.tap("Lose a life")
	p.send(builder.EditField, edits[len(edits)-1].Value)
	p.plays("deal", "lose-life", "again")
}
