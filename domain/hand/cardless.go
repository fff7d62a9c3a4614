package hand

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"houserules/domain/cards"
	"houserules/domain/event"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// followsCards reports whether cards are being entered as they come.
func (h *Hand) followsCards() bool { return h.Level.FollowsCards() && !h.BeingSettled() }

// cardless reports whether the steps are being played for their money alone.
func (h *Hand) cardless() bool { return h.Level == ChipsOnly && !h.BeingSettled() }

// partingAhead reports whether a card can still leave a hand in this step, by the step itself or by a trigger.
func (h *Hand) partingAhead() bool {
	step := h.step()
	if step.Guts.Draw > 0 {
		return hasTurn[stayTurn](h) || hasTurn[drawTurn](h) || hasTurn[throwTurn](h)
	}
	bringsUpCards := step.Do == rules.Deal || step.Do.Has(rules.Moving)
	return step.Do.Has(rules.Parting) || bringsUpCards && rules.Rules{Triggers: h.Rules.Triggers}.Has(rules.Parting)
}

// loseTrack forgets who holds what, if this step can change that without the referee being told.
func (h *Hand) loseTrack() {
	if !h.cardless() || !h.partingAhead() {
		return
	}
	for i := range h.Slots {
		if c := &h.Slots[i]; c.Place == InHand {
			c.Place = InDeck
		}
	}
}

// monetary is a turn that can move money, and so is played even without cards.
type monetary interface {
	withoutCards() turn
}

func (t againTurn) withoutCards() turn   { return t }
func (t betTurn) withoutCards() turn     { return t }
func (t bidTurn) withoutCards() turn     { return t }
func (t buyTurn) withoutCards() turn     { return t }
func (claimTurn) withoutCards() turn     { return callTurn{} }
func (t collectTurn) withoutCards() turn { return t }
func (t facingTurn) withoutCards() turn  { return t }
func (hitTurn) withoutCards() turn       { return hitRoundsTurn{} }
func (t matchTurn) withoutCards() turn   { return t }
func (t stayTurn) withoutCards() turn    { return t }
func (beatTurn) withoutCards() turn      { return hitRoundsTurn{} }
func (t wagerTurn) withoutCards() turn   { return t }

func (t showdownTurn) withoutCards() turn {
	t.byWord = true
	return t
}

// forLevel leaves out of some turns those that the hand's level does not ask about.
func (h *Hand) forLevel(turns []turn) []turn {
	if !h.cardless() {
		return turns
	}
	var kept []turn
	for _, t := range turns {
		m, ok := t.(monetary)
		if !ok {
			continue
		}
		// The fees of a street are asked about together.
		fees, isFee := m.withoutCards().(feesTurn)
		if at := slices.IndexFunc(kept, is[feesTurn]); isFee && at >= 0 {
			before, _ := kept[at].(feesTurn)
			kept[at] = feesTurn{fees.topic, slices.Concat(before.seats, fees.seats)}
		} else {
			kept = append(kept, m.withoutCards())
		}
	}
	return kept
}

// hitRoundsTurn stands for all the rounds of hits, or of cards turned to beat the best hand, each of which is only its bet.
type hitRoundsTurn struct{}

func (hitRoundsTurn) ask(h *Hand) *Prompt {
	p, last := &Prompt{Kind: PickOption, Topic: AboutBet, Say: "Nobody can bet. Play out the hits."}, Option{ID: NobodyHits, Label: "Nobody hit"}
	if h.step().Do == rules.TurnToBeat {
		p.Say, last = "Nobody can bet. Turn the rest of the cards.", Option{ID: Done, Label: "No more bets"}
	}
	if h.canPlayRound() {
		p = h.askRound()
	} else if len(h.happenings()) == 0 {
		return nil
	}
	p.Options = slices.Insert(p.Options, 0, last)
	return p
}

func (hitRoundsTurn) answer(r *referee, a Answer) {
	switch a.Option {
	case NobodyHits:
		r.record(Hit{})
	case Done:
		r.record(MovedOn{})
	default:
		r.answerRound(a)
	}
}

// takeUpRound gives a round that follows unrecorded hits a turn of its own, for its close to end.
func (h *Hand) takeUpRound() {
	if is[hitRoundsTurn](first(h.turns)) {
		h.turns = slices.Insert(h.turns, 0, turn(betTurn{}))
	}
}

// Happened is the table's word that something came up which moves money or puts a player out.
type Happened struct {
	// Topic is AboutMatch, AboutFee, AboutBuy or AboutEnd, for the Trigger that indexes Rules.Triggers, or else AboutBid, AboutScandal or AboutOut.
	Topic   Topic `json:"topic"`
	Trigger int   `json:"trigger,omitzero"`
}

func (Happened) Kind() event.Kind { return "happened" }

func (e Happened) apply(h *Hand) {
	var next turn
	switch e.Topic {
	case AboutBid:
		next = bidTurn{seats: h.Live()}
	case AboutScandal:
		next = scandalTurn{}
	case AboutOut:
		next = outTurn{say: "Who has turned his last card, and is out?"}
	case AboutEnd:
		next = cardEndsTurn{}
	default:
		next = cameUpTurn{e}
	}
	h.turns = slices.Insert(h.turns, 0, next)
}

func (e Happened) tell(h *Hand) string { return e.label(h) + "." }

