package showdown

import (
	"slices"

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

// countWilds makes the fewest wilds that the hand needs a part of its strength.
func (e *entry) countWilds() {
	if e.hand != 0 {
		_, e.wildsUsed = e.marked.Play(e.order, e.hand)
	}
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

// search looks for best hands in one half, for one contender after another. An entry that it returns is good until the next.
type search struct {
	*referee
	half rules.Half
	goal *goal
	// halfWilds hold in the half, and byRankHeld is set if any goes by a player's lowest or highest rank.
	halfWilds  []rules.Wild
	byRankHeld bool

	// wilds hold for the contender, and level is the tier of his ordinary hands.
	wilds []rules.Wild
	level tier
	// eitherAce is set if it can matter to the wilds whether his aces are high or low.
	eitherAce bool
	// at is the reading being tried, whose dead cards are still in it.
	at reading
	// trial and best point into entries, and change places when a trial is better.
	trial, best *entry
	entries     [2]entry
}

func (r *referee) newSearch(half rules.Half) *search {
	s := &search{referee: r, half: half, goal: goalOf(&half), halfWilds: wildsOf(r.Judging, half)}
	s.byRankHeld = slices.ContainsFunc(s.halfWilds, func(w rules.Wild) bool { return w.Kind == rules.LowestHeld || w.Kind == rules.HighestHeld })
	s.trial, s.best = &s.entries[0], &s.entries[1]
	return s
}

func (s *search) begin(own, down ranking.Set) {
	*s.best = entry{}
	s.at.own, s.at.down = own&^s.dead, down&^s.dead
	s.level, s.wilds, s.eitherAce = ordinary, s.halfWilds, s.byRankHeld && own&ranking.OfRank(cards.Ace) != 0
	if s.glut(own) != 0 {
		s.level, s.wilds, s.eitherAce = glutted, nil, false
	}
}

// enter returns a contender's best hand.
func (s *search) enter(c Contender) *entry {
	down := ranking.SetOf(c.Down...)
	return s.enterCards(down|ranking.SetOf(c.Up...), down)
}

func (s *search) enterCards(own, down ranking.Set) *entry {
	s.begin(own, down)
	if s.half.OwnOnly {
		s.consider(pool{cards: own})
	} else {
		for mine := range s.ownChoices(own) {
			s.considerBoard(mine)
		}
	}
	if s.best.tier != deadFlush && s.scandal(own|s.shared) != 0 {
		*s.best = entry{}
	}
	return s.best
}

// enterBoard returns the board's own best hand, from any two of its groups. Its scoop wins only that half.
func (s *search) enterBoard() *entry {
	s.begin(0, 0)
	for i, first := range s.choices {
		for k, second := range s.choices[i+1:] {
			both := first.cards | second.cards
			name := "the " + words.Ordinal(i+1) + " and " + words.Ordinal(i+2+k) + " groups"
			s.consider(pool{cards: both | s.shared, choice: both, name: name})
		}
	}
	s.best.tier = min(s.best.tier, special)
	return s.best
}

// considerBoard ranks each pool that some of a player's cards make with the part of the board that the half plays.
func (s *search) considerBoard(mine ranking.Set) {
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
	e := s.trial
	if !s.rank(e) || e.strength() <= s.best.strength() {
		return
	}
	if s.FewestWilds {
		e.countWilds()
	}
	if e.strength() > s.best.strength() {
		s.trial, s.best = s.best, e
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
