package hand

import (
	"fmt"
	"slices"

	"houserules/domain/cards"
	"houserules/domain/event"
	"houserules/domain/internal/list"
	"houserules/domain/money"
	"houserules/domain/refusal"
	"houserules/domain/rules"
	"houserules/domain/showdown"
)

// wagerTurn is one player's turn against the pot: his cards, his bet, the card that decides it, and the ruling.
type wagerTurn struct {
	seat Seat
	// ace is High or Low once he has called his first card.
	ace OptionID
	bet money.Cents
}

// betsBetween reports whether each turn has two cards of its own, and the turns go round until the pot is gone.
func (h *Hand) betsBetween() bool { return h.step().Do == rules.BetBetween }

// wagerTurns gives every live player a turn, from the eldest. After a misdeal the turns go on from where they were.
func (h *Hand) wagerTurns(rules.Step) []turn {
	seats := h.Live()
	if h.resumed != nil {
		seats = h.resumed
	}
	return list.Map(seats, func(s Seat) turn { return wagerTurn{seat: s} })
}

// yetToWager lists in order those whose turn against the pot is still to come, or is nil before the first.
func (h *Hand) yetToWager() []Seat {
	if turns := queued[wagerTurn](h); len(turns) > 0 {
		return list.Map(turns, func(t wagerTurn) Seat { return t.seat })
	}
	return h.resumed
}

// endWager ends a player's turn. Where the turns go round, his next is put last.
func (h *Hand) endWager(s Seat, next ...turn) {
	h.endTurn(next...)
	if h.betsBetween() {
		h.turns = append(h.turns, wagerTurn{seat: s})
	}
}

// wagering returns the turn against the pot that is being played.
func (h *Hand) wagering() wagerTurn {
	t, _ := first(h.turns).(wagerTurn)
	return t
}

// spent lists the cards that earlier turns have left on the table.
func (t wagerTurn) spent(h *Hand) []Slot {
	return h.slotsWhere(func(c *Slot) bool {
		return c.Place == OnBoard && t.bet == 0 || c.Place == InHand && h.betsBetween() && c.Holder != t.seat
	})
}

func (t wagerTurn) aceIsLow(h *Hand) bool {
	return t.ace == Low && first(h.Held(t.seat)).Card.Rank() == cards.Ace
}

// lacksRoom reports whether he has two cards of his own, and no rank lies between them.
func (t wagerTurn) lacksRoom(h *Hand) bool {
	held := h.Held(t.seat)
	low, high := showdown.Posts(faces(held), t.aceIsLow(h))
	return h.betsBetween() && len(held) == 2 && high-low <= 1
}

// forfeits reports whether he has left, or his hand is dead, with his bet still open.
func (t wagerTurn) forfeits(h *Hand) bool { return t.bet > 0 && !h.isLive(t.seat) }

func (t wagerTurn) ask(h *Hand) *Prompt {
	switch held := h.Held(t.seat); {
	case !h.isLive(t.seat), h.Pot == 0, len(t.spent(h)) > 0:
		return nil
	case h.cardless() && t.bet > 0:
		return t.askOutcome(h)
	case h.cardless():
	case h.betsBetween() && first(held).Card.Rank() == cards.Ace && t.ace == "":
		return t.askAce(h)
	case h.betsBetween() && len(held) < 2, t.lacksRoom(h):
		return nil
	case t.bet > 0:
		return t.askCard(h)
	}
	return t.askBet(h)
}

// askAce comes after the second card only if the first was corrected.
func (t wagerTurn) askAce(h *Hand) *Prompt {
	say := "%s calls the ace, before the second card."
	if len(h.Held(t.seat)) > 1 {
		say = "How did %s call the ace?"
	}
	return &Prompt{Kind: PickOption, Topic: AboutAce, Seat: t.seat, Say: fmt.Sprintf(say, h.Name(t.seat)),
		Options: []Option{{ID: Low, Label: "Low"}, {ID: High, Label: "High"}}}
}

// mostWager is the largest bet that the pot and the cap allow.
func (h *Hand) mostWager() money.Cents { return capped(h.Pot, h.step().Cap) }

