package builder_test

import (
	"net/url"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"houserules/domain/builder"
	"houserules/domain/catalogue"
	"houserules/domain/catalogue/cataloguetest"
	"houserules/domain/internal/rulestest"
	"houserules/domain/readaloud"
	"houserules/domain/rules"
)

// person works the form as a browser would: only through the controls and buttons that it shows.
type person struct {
	t     *testing.T
	draft builder.Draft
}

func (p *person) groups() []builder.Group {
	var all []builder.Group
	var visit func(builder.Group)
	visit = func(g builder.Group) {
		all = append(all, g)
		for _, list := range g.Lists {
			for _, item := range list.Items {
				visit(item)
			}
		}
		if g.More != nil {
			visit(*g.More)
		}
	}
	for _, section := range p.draft.Sections {
		visit(section)
	}
	return all
}

func (p *person) send(name string, values ...string) {
	sent := p.draft.Values()
	sent[name] = values
	p.draft = builder.Read(sent)
}

func (p *person) set(name string, values ...string) {
	p.t.Helper()
	for _, g := range p.groups() {
		for _, f := range g.Fields {
			offered := func(v string) bool {
				return f.Choices == nil || slices.ContainsFunc(f.Choices, func(c builder.Choice) bool { return c.Value == v })
			}
			if f.Name == name && slices.Equal(f.Values, values) {
				return
			}
			if f.Name == name && f.Kind != builder.Hidden && !slices.ContainsFunc(values, func(v string) bool { return !offered(v) }) {
				p.send(name, values...)
				return
			}
		}
	}
	p.t.Fatalf("the form has no field %s that takes %q", name, values)
}

func (p *person) add(list string) {
	p.t.Helper()
	for _, g := range p.groups() {
		for _, l := range g.Lists {
			if l.Name == list && len(l.Adds) > 0 {
				p.send(builder.EditField, l.Adds[0].Value)
				return
			}
		}
	}
	p.t.Fatalf("the form has no button that adds to %s", list)
}

func (p *person) press(item string, verb builder.Verb) {
	p.t.Helper()
	for _, g := range p.groups() {
		for _, e := range g.Edits {
			if g.Name == item && e.Verb == verb && e.Value != "" {
				p.send(builder.EditField, e.Value)
				return
			}
		}
	}
	p.t.Fatalf("%s has no button %s", item, verb)
}

// copy fills in the form, top to bottom, to match a group of another.
func (p *person) copy(g builder.Group) {
	p.t.Helper()
	for _, list := range g.Lists {
		for _, item := range list.Items {
			if !slices.ContainsFunc(p.groups(), func(g builder.Group) bool { return g.Name == item.Name }) {
				p.add(list.Name)
			}
		}
	}
	for _, f := range g.Fields {
		if f.Kind != builder.Hidden {
			p.set(f.Name, f.Values...)
		}
	}
	for _, list := range g.Lists {
		for _, item := range list.Items {
			p.copy(item)
		}
	}
	if g.More != nil {
		p.copy(*g.More)
	}
}

func TestEveryCatalogueGameCanBeBuiltFromNothing(t *testing.T) {
	for _, want := range cataloguetest.Variants(t) {
		p := &person{t, builder.Start(builder.Blank())}
		for range len(want.Steps) - 1 {
			p.press("steps.1", builder.Copy)
		}
		// The steps and the board come first, since the other parts have to fit them.
		sections := builder.Start(want).Sections
		for _, early := range []bool{true, false} {
			for _, section := range sections {
				if early == (section.Name == "steps" || section.Name == "judging.board") {
					p.copy(section)
				}
			}
		}
		id, options := want.ID, want.Options
		want.ID, want.Options, want.Twists = "", nil, nil
		if !reflect.DeepEqual(p.draft.Rules, want) || len(p.draft.Problems) > 0 {
			t.Errorf("%s %v: problems %q\n got %+v\nwant %+v", id, options, p.draft.Problems, p.draft.Rules, want)
		}
	}
}

func TestAnyGameComesBackFromItsForm(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := rulestest.Valid().Draw(t, "rules")
		if d := builder.Read(builder.Start(want).Values()); !reflect.DeepEqual(d.Rules, want) || len(d.Problems) > 0 {
			t.Fatalf("problems %q\n got %+v\nwant %+v", d.Problems, d.Rules, want)
		}
	})
}

func startFrom(t *testing.T, id rules.GameID) *person {
	t.Helper()
	r, err := catalogue.Build(id, nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	return &person{t, builder.Start(r)}
}

func TestMovingCopyingAndRemovingSteps(t *testing.T) {
	p := startFrom(t, "five-card-draw")
	p.press("steps.3", builder.Copy)
	p.set("steps.4.cards", "1")
	p.press("steps.4", builder.Later)
	touched := p.draft.Touched
	p.press("steps.2", builder.Remove)
	want := []rules.Step{{Do: rules.Deal, Down: 5}, {Do: rules.Draw, Cards: 3}, {Do: rules.Bet}, {Do: rules.Draw, Cards: 1}, {Do: rules.Showdown}}
	if !reflect.DeepEqual(p.draft.Rules.Steps, want) || touched != "steps.5" {
		t.Errorf("got %+v, having touched %s", p.draft.Rules.Steps, touched)
	}

	p.press("steps.2", builder.Earlier)
	if got := p.steps().Items[0].Problems; !slices.Equal(got, []string{"Nobody has been dealt a card yet."}) {
		t.Errorf("step 1 has the problems %q", got)
	}
}

func TestWhatCannotBeReadStaysInItsField(t *testing.T) {
	p := startFrom(t, "baseball")
	p.set("triggers.2.price", "fifty")
	p.press("triggers.2", builder.Earlier)
	if got := p.draft.Values().Get("triggers.1.price"); got != "fifty" || !strings.HasPrefix(p.draft.Problems[0], `Trigger 1: "fifty" is not an amount`) {
		t.Errorf("the field holds %q, with the problems %q", got, p.draft.Problems)
	}
}

func TestChangingAnActionDropsWhatItDoesNotRead(t *testing.T) {
	p := startFrom(t, "holdem")
	p.set("steps.1.do", "pass")
	if got, want := p.draft.Rules.Steps[0], (rules.Step{Do: rules.Pass, Left: 1}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func FuzzRead(f *testing.F) {
	for _, r := range cataloguetest.Variants(f)[:3] {
		f.Add(builder.Start(r).Values().Encode() + "&edit=copy+steps+2")
	}
	f.Add("steps.count=999999999&steps.1.do=juggle&edit=insert+judging.halves+1+goal+points")
	f.Add("steps.count=2&steps.1.do=share&steps.2.do=bet&judging.halves.count=0&edit=mend")
	f.Add("edit=use+square")
	f.Add("edit=undo&before=%25")
	f.Fuzz(func(t *testing.T, query string) {
		sent, err := url.ParseQuery(query)
		if err != nil {
			t.Skip()
		}
		d := builder.Read(sent)
		if slices.Contains(readaloud.Of(d.Rules, "$").Lines(), "") {
			t.Errorf("%+v is told with an empty line", d.Rules)
		}
		if again := builder.Read(d.Values()); !reflect.DeepEqual(again.Rules, d.Rules) {
			t.Errorf("sending the form again turned %+v into %+v", d.Rules, again.Rules)
		}
	})
}
