package notation

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/internal/list"
	"houserules/domain/money"
)

// sentence is a statement about to be written. Those of one topic share a line.
type sentence struct {
	subject, rest string
	topic         hand.Topic
	// cards marks a rest that is only a card, so that the next for the same subject can follow it.
	cards bool
}

// statementFor works out what the table said to a hand, from the events that came of it.
func statementFor(h *hand.Hand, next []event.Event) sentence {
	reckoned := run[hand.Reckoned](next)
	// What the referee made of an estimate follows from the statement.
	next = slices.DeleteFunc(slices.Clone(next[:min(len(next), 8*len(h.Players))]), func(e event.Event) bool { return e.Kind() == hand.Reckoned{}.Kind() })
	p := h.Prompt()
	if e, ok := next[0].(hand.RoundEntered); ok && p != nil && p.Round != nil {
		return roundEntered(h, p, e, reckoned)
	}
	if s := interruption(h, next[0]); s.subject != "" || p == nil {
		return s
	}
	switch p.Kind {
	case hand.MoveChips:
		return chipsMoved(h, next)
	case hand.EnterCard:
		return entry(h, p, next[0])
	case hand.MakeBet, hand.NameHand:
		return turnTaken(h, p, next[0])
	case hand.PickPlayers:
		return playersPicked(h, p, next)
	case hand.PickCards:
		return cardsPicked(h, p, next[0])
	case hand.EverybodyChooses:
		return choicesMade(h, p, next)
	case hand.NameAmount:
		return amountsNamed(h, p, next)
	case hand.PickOption, hand.EnterRound, hand.MakeWager:
	}
	return optionPicked(h, p, next)
}

func by(h *hand.Hand, s hand.Seat, words ...string) sentence {
	return sentence{subject: writeHolder(h, holder{seat: s}), rest: strings.TrimSpace(strings.Join(words, " "))}
}

// interruption is a statement that does not depend on what was asked, or none.
func interruption(h *hand.Hand, next event.Event) sentence {
	switch e := next.(type) {
	case hand.Restacked:
		// A recount differs from a rebuy only where it lets a player back into the betting.
		if rebuy, err := h.Restack(e.Seat, e.By); err == nil && rebuy[0] != next {
			return by(h, e.Seat, "finds", e.By.Decimal())
		}
		return by(h, e.Seat, "adds", e.By.Decimal())
	case hand.Killed:
		return by(h, e.Seat, "dies")
	case hand.Left:
		return by(h, e.Seat, "leaves")
	case hand.Exposed:
		return by(h, e.Seat, "exposes", string(e.Remedy))
	case hand.Mucks:
		return by(h, e.Seat, "mucks")
	case hand.ScoopClaimed:
		return by(h, e.Seat, "scoops")
	case hand.Declined:
		if p := h.Prompt(); p != nil && p.Topic == hand.AboutMarket {
			return by(h, e.Seat, "chooses", string(hand.FromDeck))
		}
		return by(h, e.Seat, "declines")
	case hand.Straddled:
		return by(h, e.Seat, "straddles")
	case hand.Pushed:
		return by(h, e.Seat, "pushes")
	case hand.AceCalled:
		return by(h, e.Seat, "calls-ace", string(e.As))
	case hand.Wagered:
		return by(h, e.Seat, "wagers", e.Amount.Decimal())
	case hand.WagerPassed:
		return by(h, e.Seat, "passes")
	case hand.Corrected:
		slot := writeSlots(h, []hand.SlotID{e.Slot}, correctable(h), true)
		if _, taken := h.Find(e.Card); taken {
			return sentence{subject: "transpose", rest: slot + " " + e.Card.String()}
		}
		return sentence{subject: "correct", rest: slot + " " + e.Card.String()}
	case hand.BettingOpened:
		return by(h, e.Seat, "opens")
	case hand.Happened:
		return sentence{subject: "came-up", rest: strings.TrimPrefix(optionFor(h, e), string(hand.CameUp))}
	case hand.RoundNamed:
		return sentence{subject: "guts-round", rest: optionFor(h, e)}
	case hand.PotNamed:
		return sentence{subject: "pot-was", rest: e.Amount.Decimal()}
	case hand.Hit:
		return playerList(h, "hit", e.Seats)
	case hand.LevelDropped:
		return sentence{subject: "level", rest: string(e.Level)}
	case hand.Overruled:
		return sentence{subject: "overrule", rest: strconv.Quote(e.Reason)}
	case hand.Ruled:
		if v := e.Verdicts[0]; v.Basis == hand.Chopped {
			return sentence{subject: "chop"}
		} else if v.Stake == hand.OnWager {
			return by(h, v.Seats[0], outcomeOf(v))
		}
	}
	return sentence{subject: map[event.Kind]string{
		hand.Misdealt{}.Kind(): "misdeal", hand.Voided{}.Kind(): "void", hand.Refunded{}.Kind(): "chop",
		hand.WordTaken{}.Kind(): "word", hand.RefereeAsked{}.Kind(): "ask-referee",
		hand.RefereeCalled{}.Kind(): "settle", hand.Settled{}.Kind(): "resume", hand.Reshuffled{}.Kind(): "shuffle",
	}[next.Kind()]}
}

