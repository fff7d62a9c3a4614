// Package rulestest invents games for property tests, and checks that a package knows every word.
package rulestest

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"houserules/domain/cards"
	"houserules/domain/money"
	"houserules/domain/rules"
)

// Valid draws rules that pass their check. It makes random changes to a tiny
// game and keeps each one that the check allows, so it reaches whatever the
// check lets through and not only what somebody thought sensible.
func Valid() *rapid.Generator[rules.Rules] {
	return rapid.Custom(func(t *rapid.T) rules.Rules {
		d := roll(rapid.Uint64().Draw(t, "start"), 0)
		r := rules.Rules{
			ID: "invented", Name: "Invented", Seats: d.between(rules.MinSeats, 6),
			Steps:   []rules.Step{{Do: rules.Deal, Down: d.between(1, 3)}},
			Judging: rules.Judging{Halves: []rules.Half{{Name: "high", Goal: rules.High}}},
		}
		showdown := []rules.Step{{Do: rules.Bet}, {Do: rules.Showdown}}
		r.Steps = append(r.Steps, pick(d, showdown, showdown, showdown,
			[]rules.Step{{Do: rules.Stay, Guts: rules.Guts{Alone: rules.TakesPot, Several: rules.MatchPot}}, {Do: rules.Again}},
			[]rules.Step{{Do: rules.Stay, Guts: rules.Guts{Alone: rules.GetsLeg, Several: rules.PayWinner}}, {Do: rules.Again, Legs: 2}},
			[]rules.Step{{Do: rules.Claim}}, showdown, showdown,
			[]rules.Step{{Do: rules.LoseLife, Lives: d.between(1, 2)}, {Do: rules.Again}},
			[]rules.Step{{Do: rules.BetHigher, Cap: d.amount()}, {Do: rules.Again}},
		)...)
		if d.oneIn(30) {
			r.Steps = []rules.Step{{Do: rules.Deal}, {Do: rules.BetBetween, Cap: d.amount(), Post: d.between(1, rules.MaxPost)}}
		}
		if wager := r.Steps[1]; wager.Do.Has(rules.Wagering) {
			r.Judging = wager.Do.Wager()
			if wager.Do.Ends() {
				r.Steps = r.Steps[1:]
				return r
			}
		}
		salt := d.Int()
		for _, seed := range rapid.SliceOfN(rapid.Uint64(), 15, 80).Draw(t, "changes") {
			next := r
			next.Steps, next.Triggers = slices.Clone(r.Steps), slices.Clone(r.Triggers)
			next.Judging.Halves, next.Judging.Wilds = slices.Clone(r.Judging.Halves), slices.Clone(r.Judging.Wilds)
			roll(seed, salt).change(&next)
			if next.Check() == nil {
				r = next
			}
		}
		return r
	})
}

// dice make the choices of one change. Each change has a seed of its own, so
// that rapid shrinks a failing game by leaving whole changes out.
type dice struct{ *rand.Rand }

func roll(seed uint64, salt int) dice { return dice{rand.New(rand.NewPCG(seed, uint64(salt)))} }

func (d dice) between(least, most int) int { return least + d.IntN(most-least+1) }

func (d dice) oneIn(n int) bool { return d.between(1, n) == n }

func pick[T any](d dice, from ...T) T { return from[d.between(0, len(from)-1)] }

// maybe is usually the zero value.
func maybe[T any](d dice, value T) (zero T) {
	if d.oneIn(3) {
		return value
	}
	return zero
}

func (d dice) rank() cards.Rank    { return cards.Rank(d.between(int(cards.Two), int(cards.Ace))) }
func (d dice) suit() cards.Suit    { return cards.Suit(d.between(int(cards.Clubs), int(cards.Spades))) }
func (d dice) amount() money.Cents { return pick[money.Cents](d, 0, 3, 50, 500) }

func (d dice) ranks() []cards.Rank {
	ranks := []cards.Rank{d.rank(), d.rank(), d.rank()}[:d.between(1, 3)]
	slices.Sort(ranks)
	return slices.Compact(ranks)
}

func (d dice) holding() rules.Holding { return rules.Holding{Name: "special", Ranks: d.ranks()} }

func (d dice) change(r *rules.Rules) {
	j := &r.Judging
	switch d.between(0, 19) {
	default:
		r.Steps = slices.Insert(r.Steps, d.between(0, len(r.Steps)-1), d.step())
	case 9:
		r.Steps[d.between(0, len(r.Steps)-2)] = d.step()
	case 7, 8:
		if last := len(r.Steps) - 1; r.Steps[last].Do == rules.Again {
			r.Steps[last-1], r.Steps[last].Legs = d.stay(), d.between(0, 1)*d.between(1, 3)
		}
	case 10:
		r.Seats, r.Ante = d.between(rules.MinSeats, rules.MaxSeats), maybe(d, money.Cents(100))
	case 11, 12:
		r.Triggers = append(r.Triggers, d.trigger())
	case 13:
		j.Wilds = append(j.Wilds, d.wild())
	case 14:
		j.Halves = []rules.Half{d.half("first"), d.half("second")}[:d.between(1, 2)]
	case 15:
		d.board(r)
	case 16, 17, 18:
		d.judging(j)
	case 19:
		if d.oneIn(3) {
			inside := pick(d, rules.InsideTiebreak, rules.InsideAlways, rules.InsideOff)
			j.Halves = []rules.Half{
				{Name: "high", Goal: rules.Points, Target: d.between(1, 40), Inside: inside},
				{Name: "low", Goal: rules.Points, Target: d.between(1, 40), Inside: inside},
			}[:d.between(1, 2)]
		}
	}
}

