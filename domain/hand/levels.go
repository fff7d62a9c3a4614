package hand

import (
	"slices"

	"houserules/domain/event"
	"houserules/domain/internal/list"
	"houserules/domain/refusal"
	"houserules/domain/rules"
)

// Level is how much of a hand the table enters.
type Level string

// The levels, from most to least.
const (
	Everything   Level = "everything"
	ShowdownOnly Level = "showdown" // the shown cards, and what each put in
	ResultOnly   Level = "result"   // the winners, and what each put in
)

var levels = []Level{Everything, ShowdownOnly, ResultOnly}

func notALevel(l Level) error {
	return refusal.Invalidf("%.24q is not a level: choose everything, showdown or result.", l)
}

// levelFor lowers a level to one that a game can be recorded at.
func levelFor(game rules.Rules, l Level) Level {
	if len(game.Steps) == 0 || l == ShowdownOnly && game.Count(rules.Claim) > 0 {
		return ResultOnly
	}
	return l
}

// LowerLevels lists the levels that the hand can drop to now.
func (h *Hand) LowerLevels() []Level {
	if h.Over || hasTurn[debtTurn](h) {
		return nil
	}
	return filter(levels[slices.Index(levels, h.Level)+1:], func(l Level) bool { return levelFor(h.Rules, l) == l })
}

// DropTo returns the events for recording less of the rest of the hand. What has been entered stands.
func (h *Hand) DropTo(l Level) ([]event.Event, error) {
	return h.decide(func(r *referee) error {
		if !slices.Contains(levels, l) {
			return notALevel(l)
		}
		if err := h.checkNobodyOwes(); err != nil {
			return err
		}
		l = levelFor(h.Rules, l)
		if !slices.Contains(h.LowerLevels(), l) {
			return refusal.Invalidf("A hand can only drop to recording less.")
		}
		r.record(LevelDropped{Level: l})
		return nil
	})
}

// LevelDropped is the table ceasing to enter the cards and bets as they come.
type LevelDropped struct {
	Level Level `json:"level"`
}

func (LevelDropped) Kind() event.Kind { return "level-dropped" }

func (e LevelDropped) apply(h *Hand) {
	h.Level = e.Level
	ahead, _ := list.Find(h.turns, is[showdownTurn])
	switch t, _ := ahead.(showdownTurn); {
	case h.BetweenDeals():
	case t.stake == ForPot && e.Level == ShowdownOnly:
		// Nothing is left to skip.
	default:
		h.skipToResult(t.stake != ForPot || hasTurn[putInTurn](h))
	}
}

func (e LevelDropped) tell(*Hand) string {
	if e.Level == ShowdownOnly {
		return "From here on, only the showdown is recorded."
	}
	return "From here on, only the result is recorded."
}

// skipToResult replaces the rest of the deal with what the hand's level asks.
func (h *Hand) skipToResult(askPutIn bool) {
	h.stopPlay()
	h.forgetDowns(func(Seat) bool { return h.HasSecrets() })
	h.Step, h.turns, h.named = len(h.Rules.Steps)-1, nil, nil
	for i, step := range h.Rules.Steps {
		if step.Do == rules.Stay {
			h.Step = i
		}
	}
	if h.Level == ShowdownOnly {
		h.turns = append(h.turns, contendersTurn{})
	}
	if askPutIn {
		h.turns = append(h.turns, putInTurn{})
	}
	if h.Level == ShowdownOnly {
		h.turns = slices.Concat(h.turns, []turn{wildRankTurn{}}, h.declareTurns(), []turn{fillTurn{}})
	}
	h.turns = append(h.turns, showdownTurn{stake: ForPot, byWord: h.Level == ResultOnly})
}

// contendersTurn asks who reached a showdown that the referee did not follow.
type contendersTurn struct{}

func (contendersTurn) ask(h *Hand) *Prompt {
	live := h.Live()
	if len(live) < 2 {
		return nil
	}
	return &Prompt{Kind: PickPlayers, Topic: AboutContenders, Say: "Who is still in at the showdown?",
		Players: Players{From: live, Min: 1, Max: len(live), Picked: live}}
}

func (contendersTurn) answer(r *referee, a Answer) {
	for _, s := range r.Live() {
		if !slices.Contains(a.Seats, s) {
			r.record(Folds{Seat: s})
		}
	}
	r.record(MovedOn{})
}
