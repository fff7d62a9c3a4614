package rules

import (
	"maps"
	"slices"

	"houserules/domain/cards"
	"houserules/domain/words"
)

// Action is what a step does.
type Action string

// The actions.
const (
	// Deal gives each live player Down and then Up cards.
	Deal Action = "deal"
	// Lay puts the whole board on the table, face down.
	Lay Action = "lay"
	// Share turns up the next Cards cards of the board, from the deck unless they were laid.
	Share Action = "share"
	// Bet is one round of betting.
	Bet Action = "bet"
	// Draw lets each player throw up to Cards cards and be dealt as many.
	Draw Action = "draw"
	// Discard makes each player throw exactly Cards cards.
	Discard Action = "discard"
	// Pass makes everybody pass Left cards to the left and Right to the right, at once.
	Pass Action = "pass"
	// Reveal makes everybody turn up Cards of their down cards, at once.
	Reveal Action = "reveal"
	// Trade lets each player give up Cards up cards for one new down card.
	Trade Action = "trade"
	// Give makes each best hand showing give a card to each worst.
	Give Action = "give"
	// Replace makes each player pick from one to Cards cards of his left
	// neighbour, which are then replaced from the deck with the same facing.
	Replace Action = "replace"
	// Hit repeats "hit or stand, an up card to each hitter, bet" until nobody hits.
	Hit Action = "hit"
	// Stay is a round of guts: all stay or drop at once.
	Stay Action = "stay"
	// Auction turns a card for each live player, and they pick in order of secret bids.
	Auction Action = "auction"
	// Market has each player in turn buy an up card from a row, at its Prices, or take the deck's for nothing.
	Market Action = "market"
	// Push offers each player in turn an up card. He keeps it, or pays Price to offer it to the next and keeps the deck's.
	Push Action = "push"
	// Exchange lets each player in turn pay Price to replace one card, with the same facing.
	Exchange Action = "exchange"
	// TurnToBeat repeats "the next player turns his down cards until he shows the best hand, bet" until only the best has any.
	TurnToBeat Action = "turn-to-beat"
	// BetHigher lets each player in turn bet the pot that he holds a higher card of the suit of one from the deck.
	BetHigher Action = "bet-higher"
	// LoseLife takes a life from the hand that would win the game's half. A player with none left is out.
	LoseLife Action = "lose-life"

	// The last step of a game is one of these.

	// BetBetween has the players in turn bet the pot that a third card falls between two, until the pot is gone.
	BetBetween Action = "bet-between"
	// Showdown has the players declare, if Judging says so, then show; the pot is paid.
	Showdown Action = "showdown"
	// Claim has the players claim ever higher hands until one is called; the loser matches the pot.
	Claim Action = "claim"
	// Again deals again for the same pot, unless it is empty or somebody has Legs legs and more than any other.
	Again Action = "again"
)

// action is all that can be said of an Action without playing it. Any function may be nil.
type action struct {
	// reads lists the fields of Step that it reads, by their JSON names.
	reads  string
	traits Trait
	// fields checks a step by itself, place its place among the steps, and needs the cards that it finds.
	fields, place func(*checker, Step)
	needs         func(*checker, Step, Tally)
	// does counts what it does to the cards and the deck.
	does func(*Tally, Step)
}

