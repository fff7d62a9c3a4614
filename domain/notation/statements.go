package notation

import (
	"cmp"
	"slices"
	"strings"

	"houserules/domain/cards"
	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/refusal"
)

// tableOptions are the statements of one word that press a button, with the topic that they must answer.
var tableOptions = map[string]struct {
	topic  hand.Topic
	option hand.OptionID
}{
	"pass":        {hand.AboutPass, hand.Done},
	"discard":     {hand.AboutDiscard, hand.Done},
	"carry":       {hand.AboutPot, hand.Carry},
	"ask-referee": {hand.AboutWinners, hand.AskReferee},
	"pay":         {hand.AboutPay, hand.Pay},
	"shuffle":     {hand.AboutUpCard, hand.Shuffled},
	"again":       {hand.AboutAgain, hand.DealAgain},
}

// playerLists are the statements that pick players.
var playerLists = map[string]hand.Topic{
	"stay": hand.AboutStay, "hit": hand.AboutHit, "trade": hand.AboutTrade,
	"contenders": hand.AboutContenders, "winners": hand.AboutWinners,
	"first": hand.AboutShower, "claimer": hand.AboutClaimer, "caller": hand.AboutCaller, "scandal": hand.AboutScandal, "match": hand.AboutPot,
	"out": hand.AboutOut,
}

var otherKeywords = []string{
	"all", "none", "done", "word", "overrule", "wild", "chop", "misdeal", "void", "level", "correct", "transpose", "expect", "unfinished",
}

// laterKeywords were names in the first release, and so still are in a hand that seats one without quotation marks.
var laterKeywords = []string{
	"round", "came-up", "guts-round", "pot-was", "settle", "resume", "carry", "first", "claimer", "caller", "scandal", "match",
	"out", "shuffle",
}

// isKeyword reports whether a word cannot be a name without quotation marks.
func isKeyword(word string) bool {
	word = strings.ToLower(word)
	_, place := places[word]
	_, option := tableOptions[word]
	return place || option || playerLists[word] != "" || slices.Contains(slices.Concat(otherKeywords, laterKeywords, headingWords), word)
}

var errNotUnderstood = refusal.Invalidf("this is not a statement of the notation")

// asked returns the prompt if it is about one of some topics, and otherwise says what the referee wants instead.
func (r *reader) asked(topics ...hand.Topic) (*hand.Prompt, error) {
	p := r.Prompt()
	if p == nil {
		return nil, refusal.Invalidf("the hand is already over")
	}
	if len(topics) > 0 && !slices.Contains(topics, p.Topic) {
		return nil, outOfTurn(p)
	}
	return p, nil
}

func outOfTurn(p *hand.Prompt) error { return refusal.Invalidf("out of turn. %s", p.Say) }

func (r *reader) answerAbout(topic hand.Topic, a hand.Answer) error {
	if _, err := r.asked(topic); err != nil {
		return err
	}
	return r.answer(a)
}

func (r *reader) do(s statement) error {
	if of, ok := r.holder(s[0]); ok && len(s) > 1 {
		return r.player(of, s[1:])
	}
	if err := r.answerTogether(); err != nil {
		return err
	}
	if s[0].quoted || !isKeyword(s[0].text) {
		return refusal.Invalidf("%.24q is neither a player nor a word of the notation", s[0].text)
	}
	keyword, args := strings.ToLower(s[0].text), s[1:]
	if done, err := r.lighter(keyword, args); done {
		return err
	}
	if topic := playerLists[keyword]; topic != "" {
		return r.pickPlayers(topic, args)
	}
	switch len(args) {
	case 0:
		return r.bare(keyword)
	case 1:
		return r.withWord(keyword, args[0])
	}
	return r.repair(keyword, args)
}

