package hand

import (
	"fmt"
	"slices"
	"strings"

	"houserules/domain/cards"
	"houserules/domain/event"
	"houserules/domain/rules"
	"houserules/domain/showdown"
)

// pool lists the known cards that a player can use, leaving aside the game's board.
func (h *Hand) pool(s Seat) []cards.Card {
	return h.withoutDeadRanks(faces(append(h.Held(s), h.In(InCentre)...)))
}

// withoutDeadRanks leaves out the cards that a sign on the board has killed.
func (h *Hand) withoutDeadRanks(held []cards.Card) []cards.Card {
	if len(h.Rules.Judging.Signs) == 0 {
		return held
	}
	t := showdown.Table{Judging: rules.Judging{Signs: h.Rules.Judging.Signs}, Public: h.Centre()}
	return slices.DeleteFunc(slices.Clone(held), t.IsDead)
}

func (h *Hand) scoopName() string { return strings.ReplaceAll(h.Rules.Judging.Scoop.Name, "-", " ") }

// scoopOptions lets a player who could hold the game's scooping hand show it between actions.
func (h *Hand) scoopOptions(p *Prompt) (options []Option) {
	ranks := h.Rules.Judging.Scoop.Ranks
	t, _ := first(h.turns).(showdownTurn)
	beforePayout := t.stake == ForPot && p.Topic == AboutPay
	if len(ranks) == 0 || !h.Level.FollowsMoney() || h.BeingSettled() || h.inMidPass() || p.Kind == EnterCard || h.settling && !beforePayout {
		return nil
	}
	for _, s := range h.Live() {
		pool, unseen := h.pool(s), len(filter(h.downs(s), isUnseen))
		missing := filter(ranks, func(r cards.Rank) bool {
			return !slices.ContainsFunc(pool, func(c cards.Card) bool { return c.Rank() == r })
		})
		if h.cardless() || len(missing) <= unseen && (unseen > 0 || !h.settling) {
			options = append(options, Option{ID: Scoop, Seat: s, Aside: true, Label: fmt.Sprintf("%s shows a %s", h.Name(s), h.scoopName())})
		}
	}
	return options
}

// scoopTurn takes down cards from a player until they make the scooping hand.
type scoopTurn struct{ seat Seat }

func (scoopTurn) interlude() {}

func (t scoopTurn) ask(h *Hand) *Prompt {
	slots := ids(filter(h.downs(t.seat), isUnseen))
	if len(slots) == 0 || h.cardless() || !h.isLive(t.seat) || showdown.Scoops(h.Judging(), h.pool(t.seat)) {
		return nil
	}
	return &Prompt{Kind: EnterCard, Topic: AboutScoop, Seat: t.seat, Slots: slots, Options: []Option{{ID: Decline, Label: "Never mind"}},
		Say: fmt.Sprintf("Enter the down cards that make %s's %s.", h.Name(t.seat), h.scoopName())}
}

func (t scoopTurn) answer(r *referee, a Answer) {
	if a.Option == Decline {
		r.record(ScoopJudged{Seat: t.seat})
	} else {
		r.record(CardSeen{Slot: a.Slot, Card: a.Card})
	}
}

func (t scoopTurn) play(r *referee) {
	r.record(ScoopJudged{Seat: t.seat, Good: r.isLive(t.seat) && (r.cardless() || showdown.Scoops(r.Judging(), r.pool(t.seat)))})
}

// ScoopClaimed is a player stopping the play to show a hand that wins at once.
type ScoopClaimed struct {
	Seat Seat `json:"seat"`
}

func (ScoopClaimed) Kind() event.Kind { return "scoop-claimed" }
func (e ScoopClaimed) apply(h *Hand) {
	h.turns = slices.Insert(h.turns, 0, turn(scoopTurn{seat: e.Seat}))
}
func (e ScoopClaimed) tell(h *Hand) string {
	return fmt.Sprintf("%s calls a %s.", h.Name(e.Seat), h.scoopName())
}

// ScoopJudged says whether the hand was Good. If so, the player is done, and wins every pot that he is in.
type ScoopJudged struct {
	Seat Seat `json:"seat"`
	Good bool `json:"good"`
}

func (ScoopJudged) Kind() event.Kind { return "scoop-judged" }

func (e ScoopJudged) apply(h *Hand) {
	h.endTurn()
	if e.Good {
		h.retire(e.Seat, Scooped)
	} else {
		h.forgetDowns(func(s Seat) bool { return s == e.Seat })
	}
}

func (e ScoopJudged) tell(h *Hand) string {
	if e.Good {
		return fmt.Sprintf("%s has a %s.", h.Name(e.Seat), h.scoopName())
	}
	return fmt.Sprintf("%s shows no %s, and play goes on.", h.Name(e.Seat), h.scoopName())
}
