package night

import (
	"slices"
	"strings"

	"houserules/domain/event"
	"houserules/domain/hand"
)

// sentence is one event of the latest command, in words.
type sentence struct {
	text  string
	event event.Event
}

// note puts into words an event of the latest command that is about to be applied.
func (n *Night) note(e event.Event) {
	switch e.(type) {
	case hand.Anted, hand.Ruled, hand.Restacked:
		return // the screen shows these in other ways
	}
	if text := n.Tell(e); text != "" {
		n.told = append(slices.Clip(n.told), sentence{text, e})
	}
}

// tapped says what the latest command did, without the dealing that followed from it.
func (n *Night) tapped() (sentences []string) {
	for _, s := range n.told {
		switch s.event.(type) {
		case hand.Dealt, hand.Laid, hand.Burned:
		default:
			sentences = append(sentences, s.text)
		}
	}
	return sentences
}

// Latest says what the latest command that stands did, and all that the referee
// then did unasked. What every live player did alike is said once. It never names a private card.
func (n *Night) Latest() (sentences []string) {
	live := 0
	if n.InPlay() {
		live = len(n.Hand.Live())
	}
	for rest := n.told; len(rest) > 0; {
		deed, alike := n.deed(rest[0]), 1
		for deed != "" && alike < len(rest) && n.deed(rest[alike]) == deed {
			alike++
		}
		if alike > 1 && alike == live {
			sentences, rest = append(sentences, "Everybody"+deed), rest[alike:]
			continue
		}
		for _, s := range rest[:alike] {
			sentences = append(sentences, s.text)
		}
		rest = rest[alike:]
	}
	return sentences
}

// deed is a sentence without its subject, if it is one that a whole table often shares: " is dealt one up."
func (n *Night) deed(s sentence) string {
	var who hand.Seat
	switch e := s.event.(type) {
	case hand.Dealt:
		who = e.Seat
	case hand.Turned:
		who = e.Seat
	case hand.Checked:
		who = e.Seat
	}
	if who <= hand.Nobody {
		return ""
	}
	return strings.TrimPrefix(s.text, n.Hand.Name(who))
}
