// Package odds says what tends to win a game, and what each shown player's
// chances were as a finished hand was dealt. The referee plays every simulated
// deal; what belongs here is how its players choose, and the counting.
package odds

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"houserules/domain/hand"
	"houserules/domain/refusal"
	"houserules/domain/rules"
	"houserules/domain/showdown"
)

// Survey is what happened in many simulated deals of one game.
type Survey struct {
	Players, Deals int
	// Contests has one entry for each half, or for each round of guts.
	Contests []Contest
	// Split is how often a showdown paid more than one player, and Carried how
	// often it left money for another deal. Either is of nothing if the game has no such thing.
	Split, Carried Rate
	// Short is how often the deck ran out.
	Short Rate
	// Choices says, in sentences, how the simulated players chose.
	Choices []string
}

// Rate is how many times something happened, of so many.
type Rate struct{ Times, Of int }

// Share returns the rate from 0 to 1.
func (r Rate) Share() float64 { return float64(r.Times) / float64(max(r.Of, 1)) }

func (r *Rate) count(happened bool) {
	r.Of++
	if happened {
		r.Times++
	}
}

// z95 is the number of standard errors that holds 19 estimates of 20.
const z95 = 1.96

// Margin bounds the error of any of the survey's rates, 19 times in 20.
func (s Survey) Margin() float64 { return z95 * 0.5 / math.Sqrt(float64(max(s.Deals, 1))) }

// Contest is the hands that won one half.
type Contest struct {
	// Title is empty if the game has no other contest.
	Title string
	// Wins lists each kind of hand that won, best first.
	Wins []Win

	step, judged int
	half         rules.HalfName
}

// Win is how often one kind of hand won.
type Win struct {
	Hand string
	Rate

	order int
}

// Applies reports whether a game has winning hands to count. One of lives, or of bets against the pot, has none.
func Applies(game rules.Rules) bool { return !game.Has(rules.AntedOnce) }

// Take simulates so many deals through the referee itself. If ctx ends first it
// returns the deals that it finished, or ctx's error if there were none. The
// same seed gives the same deals.
func Take(ctx context.Context, game rules.Rules, players, deals int, seed uint64) (Survey, error) {
	survey := Survey{Players: players}
	if !Applies(game) {
		return survey, refusal.Invalidf("No hand wins the pot in %s, so there is nothing to chart.", game.Name)
	}
	t, err := newTable(game, players, rand.New(rand.NewPCG(seed, 0)))
	if err != nil {
		return survey, err
	}
	for survey.Deals < deals {
		d, err := t.play(ctx)
		if ctx.Err() != nil && survey.Deals > 0 {
			break
		}
		if err != nil {
			return survey, err
		}
		survey.add(t.hand.Rules, d)
	}
	for i := range survey.Contests {
		survey.Contests[i].finish()
	}
	survey.Choices = t.sayChoices()
	return survey, nil
}

func (s *Survey) add(game rules.Rules, d *deal) {
	s.Deals++
	s.Short.count(d.short)
	for _, result := range d.results {
		if ending := game.Steps[result.step].Do; ending != rules.Claim {
			shares := result.ruling.Shares
			s.Split.count(slices.ContainsFunc(shares, func(share showdown.Share) bool { return share.Contender != shares[0].Contender }))
			if ending == rules.Showdown {
				s.Carried.count(result.ruling.Carry > 0)
			}
		}
		for h, half := range game.JudgingAt(result.step).Halves {
			win := Win{Hand: "No showdown", order: orderUncontested}
			if result.winning != nil {
				win = kindOf(half, result.winning[h])
			}
			s.contest(game, result.step, half).count(win)
		}
	}
}

func (s *Survey) contest(game rules.Rules, step int, half rules.Half) *Contest {
	i := slices.IndexFunc(s.Contests, func(c Contest) bool { return c.step == step && c.half == half.Name })
	if i < 0 {
		i, s.Contests = len(s.Contests), append(s.Contests, Contest{Title: titleOf(game, step, half), step: step, half: half.Name})
	}
	return &s.Contests[i]
}

func (c *Contest) count(win Win) {
	i := slices.IndexFunc(c.Wins, func(w Win) bool { return w.Hand == win.Hand })
	if i < 0 {
		i, c.Wins = len(c.Wins), append(c.Wins, win)
	}
	c.Wins[i].Times++
	c.judged++
}

func (c *Contest) finish() {
	for i := range c.Wins {
		c.Wins[i].Of = c.judged
	}
	slices.SortFunc(c.Wins, func(a, b Win) int { return cmp.Or(cmp.Compare(b.order, a.order), cmp.Compare(a.Hand, b.Hand)) })
}

// habits says what the players do about each topic, in the order that it is told.
var habits = []struct {
	topics []hand.Topic
	say    string
}{
	{[]hand.Topic{hand.AboutStay}, "Everybody stays in every round."},
	{[]hand.Topic{hand.AboutMatch}, "Every match is paid."},
	{[]hand.Topic{hand.AboutFee}, "Every fee is paid."},
	{[]hand.Topic{hand.AboutPush}, "Nobody pushes a card."},
	{[]hand.Topic{hand.AboutMarket}, "A player buys the card that helps him most, whatever its price."},
	{[]hand.Topic{hand.AboutExchange}, "A player replaces a card if it adds nothing to his hand."},
	{[]hand.Topic{hand.AboutBuy}, "Every card on offer is bought, face down."},
	{[]hand.Topic{hand.AboutFacing}, "Nobody pays to take a card face up."},
	{[]hand.Topic{hand.AboutDraw}, "A player draws to the cards that make his hand; with nothing, to four of a straight or flush; for low, to his different cards of eight or under; for a badugi, to the cards that play."},
	{[]hand.Topic{hand.AboutTrade}, "A player trades only cards that add nothing to his hand."},
	{[]hand.Topic{hand.AboutPass, hand.AboutDiscard, hand.AboutGift}, "A player gives up the cards that he would miss least."},
	{[]hand.Topic{hand.AboutSteal, hand.AboutSwap, hand.AboutAuction}, "A player takes the up card that helps him most, and swaps only to gain."},
	{[]hand.Topic{hand.AboutReplace}, "A player has as many of his neighbour's cards replaced as he may, picked at random."},
	{[]hand.Topic{hand.AboutHit}, "A player hits until he is within a point of a target, or past them all; for a poker hand, until he holds five cards."},
	{[]hand.Topic{hand.AboutBid}, "Nobody bids."},
	{[]hand.Topic{hand.AboutDeclare}, "A player declares for his better half, and for both only if he is strong in both."},
	{[]hand.Topic{hand.AboutClaim}, "No claims are made: the chart shows the best hand among everybody's cards."},
}

func (t *table) sayChoices() []string {
	lines := []string{"Nobody folds, so winning hands run better than at a table where people do."}
	for _, habit := range habits {
		if slices.ContainsFunc(habit.topics, func(topic hand.Topic) bool { return t.asked[topic] }) {
			lines = append(lines, habit.say)
		}
	}
	if slices.ContainsFunc(t.hand.Rules.Steps, func(s rules.Step) bool { return s.Roll }) {
		lines = append(lines, "A player who rolls his own turns up a card at random.")
	}
	return lines
}
