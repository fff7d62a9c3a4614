package phh

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"houserules/domain/hand"
	"houserules/domain/internal/list"
	"houserules/domain/money"
	"houserules/domain/player"
	"houserules/domain/refusal"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// file holds the fields that a replay reads. It has no finishing_stacks: those are worked out.
type file struct {
	Variant  string    `toml:"variant"`
	Trimming *bool     `toml:"ante_trimming_status"`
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

// converter turns fields into cents, and keeps the first that it could not.
type converter struct {
	unit Unit
	err  error
}

func (c *converter) one(field string, amount float64) money.Cents {
	cents, err := c.unit.cents(amount)
	if err != nil && c.err == nil {
		c.err = fmt.Errorf("%s: %w", field, err)
	}
	return cents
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

	c := &converter{unit: unit}
	setup := hand.Setup{Rules: game, Stakes: f.stakes(v.limit, c), Dealer: hand.Seat(len(f.Stacks))}
	for i, stack := range f.Stacks {
		p := hand.Entrant{ID: player.ID(i + 1), Name: fmt.Sprint("p", i+1), Estimated: math.IsInf(stack, 1)}
		if !p.Estimated {
			p.Stack = c.one("starting_stacks", stack)
		}
		setup.Players = append(setup.Players, p)
	}
	return setup, cmp.Or(c.err, f.check(game))
}

func (f file) check(game rules.Rules) error {
	switch n := len(f.Stacks); {
	case n < rules.MinSeats || n > game.Seats:
		return refusal.Invalidf("%s takes %d to %d players, and starting_stacks has %d", f.Variant, rules.MinSeats, game.Seats, n)
	case len(f.Antes) > n || len(f.Blinds) > n:
		return refusal.Invalidf("there are more antes or blinds than starting_stacks")
	case slices.Contains(f.Stacks, 0):
		return refusal.Invalidf("starting_stacks: p%d has no chips", slices.Index(f.Stacks, 0)+1)
	case f.Trimming != nil && *f.Trimming && !f.evenAntes() && f.shortOfAnte():
		return refusal.Invalidf("a player is short of an ante, and uneven antes cannot be trimmed: set ante_trimming_status to false")
	}
	return nil
}

func (f file) stakes(limit rules.Limit, c *converter) rules.Stakes {
	stakes := rules.Stakes{Currency: c.unit.currency(), Chip: max(c.one("_chip", f.Chip), 1), Limit: limit,
		BringIn: c.one("bring_in", f.BringIn), Small: c.one("min_bet", f.MinBet)}
	if limit == rules.FixedLimit {
		stakes.Small, stakes.Big = c.one("small_bet", f.SmallBet), c.one("big_bet", f.BigBet)
	}
	antes := list.Map(f.Antes, func(ante float64) money.Cents { return c.one("antes", ante) })
	if f.trims() && f.evenAntes() {
		stakes.Ante = antes[0]
	} else {
		stakes.DeadAntes = antes
	}
	stakes.Blinds, stakes.Posts = make([]money.Cents, len(f.Blinds)), make([]money.Cents, len(f.Blinds))
	for i, blind := range f.Blinds {
		amount := c.one("blinds_or_straddles", math.Abs(blind))
		// Heads-up both seats are blinds, so a newcomer's post is his blind.
		if blind < 0 && len(f.Stacks) > 2 {
			stakes.Posts[i] = amount
		} else {
			stakes.Blinds[i] = amount
		}
	}
	return stakes
}

// trims reports whether a player short of the ante wins only as much of each ante as he paid.
// The standard's default is no, but that is how our own tables play.
func (f file) trims() bool {
	if f.Trimming == nil {
		return f.Chip > 0
	}
	return *f.Trimming
}

func (f file) evenAntes() bool {
	return len(f.Antes) > 0 && len(f.Antes) == len(f.Stacks) && slices.Min(f.Antes) == slices.Max(f.Antes)
}

func (f file) shortOfAnte() bool {
	stacks := slices.Clone(f.Stacks)
	if len(stacks) == 2 {
		slices.Reverse(stacks) // heads-up, antes are listed in reverse
	}
	for i, ante := range f.Antes {
		if stacks[i] < ante {
			return true
		}
	}
	return false
}
