package hand

import (
	"cmp"
	"slices"

	"houserules/domain/event"
	"houserules/domain/internal/list"
	"houserules/domain/refusal"
	"houserules/domain/rules"
)

// Level is how much of a hand the table enters: how much of its cards, and how much of its money.
type Level string

// The levels.
const (
	Everything   Level = "everything"
	ChipsOnly    Level = "chips"    // all the money, and the winners
	ShowdownOnly Level = "showdown" // the shown cards, and what each put in
	ResultOnly   Level = "result"   // the winners, and what each put in
	RulingOnly   Level = "ruling"   // the shown cards
	WinnerOnly   Level = "winner"   // the winners
)

// Levels lists the levels. A hand can drop to any that comes after its own.
func Levels() []Level {
	return []Level{Everything, ChipsOnly, ShowdownOnly, ResultOnly, RulingOnly, WinnerOnly}
}

// FollowsCards reports whether cards are entered as they come.
func (l Level) FollowsCards() bool { return l == Everything }

// JudgesCards reports whether the referee rules on a showdown without being called.
func (l Level) JudgesCards() bool { return l.FollowsCards() || l == ShowdownOnly || l == RulingOnly }

// FollowsMoney reports whether chips are entered as they move.
func (l Level) FollowsMoney() bool { return l == Everything || l == ChipsOnly }

// HasAmounts reports whether the money is entered, if only as totals.
func (l Level) HasAmounts() bool { return l != RulingOnly && l != WinnerOnly }

// Check refuses a word that is not a level.
func (l Level) Check() error {
	if !slices.Contains(Levels(), l) {
		return refusal.Invalidf("%.24q is not a level: choose everything, chips, showdown, result, ruling or winner.", l)
	}
	return nil
}

// levelFor returns the nearest level that a game can be recorded at. Where no showdown decides the pot, there is none to
// record; and bets against the pot are entered one by one or not at all, since totals cannot say who took what.
func levelFor(game rules.Rules, l Level) Level {
	switch {
	case game.Has(rules.Wagering) && l.HasAmounts() && !l.FollowsMoney():
		return ChipsOnly
	case len(game.Steps) == 0 && l.JudgesCards(), l == ShowdownOnly && game.Count(rules.Claim) > 0,
		game.Has(rules.AntedOnce) && !l.FollowsMoney():
		return l.byWord()
	}
	return l
}

// byWord is the level for a hand's result once the table is to name the winners.
func (l Level) byWord() Level {
	if l.HasAmounts() {
		return ResultOnly
	}
	return WinnerOnly
}

// LowerLevels lists the levels that the hand can drop to now.
func (h *Hand) LowerLevels() []Level {
	if h.Over || h.BeingSettled() || hasTurn[debtTurn](h) {
		return nil
	}
	return filter(Levels()[slices.Index(Levels(), h.Level)+1:], func(l Level) bool { return levelFor(h.Rules, l) == l })
}

// DropTo returns the events for recording less of the rest of the hand. What has been entered stands.
func (h *Hand) DropTo(l Level) ([]event.Event, error) {
	return h.decide(func(r *referee) error {
		if err := cmp.Or(l.Check(), h.checkCanBreakOff()); err != nil {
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

// LevelDropped is the table ceasing to enter the cards or the bets as they come.
type LevelDropped struct {
	Level Level `json:"level"`
}

func (LevelDropped) Kind() event.Kind { return "level-dropped" }

func (e LevelDropped) apply(h *Hand) {
	judged := h.Level.JudgesCards()
	h.Level = e.Level
	switch t := h.showdownAhead(); {
	case h.BetweenDeals():
	case e.Level == ChipsOnly:
		h.stopEntering()
		h.forgetDowns(func(Seat) bool { return h.HasSecrets() })
		h.loseTrack()
		h.turns = h.forLevel(h.turns)
	case t.stake == ForPot && e.Level == ShowdownOnly && judged:
		// Nothing is left to skip.
	case t.stake == ForPot && e.Level == RulingOnly && judged:
		h.turns = slices.DeleteFunc(h.turns, is[putInTurn])
	default:
		h.skipToResult(t.stake != ForPot || hasTurn[putInTurn](h))
	}
}

func (e LevelDropped) tell(*Hand) string {
	return "From here on, only " + map[Level]string{
		ChipsOnly: "the chips are", ShowdownOnly: "the showdown is", ResultOnly: "the result is",
		RulingOnly: "the cards shown are", WinnerOnly: "the winner is",
	}[e.Level] + " recorded."
}

// showdownAhead returns the showdown in the queue, or the zero one.
func (h *Hand) showdownAhead() showdownTurn {
	ahead, _ := list.Find(h.turns, is[showdownTurn])
	t, _ := ahead.(showdownTurn)
	return t
}

// lastJudgedStep is the step by which a deal's last hands are compared.
func (h *Hand) lastJudgedStep() int {
	for i, step := range slices.Backward(h.Rules.Steps) {
		if step.Do == rules.Stay {
			return i
		}
	}
	return len(h.Rules.Steps) - 1
}

// skipToResult replaces the rest of the deal with what the hand's level asks.
func (h *Hand) skipToResult(askPutIn bool) {
	h.stopPlay()
	h.forgetDowns(func(Seat) bool { return h.HasSecrets() })
	h.Step, h.named = h.lastJudgedStep(), nil
	var totals []turn
	if askPutIn && h.Level.HasAmounts() && !h.Rules.Has(rules.AntedOnce) {
		totals = []turn{putInTurn{}}
	}
	switch due := (showdownTurn{stake: ForPot, byWord: !h.Level.JudgesCards()}); {
	case due.byWord:
		h.turns = slices.Concat(totals, []turn{due})
	case h.Level == ShowdownOnly:
		h.turns = slices.Concat([]turn{contendersTurn{}}, totals, []turn{wildRankTurn{}}, h.declareTurns(), h.lastCardTurns(), []turn{fillTurn{}, due})
	case h.Rules.Count(rules.Claim) > 0:
		h.turns = []turn{callTurn{}}
	default:
		h.turns = h.turnsToJudge(due)
	}
}
