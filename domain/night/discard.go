package night

import (
	"houserules/domain/event"
	"houserules/domain/refusal"
)

// Discard returns the event that throws away a night that was started by
// mistake, open or closed. Payments are not in its stream: the ledger must be asked about those.
func (n *Night) Discard() ([]event.Event, error) {
	switch {
	case n.past != nil:
		return nil, refusal.New(refusal.Conflict, "This night was imported. To take it out, undo the import.")
	case n.Started.IsZero():
		return nil, n.checkOpen()
	case n.IsDiscarded():
		return nil, n.checkKept()
	}
	return []event.Event{Discarded{}}, nil
}

// IsDiscarded reports whether the night was thrown away. It is then Closed for good, and its Result is Withdrawn.
func (n *Night) IsDiscarded() bool { return n.withdrawn && n.past == nil }

func (n *Night) checkKept() error {
	if n.IsDiscarded() {
		return refusal.New(refusal.Conflict, "This night was discarded.")
	}
	return nil
}

// Discarded ends a night so that it counts nowhere. A hand in play stays unfinished.
type Discarded struct{}

func (Discarded) Kind() event.Kind   { return "night-discarded" }
func (Discarded) final()             {}
func (Discarded) tell(*Night) string { return "The night is discarded, and no longer counts." }

func (Discarded) applyTo(n *Night, r event.Record) {
	n.Closed, n.Ended, n.withdrawn = true, r.At, true
}
