package showdown

import (
	"slices"
	"strings"

	"houserules/domain/cards"
	"houserules/domain/internal/list"
	"houserules/domain/internal/ranking"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// Onlooker says what public cards prove while a hand is being played.
type Onlooker struct {
	referee *referee
	// shared is the reading that holds for every hand. Having no own cards, it proves no wild that depends on a whole hand.
	shared reading
	missed Missed
}

// Missed says where a zero rank in Public means that nobody entered it, and not that there is none.
type Missed struct{ Followed, Previous bool }

// NewOnlooker returns an Onlooker for a game's judging.
func NewOnlooker(j rules.Judging, p Public, missed Missed) Onlooker {
	r := newReferee(j, p)
	return Onlooker{r, reading{pool: r.common()}, Missed{missed.Followed && p.Followed == 0, missed.Previous && p.Previous == 0}}
}

// wildWords names what each kind of wild makes wild now, or its rule where public cards do not tell.
var wildWords = map[rules.WildKind]func(Onlooker, *rules.Wild) []string{
	rules.WildRanks: Onlooker.ranks,
	rules.WildCards: func(_ Onlooker, w *rules.Wild) []string { return list.Map(w.Cards, cards.Card.Label) },
	rules.WildSuit:  func(_ Onlooker, w *rules.Wild) []string { return []string{w.Suit.Name()} },
	rules.LoneOfSuit: func(_ Onlooker, w *rules.Wild) []string {
		return []string{"your only " + w.Suit.Singular()}
	},
	rules.CentreRank: func(o Onlooker, w *rules.Wild) []string {
		switch {
		case o.referee.Board.Shape == rules.Ring:
			return []string{"your middle ring card’s rank"}
		case o.shared.centre == 0:
			return []string{"the centre’s rank"}
		}
		return o.ranks(w)
	},
	rules.PreviousCentre: func(o Onlooker, w *rules.Wild) []string {
		if o.missed.Previous {
			return []string{"the last deal’s centre rank"}
		}
		return o.ranks(w)
	},
	rules.Follows: func(o Onlooker, w *rules.Wild) []string {
		if o.missed.Followed {
			return []string{"what follows the last " + words.Or(list.Map(w.Ranks, cards.Rank.Name))}
		}
		return o.ranks(w)
	},
	wildSigned: Onlooker.ranks,
	wildJokers: func(o Onlooker, _ *rules.Wild) []string {
		if o.referee.Bug {
			return []string{"the bug"}
		}
		return []string{"jokers"}
	},
	rules.LowestHeld:  always("your lowest rank"),
	rules.HighestHeld: always("your highest rank"),
	rules.LowestDown:  always("your lowest down rank"),
	rules.Running:     always("suited runs"),
	rules.Elevens:     always("sums of 11"),
}

func always(rule string) func(Onlooker, *rules.Wild) []string {
	return func(Onlooker, *rules.Wild) []string { return []string{rule} }
}

// ranks names those that a rule makes wild in every hand.
func (o Onlooker) ranks(w *rules.Wild) []string {
	return rankNames(o.referee.wildBy(w, &o.shared) &^ o.deadRanks())
}

func (o Onlooker) deadRanks() ranking.Set {
	return signedBy(o.referee.Judging, o.referee.public, rules.MakesDead)
}

// Dead names the suit and the ranks that count for nothing: "hearts", "nines".
func (o Onlooker) Dead() (names []string) {
	if suit := o.referee.DeadSuit; suit != 0 {
		names = []string{suit.Name()}
	}
	return append(names, rankNames(o.deadRanks())...)
}

func rankNames(s ranking.Set) (names []string) {
	for spades := s & ranking.OfSuit(cards.Spades); spades != 0; spades &= spades - 1 {
		names = append(names, spades.First().Rank().Plural())
	}
	return names
}

// Wilds names what is wild in a half: "queens", "sevens", "your lowest rank".
func (o Onlooker) Wilds(half rules.Half) (names []string) {
	wilds := wildsOf(o.referee.Judging, half)
	for i := range wilds {
		for _, name := range wildWords[wilds[i].Kind](o, &wilds[i]) {
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

// Marks picks out, from one player's public cards, those that are dead and those
// that are sure to be wild in some half. It serves for the shared cards too, with own false.
func (o Onlooker) Marks(public ranking.Set, own bool) (wild, dead ranking.Set) {
	r, at := o.referee, o.shared
	switch {
	case own && r.glut(public) != 0:
		return 0, public & r.dead
	case r.Board.Own > 0:
		at.cards = 0 // no two cards are sure to be played together
	case own:
		at.cards |= public
	}
	at.cards &^= r.dead
	for _, half := range r.Halves {
		if !half.Goal.Traits().Poker {
			continue
		}
		wilds, playable := wildsOf(r.Judging, half), public&^r.dead
		if o.missed.Previous {
			wilds = slices.DeleteFunc(slices.Clone(wilds), func(w rules.Wild) bool { return w.Kind == rules.PreviousCentre })
		}
		if half.Colour != "" {
			playable &= ranking.OfColour(half.Colour)
		}
		marked := r.mark(wilds, &at, playable)
		wild |= marked.Wilds | marked.Bugs
	}
	return wild, public & r.dead
}

// Showing names some up cards as [Showing] ranks them: "a pair of kings", or a total, "4½ or 14½".
// It is empty if none of them counts.
func (o Onlooker) Showing(up ranking.Set) string {
	r := o.referee
	if r.Showing.By != rules.ByTotal {
		half, e := r.showing(up, o.shared)
		if e.hand.Len() == 0 {
			return ""
		}
		_, name := r.call(half, &e)
		return name
	}
	if up&^r.dead == 0 {
		return ""
	}
	total, aces := lowTotal(up &^ r.dead)
	totals := make([]string, aces+1)
	for i := range totals {
		totals[i] = (total + aceRise*halfPoints(i)).String()
	}
	return strings.Join(totals, " or ")
}
