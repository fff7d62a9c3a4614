package hand

import (
	"fmt"
	"slices"

	"houserules/domain/money"
)

// betting is the state of a round of betting.
type betting struct {
	open bool
	// next is where the search for the player to act begins.
	next Seat
	// bet is what a player must have in to call.
	bet money.Cents
	// raise is the largest full bet or raise so far, and raises is how many there have been.
	raise  money.Cents
	raises int
	// bringIn marks a round that a bring-in opens.
	bringIn bool
	actions int
}

// voice is what a player has done in this round.
type voice struct {
	acted, checked bool
	// bet and raises are the round's when he last acted.
	bet    money.Cents
	raises int
}

// toAct lists those who still have to act, in turn.
func (h *Hand) toAct() []Seat {
	seats := h.after(h.betting.next-1, func(p *Player) bool {
		return p.canBet() && (!p.voice.acted || p.Bet < h.betting.bet)
	})
	if len(seats) == 1 && h.at(seats[0]).Bet >= h.cover(seats[0]) {
		return nil // the others are all-in, and he has matched them
	}
	return seats
}

// cover is the most that any opponent of a seat can have in this round.
func (h *Hand) cover(s Seat) (most money.Cents) {
	for i, p := range h.Players {
		switch {
		case Seat(i+1) == s || p.Status != Live:
		case p.canBet():
			most = max(most, p.Bet+p.Means())
		default:
			most = max(most, p.Bet)
		}
	}
	return most
}

func (h *Hand) toCall(s Seat) money.Cents { return max(h.betting.bet-h.at(s).Bet, 0) }

func (h *Hand) bringInIsDue() bool { return h.betting.bringIn && h.betting.bet == 0 }

// bringIn is what it costs a player to bring it in.
func (h *Hand) bringIn(s Seat) money.Cents { return min(h.Stakes.BringIn, h.at(s).Means()) }

// betTurn is a whole round of betting.
type betTurn struct{}

func (betTurn) ask(h *Hand) *Prompt {
	if !h.betting.open {
		if h.cardless() && h.canPlayRound() {
			return h.askRound()
		}
		return nil
	}
	waiting := h.toAct()
	if len(waiting) == 0 {
		return nil
	}
	s := waiting[0]
	p := &Prompt{Kind: MakeBet, Topic: AboutBet, Seat: s, Raise: h.raiseFor(s), Round: h.round()}
	name, stack, owed := h.Name(s), h.at(s).Means(), h.toCall(s)
	switch {
	case h.bringInIsDue():
		p.Say = fmt.Sprintf("%s has the worst card showing, and brings it in.", name)
		p.Options = []Option{{ID: BringIn, Label: "Bring in " + h.amount(h.bringIn(s))}}
		return p
	case owed >= stack:
		p.Say = fmt.Sprintf("%s to act: %s to call, all-in.", name, h.amount(stack))
		p.Options = []Option{{ID: Call, Label: "Call " + h.amount(stack) + ", all-in"}}
	case owed > 0:
		p.Say = fmt.Sprintf("%s to act: %s to call.", name, h.amount(owed))
		p.Options = []Option{{ID: Call, Label: "Call " + h.amount(owed)}}
		if len(waiting) > 1 {
			p.Options = append(p.Options, Option{ID: AllCall, Label: "All call"})
		}
	default:
		p.Say = name + " to act."
		if need := h.openers(); need != "" && h.betting.bet == 0 {
			p.Say = name + " may open, with " + need + "."
		} else if h.betting.actions == 0 {
			p.Say = name + " opens the betting."
		}
		p.Options = []Option{{ID: Check, Label: "Check"}}
		if len(waiting) > 1 && !slices.ContainsFunc(waiting, func(s Seat) bool { return h.toCall(s) > 0 }) {
			p.Options = append(p.Options, Option{ID: CheckAround, Label: "Check around"})
		}
	}
	p.Options = append(append(p.Options, Option{ID: Fold, Label: "Fold"}), h.straddleOptions()...)
	return p
}

func (betTurn) answer(r *referee, a Answer) {
	if a.Option == InOneGo || a.Option == BetByBet {
		r.answerRound(a)
		return
	}
	waiting := r.toAct()
	s, p := waiting[0], r.at(waiting[0])
	switch a.Option {
	case Fold:
		r.record(Folds{Seat: s})
	case BringIn:
		r.record(BroughtIn{Seat: s, Amount: r.bringIn(s)})
	case Check, Call:
		r.call(s)
	case CheckAround, AllCall:
		for _, s := range waiting {
			if r.toCall(s) > r.at(s).Means() {
				break // his stack may have drifted, so he answers for himself
			}
			r.call(s)
		}
	default:
		if r.betting.bet == 0 {
			r.record(Bet{Seat: s, Amount: a.Amount})
		} else {
			r.record(Raised{Seat: s, Amount: a.Amount - p.Bet, To: a.Amount})
		}
	}
}

func (r *referee) call(s Seat) {
	if amount := min(r.toCall(s), r.at(s).Means()); amount > 0 {
		r.record(Called{Seat: s, Amount: amount})
	} else {
		r.record(Checked{Seat: s})
	}
}

func (betTurn) play(r *referee) {
	switch {
	case r.betting.open:
		r.closeRound()
	case r.canPlayRound():
		r.record(r.opening())
	default:
		r.skipRound()
	}
}

// closeRound ends a round that has been played.
func (r *referee) closeRound() {
	unopened := r.nobodyOpened()
	r.skipRound()
	if unopened {
		r.cutShort("Nobody opened.")
	}
}

func (r *referee) skipRound() {
	r.returnUncalled()
	r.record(BettingClosed{})
}

// returnUncalled gives back the part of the largest bet that nobody matched.
func (r *referee) returnUncalled() {
	seats := r.after(r.Dealer, isAnyone)
	slices.SortStableFunc(seats, func(a, b Seat) int { return int(r.at(b).Bet - r.at(a).Bet) })
	if excess := r.at(seats[0]).Bet - r.at(seats[1]).Bet; excess > 0 {
		r.record(Returned{Seat: seats[0], Amount: excess})
	}
}

// acted notes a bet, call or check.
func (h *Hand) acted(s Seat) {
	v := &h.at(s).voice
	v.acted, v.bet, v.raises = true, h.betting.bet, h.betting.raises
	h.betting.next = s
	h.betting.actions++
	h.actions++
}

func (h *Hand) raised(s Seat, amount money.Cents) {
	p := h.at(s)
	p.stake(amount)
	if by := p.Bet - h.raiseBase(); h.reopens(by) {
		h.betting.raises++
		h.betting.raise = max(h.betting.raise, by)
	}
	h.betting.bet = p.Bet
	h.acted(s)
}

// closeBetting sweeps the round's bets into the pot.
func (h *Hand) closeBetting() {
	most := h.mostStaked()
	for i := range h.Players {
		p := &h.Players[i]
		p.capped = p.capped || p.Means() == 0 && p.Staked < most
		p.Bet, p.voice = 0, voice{}
	}
	h.betting = betting{}
}
