package builder

import (
	"houserules/domain/rules"
)

var actions = []option[rules.Action]{
	word(rules.Deal, "Deal"),
	word(rules.Bet, "Bet"),
	word(rules.Draw, "Draw"),
	word(rules.Pass, "Pass"),
	word(rules.Discard, "Discard"),
	word(rules.Reveal, "Turn up own"),
	word(rules.Lay, "Lay the board"),
	word(rules.Share, "Turn shared"),
	word(rules.Trade, "Trade up cards"),
	word(rules.Give, "Give to worst"),
	word(rules.Replace, "Pick to replace"),
	word(rules.Hit, "Hit or stand"),
	word(rules.Stay, "Stay or drop"),
	word(rules.Showdown, "Showdown"),
	word(rules.Claim, "Claim and call"),
	word(rules.Again, "Deal again"),
}

func bindSteps(b binder, steps *[]rules.Step) {
	add := list(b, listing{name: "steps", item: "Step", most: rules.MaxSteps, ordered: true}, steps, bindStep)
	// A new step goes before the ending, and a game that has its ending is not offered another.
	place := len(*steps) + 1
	ended := place > 1 && (*steps)[place-2].Do.Ends()
	if ended {
		place--
	}
	for _, action := range actions {
		if !ended || !action.value.Ends() {
			add.at(place, action.Label, "do", action.Value)
		}
	}
}

func bindStep(b binder, s *rules.Step) {
	oneOf(b, "do", "Action", &s.Do, rules.Bet, actions)
	b.obvious()
	count := func(label string, usual int) { b.number("cards", label, &s.Cards, usual, 1, rules.MaxHand, "") }
	switch s.Do {
	case rules.Deal:
		bindDeal(b, s)
	case rules.Share, rules.Reveal:
		count("Cards", 1)
	case rules.Draw:
		count("Up to", 3)
	case rules.Replace:
		count("Up to", 2)
	case rules.Trade:
		count("Up cards", 2)
	case rules.Discard:
		count("Cards", 1)
		b.more().toggle("stack", "Stack the rest, to be turned from the top", &s.Stack)
	case rules.Pass:
		b.number("left", "Left", &s.Left, 1, 0, rules.MaxHand, "")
		b.number("right", "Right", &s.Right, 0, 0, rules.MaxHand, "")
	case rules.Hit:
		b.more().toggle("roll", "Roll your own", &s.Roll)
		b.more().toggle("auction", "Auction the cards", &s.Auction)
	case rules.Stay:
		bindStay(b, s)
	case rules.Again:
		b.number("legs", "Legs to win", &s.Legs, 0, 1, rules.MaxLegs, "No legs")
	}
}

func bindDeal(b binder, s *rules.Step) {
	b.number("down", "Down", &s.Down, 1, 0, rules.MaxHand, "")
	b.number("up", "Up", &s.Up, 0, 0, rules.MaxHand, "")
	more := b.more()
	if s.Up > 0 {
		more.toggle("roll", "Roll your own", &s.Roll)
	} else if s.Down == 1 {
		more.toggle("up-choice", "Each may take it face up", &s.UpChoice)
	}
	if s.UpChoice {
		more.amount("up-price", "Price of taking it up", "Free", &s.UpPrice)
	}
	tables := listing{name: "few-seats", item: "Table", most: rules.MaxSeats - rules.MinSeats + 1}
	list(more, tables, &s.FewSeats, func(b binder, few *rules.FewSeats) {
		b.number("seats", "With exactly so many players", &few.Seats, rules.MinSeats, rules.MinSeats, rules.MaxSeats, "")
		b.number("down", "Down", &few.Down, 3, 1, rules.MaxHand, "")
	}).last("Deal differently at one size of table")
}

func bindStay(b binder, s *rules.Step) {
	g := &s.Guts
	oneOf(b, "alone", "Alone, you", &g.Alone, rules.TakesPot, []option[rules.Alone]{
		word(rules.TakesPot, "Take the pot"), word(rules.GetsLeg, "Get a leg"), word(rules.MeetsDummy, "Meet a dummy"),
	})
	oneOf(b, "several", "Losers", &g.Several, rules.MatchPot, []option[rules.Several]{
		word(rules.MatchPot, "Match the pot"), word(rules.PayWinner, "Pay the winner"),
	})
	b.amount("cap", "At most", "No cap", &g.Cap)

	more := b.more()
	if g.Alone == rules.MeetsDummy {
		more.amount("dummy-cap", "Most to lose to the dummy", "No cap", &g.DummyCap)
	}
	more.amount("fine", "Fine if nobody stays", "No fine", &g.Fine)
	more.number("draw", "Stayers draw up to", &g.Draw, 0, 1, rules.MaxHand, "No draw")
	more.toggle("private", "Stayers compare in private", &g.Private)
	list(more, listing{name: "halves", item: "Round's goal", most: 1}, &s.Halves, func(b binder, h *rules.Half) {
		bindHalf(b, h)
		nameHalf(b, h, nil)
	}).last("Give this round its own goal and wilds")
}
