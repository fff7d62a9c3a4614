package showdown

import (
	"slices"

	"houserules/domain/rules"
)

// Judge rules on one pot, and says why. Unseen cards are ignored. It refuses
// only a table that fails Check.
func Judge(t Table) (Ruling, error) {
	v, err := decide(t)
	if err != nil {
		return Ruling{}, err
	}
	ruling := t.Pay(v.winners())
	ruling.Hands = v.played()
	ruling.Why = v.explain(ruling)
	return ruling, nil
}

// verdict is who has won what, before it is put into money and words.
type verdict struct {
	*referee
	table Table
	sides []side
	// out is the players who named both halves and lost their claim by it.
	out []defeat
	// cardsSpeak is set when that was everybody, so that nobody is out after all.
	cardsSpeak bool
	scooped    bool
}

// side is the contest for one half.
type side struct {
	rules.Half
	// entries has one for each contender.
	entries []entry
	board   entry
	// winners is contenders, eldest first, or TheBoard alone.
	winners []int
}

// defeat is why a player who named both halves is out.
type defeat struct{ contender, by, side int }

func (s *side) entry(contender int) *entry {
	if contender == TheBoard {
		return &s.board
	}
	return &s.entries[contender]
}

func decide(t Table) (*verdict, error) {
	if err := t.Check(); err != nil {
		return nil, err
	}
	v := &verdict{referee: newReferee(t.Judging, t.Public), table: t, sides: make([]side, len(t.Judging.Halves))}
	for h, half := range v.Halves {
		s := &v.sides[h]
		s.Half, s.entries = half, make([]entry, len(t.Contenders))
		search := v.newSearch(half)
		for i, c := range t.Contenders {
			e := search.enter(c)
			v.scooped = v.scooped || e.tier == scoop
			if v.plays(c, half) || e.tier == scoop {
				s.entries[i] = *e
			}
		}
		if v.BoardPlays {
			s.board = *search.enterBoard()
		}
	}
	if v.scooped {
		v.sides = v.sides[:1]
	} else if v.declares() {
		v.putOut()
	}
	for h := range v.sides {
		s := &v.sides[h]
		winners, top := v.best(s, ^Strength(0))
		if board := s.board.strength(); board > 0 && board >= top {
			winners = []int{TheBoard}
		}
		s.winners = winners
	}
	return v, nil
}

func (r *referee) declares() bool { return r.Declare && len(r.Halves) > 1 }

func (r *referee) plays(c Contender, half rules.Half) bool {
	return !r.declares() || c.Declared == rules.Both || c.Declared == half.Name
}

// putOut finds those who named both halves and are beaten in one. They all go out at once.
func (v *verdict) putOut() {
	for i, c := range v.table.Contenders {
		if c.Declared != rules.Both {
			continue
		}
		if o, ok := v.defeatOf(i); ok {
			v.out = append(v.out, o)
		}
	}
	v.cardsSpeak = len(v.out) == len(v.table.Contenders)
}

// defeatOf prefers the strongest rival, so that the ruling names a winner where it can.
func (v *verdict) defeatOf(contender int) (defeat, bool) {
	for h, s := range v.sides {
		mine := s.entries[contender].strength()
		rival, theirs := 0, Strength(0)
		for i := range s.entries {
			if strength := s.entries[i].strength(); i != contender && strength > theirs {
				rival, theirs = i, strength
			}
		}
		if theirs > mine || v.BothTiesLose && theirs == mine && theirs > 0 {
			return defeat{contender, rival, h}, true
		}
	}
	return defeat{}, false
}

func (v *verdict) isOut(contender int) bool {
	return !v.cardsSpeak && slices.ContainsFunc(v.out, func(o defeat) bool { return o.contender == contender })
}

// best returns the players still in who have the best hand of a side that is weaker than limit.
func (v *verdict) best(s *side, limit Strength) (players []int, top Strength) {
	for i := range s.entries {
		switch strength := s.entries[i].strength(); {
		case strength == 0 || strength >= limit || v.isOut(i):
		case strength > top:
			players, top = append(players[:0], i), strength
		case strength == top:
			players = append(players, i)
		}
	}
	return players, top
}

// winners lists the winning hands half by half, the board's too.
func (v *verdict) winners() (winners []Share) {
	for _, s := range v.sides {
		for _, winner := range s.winners {
			winners = append(winners, Share{Contender: winner, Half: s.Name})
		}
	}
	return winners
}
