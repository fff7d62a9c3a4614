package hand

import (
	"slices"

	"houserules/domain/internal/list"
	"houserules/domain/money"
	"houserules/domain/rules"
	"houserules/domain/showdown"
)

// usesBringIn reports whether a bring-in opens the game: the house has one, and an up card comes before the first bet.
func (h *Hand) usesBringIn() bool { return h.Stakes.BringIn > 0 && h.Rules.OpensOnUpCard() }

// blinds ends with any straddle.
func (h *Hand) blinds() []money.Cents {
	blinds := h.inThisDeal(h.Stakes.Blinds)
	if h.straddle > 0 {
		return append(slices.Clip(blinds), h.straddle)
	}
	return blinds
}

func (h *Hand) posts() []money.Cents { return h.inThisDeal(h.Stakes.Posts) }

// inThisDeal cuts a list of blinds to those that this deal has, without trailing zeros.
func (h *Hand) inThisDeal(blinds []money.Cents) []money.Cents {
	if !h.Level.FollowsMoney() || h.Rules.Count(rules.Bet) == 0 || h.usesBringIn() {
		return nil
	}
	blinds = blinds[:min(len(blinds), len(h.dealtIn))]
	for len(blinds) > 0 && blinds[len(blinds)-1] == 0 {
		blinds = blinds[:len(blinds)-1]
	}
	return blinds
}

// blindOrder lists who posts the first n blinds. Heads-up the dealer is first.
func (h *Hand) blindOrder(n int) []Seat {
	seats := slices.Clone(h.dealtIn)
	if len(seats) == 2 {
		slices.Reverse(seats)
	}
	return seats[:min(n, len(seats))]
}

func (r *referee) postBlinds() {
	for _, blinds := range [][]money.Cents{r.blinds(), r.posts()} {
		for i, s := range r.blindOrder(len(blinds)) {
			if amount := min(blinds[i], r.at(s).Means()); amount > 0 {
				r.record(BlindPosted{Seat: s, Amount: amount})
			}
		}
	}
}

// bigBlind is the largest blind or straddle, or nothing.
func (h *Hand) bigBlind() money.Cents { return slices.Max(append([]money.Cents{0}, h.blinds()...)) }

// blindBet is the first bet of a deal: the big blind, in full even if its player was short, or a larger post.
func (h *Hand) blindBet() money.Cents {
	bet := h.bigBlind()
	for _, s := range h.blindOrder(len(h.posts())) {
		bet = max(bet, h.at(s).Bet)
	}
	return bet
}

// opening decides who acts first. If that player is all-in, it is the next who can bet.
func (h *Hand) opening() BettingOpened {
	var e BettingOpened
	switch blinds := h.blindOrder(len(h.blinds())); {
	case h.rounds == 0 && len(blinds) > 0:
		e.Seat = h.leftOf(blinds[len(blinds)-1])
	case h.rounds == 0 && h.usesBringIn():
		e.Seat, e.BringIn = h.worstFirstCard(), true
	default:
		best, _ := h.showing(h.Judging())
		if hasTurn[beatTurn](h) && slices.ContainsFunc(best, h.leads) {
			best = filter(best, h.leads) // of equal hands, the one with fewer wilds
		}
		e.Seat = first(best)
	}
	e.Seat = first(h.after(e.Seat-1, (*Player).canBet))
	return e
}

// showing lists the live players with the best, and the worst, hand showing, eldest first.
func (h *Hand) showing(j rules.Judging) (best, worst []Seat) {
	live, centre := h.Live(), h.Centre()
	strengths := list.Map(live, func(s Seat) showdown.Strength { return showdown.Showing(j, faces(h.ups(s)), centre) })
	for i, s := range live {
		if strengths[i] == slices.Max(strengths) {
			best = append(best, s)
		}
		if strengths[i] == slices.Min(strengths) {
			worst = append(worst, s)
		}
	}
	return best, worst
}

// worstFirstCard finds who brings it in: the lowest first up card, or for low the highest, suits deciding.
// A player who has been passed or given somebody's first up card answers for that one too.
func (h *Hand) worstFirstCard() Seat {
	worst, worstValue := first(h.Live()), 0
	for _, s := range h.Live() {
		for _, c := range faces(filter(h.ups(s), func(c Slot) bool { return c.arrival.after == 0 })) {
			value := 100 - (int(c.Rank())*4 + int(c.Suit()))
			if h.Judging().Showing.By == rules.ByLow {
				value = c.Rank().AceLow()*4 + int(c.Suit())
			}
			if value > worstValue && !c.IsJoker() {
				worst, worstValue = s, value
			}
		}
	}
	return worst
}
