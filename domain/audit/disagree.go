package audit

import (
	"slices"

	"houserules/domain/hand"
	"houserules/domain/rules"
)

// Disagreement is a pot that went otherwise than the referee ruled in a dispute about the same cards.
type Disagreement struct {
	Advisory, Pot *Pot
}

// Disagreements lists those that stand after any amendments.
func (c *Case) Disagreements() (all []Disagreement) {
	if c.End.Void {
		return nil
	}
	for _, advisory := range c.Pots {
		for _, p := range c.Pots {
			if advisory.Advisory && advisory.bearsOn(p) && advisory.contradicts(p) {
				all = append(all, Disagreement{advisory, p})
			}
		}
	}
	return all
}

// bearsOn reports whether another pot was contested with the cards that this dispute is about.
func (p *Pot) bearsOn(other *Pot) bool {
	if other.Advisory || p.Now == nil || other.Now == nil || other.Now.Basis != hand.ByWord && other.Now.Basis != hand.ByCards {
		return false
	}
	sameRound := p.Then.Rules.Count(rules.Stay) == 0 || p.Then.Step == other.Then.Step
	return p.shuffle == other.shuffle && sameRound && len(among(p.Now.Seats, other.Now.Seats)) > 1
}

// contradicts reports whether another pot went to a loser of this dispute, or passed over a winner of it for no outsider.
func (p *Pot) contradicts(other *Pot) bool {
	return slices.ContainsFunc(other.Then.Halves(other.Paid), func(half hand.Half) bool {
		won, paid := p.Winners(half.Name), other.Winners(half.Name)
		entitled, disputants := among(won, other.Now.Seats), among(paid, p.Now.Seats)
		if len(entitled) == 0 && len(won) > 0 {
			return false // the best hand was not in that pot, and the ruling does not rank the rest
		}
		rightly := len(among(disputants, entitled))
		return rightly < len(disputants) || rightly < len(entitled) && len(disputants) == len(paid)
	})
}
