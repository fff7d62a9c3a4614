package notation

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"houserules/domain/hand"
	"houserules/domain/internal/list"
	"houserules/domain/money"
	"houserules/domain/showdown"
)

// playerOptions are the verbs by which a player presses a button.
var playerOptions = map[string]hand.OptionID{
	"checks": hand.Check, "calls": hand.Call, "folds": hand.Fold, "brings-in": hand.BringIn, "matches": hand.Match,
	"declines": hand.Decline, "mucks": hand.Muck, "scoops": hand.Scoop, "pays-and-leaves": hand.PayAndLeave,
	"buys": hand.Buy, "opens": hand.BetByBet, "shows": hand.NextHand, "straddles": hand.Straddle, "pays": hand.Pay,
	"keeps": hand.Keep, "pushes": hand.Push, "passes": hand.Pass, "wins": hand.Won, "loses": hand.Lost, "posts": hand.Posted,
}

// playerChoices are the verbs whose next word is the button: "buys up", "declares low", "draws 2".
var playerChoices = map[string]hand.Topic{
	"buys": hand.AboutBuy, "takes": hand.AboutFacing, "declares": hand.AboutDeclare, "draws": hand.AboutDraw,
	"chooses": hand.AboutMarket, "calls-ace": hand.AboutAce,
}

// playerPicks are the verbs that are followed by cards on the table.
var playerPicks = map[string]hand.Topic{
	"draws": hand.AboutDraw, "discards": hand.AboutDiscard, "passes": hand.AboutPass, "trades": hand.AboutTrade,
	"gives": hand.AboutGift, "replaces": hand.AboutReplace, "steals": hand.AboutSteal, "swaps": hand.AboutSwap, "picks": hand.AboutAuction,
	"exchanges": hand.AboutExchange,
}

// playerAmounts are the verbs that are followed by an amount.
var playerAmounts = map[string]hand.Topic{
	"bets": hand.AboutBet, "raises": hand.AboutBet, "bids": hand.AboutBid, "puts-in": hand.AboutPutIn, "wagers": hand.AboutWager,
}

// player reads a statement that starts with a name or a place.
func (r *reader) player(of holder, s statement) error {
	verb, args := strings.ToLower(s[0].text), s[1:]
	if len(args) > 0 && args[0].is("to") {
		args = args[1:]
	}
	if done, err := r.accident(of.seat, verb, args); done {
		return err
	}
	p, err := r.asked()
	if err != nil {
		return err
	}
	switch {
	case p.Kind == hand.MoveChips:
		return r.moveChips(of.seat, verb, args)
	case playerOptions[verb] != "" && len(args) == 0:
		return r.press(p, of.seat, playerOptions[verb])
	case playerPicks[verb] == p.Topic && p.Kind == hand.PickCards:
		return r.pickCards(p, of.seat, args)
	case playerChoices[verb] == p.Topic && len(args) == 1:
		return r.press(p, of.seat, optionNamed(p, args[0]))
	case playerAmounts[verb] == p.Topic && len(args) == 1:
		return r.nameAmount(p, of.seat, args[0])
	case verb == "claims":
		claim, err := showdown.ParseClaim(args.String())
		if err != nil {
			return err
		}
		return r.answerFor(p, of.seat, hand.Answer{Claim: claim})
	case playerPicks[verb]+playerChoices[verb]+playerAmounts[verb] != "":
		return outOfTurn(p)
	case verb == "shows":
		return r.enter(of, args)
	}
	return r.enter(of, s)
}

// accident reads what can befall a player at any time, and reports whether the verb was such.
func (r *reader) accident(s hand.Seat, verb string, args statement) (bool, error) {
	switch {
	case verb == "leaves" && len(args) == 0:
		return true, r.record(r.Leave(s))
	case verb == "dies" && len(args) == 0:
		return true, r.record(r.Kill(s))
	case verb == "exposes" && len(args) == 1:
		return true, r.record(r.Expose(s, hand.Remedy(strings.ToLower(args[0].text))))
	case (verb == "adds" || verb == "finds") && len(args) == 1:
		amount, err := money.Parse(args[0].text)
		if err != nil {
			return true, err
		}
		if r.reading == firstRelease {
			return true, r.addAndBetOn(s, amount)
		}
		if verb == "finds" {
			return true, r.record(r.Recount(s, amount))
		}
		return true, r.record(r.Restack(s, amount))
	}
	return false, nil
}

