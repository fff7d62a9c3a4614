// Package question answers "who wins?" about cards that were not dealt through
// the referee. Nothing has vouched for such cards, so it checks that they fit
// the game before package showdown judges them.
package question

import (
	"fmt"
	"slices"
	"strconv"

	"houserules/domain/cards"
	"houserules/domain/internal/list"
	"houserules/domain/internal/ranking"
	"houserules/domain/money"
	"houserules/domain/refusal"
	"houserules/domain/rules"
	"houserules/domain/showdown"
	"houserules/domain/words"
)

const maxName = 64

// Question is one showdown, as somebody describes it.
type Question struct {
	Rules rules.Rules
	// Players are the contenders, eldest first. One without a name is called by a letter.
	Players []showdown.Contender
	// Board is the game's board or, in a game without one, cards that everybody shares.
	Board              []cards.Card
	Previous, Followed cards.Rank
	Claim              showdown.Claim
	Pot, Chip          money.Cents
	Currency           money.Currency
}

// Answer is the ruling on a Question.
type Answer struct {
	// Table is what was judged. For a claim, its one contender is the pool.
	Table  showdown.Table
	Ruling showdown.Ruling
	// Claim is the claim that was judged, if the game has them.
	Claim  showdown.Claim
	Stands bool
}

// Answer rules on the question, or refuses one that does not fit its game.
// A hand may have fewer cards than the game gives it, which the ruling then mentions, but not more.
func (q Question) Answer() (Answer, error) {
	needs := NeedsOf(q.Rules)
	q = q.withJokersApart()
	if err := q.checkExtras(needs); err != nil {
		return Answer{}, err
	}
	t, err := q.table(needs)
	if err != nil {
		return Answer{}, err
	}
	if needs.Claim {
		return q.answerClaim(t)
	}
	ruling, err := showdown.Judge(t)
	if err != nil {
		return Answer{}, err
	}
	ruling.Why = append(ruling.Why, ifAcesWereLow(t)...)
	for _, p := range t.Contenders {
		if !needs.Varies && len(needs.Sizes) == 1 && size(p) < needs.Most() {
			ruling.Why = append(ruling.Why, fmt.Sprintf("%s was judged on only %s; a whole hand has %s.",
				p.Name, words.Count(size(p), "card"), words.Number(needs.Most())))
		}
	}
	return Answer{Table: t, Ruling: ruling}, nil
}

// ifAcesWereLow gives the other ruling on each bet in between that has an ace, since a question does not say how it was called.
func ifAcesWereLow(t showdown.Table) (sentences []string) {
	half := t.Judging.Halves[0]
	if half.Goal != rules.Between {
		return nil
	}
	half.Lowest = true
	t.Judging.Halves = []rules.Half{half}
	for _, p := range slices.Clone(t.Contenders) {
		t.Contenders = []showdown.Contender{p}
		hasAce := ranking.SetOf(slices.Concat(p.Down, p.Up)...)&ranking.OfRank(cards.Ace) != 0
		if low, err := showdown.Judge(t); hasAce && err == nil {
			sentences = append(sentences, "If the ace was called low, "+low.Why[0])
		}
	}
	return sentences
}

// withJokersApart makes the second card that is written Jk the second joker.
func (q Question) withJokersApart() Question {
	var taken ranking.Set
	apart := func(written []cards.Card) []cards.Card {
		return list.Map(written, func(c cards.Card) cards.Card {
			c = c.Among(taken.Has)
			taken |= ranking.SetOf(c)
			return c
		})
	}
	q.Board = apart(q.Board)
	q.Players = list.Map(q.Players, func(p showdown.Contender) showdown.Contender {
		p.Down, p.Up = apart(p.Down), apart(p.Up)
		return p
	})
	return q
}

func (q Question) answerClaim(t showdown.Table) (Answer, error) {
	t, stands, ruling, err := t.JudgeClaim(q.Claim)
	if err != nil {
		return Answer{}, err
	}
	if q.Claim.IsZero() {
		return Answer{}, refusal.Invalidf("%s needs the claim that was called, like three-of-a-kind J.", q.Rules.Name)
	}
	if err := showdown.CheckClaim(t.Judging, q.Claim); err != nil {
		return Answer{}, err
	}
	return Answer{Table: t, Ruling: ruling, Claim: q.Claim, Stands: stands}, nil
}

