package audit

import (
	"slices"

	"houserules/domain/hand"
	"houserules/domain/night"
	"houserules/domain/refusal"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// Proposal is what would follow if a pot were ruled otherwise. Trying one changes nothing.
type Proposal struct {
	// Changes say what is other than it stands. With none, there is nothing to amend.
	Changes []string
	// Pots are the new rulings: on the disputed pot, and on any other that the change reaches.
	Pots []night.Reruling
	// Differences are from the money as it stands, earlier amendments included. They sum to zero.
	Differences []night.Difference
	// Notes are what the host should know before he amends.
	Notes []string
}

// Equal reports whether two proposals make the same changes and move the same money. A nil one equals no other.
func (p *Proposal) Equal(q *Proposal) bool {
	return p != nil && q != nil && slices.Equal(p.Changes, q.Changes) && slices.Equal(p.Differences, q.Differences)
}

// Amendable refuses if the hand's money cannot be amended.
func (c *Case) Amendable() error {
	switch {
	case c.End.Reopened():
		return refusal.New(refusal.Conflict, "The referee is settling a dispute about this hand. Finish that at the table first.")
	case !c.End.Over:
		return refusal.New(refusal.Conflict, "This game is still being played. Put it right at the table with Undo, or amend it once it is over.")
	case c.End.Void:
		return refusal.New(refusal.Conflict, "The table called this hand off and every chip went back, so there is nothing to amend.")
	}
	return nil
}

// TryVoid proposes that nobody wins or pays anything on a pot.
func (c *Case) TryVoid(p *Pot) (*Proposal, error) {
	if err := c.Amendable(); err != nil {
		return nil, err
	}
	if p.Now == nil {
		return nil, refusal.New(refusal.Conflict, "This pot is already void.")
	}
	change := "The pot is void: each player gets back what he put into it."
	switch {
	case p.Moneyless():
		change = "The ruling is void: nobody wins on it."
	case p.Paid.Stake == hand.OnWager:
		change = "The bet is void: nothing is won or paid on it."
	case len(p.refunds()) == 0:
		change = "The comparison is void: nobody pays on it."
	}
	return c.propose(&Proposal{Changes: []string{change}, Pots: []night.Reruling{{Pot: p.Number}}}), nil
}

// Candidates lists who can be named as a pot's winner. For a pot proper that is
// anybody who was in it, even one who was entered as folding or mucking.
func (p *Pot) Candidates() []hand.Seat {
	v := p.Paid
	if p.Advisory {
		return slices.Clone(v.Seats)
	}
	in := slices.Concat(v.Seats, v.Conceded)
	seats := slices.DeleteFunc(eldestFirst(p.Then), func(s hand.Seat) bool {
		return !slices.Contains(in, s) && (v.Stake != hand.ForPot || v.Pot > 0 && p.Contributions[s-1].InPot == 0)
	})
	if v.Stake == hand.AgainstDummy {
		seats = append(seats, hand.Dummy)
	}
	return seats
}

// Winners lists who wins a half as the pot stands. Whoever was given the pot without a contest wins every half,
// and a half with no name stands for them all.
func (p *Pot) Winners(half rules.HalfName) (seats []hand.Seat) {
	if p.Now == nil {
		return nil
	}
	for _, share := range p.Now.Ruling.Shares {
		if s := p.Now.Seats[share.Contender]; (share.Half == half || share.Half == "" || half == "") && !slices.Contains(seats, s) {
			seats = append(seats, s)
		}
	}
	return seats
}

// TryWinners proposes that a pot goes, half by half, to those whom the host names.
func (c *Case) TryWinners(p *Pot, winners map[rules.HalfName][]hand.Seat) (*Proposal, error) {
	if err := c.Amendable(); err != nil {
		return nil, err
	}
	v := p.Paid
	v.Seats, v.Conceded = p.Candidates(), nil
	for _, half := range p.Then.Halves(v) {
		named := winners[half.Name]
		switch count := len(among(v.Seats, named)); {
		case slices.ContainsFunc(named, func(s hand.Seat) bool { return !slices.Contains(v.Seats, s) }):
			return nil, refusal.Invalidf("Only those who were in this pot can win it.")
		case v.Stake == hand.OnClaim && count != 1:
			return nil, refusal.Invalidf("Name the one player who was right about the claim.")
		case p.Take && count == 0:
			return nil, refusal.Invalidf("Name who took it, or void it.")
		case v.Stake != hand.ForPot && v.Stake != hand.OnWager && count == 0:
			return nil, refusal.Invalidf("Name who had the best hand.")
		}
	}
	v = p.Then.OnWord(v, winners)
	v.Ruling.Why = whyNamed(v)
	proposal := c.propose(&Proposal{Changes: p.tellNamed(v, winners), Pots: []night.Reruling{{Pot: p.Number, Verdict: &v}}})
	if p.Now != nil && len(proposal.Differences) == 0 && (!p.Moneyless() || p.Terms(&v) == p.Terms(p.Now)) {
		proposal.Changes = nil
	}
	return proposal, nil
}

// among keeps those of some seats that are named, each once.
func among(seats, named []hand.Seat) []hand.Seat {
	return slices.DeleteFunc(slices.Clone(seats), func(s hand.Seat) bool { return !slices.Contains(named, s) })
}

func whyNamed(v hand.Verdict) []string {
	return []string{"The host named the " + words.Agree(len(v.Winners()), "winner", "winners") + ", so this rests on the host's word."}
}

// tellNamed says whom the host names, a sentence to each half.
func (p *Pot) tellNamed(v hand.Verdict, winners map[rules.HalfName][]hand.Seat) (changes []string) {
	halves := p.Then.Halves(v)
	for _, half := range halves {
		change := "The host names nobody as the winner"
		if named := among(v.Seats, winners[half.Name]); len(named) > 0 {
			change = "The host names " + p.names(named) + words.Agree(len(named), " as the winner", " as the winners")
		}
		if len(halves) > 1 {
			change += " of " + half.Label
		}
		changes = append(changes, change+".")
	}
	return changes
}
