package simulate_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/money"
	"houserules/domain/rules"
	"houserules/domain/simulate"
)

func TestAHandAtChipsEndsWithTheStacksOfTheSameHandInFull(t *testing.T) {
	eachTable(t, func(t *testing.T, setup hand.Setup, r *rand.Rand) {
		full, err := simulate.Play(setup, simulate.NewPlayers(r, simulate.Style{Fold: 0.12, Raise: 0.3}))
		if err != nil {
			t.Fatal(err)
		}
		setup.Level = hand.ChipsOnly
		w := &witness{t: t, full: full, then: &hand.Hand{}, chips: &hand.Hand{}, fee: hand.AboutFee}
		w.record(hand.Begin(setup))
		for i, e := range full.Log() {
			w.see(e, full.Log()[i+1:])
			w.then.Apply(e)
		}
		if !w.chips.Over || len(w.chips.Slots) > 0 {
			w.fail("the hand is not over, or has cards")
		}
		for i, p := range full.Players {
			if got := w.chips.Players[i].Stack; got != p.Stack {
				w.fail(p.Name + " ends with " + got.String() + ", not " + p.Stack.String())
			}
		}
		checkWritten(t, w.chips)
	})
}

// witness watches a hand that is played in full, and enters at level chips what a table would.
type witness struct {
	t *testing.T
	// then is the full hand as far as it has been watched.
	full, then, chips *hand.Hand
	round             hand.Answer
	// betting is set from the opening of a round until it is entered.
	betting bool
	// fee says which of a game's two fees was last paid.
	fee    hand.Topic
	caught []hand.Seat
	// fees are the choices of a street whose pushes or purchases are entered together.
	fees map[hand.Seat]hand.OptionID
}

func (w *witness) fail(why string) {
	w.t.Helper()
	w.t.Fatalf("%s\nIn full:%s\n\nAt chips:%s", why, story(w.then), story(w.chips))
}

func (w *witness) record(events []event.Event, err error) {
	w.t.Helper()
	if err == nil {
		err = simulate.Apply(w.chips, events)
	}
	if err != nil {
		w.fail(err.Error())
	}
}

func (w *witness) answer(a hand.Answer) { w.record(w.chips.Decide(a)) }

func (w *witness) asks(topic hand.Topic) bool {
	p := w.chips.Prompt()
	return p != nil && p.Topic == topic
}

func (w *witness) offers(id hand.OptionID) bool {
	p := w.chips.Prompt()
	return p != nil && slices.ContainsFunc(p.Options, func(o hand.Option) bool { return o.ID == id })
}

func (w *witness) cameUp(topic hand.Topic, a hand.Answer) {
	w.answer(hand.Answer{Option: hand.CameUp + hand.OptionID(topic)})
	w.answer(a)
}

// enterFees tells what a street of pushes or purchases cost, once it is over.
func (w *witness) enterFees() {
	if w.chips.Step == w.then.Step && (w.asks(hand.AboutPush) || w.asks(hand.AboutMarket) || w.asks(hand.AboutExchange)) {
		w.answer(hand.Answer{Choices: w.fees})
	}
	w.fees = map[hand.Seat]hand.OptionID{}
}

