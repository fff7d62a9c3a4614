package projections

import (
	"fmt"
	"slices"

	"houserules/domain/hand"
	"houserules/domain/money"
	"houserules/domain/night"
	"houserules/domain/showdown"
	"houserules/domain/words"
)

// moneyCheck looks at each night's books as the log is played back.
type moneyCheck struct {
	faults []string
	faulty []night.Number
}

func (m *moneyCheck) check(c *change) {
	n := c.night.after
	if n == nil || slices.Contains(m.faulty, n.Number) {
		return
	}
	var inPlay money.Cents
	if n.Hand != nil {
		inPlay = n.Hand.Pot
	}
	result := n.Result()
	nets := result.Discrepancy
	for _, p := range result.Players {
		nets += p.Net
	}
	switch sum, pot := n.Books.Sum(), n.Books[money.Pot]; {
	case sum != 0:
		m.faults = append(m.faults, fmt.Sprintf("Night %d sums to %d cents.", n.Number, sum))
	case nets != 0:
		m.faults = append(m.faults, fmt.Sprintf("The players' nets for night %d, with its recorded discrepancy, sum to %d cents.", n.Number, nets))
	case pot != inPlay || pot < 0:
		m.faults = append(m.faults, fmt.Sprintf("Night %d has %d cents in the pot by its books, and %d by its hand.", n.Number, pot, inPlay))
	default:
		return
	}
	m.faulty = append(m.faulty, n.Number)
}

// Difference is a stored showdown that would go another way today. It names no card, for some are private.
type Difference struct {
	Night night.Number
	Hand  int
	// Then and Now say who wins what: "Ann ($3) and Bob ($2.95)".
	Then, Now string
}

func (d Difference) String() string {
	return fmt.Sprintf("Night %d, hand %d went to %s; today it would go to %s.", d.Night, d.Hand, d.Then, d.Now)
}

// rejudge compares only who gets what, so that better wording never counts as a difference.
func (r *Report) rejudge(c *change) {
	for _, record := range c.records {
		var verdicts []hand.Verdict
		switch e := record.Event.(type) {
		case hand.Ruled:
			verdicts = e.Verdicts
		case hand.Settled:
			verdicts = e.Verdicts
		}
		for _, then := range verdicts {
			if then.Table == nil || c.night.after == nil {
				continue
			}
			r.Showdowns++
			switch now, err := then.Rejudge(); {
			case err != nil:
				r.Differences = append(r.Differences, Difference{c.night.after.Number, record.Hand, winners(then), fmt.Sprintf("nobody (%v)", err)})
			case !slices.Equal(now.Ruling.Shares, then.Ruling.Shares) || now.Ruling.Carry != then.Ruling.Carry:
				r.Differences = append(r.Differences, Difference{c.night.after.Number, record.Hand, winners(then), winners(now)})
			}
		}
	}
}

func winners(v hand.Verdict) string {
	contenders := v.Table.Contenders
	if v.Stake == hand.OnClaim {
		contenders = []showdown.Contender{{Name: "the claimer"}, {Name: "the caller"}}
	}
	var parts []string
	for _, share := range v.Ruling.Shares {
		part := "the board"
		if share.Contender >= 0 && share.Contender < len(contenders) {
			part = contenders[share.Contender].Name
		}
		if share.Amount != 0 {
			part += " (" + v.Table.Currency.Format(share.Amount) + ")"
		}
		parts = append(parts, part)
	}
	if v.Ruling.Carry != 0 {
		parts = append(parts, "the next pot ("+v.Table.Currency.Format(v.Ruling.Carry)+")")
	}
	if len(parts) == 0 {
		return "nobody"
	}
	return words.And(parts)
}
