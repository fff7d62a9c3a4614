package hand

import (
	"fmt"

	"houserules/domain/event"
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
	for _, half := range h.Judging().Halves {
		if half.Name == name {
			return half.Call()
		}
	}
	return string(name)
}

type declareTurn struct{}

func (declareTurn) ask(h *Hand) *Prompt {
	live := h.Live()
	if len(live) < 2 {
		return nil
	}
	var labels []string
	var options []Option
	for _, name := range []rules.HalfName{h.Judging().Halves[0].Name, h.Judging().Halves[1].Name, rules.Both} {
		labels = append(labels, h.halfLabel(name))
		options = append(options, Option{ID: OptionID(name), Label: words.Capital(h.halfLabel(name))})
	}
	p := &Prompt{Kind: EverybodyChooses, Topic: AboutDeclare, Say: fmt.Sprintf("Everybody declares at once: %s.", words.Or(labels))}
	for _, s := range live {
		p.Choices = append(p.Choices, Choice{Seat: s, Options: options})
	}
	return p
}

func (declareTurn) answer(r *referee, a Answer) error {
	r.record(Chose{Topic: AboutDeclare, Choices: a.Choices})
	for _, s := range r.Live() {
		r.record(Declared{Seat: s, Half: rules.HalfName(a.Choices[s])})
	}
	return nil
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
