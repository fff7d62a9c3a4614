package hand

import (
	"houserules/domain/money"
	"houserules/domain/showdown"
)

// PromptKind is the shape of a prompt, and so of the controls that answer it.
type PromptKind string

// The kinds of prompt, each with the fields of Prompt that it fills and of Answer that it reads.
// Any of them can instead be answered with one of its Options.
const (
	EnterCard        PromptKind = "enter-card"        // Slots → Card, and Slot unless it is the first
	MakeBet          PromptKind = "bet"               // Raise → an option, or Amount to bet or raise to
	MakeWager        PromptKind = "wager"             // Raise → Amount to bet against the pot
	PickPlayers      PromptKind = "pick-players"      // Players → Seats
	PickCards        PromptKind = "pick-cards"        // Picks → Slots
	PickOption       PromptKind = "pick-option"       // only its options
	EverybodyChooses PromptKind = "everybody-chooses" // Choices → Choices
	NameAmount       PromptKind = "name-amount"       // Amounts → Amounts, and Amount for all who are alike
	NameHand         PromptKind = "name-hand"         // Claim → Claim
	EnterRound       PromptKind = "round"             // only its Round
	MoveChips        PromptKind = "move-chips"        // Players → Seats who pay and the Seat paid, the pot for neither; Amount, or Match for the pot's worth
)

// Topic is what a prompt is about, in one word of the table's. Written hands
// and simulated players go by it; a screen needs only the kind.
type Topic string

// The topics.
const (
	AboutUpCard     Topic = "up-card"    // a card that came face up
	AboutBoard      Topic = "board"      // the next shared card
	AboutBet        Topic = "bet"        // whose turn it is to bet
	AboutFacing     Topic = "facing"     // take the next card down, or pay to take it up
	AboutDraw       Topic = "draw"       // how many, or which, cards to draw
	AboutDiscard    Topic = "discard"    // throw cards for good
	AboutPass       Topic = "pass"       // pass cards to a neighbour
	AboutTrade      Topic = "trade"      // trade up cards for a down card
	AboutGift       Topic = "gift"       // give a card to a worst hand showing
	AboutReplace    Topic = "replace"    // pick a neighbour's cards to be replaced
	AboutSteal      Topic = "steal"      // take an opponent's card
	AboutSwap       Topic = "swap"       // swap up cards with an opponent
	AboutMatch      Topic = "match"      // match the pot or fold
	AboutBuy        Topic = "buy"        // buy a card
	AboutHit        Topic = "hit"        // who hits
	AboutBid        Topic = "bid"        // secret bids
	AboutAuction    Topic = "auction"    // pick a card from those on offer
	AboutStay       Topic = "stay"       // who stays
	AboutClaim      Topic = "claim"      // claim, call or fold
	AboutDeclare    Topic = "declare"    // name a half, or both
	AboutScoop      Topic = "scoop"      // the cards of a home run or its like
	AboutShow       Topic = "show"       // cards at a showdown
	AboutWinners    Topic = "winners"    // who won, on the table's word
	AboutPay        Topic = "pay"        // the ruling, before money moves
	AboutDebt       Topic = "debt"       // a player owes more than he has
	AboutAgain      Topic = "again"      // deal again or chop
	AboutContenders Topic = "contenders" // who reached the showdown of an unrecorded hand
	AboutPutIn      Topic = "put-in"     // what each put in, in an unrecorded hand
	AboutWild       Topic = "wild"       // the wild rank of an unrecorded hand
	AboutList       Topic = "list"       // a hand of any size at the showdown of an unrecorded hand
	AboutShower     Topic = "shower"     // whose hand is listed first
	AboutRound      Topic = "round"      // which round of guts is to be judged
	AboutClaimer    Topic = "claimer"    // who made the last of claims that were not recorded
	AboutCaller     Topic = "caller"     // who called it
	AboutScandal    Topic = "scandal"    // whose unrecorded up cards are a scandal
	AboutOut        Topic = "out"        // whom the cards have put out, where they are not entered
	AboutFee        Topic = "fee"        // pay for an up card or fold
	AboutEnd        Topic = "end"        // a card that ends the deal
	AboutPush       Topic = "push"       // keep an up card or push it on
	AboutMarket     Topic = "market"     // buy an up card from the row
	AboutExchange   Topic = "exchange"   // pay to replace a card
	AboutBeat       Topic = "beat"       // the first card to beat
	AboutAce        Topic = "ace"        // call an ace high or low
	AboutWager      Topic = "wager"      // bet against the pot
	AboutOutcome    Topic = "outcome"    // how such a bet came out
	AboutPot        Topic = "pot"        // chips in a game that the referee does not know
)

