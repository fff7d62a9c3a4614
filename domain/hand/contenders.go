package hand

import (
	"fmt"
	"slices"
	"strconv"

	"houserules/domain/event"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// turnsToJudge asks for all that it takes to rule on live hands that the referee did not follow.
// Where hands vary in size, naming the next player is what ends the one before.
func (h *Hand) turnsToJudge(due showdownTurn) []turn {
	wilds := []turn{wildRankTurn{}, previousTurn{}}
	if !h.Rules.Has(rules.Resizing) {
		return slices.Concat([]turn{contendersTurn{}, roundTurn{}}, wilds, h.declareTurns(), h.lastCardTurns(), []turn{fillTurn{}, due})
	}
	turns := []turn{roundTurn{}, firstShowerTurn{}, layTurn{}}
	if h.Rules.Has(rules.Sharing) {
		turns = append(turns, listTurn{seat: Nobody})
	}
	return slices.Concat(turns, h.lastCardTurns(), wilds, h.declareTurns(), []turn{due})
}

// contendersTurn asks who reached a showdown that the referee did not follow, or whose hands are in dispute.
type contendersTurn struct{}

func (contendersTurn) ask(h *Hand) *Prompt {
	live := h.Live()
	p := &Prompt{Kind: PickPlayers, Topic: AboutContenders, Say: "Who is still in at the showdown?",
		Players: Players{From: live, Min: h.fewestContenders(), Max: len(live)}}
	if h.BeingSettled() {
		p.Say = "Whose hands are in dispute?"
	}
	if len(live) <= p.Players.Min {
		return nil
	}
	return p
}

func (h *Hand) fewestContenders() int {
	if h.BeingSettled() {
		return 2
	}
	return 1
}

func (contendersTurn) answer(r *referee, a Answer) {
	out := r.liveBut(a.Seats)
	if r.Level != ShowdownOnly || r.BeingSettled() {
		r.record(LeftOut{Seats: out})
		return
	}
	for _, s := range out {
		r.record(Folds{Seat: s})
	}
	r.record(MovedOn{})
}

func (h *Hand) liveBut(seats []Seat) []Seat {
	return filter(h.Live(), func(s Seat) bool { return !slices.Contains(seats, s) })
}

// LeftOut names those whose hands are not to be judged. It does not say when or why they gave up.
type LeftOut struct {
	Seats []Seat `json:"seats,omitempty"`
}

func (LeftOut) Kind() event.Kind { return "left-out" }

func (e LeftOut) apply(h *Hand) {
	status := Folded
	if h.BeingSettled() {
		status = Mucked // which keeps a side pot for one who is alone in it
	}
	for _, s := range e.Seats {
		h.retire(s, status)
	}
	h.endTurn()
}

func (e LeftOut) tell(h *Hand) string {
	in := h.liveBut(e.Seats)
	switch {
	case h.BeingSettled():
		return "It is between " + h.names(in) + "."
	case len(in) == 1:
		return "Only " + h.names(in) + " is still in."
	}
	return h.names(in) + " are still in."
}

// firstShowerTurn asks whose cards come first. His listTurn then asks who is next.
type firstShowerTurn struct{}

func (firstShowerTurn) ask(h *Hand) *Prompt {
	live := h.Live()
	if len(live) < 2 {
		return nil
	}
	return &Prompt{Kind: PickPlayers, Topic: AboutShower, Say: "Whose cards first?", Players: Players{From: live, Min: 1, Max: 1}}
}

func (firstShowerTurn) answer(r *referee, a Answer) {
	r.record(Shows{Seat: a.Seats[0]})
	r.fill(a.Seats[0])
}

// Shows is the table naming the next player whose cards it will enter.
type Shows struct {
	Seat Seat `json:"seat"`
}

func (Shows) Kind() event.Kind      { return "shows" }
func (e Shows) tell(h *Hand) string { return h.Name(e.Seat) + " turns over." }

func (e Shows) apply(h *Hand) {
	before, _ := first(h.turns).(listTurn)
	h.endTurn(listTurn{seat: e.Seat, shown: append(slices.Clip(before.shown), e.Seat)})
}

// nextShowers end a listed hand by naming the next, or by saying that there is none.
func (t listTurn) nextShowers(h *Hand) (options []Option) {
	for _, s := range h.liveBut(t.shown) {
		options = append(options, Option{ID: NextHand, Seat: s, Label: h.Name(s)})
	}
	// One who is alone needs no cards. Otherwise the last name tapped must not be judged on none.
	awaitsCards := len(t.shown) > 1 && h.isLive(t.seat) && len(faces(t.held(h))) == 0
	if len(t.shown) >= h.fewestContenders() && !awaitsCards {
		options = append(options, Option{ID: Done, Label: "That is everybody"})
	}
	return options
}

// layTurn makes up the board of a deal that the referee did not follow, if there is anything to judge.
type layTurn struct{ unasked }

func (layTurn) play(r *referee) {
	if r.count(isLive) > 1 {
		r.lay(r.Rules.Judging.Board.Cards)
	} else {
		r.takeWordOfOneAlone()
	}
	r.record(MovedOn{})
}

// roundTurn asks which round of guts the hands are from, since that decides their size and their wilds.
type roundTurn struct{}

// stays lists the rounds of guts that the live hands can be from, by their steps.
func (h *Hand) stays() (steps []int) {
	held := 0
	for _, s := range h.Live() {
		held = max(held, len(h.Held(s)))
	}
	for i, step := range h.Rules.Steps {
		if step.Do == rules.Stay && h.CardsAfter(i).Held() >= held {
			steps = append(steps, i)
		}
	}
	return steps
}

func (roundTurn) ask(h *Hand) *Prompt {
	steps := h.stays()
	if len(steps) < 2 || h.count(isLive) < 2 || h.comparing() {
		return nil
	}
	p := &Prompt{Kind: PickOption, Topic: AboutRound, Say: "Which round is it?"}
	for _, step := range steps {
		e := RoundNamed{Step: step}
		p.Options = append(p.Options, Option{ID: e.option(h), Label: e.label(h)})
	}
	return p
}

func (roundTurn) answer(r *referee, a Answer) {
	for _, step := range r.stays() {
		if e := (RoundNamed{Step: step}); e.option(r.Hand) == a.Option {
			r.record(e)
		}
	}
}

// RoundNamed is the table's word on which round of guts is to be judged. Step indexes Rules.Steps.
type RoundNamed struct {
	Step int `json:"step"`
}

func (RoundNamed) Kind() event.Kind      { return "round-named" }
func (e RoundNamed) tell(h *Hand) string { return e.label(h) + "." }

func (e RoundNamed) apply(h *Hand) {
	h.Step = e.Step
	h.endTurn()
}

// option is the round's number.
func (e RoundNamed) option(h *Hand) OptionID {
	return OptionID(strconv.Itoa(rules.Rules{Steps: h.Rules.Steps[:e.Step+1]}.Count(rules.Stay)))
}

func (e RoundNamed) label(h *Hand) string {
	return fmt.Sprintf("Round %s, with %s", e.option(h), words.Count(h.CardsAfter(e.Step).Held(), "card"))
}
