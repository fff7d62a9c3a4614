package readaloud

import (
	"fmt"
	"slices"

	"houserules/domain/internal/list"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// General lists the house rulings that hold in every game, leaving out those that cannot come up in this one.
func General(r rules.Rules) []string {
	j := r.Judging
	bets, showdown := r.Has(rules.Betting), r.Count(rules.Showdown) > 0
	matches := !showdown && r.Lives() == 0 || r.Has(rules.Matching)
	eldest := []string{"The eldest is the first player still in on the dealer's left. Left and right skip anybody who is out."}
	return slices.DeleteFunc(slices.Concat(eldest, goalRulings(r), []string{
		when(bets, "The best hand showing opens each bet, and may check. In a tie, or with no up cards, it is the eldest."),
		when(bets, "You can bet only what is in front of you; going all-in makes a side pot."),
		when(len(r.Triggers) > 0, "A street is dealt in full before any card takes effect. Effects run from the eldest, and the bet comes last."),
		when(matches, "A match or a payment is owed in full, even if that takes a rebuy."),
		when(showdown, "To claim a pot at the showdown, turn up all your cards."),
		when(len(j.Halves) == 2 && !j.Declare, "The cards speak, so one player can win both ways. A half that nobody can claim goes to the other."),
		when(len(j.Halves) == 2, "The half that is named first gets the odd chip."),
		when(!r.Has(rules.AntedOnce), "Among tied winners, odd chips go one each from the eldest."),
		when(showdown, "A pot that nobody can claim is played for again by all who were dealt in, with a new ante."),
		when(!r.Has(rules.AntedOnce), "If the deck cannot serve a street, one shared card serves everybody. For a draw or a purchase, the discards are shuffled."),
	}), func(ruling string) bool { return ruling == "" })
}

// Stakes says what a game is played for.
func Stakes(r rules.Rules, s rules.Stakes) string {
	amount := s.Currency.Format
	said := "No ante."
	switch {
	case s.Ante > 0 && s.DealerAntes:
		said = "The dealer antes " + amount(s.Ante) + " for everybody."
	case s.Ante > 0:
		said = "Ante " + amount(s.Ante) + "."
	}
	if len(r.Steps) > 0 && !r.Has(rules.Betting) {
		return said + " No betting."
	}

	// Without steps to go by, these are the stakes of every game.
	anyGame, bringIn := len(r.Steps) == 0, s.BringIn > 0 && r.OpensOnUpCard()
	if bringIn || anyGame && s.BringIn > 0 {
		said += " Bring-in " + amount(s.BringIn) + "."
	}
	if len(s.Blinds) > 0 && (anyGame || !bringIn && r.Count(rules.Bet) > 0) {
		said += words.Agree(len(s.Blinds), " Blind ", " Blinds ") + words.And(list.Map(s.Blinds, amount)) + "."
	}
	switch s.Limit {
	case rules.SpreadLimit:
		said += fmt.Sprintf(" Bet %s to %s", amount(s.Small), amount(s.Big))
	case rules.FixedLimit:
		said += fmt.Sprintf(" Bets are %s early and %s late", amount(s.Small), amount(s.Big))
	case rules.PotLimit:
		said += " Pot limit, from " + amount(s.Small)
	case rules.NoLimit:
		said += " No limit, from " + amount(s.Small)
	}
	return said + when(s.Raises > 0, ", with at most "+words.Count(s.Raises, "raise")) + "." +
		when(s.NoCheckRaise, " No check-raise.") + when(s.Burn, " Burn a card before each street.")
}
