package odds

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"houserules/domain/cards"
	"houserules/domain/hand"
	"houserules/domain/internal/ranking"
	"houserules/domain/rules"
	"houserules/domain/showdown"
)

// A street is given a fixed amount of work instead of a fixed time, so that its figures are the same whenever they are asked for.
const (
	// poolsPerStreet is how many pools may be ranked; one with elevens counts as elevensCost.
	poolsPerStreet = 250_000
	elevensCost    = 6
	fewestDeals    = 200
	mostDeals      = 20_000
)

// future is a showdown some of whose cards are still to come.
type future struct {
	table showdown.Table
	// blanks point into the table, at the cards to come. Order does not matter within one group of them.
	blanks [][]*cards.Card
	deck   []cards.Card
	// ups points to every up card in the order that it came, if a wild follows one of them.
	ups []*cards.Card

	sums, squares []float64
	deals         int
}

// futureOf blanks out, from the deal as it ended, the cards that had not come by a street.
func (d finished) futureOf(then *hand.Hand) *future {
	j := d.end.Judging()
	j.Declare = false
	f := &future{table: showdown.Table{Judging: j, Public: d.end.Centre(), Pot: wholePot, Chip: 1}}
	_, follows := j.Wild(rules.Follows)
	_, centre := j.Wild(rules.CentreRank)

	var known ranking.Set
	places := map[hand.SlotID]*cards.Card{}
	lay := func(slots []hand.Slot, ordered bool) []cards.Card {
		faces := make([]cards.Card, len(slots))
		var blanks []*cards.Card
		for i, slot := range slots {
			faces[i], places[slot.ID] = slot.Card, &faces[i]
			if was := then.Slot(slot.ID); was.Card.Seen() || was.Place == hand.InHand {
				known |= ranking.SetOf(slot.Card)
			} else if ordered {
				f.blanks = append(f.blanks, []*cards.Card{&faces[i]})
			} else {
				blanks = append(blanks, &faces[i])
			}
		}
		if len(blanks) > 0 {
			f.blanks = append(f.blanks, blanks)
		}
		return faces
	}
	f.table.Public.Board = lay(d.end.Board(), j.Board.Shape != rules.Row || centre || len(j.Signs) > 0)
	f.table.Public.Shared = lay(d.end.In(hand.InCentre), false)
	for _, s := range d.shown {
		facing := func(up bool) []hand.Slot {
			return slices.DeleteFunc(d.end.Held(s), func(slot hand.Slot) bool { return slot.Up != up })
		}
		f.table.Contenders = append(f.table.Contenders, showdown.Contender{Down: lay(facing(false), false), Up: lay(facing(true), follows)})
	}
	for _, slot := range d.end.Slots {
		if then.Slot(slot.ID).Card.Seen() && slot.Place != hand.InDeck {
			known |= ranking.SetOf(slot.Card)
		}
		if follows && slot.Up && slot.Holder != hand.Nobody {
			if places[slot.ID] == nil {
				lay([]hand.Slot{slot}, true)
			}
			f.ups = append(f.ups, places[slot.ID])
		}
	}
	if len(then.Slots) == len(d.end.Slots) {
		f.ups = nil // the wild rank is settled, and the referee has it
	}
	f.deck = (ranking.SetOf(j.Deck()...) &^ known).Cards()
	return f
}

// budget returns how many deals there is time to judge.
func (f *future) budget() int {
	j, pools := f.table.Judging, 0
	rater := showdown.NewRater(j, f.table.Public)
	for _, c := range f.table.Contenders {
		pools += len(j.Halves) * rater.Pools(ranking.SetOf(c.Down...)|ranking.SetOf(c.Up...))
	}
	if _, elevens := j.Wild(rules.Elevens); elevens {
		pools *= elevensCost
	}
	return min(max(poolsPerStreet/pools, fewestDeals), mostDeals)
}

// ways counts the ways to fill the blanks.
func (f *future) ways() float64 {
	ways, left := 1.0, len(f.deck)
	for _, group := range f.blanks {
		for i := range group {
			ways, left = ways*float64(left)/float64(i+1), left-1
		}
	}
	return ways
}

// weigh judges every way to finish the deal if there is time, and otherwise a sample.
func (f *future) weigh(ctx context.Context) (Street, error) {
	players, budget := len(f.table.Contenders), f.budget()
	f.sums, f.squares = make([]float64, players), make([]float64, players)
	street := Street{Exact: f.ways() <= float64(budget), Carry: 1}
	var err error
	if street.Exact {
		err = f.enumerate(ctx, 0, 0, 0, 0)
	} else {
		err = f.sample(ctx, budget)
	}
	if err != nil {
		return Street{}, err
	}
	street.Deals = f.deals
	n := float64(f.deals)
	for i, sum := range f.sums {
		mean := sum / n
		street.Shares, street.Carry = append(street.Shares, mean), street.Carry-mean
		if !street.Exact {
			// A sample in which a share never varies still leaves room for three cases in n.
			street.Margin = max(street.Margin, z95*math.Sqrt(max(f.squares[i]/n-mean*mean, 0)/n), 3/n)
		}
	}
	if street.Carry < 1e-9 {
		street.Carry = 0
	}
	return street, nil
}

// enumerate fills one blank of a group with each card of the deck from an index on, and then the blanks after it.
func (f *future) enumerate(ctx context.Context, group, blank, from int, used ranking.Set) error {
	switch {
	case group == len(f.blanks):
		return f.judge(ctx)
	case blank == len(f.blanks[group]):
		return f.enumerate(ctx, group+1, 0, 0, used)
	}
	for i := from; i < len(f.deck); i++ {
		if c := f.deck[i]; !used.Has(c) {
			*f.blanks[group][blank] = c
			if err := f.enumerate(ctx, group, blank+1, i+1, used|ranking.SetOf(c)); err != nil {
				return err
			}
		}
	}
	return nil
}

func (f *future) sample(ctx context.Context, deals int) error {
	random, blanks := rand.New(rand.NewPCG(uint64(ranking.SetOf(f.deck...)), 0)), slices.Concat(f.blanks...)
	for range deals {
		for i, blank := range blanks {
			k := i + random.IntN(len(f.deck)-i)
			f.deck[i], f.deck[k] = f.deck[k], f.deck[i]
			*blank = f.deck[i]
		}
		if err := f.judge(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (f *future) judge(ctx context.Context) error {
	if f.ups != nil {
		ups := make([]cards.Card, len(f.ups))
		for i, c := range f.ups {
			ups[i] = *c
		}
		f.table.Public.Followed = f.table.Judging.Followed(ups)
	}
	ruling, _, err := showdown.Divide(f.table)
	if err != nil {
		return err
	}
	f.deals++
	for i := range f.sums {
		amount, _ := ruling.Won(i)
		share := float64(amount) / float64(wholePot)
		f.sums[i] += share
		f.squares[i] += share * share
	}
	return ctx.Err()
}
