package audit

import (
	"fmt"
	"slices"

	"houserules/domain/hand"
	"houserules/domain/internal/list"
	"houserules/domain/money"
	"houserules/domain/night"
	"houserules/domain/words"
)

// Payments lists the chips that a verdict on this pot moves; a nil verdict voids it.
// A debtor who could not pay in full at the table is held to no more than he paid.
func (p *Pot) Payments(v *hand.Verdict) []hand.Payment {
	switch {
	case p.Moneyless():
		return nil
	case v == nil:
		return p.refunds()
	}
	payments := v.Payments()
	for _, c := range p.Contributions {
		paid, short := p.Short[c.Seat]
		his := func(payment hand.Payment) bool { return payment.From == c.Seat }
		if !short || !slices.ContainsFunc(payments, his) {
			continue
		}
		cheaper := *v
		cheaper.Price = min(paid, v.Price)
		if v.Stake == hand.OnClaim {
			return cheaper.Payments() // the winner takes the match with the pot
		}
		others := func(payment hand.Payment) bool { return !his(payment) }
		payments = append(slices.DeleteFunc(payments, his), slices.DeleteFunc(cheaper.Payments(), others)...)
	}
	return payments
}

// refunds gives a pot back to those who put it in. Where the pot only set a price, and stayed, it stays.
func (p *Pot) refunds() (payments []hand.Payment) {
	if p.Paid.Stake == hand.OnWager || p.Paid.Stake != hand.ForPot && sum(takings(p.Paid.Payments(), len(p.Contributions))) == 0 {
		return nil
	}
	for _, c := range p.Contributions {
		if c.InPot > 0 {
			payments = append(payments, hand.Payment{To: c.Seat, Amount: c.InPot})
		}
	}
	return payments
}

// tally is a balance for the middle, at hand.Nobody, and for each seat.
type tally []money.Cents

func (t tally) post(payments []hand.Payment, sign money.Cents) {
	for _, p := range payments {
		t[p.From] -= sign * p.Amount
		t[p.To] += sign * p.Amount
	}
}

// reckon works out what each seat gains if these verdicts, one for each pot,
// stand in place of those that were paid.
//
// A verdict may leave more or less in the middle than the table did. The later
// deals stand as they were played, so that sum goes to, or comes from, whoever
// next took the main pot, in proportion. If nobody did, it is chopped.
func (c *Case) reckon(verdicts []*hand.Verdict) tally {
	seats := len(c.End.Players)
	gains := make(tally, seats+1)
	for i, p := range c.Pots {
		payments := p.Payments(verdicts[i])
		taken := takings(payments, seats)
		// A bet for part of the pot wins the same whatever the pot holds.
		if stays := max(p.Paid.Amount-sum(taken), 0); p.Paid.Pot == 0 && sum(taken) > 0 && (p.Paid.Stake != hand.OnWager || stays == 0) {
			gains.share(p.Paid.Chip, append([]money.Cents{stays}, taken...))
		}
		gains.post(payments, 1)
		gains.post(p.Payments(&p.Paid), -1)
	}
	alike := make([]money.Cents, seats+1)
	for _, s := range c.playingAtTheEnd() {
		alike[s] = 1
	}
	gains.share(c.End.Stakes.Chip, alike)
	return gains
}

// share hands out the middle's balance by weights, of which the first is for what stays there.
func (t tally) share(chip money.Cents, weights []money.Cents) {
	parts := apportion(t[hand.Nobody], chip, weights)
	t[hand.Nobody] = 0
	for s, part := range parts {
		t[s] += part
	}
}

// playingAtTheEnd lists those who would have played for a pot that the last deal left.
func (c *Case) playingAtTheEnd() []hand.Seat {
	last := c.lastPot().Then
	all := eldestFirst(last)
	if in := slices.DeleteFunc(slices.Clone(all), func(s hand.Seat) bool { return last.At(s).Status == hand.Out }); len(in) > 0 {
		return in
	}
	return all
}

// lastPot passes over disputes that were settled after it, unless there is no other pot.
func (c *Case) lastPot() *Pot {
	i := len(c.Pots) - 1
	for i > 0 && c.Pots[i].Advisory {
		i--
	}
	return c.Pots[i]
}

func eldestFirst(h *hand.Hand) []hand.Seat {
	seats := make([]hand.Seat, len(h.Players))
	for i := range seats {
		seats[i] = hand.Seat((int(h.Dealer)+i)%len(seats) + 1)
	}
	return seats
}

// propose completes a proposal with its money: what its rulings call for, less what earlier amendments have posted.
func (c *Case) propose(proposal *Proposal) *Proposal {
	verdicts := make([]*hand.Verdict, len(c.Pots))
	for i, p := range c.Pots {
		verdicts[i] = p.Now
	}
	for _, ruling := range proposal.Pots {
		verdicts[ruling.Pot-1] = ruling.Verdict
		if note := c.carryNote(c.Pots[ruling.Pot-1], ruling.Verdict); note != "" {
			proposal.Notes = append(proposal.Notes, note)
		}
	}
	gains := c.reckon(verdicts)
	for _, s := range eldestFirst(c.End) {
		if by := gains[s] - c.Posted(s); by != 0 {
			proposal.Differences = append(proposal.Differences, night.Difference{Player: c.End.At(s).ID, Amount: by})
		}
	}
	return proposal
}

// carryNote says what becomes of money that a new verdict leaves in the middle, or takes from it.
func (c *Case) carryNote(p *Pot, v *hand.Verdict) string {
	change := make(tally, len(c.End.Players)+1)
	change.post(p.Payments(v), 1)
	change.post(p.Payments(p.Now), -1)
	more, format := change[hand.Nobody], c.End.Stakes.Currency.Format
	switch {
	case p.Advisory:
		return "Nothing was at stake on this ruling. To move money, flag the pot that was paid."
	case p.Paid.Stake == hand.ForLife:
		return "This ruling cost a life and no money, and the later deals stand as they were played. To move money, flag the pot that was paid."
	case p.Moneyless() && !p.Then.Level.HasAmounts():
		return "No amounts were entered for this hand, so this changes only who won it. Put the money right at the table."
	case more == 0:
		return ""
	case p.Ruled == c.lastPot().Ruled && more > 0:
		names := list.Map(c.playingAtTheEnd(), c.End.Name)
		return fmt.Sprintf("%s would have carried, but the game ended here, so it is chopped among %s.", format(more), words.And(names))
	case p.Ruled == c.lastPot().Ruled:
		return fmt.Sprintf("%s that was chopped for want of a winner comes back from those who shared it.", format(-more))
	case more > 0:
		return fmt.Sprintf("%s more stays in the middle. The later deals stand as they were played, so it goes to whoever next took the pot.", format(more))
	}
	return fmt.Sprintf("%s less stays in the middle. The later deals stand as they were played, so it comes from whoever next took the pot.", format(-more))
}
