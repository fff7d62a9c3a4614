package question_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// deal is a line for the judge command.
type deal struct {
	Game     string            `json:"game"`
	Options  map[string]string `json:"options,omitempty"`
	Twists   []string          `json:"twists,omitempty"`
	Pot      int               `json:"pot"`
	Chip     int               `json:"chip"`
	Board    string            `json:"board,omitempty"`
	Previous string            `json:"previous,omitempty"`
	Followed string            `json:"followed,omitempty"`
	Claim    string            `json:"claim,omitempty"`
	Players  []seat            `json:"players"`
}

type seat struct {
	Name    string `json:"name"`
	Down    string `json:"down,omitempty"`
	Up      string `json:"up,omitempty"`
	Declare string `json:"declare,omitempty"`
}

func split(text string) (list []card) {
	for word := range strings.FieldsSeq(text) {
		list = append(list, card(word))
	}
	return list
}

func (s seat) cards() []card { return split(s.Down + " " + s.Up) }

func (d deal) is(option, value string) bool { return d.Options[option] == value }

func (d deal) twisted(id string) bool { return slices.Contains(d.Twists, id) }

func (d deal) alive(list []card) []card {
	if d.twisted("st-valentines") {
		return inSuits(list, "cds")
	}
	return list
}

func (d deal) halves() []string {
	switch {
	case d.Game == "two-solitudes":
		return []string{"red", "black"}
	case d.Game == "beggars-and-choosers":
		return []string{"wild", "natural"}
	case d.Game == "chicago":
		return []string{"high", "spade"}
	case d.is("goal", "high-low") || slices.Contains([]string{"triplets", "anaconda-directors-cut", "seven-twenty-seven"}, d.Game):
		return []string{"high", "low"}
	case d.is("goal", "low") || strings.Contains(d.Options["low-rounds"], fmt.Sprint(len(d.Players[0].cards()))):
		return []string{"low"}
	}
	return []string{"high"}
}

func (d deal) declares() bool {
	return d.Game == "seven-twenty-seven" || d.is("declare", "on") && len(d.halves()) == 2
}

// slowPool is a pool, and the rank that its centre makes wild.
type slowPool struct {
	cards  []card
	centre int
}

func (d deal) pools(own []card) (pools []slowPool) {
	b := split(d.Board)
	add := func(centre int, shared ...card) { pools = append(pools, slowPool{slices.Concat(own, shared), centre}) }
	switch d.Game {
	case "iron-cross":
		add(b[4].rank(), b[0], b[2], b[4])
		add(b[4].rank(), b[1], b[3], b[4])
	case "steel-pentagon":
		for i := range 5 {
			add(b[(i+1)%5].rank(), b[i], b[(i+1)%5], b[(i+2)%5])
		}
	case "triplets":
		for group := range slices.Chunk(b, 3) {
			add(0, group...)
		}
	case "jacks-and-piss":
		add(b[0].rank(), b...)
	case "omaha":
		for _, two := range choose(own, 2) {
			for _, three := range choose(b, 3) {
				pools = append(pools, slowPool{cards: slices.Concat(two, three)})
			}
		}
	default:
		add(0, b...)
	}
	return pools
}

// named lists the ranks, suits and cards that the game makes wild for a player, his aces counting as given.
func (d deal) named(s seat, half string, count func(card) int) string {
	own := d.alive(s.cards())
	extreme := func(list []card, sign int, count func(card) int) string {
		if len(list) == 0 {
			return ""
		}
		return string(slices.MinFunc(list, func(a, b card) int { return sign * (count(a) - count(b)) })[:1])
	}
	const daof = " 2 A Js Jh Kd"
	switch d.Game {
	case "hearts-are-for-sharing":
		return "h"
	case "royal-scandal":
		return "Q"
	case "follow-the-queen":
		return "Q " + d.Followed
	case "baseball":
		return "3 9"
	case "three-five-seven":
		return fmt.Sprint(len(s.cards()))
	case "anaconda-daof":
		return daof
	case "anaconda-directors-cut":
		rank := extreme(own, map[string]int{"high": 1, "low": -1}[half], count)
		if d.is("daof-wilds", "on") {
			return rank + daof
		}
		return rank
	case "beggars-and-choosers":
		return extreme(d.alive(split(s.Down)), 1, card.rank)
	case "clubbed-to-death":
		if len(inSuits(own, "c")) == 1 {
			return "c"
		}
	case "jacks-and-piss":
		if d.is("re-piss", "on") && d.Previous != "" {
			return d.Previous
		}
		return "J"
	}
	return d.Options["wild"]
}

