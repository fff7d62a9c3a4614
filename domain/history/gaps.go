package history

import (
	"fmt"
	"slices"

	"houserules/domain/hand"
	"houserules/domain/words"
)

// levelGaps say what each level leaves out. They follow "only".
var levelGaps = map[hand.Level]string{
	hand.ChipsOnly:    " the chips were recorded: all the money and whom the table named as the winner, but not the cards as they came.",
	hand.ShowdownOnly: " the showdown was recorded: the cards that were shown and what each player put in, but not the order of the cards, the bets or the folds.",
	hand.ResultOnly:   " the result was recorded: what each player put in and whom the table named as the winner, but no cards and no bets.",
	hand.RulingOnly:   " the ruling was recorded: the cards of those who contested the pot, but no amounts.",
	hand.WinnerOnly:   " the winner was recorded: whom the table named, but not the cards as they came or what anybody put in.",
}

// Gaps says what the table did not record, in whole sentences.
func (h *Hand) Gaps() (gaps []string) {
	unnoted := map[hand.SlotID]bool{}
	byWord, overruled, inOneGo := false, false, 0
	for _, r := range h.Play {
		switch e := r.Event.(type) {
		case hand.Began:
			if e.Level != hand.Everything {
				gaps = append(gaps, "Only"+levelGaps[e.Level])
			}
		case hand.LevelDropped:
			gaps = append(gaps, "From part of the way through, only"+levelGaps[e.Level])
		case hand.RoundEntered:
			if len(e.Puts) > 0 {
				inOneGo++
			}
		case hand.CardSeen:
			if !e.Card.Seen() && !e.Private {
				unnoted[e.Slot] = true
			}
		case hand.Corrected:
			delete(unnoted, e.Slot)
		case hand.DealBegan:
			overruled = false
		case hand.Overruled:
			overruled = true
		case hand.Ruled:
			named := slices.ContainsFunc(e.Verdicts, func(v hand.Verdict) bool { return v.Basis == hand.ByWord })
			byWord, overruled = byWord || named && !overruled, false
		}
	}
	if inOneGo > 0 {
		gaps = append(gaps, fmt.Sprintf("%s of betting %s entered in one go, without who bet or raised.",
			words.Capital(words.Count(inOneGo, "round")), words.Agree(inOneGo, "was", "were")))
	}
	if n := len(unnoted); n > 0 {
		gaps = append(gaps, fmt.Sprintf("Nobody noted %s as %s came face up.", words.Count(n, "card"), words.Agree(n, "it", "they")))
	}
	if byWord && h.End.Level.JudgesCards() {
		gaps = append(gaps, "Where the table named the winner without a ruling, the referee did not judge the cards.")
	}
	return gaps
}