func (d dice) step() rules.Step {
	// The ending and the board's steps come with the game and its board.
	from := slices.DeleteFunc(rules.Actions(), func(a rules.Action) bool {
		return a.Ends() || a.Has(rules.AntedOnce) || a == rules.Lay || a == rules.Share
	})
	s := rules.Step{Do: pick(d, append(from, rules.Deal, rules.Deal, rules.Deal, rules.Bet, rules.Stay)...)}
	switch s.Do {
	case rules.Deal:
		s.Down, s.Up = d.between(0, 2), d.between(0, 2)
		s.Roll, s.UpChoice = s.Up > 0 && d.oneIn(4), s.Down == 1 && s.Up == 0 && d.oneIn(2)
		if s.UpChoice {
			s.UpPrice = d.amount()
		} else if d.oneIn(8) {
			s.FewSeats = []rules.FewSeats{{Seats: d.between(2, 4), Down: d.between(1, 4)}}
		}
	case rules.Draw, rules.Discard, rules.Reveal, rules.Trade, rules.Replace:
		s.Cards, s.Stack = d.between(1, 3), s.Do == rules.Discard && d.oneIn(2)
	case rules.Pass:
		s.Left, s.Right = d.between(0, 2), d.between(0, 2)
	case rules.Hit:
		s.Roll, s.Auction = d.oneIn(3), d.oneIn(3)
	case rules.Stay:
		return d.stay()
	case rules.Bet:
		if d.oneIn(6) {
			s.OpenWith = d.rank()
		}
	case rules.Push, rules.Exchange:
		s.Price = d.amount()
	case rules.Market:
		s.Prices = []money.Cents{d.amount(), d.amount(), d.amount()}[:d.between(2, 3)]
	case rules.Give, rules.Lay, rules.Share, rules.Auction, rules.TurnToBeat,
		rules.BetHigher, rules.LoseLife, rules.BetBetween, rules.Showdown, rules.Claim, rules.Again:
	}
	return s
}

func (d dice) stay() rules.Step {
	s := rules.Step{Do: rules.Stay}
	s.Guts = rules.Guts{
		Alone: pick(d, rules.GetsLeg, rules.GetsLeg, rules.MeetsDummy, rules.TakesPot), Several: pick(d, rules.PayWinner, rules.MatchPot),
		Cap: d.amount(), Fine: d.amount(), Draw: maybe(d, d.between(1, 3)), Private: d.oneIn(3),
	}
	if s.Guts.Alone == rules.MeetsDummy {
		s.Guts.DummyCap = d.amount()
	}
	s.Halves = maybe(d, []rules.Half{d.half("round")})
	return s
}

func (d dice) trigger() rules.Trigger {
	t := rules.Trigger{
		Rank: maybe(d, d.rank()), Suit: maybe(d, d.suit()), Passed: d.oneIn(3), LowestFirst: d.oneIn(3),
		Effect: pick(d, rules.Effects()...),
	}
	if t.Rank == 0 && t.Suit == 0 && !d.oneIn(4) {
		t.Rank = d.rank()
	}
	if d.oneIn(6) {
		t.After = d.rank()
	}
	switch t.Effect {
	case rules.PassLeft, rules.Steal, rules.Swap:
		t.Optional = d.oneIn(2)
	case rules.MatchOrFold:
		t.Cap = d.amount()
	case rules.Buy, rules.PayOrFold:
		t.Price, t.Blind = d.amount(), t.Effect == rules.Buy && d.oneIn(3)
	case rules.ToCentre, rules.DealAll, rules.EndDeal:
	}
	return t
}

func (d dice) wild() rules.Wild {
	w := rules.Wild{Kind: pick(d, rules.WildRanks, rules.WildCards, rules.WildSuit, rules.LoneOfSuit, rules.CentreRank, rules.PreviousCentre,
		rules.LowestHeld, rules.HighestHeld, rules.LowestDown, rules.Follows, rules.Running, rules.Elevens)}
	switch w.Kind {
	case rules.WildRanks, rules.Follows, rules.PreviousCentre:
		w.Ranks = d.ranks()
	case rules.WildCards:
		w.Cards = []cards.Card{cards.New(d.rank(), d.suit())}
	case rules.WildSuit, rules.LoneOfSuit:
		w.Suit = d.suit()
	case rules.CentreRank, rules.LowestHeld, rules.HighestHeld, rules.LowestDown, rules.Running, rules.Elevens: // these read nothing
	}
	return w
}

