package builder_test

import (
	"reflect"
	"slices"
	"testing"

	"houserules/domain/builder"
	"houserules/domain/catalogue"
	"houserules/domain/rules"
)

func editing(t *testing.T, id rules.GameID) (*person, []rules.Step) {
	t.Helper()
	r, err := catalogue.Build(id, nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	return &person{t, builder.Start(r)}, r.Steps
}

func (p *person) steps() builder.List {
	sections := p.draft.Sections
	return sections[slices.IndexFunc(sections, func(g builder.Group) bool { return g.Name == "steps" })].Lists[0]
}

// button returns what one of a step's buttons sends, to be sent later.
func (p *person) button(number int, verb builder.Verb) string {
	edits := p.steps().Items[number-1].Edits
	return edits[slices.IndexFunc(edits, func(e builder.Edit) bool { return e.Verb == verb })].Value
}

func (p *person) hasSteps(want ...[]rules.Step) {
	p.t.Helper()
	if got := p.draft.Rules.Steps; !reflect.DeepEqual(got, slices.Concat(want...)) {
		p.t.Errorf("got %+v\nwant %+v", got, slices.Concat(want...))
	}
}

func TestAnEditReachesOnlyTheStepThatItWasAimedAt(t *testing.T) {
	p, steps := editing(t, "five-card-draw")
	removeSecond, copySecond, removeThird := p.button(2, builder.Remove), p.button(2, builder.Copy), p.button(3, builder.Remove)
	for _, edit := range []string{removeSecond, removeSecond, copySecond} {
		p.send(builder.EditField, edit)
		p.hasSteps(steps[:1], steps[2:])
	}
	p.send(builder.EditField, removeThird)
	p.hasSteps(steps[:1], steps[3:])
}

func TestACopyIsAnotherStep(t *testing.T) {
	p, steps := editing(t, "five-card-draw")
	remove := p.button(3, builder.Remove)
	p.press("steps.3", builder.Copy)
	p.send(builder.EditField, remove)
	p.send(builder.EditField, remove)
	p.hasSteps(steps)
}

func TestAnEditWithinAStepFollowsItsStep(t *testing.T) {
	p, steps := editing(t, "three-five-seven")
	removeGoal := p.steps().Items[1].More.Lists[0].Items[0].Edits[0].Value
	p.press("steps.1", builder.Copy)
	p.send(builder.EditField, removeGoal)
	bare := steps[1]
	bare.Halves = nil
	p.hasSteps(steps[:1], steps[:1], []rules.Step{bare}, steps[2:])
}

func TestEveryRemovedStepCanBeBroughtBack(t *testing.T) {
	p, steps := editing(t, "three-five-seven")
	for i := range steps {
		remove := p.button(i+1, builder.Remove)
		p.send(builder.EditField, remove)
		p.send(builder.EditField, remove)
		p.send("name", "Legs")
		restore := p.steps().Removed.Restore
		for _, edit := range []string{restore, restore, remove} {
			p.send(builder.EditField, edit)
			p.hasSteps(steps)
		}
	}
}

func TestAPriceMustFitTheChips(t *testing.T) {
	p, _ := editing(t, "baseball")
	p.set("triggers.2.price", "0.33")
	p.draft.CheckPrices(rules.DefaultStakes())
	if want := []string{"Trigger 2: A price of 33¢ cannot be paid in 5¢ chips."}; !slices.Equal(p.draft.Problems, want) {
		t.Errorf("got %q", p.draft.Problems)
	}
}