// Prompt is the one thing that the hand is waiting for, with every legal answer.
type Prompt struct {
	Kind  PromptKind
	Topic Topic
	// Say is what it asks, in one plain sentence.
	Say string
	// Seat is whose turn it is, or Nobody if the table answers together.
	Seat Seat
	// Private marks a prompt whose cards and verdicts only the device that asked for a ruling may show.
	Private bool
	// Options are whole answers of one tap each.
	Options []Option

	// Slots are the cards that may be entered now; the first is next.
	Slots []SlotID
	// Skippable lets an up card that nobody noted be entered as Unseen. A showdown asks for it again.
	Skippable bool
	// Raise is nil if the player may not bet or raise.
	Raise *Raise
	// Round is set on every prompt in a round of betting.
	Round   *Round
	Players Players
	// AsksPot lets an answer that names winners give the size of the pot as its Amount.
	AsksPot bool
	Picks   []Pick
	// Short, if set, bars any answer but an option until that player has more chips.
	Short   *ShortError
	Choices []Choice
	Amounts []Amount
	// Claim is the claim to beat, if there is one. showdown.Claims lists all that can be made.
	Claim showdown.Claim
	// Verdicts are the rulings that the option Pay will carry out.
	Verdicts []Verdict
}

// OptionID names an option.
type OptionID string

// The options with a fixed name. Others are named by a number of cards, a half or a rank.
const (
	Fold        OptionID = "fold"
	Check       OptionID = "check"
	Call        OptionID = "call"
	BringIn     OptionID = "bring-in"
	CheckAround OptionID = "check-around"
	AllCall     OptionID = "all-call" // stops at a player whom the call would put all-in
	Done        OptionID = "done"
	Decline     OptionID = "decline"
	Match       OptionID = "match"
	FaceUp      OptionID = "up"
	FaceDown    OptionID = "down"
	Muck        OptionID = "muck"
	Scoop       OptionID = "scoop"
	AskReferee  OptionID = "ask-referee"
	TablesWord  OptionID = "word"
	Overrule    OptionID = "overrule" // needs Answer.Reason
	NoWinner    OptionID = "nobody"
	Pay         OptionID = "pay"
	PayAndLeave OptionID = "pay-and-leave"
	DealAgain   OptionID = "deal-again"
	Chop        OptionID = "chop"
	InOneGo     OptionID = "in-one-go" // answers a Round, and is not among the Options
	BetByBet    OptionID = "bet-by-bet"
	NobodyHits  OptionID = "nobody-hits"
	CameUp      OptionID = "came-up-" // followed by a topic, and by a number if the game has several of that
	Buy         OptionID = "buy"
	NextHand    OptionID = "next-hand"
	Resume      OptionID = "resume"
	AllAnte     OptionID = "all-ante"
	Carry       OptionID = "carry"
	Straddle    OptionID = "straddle"
	Keep        OptionID = "keep"
	Push        OptionID = "push"
	FromDeck    OptionID = "deck"
	Pass        OptionID = "pass"
	High        OptionID = "high"
	Low         OptionID = "low"
	Won         OptionID = "won"
	Lost        OptionID = "lost"
	Posted      OptionID = "post"
	Shuffled    OptionID = "shuffled"
)

// Option is an answer that is one button.
type Option struct {
	ID OptionID
	// Seat tells apart the options that are offered once for each player.
	Seat  Seat
	Label string
	// Aside marks an option that is seldom wanted, and can sit behind a menu.
	Aside bool
	// Short, if set, bars the option until that player has more chips.
	Short *ShortError
}

// Raise is what a player may bet or raise to.
type Raise struct {
	// Verb is "Bet", "Raise to" or "Complete to".
	Verb     string
	Min, Max money.Cents
	// AllIn is the amount that takes his last chip; it may be above Max.
	AllIn money.Cents
	// Usual are the amounts worth a button, ascending.
	Usual []money.Cents
	// Risk is how many times its amount a bet against the pot can cost.
	Risk int
}

// Players asks for Min to Max of some seats.
type Players struct {
	From     []Seat
	Min, Max int
	// Picked is always empty: a choice that starts with players in it is tapped the wrong way round.
	Picked []Seat
}

// Pick asks for Min to Max of some cards. No card is in two picks of one prompt.
type Pick struct {
	From     []SlotID
	Min, Max int
}

// Choice is one player's part in a choice that all make at once.
type Choice struct {
	Seat    Seat
	Options []Option
	// Default, if set, stands for a player whom the answer leaves out.
	Default OptionID
}

// Amount asks for one player's amount, in whole chips unless it is Min or Max.
type Amount struct {
	Seat     Seat
	Min, Max money.Cents
	// Default stands for a player whom the answer leaves out.
	Default money.Cents
	// Alike players take Answer.Amount instead of their Default, if it is above zero.
	Alike bool
	// Extra is the part of Min that he paid besides bets. Answer.Amount is only the bets, so he takes the two together.
	Extra money.Cents
}

// Prompt returns what the hand is waiting for, or nil if it is over. It is the caller's own.
func (h *Hand) Prompt() *Prompt {
	if h.kept != nil {
		return h.kept.clone()
	}
	return h.workOutPrompt()
}

func (h *Hand) workOutPrompt() *Prompt {
	t := h.turn()
	if t == nil {
		return nil
	}
	return h.complete(t, t.ask(h))
}

// complete adds the ruling, and the options that any prompt can have, to what a turn asks.
func (h *Hand) complete(t turn, p *Prompt) *Prompt {
	if p == nil {
		return nil
	}
	if due, ok := t.(showdownTurn); ok && p.Topic == AboutPay {
		due.rule(h, p)
	}
	p.Options = append(append(p.Options, h.happeningOptions(p)...), h.scoopOptions(p)...)
	if h.BeingSettled() {
		h.whileSettling(p)
	}
	return p
}
