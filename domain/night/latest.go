package night

import (
	"slices"

	"houserules/domain/event"
	"houserules/domain/hand"
)

// note puts into words an event of the latest command that is about to be applied.
func (n *Night) note(e event.Event) {
	switch e := e.(type) {
	case hand.Anted, hand.Restacked, TurnedOver:
		return // the screen shows these in other ways
	case hand.Ruled:
		if v := e.Verdicts[0]; v.Basis != hand.CutShort && (v.Stake != hand.OnWager || v.Table == nil) {
			return // likewise, but play goes on from these two without a stop to show them
		}
	}
	if deed := n.deed(e); deed.Say != "" {
		n.told = append(slices.Clip(n.told), deed)
	}
}

// tapped says what the latest command did, without the dealing that followed from it.
func (n *Night) tapped() (sentences []string) {
	for _, deed := range n.told {
		switch deed.Event.(type) {
		case hand.Dealt, hand.Laid, hand.Burned:
		default:
			sentences = append(sentences, deed.Say)
		}
	}
	return sentences
}

// Latest says what the latest command that stands did, and all that the referee
// then did unasked. What every live player did alike is said once. It never names a private card,
// and leaves out a claim, with which the next prompt begins, and cards that were shown together, which the screen draws.
func (n *Night) Latest() (sentences []string) {
	told := slices.DeleteFunc(slices.Clone(n.told), func(d hand.Deed) bool { _, card := d.Event.(hand.CardSeen); return card })
	if len(n.told)-len(told) < 2 {
		told = n.told
	}
	for _, run := range hand.Runs(told) {
		if _, claim := run[0].Event.(hand.Claimed); claim {
			continue
		}
		if all := run.Everybody(); all != "" {
			sentences = append(sentences, all)
			continue
		}
		for _, deed := range run {
			sentences = append(sentences, deed.Say)
		}
	}
	return sentences
}
