package question_test

import (
	"maps"
	"slices"
	"strings"
)

// outcome is the part of the judge command's answer that is not words.
type outcome struct {
	Payouts map[string]int               `json:"payouts"`
	Carry   int                          `json:"carry"`
	Stands  *bool                        `json:"stands"`
	Losers  []string                     `json:"losers"`
	Hands   map[string]map[string]string `json:"hands"`
}

// dealOut hands out an amount a chip at a time, and what is left of a chip to the first.
func dealOut(amount, chip, ways int) []int {
	shares := make([]int, ways)
	for i := 0; amount >= chip; i, amount = i+1, amount-chip {
		shares[i%ways] += chip
	}
	shares[0] += amount
	return shares
}

func (d deal) slowRuling() outcome {
	o := d.slowPayouts()
	if d.Game == "screw-your-neighbor" {
		o.Payouts, o.Losers = nil, slices.Sorted(maps.Keys(o.Payouts))
	}
	return o
}

func (d deal) slowPayouts() outcome {
	d = d.spelledOut()
	if slices.Contains([]string{"in-between", "red-dog", "screw-your-neighbor"}, d.Game) {
		d.Pot = 0 // no showdown divides their pots
	}
	if d.Game == "bullshit" {
		return d.slowClaim()
	}
	o := outcome{Payouts: map[string]int{}, Carry: d.Pot, Hands: map[string]map[string]string{}}
	halves := d.halves()
	values := make([][]value, len(halves))
	for h, half := range halves {
		values[h] = make([]value, len(d.Players))
		for i, s := range d.Players {
			if d.declares() && s.Declare != half && s.Declare != "both" {
				continue
			}
			if values[h][i] = d.judge(s, half); values[h][i].code != "" {
				if o.Hands[s.Name] == nil {
					o.Hands[s.Name] = map[string]string{}
				}
				o.Hands[s.Name][half] = values[h][i].code
			}
		}
	}
	out := d.slowOut(values)
	var winners [][]string
	for h, half := range halves {
		if names := d.slowWinners(half, values[h], out); len(names) > 0 {
			winners = append(winners, names)
		}
	}
	if d.is("must-win", "both") {
		winners = inBoth(winners)
	}
	if d.Game == "triplets" {
		winners = [][]string{slices.Concat(winners...)}
	}
	for h, names := range winners {
		for i, amount := range dealOut(dealOut(d.Pot, d.Chip, len(winners))[h], d.Chip, len(names)) {
			if names[i] != "" {
				o.Payouts[names[i]] += amount
				o.Carry -= amount
			}
		}
	}
	return o
}

// inBoth makes one list of those who win or tie both halves, or no list if there are none.
func inBoth(winners [][]string) [][]string {
	if len(winners) < 2 {
		return nil
	}
	both := slices.DeleteFunc(winners[0], func(name string) bool { return !slices.Contains(winners[1], name) })
	if len(both) == 0 {
		return nil
	}
	return [][]string{both}
}

func (d deal) slowOut(values [][]value) []bool {
	out := make([]bool, len(d.Players))
	for i, s := range d.Players {
		for _, side := range values {
			for k, theirs := range side {
				tied := k != i && theirs.key != nil && !side[i].beats(theirs) && d.is("both-ties", "lose")
				out[i] = out[i] || d.declares() && s.Declare == "both" && (tied || theirs.beats(side[i]))
			}
		}
	}
	if !slices.Contains(out, false) {
		clear(out)
	}
	return out
}

// slowWinners names the board by the empty string.
func (d deal) slowWinners(half string, values []value, out []bool) (names []string) {
	var best, board value
	for i, v := range values {
		if !out[i] {
			best = best.or(v)
		}
	}
	if d.is("long", "on") {
		for _, two := range choose(slices.Collect(slices.Chunk(split(d.Board), 3)), 2) {
			board = board.or(d.judgePool(seat{}, slowPool{cards: slices.Concat(two...)}, half, card.rank))
		}
		if !best.beats(board) {
			return []string{""}
		}
	}
	for i, v := range values {
		if !out[i] && v.key != nil && !best.beats(v) {
			names = append(names, d.Players[i].Name)
		}
	}
	return names
}

func (d deal) slowClaim() outcome {
	var pool seat
	for _, s := range d.Players {
		pool.Down += " " + s.Down
	}
	best := d.judge(pool, "high")
	claim := strings.Fields(d.Claim)
	claimed := []int{usual, slices.Index(categoryNames, claim[0])}
	for _, rank := range claim[1:] {
		claimed = append(claimed, card(rank).rank())
	}
	held := slices.Concat(best.key[:2], slices.Compact(slices.Clone(best.key[2:])))
	stands := slices.Compare(held, claimed) >= 0
	o := outcome{Stands: &stands, Hands: map[string]map[string]string{}}
	if best.code != "" {
		o.Hands["pool"] = map[string]string{"high": best.code}
	}
	return o
}
