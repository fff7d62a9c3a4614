package night

import (
	"slices"
	"strings"

	"houserules/domain/cards"
	"houserules/domain/hand"
	"houserules/domain/internal/list"
	"houserules/domain/internal/ranking"
	"houserules/domain/money"
	"houserules/domain/player"
	"houserules/domain/rules"
	"houserules/domain/showdown"
)

// Highlights are what people will remember of some finished hands, as amended. Each is
// nil if nothing of its kind was recorded. None holds a card that was entered in private.
type Highlights struct {
	// Pot is the most that one ruling paid out, side pots included. A chop wins nothing.
	Pot *Highlight `json:"pot,omitempty"`
	// Match is the most that anybody paid to match a pot.
	Match *Highlight `json:"match,omitempty"`
	// Best is the highest hand of five cards that was shown.
	Best *Highlight `json:"best,omitempty"`
	// Beat is the highest such hand that won nothing, and then the one that beat it.
	Beat *Highlight `json:"beat,omitempty"`
}

// Highlight is one moment of a hand.
type Highlight struct {
	Hand int `json:"hand"`
	// Pot counts the hand's verdicts from 1. It is 0 for a match.
	Pot    int         `json:"pot,omitzero"`
	Game   string      `json:"game"`
	Amount money.Cents `json:"amount,omitzero"`
	// Players took the pot, paid the match or held the hand.
	Players []player.ID `json:"players"`
	Shown   []Shown     `json:"shown,omitempty"`
	// Worth orders highlights of one kind.
	Worth int64 `json:"worth"`
}

// Shown is a hand that a player turned up.
type Shown struct {
	Player player.ID `json:"player"`
	showdown.Played
}

// greater returns the one that is worth more, or the first of equals.
func greater(first, second *Highlight) *Highlight {
	if first == nil || second != nil && second.Worth > first.Worth {
		return second
	}
	return first
}

func (h Highlights) plus(later Highlights) Highlights {
	return Highlights{
		Pot: greater(h.Pot, later.Pot), Match: greater(h.Match, later.Match),
		Best: greater(h.Best, later.Best), Beat: greater(h.Beat, later.Beat),
	}
}

// match is a pot being matched. If a verdict called for it, owedOn counts that verdict from 1.
type match struct {
	hand.Matched
	owedOn int
}

// pickHighlights takes the verdicts that stand, of which a void one is nil.
func (s *Summary) pickHighlights(verdicts []*hand.Verdict) (picked Highlights) {
	if len(verdicts) > 0 && !slices.ContainsFunc(verdicts, func(v *hand.Verdict) bool { return v != nil }) {
		return picked
	}
	for i, v := range verdicts {
		if paid := s.verdicts[i]; paid != nil && paid.Pot == 0 {
			picked.Pot = greater(picked.Pot, s.potOf(verdicts, i))
		}
		if s.isOpen(i, v) {
			picked = picked.plus(s.handsOf(v, i+1))
		}
	}
	for _, m := range s.matchesOn(verdicts) {
		picked.Match = greater(picked.Match, s.highlight(0, m.Amount, m.Seat))
	}
	return picked
}

// isOpen reports whether a verdict holds players' own cards, shown to the whole table.
func (s *Summary) isOpen(i int, v *hand.Verdict) bool {
	return v != nil && v.Table != nil && v.Stake != hand.OnClaim && !s.verdicts[i].Private
}

func (s *Summary) highlight(pot int, amount money.Cents, seats ...hand.Seat) *Highlight {
	players := list.Map(seats, func(seat hand.Seat) player.ID { return s.Players[seat-1].Player })
	return &Highlight{Hand: s.Number, Pot: pot, Game: s.Name, Amount: amount, Players: players, Worth: int64(amount)}
}