func (t wagerTurn) askBet(h *Hand) *Prompt {
	name, least := h.Name(t.seat), min(h.Stakes.Chip, h.mostWager())
	chop := Option{ID: Chop, Label: "Chop the pot", Aside: h.count(func(p *Player) bool { return isLive(p) && p.Means() >= least }) > 0}
	if len(h.log) >= MaxEvents/2 {
		chop.Aside = false
		return &Prompt{Kind: PickOption, Topic: AboutAgain, Say: h.amount(h.Pot) + " is still to be won, and the game has run too long.", Options: []Option{chop}}
	}
	p := &Prompt{Kind: MakeWager, Topic: AboutWager, Seat: t.seat, Options: []Option{{ID: Pass, Label: "Pass"}, chop},
		Say: name + " has no chips to bet: rebuy, or pass."}
	most := min(h.mostWager(), h.at(t.seat).Means())
	if most < least {
		return p
	}
	p.Raise = &Raise{Verb: "Bet", Min: least, Max: most, AllIn: h.at(t.seat).Means(), Risk: max(h.step().Post, 1)}
	for _, amount := range []money.Cents{h.Stakes.Small, 2 * h.Stakes.Small, 4 * h.Stakes.Small, h.inChips(h.Pot / 2), most} {
		p.Raise.Usual = append(p.Raise.Usual, min(max(amount, least), most))
	}
	p.Raise.Usual = slices.Compact(slices.Sorted(slices.Values(p.Raise.Usual)))
	p.Say = fmt.Sprintf("%s bets up to %s against the pot, or passes.", name, h.amount(most))
	if risk := p.Raise.Risk; risk > 1 {
		p.Say += fmt.Sprintf(" On the post that can cost %s.", h.amount(most*money.Cents(risk)))
	}
	return p
}

func (h *Hand) acceptWager(p *Prompt, bet money.Cents) error {
	switch most, means := h.mostWager(), h.at(p.Seat).Means(); {
	case bet <= 0:
		return notAsked(p, "That is not what comes next.")
	case bet > most:
		return refusal.Invalidf("The most that %s can bet is %s.", h.Name(p.Seat), h.amount(most))
	case bet > means:
		return h.short(p.Seat, bet)
	case bet%h.Stakes.Chip != 0 && bet != most && (bet != means || bet < h.Stakes.Chip):
		return h.notInChips(bet)
	}
	return nil
}

// askOutcome takes the table's word on a bet whose cards are not entered.
func (t wagerTurn) askOutcome(h *Hand) *Prompt {
	p := &Prompt{Kind: PickOption, Topic: AboutOutcome, Seat: t.seat, Say: fmt.Sprintf("%s bets %s. How did it go?", h.Name(t.seat), h.amount(t.bet)),
		Options: []Option{{ID: Won, Label: "Won " + h.amount(t.bet)}, {ID: Lost, Label: "Lost " + h.amount(t.bet)}}}
	if post := h.step().Post; post > 1 {
		p.Options = append(p.Options, Option{ID: Posted, Label: "Post, " + h.amount(t.bet*money.Cents(post))})
	}
	return p
}

// askCard asks for the card that is turned, and then for any that he has to show against it.
func (t wagerTurn) askCard(h *Hand) *Prompt {
	turned, hidden := h.Board()[0], ids(filter(h.downs(t.seat), isUnseen))
	p := &Prompt{Kind: EnterCard, Topic: AboutOutcome, Seat: t.seat, Slots: hidden}
	switch {
	case turned.ID == 0:
		return nil
	case isUnseen(turned):
		p.Slots, p.Say = []SlotID{turned.ID}, fmt.Sprintf("%s bets %s. Turn a card, and enter it.", h.Name(t.seat), h.amount(t.bet))
	case len(hidden) == 0 || turned.Card.Rank() == cards.Ace || len(t.verdict(h).Winners()) > 0:
		return nil
	default:
		p.Say = fmt.Sprintf("Enter %s's %s that beats %s.", h.Name(t.seat), turned.Card.Suit().Singular(), turned.Card.Label())
		p.Options = []Option{{ID: Lost, Label: "Cannot beat it"}}
	}
	return p
}

func (t wagerTurn) answer(r *referee, a Answer) {
	switch topic := r.asked.Topic; {
	case a.Option == Chop:
		r.chop()
	case a.Option == Pass:
		r.record(WagerPassed{Seat: t.seat})
	case topic == AboutAce:
		r.record(AceCalled{Seat: t.seat, As: a.Option})
	case topic == AboutWager:
		r.record(Wagered{Seat: t.seat, Amount: a.Amount})
	case r.cardless():
		r.settle([]Verdict{t.onWord(r.Hand, a.Option)})
	case a.Option == Lost:
		r.settle([]Verdict{t.verdict(r.Hand)})
	default:
		r.record(CardSeen{Slot: a.Slot, Card: a.Card})
	}
}

