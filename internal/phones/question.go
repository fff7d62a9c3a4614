package phones

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"houserules/domain/hand"
	"houserules/domain/night"
)

// Way is how seats take part in a prompt.
type Way int

// The ways. The zero Way is that of a prompt which only the table can answer.
const (
	InTurn    Way = iota + 1 // one seat answers, and play moves on
	InSecret                 // several choose, and all is turned over together
	ByShowing                // several give their cards, likewise
)

// Key names one asking of a question. No later one has the same, even after an undo.
type Key string

// question is the prompt of the hand in play, as the phones see it. It may hold private cards.
type question struct {
	way    Way
	key    Key
	hand   *hand.Hand
	prompt *hand.Prompt
	// lead is an answer that the table has yet to give, and that a phone's own implies: asking the referee, or
	// entering a round bet by bet. If there is one, the hand and prompt are those that it would bring.
	lead []hand.Answer
}

// tablesWord are the topics on which the table reports or decides as one, though their prompts have the shape of a player's own.
var tablesWord = []hand.Topic{hand.AboutPutIn, hand.AboutScandal, hand.AboutAgain, hand.AboutUpCard, hand.AboutOutcome}

// tablesOptions answer for more than the player whose turn it is.
var tablesOptions = []hand.OptionID{
	hand.CheckAround, hand.AllCall, hand.AllAnte, hand.Done, hand.NextHand, hand.NobodyHits, hand.Resume, hand.TablesWord, hand.Chop, hand.Straddle,
}

func ask(n *night.Night) question {
	if n == nil || !n.InPlay() {
		return question{}
	}
	q := question{hand: n.Hand, prompt: n.Hand.Prompt()}
	if q.prompt == nil {
		return question{}
	}
	if leads := optionsOf(q.prompt, hand.AskReferee, hand.BetByBet); len(leads) == 1 {
		lead := hand.Answer{Option: leads[0].ID, Seat: leads[0].Seat}
		next, err := after(q.hand, lead)
		if p := next.Prompt(); err == nil && p != nil && (isShowing(p) || p.Kind == hand.MakeBet) {
			q = question{hand: next, prompt: p, lead: []hand.Answer{lead}}
		}
	}
	q.way = wayOf(q.hand, q.prompt)
	q.key = Key(fmt.Sprintf("%d.%d", n.Number, n.Asking().Prompt))
	if q.way == ByShowing {
		q.key = Key(fmt.Sprintf("%d.%d.show", n.Number, n.Asking().Showdown))
	}
	return q
}

func wayOf(h *hand.Hand, p *hand.Prompt) Way {
	anyOrNone := p.Players.Min == 0 && p.Players.Max == len(p.Players.From)
	recalled := p.Kind == hand.NameHand && (!h.Level.FollowsCards() || h.BeingSettled())
	switch {
	case slices.Contains(tablesWord, p.Topic), recalled:
		return 0
	case isShowing(p):
		return ByShowing
	case p.Kind == hand.EverybodyChooses, p.Kind == hand.NameAmount, p.Kind == hand.PickPlayers && anyOrNone:
		return InSecret
	case p.Kind == hand.EnterRound, p.Seat > hand.Nobody && p.Kind != hand.PickPlayers:
		return InTurn
	}
	return 0
}

func isShowing(p *hand.Prompt) bool { return p != nil && p.Topic == hand.AboutShow }

func optionsOf(p *hand.Prompt, ids ...hand.OptionID) []hand.Option {
	return slices.DeleteFunc(slices.Clone(p.Options), func(o hand.Option) bool { return !slices.Contains(ids, o.ID) })
}

// after returns the hand that an answer would leave.
func after(h *hand.Hand, a hand.Answer) (*hand.Hand, error) {
	events, err := h.Decide(a)
	next := h.Clone()
	for _, e := range events {
		next.Apply(e)
	}
	return next, err
}

// Part is one seat's share of a prompt. The zero Part asks nothing.
type Part struct {
	Way  Way
	Key  Key
	Seat hand.Seat
	// Prompt has only what the seat may answer, and no private card.
	Prompt *hand.Prompt
	// Basis is what a held answer rests on: the chips that he had to choose with, or how many cards he had to show.
	Basis int64
	// Lead is what has to be given to the hand before his answer in turn.
	Lead []hand.Answer
}

// The options of a prompt that picks any number of players, as each of them sees it.
const (
	In  hand.OptionID = "in"
	Out hand.OptionID = "out"
)

// inAndOut are their labels, where the table has words for them.
var inAndOut = map[hand.Topic][2]string{
	hand.AboutStay: {"Stay", "Drop"}, hand.AboutHit: {"Hit", "Stand"}, hand.AboutTrade: {"Trade", "Keep"},
}

// toOne puts to one player what the tablet asks about all, where its words hold no price.
var toOne = map[hand.Topic]string{hand.AboutDraw: "How many cards do you draw?", hand.AboutBid: "What do you bid for first pick?"}

