package night

import (
	"houserules/domain/event"
	"houserules/domain/hand"
)

// Confidant is the device that asked the referee for a private ruling, for as
// long as the hand is waiting on a private prompt. No other may see or answer that prompt.
func (n *Night) Confidant() (event.Actor, bool) {
	if !n.InPlay() || !n.Hand.HasSecrets() {
		return event.Actor{}, false
	}
	if p := n.Hand.Prompt(); p == nil || !p.Private {
		return event.Actor{}, false
	}
	for c := n.done; c != nil; c = c.below {
		for _, r := range c.records {
			if _, asked := r.Event.(hand.RefereeAsked); asked {
				return r.Actor, true
			}
		}
	}
	return event.Actor{}, false
}
