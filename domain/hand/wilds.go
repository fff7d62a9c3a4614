package hand

import (
	"fmt"
	"slices"

	"houserules/domain/cards"
	"houserules/domain/event"
	"houserules/domain/rules"
)

// hasHandsToJudge reports whether the showdown ahead will need cards.
func (h *Hand) hasHandsToJudge() bool {
	return h.count(isLive) > 1 || h.showdownAhead().stake == AgainstDummy
}

func askRank(say, none string, but []cards.Rank) *Prompt {
	p := &Prompt{Kind: PickOption, Topic: AboutWild, Say: say}
	for r := cards.Two; r <= cards.Ace; r++ {
		if !slices.Contains(but, r) {
			p.Options = append(p.Options, Option{ID: OptionID(r.String()), Label: r.Label()})
		}
	}
	p.Options = append(p.Options, Option{ID: Decline, Label: none})
	return p
}

// rankNamed is zero if the table declined.
func rankNamed(a Answer) cards.Rank {
	rank, _ := cards.ParseRank(string(a.Option))
	return rank
}

// wildRankTurn asks for a wild rank that depends on the order in which unrecorded cards came.
type wildRankTurn struct{}

func (wildRankTurn) ask(h *Hand) *Prompt {
	follows, ok := h.Judging().Wild(rules.Follows)
	if !ok || !h.hasHandsToJudge() {
		return nil
	}
	return askRank(fmt.Sprintf("Which rank followed the last %s?", first(follows.Ranks).Name()), "None", follows.Ranks)
}

func (wildRankTurn) answer(r *referee, a Answer) { r.record(WildNamed{Rank: rankNamed(a)}) }

// previousTurn asks for a wild rank that an unrecorded deal before this one decided.
type previousTurn struct{}

func (previousTurn) ask(h *Hand) *Prompt {
	_, ok := h.Judging().Wild(rules.PreviousCentre)
	if !ok || !h.hasHandsToJudge() || h.previous != 0 || h.Deal == 1 && h.Level.FollowsMoney() {
		return nil
	}
	return askRank("Which rank was in the centre in the deal before?", "This is the first deal", nil)
}

func (previousTurn) answer(r *referee, a Answer) {
	r.record(WildNamed{Rank: rankNamed(a), Previous: true})
}

// WildNamed is the table's word on the rank that followed, or that none did.
type WildNamed struct {
	Rank cards.Rank `json:"rank,omitzero"`
	// Previous makes it the centre's rank in the deal before instead.
	Previous bool `json:"previous,omitzero"`
}

func (WildNamed) Kind() event.Kind { return "wild-named" }

func (e WildNamed) apply(h *Hand) {
	if e.Previous {
		h.previous = e.Rank
	} else {
		h.followed = e.Rank
	}
	h.endTurn()
}

func (e WildNamed) tell(*Hand) string {
	if e.Rank == 0 {
		return "The table says that no further rank is wild."
	}
	return "The table says that " + e.Rank.Plural() + " are wild."
}