var actions = map[Action]action{
	Deal:  {reads: "down up roll up-choice up-price few-seats", traits: preparing, fields: (*checker).checkDeal, does: (*Tally).deal},
	Lay:   {traits: preparing, needs: (*checker).needUnlaidBoard, does: func(t *Tally, _ Step) { t.laid = true }},
	Share: {reads: "cards", traits: preparing, needs: (*checker).needBoardToTurn, does: (*Tally).share},
	Bet: {
		reads: "open-with", traits: Betting,
		fields: func(c *checker, s Step) {
			c.need(s.OpenWith == 0 || isRank(s.OpenWith), "The pair that opens is not in the deck.")
		},
	},
	Draw: {
		reads: "cards", traits: Moving | Parting,
		needs: func(c *checker, s Step, t Tally) { c.needHeld(t.Held(), s.Cards, "card", "throw") },
		does:  func(t *Tally, s Step) { t.mayDraw, t.streets = t.mayDraw+t.players*s.Cards, t.streets+1 },
	},
	Discard: {
		reads: "cards stack", traits: Moving | Parting, does: (*Tally).discard,
		needs: func(c *checker, s Step, t Tally) {
			c.needHeld(t.Held(), s.Cards, "card", "throw")
			c.need(s.Cards != t.Held(), "It leaves nobody any cards.")
		},
	},
	Pass: {
		reads: "left right", traits: Moving | Parting, fields: (*checker).checkPass,
		needs: func(c *checker, s Step, t Tally) { c.needHeld(t.Held(), s.Left+s.Right, "card", "pass") },
	},
	Reveal: {
		reads: "cards", traits: Moving, does: (*Tally).reveal,
		needs: func(c *checker, s Step, t Tally) { c.needHeld(t.mostDown, s.Cards, "down card", "turn up") },
	},
	Trade: {
		reads: "cards", traits: Moving | Parting | Resizing,
		needs: func(c *checker, s Step, t Tally) { c.needHeld(t.mostUp, s.Cards, "up card", "trade") },
		does:  func(t *Tally, _ Step) { t.mayDraw += t.players },
	},
	Give: {
		traits: Moving | Parting | Resizing,
		needs: func(c *checker, _ Step, t Tally) {
			c.need(t.mostUp > 0, "Nobody has an up card, so there is no best hand showing to give.")
		},
	},
	Replace: {
		reads: "cards", traits: Moving | Parting,
		needs: func(c *checker, s Step, t Tally) { c.needHeld(t.Held(), s.Cards, "card", "be replaced") },
		does:  func(t *Tally, s Step) { t.mustDraw, t.mayDraw = t.mustDraw+t.players, t.mayDraw+t.players*(s.Cards-1) },
	},
	Hit: {
		reads: "roll auction", traits: Betting | Moving | Resizing | Unbounded | growing,
		needs: func(c *checker, s Step, t Tally) {
			c.need(!s.Roll || t.mostDown > 0, "Rolling your own needs a down card to choose from.")
		},
		does: func(t *Tally, _ Step) { t.mostUp, t.mayDraw = t.mostUp+1, t.mayDraw+cards.DeckSize },
	},
	Stay: {
		reads: "guts halves", traits: Comparing, fields: (*checker).checkStay, place: (*checker).placeStay, does: (*Tally).stay,
		needs: func(c *checker, s Step, t Tally) {
			c.need(s.Guts.Draw <= t.Held(), "Nobody holds %s to throw.", words.Count(s.Guts.Draw, "card"))
		},
	},
	Auction: {traits: Moving | serving | preparing, does: (*Tally).serve},
	Market: {
		reads: "prices", traits: Moving | serving | preparing, does: (*Tally).market,
		fields: func(c *checker, s Step) { c.needRange("The cards for sale", len(s.Prices), 1, MaxPrices) },
		place: func(c *checker, s Step) {
			c.need(len(s.Prices) == len(c.first(Market).Prices), "The row stays on the table, so every market needs as many prices as the first.")
		},
	},
	Push:     {reads: "price", traits: Moving | serving | preparing, does: func(t *Tally, s Step) { t.serve(s); t.mayDraw++ }},
	Exchange: {reads: "price", traits: Moving | Parting, does: func(t *Tally, _ Step) { t.mayDraw += t.players }},
	TurnToBeat: {
		traits: Betting | Moving,
		needs:  func(c *checker, _ Step, t Tally) { c.needHeld(t.mostDown, 1, "down card", "turn up") },
		does:   func(t *Tally, _ Step) { t.mostUp, t.mustDraw = t.Held(), t.mustDraw+1 },
	},
	BetHigher: {
		reads: "cap", traits: Comparing | Wagering | AntedOnce, place: (*checker).placeWager,
		does: func(t *Tally, _ Step) { t.Shared, t.mustDraw = 1, t.mustDraw+t.players-1 },
	},
	LoseLife: {
		reads: "lives", traits: Comparing | AntedOnce, place: (*checker).placeBeforeAgain,
		fields: func(c *checker, s Step) { c.needRange("The lives", s.Lives, 1, MaxLives) },
	},
	BetBetween: {
		reads: "cap post", traits: Comparing | Wagering | AntedOnce | preparing | ending, place: (*checker).placeWager,
		fields: func(c *checker, s Step) { c.needRange("The times that a post costs the bet", s.Post, 1, MaxPost) },
		does:   func(t *Tally, _ Step) { t.Up, t.Shared = 2, 1 },
	},
	Showdown: {traits: Comparing | ending},
	Claim:    {traits: Comparing | ending},
	Again: {
		reads: "legs", traits: ending, place: (*checker).placeAgain,
		fields: func(c *checker, s Step) { c.needRange("The legs to win", s.Legs, 0, MaxLegs) },
	},
}

// Actions lists every action, in alphabetical order.
func Actions() []Action { return slices.Sorted(maps.Keys(actions)) }