func outcomeOf(wager hand.Verdict) string {
	switch {
	case len(wager.Winners()) > 0:
		return "wins"
	case wager.Price > wager.Bet:
		return "posts"
	}
	return "loses"
}

// run returns the leading events of one type.
func run[T event.Event](events []event.Event) (leading []T) {
	for _, e := range events {
		one, ok := e.(T)
		if !ok {
			break
		}
		leading = append(leading, one)
	}
	return leading
}

func entry(h *hand.Hand, p *hand.Prompt, e event.Event) sentence {
	var seen hand.CardSeen
	switch e := e.(type) {
	case hand.CardSeen:
		seen = e
	case hand.BoardTurned:
		seen = hand.CardSeen{Slot: e.Slot, Card: e.Card}
	case hand.ScoopJudged:
		return by(h, e.Seat, "declines")
	case hand.Shows:
		return by(h, e.Seat, "shows")
	default:
		return sentence{subject: "done"}
	}
	return sentence{subject: writeHolder(h, holderOf(h.Slot(seen.Slot))), topic: p.Topic, cards: true,
		rest: seen.Card.String() + writePlace(h, seen.Slot, p.Slots)}
}

func turnTaken(h *hand.Hand, p *hand.Prompt, e event.Event) sentence {
	verb := map[event.Kind]string{
		hand.Checked{}.Kind(): "checks", hand.Called{}.Kind(): "calls", hand.ClaimCalled{}.Kind(): "calls",
		hand.Folds{}.Kind(): "folds", hand.BroughtIn{}.Kind(): "brings-in",
	}[e.Kind()]
	switch e := e.(type) {
	case hand.Bet:
		verb = "bets " + e.Amount.Decimal()
	case hand.Raised:
		verb = "raises to " + e.To.Decimal()
	case hand.Claimed:
		verb = "claims " + e.Claim.String()
	case hand.ClaimCalled:
		if e.Seat != p.Seat { // the table is saying what the claim was
			verb = "claims " + e.Claim.String()
		}
	}
	s := by(h, p.Seat, verb)
	s.topic = p.Topic
	return s
}

func playersPicked(h *hand.Hand, p *hand.Prompt, next []event.Event) sentence {
	var seats []hand.Seat
	switch e := next[0].(type) {
	case hand.Stayed:
		seats = e.Seats
	case hand.Shows:
		seats = []hand.Seat{e.Seat}
	case hand.Claimed:
		seats = []hand.Seat{e.Seat}
	case hand.ClaimCalled:
		seats = []hand.Seat{e.Seat}
	case hand.Caught:
		seats = list.Map(run[hand.Caught](next), func(e hand.Caught) hand.Seat { return e.Seat })
	case hand.LeftOut:
		seats = slices.DeleteFunc(slices.Clone(p.Players.From), func(s hand.Seat) bool { return slices.Contains(e.Seats, s) })
	case hand.PutOut:
		seats = e.Seats
	case hand.TradersNamed:
		seats = e.Seats
	case hand.WinnersNamed:
		seats = e.Seats
	default:
		folds := run[hand.Folds](next)
		seats = slices.DeleteFunc(h.Live(), func(s hand.Seat) bool {
			return p.Topic != hand.AboutContenders || slices.Contains(folds, hand.Folds{Seat: s})
		})
	}
	return playerList(h, verbFor(playerLists, p.Topic), seats)
}

