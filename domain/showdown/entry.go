package showdown

import (
	"iter"
	"math/bits"

	"houserules/domain/cards"
	"houserules/domain/internal/ranking"
	"houserules/domain/rules"
)

// Strength orders hands that are ranked the same way: more is better.
type Strength uint64

// tier is what outranks the ordinary order of hands.
type tier uint8

const (
	noHand    tier = iota // dead, unqualified, or not playing for this half
	glutted               // too many of the Glut suit
	ordinary              // ranked by the half's goal alone
	deadFlush             // five real cards of the dead suit
	special               // the half's Beats
	scoop                 // the game's Scoop
)

// entry is one contender's best hand for one half.
type entry struct {
	tier tier
	// worth orders entries within a tier.
	worth uint32
	// wildsUsed is counted only where it breaks ties.
	wildsUsed int

	hand   ranking.Hand
	points halfPoints
	at     reading
	// marked is the cards that were in play for it.
	marked ranking.Pool
}

func (e *entry) strength() Strength {
	if e.tier == noHand {
		return 0
	}
	return Strength(e.tier)<<40 | Strength(e.worth)<<8 | Strength(ranking.Size-e.wildsUsed)
}

// referee is a game's judging and the public cards, ready to rank hands.
type referee struct {
	rules.Judging
	public  Public
	choices []pool
	dead    ranking.Set
	shared  ranking.Set
}

func newReferee(j rules.Judging, p Public) *referee {
	return &referee{
		Judging: j,
		public:  p,
		choices: boardChoices(j.Board, p),
		dead:    ranking.OfSuit(j.DeadSuit),
		shared:  ranking.SetOf(p.Shared...),
	}
}

func orderOf(half rules.Half) ranking.Order {
	switch {
	case half.Goal != rules.Low:
		return ranking.Order{}
	case half.Lowball == "":
		return ranking.Order{Low: rules.AceToFive}
	}
	return ranking.Order{Low: half.Lowball}
}

// enter returns a contender's best hand for a half.
func (r *referee) enter(c Contender, half rules.Half) entry {
	down := ranking.SetOf(c.Down...)
	return r.enterCards(down|ranking.SetOf(c.Up...), down, half)
}

func (r *referee) enterCards(own, down ranking.Set, half rules.Half) entry {
	best := r.bestOf(r.pools(own), half, own, down)
	if best.tier != deadFlush && r.scandal(own|r.shared) != 0 {
		return entry{}
	}
	return best
}

// bestOf ranks every reading of every pool. Of equal hands it keeps the first.
func (r *referee) bestOf(pools iter.Seq[pool], half rules.Half, own, down ranking.Set) (best entry) {
	at := reading{own: own &^ r.dead, down: down &^ r.dead}
	level, wilds := ordinary, wildsOf(r.Judging, half)
	if r.glut(own) != 0 {
		level, wilds = glutted, nil
	}
	aces := []bool{false}
	if own&ranking.OfRank(cards.Ace) != 0 && hasKind(wilds, rules.LowestHeld, rules.HighestHeld) {
		aces = []bool{false, true}
	}
	for at.pool = range pools {
		for _, at.aceLow = range aces {
			e := r.rank(&half, wilds, at, level)
			if e.strength() <= best.strength() {
				continue
			}
			if r.FewestWilds && e.hand != 0 {
				_, e.wildsUsed = e.marked.Play(orderOf(half), e.hand)
			}
			if e.strength() > best.strength() {
				best = e
			}
		}
	}
	return best
}

// rank judges one reading of one pool, whose dead cards are still in it.
func (r *referee) rank(half *rules.Half, wilds []rules.Wild, at reading, level tier) entry {
	inPlay := at.cards
	if half.Colour != "" {
		inPlay &= ranking.OfColour(half.Colour)
	}
	deadCards, live := inPlay&r.dead, inPlay&^r.dead
	at.cards &^= r.dead
	e := entry{tier: level, at: at, marked: ranking.Pool{Naturals: live}}

	if held := holding(r.Scoop, at.cards); held != 0 {
		return entry{tier: scoop, at: at, marked: ranking.Pool{Naturals: held}}
	}
	if held := holding(half.Beats, live); held != 0 {
		return entry{tier: special, at: at, marked: ranking.Pool{Naturals: held}}
	}
	switch {
	case half.Goal == rules.High && deadCards.Len() >= ranking.Size:
		e.tier, e.marked.Naturals = deadFlush, deadCards
	case half.Colour != "" && live.Len() < max(half.MinCards, 1):
		return entry{}
	case half.Goal == rules.Points:
		e.points, e.worth = r.nearest(half, live)
		return e
	case half.Goal == rules.HoleCard:
		suited := at.down & ranking.OfSuit(half.Suit)
		if suited == 0 {
			return entry{}
		}
		e.marked.Naturals = 1 << (bits.Len64(uint64(suited)) - 1)
		e.worth = uint32(e.marked.Naturals.First().Rank())
		return e
	default:
		e.marked = r.mark(wilds, at, live)
	}
	order := orderOf(*half)
	e.hand = e.marked.Best(order)
	e.worth = order.Worth(e.hand)
	if half.Goal == rules.Low && half.Qualifier != 0 && !qualifies(e.hand, order, half.Qualifier) {
		return entry{}
	}
	return e
}

// qualifies reports whether a low has five different ranks, none above the limit.
func qualifies(h ranking.Hand, order ranking.Order, limit cards.Rank) bool {
	if h.Len() < ranking.Size || h.Category().Shape()[0] > 1 {
		return false
	}
	for _, rank := range h.Ranks() {
		if rank > limit && (rank != cards.Ace || order.Low == rules.DeuceToSeven) {
			return false
		}
	}
	return true
}
