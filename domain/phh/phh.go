// Package phh referees hands written in the Poker Hand History format, and writes hands in it.
package phh

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"houserules/domain/cards"
	"houserules/domain/catalogue"
	"houserules/domain/hand"
	"houserules/domain/internal/list"
	"houserules/domain/money"
	"houserules/domain/player"
	"houserules/domain/refusal"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// variant is one of PHH's games, as a game of the catalogue.
type variant struct {
	code    string
	limit   rules.Limit
	game    rules.GameID
	options rules.Options
}

var variants = []variant{
	{"F7S", rules.FixedLimit, "seven-card-stud", nil},
	{"F7S/8", rules.FixedLimit, "seven-card-stud", rules.Options{"goal": "high-low", "qualifier": "eight"}},
	{"FR", rules.FixedLimit, "seven-card-stud", rules.Options{"goal": "low"}},
	{"FT", rules.FixedLimit, "holdem", nil},
	{"NT", rules.NoLimit, "holdem", nil},
	{"PO", rules.PotLimit, "omaha", nil},
	{"FO/8", rules.FixedLimit, "omaha", rules.Options{"goal": "high-low", "qualifier": "eight"}},
	{"N2L1D", rules.NoLimit, "five-card-draw", rules.Options{"goal": "low", "low": "deuce-to-seven", "draw": "5"}},
	{"F2L3D", rules.FixedLimit, "five-card-draw", rules.Options{"goal": "low", "low": "deuce-to-seven", "draw": "5", "draws": "3"}},
}

func (v variant) rules() (rules.Rules, error) { return catalogue.Build(v.game, v.options, nil) }

// file holds the fields that a replay reads. It has no finishing_stacks: those are worked out.
type file struct {
	Variant  string    `toml:"variant"`
	Antes    []float64 `toml:"antes"`
	Blinds   []float64 `toml:"blinds_or_straddles"`
	BringIn  float64   `toml:"bring_in"`
	SmallBet float64   `toml:"small_bet"`
	BigBet   float64   `toml:"big_bet"`
	MinBet   float64   `toml:"min_bet"`
	Stacks   []float64 `toml:"starting_stacks"`
	Actions  []string  `toml:"actions"`
	// Chip is our own field, for the smallest chip of a hand that we wrote.
	Chip float64 `toml:"_chip"`
}

// Unit is how many of the referee's cents make one of a file's units: 1, or 100 if the file has fractions.
type Unit money.Cents

func (u Unit) cents(amount float64) (money.Cents, error) {
	scaled := amount * float64(u)
	if !(scaled >= 0 && scaled <= float64(money.Max)) || math.Abs(scaled-math.Round(scaled)) > 1e-4 {
		return 0, refusal.Invalidf("%v is not an amount that can be played for", amount)
	}
	return money.Cents(math.Round(scaled)), nil
}

// Format writes an amount in the file's units.
func (u Unit) Format(c money.Cents) string {
	if u == 1 {
		return fmt.Sprint(int64(c))
	}
	return c.Decimal()
}

// Read referees a hand to its end.
func Read(text string) (*hand.Hand, Unit, error) {
	var f file
	if err := toml.Unmarshal([]byte(text), &f); err != nil {
		if bad, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ := bad.Position()
			return nil, 0, refusal.Invalidf("line %d: %s", line, strings.TrimPrefix(bad.Error(), "toml: "))
		}
		return nil, 0, refusal.Invalidf("%v", err)
	}
	unit := f.unit()
	setup, err := f.setup(unit)
	if err != nil {
		return nil, 0, err
	}
	events, err := hand.Begin(setup)
	if err != nil {
		return nil, 0, err
	}
	t := &table{Hand: hand.Replay(events), unit: unit, held: map[hand.Seat][]cards.Card{}, dealt: map[hand.Seat]int{}, draws: map[hand.Seat]hand.OptionID{}}
	for i, action := range f.Actions {
		if err := t.act(action); err != nil {
			return nil, 0, fmt.Errorf("action %d, %.60q: %w", i+1, action, err)
		}
	}
	return t.Hand, unit, t.finish()
}

func (f file) unit() Unit {
	amounts := slices.Concat(f.Antes, f.Blinds, f.Stacks, []float64{f.BringIn, f.SmallBet, f.BigBet, f.MinBet})
	fraction := func(amount float64) bool { return amount != math.Trunc(amount) }
	fractionBet := func(action string) bool {
		amount, ok := betIn(fields(action))
		return ok && fraction(amount)
	}
	if slices.ContainsFunc(amounts, fraction) || slices.ContainsFunc(f.Actions, fractionBet) {
		return 100
	}
	return 1
}

func (f file) setup(unit Unit) (hand.Setup, error) {
	v, ok := list.Find(variants, func(v variant) bool { return v.code == f.Variant })
	if !ok {
		codes := list.Map(variants, func(v variant) string { return v.code })
		return hand.Setup{}, refusal.Invalidf("the variant is %.24q, and must be %s", f.Variant, words.Or(codes))
	}
	game, err := v.rules()
	if err != nil {
		return hand.Setup{}, err
	}
	// Card rooms seat more at stud than a home game does.
	game.Seats = max(game.Seats, 8)
	if n := len(f.Stacks); len(f.Antes) > n || len(f.Blinds) > n {
		return hand.Setup{}, refusal.Invalidf("there are more antes or blinds than starting_stacks")
	}

	var problems []error
	cents := func(amounts ...float64) (all []money.Cents) {
		for _, amount := range amounts {
			c, err := unit.cents(amount)
			all, problems = append(all, c), append(problems, err)
		}
		return all
	}
	stakes := rules.Stakes{Chip: max(cents(f.Chip)[0], 1), Limit: v.limit, Blinds: cents(f.Blinds...),
		BringIn: cents(f.BringIn)[0], Small: cents(f.MinBet)[0], DeadAntes: cents(f.Antes...)}
	if stakes.Limit == rules.FixedLimit {
		stakes.Small, stakes.Big = cents(f.SmallBet)[0], cents(f.BigBet)[0]
	}
	if antes := stakes.DeadAntes; len(antes) > 0 && len(antes) == len(f.Stacks) && slices.Min(antes) == slices.Max(antes) {
		stakes.Ante, stakes.DeadAntes = antes[0], nil
	}
	setup := hand.Setup{Rules: game, Stakes: stakes, Dealer: hand.Seat(len(f.Stacks))}
	for i, stack := range cents(f.Stacks...) {
		setup.Players = append(setup.Players, hand.Entrant{ID: player.ID(i + 1), Name: fmt.Sprint("p", i+1), Stack: stack})
	}
	return setup, cmp.Or(problems...)
}