func playerList(h *hand.Hand, keyword string, seats []hand.Seat) sentence {
	names := list.Map(seats, func(s hand.Seat) string { return writeHolder(h, holder{seat: s}) })
	return sentence{subject: keyword, rest: cmp.Or(strings.Join(names, " "), "none")}
}

func cardsPicked(h *hand.Hand, p *hand.Prompt, e event.Event) sentence {
	var slots []hand.SlotID
	switch e := e.(type) {
	case hand.Discarded:
		slots = e.Slots
	case hand.Passed:
		slots = e.Slots
	case hand.Gave:
		slots = []hand.SlotID{e.Slot}
	case hand.Stole:
		slots = []hand.SlotID{e.Slot}
	case hand.Picked:
		slots = []hand.SlotID{e.Slot}
	case hand.Swapped:
		slots = []hand.SlotID{e.Gave, e.Took}
	}
	anybodys := p.Topic == hand.AboutSteal || p.Topic == hand.AboutSwap
	return by(h, p.Seat, verbFor(playerPicks, p.Topic), cmp.Or(writeSlots(h, slots, pickable(p), anybodys), "0"))
}

// together joins each player's part of one answer.
func together(parts []sentence) sentence {
	s := parts[0]
	for _, part := range parts[1:] {
		s.rest += ", " + part.subject + " " + part.rest
	}
	return s
}

func choicesMade(h *hand.Hand, p *hand.Prompt, next []event.Event) sentence {
	var chose hand.Chose
	for i := 0; i < len(next) && chose.Topic == ""; i++ {
		chose, _ = next[i].(hand.Chose)
	}
	var parts []sentence
	for _, c := range p.Choices {
		option := chose.Choices[c.Seat]
		if c.Default == hand.Decline && option == c.Default && (len(parts) > 0 || c.Seat != p.Choices[len(p.Choices)-1].Seat) {
			continue // those to whom nothing happened go without saying
		}
		if verb := verbFor(playerChoices, p.Topic); verb != "" && (c.Default != hand.Decline || verbFor(playerOptions, option) == "") {
			parts = append(parts, by(h, c.Seat, verb, quoteIfNeeded(string(option))))
		} else {
			parts = append(parts, by(h, c.Seat, verbFor(playerOptions, option)))
		}
	}
	return together(parts)
}

func amountsNamed(h *hand.Hand, p *hand.Prompt, next []event.Event) sentence {
	more := map[hand.Seat]money.Cents{}
	for _, e := range run[hand.FeePaid](next) {
		more[e.Seat] = e.Amount
	}
	for _, e := range run[hand.PutIn](next) {
		more[e.Seat] = e.Amount
	}
	return together(list.Map(p.Amounts, func(ask hand.Amount) sentence {
		return by(h, ask.Seat, verbFor(playerAmounts, p.Topic), (ask.Min + more[ask.Seat]).Decimal())
	}))
}

func optionPicked(h *hand.Hand, p *hand.Prompt, next []event.Event) sentence {
	switch p.Topic {
	case hand.AboutClaim:
		return turnTaken(h, p, next[0])
	case hand.AboutPush:
		return by(h, p.Seat, "keeps")
	case hand.AboutMarket:
		return by(h, p.Seat, "chooses", optionFor(h, next[0]))
	case hand.AboutList, hand.AboutBet:
		return entry(h, p, next[0])
	case hand.AboutDebt:
		return by(h, p.Seat, "pays-and-leaves")
	case hand.AboutBuy:
		for _, e := range next {
			if dealt, ok := e.(hand.Dealt); ok {
				return by(h, p.Seat, "buys", map[bool]string{true: "up", false: "down"}[dealt.Up > 0])
			}
		}
	case hand.AboutWild:
		if named, _ := next[0].(hand.WildNamed); named.Rank != 0 {
			return sentence{subject: "wild", rest: named.Rank.String()}
		}
		return sentence{subject: "wild", rest: "none"}
	default:
	}
	for keyword, press := range tableOptions {
		if press.topic == p.Topic {
			return sentence{subject: keyword}
		}
	}
	return sentence{}
}