// potOf adds up the ruling that starts at a main pot.
func (s *Summary) potOf(verdicts []*hand.Verdict, main int) *Highlight {
	var amount money.Cents
	var takers []hand.Seat
	for _, v := range verdicts[main:min(main+max(s.verdicts[main].Pots, 1), len(verdicts))] {
		if v == nil || v.Basis == hand.Chopped {
			continue
		}
		takers = append(takers, s.takersOf(*v)...)
		for _, p := range v.Payments() {
			if p.From == hand.Nobody {
				amount += p.Amount
			}
		}
	}
	if !s.Level.HasAmounts() && main == len(verdicts)-1 {
		amount = max(amount, s.Pot) // the table's word for it
	}
	takers = slices.DeleteFunc(takers, func(seat hand.Seat) bool { return seat <= hand.Nobody })
	amount = min(amount, s.Pot) // a loser may have been short of the match that it counts on
	if amount == 0 || len(takers) == 0 {
		return nil
	}
	slices.Sort(takers)
	pot := s.highlight(main+1, amount, slices.Compact(takers)...)
	if v := verdicts[main]; s.isOpen(main, v) {
		for _, p := range v.Ruling.Hands {
			if shown, ok := s.shown(v, p); ok && v.Ruling.Rewards(p) {
				pot.Shown = append(pot.Shown, shown)
			}
		}
	}
	return pot
}

// shown reports false for the hand of the board or a dummy.
func (s *Summary) shown(v *hand.Verdict, p showdown.Played) (Shown, bool) {
	if p.Contender < 0 || p.Contender >= len(v.Seats) || v.Seats[p.Contender] <= hand.Nobody {
		return Shown{}, false
	}
	return Shown{Player: s.Players[v.Seats[p.Contender]-1].Player, Played: p}, true
}

// handsOf picks one verdict's best hand and worst beat.
func (s *Summary) handsOf(v *hand.Verdict, pot int) (picked Highlights) {
	for _, half := range v.Table.Judging.Halves {
		if half.Goal != rules.High {
			continue
		}
		var winner *Shown // hands are listed best first
		for _, p := range v.Ruling.Hands {
			shown, ok := s.shown(v, p)
			if !ok || p.Half != half.Name {
				continue
			}
			if winner == nil && v.Ruling.Rewards(p) {
				winner = &shown
			}
			worth, category := worthOf(p)
			if category == 0 {
				continue
			}
			held := s.highlight(pot, 0, v.Seats[p.Contender])
			held.Shown, held.Worth = []Shown{shown}, worth
			picked.Best = greater(picked.Best, held)
			if winner != nil && category > ranking.HighCard && v.Stake != hand.BestFined && v.Stake != hand.ForLife && !slices.Contains(v.Winners(), v.Seats[p.Contender]) {
				beaten := *held
				beaten.Shown = []Shown{shown, *winner}
				picked.Beat = greater(picked.Beat, &beaten)
			}
		}
	}
	return picked
}

// worthOf orders hands from any games: as poker hands, and then by fewer wilds. It goes by the
// recorded code, so no card is ranked again. The category is zero for anything but a poker hand of five cards.
func worthOf(p showdown.Played) (int64, ranking.Category) {
	code, letters, _ := strings.Cut(p.Code, " ")
	claim, err := showdown.ParseClaim(code)
	if err != nil || claim.IsZero() || len(letters) != ranking.Size {
		return 0, 0
	}
	category := ranking.Flush // of a dead suit, if no other has the code
	for c := ranking.HighCard; c <= ranking.FiveOfAKind; c++ {
		if c.String() == code {
			category = c
		}
	}
	worth := int64(category)
	for _, letter := range letters {
		rank, err := cards.ParseRank(string(letter))
		if err != nil {
			return 0, 0
		}
		worth = worth<<4 | int64(rank)
	}
	naturals := slices.DeleteFunc(slices.Clone(p.Cards), func(c showdown.PlayedCard) bool { return c.As.Seen() })
	return worth<<4 | int64(len(naturals)), category
}

// matchesOn lists the matches that stand. Those that an amended verdict called for give way to the ones that it calls for now.
func (s *Summary) matchesOn(verdicts []*hand.Verdict) (matches []hand.Matched) {
	for _, m := range s.matches {
		if m.owedOn == 0 || verdicts[m.owedOn-1] == s.verdicts[m.owedOn-1] {
			matches = append(matches, m.Matched)
		}
	}
	for i, v := range verdicts {
		if v == nil || v == s.verdicts[i] || v.Stake == hand.BestFined {
			continue
		}
		for _, p := range v.Payments() {
			if p.To == hand.Nobody {
				matches = append(matches, hand.Matched{Seat: p.From, Amount: p.Amount})
			}
		}
	}
	return slices.DeleteFunc(matches, func(m hand.Matched) bool { return m.Amount == 0 })
}
