package hand

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"houserules/domain/event"
	"houserules/domain/money"
	"houserules/domain/refusal"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// Round offers to take the rest of a round of betting in one go. Its answer is the option InOneGo, with the
// Seats that fold and the Amount that each of the rest has in this round, raises and all. An Amount of nothing
// is the least possible. Amounts holds the exceptions: what a player had in before he folded, or is all-in for.
// A player who cannot cover the Amount is all-in, unless his stack is only an estimate.
type Round struct {
	// Seats are those who can still bet, and so fold.
	Seats []Seat
	// Usual are the amounts worth a button, ascending. The first is the least: nothing, if all may check.
	Usual []money.Cents
}

// usualMultiples are the numbers of smallest bets that a round most often comes to.
var usualMultiples = []money.Cents{1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16}

func (h *Hand) round() *Round {
	round := &Round{Seats: h.after(h.Dealer, (*Player).canBet), Usual: []money.Cents{h.leastRound()}}
	most, limited := h.mostRound()
	for _, n := range usualMultiples {
		if total := n * h.betSize(); total > round.Usual[0] && (!limited || total <= most) {
			round.Usual = append(round.Usual, total)
		}
	}
	return round
}

// leastRound is what it costs to stay in this round if nobody bets or raises any more.
func (h *Hand) leastRound() money.Cents {
	switch {
	case h.betting.bet > 0 || h.rounds > 0:
		return h.betting.bet
	case h.usesBringIn():
		return h.Stakes.BringIn
	}
	return h.blindBet()
}

// mostRound is what a round comes to with every raise that the stakes allow, if they limit it and it is not heads-up.
func (h *Hand) mostRound() (most money.Cents, limited bool) {
	largest := max(h.Stakes.Big, h.betSize())
	if h.Stakes.Limit == rules.FixedLimit {
		largest = h.betSize()
	}
	limited = h.Stakes.Raises > 0 && (h.Stakes.Limit == rules.FixedLimit || h.Stakes.Limit == rules.SpreadLimit)
	return max(h.leastRound(), largest) + largest*money.Cents(h.Stakes.Raises), limited
}

// canPlayRound reports whether anybody has a bet to make or to call.
func (h *Hand) canPlayRound() bool {
	bettors := h.after(h.Dealer, (*Player).canBet)
	return len(bettors) > 1 || len(bettors) == 1 && h.at(bettors[0]).Bet < h.cover(bettors[0])
}

// askRound is the prompt of a round whose opener the referee has not named, because it does not follow the cards.
func (h *Hand) askRound() *Prompt {
	p := &Prompt{Kind: EnterRound, Topic: AboutBet, Round: h.round(),
		Say: fmt.Sprintf("%s bet: tap any who fold, then what each of the rest put in.", words.Capital(words.Ordinal(h.rounds+1)))}
	if need := h.openers(); need != "" {
		p.Say += " It takes " + need + " to open."
	}
	p.Options = h.straddleOptions()
	openers := p.Round.Seats
	if !h.opensByUpCards() {
		openers = []Seat{h.opening().Seat}
	}
	for _, s := range openers {
		p.Options = append(p.Options, Option{ID: BetByBet, Seat: s, Aside: true, Label: "Bet by bet, from " + h.Name(s)})
	}
	return p
}

// opensByUpCards reports whether the hands showing decide who opens this round.
func (h *Hand) opensByUpCards() bool {
	brings := func(s rules.Step) bool {
		return s.BringsUpCards() || s.UpChoice || s.Do == rules.Reveal || s.Do == rules.Hit || s.Do == rules.TurnToBeat
	}
	return (h.rounds > 0 || len(h.blinds()) == 0) && slices.ContainsFunc(h.Rules.Steps[:h.Step+1], brings)
}

