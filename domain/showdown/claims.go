package showdown

import (
	"slices"
	"sync"

	"houserules/domain/cards"
	"houserules/domain/internal/ranking"
	"houserules/domain/refusal"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// CheckClaim refuses a claim that no five cards could be in this game.
func CheckClaim(j rules.Judging, c Claim) error {
	switch {
	case c.IsZero():
		return refusal.Invalidf("A claim must name a hand.")
	case c.category == ranking.FiveOfAKind && len(wildsOf(j, claimHalf(j))) == 0:
		return refusal.Invalidf("Nobody can claim %s: nothing is wild, so there is no five of a kind.", c.Name())
	case c.deadSuit != 0 && c.deadSuit != j.DeadSuit:
		return refusal.Invalidf("A %s flush is an ordinary flush in this game.", c.deadSuit.Singular())
	case !c.possible():
		return refusal.Invalidf("Nobody can claim %s: no five cards are that hand.", c.Name())
	}
	return nil
}

// possible reports whether some five cards have exactly this category and begin with these ranks.
func (c Claim) possible() bool {
	ranks, shape := c.Ranks(), c.category.Shape()
	for i, rank := range ranks {
		if slices.Contains(ranks[:i], rank) || i > 0 && shape[i] == shape[i-1] && rank > ranks[i-1] {
			return false
		}
	}
	if len(ranks) < len(shape) {
		for c.ranks[len(ranks)] = cards.Two; c.ranks[len(ranks)] <= cards.Ace; c.ranks[len(ranks)]++ {
			if c.possible() {
				return true
			}
		}
		return false
	}
	switch c.category {
	case ranking.Straight, ranking.StraightFlush:
		return ranks[0] >= cards.Five
	case ranking.HighCard, ranking.Flush:
		wheel := ranks[0] == cards.Ace && ranks[1] == cards.Five
		return ranks[0]-ranks[4] != 4 && !wheel
	}
	return true
}

// claimLists holds the list for a game without wilds and with them, by dead suit.
var claimLists [2][cards.Spades + 1]struct {
	sync.Once
	claims []Claim
}

// Claims lists every claim that CheckClaim accepts, lowest first. The list is shared and read-only.
func Claims(j rules.Judging) []Claim {
	list := &claimLists[min(len(wildsOf(j, claimHalf(j))), 1)][j.DeadSuit]
	list.Do(func() {
		for _, c := range bareClaims() {
			if CheckClaim(j, c) == nil {
				list.claims = c.appendNarrower(list.claims)
			}
		}
	})
	return slices.Clip(list.claims)
}

// appendNarrower appends the claim, then each possible one that names more ranks.
func (c Claim) appendNarrower(claims []Claim) []Claim {
	claims = append(claims, c)
	if next := len(c.Ranks()); next < len(c.category.Shape()) {
		for c.ranks[next] = cards.Two; c.ranks[next] <= cards.Ace; c.ranks[next]++ {
			if c.possible() {
				claims = c.appendNarrower(claims)
			}
		}
	}
	return claims
}

// claimHalf is the half that claims are judged by, which is always for high.
func claimHalf(j rules.Judging) rules.Half {
	half := rules.Half{Name: "high", Goal: rules.High}
	if len(j.Halves) > 0 {
		half.Name, half.Wilds, half.Natural = j.Halves[0].Name, j.Halves[0].Wilds, j.Halves[0].Natural
	}
	return half
}

// thePool names the one contender in a claim.
const thePool = "The pool"

// JudgeClaim is Judge for a game of claims: it refuses a table that fails Check, and
// rules on the claim against all its cards. pooled has those as its one contender, and no pot.
func (t Table) JudgeClaim(c Claim) (pooled Table, stands bool, r Ruling, err error) {
	if err := t.Check(); err != nil {
		return Table{}, false, Ruling{}, err
	}
	pool := slices.Concat(t.Public.Board, t.Public.Shared)
	for _, p := range t.Contenders {
		pool = slices.Concat(pool, p.Down, p.Up)
	}
	t.Public, t.Contenders, t.Pot = Public{}, []Contender{{Name: thePool, Down: pool}}, 0
	stands, r = JudgeClaim(t.Judging, c, pool)
	return t, stands, r, nil
}

// JudgeClaim reports whether the pool's best hand is at least as good as the
// claim. The ruling has that one hand, as contender 0's, and no money.
func JudgeClaim(j rules.Judging, c Claim, pool []cards.Card) (stands bool, r Ruling) {
	half := claimHalf(j)
	// The pool is nobody's hand, so what kills or crowns a hand does not apply to it.
	j = rules.Judging{Halves: []rules.Half{half}, Wilds: j.Wilds, Jokers: j.Jokers, Bug: j.Bug, DeadSuit: j.DeadSuit}
	players := []Contender{{Name: thePool, Down: pool}}
	v := &verdict{referee: newReferee(j, Public{}), table: Table{Contenders: players}}
	v.sides = []side{{Half: half, entries: []entry{*v.newSearch(half).enter(players[0])}}}
	s := &v.sides[0]
	stands = s.entries[0].strength() >= c.least().strength()

	a := account{verdict: v, ruling: Ruling{Hands: v.played()}}
	a.say("The best hand in the pool of %s is %s.", words.Count(ranking.SetOf(pool...).Len(), "card"), a.handName(s, 0))
	a.tellWilds(s, 0)
	if dead := a.own(0) & a.dead; dead != 0 && s.entries[0].tier == ordinary {
		a.say("%s are dead, so the pool plays without %s.", words.Capital(j.DeadSuit.Name()), labels(dead))
	}
	if stands {
		a.say("That is at least as good as %s, so the claim stands.", c.Name())
	} else {
		a.say("That is not as good as %s, so the claim falls.", c.Name())
	}
	a.ruling.Why = a.lines
	return stands, a.ruling
}
