package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"

	"houserules/domain/catalogue"
	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/money"
	"houserules/domain/rules"
	"houserules/domain/simulate"
)

const (
	rehearsals  = 4000
	handsANight = 12
)

var structures = []rules.Stakes{
	rules.DefaultStakes(),
	{Chip: 5, Ante: 10, BringIn: 10, Limit: rules.FixedLimit, Small: 25, Big: 50, Raises: 3, Burn: true},
	{Chip: 5, Blinds: []money.Cents{10, 25}, Limit: rules.NoLimit, Small: 25},
}

// everyTurn covers the steps, triggers and accidents of the catalogue's games.
func everyTurn(t *table) {
	t.cover(func(t *table, seed uint64) map[string]bool {
		return t.playHand(seed, catalogue.Games(), hand.ShowdownOnly, hand.ResultOnly)
	})
}

// calledGames covers those that houses play in many ways, and hold'em, with its straddles, bomb pots and two boards.
func calledGames(t *table) {
	games := slices.DeleteFunc(catalogue.Games(), func(g catalogue.Game) bool { return !g.Varies && g.ID != "holdem" })
	t.cover(func(t *table, seed uint64) map[string]bool {
		return t.playHand(seed, games, hand.ChipsOnly, hand.ChipsOnly)
	})
}

// cover rehearses the play of each seed, and records the few that between them reach every place.
func (t *table) cover(play func(*table, uint64) map[string]bool) {
	t.begin()
	type trial struct {
		seed    uint64
		events  event.Version
		reached map[string]bool
	}
	var trials []trial
	for seed := range uint64(rehearsals) {
		r := t.rehearsal()
		if reached := play(r, seed); r.err == nil {
			trials = append(trials, trial{seed, r.Version - t.Version, reached})
		}
	}
	worth := func(x trial) float64 { return float64(len(x.reached)) / float64(x.events) }
	for len(trials) > 0 && t.err == nil {
		best := slices.MaxFunc(trials, func(x, y trial) int { return cmp.Compare(worth(x), worth(y)) })
		if len(t.Played) >= handsANight {
			t.end()
			t.begin()
		}
		for place := range play(t, best.seed) {
			for _, other := range trials {
				delete(other.reached, place)
			}
		}
		trials = slices.DeleteFunc(trials, func(x trial) bool { return len(x.reached) == 0 || x.seed == best.seed })
	}
	t.end()
}

// seatFor deals in some of the table for a game, now and then with short stacks.
func (t *table) seatFor(game rules.Rules, r *rand.Rand) {
	seats := min([]int{2, 3, 3, 4, 4, len(names)}[r.IntN(6)], game.Seats)
	short := r.IntN(4) == 0
	for i, s := range t.Seated() {
		stack := buyIn
		if short {
			stack = money.Cents(5 + 5*r.IntN(60))
		}
		switch {
		case i < seats && s.SittingOut:
			t.do(t.SitIn(s.Player))
		case i >= seats && !s.SittingOut:
			t.do(t.SitOut(s.Player))
		}
		if i < seats {
			t.do(t.Recount(s.Player, stack))
		}
	}
	t.do(t.PassDeal(1))
}

// playHand plays the hand that a seed stands for, now and then at one of two lighter levels, and returns the places that it reached.
func (t *table) playHand(seed uint64, games []catalogue.Game, light, lighter hand.Level) map[string]bool {
	r := rand.New(rand.NewPCG(seed, 0))
	game, accidents := randomGame(games, r), r.IntN(3) == 0
	t.seatFor(game, r)
	level := []hand.Level{light, lighter, hand.Everything}[min(r.IntN(10), 2)]
	t.do(t.Deal(game, structures[r.IntN(len(structures))], level, nameOf))

	reached := map[string]bool{}
	players := simulate.NewPlayers(r, simulate.Style{Fold: 0.08, Raise: 0.1, Unusual: 0.05})
	for t.err == nil && t.InPlay() {
		before, facts := t.Hand, []event.Event(nil)
		if accidents && r.IntN(10) == 0 {
			facts = t.accident(r)
		}
		if len(facts) > 0 {
			t.do(facts, nil)
			reached[fmt.Sprint(facts[0].Kind(), " at ", before.Prompt().Topic)] = true
		} else {
			t.do(t.Answer(players.Answer(before)))
		}
		for _, place := range places(t.Hand, len(before.Log())) {
			reached[place] = true
		}
		if r.IntN(100) == 0 {
			t.do(t.Undo())
			t.do(t.Redo())
		}
	}
	return reached
}

// accident returns the events of something that went wrong, or none if the referee refused it.
func (t *table) accident(r *rand.Rand) []event.Event {
	facts, err := simulate.Accident(t.Hand, r)
	if err == nil && len(facts) > 0 && facts[0].Kind() == (hand.Restacked{}).Kind() {
		// Chips reach a hand only by way of the night.
		id := t.Hand.Players[r.IntN(len(t.Hand.Players))].ID
		facts, err = t.BuyIn(id, 5_00, true)
	}
	if err != nil {
		return nil
	}
	return facts
}

func randomGame(games []catalogue.Game, r *rand.Rand) rules.Rules {
	for {
		game, options := games[r.IntN(len(games))], rules.Options{}
		for _, o := range game.Options {
			if len(o.Values) > 0 && r.IntN(2) == 0 {
				options[o.Name] = o.Values[r.IntN(len(o.Values))]
			}
		}
		if built, err := catalogue.Build(game.ID, options, nil); err == nil {
			return built
		}
	}
}

// places names where a hand's events from some point on have taken it: each
// kind of event, form of step and form of trigger, with the prompt that followed.
func places(h *hand.Hand, from int) (all []string) {
	var topic hand.Topic
	if p := h.Prompt(); p != nil {
		topic = p.Topic
	}
	for _, e := range h.Log()[from:] {
		all = append(all, string(e.Kind()))
		switch e := e.(type) {
		case hand.StepBegan:
			all = append(all, fmt.Sprint(form(h.Rules.Steps[e.Step]), topic))
		case hand.Triggered:
			for _, firing := range e.Firings {
				all = append(all, fmt.Sprint(form(h.Rules.Triggers[firing.Trigger]), topic))
			}
		}
	}
	return append(all, string(h.Rules.ID), fmt.Sprint(h.Log()[len(h.Log())-1].Kind(), " then ", topic))
}

var figures = regexp.MustCompile(`\d+`)

// form is a rule's words without its figures.
func form[Rule rules.Step | rules.Trigger](rule Rule) string {
	text, err := json.Marshal(rule)
	if err != nil {
		panic(err) // rules are plain data
	}
	return figures.ReplaceAllString(string(text), "")
}

// leftOpen is a scene that stops in the middle of a game, at its first prompt on a topic.
func leftOpen(id rules.GameID, topic hand.Topic) func(*table) {
	return func(t *table) {
		game, err := catalogue.Build(id, nil, nil)
		t.err = cmp.Or(t.err, err)
		t.begin()
		for _, s := range t.Seated()[min(4, len(t.Seated())):] {
			t.do(t.SitOut(s.Player))
		}
		r := rand.New(rand.NewPCG(1, 0))
		for range rehearsals {
			t.do(t.Deal(game, rules.DefaultStakes(), hand.Everything, nameOf))
			players := simulate.NewPlayers(r, simulate.Friendly)
			for t.err == nil && t.InPlay() && t.Hand.Prompt().Topic != topic {
				t.do(t.Answer(players.Answer(t.Hand)))
			}
			if t.err != nil || t.InPlay() {
				return
			}
		}
		t.err = fmt.Errorf("%s never asks about %q", id, topic)
	}
}
