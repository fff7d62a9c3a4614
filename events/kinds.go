package events

import (
	"houserules/domain/club"
	"houserules/domain/dispute"
	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/history"
	"houserules/domain/ledger"
	"houserules/domain/night"
)

// upcasts lists, for each kind whose JSON has changed, the steps from its
// first schema to today's. A kind's schema version is one more than its steps.
// Stored events are never rewritten, so a step is never removed.
var upcasts = map[event.Kind][]upcast{}

// kinds knows every event, from one line for each package that has any.
var kinds = newCodec(upcasts,
	club.Events(),
	night.Events(),
	hand.Events(),
	ledger.Events(),
	history.Events(),
	dispute.Events(),
)
