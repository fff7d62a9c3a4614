package hand

import (
	"slices"

	"houserules/domain/cards"
	"houserules/domain/event"
	"houserules/domain/showdown"
)

// RefereeAsked is the stayers of a private round asking for a ruling. The
// device that sent it is the only one that may show the private prompts.
type RefereeAsked struct{}

func (RefereeAsked) Kind() event.Kind  { return "referee-asked" }
func (RefereeAsked) tell(*Hand) string { return "The stayers ask the referee, in private." }

func (RefereeAsked) apply(h *Hand) {
	h.setByWord(false)
	if h.cardless() {
		h.endTurn(h.turnsToCompare(h.awaited())...)
	}
	if h.secretFrom == 0 {
		h.secretFrom = len(h.log)
	}
}

// HasSecrets reports whether the log holds cards that nobody may see until this deal ends.
func (h *Hand) HasSecrets() bool { return h.secretFrom > 0 }

// Public returns the hand as anybody may see it: until the deal ends, private
// cards and rulings are gone from its slots, verdicts and log. Its Prompt, if
// Private, asks for cards that may already be in, and is not to be answered.
func (h *Hand) Public() *Hand {
	if !h.HasSecrets() {
		return h
	}
	public := h.Clone()
	for i := range public.Slots {
		if c := &public.Slots[i]; c.Private {
			c.Card = cards.Unseen
		}
	}
	public.Verdicts = redacted(h.Verdicts)
	public.log = slices.Clone(h.log)
	for i := h.secretFrom; i < len(h.log); i++ {
		public.log[i] = Redact(h.log[i])
	}
	return public
}

// confidential is an event that can hold something entered in private.
type confidential interface {
	redact() event.Event
	disclose() event.Event
}

// Redact returns an event without whatever it holds that was entered in private.
func Redact(e event.Event) event.Event {
	if c, ok := e.(confidential); ok {
		return c.redact()
	}
	return e
}

// Disclose returns an event as if nothing in it had been entered in private.
func Disclose(e event.Event) event.Event {
	if c, ok := e.(confidential); ok {
		return c.disclose()
	}
	return e
}

func (e CardSeen) redact() event.Event {
	if e.Private {
		return CardSeen{Slot: e.Slot, Private: true}
	}
	return e
}

func (e CardSeen) disclose() event.Event {
	e.Private = false
	return e
}

func (e Corrected) redact() event.Event {
	if e.Private {
		return Corrected{Slot: e.Slot, Private: true}
	}
	return e
}

func (e Corrected) disclose() event.Event {
	e.Private = false
	return e
}

func (e Ruled) redact() event.Event   { return Ruled{redacted(e.Verdicts)} }
func (e Ruled) disclose() event.Event { return Ruled{disclosed(e.Verdicts)} }

func (e Overruled) redact() event.Event {
	if first(e.Verdicts).Private {
		return Overruled{redacted(e.Verdicts), "the reason is private until the deal ends."}
	}
	return e
}

func (e Overruled) disclose() event.Event { return Overruled{disclosed(e.Verdicts), e.Reason} }

func disclosed(verdicts []Verdict) []Verdict {
	return cloneEach(verdicts, func(v *Verdict) { v.Private = false })
}

// redacted keeps only who won of a private verdict.
func redacted(verdicts []Verdict) []Verdict {
	return cloneEach(verdicts, func(v *Verdict) {
		if v.Private {
			v.Table, v.Ruling = nil, showdown.Ruling{Shares: v.Ruling.Shares, Carry: v.Ruling.Carry,
				Why: []string{"The referee judged the hands in private. They are shown once the deal ends."}}
		}
	})
}
