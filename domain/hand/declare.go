package hand

import (
	"fmt"
	"slices"

	"houserules/domain/event"
	"houserules/domain/internal/list"
	"houserules/domain/rules"
	"houserules/domain/words"
)

func (h *Hand) declareTurns() []turn {
	if j := h.Judging(); !j.Declare || len(j.Halves) < 2 {
		return nil
	}
	return []turn{declareTurn{}}
}

// halfLabel is what the table calls a half: its target, if it has one.
func (h *Hand) halfLabel(name rules.HalfName) string {
	if half, ok := list.Find(h.Judging().Halves, func(half rules.Half) bool { return half.Name == name }); ok {
		return half.Call()
	}
	return string(name)
}

type declareTurn struct{}

func (declareTurn) ask(h *Hand) *Prompt {
	live := h.Live()
	undeclared := func(s Seat) bool { return h.at(s).Declared == "" }
	if len(live) < 2 || h.BeingSettled() && !slices.ContainsFunc(live, undeclared) {
		return nil
	}
	halves := []rules.HalfName{h.Judging().Halves[0].Name, h.Judging().Halves[1].Name, rules.Both}
	options := list.Map(halves, func(name rules.HalfName) Option {
		return Option{ID: OptionID(name), Label: words.Capital(h.halfLabel(name))}
	})
	return &Prompt{Kind: EverybodyChooses, Topic: AboutDeclare,
		Say:     fmt.Sprintf("Everybody declares at once: %s.", words.Or(list.Map(halves, h.halfLabel))),
		Choices: list.Map(live, func(s Seat) Choice { return Choice{Seat: s, Options: options} })}
}

func (declareTurn) answer(r *referee, a Answer) {
	r.record(Chose{Topic: AboutDeclare, Choices: a.Choices})
	for _, s := range r.Live() {
		r.record(Declared{Seat: s, Half: rules.HalfName(a.Choices[s])})
	}
}

// Declared is a player naming the half that he plays for, or both.
type Declared struct {
	Seat Seat           `json:"seat"`
	Half rules.HalfName `json:"half"`
}

func (Declared) Kind() event.Kind { return "declared" }
func (e Declared) apply(h *Hand)  { h.at(e.Seat).Declared = e.Half }
func (e Declared) deed(h *Hand) Deed {
	return h.did(e.Seat, verb{one: "declares", many: "declare"}, " "+h.halfLabel(e.Half))
}
