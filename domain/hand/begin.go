package hand

import (
	"fmt"
	"slices"

	"houserules/domain/event"
	"houserules/domain/internal/list"
	"houserules/domain/money"
	"houserules/domain/player"
	"houserules/domain/refusal"
	"houserules/domain/rules"
)

// Setup is all that a hand needs to begin.
type Setup struct {
	Rules  rules.Rules  `json:"rules"`
	Stakes rules.Stakes `json:"stakes"`
	// Players sit clockwise.
	Players []Entrant `json:"players"`
	Dealer  Seat      `json:"dealer"`
	Level   Level     `json:"level"`
	// Own holds the options that the dealer chose against the house's defaults, for calling the game
	// again. It has no bearing on the play. It is nil, and not just empty, where that was not recorded.
	Own rules.Options `json:"own,omitzero"`
}

// Entrant is a player as he is dealt in.
type Entrant struct {
	ID    player.ID   `json:"id"`
	Name  string      `json:"name"`
	Stack money.Cents `json:"stack"`
	// Estimated is set if he has played hands whose money was not entered.
	Estimated bool `json:"estimated,omitzero"`
}

// Begin returns a hand's first events, up to its first prompt. The rules must
// have been checked. An empty Level is the most that the game can record.
func Begin(setup Setup) ([]event.Event, error) {
	if setup.Level == "" {
		setup.Level = Everything
	}
	setup.Stakes = setup.Rules.StakesAt(setup.Stakes)
	if err := setup.check(); err != nil {
		return nil, err
	}
	setup.Level = levelFor(setup.Rules, setup.Level)
	return new(Hand).decide(func(r *referee) error {
		r.record(Began{setup})
		r.beginDeal(setup.Dealer)
		return nil
	})
}

func (s Setup) check() error {
	n := len(s.Players)
	switch most := min(s.Rules.Seats, rules.MaxSeats); {
	case n < rules.MinSeats:
		return refusal.Invalidf("It takes at least two players to deal.")
	case n > most:
		return refusal.Invalidf("%s takes at most %d players, and there are %d: somebody has to sit out.", s.Rules.Name, most, n)
	case s.Dealer < 1 || int(s.Dealer) > n:
		return refusal.Invalidf("The dealer is not one of the players.")
	case s.Level.Check() != nil:
		return s.Level.Check()
	case len(s.Rules.Judging.Halves) == 0 && !slices.ContainsFunc(s.Rules.Steps, func(s rules.Step) bool { return len(s.Halves) > 0 }):
		return refusal.Invalidf("%s has no way to win.", s.Rules.Name)
	}
	for i, p := range s.Players {
		if p.Stack < 0 || p.Stack == 0 && !p.Estimated && s.Level.HasAmounts() {
			return &ShortError{Seat: Seat(i + 1), Needs: max(s.Stakes.Ante, s.Stakes.Chip),
				say: p.Name + " has no chips: rebuy, recount the stack, or sit out."}
		}
		if price := s.Stakes.Ante * money.Cents(s.Rules.Lives()); p.Stack < price && !p.Estimated && s.Level.HasAmounts() {
			short := Short(p.Name, p.Stack, price, s.Stakes.Currency)
			short.Seat = Seat(i + 1)
			return short
		}
	}
	return s.Stakes.Check()
}

// Began is a hand's first event. It holds the rules and stakes, so that no later change reaches the hand.
type Began struct {
	Setup
}

func (Began) Kind() event.Kind { return "hand-began" }

func (e Began) apply(h *Hand) {
	h.Rules, h.Stakes, h.Level, h.FirstDealer, h.firstSlot = e.Rules, e.Stakes, e.Level, e.Dealer, 1
	h.Players = list.Map(e.Players, func(p Entrant) Player {
		return Player{ID: p.ID, Name: p.Name, Stack: p.Stack, Estimated: p.Estimated || !e.Level.HasAmounts(), Status: Live, Lives: e.Rules.Lives()}
	})
}

