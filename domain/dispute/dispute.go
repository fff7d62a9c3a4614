// Package dispute is the flags that people put on pots, and what the host did about them.
//
// A night's disputes have a stream of their own, so that a flag from a phone
// never makes the dealer's tap stale and undo never takes a flag away. The
// money of an amendment is in the night's stream.
package dispute

import (
	"slices"
	"time"

	"houserules/domain/calendar"
	"houserules/domain/event"
	"houserules/domain/history"
	"houserules/domain/refusal"
	"houserules/domain/words"
)

// MaxFlags is the most flags in one dispute.
const MaxFlags = 50

// Outcome is how a dispute ended.
type Outcome string

// The outcomes.
const (
	Open     Outcome = "open"
	Upheld   Outcome = "upheld" // the pot stands
	Amended  Outcome = "amended"
	Voided   Outcome = "voided"
	Lapsed   Outcome = "lapsed"   // the table took the payout back or voided the hand, so there was nothing to rule on
	Reversed Outcome = "reversed" // amended or voided, and then put back
)

// Subject is the pot that is disputed.
type Subject struct {
	history.Ref
	// Pot counts the hand's verdicts from 1. If the table undoes the payout and
	// pays again, the dispute is about the pot that then has this number.
	Pot int `json:"pot"`
}

// Dispute is everybody's flags on one pot, up to the host's answer.
type Dispute struct {
	// Number counts the night's disputes from 1.
	Number int
	Subject
	// Ruled is the version of the ruling that was first flagged.
	Ruled   event.Version
	Flags   []Remark
	Outcome Outcome
	// Answers are the host's: how he resolved it, and then any reversal.
	Answers []Answer
}

// Remark is something that somebody wrote.
type Remark struct {
	Text string
	By   string
	At   time.Time
}

// Answer is an outcome with the host's reason for it.
type Answer struct {
	Outcome Outcome
	Remark
}

// Docket is one night's disputes, from the first.
type Docket []Dispute

// Events lists one of each kind of event in a night's stream of disputes.
func Events() []event.Event { return []event.Event{Flagged{}, Resolved{}} }

// Flagged opens a dispute, or adds a note to one that is open.
type Flagged struct {
	Dispute int `json:"dispute"`
	Subject
	Ruled event.Version `json:"ruled"`
	Note  string        `json:"note"`
}

func (Flagged) Kind() event.Kind { return "pot-flagged" }

// Resolved is the host's answer.
type Resolved struct {
	Dispute int     `json:"dispute"`
	Outcome Outcome `json:"outcome"`
	Reason  string  `json:"reason"`
}

func (Resolved) Kind() event.Kind { return "dispute-resolved" }

// Read takes all the records of a night's stream of disputes.
func Read(records []event.Record) (docket Docket) {
	for _, r := range records {
		switch e := r.Event.(type) {
		case Flagged:
			if e.Dispute > len(docket) {
				docket = append(docket, Dispute{Number: e.Dispute, Subject: e.Subject, Ruled: e.Ruled, Outcome: Open})
			}
			d := &docket[e.Dispute-1]
			d.Flags = append(d.Flags, Remark{e.Note, r.Actor.Name, r.At})
		case Resolved:
			d := &docket[e.Dispute-1]
			d.Outcome, d.Answers = e.Outcome, append(d.Answers, Answer{e.Outcome, Remark{e.Reason, r.Actor.Name, r.At}})
		}
	}
	return docket
}

// Find returns a dispute by its number.
func (docket Docket) Find(number int) (Dispute, error) {
	if number < 1 || number > len(docket) {
		return Dispute{}, refusal.New(refusal.NotFound, "This night has no dispute %d.", number)
	}
	return docket[number-1], nil
}

// About keeps the disputes of one hand.
func (docket Docket) About(ref history.Ref) Docket {
	return slices.DeleteFunc(slices.Clone(docket), func(d Dispute) bool { return d.Ref != ref })
}

// Latest returns a pot's latest dispute, or the zero Dispute. Only that one can be open.
func (docket Docket) Latest(subject Subject) Dispute {
	for _, d := range slices.Backward(docket) {
		if d.Subject == subject {
			return d
		}
	}
	return Dispute{}
}

// Flag returns the event for a note on a pot. It joins that pot's open dispute, if there is one.
func (docket Docket) Flag(subject Subject, ruled event.Version, note string) (Flagged, error) {
	note, err := words.Note("A note", note)
	if err != nil {
		return Flagged{}, err
	}
	e := Flagged{Dispute: len(docket) + 1, Subject: subject, Ruled: ruled, Note: note}
	if d := docket.Latest(subject); d.Outcome == Open {
		if len(d.Flags) >= MaxFlags {
			return Flagged{}, refusal.New(refusal.TooLarge, "This dispute already has %d notes, and is waiting for the host.", MaxFlags)
		}
		e.Dispute = d.Number
	}
	return e, nil
}

// Resolve returns the event that ends an open dispute, or that reverses one which moved money.
// A dispute is resolved once and reversed once, so its money cannot move twice.
func (d Dispute) Resolve(outcome Outcome, reason string) (Resolved, error) {
	switch moved := d.Outcome == Amended || d.Outcome == Voided; {
	case d.Outcome == Reversed:
		return Resolved{}, refusal.New(refusal.Conflict, "This dispute has already been reversed. Flag the pot again to reopen it.")
	case outcome == Reversed && !moved:
		return Resolved{}, refusal.New(refusal.Conflict, "This dispute has no amendment to reverse.")
	case outcome != Reversed && d.Outcome != Open:
		return Resolved{}, refusal.New(refusal.Conflict, "This dispute has already been resolved (%s), so nothing more was done.", d.Outcome)
	}
	reason, err := words.Note("A reason", reason)
	return Resolved{Dispute: d.Number, Outcome: outcome, Reason: reason}, err
}

// Brief is a dispute as a list shows it, with its first flag.
type Brief struct {
	Number int
	Subject
	Date calendar.Date
	// Game is empty if the hand has been undone.
	Game string
	Remark
	Flags   int
	Outcome Outcome
}

// The limits on flags: so many in each Window from one device, and from all devices together.
const (
	Window        = 10 * time.Minute
	flagsByDevice = 5
	flagsByAll    = 30
)

// CheckPace refuses another flag, given how many this device and all devices have raised in the last Window.
func CheckPace(own, all int) error {
	switch {
	case own >= flagsByDevice:
		return refusal.New(refusal.TooFast, "This device has raised %d flags in ten minutes. Wait a little, or tell the host.", own)
	case all >= flagsByAll:
		return refusal.New(refusal.TooFast, "%d flags have been raised in ten minutes. Wait a little, or tell the host.", all)
	}
	return nil
}