func (e Happened) label(h *Hand) string {
	switch e.Topic {
	case AboutBid:
		return "The cards were bid for"
	case AboutScandal:
		return "A scandal is showing"
	case AboutOut:
		return "Somebody ran out of cards"
	default:
		return words.Capital(e.cards(h)) + " came up"
	}
}

// cards names those that set off the trigger, and any that resolves with it: "a 3", "a 5 or a 10".
func (e Happened) cards(h *Hand) string {
	var names []string
	for i, t := range h.Rules.Triggers {
		if h.wave(Firing{Trigger: i}) == e.Trigger {
			name := t.Cards()
			if t.Rank != 0 && t.Rank <= cards.Ten && t.Suit == 0 {
				name = strings.Replace(name, t.Rank.Name(), t.Rank.Label(), 1)
			}
			if t.After != 0 {
				name += " after " + words.A(t.After.Name())
			}
			names = append(names, name)
		}
	}
	return words.Or(names)
}

// happenings lists what can come up that the referee has to be told of, by the option that says so.
func (h *Hand) happenings() map[OptionID]Happened {
	if !h.cardless() {
		return nil
	}
	all, counts := map[OptionID]Happened{}, map[Topic]int{}
	add := func(e Happened) {
		id := CameUp + OptionID(e.Topic)
		counts[e.Topic]++
		if n := counts[e.Topic]; n > 1 {
			id += OptionID("-" + strconv.Itoa(n))
		}
		all[id] = e
	}
	if h.step().Auction {
		add(Happened{Topic: AboutBid})
	}
	if h.step().Do == rules.TurnToBeat {
		add(Happened{Topic: AboutOut})
	}
	if h.Rules.Judging.Scandal.AtOnce {
		add(Happened{Topic: AboutScandal})
	}
	for i, t := range h.Rules.Triggers {
		if topic := effects[t.Effect].priced; topic != "" && h.wave(Firing{Trigger: i}) == i {
			add(Happened{Topic: topic, Trigger: i})
		}
	}
	return all
}

// happeningOptions stand beside a round that has not begun. Other prompts keep them aside, for a street that had no bet.
func (h *Hand) happeningOptions(p *Prompt) (options []Option) {
	beforeRound := p.Topic == AboutBet && h.betting.actions == 0
	beforeWinners := p.Topic == AboutWinners && h.awaited().stake == ForPot && len(h.named) == 0
	if !beforeRound && !beforeWinners && !slices.Contains([]Topic{AboutFacing, AboutStay, AboutClaimer, AboutWager}, p.Topic) && !is[feesTurn](h.turn()) {
		return nil
	}
	all := h.happenings()
	inOrder := func(a, b OptionID) int { return cmp.Or(all[a].Trigger-all[b].Trigger, cmp.Compare(a, b)) }
	for _, id := range slices.SortedFunc(maps.Keys(all), inOrder) {
		options = append(options, Option{ID: id, Label: all[id].label(h), Aside: !beforeRound})
	}
	return options
}

// cameUpTurn asks who got a card that has a price, and what each did about it. All pay the price as it stood before any did.
type cameUpTurn struct{ Happened }

func (t cameUpTurn) ask(h *Hand) *Prompt {
	p := &Prompt{Kind: EverybodyChooses, Topic: t.Topic}
	trigger := h.trigger(t.Trigger)
	for _, s := range h.Live() {
		price := trigger.Price
		options := []Option{{ID: Decline, Label: "No"}, {ID: Buy, Label: "Buys", Short: h.short(s, price)}}
		p.Say = fmt.Sprintf("Who got %s, and buys a card for %s?", t.cards(h), h.amount(price))
		if toll := h.tollOf(trigger); t.Topic != AboutBuy {
			label, to := "Pays", "stay in"
			if t.Topic == AboutMatch {
				label, to = "Matches", "match the pot"
			}
			options = []Option{options[0], {ID: toll.option, Label: label, Short: h.short(s, toll.price)}, {ID: Fold, Label: "Folds"}}
			p.Say = fmt.Sprintf("Who got %s? It costs %s to %s.", t.cards(h), h.amount(toll.price), to)
		}
		p.Choices = append(p.Choices, Choice{Seat: s, Options: options, Default: Decline})
	}
	if len(p.Choices) == 0 {
		return nil
	}
	return p
}

func (t cameUpTurn) answer(r *referee, a Answer) {
	trigger := r.trigger(t.Trigger)
	toll := r.tollOf(trigger)
	for _, s := range r.Live() {
		switch a.Choices[s] {
		case toll.option:
			r.record(toll.paidBy(s))
		case Fold:
			r.record(Folds{Seat: s})
		case Buy:
			r.record(FeePaid{Seat: s, Amount: trigger.Price, For: AboutBuy})
		default:
		}
	}
	r.record(Chose{Topic: t.Topic, Choices: a.Choices})
}

// scandalTurn takes the table's word on whose hands a scandal has killed.
type scandalTurn struct{}

func (scandalTurn) ask(h *Hand) *Prompt {
	live := h.Live()
	return &Prompt{Kind: PickPlayers, Topic: AboutScandal, Say: "Who has a scandal showing?", Players: Players{From: live, Max: len(live)}}
}

func (scandalTurn) answer(r *referee, a Answer) {
	for _, s := range a.Seats {
		r.record(Caught{Seat: s})
	}
	r.record(MovedOn{})
}