func (w *witness) see(e event.Event, later []event.Event) {
	switch e := e.(type) {
	case hand.StepBegan:
		w.enterFees()
		if w.chips.Step == w.then.Step && w.asks(hand.AboutBet) && w.offers(hand.Done) {
			w.answer(hand.Answer{Option: hand.Done})
		}
	case hand.Picked:
		if i := slices.Index(w.then.In(hand.ForSale), w.then.Slot(e.Slot)); i >= 0 {
			w.fees[e.Seat] = hand.OptionID(strconv.Itoa(i + 1))
		}
	case hand.PutOut:
		w.answer(hand.Answer{Seats: e.Seats})
	case hand.Turning:
		if e.Is == hand.Beaten {
			w.cameUp(hand.AboutOut, hand.Answer{Seats: []hand.Seat{e.Seat}})
		}
	case hand.Wagered:
		w.answer(hand.Answer{Amount: e.Amount})
	case hand.WagerPassed:
		w.answer(hand.Answer{Option: hand.Pass})
	case hand.BettingOpened:
		w.betting, w.round = true, hand.Answer{Option: hand.InOneGo, Amounts: map[hand.Seat]money.Cents{}}
	case hand.Folds:
		if w.betting {
			w.round.Seats, w.round.Amounts[e.Seat] = append(w.round.Seats, e.Seat), w.then.At(e.Seat).Bet
		}
	case hand.Returned, hand.BettingClosed, hand.PlayEnded:
		w.enterRound()
	case hand.Chose:
		switch e.Topic {
		case hand.AboutMatch:
			w.cameUp(e.Topic, hand.Answer{Choices: e.Choices})
		case hand.AboutFee:
			w.cameUp(w.fee, hand.Answer{Choices: e.Choices})
		case hand.AboutFacing:
			w.answer(hand.Answer{Choices: e.Choices})
		default:
		}
	case hand.FeePaid:
		switch e.For {
		case hand.AboutBuy:
			w.cameUp(e.For, hand.Answer{Choices: map[hand.Seat]hand.OptionID{e.Seat: hand.Buy}})
		case hand.AboutPush, hand.AboutExchange:
			w.fees[e.Seat] = hand.Pay
		case hand.AboutFee:
			if w.fee = hand.AboutFee; e.Amount != w.then.Rules.Triggers[0].Price {
				w.fee += "-2"
			}
		default:
		}
	case hand.BidsOpened:
		if w.asks(hand.AboutBid) {
			w.answer(hand.Answer{Amounts: e.Bids})
		} else {
			w.cameUp(hand.AboutBid, hand.Answer{Amounts: e.Bids})
		}
	case hand.Caught:
		w.caught = append(w.caught, e.Seat)
		if later[0].Kind() != e.Kind() {
			w.cameUp(hand.AboutScandal, hand.Answer{Seats: w.caught})
			w.caught = nil
		}
	case hand.Hit:
		if (len(e.Seats) == 0 || e.Short) && w.offers(hand.NobodyHits) {
			w.answer(hand.Answer{Option: hand.NobodyHits})
		}
	case hand.MovedOn, hand.Shared:
		if w.then.Step >= 0 && w.then.Rules.Steps[w.then.Step].UpChoice && w.asks(hand.AboutFacing) {
			w.answer(hand.Answer{}) // the deck was short, so nobody could choose
		}
	case hand.Stayed:
		w.answer(hand.Answer{Seats: e.Seats})
	case hand.ClaimCalled:
		w.answer(hand.Answer{Seats: []hand.Seat{e.Claimer}})
		w.answer(hand.Answer{Seats: []hand.Seat{e.Seat}})
	case hand.Ruled:
		w.nameWinners(e.Verdicts)
	case hand.Left:
		if w.asks(hand.AboutDebt) && w.chips.Prompt().Seat == e.Seat {
			w.answer(hand.Answer{Option: hand.PayAndLeave})
		}
	case hand.DealBegan:
		if e.Deal > w.chips.Deal {
			w.answer(hand.Answer{Option: hand.DealAgain})
		}
	}
}

func (w *witness) enterRound() {
	if !w.betting {
		return
	}
	for _, p := range w.then.Players {
		w.round.Amount = max(w.round.Amount, p.Bet)
	}
	w.betting = false
	if w.round.Amount <= w.chips.Prompt().Round.Usual[0] {
		w.round.Amount = 0
	}
	w.answer(w.round)
}

func (w *witness) nameWinners(verdicts []hand.Verdict) {
	switch v := verdicts[0]; {
	case v.Stake == hand.OnWager && len(v.Winners()) > 0:
		w.answer(hand.Answer{Option: hand.Won})
	case v.Stake == hand.OnWager && v.Price > v.Bet:
		w.answer(hand.Answer{Option: hand.Posted})
	case v.Stake == hand.OnWager:
		w.answer(hand.Answer{Option: hand.Lost})
	case v.Basis == hand.Chopped && w.asks(hand.AboutWager):
		w.answer(hand.Answer{Option: hand.Chop})
	case v.Basis == hand.CutShort && w.offers(hand.CameUp+hand.OptionID(hand.AboutEnd)):
		w.answer(hand.Answer{Option: hand.CameUp + hand.OptionID(hand.AboutEnd)})
	case w.asks(hand.AboutClaimer):
		w.answer(hand.Answer{Seats: verdicts[0].Seats})
		w.answer(hand.Answer{Option: hand.NoWinner})
	case w.asks(hand.AboutAgain) && w.then.BetweenDeals() && verdicts[0].Basis == hand.Chopped:
		w.answer(hand.Answer{Option: hand.Chop})
	case w.asks(hand.AboutAgain) && w.then.BetweenDeals():
		w.answer(hand.Answer{Option: hand.DealAgain}) // which only one has the chips for
	}
	for w.asks(hand.AboutWinners) {
		// Any answer shows which pot and half are being asked about.
		events, err := w.chips.Decide(hand.Answer{Seats: w.chips.Prompt().Players.From[:1]})
		if err != nil {
			w.fail(err.Error())
		}
		asked := events[0].(hand.WinnersNamed)
		w.answer(winnersOf(verdicts[asked.Pot], asked.Half))
	}
}

func winnersOf(v hand.Verdict, half rules.HalfName) (a hand.Answer) {
	for _, share := range v.Ruling.Shares {
		if share.Contender >= 0 && (share.Half == half || share.Half == "") {
			a.Seats = append(a.Seats, v.Seats[share.Contender])
		}
	}
	if len(a.Seats) == 0 {
		a.Option = hand.NoWinner
	}
	return a
}
