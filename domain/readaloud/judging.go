package readaloud

import (
	"fmt"
	"slices"
	"strings"

	"houserules/domain/cards"
	"houserules/domain/internal/list"
	"houserules/domain/internal/ranking"
	"houserules/domain/rules"
	"houserules/domain/words"
)

func (t *teller) win(sentences ...string) {
	if line := strings.TrimSpace(strings.Join(sentences, "")); line != "" {
		t.script.Winning = append(t.script.Winning, line)
	}
}

func (t *teller) tellJudging() {
	j := t.Judging
	if t.Has(rules.Wagering) {
		return // the step has said what wins
	}
	t.win(t.pools())
	t.win(t.jokers())
	t.win(t.deadSuit())
	t.win(t.wilds(j.Wilds, ""))
	t.win(t.scandal())
	if j.Glut.Suit != 0 {
		t.win(fmt.Sprintf("A hand with %s or more %s loses to any hand with fewer.", words.Number(j.Glut.Cards), j.Glut.Suit.Name()))
	}
	t.tellHalves()
	if len(j.Scoop.Ranks) > 0 {
		t.rule("%s wins whatever anybody else holds, and two of them split.", words.Capital(holding(j.Scoop)))
		t.win(words.Capital(holding(j.Scoop)), ", in any suits and without wilds, wins outright. Show it at any time.")
	}
	if j.BoardPlays {
		t.rule("A player who is left alone by folds takes the whole pot, whatever the board holds.")
		t.win("The board plays too, with any two of its groups. A share that nobody beats it for is played for again.")
	}
	t.win(when(j.ShowsAlone(), "Even if everybody else folds, you must show such a hand, or the pot is played for again."))
	t.win(when(j.FewestWilds, "Between equal hands, the one with fewer wild cards wins."))
	t.win(t.showing())
}

func (t *teller) jokers() string {
	j := t.Judging
	if j.Jokers == 0 {
		return ""
	}
	t.rule("A joker has no rank or suit: it sets nothing off, is never dead, and counts for nothing where nothing is wild.")
	said := "The deck has " + words.Count(j.Jokers, "joker") + ". A joker is "
	if j.Bug {
		return said + "the bug: for high it is an ace, or any card of a straight or a flush; for low it is wild."
	}
	return said + "wild."
}

func (t *teller) pools() string {
	switch b := t.Judging.Board; {
	case b.Shape == rules.Aside:
		return "The centre " + words.Agree(b.Cards, "card plays", "cards play") + " in no hand."
	case b.Shape == rules.Lines && b.Own > 0:
		return fmt.Sprintf("Play exactly %s of your own cards with %s from %s.", words.Number(b.Own), words.Number(5-b.Own), t.lines())
	case b.Shape == rules.Lines:
		return "Play your own cards with " + t.lines() + "."
	case b.Shape == rules.Cross:
		return "Play your own cards with either the row or the column."
	case b.Shape == rules.Ring:
		return "Play your own cards with any three neighbours in the ring. " +
			"The second card turned cannot be beside the first, nor the third between two that are up."
	case b.Shape == rules.Groups:
		return "Play your own cards with any one group."
	case b.Own > 0:
		return fmt.Sprintf("Play exactly %s of your own cards with %s.", words.Number(b.Own), words.Count(5-b.Own, "shared card"))
	case b.Cards > 0:
		return "Play any of your own cards with the shared " + words.Agree(b.Cards, "one.", "ones.")
	}
	return ""
}

func (t *teller) deadSuit() string {
	suit := t.Judging.DeadSuit
	if suit == 0 {
		return ""
	}
	t.rule("A dead %s is never wild and is no use in a low, and no wild card can complete the %[1]s flush.", suit.Singular())
	t.rule("A dead card still sets off whatever it would when dealt, and still names a wild rank from the centre.")
	return words.Capital(suit.Name()) + " are dead, but five real ones make a flush that beats every other high hand."
}