func (r *reader) bare(keyword string) error {
	if keyword == "done" {
		if _, err := r.asked(hand.AboutList, hand.AboutPot, hand.AboutBet, hand.AboutExchange); err != nil {
			return err
		}
		return r.answer(hand.Answer{Option: hand.Done})
	}
	if press, ok := tableOptions[keyword]; ok {
		return r.answerAbout(press.topic, hand.Answer{Option: press.option})
	}
	switch keyword {
	case "word":
		return r.answer(hand.Answer{Option: hand.TablesWord})
	case "chop":
		return r.record(r.ChopPot())
	case "misdeal":
		return r.record(r.Misdeal())
	case "void":
		return r.record(r.CallOff())
	case "unfinished":
		r.unfinished = true
		return nil
	}
	return errNotUnderstood
}

func (r *reader) withWord(keyword string, arg token) error {
	switch {
	case keyword == "all" && (arg.is("check") || arg.is("call")):
		return r.allCall(arg.is("check"))
	case keyword == "all" && arg.is("ante"):
		return r.answer(hand.Answer{Option: hand.AllAnte})
	case keyword == "overrule":
		return r.answer(hand.Answer{Option: hand.Overrule, Reason: arg.text})
	case keyword == "level":
		return r.record(r.DropTo(hand.Level(strings.ToLower(arg.text))))
	case keyword == "wild" && arg.is("none"):
		return r.answerAbout(hand.AboutWild, hand.Answer{Option: hand.Decline})
	case keyword == "wild":
		rank, err := cards.ParseRank(arg.text)
		if err != nil {
			return err
		}
		return r.answerAbout(hand.AboutWild, hand.Answer{Option: hand.OptionID(rank.String())})
	}
	return errNotUnderstood
}

// allCall finishes a round of betting with calls and checks.
func (r *reader) allCall(onlyChecks bool) error {
	p, err := r.asked(hand.AboutBet)
	if err == nil && p.Kind != hand.MakeBet {
		return refusal.Invalidf(`nobody has opened: write "round" and what each put in`)
	}
	for closed := false; err == nil && !closed; p = r.Prompt() {
		if p.Options[0].ID == hand.BringIn || onlyChecks && p.Options[0].ID != hand.Check {
			return outOfTurn(p)
		}
		before := len(r.Log())
		err = r.answer(hand.Answer{Option: p.Options[0].ID})
		closed = slices.ContainsFunc(r.Log()[before:], func(e event.Event) bool { return e.Kind() == hand.BettingClosed{}.Kind() })
	}
	return err
}

func (r *reader) pickPlayers(topic hand.Topic, args statement) error {
	var a hand.Answer
	if len(args) == 1 && args[0].is("none") {
		args = nil
		if topic == hand.AboutWinners || topic == hand.AboutCaller {
			a.Option = hand.NoWinner
		}
		if p := r.Prompt(); topic == hand.AboutHit && p != nil && p.Topic == hand.AboutBet {
			return r.answer(hand.Answer{Option: hand.NobodyHits})
		}
	}
	if topic == hand.AboutPot {
		a.Option = hand.Match
	}
	for _, arg := range args {
		of, ok := r.holder(arg)
		if !ok {
			return refusal.Invalidf("%.24q is not one of the players", arg.text)
		}
		a.Seats = append(a.Seats, of.seat)
	}
	return r.answerAbout(topic, a)
}

// repair reads "correct CARD FACE" and "transpose CARD CARD".
func (r *reader) repair(keyword string, args statement) error {
	switch keyword {
	case "correct":
		face, err := cards.Parse(args[len(args)-1].text)
		if err != nil {
			return err
		}
		slots, err := r.slots(args[:len(args)-1], correctable(r.Hand))
		if err != nil || len(slots) != 1 {
			return cmp.Or(err, errNotUnderstood)
		}
		return r.record(r.Correct(slots[0], face))
	case "transpose":
		slots, err := r.slots(args, correctable(r.Hand))
		if err != nil || len(slots) != 2 {
			return cmp.Or(err, errNotUnderstood)
		}
		return r.record(r.Transpose(slots[0], slots[1]))
	}
	return errNotUnderstood
}
