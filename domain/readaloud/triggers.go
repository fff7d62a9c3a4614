package readaloud

import (
	"houserules/domain/rules"
	"houserules/domain/words"
)

func (t *teller) tellTriggers() {
	for _, trigger := range t.Triggers {
		said := "If you get " + upCard(trigger) + when(trigger.Passed, ", dealt or passed") + ", " + t.effect(trigger) + "."
		t.script.UpCards = append(t.script.UpCards, said+when(trigger.LowestFirst, " The lowest card goes first."))

		if trigger.Passed {
			t.rule("A card that is passed on sets off each player at most once a street.")
		}
		if trigger.After != 0 {
			t.rule("One card follows another only if they are one player's consecutive up cards.")
		}
		if trigger.LowestFirst {
			t.rule("When the lowest card goes first, an ace is high.")
		}
	}
}

func upCard(t rules.Trigger) string {
	return t.Cards() + " face up" + when(t.After != 0, " right after "+words.A(t.After.Name()))
}

func (t *teller) effect(trigger rules.Trigger) string {
	must := "you must "
	if trigger.Optional {
		must = "you may "
	}
	switch trigger.Effect {
	case rules.PassLeft:
		return must + "pass any one of your cards to the left"
	case rules.Steal:
		return must + "take one card from anybody still in, a down card blind"
	case rules.Swap:
		t.rule("A card that comes by a swap sets nothing off.")
		return must + "swap one of your up cards for anybody else's"
	case rules.MatchOrFold:
		t.rule("Players who must match on one street all pay what the pot held before any of them paid. If everybody folds instead, the pot carries.")
		return "match the pot" + t.atMost(trigger.Cap) + " or fold"
	case rules.Buy:
		if trigger.Blind {
			return "you may " + t.paying(trigger.Price) + "take one more down card, while the deck lasts"
		}
		t.rule("A bought card that comes face up sets off whatever a dealt one would, after the others are settled.")
		if trigger.Price == 0 {
			return "you may have one more card, up or down"
		}
		return "you may buy one more card, up or down, for " + t.currency.Format(trigger.Price)
	case rules.PayOrFold:
		return "pay " + t.currency.Format(trigger.Price) + " to the pot or fold"
	case rules.EndDeal:
		return "the deal ends at once, and the pot is played for again"
	case rules.ToCentre:
		t.rule("A card that goes to the centre is not replaced.")
		return "it goes to the centre, for everybody to use"
	case rules.DealAll:
		t.rule("An extra round of up cards is dealt only if the deck can serve everybody, and can set off another.")
		return "everybody still in gets one more up card"
	}
	return "nothing happens"
}