func (t *teller) scandal() string {
	s := t.Judging.Scandal
	if s.First == 0 || s.Second == 0 {
		return ""
	}
	t.rule("%s and %s of one suit do not excuse a second pair of different suits.", words.Capital(words.A(s.First.Name())), s.Second.Name())
	return fmt.Sprintf("%s and %s of different suits kill your hand%s. It can still bluff, but at a showdown you must show every card to be paid.",
		words.Capital(words.A(s.First.Name())), words.A(s.Second.Name()), when(s.AtOnce, ", at once if both are face up"))
}

func (t *teller) tellHalves() {
	j := t.Judging
	usesGameHalves := func(s rules.Step) bool { return s.Do == rules.Stay && len(s.Halves) == 0 }
	switch {
	case t.Count(rules.Stay) > 0 && !slices.ContainsFunc(t.Steps, usesGameHalves):
		return // each round has said what wins it
	case len(j.Halves) == 1 && t.Count(rules.Claim) > 0:
		t.win(t.halfExtras(j.Halves[0], ""))
	case len(j.Halves) == 1 && t.Lives() > 0:
		t.win("Whoever has ", t.goal(j.Halves[0]), " loses a life.", t.halfExtras(j.Halves[0], ""))
	case len(j.Halves) == 1:
		t.win(words.Capital(t.goal(j.Halves[0])), " wins.", t.halfExtras(j.Halves[0], ""))
	case len(j.Halves) == 2 && j.WinBoth:
		t.rule("A tie for a half counts as having it, and a player who is left alone by folds needs neither.")
		t.win("To take the pot you need both ", t.goal(j.Halves[0]), " and ", t.goal(j.Halves[1]), ". Otherwise it is played for again.")
	case len(j.Halves) == 2 && j.EqualShares:
		t.rule("A player with a winning hand each way gets a share for each.")
		t.win(words.Capital(t.goal(j.Halves[0])), " and ", t.goal(j.Halves[1]), " both win, and every winning hand gets an equal share.")
	case len(j.Halves) == 2:
		t.win(words.Capital(t.goal(j.Halves[0])), " splits the pot with ", t.goal(j.Halves[1]), ".")
	}
	if len(j.Halves) == 2 {
		for _, h := range j.Halves {
			t.win(t.halfExtras(h, "for the "+string(h.Name)+" half, "))
		}
	}
	t.tellCounting()
	if j.Declare {
		t.win("You can win only what you declare. Declare both, and you win nothing if you are beaten",
			when(j.BothTiesLose, " or tied"), " either way.")
	}
}

// halfExtras tells a half's own wilds and special hand, each sentence after a space and the lead-in.
func (t *teller) halfExtras(h rules.Half, leadIn string) string {
	said := t.wilds(h.Wilds, leadIn)
	if h.Natural && h.Goal != rules.High { // a high says so in its name
		said += " " + words.Capital(leadIn+"nothing is wild.")
	}
	if len(h.Beats.Ranks) > 0 {
		said += " " + words.Capital(leadIn+holding(h.Beats)+" beats everything.")
	}
	return said
}

// holding names a special hand by its ranks, and by its name too unless that only spells them out.
func holding(h rules.Holding) string {
	ranks := ranking.Dashed(h.Ranks)
	if h.Name == "" || h.Name == strings.Join(list.Map(h.Ranks, cards.Rank.Name), "-") {
		return "a " + ranks
	}
	return words.A(strings.ReplaceAll(h.Name, "-", " ")) + " (" + ranks + ")"
}

func (t *teller) showing() string {
	showing := t.Judging.Showing
	printed := when(showing.NoWilds, ", wilds not counting,")
	switch showing.By {
	case rules.ByLow:
		return "The best low showing" + printed + " opens each bet."
	case rules.ByColour:
		return "The best hand showing in one colour" + printed + " opens each bet."
	case rules.ByTotal:
		t.rule("In the total showing, an ace is 11.")
		return "The highest total showing opens each bet."
	}
	return when(showing.NoWilds, "Wilds do not count in finding who opens.")
}
