package showdown

import (
	"fmt"

	"houserules/domain/words"
)

// margin says the first thing that sets a winning entry above a losing one.
func (r *referee) margin(s *side, won, lost *entry) string {
	_, winning := r.call(s.Half, won)
	switch {
	case won.tier == scoop:
		return winning + " takes the whole pot, whatever the other hands"
	case won.tier == special:
		return winning + " beats everything"
	case won.tier == deadFlush && lost.tier != deadFlush:
		return fmt.Sprintf("five real %s beat every other hand", r.DeadSuit.Name())
	case won.tier != lost.tier:
		return fmt.Sprintf("a hand with %s or more %s loses to any hand with fewer", words.Number(r.Glut.Cards), r.Glut.Suit.Name())
	case won.worth == lost.worth:
		return fmt.Sprintf("of equal hands the one with fewer wilds wins, here %s against %s", sayNumber(won.wildsUsed), sayNumber(lost.wildsUsed))
	}
	return goalOf(&s.Half).margin(r, s.Half, won, lost)
}

func sayNumber(n int) string {
	if n == 0 {
		return "none"
	}
	return words.Number(n)
}