// answerRound carries out an answer that askRound offered.
func (r *referee) answerRound(a Answer) {
	if a.Option == BetByBet {
		r.record(BettingOpened{Seat: a.Seat, BringIn: r.rounds == 0 && r.usesBringIn()})
		return
	}
	e := RoundEntered{Folds: a.Seats, Each: a.Amount}
	for _, s := range r.asked.Round.Seats {
		p := r.at(s)
		total, singledOut := a.Amounts[s]
		if !singledOut {
			total = a.Amount
		} else if p.Estimated && !slices.Contains(a.Seats, s) {
			r.record(Reckoned{Seat: s, By: total - p.Bet - p.Stack, Exact: true})
		}
		if total > p.Bet {
			e.Puts = append(e.Puts, Put{Seat: s, Amount: total - p.Bet})
		}
	}
	r.record(e)
	r.closeRound()
}

// acceptRound leaves in Amounts the total of each player whom the table singled out, or who has less in than the rest.
func (h *Hand) acceptRound(p *Prompt, a Answer) (Answer, error) {
	seats, given := p.Round.Seats, a.Amounts
	if !picksFrom(a.Seats, seats) {
		return a, notAsked(p, "Only a player who can still bet can fold.")
	}
	if a.Amount == 0 {
		a.Amount = h.leastRound()
		for _, s := range a.Seats {
			a.Amount = max(a.Amount, given[s])
		}
	}
	a.Seats, a.Amounts = h.eldestFirst(a.Seats), make(map[Seat]money.Cents, len(seats))
	for s := range given {
		if !slices.Contains(seats, s) {
			return a, notAsked(p, "One of those players has nothing more to put in.")
		}
	}
	for _, s := range seats {
		total, said := given[s]
		if !said {
			total = min(a.Amount, h.at(s).Bet+h.at(s).Means())
		}
		if !said && slices.Contains(a.Seats, s) {
			total = h.forfeit(s)
		}
		a.Amounts[s] = total
	}
	if err := h.checkRound(a); err != nil {
		return a, err
	}
	for _, s := range seats {
		if err := h.checkTotal(s, a); err != nil {
			return a, err
		}
	}
	maps.DeleteFunc(a.Amounts, func(s Seat, total money.Cents) bool {
		_, said := given[s]
		return !said && total == a.Amount
	})
	return a, nil
}

// forfeit is the least that a player has in this round even if he folds: his bets so far, or the bring-in that he owes.
func (h *Hand) forfeit(s Seat) money.Cents {
	if h.bringInIsDue() && s == first(h.toAct()) {
		return h.bringIn(s)
	}
	return h.at(s).Bet
}

// checkRound refuses an amount that no bets and raises come to, and folds that leave nobody to fold to.
func (h *Hand) checkRound(a Answer) error {
	var mostFolded, mostStayed money.Cents
	var allIns []money.Cents
	for i, p := range h.Players {
		total, betting := a.Amounts[Seat(i+1)]
		switch {
		case slices.Contains(a.Seats, Seat(i+1)):
			mostFolded = max(mostFolded, total)
			continue
		case betting && total == p.Bet+p.Means():
			allIns = append(allIns, total)
		case p.AllIn():
			allIns, total = append(allIns, p.Bet), p.Bet
		}
		mostStayed = max(mostStayed, total)
	}
	// An all-in can be for odd cents, and a short one raises the bet without counting as a raise.
	most, limited := h.mostRound()
	most += h.Stakes.Big * money.Cents(len(allIns))
	least, uneven := h.leastRound(), len(allIns) > 0
	switch {
	case len(a.Seats) == len(a.Amounts) && mostStayed <= mostFolded:
		return refusal.Invalidf("They cannot all fold: one of them has to stay.")
	case a.Amount < least:
		return refusal.Invalidf("It costs at least %s to stay in this round.", h.amount(least))
	case mostStayed < min(mostFolded, a.Amount):
		return refusal.Invalidf("Nobody who stays has put in %s, so one who did has to stay.", h.amount(mostFolded))
	case a.Amount > money.Max, limited && a.Amount > most && h.count(isLive)-len(a.Seats) > 2:
		return refusal.Invalidf("With every raise, a round comes to at most %s each.", h.amount(min(most, money.Max)))
	case a.Amount > least && a.Amount < h.betSize() && !uneven:
		return refusal.Invalidf("The smallest bet is %s.", h.amount(h.betSize()))
	case a.Amount > least && a.Amount%h.Stakes.Chip != 0 && !uneven:
		return h.notInChips(a.Amount)
	}
	return nil
}