// checkExtras refuses what the game has no use for: ignoring it could pay the wrong player.
func (q Question) checkExtras(needs Needs) error {
	game, board := q.Rules.Name, q.Rules.Judging.Board.Cards
	switch {
	case q.Pot > money.Max || q.Chip > money.Max:
		return refusal.New(refusal.TooLarge, "The pot and the chip can be at most %d cents.", money.Max)
	case len(q.Players) > rules.MaxSeats:
		return refusal.Invalidf("There are %d players; no game seats more than %d.", len(q.Players), rules.MaxSeats)
	case board > 0 && (len(q.Board) < board || len(q.Board) > board && !needs.Shared):
		return refusal.Invalidf("%s has a board of %s; this one has %d.", game, words.Count(board, "card"), len(q.Board))
	case board == 0 && len(q.Board) > 0 && !needs.Shared:
		return refusal.Invalidf("%s has no board.", game)
	case slices.Contains(q.Board, cards.Unseen):
		return refusal.Invalidf("The board has an unseen card (??): a showdown needs every card face up.")
	case !q.Claim.IsZero() && !needs.Claim:
		return refusal.Invalidf("%s has no claims.", game)
	case q.Previous != 0 && q.Rules.Count(rules.Again) == 0:
		return refusal.Invalidf("%s has no previous deal.", game)
	case q.Followed != 0 && !needs.Followed:
		return refusal.Invalidf("No followed rank is wild in %s.", game)
	}
	return nil
}

func (q Question) table(needs Needs) (showdown.Table, error) {
	board := q.Rules.Judging.Board.Cards
	t := showdown.Table{
		Judging: q.Rules.JudgingAt(needs.rounds[0]),
		Public:  showdown.Public{Board: q.Board[:board], Shared: q.Board[board:], Previous: q.Previous, Followed: q.Followed},
		Pot:     q.Pot, Chip: q.Chip, Currency: q.Currency,
	}
	if q.Rules.Has(rules.AntedOnce) {
		t.Pot, t.ForLife = 0, q.Rules.Lives() > 0 // no showdown divides such a pot
	}
	for i, p := range q.Players {
		var err error
		if p.Name == "" {
			p.Name = Letter(i)
		}
		p.Name, err = words.Line("A player's name", p.Name, maxName)
		if err != nil {
			return t, err
		}
		if slices.ContainsFunc(t.Contenders, func(other showdown.Contender) bool { return other.Name == p.Name }) {
			return t, refusal.Invalidf("Two players are called %s.", p.Name)
		}
		if err := q.checkHand(p, needs); err != nil {
			return t, err
		}
		t.Contenders = append(t.Contenders, p)
	}
	if len(needs.Sizes) > 1 && len(t.Contenders) > 0 {
		round, err := q.round(t.Contenders, needs)
		t.Judging = q.Rules.JudgingAt(round)
		return t, err
	}
	return t, nil
}

// Letter names the player in a seat, counting from 0, when he has no name of his own.
func Letter(seat int) string { return string(rune('A' + seat)) }

func size(p showdown.Contender) int { return len(p.Down) + len(p.Up) }

func (q Question) checkHand(p showdown.Contender, needs Needs) error {
	game := q.Rules.Name
	switch {
	case slices.Contains(p.Down, cards.Unseen) || slices.Contains(p.Up, cards.Unseen):
		return refusal.Invalidf("%s has an unseen card (??): a showdown needs every card face up.", p.Name)
	case !needs.Varies && size(p) == 0:
		return refusal.Invalidf("%s has no cards.", p.Name)
	case !needs.Varies && !needs.Claim && size(p) > needs.Most():
		return refusal.Invalidf("%s has %d cards, and a hand of %s has at most %d.", p.Name, size(p), game, needs.Most())
	case size(p) < q.Rules.Judging.Board.Own:
		return refusal.Invalidf("%s needs at least %s to play %s.", p.Name, words.Count(q.Rules.Judging.Board.Own, "card"), game)
	case p.Declared != "" && !needs.Declare:
		return refusal.Invalidf("%s declares, but nobody declares in %s with these options.", p.Name, game)
	}
	return nil
}

// round finds the step of a game with several rounds that judges hands of this size.
func (q Question) round(players []showdown.Contender, needs Needs) (step int, err error) {
	first := players[0]
	for _, p := range players {
		if size(p) != size(first) {
			return 0, refusal.Invalidf("%s has %s and %s has %s: in a round of %s all have as many.",
				first.Name, words.Count(size(first), "card"), p.Name, words.Number(size(p)), q.Rules.Name)
		}
	}
	i := slices.Index(needs.Sizes, size(first))
	if i < 0 {
		sizes := list.Map(needs.Sizes, strconv.Itoa)
		return 0, refusal.Invalidf("A hand of %s has %s cards, not %d.", q.Rules.Name, words.Or(sizes), size(first))
	}
	return needs.rounds[i], nil
}
