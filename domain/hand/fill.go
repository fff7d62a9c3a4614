package hand

import (
	"fmt"
	"slices"

	"houserules/domain/cards"
	"houserules/domain/event"
	"houserules/domain/internal/list"
	"houserules/domain/rules"
)

// maxListed is the most cards that can be listed for one hand whose size the referee did not follow.
const maxListed = 20

// usualHand is how many down and up cards a player ends with, if nothing makes his hand grow or shrink.
func (h *Hand) usualHand() (down, up int) {
	t := h.CardsAfter(len(h.Rules.Steps) - 1)
	return t.Down, t.Up
}

// fillTurn makes up the cards of a deal that the referee did not follow, so that they can be entered.
type fillTurn struct{ unasked }

func (fillTurn) play(r *referee) {
	live := r.Live()
	if len(live) < 2 {
		r.record(MovedOn{})
		return
	}
	r.lay(r.Rules.Judging.Board.Cards)
	down, up := r.usualHand()
	for _, s := range live {
		downs := ids(r.downs(s))
		switch missing := down + up - len(r.Held(s)); {
		case missing > 0:
			moreDown := min(max(down-len(downs), 0), missing)
			r.record(Dealt{Seat: s, Down: moreDown, Up: missing - moreDown})
		case missing < 0 && !r.Rules.Has(rules.Resizing):
			r.record(Discarded{Seat: s, Slots: downs[:min(-missing, len(downs))]})
		}
	}
	r.record(HandsFilled{})
}

// HandsFilled ends the making up of unrecorded hands. Where their sizes vary, each is then listed card by card.
type HandsFilled struct{}

func (HandsFilled) Kind() event.Kind  { return "hands-filled" }
func (HandsFilled) tell(*Hand) string { return "" }

func (HandsFilled) apply(h *Hand) {
	var holders []Seat
	if h.Rules.Has(rules.Sharing) {
		holders = []Seat{Nobody}
	}
	if h.Rules.Has(rules.Resizing) {
		holders = append(holders, h.Live()...)
	}
	h.endTurn(list.Map(holders, func(s Seat) turn { return listTurn{seat: s} })...)
}

// listTurn takes the cards of one hand, or of the centre, until the table says that there are no more.
// It keeps one unseen card in front of him to enter the next into.
type listTurn struct{ seat Seat }

func (t listTurn) held(h *Hand) []Slot {
	if t.seat == Nobody {
		return h.In(InCentre)
	}
	return append(h.downs(t.seat), h.ups(t.seat)...)
}

func (t listTurn) isOver(h *Hand) bool {
	return t.seat != Nobody && !h.isLive(t.seat) || len(faces(t.held(h))) >= maxListed ||
		h.count(isLive) < 2 && !h.Judging().MustShow()
}

func (t listTurn) ask(h *Hand) *Prompt {
	slots := ids(filter(t.held(h), isUnseen))
	if len(slots) == 0 || t.isOver(h) {
		return nil
	}
	p := &Prompt{Kind: EnterCard, Topic: AboutList, Seat: t.seat, Slots: slots, Options: []Option{{ID: Done, Label: "No more cards"}},
		Say: "Showdown: enter the cards that were moved to the centre."}
	if t.seat != Nobody {
		p.Say = fmt.Sprintf("Showdown: enter all of %s's cards, down cards first.", h.Name(t.seat))
		if h.count(isLive) > 1 {
			p.Options = append(p.Options, Option{ID: Muck, Seat: t.seat, Label: h.Name(t.seat) + " mucks"})
		}
	}
	p.Options = append(p.Options, wordInstead)
	return p
}

func (t listTurn) answer(r *referee, a Answer) {
	switch a.Option {
	case Done:
		t.finish(r)
	case Muck:
		r.record(Mucks{Seat: t.seat})
	case TablesWord:
		r.record(LevelDropped{Level: ResultOnly})
	default:
		r.record(CardSeen{Slot: a.Slot, Card: a.Card})
	}
}

func (t listTurn) play(r *referee) {
	switch {
	case t.isOver(r.Hand):
		t.finish(r)
	case t.seat == Nobody:
		r.record(Shared{Cards: 1})
	default:
		r.record(Dealt{Seat: t.seat, Up: 1})
	}
}

func (t listTurn) finish(r *referee) {
	if spare := ids(filter(t.held(r.Hand), isUnseen)); len(spare) > 0 {
		r.record(Discarded{Seat: t.seat, Slots: spare})
	}
	r.record(MovedOn{})
}

// wildRankTurn asks for a wild rank that depends on the order in which unrecorded cards came.
type wildRankTurn struct{}

func (wildRankTurn) ask(h *Hand) *Prompt {
	follows, ok := h.Judging().Wild(rules.Follows)
	if !ok || h.count(isLive) < 2 {
		return nil
	}
	p := &Prompt{Kind: PickOption, Topic: AboutWild, Say: fmt.Sprintf("Which rank followed the last %s?", first(follows.Ranks).Name())}
	for r := cards.Two; r <= cards.Ace; r++ {
		if !slices.Contains(follows.Ranks, r) {
			p.Options = append(p.Options, Option{ID: OptionID(r.String()), Label: r.Label()})
		}
	}
	p.Options = append(p.Options, Option{ID: Decline, Label: "None"})
	return p
}

func (wildRankTurn) answer(r *referee, a Answer) {
	rank, _ := cards.ParseRank(string(a.Option)) // none, if the table declined
	r.record(WildNamed{Rank: rank})
}

// WildNamed is the table's word on the rank that followed, or that none did.
type WildNamed struct {
	Rank cards.Rank `json:"rank,omitzero"`
}

func (WildNamed) Kind() event.Kind { return "wild-named" }

func (e WildNamed) apply(h *Hand) {
	h.followed = e.Rank
	h.endTurn()
}

func (e WildNamed) tell(*Hand) string {
	if e.Rank == 0 {
		return "The table says that no further rank is wild."
	}
	return "The table says that " + e.Rank.Plural() + " are wild."
}