func (h *Hand) checkTotal(s Seat, a Answer) error {
	p, total := h.at(s), a.Amounts[s]
	switch {
	case total < p.Bet:
		return refusal.Invalidf("%s already has %s in this round.", p.Name, h.amount(p.Bet))
	case total < h.forfeit(s) && slices.Contains(a.Seats, s):
		return refusal.Invalidf("%s brings it in for %s before folding.", p.Name, h.amount(h.forfeit(s)))
	case total > a.Amount:
		return refusal.Invalidf("%s cannot have put in more than the %s that it cost to stay.", p.Name, h.amount(a.Amount))
	case total > p.Bet+p.Means():
		return h.short(s, total-p.Bet)
	case total < a.Amount && total < p.Bet+p.Stack && !p.Estimated && !slices.Contains(a.Seats, s):
		return refusal.Invalidf("%s has %s, so is not all-in for %s. Fold that hand, or recount the stack.",
			p.Name, h.amount(p.Bet+p.Stack), h.amount(total))
	}
	return nil
}

// RoundEntered is the rest of a round of betting, told in one go: it does not say who bet or raised.
type RoundEntered struct {
	Folds []Seat `json:"folds,omitempty"`
	// Each is what it cost in all to stay in the round.
	Each money.Cents `json:"each,omitzero"`
	Puts []Put       `json:"puts,omitempty"`
}

// Put is what one player adds to the pot.
type Put struct {
	Seat   Seat        `json:"seat"`
	Amount money.Cents `json:"amount"`
}

func (RoundEntered) Kind() event.Kind { return "round-entered" }

func (e RoundEntered) payments() transfer {
	t := transfer{purpose: AsBet}
	for _, put := range e.Puts {
		t.list = append(t.list, Payment{From: put.Seat, Amount: put.Amount})
	}
	return t
}

func (e RoundEntered) apply(h *Hand) {
	h.takeUpRound()
	for _, put := range e.Puts {
		h.at(put.Seat).stake(put.Amount)
	}
	for _, s := range e.Folds {
		h.retire(s, Folded)
	}
	h.actions++
}

// Total is what a player has in the round once it has been entered, given the hand just before.
func (e RoundEntered) Total(h *Hand, s Seat) money.Cents {
	return h.at(s).Bet + first(filter(e.Puts, func(put Put) bool { return put.Seat == s })).Amount
}

func (e RoundEntered) tell(h *Hand) string {
	var parts []string
	var folded, rest []Seat
	for _, s := range h.after(h.Dealer, (*Player).canBet) {
		p, total := h.at(s), e.Total(h, s)
		switch folds := slices.Contains(e.Folds, s); {
		case folds && total > p.Bet:
			parts = append(parts, fmt.Sprintf("%s folds after putting in %s", p.Name, h.amount(total)))
		case folds:
			folded = append(folded, s)
		case total == p.Bet+p.Means():
			parts = append(parts, fmt.Sprintf("%s is all-in for %s", p.Name, h.amount(total)))
		default:
			rest = append(rest, s)
		}
	}
	if len(folded) > 0 {
		parts = slices.Insert(parts, 0, h.names(folded)+words.Agree(len(folded), " folds", " fold"))
	}
	who, did := "the rest", " put in "+h.amount(e.Each)+" each"
	switch {
	case len(rest) == 1:
		who, did = h.Name(rest[0]), " puts in "+h.amount(e.Each)
	case len(parts) == 0:
		who, did = "Everybody", " puts in "+h.amount(e.Each)
	}
	switch {
	case e.Each == 0 && len(parts) == 0:
		return "Everybody checks."
	case e.Each > 0 && len(rest) > 0:
		parts = append(parts, who+did)
	}
	return strings.Join(parts, "; ") + "."
}
