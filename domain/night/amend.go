package night

import (
	"fmt"

	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/internal/list"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// Amendment is the host's ruling on a disputed pot.
type Amendment struct {
	// Dispute is its number among the night's disputes.
	Dispute int    `json:"dispute"`
	Reason  string `json:"reason"`
	// Changes say, in whole sentences, what was put right.
	Changes []string   `json:"changes"`
	Pots    []Reruling `json:"pots"`
}

// Reruling is what stands in place of one of a hand's verdicts.
type Reruling struct {
	// Pot counts the hand's verdicts from 1.
	Pot int `json:"pot"`
	// Verdict is nil if the pot is void.
	Verdict *hand.Verdict `json:"verdict,omitzero"`
	// Options and Twists are the house rules that it was judged by, if it was judged by its cards.
	Options rules.Options   `json:"options,omitempty"`
	Twists  []rules.TwistID `json:"twists,omitempty"`
}

// Amend returns the events that post an amendment's differences. The hand's
// own events, and all later hands, stand. Undo cannot go back past it.
func (n *Night) Amend(number int, a Amendment, differences []Difference) ([]event.Event, error) {
	return n.post(number, differences, func(p Posting) event.Event { return Amended{p, a} })
}

// Amended puts a finished hand's money right.
type Amended struct {
	Posting
	Amendment
}

func (Amended) Kind() event.Kind { return "pot-amended" }
func (Amended) final()           {}

func (e Amended) applyTo(n *Night, _ event.Record) {
	e.enter(n)
	n.Played[e.Hand-1].amend(e.Amendment)
}

func (e Amended) tell(n *Night) string {
	return fmt.Sprintf("Hand %d is amended: %s.", e.Hand, n.tellPosting(e.Posting))
}

// Reverse returns the events that take an amendment's money back again. What
// went on paper comes back on paper, so that every account is as it was.
func (n *Night) Reverse(amended Amended, reason string) ([]event.Event, error) {
	if err := n.checkKept(); err != nil {
		return nil, err
	}
	opposite := func(d Difference) Difference { return Difference{Player: d.Player, Amount: -d.Amount} }
	back := Posting{Hand: amended.Hand, Differences: list.Map(amended.Differences, opposite)}
	wrap := func(p Posting) event.Event {
		return AmendmentReversed{Posting: p, Dispute: amended.Dispute, Reason: reason}
	}
	if !amended.InChips {
		return []event.Event{wrap(back)}, nil
	}
	return n.post(back.Hand, back.Differences, wrap)
}

// AmendmentReversed takes back the amendment that resolved a dispute.
type AmendmentReversed struct {
	Posting
	Dispute int    `json:"dispute"`
	Reason  string `json:"reason"`
}

func (AmendmentReversed) Kind() event.Kind { return "amendment-reversed" }
func (AmendmentReversed) final()           {}

func (e AmendmentReversed) applyTo(n *Night, _ event.Record) {
	e.enter(n)
	n.Played[e.Hand-1].reverse(e.Dispute)
}

func (e AmendmentReversed) tell(n *Night) string {
	return fmt.Sprintf("An amendment of hand %d is reversed: %s.", e.Hand, n.tellPosting(e.Posting))
}

func (n *Night) tellPosting(p Posting) string {
	if len(p.Differences) == 0 {
		return "no money moves"
	}
	parts := list.Map(p.Differences, func(d Difference) string { return n.seat(d.Player).Name + " " + n.Currency.Signed(d.Amount) })
	if p.InChips {
		return words.And(parts) + ", in chips"
	}
	return words.And(parts) + ", with the night's debts"
}
