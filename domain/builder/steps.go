package builder

import (
	"houserules/domain/cards"
	"houserules/domain/rules"
)

// actions are in the order in which they are offered.
var actions = []variant[rules.Action, rules.Step]{
	{rules.Deal, "Deal", bindDeal},
	{rules.Bet, "Bet", func(b binder, s *rules.Step) {
		b.more().rank("open-with", "To open takes a pair of", &s.OpenWith, cards.Two, cards.Ace, "Anybody may open")
	}},
	{rules.Draw, "Draw", bindCards("Up to", 3)},
	{rules.Pass, "Pass", func(b binder, s *rules.Step) {
		b.number("left", "Left", &s.Left, 1, 0, rules.MaxHand, "")
		b.number("right", "Right", &s.Right, 0, 0, rules.MaxHand, "")
	}},
	{rules.Discard, "Discard", func(b binder, s *rules.Step) {
		bindCards("Cards", 1)(b, s)
		b.more().toggle("stack", "Stack the rest, to be turned from the top", &s.Stack)
	}},
	{rules.Reveal, "Turn up own", bindCards("Cards", 1)},
	{rules.Lay, "Lay the board", nil},
	{rules.Share, "Turn shared", bindCards("Cards", 1)},
	{rules.Trade, "Trade up cards", bindCards("Up cards", 2)},
	{rules.Give, "Give to worst", nil},
	{rules.Replace, "Pick to replace", bindCards("Up to", 2)},
	{rules.Hit, "Hit or stand", func(b binder, s *rules.Step) {
		b.more().toggle("roll", "Roll your own", &s.Roll)
		b.more().toggle("auction", "Auction the cards", &s.Auction)
	}},
	{rules.Stay, "Stay or drop", bindStay},
	{rules.Auction, "Auction an up card", nil},
	{rules.Market, "Buy an up card", func(b binder, s *rules.Step) {
		b.amounts("prices", "Prices, from the cheap end", &s.Prices, 25, 50, 75)
	}},
	{rules.Push, "Keep or push", bindPrice},
	{rules.Exchange, "Pay to replace", bindPrice},
	{rules.TurnToBeat, "Turn to beat", nil},
	{rules.BetHigher, "Bet on a higher card", bindBetCap},
	{rules.LoseLife, "Lose a life", func(b binder, s *rules.Step) { b.number("lives", "Lives", &s.Lives, 3, 1, rules.MaxLives, "") }},
	{rules.BetBetween, "Bet in between", func(b binder, s *rules.Step) {
		bindBetCap(b, s)
		b.number("post", "Times the bet on the post", &s.Post, 2, 1, rules.MaxPost, "")
	}},
	{rules.Showdown, "Showdown", nil},
	{rules.Claim, "Claim and call", nil},
	{rules.Again, "Deal again", func(b binder, s *rules.Step) {
		b.number("legs", "Legs to win", &s.Legs, 0, 1, rules.MaxLegs, "No legs")
	}},
}

func bindSteps(b binder, steps *[]rules.Step) {
	add := repeated(b, listing{name: "steps", item: "Step", most: rules.MaxSteps, ordered: true}, steps, bindStep)
	has := rules.Rules{Steps: *steps}
	for _, action := range actions {
		// A game is decided in one way, and its board is laid once.
		once := action.word == rules.Lay || action.word != rules.Stay && judges(rules.Step{Do: action.word})
		switch {
		case once && has.Count(action.word) > 0:
		case action.word.Ends():
			add.last(action.label, "do", string(action.word))
		case action.word == rules.Push || action.word == rules.Exchange:
			add.at(beforeEnding, action.label, "do", string(action.word), "price", "0.25")
		default:
			add.at(beforeEnding, action.label, "do", string(action.word))
		}
	}
}

func bindStep(b binder, s *rules.Step) {
	choice := len(b.Fields)
	oneVariant(b, "do", "Action", s, &s.Do, rules.Bet, actions)
	b.Fields[choice].Obvious = true
}

func bindCards(label string, usual int) func(binder, *rules.Step) {
	return func(b binder, s *rules.Step) { b.number("cards", label, &s.Cards, usual, 1, rules.MaxHand, "") }
}

func bindPrice(b binder, s *rules.Step) { b.amount("price", "Price", "Free", &s.Price) }

func bindBetCap(b binder, s *rules.Step) { b.amount("cap", "At most", "No cap", &s.Cap) }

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
	repeated(more, tables, &s.FewSeats, func(b binder, few *rules.FewSeats) {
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
	repeated(more, listing{name: "halves", item: "Round's goal", most: 1}, &s.Halves, func(b binder, h *rules.Half) {
		bindHalf(b, h)
		nameHalf(b, h, nil)
	}).last("Give this round its own goal and wilds")
}
