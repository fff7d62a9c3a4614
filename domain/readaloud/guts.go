package readaloud

import (
	"slices"

	"houserules/domain/internal/list"
	"houserules/domain/rules"
	"houserules/domain/words"
)

func (t *teller) stay(s rules.Step) string {
	if len(s.Halves) == 0 {
		return "Stay or drop, all together."
	}
	h := s.Halves[0]
	return "Stay or drop, for " + t.goal(h) + "." + t.halfExtras(h, "")
}

// tellGuts tells what follows a stay-or-drop: once if the rounds agree, and otherwise round by round.
func (t *teller) tellGuts() {
	rounds := slices.DeleteFunc(slices.Clone(t.Steps), func(s rules.Step) bool { return s.Do != rules.Stay })
	if len(rounds) == 0 {
		return
	}
	for _, say := range []func(rules.Guts) string{t.several, private, t.alone, t.nobody} {
		said := list.Map(rounds, func(s rules.Step) string { return say(s.Guts) })
		for i, sentence := range said {
			if sentence == "" || slices.Index(said, sentence) < i {
				continue
			}
			var numbers []string
			for n := range said {
				if said[n] == sentence {
					numbers = append(numbers, words.Number(n+1))
				}
			}
			if len(numbers) < len(rounds) {
				sentence = "In " + words.Agree(len(numbers), "round ", "rounds ") + words.And(numbers) + ", " + sentence
			}
			t.script.Play = append(t.script.Play, words.Capital(sentence))
		}
	}
	if len(rounds) > 1 {
		t.rule("A player who drops is back in for the next round.")
	}

	if last := t.Steps[len(t.Steps)-1]; last.Legs > 0 {
		t.rule("Legs are counted only at the end of a deal, and a tie for the most plays on.")
		t.script.Play = append(t.script.Play, "Ante and deal again until somebody leads with at least "+
			words.Count(last.Legs, "leg")+"; he takes the pot.")
	} else if last.Do == rules.Again {
		t.script.Play = append(t.script.Play, "Ante and deal again as long as there is a pot.")
	}
}

func (t *teller) several(g rules.Guts) string {
	drawing := when(g.Draw > 0, "they draw up to "+words.Count(g.Draw, "card")+", face up, and ")
	if g.Several == rules.MatchPot {
		return "if several stay, " + drawing + "the best hand takes the pot and each loser matches it" + t.atMost(g.Cap) + "."
	}
	return "if several stay, " + drawing + "each loser pays the best hand as much as is in the pot" + t.atMost(g.Cap) + "; the pot stays."
}

func private(g rules.Guts) string {
	return when(g.Private, "stayers show their cards only to each other.")
}

func (t *teller) alone(g rules.Guts) string {
	switch g.Alone {
	case rules.GetsLeg:
		return "a player who stays alone gets a leg."
	case rules.MeetsDummy:
		t.rule("A tie with the dummy takes the pot.")
		return "a player who stays alone " + when(g.Draw > 0, "draws, then ") +
			"plays a dummy hand from the deck: he takes the pot, or matches it" + t.atMost(g.DummyCap) + " if the dummy wins."
	case rules.TakesPot:
	}
	return "a player who stays alone takes the pot."
}

func (t *teller) nobody(g rules.Guts) string {
	if g.Fine == 0 {
		return ""
	}
	t.rule("A fine counts each deal's antes as one stack in the centre.")
	return "if nobody stays, all show, and the best hand is fined " + t.currency.Format(g.Fine) + " for each stack in the centre."
}
