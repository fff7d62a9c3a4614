// Package event is what every fact in the log has in common.
package event

import "time"

// Kind is an event's stored name, in the table's words: "card-seen".
// A released kind never changes its meaning.
type Kind string

// Event is one fact or verdict. It is a struct value that round-trips through
// JSON and is never changed once made.
type Event interface {
	Kind() Kind
}

// CommandID names one tap. Sending the same tap again changes nothing.
type CommandID string

// Version counts the events of one stream; an empty stream is at 0.
type Version int64

// Actor says who entered a fact. It holds no secret.
type Actor struct {
	// Name is for people: "Host", "Kitchen tablet", "Command line".
	Name string `json:"name"`
	// Device tells paired browsers apart. It is empty for the command line.
	Device string `json:"device,omitempty"`
}

// Record is an event as the log holds it, within its stream.
type Record struct {
	Event   Event
	Version Version
	// Hand is the number, within its night, of the hand that the event belongs to, or 0.
	Hand    int
	Command CommandID
	Actor   Actor
	At      time.Time
}
