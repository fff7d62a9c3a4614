package table

import (
	"cmp"
	"slices"

	"houserules/domain/hand"
	"houserules/domain/money"
)

func (s Scene) answerPath() string { return s.at("answer") }

// fewOptions is the most that fit in one row of big buttons.
const fewOptions = 7

// upFront reports whether an option has a button on the screen. The rest are on the sheet of further answers.
func upFront(p *hand.Prompt, o hand.Option) bool {
	return !o.Aside && (o.Seat == hand.Nobody || o.Seat == p.Seat || o.ID == hand.NextHand || o.ID == hand.Straddle)
}

func (s Scene) options(front bool) []hand.Option {
	return slices.DeleteFunc(slices.Clone(s.prompt.Options), func(o hand.Option) bool { return upFront(s.prompt, o) != front })
}

// spot is where on the screen an option's button goes.
type spot int

const (
	besideSentence spot = iota
	amongControls
)

// spotOf keeps the way out of a dispute in one place until there is a ruling.
func (s Scene) spotOf(o hand.Option) spot {
	switch kind := s.prompt.Kind; {
	case o.ID == hand.Resume && len(s.prompt.Verdicts) == 0, o.ID == hand.Straddle:
		return besideSentence
	case kind == hand.MakeBet, kind == hand.MakeWager, kind == hand.PickOption, kind == hand.NameHand, s.offers(hand.NextHand):
		return amongControls
	}
	return besideSentence
}

func (s Scene) optionsAt(at spot) []hand.Option {
	return slices.DeleteFunc(s.options(true), func(o hand.Option) bool { return s.spotOf(o) != at })
}

func (s Scene) offers(id hand.OptionID) bool {
	return slices.ContainsFunc(s.prompt.Options, func(o hand.Option) bool { return o.ID == id })
}

// moreLabel names the way to some rare options.
func moreLabel(rare []hand.Option) string {
	switch {
	case !slices.ContainsFunc(rare, func(o hand.Option) bool { return o.ID != hand.BetByBet }):
		return "Bet by bet…"
	case len(rare) == 1:
		return rare[0].Label + "…"
	}
	return "More…"
}

func (s Scene) optionPath(o hand.Option) string {
	if o.Seat == hand.Nobody {
		return s.answerPath()
	}
	return s.answerPath() + "?seat=" + num(o.Seat)
}

// tone is the look of an option's button.
func tone(o hand.Option) string {
	switch o.ID {
	case hand.Fold, hand.PayAndLeave:
		return "danger"
	case hand.Pay, hand.Done, hand.DealAgain, hand.Check, hand.Call, hand.BringIn, hand.Match, hand.Keep, hand.Won:
		return "primary"
	case hand.CheckAround, hand.AllCall, hand.AllAnte:
		return "table-all"
	default:
		return ""
	}
}

// mayHaveMore reports whether the app's figure for his stack is what limits the player who is to bet.
func (s Scene) mayHaveMore() bool {
	p := s.hand.At(s.prompt.Seat)
	if p.Estimated {
		return false
	}
	if raise := s.prompt.Raise; raise != nil {
		return raise.Max == raise.AllIn
	}
	return s.prompt.Kind == hand.MakeWager || slices.ContainsFunc(s.hand.Players, func(other hand.Player) bool { return other.Bet >= p.Bet+p.Stack })
}

func (s Scene) raiseLabel(to money.Cents) string {
	label := s.prompt.Raise.Verb + " " + s.amount(to)
	switch {
	case s.prompt.Kind == hand.MakeWager && to == s.hand.Pot:
		return "The pot, " + s.amount(to)
	case to == s.prompt.Raise.AllIn:
		label += ", all-in"
	}
	return label
}

// pile is the cards of one pick that lie in one place.
type pile struct {
	label string
	cards []hand.Slot
}

// piles groups a pick's cards by holder. Unseen down cards are all alike, so it offers no more of them than can be picked.
func (s Scene) piles(pick hand.Pick) (piles []pile) {
	at, backs := map[hand.Seat]int{}, map[hand.Seat]int{}
	for _, id := range pick.From {
		c := s.hand.Slot(id)
		if _, ok := at[c.Holder]; !ok {
			at[c.Holder], piles = len(piles), append(piles, pile{label: cmp.Or(s.hand.At(c.Holder).Name, "On offer")})
		}
		if !c.Up && !c.Card.Seen() {
			backs[c.Holder]++
			if backs[c.Holder] > pick.Max {
				continue
			}
		}
		piles[at[c.Holder]].cards = append(piles[at[c.Holder]].cards, c)
	}
	for _, p := range piles {
		slices.SortStableFunc(p.cards, func(a, b hand.Slot) int { return s.liesAt(a) - s.liesAt(b) })
	}
	return piles
}

// liesAt is a card's place in front of its holder.
func (s Scene) liesAt(c hand.Slot) int { return slices.Index(s.hand.Spread(c.Holder), c) }

func (s Scene) pickLabel(c hand.Slot) string {
	if c.Card.Seen() {
		return c.Card.Name() + ", " + s.hand.Where(c.ID)
	}
	return s.hand.Where(c.ID)
}

// oneCard reports whether the prompt wants a single card, so that tapping it is the whole answer.
func oneCard(p *hand.Prompt) bool { return len(p.Picks) == 1 && p.Picks[0].Max == 1 }

// exact reports whether the prompt is answered as soon as every pick is full.
func exact(p *hand.Prompt) bool {
	return !slices.ContainsFunc(p.Picks, func(pick hand.Pick) bool { return pick.Min != pick.Max })
}

func hasDefaults(p *hand.Prompt) bool {
	return slices.ContainsFunc(p.Choices, func(c hand.Choice) bool { return c.Default != "" })
}

// ifLeftEmpty says what a player's total will be unless one is typed for him.
func (s Scene) ifLeftEmpty(a hand.Amount) string {
	switch {
	case !a.Alike:
		return a.Default.Decimal()
	case a.Extra > 0:
		return "+" + s.amount(a.Extra)
	}
	return "alike"
}

// usualTotals are the likeliest sums for players who all put in alike. There are none if the prompt has no such players.
func (s Scene) usualTotals() (totals []money.Cents) {
	var floor money.Cents
	alike := false
	for _, a := range s.prompt.Amounts {
		if a.Alike {
			alike, floor = true, max(floor, a.Default-a.Extra)
		}
	}
	if !alike {
		return nil
	}
	for _, bets := range []money.Cents{1, 2, 3, 4, 6, 8, 10, 12, 16, 20} {
		totals = append(totals, floor+bets*s.hand.Stakes.Small)
	}
	return totals
}

// columns is the class that lays so many players' buttons out in one row, or in two even ones.
func columns(players int) string {
	if players > 5 {
		players = (players + 1) / 2
	}
	return "table-wide-" + num(max(players, 2))
}

// awaitsFirstCard reports whether the player whose cards are asked for has none yet.
// To go on to the next would have the referee judge him on an empty hand.
func (s Scene) awaitsFirstCard() bool {
	entered := func(c hand.Slot) bool { return c.Card.Seen() }
	return s.prompt.Kind == hand.EnterCard && !slices.ContainsFunc(s.hand.Held(s.prompt.Seat), entered)
}
