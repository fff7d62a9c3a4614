package hand

import (
	"houserules/domain/event"
	"houserules/domain/internal/list"
	"houserules/domain/rules"
)

// action is how the referee plays one kind of step. Either function may be nil.
type action struct {
	// turns returns what the step will ask. Stored hands rebuild their queues by it, so it never changes once released.
	turns func(*Hand, rules.Step) []turn
	// begin does the part that needs no answer.
	begin func(*referee, rules.Step)
}

var actions = map[rules.Action]action{
	rules.Deal: {
		turns: func(_ *Hand, s rules.Step) []turn {
			if s.UpChoice {
				return []turn{facingTurn{}}
			}
			return nil
		},
		begin: func(r *referee, s rules.Step) {
			if !s.UpChoice {
				r.dealStreet(s, nil)
			}
		},
	},
	rules.Lay: {begin: func(r *referee, _ rules.Step) { r.lay(r.Rules.Judging.Board.Cards) }},
	rules.Share: {
		turns: (*Hand).shareTurns,
		begin: func(r *referee, s rules.Step) { r.layToShare(s.Cards) },
	},
	rules.Bet:     {turns: only(betTurn{})},
	rules.Draw:    {turns: func(h *Hand, s rules.Step) []turn { return h.drawTurns(h.Live(), s.Cards, false) }},
	rules.Discard: {turns: func(h *Hand, s rules.Step) []turn { return h.discardTurns(s.Cards) }},
	rules.Pass:    {turns: (*Hand).passTurns},
	rules.Reveal:  {begin: func(r *referee, s rules.Step) { r.reveal(r.Live(), s.Cards) }},
	rules.Trade:   {turns: func(_ *Hand, s rules.Step) []turn { return []turn{tradersTurn{cards: s.Cards}} }},
	rules.Give:    {begin: func(r *referee, _ rules.Step) { r.record(r.gifts()) }},
	rules.Replace: {turns: func(h *Hand, s rules.Step) []turn {
		return append(list.Map(h.Live(), func(seat Seat) turn { return replaceTurn{seat: seat, most: s.Cards} }), refillTurn{})
	}},
	rules.Hit:      {turns: only(hitTurn{})},
	rules.Stay:     {turns: only(stayTurn{})},
	rules.Auction:  {turns: (*Hand).auctionTurns, begin: (*referee).offerStreet},
	rules.Market:   {turns: (*Hand).marketTurns, begin: (*referee).offerStreet},
	rules.Push:     {turns: each(func(s Seat) turn { return pushTurn{seat: s} }), begin: (*referee).offerStreet},
	rules.Exchange: {turns: each(func(s Seat) turn { return exchangeTurn{seat: s} })},
	rules.TurnToBeat: {
		turns: func(h *Hand, _ rules.Step) []turn { return []turn{beatTurn{seat: h.Dealer}} },
		begin: func(r *referee, _ rules.Step) { r.setOutToBeat() },
	},
	rules.BetHigher:  {turns: (*Hand).wagerTurns},
	rules.BetBetween: {turns: (*Hand).wagerTurns},
	rules.LoseLife:   {turns: (*Hand).lifeTurns},
	rules.Showdown:   {turns: func(h *Hand, _ rules.Step) []turn { return append(h.declareTurns(), showdownTurn{stake: ForPot}) }},
	rules.Claim:      {turns: func(h *Hand, _ rules.Step) []turn { return []turn{claimTurn{last: h.Dealer}} }},
	rules.Again:      {turns: only(againTurn{}), begin: func(r *referee, s rules.Step) { r.endDeal(s.Legs) }},
}

func only(t turn) func(*Hand, rules.Step) []turn {
	return func(*Hand, rules.Step) []turn { return []turn{t} }
}

// each gives every live player a turn, from the eldest.
func each(turnOf func(Seat) turn) func(*Hand, rules.Step) []turn {
	return func(h *Hand, _ rules.Step) []turn { return list.Map(h.Live(), turnOf) }
}

// CardsAfter is [rules.Rules.CardsAfter] for the players who were dealt into this deal.
func (h *Hand) CardsAfter(step int) rules.Tally { return h.Rules.CardsAfter(step, len(h.dealtIn)) }

// nextStep begins the next step of the rules, and does the part of it that needs no answer.
func (r *referee) nextStep() {
	if r.Step+1 >= len(r.Rules.Steps) {
		// Checked rules end in a step that ends the deal; these did not.
		r.endPlay()
		return
	}
	r.record(StepBegan{Step: r.Step + 1})
	if begin := actions[r.step().Do].begin; begin != nil && (r.followsCards() || r.step().Do.Ends()) {
		begin(r, r.step())
	}
}

// StepBegan starts a step of the rules, and queues what it will ask.
type StepBegan struct {
	Step int `json:"step"`
}

func (StepBegan) Kind() event.Kind  { return "step-began" }
func (StepBegan) tell(*Hand) string { return "" }

func (e StepBegan) apply(h *Hand) {
	h.Step = e.Step
	h.beginStreet()
	step := h.step()
	h.settling = step.Do == rules.Showdown || step.Do == rules.Again || step.Do == rules.LoseLife
	if step.Do == rules.Again {
		h.secretFrom = 0
	} else {
		h.forgetDowns(func(s Seat) bool { return h.followsCards() && h.isLive(s) })
		for i := range h.Players {
			h.Players[i].Dropped = false
		}
	}
	h.turns = h.turnsOf(step)
	h.loseTrack()
}

func (h *Hand) turnsOf(step rules.Step) []turn {
	if turns := actions[step.Do].turns; turns != nil {
		return h.forLevel(turns(h, step))
	}
	return nil
}

func (h *Hand) beginStreet() {
	h.street++
	h.obliged = nil
	for i := range h.Slots {
		c := &h.Slots[i]
		c.arrival.fresh = false
		if c.Place == OnOffer || c.Place == ToBeat || c.Place == ForSale && !h.marketFrom(h.Step) {
			c.Place = InMuck // nobody can take it any more
		}
	}
}
