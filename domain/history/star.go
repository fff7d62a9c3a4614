package history

import "houserules/domain/event"

// Events lists one of each kind of event in the stream of stars.
func Events() []event.Event { return []event.Event{Starred{}} }

// Starred marks a hand as worth finding again, or with On unset takes the mark off.
type Starred struct {
	Ref
	On bool `json:"on"`
}

func (Starred) Kind() event.Kind { return "hand-starred" }
