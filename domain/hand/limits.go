package hand

import (
	"slices"

	"houserules/domain/money"
	"houserules/domain/refusal"
	"houserules/domain/rules"
)

// betSize is the smallest bet of this round.
func (h *Hand) betSize() money.Cents {
	firstBig := 2
	if rounds := h.Rules.Count(rules.Bet); rounds > 5 {
		firstBig = (rounds + 1) / 2
	}
	if h.Stakes.Limit == rules.FixedLimit && h.rounds >= firstBig {
		return h.Stakes.Big
	}
	if h.rounds == 0 {
		return max(h.Stakes.Small, h.straddle)
	}
	return h.Stakes.Small
}

// raiseBase is what a raise is measured from. A bring-in is completed, not raised.
func (h *Hand) raiseBase() money.Cents {
	if h.betting.bringIn && h.betting.raises == 0 {
		return 0
	}
	return h.betting.bet
}

// fullRaise is the least by which the bet can go up, short of an all-in.
func (h *Hand) fullRaise() money.Cents {
	if h.Stakes.Limit == rules.FixedLimit {
		return h.betSize()
	}
	return max(h.betSize(), h.betting.raise)
}

// reopens reports whether the bet going up by so much lets those who have acted raise again.
func (h *Hand) reopens(by money.Cents) bool {
	if h.Stakes.Limit == rules.FixedLimit {
		return 2*by >= h.fullRaise()
	}
	return by >= h.fullRaise()
}

// whyNoRaise says what bars a seat from raising, or nothing. It leaves his own stack aside.
func (h *Hand) whyNoRaise(s Seat) string {
	v := h.at(s).voice
	switch {
	case h.cover(s) <= h.betting.bet:
		return "nobody has chips left to call it"
	case h.Stakes.Raises > 0 && h.betting.raises > h.Stakes.Raises && h.count(isLive) > 2:
		return "the raises are capped"
	case h.Stakes.NoCheckRaise && v.checked:
		return "the house allows no check-raise"
	case v.acted && v.raises == h.betting.raises && !h.reopens(h.betting.bet-v.bet):
		return "a short all-in does not reopen the raising"
	}
	return ""
}

// raiseLimits is the range that the stakes allow a seat to raise to.
func (h *Hand) raiseLimits(s Seat) (least, most money.Cents) {
	least = h.raiseBase() + h.fullRaise()
	switch h.Stakes.Limit {
	case rules.FixedLimit:
		most = least
	case rules.SpreadLimit:
		most = h.raiseBase() + h.Stakes.Big
	case rules.PotLimit:
		most = h.potRaise(s)
	case rules.NoLimit:
		most = money.Max * rules.MaxSeats
	}
	return least, max(least, most)
}

// potRaise is a raise by the pot after calling, in whole chips.
func (h *Hand) potRaise(s Seat) money.Cents {
	return h.betting.bet + h.inChips(h.Pot+h.toCall(s))
}

func (h *Hand) inChips(amount money.Cents) money.Cents { return amount - amount%h.Stakes.Chip }

func (h *Hand) raiseFor(s Seat) *Raise {
	allIn := h.at(s).Bet + h.at(s).Means()
	if allIn <= h.betting.bet || h.whyNoRaise(s) != "" || h.bringInIsDue() && allIn <= h.Stakes.BringIn {
		return nil
	}
	least, most := h.raiseLimits(s)
	// A raise that puts every opponent all-in is big enough.
	raise := &Raise{Verb: "Raise to", Min: min(least, allIn, h.cover(s)), Max: min(most, allIn), AllIn: allIn}
	switch {
	case h.betting.bringIn && h.betting.raises == 0:
		raise.Verb = "Complete to"
	case h.betting.bet == 0:
		raise.Verb = "Bet"
	}
	for _, amount := range h.usualRaises(s, least, most) {
		if !h.at(s).Estimated || amount < allIn {
			raise.Usual = append(raise.Usual, min(max(amount, least), raise.Max))
		}
	}
	slices.Sort(raise.Usual)
	raise.Usual = slices.Compact(raise.Usual)
	return raise
}

func (h *Hand) usualRaises(s Seat, least, most money.Cents) []money.Cents {
	base, small := h.raiseBase(), h.Stakes.Small
	if h.Stakes.Limit == rules.SpreadLimit {
		if h.Stakes.Big > 5*small {
			return []money.Cents{least, base + 2*small, base + h.inChips(h.Stakes.Big/2), most}
		}
		return []money.Cents{least, base + 2*small, base + 3*small, base + 4*small, most}
	}
	pot := h.potRaise(s)
	return []money.Cents{least, h.betting.bet + h.inChips((pot-h.betting.bet)/2), pot, most}
}

func (h *Hand) acceptRaise(p *Prompt, to money.Cents) error {
	s := p.Seat
	if to <= 0 {
		return notAsked(p, "That is not what comes next.")
	}
	if why := h.whyNoRaise(s); why != "" {
		return refusal.Invalidf("%s cannot raise: %s.", h.Name(s), why)
	}
	least, most := h.raiseLimits(s)
	allIn := h.at(s).Bet + h.at(s).Means()
	switch {
	case to > most:
		return refusal.Invalidf("The most that %s can make it is %s.", h.Name(s), h.amount(most))
	case to > allIn && to >= least:
		return h.short(s, to-h.at(s).Bet)
	case p.Raise == nil || to < p.Raise.Min || to > allIn:
		return refusal.Invalidf("The least that %s can make it is %s.", h.Name(s), h.amount(least))
	case to == p.Raise.Min || to == p.Raise.Max || to == allIn || slices.Contains(p.Raise.Usual, to):
		// After an all-in for odd cents, these need not be whole chips.
	case to%h.Stakes.Chip != 0 && (to-h.betting.bet)%h.Stakes.Chip != 0:
		return h.notInChips(to)
	}
	return nil
}