func (q question) part(seat hand.Seat) Part {
	if q.way == 0 || seat <= hand.Nobody {
		return Part{}
	}
	part := Part{Way: q.way, Key: q.key, Seat: seat, Basis: int64(q.hand.At(seat).Means())}
	switch q.way {
	case InTurn:
		part.Prompt, part.Lead = q.turn(seat), q.lead
		part.Key += Key(fmt.Sprint(".", part.Basis)) // a rebuy changes what it costs him to call all-in
	case InSecret:
		part.Prompt = q.choice(seat)
	case ByShowing:
		part.Prompt = q.showing(seat)
		part.Basis = int64(len(q.unshown(seat)))
	}
	if part.Prompt == nil {
		return Part{}
	}
	return part
}

// turn asks nothing more of a player who has shown a hand of any size, though the table may add to it.
func (q question) turn(seat hand.Seat) *hand.Prompt {
	if q.prompt.Kind == hand.EnterRound {
		return q.opening(seat)
	}
	hidden := func(c hand.Slot) bool { return !c.Up && !c.Card.Seen() }
	shown := q.prompt.Topic == hand.AboutList && !slices.ContainsFunc(q.hand.Held(seat), hidden)
	if q.prompt.Seat != seat || q.prompt.Private || shown {
		return nil
	}
	own := *q.prompt
	own.Options, own.Round, own.Verdicts = q.ownOptions(seat), nil, nil
	if own.Kind == hand.PickOption && len(own.Options) == 0 {
		return nil
	}
	return &own
}

// opening lets a player say that he is first to bet, where that goes by up cards which the referee does not follow.
func (q question) opening(seat hand.Seat) *hand.Prompt {
	if !slices.ContainsFunc(optionsOf(q.prompt, hand.BetByBet), func(o hand.Option) bool { return o.Seat == seat }) {
		return nil
	}
	return &hand.Prompt{
		Kind: hand.PickOption, Topic: q.prompt.Topic, Say: "Whoever is first to bet can start the round on his phone.",
		Options: []hand.Option{{ID: hand.BetByBet, Label: "I am first to bet"}},
	}
}

func (q question) ownOptions(seat hand.Seat) []hand.Option {
	return slices.DeleteFunc(slices.Clone(q.prompt.Options), func(o hand.Option) bool {
		another := o.Seat != seat && o.Seat != hand.Nobody
		return o.Aside || another || slices.Contains(tablesOptions, o.ID) || strings.HasPrefix(string(o.ID), string(hand.CameUp))
	})
}

func (q question) choice(seat hand.Seat) *hand.Prompt {
	p := q.prompt
	own := &hand.Prompt{Kind: hand.PickOption, Topic: p.Topic, Say: cmp.Or(toOne[p.Topic], p.Say), Seat: seat}
	if i := slices.IndexFunc(p.Choices, func(c hand.Choice) bool { return c.Seat == seat }); i >= 0 {
		own.Options = p.Choices[i].Options
		return own
	}
	if i := slices.IndexFunc(p.Amounts, func(a hand.Amount) bool { return a.Seat == seat }); i >= 0 {
		own.Kind, own.Amounts = hand.NameAmount, p.Amounts[i:i+1]
		return own
	}
	if !slices.Contains(p.Players.From, seat) {
		return nil
	}
	labels, known := inAndOut[p.Topic]
	if !known {
		labels = [2]string{"I do", "Not me"}
	}
	own.Options = []hand.Option{{ID: Out, Label: labels[1]}, {ID: In, Label: labels[0]}}
	return own
}

// showing asks nothing of a player whose private cards the tablet has begun to enter: his phone may not know which.
func (q question) showing(seat hand.Seat) *hand.Prompt {
	slots := q.unshown(seat)
	if len(slots) == 0 || slices.ContainsFunc(q.hand.Held(seat), func(c hand.Slot) bool { return c.Private && c.Card.Seen() }) {
		return nil
	}
	own := &hand.Prompt{Kind: hand.EnterCard, Topic: q.prompt.Topic, Seat: seat, Slots: slots, Options: q.ownOptions(seat), Private: q.prompt.Private}
	own.Say = "Showdown: show your cards."
	if own.Private {
		own.Say = "Show your cards to the referee. Only the stayers get the ruling."
	}
	return own
}

// unshown lists the cards of a seat that the prompt is waiting for, down cards first.
func (q question) unshown(seat hand.Seat) (slots []hand.SlotID) {
	for _, c := range q.hand.Spread(seat) {
		if slices.Contains(q.prompt.Slots, c.ID) {
			slots = append(slots, c.ID)
		}
	}
	return slots
}

// seats lists those who have a part, clockwise.
func (q question) seats() (seats []hand.Seat) {
	for i := 0; q.way != 0 && i < len(q.hand.Players); i++ {
		if seat := hand.Seat(i + 1); q.part(seat).Way != 0 {
			seats = append(seats, seat)
		}
	}
	return seats
}