func holds(pool []card, ranks string) bool {
	return !strings.ContainsFunc(ranks, func(r rune) bool {
		return !slices.ContainsFunc(pool, func(c card) bool { return rune(c[0]) == r })
	})
}

// The first number of a key says what kind of hand it is.
const (
	clubbed = iota
	usual
	heartFlush
	outright
)

func (d deal) judgePool(s seat, pool slowPool, half string, count func(card) int) value {
	list := pool.cards
	if suits := map[string]string{"red": "hd", "black": "sc"}[half]; suits != "" {
		list = inSuits(list, suits)
	}
	order, live := "high", d.alive(list)
	if half == "low" {
		if order = d.Options["low"]; order == "" {
			order = "ace-to-five"
		}
	}
	scandal := slices.ContainsFunc(live, func(k card) bool {
		return k[0] == 'K' && slices.ContainsFunc(live, func(q card) bool { return q[0] == 'Q' && q.suit() != k.suit() })
	})
	none := func(card) bool { return false }
	switch hearts := inSuits(list, "h"); {
	case d.is("home-run", "on") && holds(live, "2345"):
		return value{[]int{outright}, "home-run"}
	case d.Game == "three-five-seven" && half == "high" && len(list) == 3 && holds(live, "357"):
		return value{[]int{outright}, "three-five-seven"}
	case d.twisted("st-valentines") && half != "low" && len(hearts) >= 5:
		v := bestHand(hearts, none, false, false, "high").under(heartFlush)
		return value{v.key, "heart-flush " + strings.Fields(v.code)[1]}
	case d.Game == "royal-scandal" && scandal,
		d.Game == "two-solitudes" && (len(live) == 0 || len(live) < 5 && d.is("colour-hand", "five")):
		return value{}
	case d.Game == "clubbed-to-death" && len(inSuits(live, "c")) >= 3:
		return bestHand(live, none, false, false, order).under(clubbed)
	case half == "natural":
		return bestHand(live, none, false, false, order).under(usual)
	}
	named := strings.Fields(d.named(s, half, count))
	isWild := func(c card) bool {
		runs := slices.ContainsFunc(live, func(o card) bool {
			return o.suit() == c.suit() && slices.Contains([]int{1, 12}, max(o.rank()-c.rank(), c.rank()-o.rank()))
		})
		return runs && d.twisted("running-wild") || c.rank() == pool.centre ||
			slices.ContainsFunc(named, func(name string) bool { return strings.Contains(string(c), name) })
	}
	v := bestHand(live, isWild, d.twisted("elevens-wild"), d.is("wild-ties", "fewest-wilds"), order)
	if d.is("qualifier", "eight") && d.is("goal", "high-low") && order == "ace-to-five" {
		if cards, category, top := v.key[0], v.key[1], -v.key[2]; cards < 5 || category != 0 || top > 8 {
			return value{}
		}
	}
	return v.under(usual)
}

func (d deal) judge(s seat, half string) (best value) {
	if d.Game == "seven-twenty-seven" {
		return d.judgePoints(s, map[string]float64{"high": 27, "low": 7}[half])
	}
	if half == "spade" {
		for _, c := range inSuits(split(s.Down), "s") {
			best = best.or(value{[]int{c.rank()}, "hole-card " + string(c[:1])})
		}
		return best
	}
	for _, pool := range d.pools(s.cards()) {
		best = best.or(d.judgePool(s, pool, half, card.rank))
		if d.Game == "anaconda-directors-cut" {
			best = best.or(d.judgePool(s, pool, half, card.aceLow))
		}
	}
	return best
}

func (d deal) judgePoints(s seat, target float64) (best value) {
	totals := []float64{0}
	for _, c := range append(s.cards(), split(d.Board)...) {
		for i, total := range totals {
			if totals[i] += float64(c.aceLow()); c[0] == 'A' {
				totals = append(totals, total+11)
			} else if c.rank() > 10 {
				totals[i] = total + 0.5
			}
		}
	}
	slices.Sort(totals)
	for _, total := range totals {
		near, inside := -int(2*math.Abs(total-target)), 0
		if total >= 7 && total <= 27 && !d.is("inside", "off") {
			inside = 1
		}
		key := []int{near, inside}
		if d.is("inside", "always") {
			key = []int{inside, near}
		}
		best = best.or(value{key, fmt.Sprint(total)})
	}
	return best
}