func (e Began) tell(*Hand) string {
	var h Hand
	e.apply(&h)
	return fmt.Sprintf("%s deals %s.", h.Name(e.Dealer), e.Rules.Name)
}

func (r *referee) beginDeal(dealer Seat) {
	r.record(DealBegan{Deal: r.Deal + 1, Dealer: dealer})
	once := r.Rules.Has(rules.AntedOnce)
	if !r.Level.HasAmounts() || hasTurn[potTurn](r.Hand) || once && r.Deal > 1 {
		return
	}
	seats := r.Live()
	if r.Stakes.DealerAntes {
		r.ante(dealer, r.Stakes.Ante*money.Cents(len(seats)), true)
	} else {
		for _, s := range seats {
			r.ante(s, r.Stakes.Ante*money.Cents(max(r.Rules.Lives(), 1)), once)
		}
	}
	for i, s := range r.blindOrder(len(r.Stakes.DeadAntes)) {
		r.ante(s, r.Stakes.DeadAntes[i], true)
	}
	r.postBlinds()
}

func (r *referee) ante(s Seat, amount money.Cents, dead bool) {
	amount = min(amount, r.at(s).Means())
	if amount > 0 {
		r.record(Anted{Seat: s, Amount: amount, Dead: dead})
	}
}

// DealBegan is a shuffle. Whatever is in the pot is played for again.
type DealBegan struct {
	Deal   int  `json:"deal"`
	Dealer Seat `json:"dealer"`
}

func (DealBegan) Kind() event.Kind { return "deal-began" }

func (e DealBegan) apply(h *Hand) {
	redeal := e.Deal == h.Deal
	if board := h.Board(); !redeal && len(board) > 0 {
		h.previous = board[centreOf(h.Rules.Judging.Board)].Card.Rank()
	}
	var fresh thisDeal
	if redeal {
		fresh.resumed = h.yetToWager()
	}
	h.Deal, h.Dealer, h.Step, h.thisDeal, h.turns = e.Deal, e.Dealer, -1, fresh, nil
	h.firstSlot, h.Slots, h.Stub, h.Flags = h.firstSlot+SlotID(len(h.Slots)), nil, h.Rules.Judging.DeckSize(), nil
	for i, was := range h.Players {
		p := Player{ID: was.ID, Name: was.Name, Stack: was.Stack, Estimated: was.Estimated, Net: was.Net, Legs: was.Legs, Lives: was.Lives, Status: Live}
		if was.Status == Out {
			p.Status = Out
		}
		if redeal {
			p.Staked, p.ante = was.ante, was.ante
		}
		h.Players[i] = p
	}
	h.dealtIn = h.Live()
	switch {
	case !h.Level.FollowsMoney():
		h.skipToResult(true)
	case len(h.Rules.Steps) == 0:
		h.turns = []turn{potTurn{}}
	}
}

func (e DealBegan) tell(h *Hand) string {
	if e.Deal == 1 || e.Deal == h.Deal {
		return ""
	}
	return fmt.Sprintf("%s deals again, for a pot of %s.", h.Name(e.Dealer), h.amount(h.Pot))
}

// Anted is an ante. A Dead one, such as the dealer's for all, makes no side pot.
type Anted struct {
	Seat   Seat        `json:"seat"`
	Amount money.Cents `json:"amount"`
	Dead   bool        `json:"dead,omitzero"`
}

func (Anted) Kind() event.Kind     { return "anted" }
func (e Anted) payments() transfer { return toPot(AsAnte, e.Seat, e.Amount) }

func (e Anted) apply(h *Hand) {
	if p := h.at(e.Seat); !e.Dead {
		p.Staked += e.Amount
		p.ante += e.Amount
	}
}

func (e Anted) deed(h *Hand) Deed {
	return h.did(e.Seat, verb{one: "antes", many: "ante", routine: true}, " "+h.amount(e.Amount))
}