func (d dice) half(name rules.HalfName) rules.Half {
	goals := slices.DeleteFunc(rules.Goals(), func(g rules.Goal) bool { return g.Traits().Wager })
	h := rules.Half{Name: name, Goal: pick(d, append(goals, rules.High, rules.High, rules.Low)...)}
	reads := h.Goal.Reads
	if reads("suit") {
		h.Suit, h.Lowest = d.suit(), d.oneIn(2)
	}
	if reads("at-least") && d.oneIn(5) {
		h.AtLeast = pick(d, rules.Categories()[:3]...)
	}
	if reads("line") && d.oneIn(4) {
		h.Line = d.between(0, 2)
		h.OwnOnly = h.Line == 0
	}
	if reads("lowball") {
		h.Lowball, h.Qualifier = pick(d, rules.AceToFive, rules.AceToSix, rules.DeuceToSeven), maybe(d, d.rank())
	}
	if reads("target") {
		h.Target, h.Inside = d.between(1, 40), pick(d, rules.InsideTiebreak, rules.InsideAlways, rules.InsideOff)
	}
	if reads("colour") && d.oneIn(3) {
		h.Colour, h.MinCards = pick(d, cards.Red, cards.Black), d.between(0, 5)
	}
	h.Natural = reads("natural") && d.oneIn(5)
	if reads("wilds") && !h.Natural {
		h.Wilds = maybe(d, []rules.Wild{d.wild()})
	}
	if reads("beats") {
		h.Beats = maybe(d, d.holding())
	}
	return h
}

// board gives the game a board, with steps that turn all of it, unless it has one.
func (d dice) board(r *rules.Rules) {
	if r.Judging.Board.Cards > 0 {
		return
	}
	groups := d.between(2, rules.MaxGroups)
	r.Judging.Board = pick(d,
		rules.Board{Shape: rules.Row, Cards: d.between(1, 7), Own: maybe(d, d.between(1, 4))},
		rules.Board{Shape: rules.Cross, Cards: 5},
		rules.Board{Shape: rules.Ring, Cards: 5},
		rules.Board{Shape: rules.Groups, Cards: groups * d.between(1, 4), Groups: groups},
		rules.Board{Shape: rules.Aside, Cards: d.between(1, 3)},
		rules.Board{Shape: rules.Lines, Cards: 5, Lines: "1 3 2 / 4 3 5", Layout: maybe(d, rules.Places("1 . 2 / . 3 . / 4 . 5")),
			Order: maybe(d, rules.Places("5 1 4 2 3")), Own: maybe(d, d.between(2, 4))},
	)
	if r.Judging.Board.Shape == rules.Aside || d.oneIn(5) {
		for range r.Judging.Board.Cards {
			r.Judging.Signs = append(r.Judging.Signs, pick(d, rules.NoSign, rules.MakesWild, rules.MakesDead, rules.MakesFatal))
		}
	}
	at := 0
	insert := func(s rules.Step) {
		at = d.between(at, max(at, len(r.Steps)-2))
		r.Steps = slices.Insert(r.Steps, at, s)
		at++
	}
	if !d.oneIn(3) {
		insert(rules.Step{Do: rules.Lay})
	}
	for left := r.Judging.Board.Cards; left > 0; {
		n := d.between(1, min(left, 4))
		insert(rules.Step{Do: rules.Share, Cards: n})
		left -= n
	}
}

func (d dice) judging(j *rules.Judging) {
	switch d.between(0, 10) {
	case 9:
		j.Jokers, j.Bug = d.between(1, rules.MaxJokers), d.oneIn(2)
	case 10:
		j.WinBoth = true
	case 0:
		j.DeadSuit = d.suit()
	case 1:
		j.FewestWilds = true
	case 2:
		j.Scandal = rules.Scandal{First: d.rank(), Second: d.rank(), AtOnce: d.oneIn(2)}
	case 3:
		j.Glut = rules.Glut{Suit: d.suit(), Cards: d.between(1, 4)}
	case 4:
		j.Scoop = d.holding()
	case 5:
		j.Declare, j.BothTiesLose = true, d.oneIn(2)
	case 6:
		j.EqualShares = true
	case 7:
		j.BoardPlays = true
	case 8:
		j.Showing = rules.Showing{By: pick(d, "", rules.ByLow, rules.ByColour, rules.ByTotal), NoWilds: d.oneIn(2)}
	}
}

// Covers fails a test for each word that has no row in a table, which it calls by a name.
func Covers[W ~string, T any](t *testing.T, name string, words []W, table map[W]T) {
	t.Helper()
	for _, word := range words {
		if _, ok := table[word]; !ok {
			t.Errorf("%q is missing from %s", word, name)
		}
	}
}
