package hand

import (
	"fmt"
	"slices"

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

// outrunsDeck reports whether so many were dealt in that their last card may have been one that they all share.
func (h *Hand) outrunsDeck() bool {
	return h.CardsAfter(len(h.Rules.Steps)-1).Dealt*len(h.dealtIn)+h.Rules.Judging.Board.Cards > h.Rules.Judging.DeckSize()
}

// lastCardTurns asks for that card, unless the referee saw the last street or will ask for the centre anyway.
func (h *Hand) lastCardTurns() []turn {
	down, up := h.usualHand()
	short := func(s Seat) bool { return len(h.Held(s)) < down+up }
	if !h.outrunsDeck() || h.Rules.Has(rules.Sharing) || len(h.In(InCentre)) > 0 || !slices.ContainsFunc(h.Live(), short) {
		return nil
	}
	return []turn{listTurn{seat: Nobody}}
}

// ownCards is the usual hand at the step that is judged, less a last card that was shared.
func (h *Hand) ownCards() rules.Tally {
	if len(h.In(InCentre)) == 0 || !h.outrunsDeck() || h.Rules.Has(rules.Sharing) {
		return h.CardsAfter(h.Step)
	}
	usual, last := h.CardsAfter(h.Step), h.Step
	for h.CardsAfter(last-1).Dealt == usual.Dealt {
		last--
	}
	if h.Rules.Steps[last].BringsUpCards() {
		usual.Up--
	} else {
		usual.Down--
	}
	return usual
}

// fillTurn makes up the cards of a deal that the referee did not follow, so that they can be entered.
type fillTurn struct {
	unasked
	// seats, if set, are filled in place of the live players, and are taken to hold the usual number.
	seats []Seat
}

func (t fillTurn) play(r *referee) {
	seats := t.seats
	if seats == nil {
		seats = r.Live()
	}
	if len(seats) < 2 {
		r.takeWordOfOneAlone()
		r.record(MovedOn{})
		return
	}
	r.lay(r.Rules.Judging.Board.Cards)
	for _, s := range seats {
		r.fill(s)
	}
	r.record(HandsFilled{})
}

// takeWordOfOneAlone asks the table, and not for his cards, whether an unrecorded hand that nobody contests was good enough.
func (r *referee) takeWordOfOneAlone() {
	if r.mustShowAlone() && !r.BeingSettled() {
		r.record(WordTaken{})
	}
}

// fill brings a hand to the usual size for the step that is judged.
func (r *referee) fill(s Seat) {
	usual, downs := r.ownCards(), ids(r.downs(s))
	switch missing := usual.Held() - len(r.Held(s)); {
	case missing > 0:
		moreDown := min(max(usual.Down-len(downs), 0), missing)
		r.record(Dealt{Seat: s, Down: moreDown, Up: missing - moreDown})
	case missing < 0 && !r.Rules.Has(rules.Resizing):
		r.record(Discarded{Seat: s, Slots: downs[:min(-missing, len(downs))]})
	}
}

// HandsFilled ends the making up of unrecorded hands. Where their sizes vary, each is then listed card by card.
type HandsFilled struct{}

func (HandsFilled) Kind() event.Kind  { return "hands-filled" }
func (HandsFilled) tell(*Hand) string { return "" }

func (HandsFilled) apply(h *Hand) {
	if t, _ := first(h.turns).(fillTurn); t.seats != nil {
		h.endTurn()
		return
	}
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
type listTurn struct {
	seat Seat
	// shown is set if the table names each player as it comes to him. It lists those so far, this one last.
	shown []Seat
}

func (t listTurn) held(h *Hand) []Slot {
	if t.seat == Nobody {
		return h.In(InCentre)
	}
	return append(h.downs(t.seat), h.ups(t.seat)...)
}

// forLastCard reports whether it lists a centre that can hold only the card which a short deck makes everybody share.
func (t listTurn) forLastCard(h *Hand) bool { return t.seat == Nobody && !h.Rules.Has(rules.Sharing) }

func (t listTurn) isOver(h *Hand) bool {
	if t.forLastCard(h) {
		return len(faces(t.held(h))) > 0 || h.count(isLive) < 2
	}
	return t.seat != Nobody && !h.isLive(t.seat) || len(faces(t.held(h))) >= maxListed ||
		h.count(isLive) < 2 && !h.Judging().MustShow()
}

func (t listTurn) ask(h *Hand) *Prompt {
	if t.shown != nil && t.isOver(h) && h.count(isLive) > 1 {
		return &Prompt{Kind: PickOption, Topic: AboutList, Say: "Whose cards are next?", Options: t.nextShowers(h)}
	}
	slots := ids(filter(t.held(h), isUnseen))
	if len(slots) == 0 || t.isOver(h) {
		return nil
	}
	p := &Prompt{Kind: EnterCard, Topic: AboutList, Seat: t.seat, Slots: slots, Options: []Option{{ID: Done, Label: "No more cards"}},
		Say: "Showdown: enter the cards that were moved to the centre."}
	switch {
	case t.forLastCard(h):
		p.Say, p.Options[0].Label = "If the deck ran short, enter the last card that everybody shared.", "None was shared"
	case t.shown != nil:
		p.Say, p.Options = fmt.Sprintf("Enter all of %s's cards, down cards first. Then tap who is next.", h.Name(t.seat)), t.nextShowers(h)
	case t.seat != Nobody:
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
	case NextHand:
		t.handOver(r, a.Seat)
	case Muck:
		r.record(Mucks{Seat: t.seat})
	case TablesWord:
		r.record(LevelDropped{Level: r.Level.byWord()})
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
	if t.shown != nil && r.count(isLive) > 1 {
		r.record(LeftOut{Seats: r.liveBut(t.shown)})
		t.dropSpare(r)
		return
	}
	t.dropSpare(r)
	r.record(MovedOn{})
}

func (t listTurn) handOver(r *referee, next Seat) {
	r.record(Shows{Seat: next})
	t.dropSpare(r)
	r.fill(next)
}

func (t listTurn) dropSpare(r *referee) {
	if spare := ids(filter(t.held(r.Hand), isUnseen)); len(spare) > 0 {
		r.record(Discarded{Seat: t.seat, Slots: spare})
	}
}
