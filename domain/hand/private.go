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

// Redact returns an event without whatever it holds that was entered in private.
func Redact(e event.Event) event.Event {
	switch e := e.(type) {
	case CardSeen:
		if e.Private {
			return CardSeen{Slot: e.Slot, Private: true}
		}
	case Corrected:
		if e.Private {
			return Corrected{Slot: e.Slot, Private: true}
		}
	case Ruled:
		return Ruled{Verdicts: redacted(e.Verdicts)}
	case Overruled:
		if first(e.Verdicts).Private {
			return Overruled{Verdicts: redacted(e.Verdicts), Reason: "the reason is private until the deal ends."}
		}
	}
	return e
}

// redacted keeps only who won of a private verdict.
func redacted(verdicts []Verdict) []Verdict {
	verdicts = slices.Clone(verdicts)
	for i, v := range verdicts {
		if v.Private {
			verdicts[i].Table = nil
			verdicts[i].Ruling = showdown.Ruling{Shares: v.Ruling.Shares, Carry: v.Ruling.Carry,
				Why: []string{"The referee judged the hands in private. They are shown once the deal ends."}}
		}
	}
	return verdicts
}
