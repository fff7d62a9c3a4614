package night

import (
	"slices"

	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/money"
	"houserules/domain/player"
	"houserules/domain/refusal"
)

// Difference is money that a player gains, or if negative loses.
type Difference struct {
	Player player.ID   `json:"player"`
	Amount money.Cents `json:"amount"`
}

// Posting puts the money of a finished hand right, in a night that is open or
// long closed. Results, debts and standings all follow from it. An event holds
// one, is decided with Night.post, and enters it from its applyTo.
type Posting struct {
	Hand        int          `json:"hand"`
	Differences []Difference `json:"differences,omitempty"`
	// InChips is set if the players are to pass chips at the table. Otherwise it
	// is on paper, where no count can wipe it out, and is paid with the night's debts.
	InChips bool `json:"in-chips,omitzero"`
}

// post returns the event that wrap makes of a posting, and what that does to the hand in play.
func (n *Night) post(number int, differences []Difference, wrap func(Posting) event.Event) ([]event.Event, error) {
	if err := n.checkKept(); err != nil {
		return nil, err
	}
	if number < 1 || number > len(n.Played) || !n.Played[number-1].Over {
		return nil, refusal.New(refusal.Conflict, "Hand %d is not a finished hand of this night.", number)
	}
	p := Posting{Hand: number, InChips: n.Open()}
	var sum money.Cents
	for _, o := range n.Played[number-1].Players {
		d := Difference{Player: o.Player}
		for _, asked := range differences {
			if asked.Player == o.Player {
				d.Amount += asked.Amount
			}
		}
		if d.Amount != 0 {
			c := n.counting(d.Player)
			p.InChips = p.InChips && !c.Gone && !c.Counted && n.Stack(d.Player)+d.Amount >= 0
			p.Differences, sum = append(p.Differences, d), sum+d.Amount
		}
	}
	stranger := func(d Difference) bool { return !n.Played[number-1].dealt(d.Player) }
	if sum != 0 || slices.ContainsFunc(differences, stranger) {
		return nil, refusal.Invalidf("The differences must be between the players of hand %d, and add up to nothing.", number)
	}
	p.InChips = p.InChips && len(p.Differences) > 0
	if p.InChips {
		if events, ok := n.passChips(wrap(p), p.Differences); ok {
			return events, nil
		}
		p.InChips = false
	}
	return []event.Event{wrap(p)}, nil
}

// passChips tells the hand in play of each stack's change. It
// reports false if the hand would do anything more than take note.
func (n *Night) passChips(e event.Event, differences []Difference) ([]event.Event, bool) {
	events := []event.Event{e}
	for _, d := range differences {
		if s := n.seatInPlay(d.Player); s != hand.Nobody {
			noted, err := n.Hand.Restack(s, d.Amount)
			if err != nil || len(noted) != 1 {
				return nil, false
			}
			events = append(events, noted...)
		}
	}
	return events, true
}

// enter moves the money, and corrects each player's Net in the hand's Summary.
func (p Posting) enter(n *Night) {
	summary := &n.Played[p.Hand-1]
	summary.Players = slices.Clone(summary.Players)
	for _, d := range p.Differences {
		account := paper(d.Player)
		if p.InChips {
			account = money.Stack(d.Player)
		}
		n.Books.Post(money.Move{From: money.Pot, To: account, Amount: d.Amount})
		if i := summary.indexOf(d.Player); i >= 0 {
			summary.Players[i].Net += d.Amount
		}
	}
}
