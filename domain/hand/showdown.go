package hand

import (
	"fmt"
	"slices"
	"strings"

	"houserules/domain/event"
	"houserules/domain/internal/list"
	"houserules/domain/showdown"
)

// showdownTurn takes a pot, or a comparison of hands, from its cards to its money.
type showdownTurn struct {
	stake Stake
	// seats are those who are compared, unless the stake is the pot.
	seats []Seat
	claim showdown.Claim
	// byWord has the table name the winners. private keeps any cards to the stayers.
	byWord, private bool
}

var wordInstead = Option{ID: TablesWord, Label: "Name the winner instead", Aside: true}

// unshown lists the cards that the referee needs and has not seen: the centre's, then each player's.
func (h *Hand) unshown(showers []Seat) []SlotID {
	if len(showers) == 0 {
		return nil
	}
	slots := make([]SlotID, 0, len(h.Slots))
	add := func(c *Slot, needed bool) {
		if needed && !c.Card.Seen() {
			slots = append(slots, c.ID)
		}
	}
	for position := range h.Rules.Judging.Board.Cards {
		c := h.onBoard(position)
		add(c, c.ID != 0)
	}
	for i := range h.Slots {
		add(&h.Slots[i], h.Slots[i].Place == InCentre)
	}
	for _, s := range showers {
		for _, up := range []bool{false, true} {
			for i := range h.Slots {
				c := &h.Slots[i]
				add(c, c.heldBy(s) && c.Up == up)
			}
		}
	}
	return slots
}

// verdicts rules on every contest by the cards.
func (t showdownTurn) verdicts(h *Hand) ([]Verdict, error) {
	verdicts := t.contests(h)
	for i, v := range verdicts {
		judged, err := h.judged(v, t.private)
		if err != nil {
			return nil, err
		}
		verdicts[i] = judged
	}
	return verdicts, nil
}

func (t showdownTurn) ask(h *Hand) *Prompt {
	contests := t.contests(h)
	if t.byWord {
		return t.askWinners(h, contests)
	}
	if !slices.ContainsFunc(contests, func(v Verdict) bool { return v.Basis == "" }) {
		return nil
	}
	showers := h.showers(contests)
	if slots := h.unshown(showers); len(slots) > 0 {
		p := h.askShown(slots)
		if t.stake == BestFined {
			p.Say = fmt.Sprintf("Nobody stayed, so the best hand is fined: enter %s.", h.Where(p.Slots[0]))
		}
		p.Private, p.Options = t.private, append(t.muckOptions(h, contests, showers), wordInstead)
		return p
	}
	return &Prompt{Kind: PickOption, Topic: AboutPay, Private: t.private}
}

// rule judges the cards for a prompt to pay. It is apart from ask, by which the referee only learns whether to stop.
func (t showdownTurn) rule(h *Hand, p *Prompt) {
	verdicts, err := t.verdicts(h)
	if err != nil {
		p.Say, p.Options = fmt.Sprintf("The referee cannot rule on these cards: %v", err), []Option{{ID: TablesWord, Label: wordInstead.Label}}
		return
	}
	p.Say, p.Verdicts = strings.Join(list.Map(verdicts, h.Terms), " "), verdicts
	p.Options = []Option{{ID: Pay, Label: "Pay"}, {ID: Overrule, Label: "Overrule", Aside: true}}
	if h.Pot == 0 && !h.Level.HasAmounts() || t.stake == ForLife {
		p.Options[0].Label = "Record it"
	}
	if t.private {
		p.Options = append(p.Options, wordInstead) // so that a device that cannot see the ruling can take over
	}
}

// askShown asks for cards in any order, going on with the player who has begun to show.
func (h *Hand) askShown(slots []SlotID) *Prompt {
	if seen, ok := h.log[len(h.log)-1].(CardSeen); ok {
		showing := func(id SlotID) bool { return h.slot(id).Holder == h.slot(seen.Slot).Holder }
		slots = append(filter(slots, showing), filter(slots, func(id SlotID) bool { return !showing(id) })...)
	}
	return &Prompt{Kind: EnterCard, Topic: AboutShow, Slots: slots, Seat: max(h.slot(slots[0]).Holder, Nobody),
		Say: fmt.Sprintf("Showdown: enter %s.", h.Where(slots[0]))}
}

// muckOptions lets those who have cards to show give up instead. The last one left cannot, unless he too could fail.
func (t showdownTurn) muckOptions(h *Hand, contests []Verdict, showers []Seat) (options []Option) {
	if t.stake != ForPot && (t.stake != LosersPay && t.stake != LosersMatch || h.staysAgain()) {
		return nil
	}
	options = slices.Grow(options, len(showers)+1) // the caller adds one
	for _, s := range showers {
		last := slices.ContainsFunc(contests, func(v Verdict) bool { return v.Basis == "" && slices.Equal(v.Seats, []Seat{s}) })
		if (!last || h.mustShowAlone()) && h.countSlots(func(c *Slot) bool { return c.heldBy(s) && !c.Card.Seen() }) > 0 {
			options = append(options, Option{ID: Muck, Seat: s, Label: h.Name(s) + " mucks"})
		}
	}
	return options
}

func (t showdownTurn) answer(r *referee, a Answer) {
	switch {
	case a.Option == AskReferee && t.stake == ForLife:
		r.record(RefereeCalled{})
	case a.Option == AskReferee:
		r.record(RefereeAsked{})
	case t.byWord:
		if r.asked.AsksPot && a.Amount > 0 {
			r.record(PotNamed{Amount: a.Amount})
		}
		v, half, _ := r.unnamed(t.contests(r.Hand))
		r.record(WinnersNamed{Pot: v.Pot, Half: half, Seats: a.Seats})
	case a.Option == Muck:
		r.record(Mucks{Seat: a.Seat})
	case a.Option == TablesWord:
		r.record(WordTaken{})
	case a.Option == "":
		r.record(CardSeen{Slot: a.Slot, Card: a.Card, Private: t.private && !r.slot(a.Slot).Up})
	case a.Option == Pay:
		r.settle(r.asked.Verdicts)
	default:
		r.record(Overruled{Verdicts: r.asked.Verdicts, Reason: a.Reason})
	}
}

// play pays what needs no cards, or what the table has finished naming.
func (t showdownTurn) play(r *referee) {
	if r.BeingSettled() {
		r.record(Settled{})
		return
	}
	verdicts := t.contests(r.Hand)
	for i, v := range verdicts {
		if v.Basis == "" {
			verdicts[i] = r.onWord(v)
		}
	}
	r.settle(verdicts)
}

// Mucks is a player giving up his claim without showing.
type Mucks struct {
	Seat Seat `json:"seat"`
}

func (Mucks) Kind() event.Kind    { return "mucked" }
func (e Mucks) deed(h *Hand) Deed { return h.did(e.Seat, verb{one: "mucks", many: "muck"}, "") }

func (e Mucks) apply(h *Hand) { h.retire(e.Seat, Mucked) }