// answerFor gives the answer of the player whose turn it must be.
func (r *reader) answerFor(p *hand.Prompt, s hand.Seat, a hand.Answer) error {
	if p.Seat != s {
		return outOfTurn(p)
	}
	return r.answer(a)
}

// optionNamed finds a choice by its id or its label, so that "declares 27" can be written for "declares high".
func optionNamed(p *hand.Prompt, word token) hand.OptionID {
	for _, c := range p.Choices {
		if i := slices.IndexFunc(c.Options, func(o hand.Option) bool { return word.is(o.Label) }); i >= 0 {
			return c.Options[i].ID
		}
	}
	return hand.OptionID(strings.ToLower(word.text))
}

func (r *reader) press(p *hand.Prompt, s hand.Seat, option hand.OptionID) error {
	switch {
	case slices.Contains([]hand.OptionID{hand.Muck, hand.Scoop, hand.BetByBet, hand.NextHand, hand.Straddle}, option):
		return r.answer(hand.Answer{Option: option, Seat: s})
	case p.Kind != hand.EverybodyChooses:
		return r.answerFor(p, s, hand.Answer{Option: option})
	case r.together.Choices == nil:
		r.together.Choices = map[hand.Seat]hand.OptionID{}
	}
	r.together.Choices[s] = option
	if len(r.together.Choices) < len(p.Choices) {
		return nil
	}
	return r.answerTogether()
}

func (r *reader) nameAmount(p *hand.Prompt, s hand.Seat, word token) error {
	amount, err := money.Parse(word.text)
	switch {
	case err != nil:
		return err
	case p.Kind == hand.MakeBet, p.Kind == hand.MakeWager:
		return r.answerFor(p, s, hand.Answer{Amount: amount})
	case r.together.Amounts == nil:
		r.together.Amounts = map[hand.Seat]money.Cents{}
	}
	if r.reading == firstRelease {
		ask, _ := list.Find(p.Amounts, func(ask hand.Amount) bool { return ask.Seat == s })
		amount += ask.Extra // which that release's totals left out
	}
	r.together.Amounts[s] = amount
	if len(r.together.Amounts) < len(p.Amounts) {
		return nil
	}
	return r.answerTogether()
}

// gathering reports whether some players have given their parts of an answer.
func (r *reader) gathering() bool { return len(r.together.Choices)+len(r.together.Amounts) > 0 }

// answerTogether gives the parts gathered so far as one answer. Those left out take their defaults.
func (r *reader) answerTogether() error {
	if !r.gathering() {
		return nil
	}
	a := r.together
	r.together = hand.Answer{}
	return r.answer(a)
}

func (r *reader) pickCards(p *hand.Prompt, s hand.Seat, args statement) error {
	// A count stands for so many down cards.
	if n, err := strconv.Atoi(args.String()); err == nil && n >= 0 && n <= len(pickable(p)) {
		args = slices.Repeat(statement{{text: "??"}}, n)
	}
	slots, err := r.slots(args, pickable(p))
	if err != nil {
		return err
	}
	return r.answerFor(p, s, hand.Answer{Slots: slots})
}

// enter gives faces to a holder's cards, in the order in which the referee asks for them.
func (r *reader) enter(of holder, args statement) error {
	for _, arg := range args {
		refs, err := readRefs(arg)
		if err != nil {
			return err
		}
		for _, ref := range refs {
			p, err := r.asked()
			if err != nil {
				return err
			}
			slot := slotFor(r.Hand, of, ref.at, p.Slots)
			if slot == 0 {
				return outOfTurn(p)
			}
			if err := r.answer(hand.Answer{Slot: slot, Card: ref.face}); err != nil {
				return err
			}
		}
	}
	return nil
}

// verbFor finds the first word, by the alphabet, that a table has for a value.
func verbFor[T comparable](table map[string]T, value T) string {
	word, _ := list.Find(slices.Sorted(maps.Keys(table)), func(word string) bool { return table[word] == value })
	return word
}
