package showdown

import (
	"slices"
	"sync"

	"houserules/domain/cards"
	"houserules/domain/internal/ranking"
	"houserules/domain/rules"
	"houserules/domain/words"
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

	at reading
	// marked is the cards that were in play for it, and dead those of its pool that are of the dead suit.
	marked ranking.Pool
	dead   ranking.Set

	// hand is the poker hand, if its goal has one, and order what ranked it.
	hand  ranking.Hand
	order ranking.Order
	// A total of points has its miss, and is over if it is past the target even with every ace as 1.
	points, miss halfPoints
	over         bool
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
	// dead is the dead suit, and any rank that a sign has killed. signed is any rank that a sign has made wild.
	dead, deadSuit, signed ranking.Set
	shared                 ranking.Set
}

func newReferee(j rules.Judging, p Public) *referee {
	r := &referee{
		Judging:  j,
		public:   p,
		choices:  boardChoices(j.Board, p),
		deadSuit: ranking.OfSuit(j.DeadSuit),
		signed:   signedBy(j, p, rules.MakesWild),
		shared:   ranking.SetOf(p.Shared...),
	}
	r.dead = r.deadSuit | signedBy(j, p, rules.MakesDead)
	return r
}

// signedBy returns the ranks of the board's turned cards that have a sign.
func signedBy(j rules.Judging, p Public, sign rules.Sign) (s ranking.Set) {
	for i, c := range p.Board {
		if j.SignAt(i) == sign {
			s |= ranking.OfRank(c.Rank())
		}
	}
	return s
}

// enter returns a contender's best hand for a half.
func (r *referee) enter(c Contender, half rules.Half) entry {
	down := ranking.SetOf(c.Down...)
	return r.enterCards(down|ranking.SetOf(c.Up...), down, &half)
}

func (r *referee) enterCards(own, down ranking.Set, half *rules.Half) entry {
	s := r.newSearch(half, own, down)
	defer searches.Put(s)
	if half.OwnOnly {
		s.consider(pool{cards: own})
	} else {
		s.considerBoard(own)
	}
	if s.best.tier != deadFlush && r.scandal(own|r.shared) != 0 {
		return entry{}
	}
	return s.best
}

// enterBoard returns the board's own best hand, from any two of its groups. Its scoop wins only that half.
func (r *referee) enterBoard(half rules.Half) entry {
	s := r.newSearch(&half, 0, 0)
	defer searches.Put(s)
	for i, first := range r.choices {
		for k, second := range r.choices[i+1:] {
			both := first.cards | second.cards
			name := "the " + words.Ordinal(i+1) + " and " + words.Ordinal(i+2+k) + " groups"
			s.consider(pool{cards: both | r.shared, choice: both, name: name})
		}
	}
	s.best.tier = min(s.best.tier, special)
	return s.best
}

// search is the look for one contender's best hand in one half.
type search struct {
	*referee
	half  rules.Half
	goal  *goal
	wilds []rules.Wild
	// level is the tier of his ordinary hands.
	level tier
	// eitherAce is set if it can matter to the wilds whether his aces are high or low.
	eitherAce bool
	// at is the reading being tried, whose dead cards are still in it.
	at          reading
	trial, best entry
}

// searches are used again, because making one takes longer than ranking a hand.
var searches = sync.Pool{New: func() any { return new(search) }}

// newSearch returns one of the searches, which the caller puts back.
func (r *referee) newSearch(half *rules.Half, own, down ranking.Set) *search {
	s, _ := searches.Get().(*search)
	s.referee, s.half, s.goal, s.best = r, *half, goalOf(half), entry{}
	s.at = reading{own: own &^ r.dead, down: down &^ r.dead}
	s.level, s.wilds = glutted, s.wilds[:0]
	if r.glut(own) == 0 {
		s.level, s.wilds = ordinary, appendWilds(s.wilds, &r.Judging, half)
	}
	byRankHeld := func(w rules.Wild) bool { return w.Kind == rules.LowestHeld || w.Kind == rules.HighestHeld }
	s.eitherAce = own&ranking.OfRank(cards.Ace) != 0 && slices.ContainsFunc(s.wilds, byRankHeld)
	return s
}

// considerBoard ranks each pool that a player's cards make with the part of the board that the half plays.
func (s *search) considerBoard(own ranking.Set) {
	for mine := range s.ownChoices(own) {
		for i := range s.choices {
			p := &s.choices[i]
			if s.half.Line != 0 && s.half.Line != p.line {
				continue
			}
			s.at.pool = *p
			s.at.cards |= mine | s.shared
			if s.half.Line != 0 && s.Board.Own == 0 {
				s.at.choice = 0 // he had none
			}
			s.tryReadings()
		}
	}
}

func (s *search) consider(p pool) {
	s.at.pool = p
	s.tryReadings()
}

// tryReadings ranks every reading of the pool. Of equal hands it keeps the first.
func (s *search) tryReadings() {
	s.try(false)
	if s.eitherAce {
		s.try(true)
	}
}

func (s *search) try(aceLow bool) {
	s.at.aceLow = aceLow
	e := &s.trial
	if !s.rank(e) || e.strength() <= s.best.strength() {
		return
	}
	if s.FewestWilds && e.hand != 0 {
		_, e.wildsUsed = e.marked.Play(e.order, e.hand)
	}
	if e.strength() > s.best.strength() {
		s.best = *e
	}
}

// rank judges the reading into e, and reports whether it has a claim on the half.
func (s *search) rank(e *entry) bool {
	inPlay := s.at.cards
	if s.half.Colour != "" {
		inPlay &= ranking.OfColour(s.half.Colour)
	}
	*e = entry{}
	e.tier, e.at, e.dead = s.level, s.at, inPlay&s.deadSuit
	e.at.cards &^= s.dead
	live := inPlay &^ s.dead
	if held := holding(s.Scoop, e.at.cards); held != 0 {
		e.tier, e.marked.Naturals = scoop, held
		return true
	}
	if held := holding(s.half.Beats, live); held != 0 {
		e.tier, e.marked.Naturals = special, held
		return true
	}
	e.marked = s.mark(s.wilds, &e.at, live)
	return s.goal.rank(s.referee, &s.half, e)
}
