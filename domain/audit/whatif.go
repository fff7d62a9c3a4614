package audit

import (
	"fmt"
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

// Amendable refuses if the hand's money cannot be amended.
func (c *Case) Amendable() error {
	switch {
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
	if len(p.refunds()) == 0 {
		change = "The comparison is void: nobody pays on it."
	}
	return c.propose(&Proposal{Changes: []string{change}, Pots: []night.Reruling{{Pot: p.Number}}}), nil
}

// Candidates lists who can be named as a pot's winner. For a pot proper that is
// anybody who was in it, even one who was entered as folding or mucking.
func (p *Pot) Candidates() []hand.Seat {
	v := p.Paid
	in := slices.Concat(v.Seats, v.Conceded)
	seats := slices.DeleteFunc(eldestFirst(p.Then), func(s hand.Seat) bool {
		return !slices.Contains(in, s) && (v.Stake != hand.ForPot || v.Pot > 0 && p.Contributions[s-1].InPot == 0)
	})
	if v.Stake == hand.AgainstDummy {
		seats = append(seats, hand.Dummy)
	}
	return seats
}

// Winners lists who wins a half as the pot stands. Whoever was given the pot without a contest wins every half.
func (p *Pot) Winners(half rules.HalfName) (seats []hand.Seat) {
	if p.Now == nil {
		return nil
	}
	for _, share := range p.Now.Ruling.Shares {
		if share.Half == half || share.Half == "" {
			seats = append(seats, p.Now.Seats[share.Contender])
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
	halves := p.Then.Halves(v)
	var changes []string
	for _, half := range halves {
		named := winners[half.Name]
		if slices.ContainsFunc(named, func(s hand.Seat) bool { return !slices.Contains(v.Seats, s) }) {
			return nil, refusal.Invalidf("Only those who were in this pot can win it.")
		}
		names := []string{}
		for _, s := range v.Seats {
			if slices.Contains(named, s) {
				names = append(names, p.Then.Name(s))
			}
		}
		switch {
		case v.Stake == hand.OnClaim && len(names) != 1:
			return nil, refusal.Invalidf("Name the one player who was right about the claim.")
		case v.Stake != hand.ForPot && len(names) == 0:
			return nil, refusal.Invalidf("Name who had the best hand.")
		case len(names) == 0:
			names = []string{"nobody"}
		}
		change := "The host names " + words.And(names) + words.Agree(len(names), " as the winner", " as the winners")
		if len(halves) > 1 {
			change += " of " + half.Label
		}
		changes = append(changes, change+".")
	}
	v = p.Then.OnWord(v, winners)
	v.Ruling.Why = []string{fmt.Sprintf("The host named the %s; the referee did not judge the cards.", words.Agree(len(v.Winners()), "winner", "winners"))}
	proposal := c.propose(&Proposal{Changes: changes, Pots: []night.Reruling{{Pot: p.Number, Verdict: &v}}})
	if p.Now != nil && len(proposal.Differences) == 0 {
		proposal.Changes = nil
	}
	return proposal, nil
}