func (t wagerTurn) play(r *referee) {
	switch spent, held := t.spent(r.Hand), len(r.Held(t.seat)); {
	case r.Pot == 0:
		r.record(Ended{})
	case t.forfeits(r.Hand):
		lost := t.onWord(r.Hand, Lost)
		lost.Ruling.Why = []string{"Leaving, or a dead hand, loses a bet that is still open."}
		r.settle([]Verdict{lost})
	case !r.isLive(t.seat):
		r.record(MovedOn{})
	case len(spent) > 0:
		r.record(Discarded{Slots: ids(spent)})
	case t.lacksRoom(r.Hand):
		r.record(WagerPassed{Seat: t.seat, NoRoom: true})
	case t.bet > 0 && r.Board()[0].ID == 0:
		r.shuffleUnder(1)
		r.lay(1)
	case t.bet > 0:
		r.settle([]Verdict{t.verdict(r.Hand)})
	default:
		r.shuffleUnder(3 - held)
		r.record(Dealt{Seat: t.seat, Up: 1})
	}
}

// shuffleUnder shuffles all the discards into a deck that has fewer than so many cards.
func (r *referee) shuffleUnder(n int) {
	if r.Stub < n {
		r.shuffleAll()
	}
}

func (r *referee) shuffleAll() { r.record(Reshuffled{Slots: ids(r.In(InMuck)), Whole: true}) }

func (t wagerTurn) stakes(h *Hand) Verdict {
	return Verdict{Stake: OnWager, Pots: 1, Amount: h.Pot, Chip: h.Stakes.Chip, Seats: []Seat{t.seat}, Bet: t.bet, Price: t.bet, Post: h.step().Post}
}

// verdict judges the bet by the cards that have been entered, which cannot be in two places and so are never refused.
func (t wagerTurn) verdict(h *Hand) Verdict {
	v, _ := h.judged(t.stakes(h), false)
	return v
}

func (t wagerTurn) onWord(h *Hand, outcome OptionID) Verdict {
	v := t.stakes(h)
	v.Basis, v.Ruling.Why = ByWord, []string{"The table says that the bet is lost."}
	switch outcome {
	case Won:
		v.Ruling = showdown.Ruling{Shares: []showdown.Share{{Half: first(h.Judging().Halves).Name}}, Why: []string{"The table says that the bet is won."}}
	case Posted:
		v.Price, v.Ruling.Why = t.bet*money.Cents(v.Post), []string{"The table says that the bet hits the post."}
	default:
	}
	return v
}

// AceCalled is a player calling his first card High or Low.
type AceCalled struct {
	Seat Seat     `json:"seat"`
	As   OptionID `json:"as"`
}

func (AceCalled) Kind() event.Kind { return "ace-called" }
func (e AceCalled) apply(h *Hand) {
	h.endTurn(wagerTurn{seat: e.Seat, ace: e.As, bet: h.wagering().bet})
}
func (e AceCalled) tell(h *Hand) string {
	return fmt.Sprintf("%s calls the ace %s.", h.Name(e.Seat), e.As)
}

// Wagered is a bet against the pot. No chips move until it is ruled on.
type Wagered struct {
	Seat   Seat        `json:"seat"`
	Amount money.Cents `json:"amount"`
}

func (Wagered) Kind() event.Kind { return "wagered" }
func (e Wagered) apply(h *Hand) {
	h.endTurn(wagerTurn{seat: e.Seat, ace: h.wagering().ace, bet: e.Amount})
}

func (e Wagered) tell(h *Hand) string {
	if e.Amount == h.Pot {
		return fmt.Sprintf("%s bets the pot, %s.", h.Name(e.Seat), h.amount(e.Amount))
	}
	return fmt.Sprintf("%s bets %s against the pot.", h.Name(e.Seat), h.amount(e.Amount))
}

// WagerPassed is a turn without a bet.
type WagerPassed struct {
	Seat Seat `json:"seat"`
	// NoRoom is set if his cards left him no choice.
	NoRoom bool `json:"no-room,omitzero"`
}

func (WagerPassed) Kind() event.Kind { return "wager-passed" }
func (e WagerPassed) apply(h *Hand)  { h.endWager(e.Seat) }

func (e WagerPassed) deed(h *Hand) Deed {
	if e.NoRoom {
		return Deed{Say: fmt.Sprintf("Nothing lies between %s, so %s's turn passes.", h.describe(ids(h.Held(e.Seat))...), h.Name(e.Seat))}
	}
	return h.did(e.Seat, verb{one: "passes", many: "pass", routine: true}, "")
}

// WagerLost pays a lost bet into the pot. Unlike a match, no misdeal or chop gives it back.
type WagerLost struct {
	Seat   Seat        `json:"seat"`
	Amount money.Cents `json:"amount"`
}

func (WagerLost) Kind() event.Kind     { return "wager-lost" }
func (e WagerLost) payments() transfer { return toPot(AsExtra, e.Seat, e.Amount) }
func (WagerLost) apply(h *Hand)        { endTurnOf[debtTurn](h) }
func (e WagerLost) tell(h *Hand) string {
	return fmt.Sprintf("%s pays %s into the pot.", h.Name(e.Seat), h.amount(e.Amount))
}
