package notation

import (
	"slices"
	"strings"

	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/internal/list"
	"houserules/domain/money"
	"houserules/domain/refusal"
)

// lighter reads the statements of the levels that enter less than everything, and reports whether the keyword was one.
func (r *reader) lighter(keyword string, args statement) (bool, error) {
	switch {
	case keyword == "round" && len(args) > 0:
		return true, r.round(args)
	case keyword == "came-up" && len(args) == 1:
		return true, r.answer(hand.Answer{Option: hand.CameUp + hand.OptionID(strings.ToLower(args[0].text))})
	case keyword == "guts-round" && len(args) == 1:
		return true, r.answerAbout(hand.AboutRound, hand.Answer{Option: hand.OptionID(args[0].text)})
	case keyword == "pot-was" && len(args) == 1:
		amount, err := money.Parse(args[0].text)
		if err != nil {
			return true, err
		}
		return true, r.record(r.NamePot(amount))
	case keyword == "settle" && len(args) == 0:
		return true, r.record(r.Settle())
	case keyword == "resume" && len(args) == 0:
		return true, r.answer(hand.Answer{Option: hand.Resume})
	}
	return false, nil
}

// round reads "round 1.00 C folds D folds 0.25 E all-in 0.50".
func (r *reader) round(args statement) (err error) {
	a := hand.Answer{Option: hand.InOneGo, Amounts: map[hand.Seat]money.Cents{}}
	a.Amount, err = money.Parse(args[0].text)
	for args = args[1:]; err == nil && len(args) > 0; {
		of, named := r.holder(args[0])
		if !named || len(args) < 2 || !args[1].is("folds") && !args[1].is("all-in") {
			return refusal.Invalidf(`a round is written as in "round 1 Cy folds Di folds 0.25 Ed all-in 0.50"`)
		}
		if args[1].is("folds") {
			a.Seats = append(a.Seats, of.seat)
		}
		args = args[2:]
		// A name is never last, and is followed by its verb.
		if len(args) == 1 || len(args) > 1 && !args[1].is("folds") && !args[1].is("all-in") {
			a.Amounts[of.seat], err = money.Parse(args[0].text)
			args = args[1:]
		}
	}
	if err != nil {
		return err
	}
	return r.answerAbout(hand.AboutBet, a)
}

func roundEntered(h *hand.Hand, p *hand.Prompt, e hand.RoundEntered, reckoned []hand.Reckoned) sentence {
	parts := []string{e.Each.Decimal()}
	for _, s := range p.Round.Seats {
		name, total := writeName(h.Name(s)), e.Total(h, s)
		switch folds := slices.Contains(e.Folds, s); {
		case folds && total > h.At(s).Bet:
			parts = append(parts, name, "folds", total.Decimal())
		case folds:
			parts = append(parts, name, "folds")
		case total < e.Each, slices.ContainsFunc(reckoned, func(r hand.Reckoned) bool { return r.Seat == s && r.Exact }):
			parts = append(parts, name, "all-in", total.Decimal())
		}
	}
	return sentence{subject: "round", rest: strings.Join(parts, " ")}
}

// optionFor finds the option whose answer begins with an event.
func optionFor(h *hand.Hand, e event.Event) string {
	o, _ := list.Find(h.Prompt().Options, func(o hand.Option) bool {
		events, err := h.Decide(hand.Answer{Option: o.ID, Seat: o.Seat})
		return err == nil && events[0].Kind() == e.Kind() && events[0] == e
	})
	return string(o.ID)
}

// moveChips reads what a player does with the pot of a game that the referee does not know: "pays-in 1", "takes 1", "pays Bob 1".
func (r *reader) moveChips(s hand.Seat, verb string, args statement) error {
	var a hand.Answer
	switch {
	case verb == "pays-in" && len(args) == 1:
		a.Seats = []hand.Seat{s}
	case verb == "takes" && len(args) == 1:
		a.Seat = s
	case verb == "pays" && len(args) == 2:
		to, ok := r.holder(args[0])
		if !ok {
			return refusal.Invalidf("%.24q is not one of the players", args[0].text)
		}
		a.Seats, a.Seat = []hand.Seat{s}, to.seat
	case verb == "matches" && len(args) == 0:
		return r.answer(hand.Answer{Option: hand.Match, Seats: []hand.Seat{s}})
	default:
		return outOfTurn(r.Prompt())
	}
	amount, err := money.Parse(args[len(args)-1].text)
	if err != nil {
		return err
	}
	a.Amount = amount
	return r.answer(a)
}

func chipsMoved(h *hand.Hand, next []event.Event) sentence {
	switch e := next[0].(type) {
	case hand.Anted:
		return sentence{subject: "all", rest: "ante"}
	case hand.FeePaid:
		return by(h, e.Seat, "pays-in", e.Amount.Decimal())
	case hand.LossPaid:
		return by(h, e.Seat, "pays", writeName(h.Name(e.To[0])), e.Amounts[0].Decimal())
	case hand.Ruled:
		paid := e.Verdicts[0].Payments()[0]
		return by(h, paid.To, "takes", paid.Amount.Decimal())
	case hand.Matched:
		// Those who matched at one price did so together, since a match raises it.
		together := slices.DeleteFunc(run[hand.Matched](next), func(m hand.Matched) bool { return m.Amount != e.Amount })
		return playerList(h, "match", list.Map(together, func(m hand.Matched) hand.Seat { return m.Seat }))
	case hand.Carried:
		return sentence{subject: "carry"}
	}
	return sentence{subject: "done"}
}
