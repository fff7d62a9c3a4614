package simulate_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/money"
	"houserules/domain/rules"
	"houserules/domain/simulate"
)

// tally is what each seat has paid into a deal's pot, kept from the payments alone and not from the referee's own figures.
type tally struct {
	antes, bets, extras [rules.MaxSeats + 1]money.Cents
	// ranOut marks those who were left with no chips, and less staked than another, where bets are not followed.
	ranOut [rules.MaxSeats + 1]bool
}

func (c *tally) staked(s hand.Seat) money.Cents { return c.antes[s] + c.bets[s] }

// follow counts an event, given the hand just before it.
func (c *tally) follow(h *hand.Hand, e event.Event) {
	for _, s := range h.Live() {
		outstaked := slices.ContainsFunc(h.Live(), func(other hand.Seat) bool { return c.staked(other) > c.staked(s) })
		c.ranOut[s] = c.ranOut[s] || !h.Level.FollowsMoney() && h.At(s).Means() == 0 && outstaked
	}
	switch e := e.(type) {
	case hand.DealBegan:
		if e.Deal == h.Deal {
			*c = tally{antes: c.antes}
		} else {
			*c = tally{}
		}
	case hand.Anted:
		if !e.Dead {
			c.antes[e.Seat] += e.Amount
		}
	case hand.BlindPosted, hand.Straddled, hand.BroughtIn, hand.Bet, hand.Called, hand.Raised, hand.PutIn, hand.RoundEntered:
		for _, paid := range hand.Payments(e) {
			c.bets[paid.From] += paid.Amount
		}
	case hand.Returned:
		c.bets[e.Seat] -= e.Amount
	case hand.Matched, hand.FeePaid, hand.Fined:
		paid := hand.Payments(e)[0]
		c.extras[paid.From] += paid.Amount
	}
}

// mostWon is all that a seat can take from the pot: from each player, no more than he staked himself,
// and whatever is nobody's stake, such as matches, fees and what was carried.
func (c *tally) mostWon(h *hand.Hand, s hand.Seat) money.Cents {
	switch {
	case !slices.ContainsFunc(h.Live(), func(other hand.Seat) bool { return c.staked(other) > c.staked(s) }):
		return h.Pot // a side pot whose players have all folded joins the one below
	case !h.Level.FollowsMoney() && !c.ranOut[s]:
		return h.Pot // totals that were not followed can differ by matches and fees
	}
	most := h.Pot
	for other := range hand.Seat(len(h.Players)) {
		most -= max(c.staked(other+1)-c.staked(s), 0)
	}
	return most
}

// checkWinnings requires that nobody wins more from another than he risked himself.
func checkWinnings(t *testing.T, final *hand.Hand) {
	t.Helper()
	var c tally
	h := &hand.Hand{}
	for _, e := range final.Log() {
		if ruled, ok := e.(hand.Ruled); ok && isAtTableStakes(h, ruled.Verdicts[0]) {
			won := map[hand.Seat]money.Cents{}
			for _, v := range ruled.Verdicts {
				for _, paid := range v.Payments() {
					won[paid.To] += paid.Amount
				}
			}
			for s, amount := range won {
				if most := c.mostWon(h, s); amount > most {
					t.Fatalf("%s wins %s, and is in for only %s%s", h.Name(s), amount, most, story(final))
				}
			}
		}
		c.follow(h, e)
		h.Apply(e)
	}
}

// isAtTableStakes leaves out a chop, and a round of guts or a claim, whose loser owes the whole pot whatever he has staked.
func isAtTableStakes(h *hand.Hand, v hand.Verdict) bool {
	inGuts := h.Level.FollowsMoney() && h.Rules.Count(rules.Stay) > 0
	return v.Stake == hand.ForPot && v.Basis != hand.Chopped && !inGuts && !h.BetweenDeals()
}

func TestAnAllInPlayerWhoGetsChipsWinsOnlyWhatHeWasInFor(t *testing.T) {
	eachTable(t, func(t *testing.T, setup hand.Setup, r *rand.Rand) {
		for s := range setup.Players {
			setup.Players[s].Stack = enough(setup, []money.Cents{5, 30, 100, 2000}[r.IntN(4)])
		}
		h := playing(t, setup, r, func(h *hand.Hand, _ *simulate.Players) []event.Event {
			s, roll := hand.Seat(1+r.IntN(len(h.Players))), r.IntN(120)
			var events []event.Event
			var err error
			switch levels := h.LowerLevels(); {
			case roll < 30 && h.At(s).Stack == 0:
				events, err = h.Restack(s, 200)
			case roll < 60 && h.At(s).Stack == 0:
				events, err = h.Recount(s, 200)
			case roll == 60 && len(levels) > 0:
				events, err = h.DropTo(levels[r.IntN(len(levels))])
			case roll == 61 && h.Prompt().Topic == hand.AboutBet:
				events, err = h.Misdeal()
			}
			if err != nil {
				t.Fatalf("%v%s", err, story(h))
			}
			return events
		})
		checkWinnings(t, h)
	})
}

func TestTrueTotalsAfterDroppingALevelChargeNothingTwice(t *testing.T) {
	eachTable(t, func(t *testing.T, setup hand.Setup, r *rand.Rand) {
		var c tally
		followed := &hand.Hand{}
		playing(t, setup, r, func(h *hand.Hand, _ *simulate.Players) []event.Event {
			for _, e := range h.Log()[len(followed.Log()):] {
				c.follow(followed, e)
				followed.Apply(e)
			}
			for _, level := range h.LowerLevels() {
				checkTrueTotals(t, h.Clone(), level, &c)
			}
			return nil
		})
	})
}

// checkTrueTotals drops a level, and names as each player's total just what he has paid.
func checkTrueTotals(t *testing.T, h *hand.Hand, level hand.Level, c *tally) {
	t.Helper()
	do := func(events []event.Event, err error) {
		if err != nil {
			t.Fatalf("%v%s", err, story(h))
		}
		for _, e := range events {
			if _, charged := e.(hand.PutIn); charged {
				t.Fatalf("%s%s", h.Tell(e), story(h))
			}
			h.Apply(e)
		}
	}
	do(h.DropTo(level))
	if !h.AwaitsTotals() {
		return
	}
	if h.Prompt().Topic == hand.AboutContenders {
		do(h.Decide(hand.Answer{Seats: h.Live()}))
	}
	totals := map[hand.Seat]money.Cents{}
	for _, ask := range h.Prompt().Amounts {
		totals[ask.Seat] = c.bets[ask.Seat] + c.extras[ask.Seat]
	}
	do(h.Decide(hand.Answer{Amounts: totals}))
}
