package question_test

import (
	"cmp"
	"fmt"
	"maps"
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
	for word := range strings.FieldsSeq(strings.ReplaceAll(text, "Jk", string(joker))) {
		list = append(list, card(word))
	}
	return list
}

func (s seat) cards() []card { return split(s.Down + " " + s.Up) }

func (d deal) is(option, value string) bool { return d.Options[option] == value }

func (d deal) twisted(id string) bool { return slices.Contains(d.Twists, id) }

// alive leaves out the dead cards, and the jokers, which are counted apart.
func (d deal) alive(list []card) []card {
	if d.Game == "good-bad-ugly" {
		list = where(list, func(c card) bool { return c.rank() != split(d.Board)[1].rank() })
	}
	if d.twisted("st-valentines") {
		return inSuits(list, "cds")
	}
	return inSuits(list, "cdhs")
}

// sameAs gives the games whose showdown is another's with some options.
var sameAs = map[string]deal{
	"razz":                {Game: "seven-card-stud", Options: map[string]string{"goal": "low"}},
	"dr-pepper":           {Game: "seven-card-stud", Options: map[string]string{"wild": "T 2 4"}},
	"woolworth":           {Game: "seven-card-stud", Options: map[string]string{"wild": "5 T"}},
	"triple-draw":         {Game: "five-card-draw", Options: map[string]string{"goal": "low", "low": "deuce-to-seven"}},
	"pass-the-trash":      {Game: "five-card-draw", Options: map[string]string{"goal": "high-low"}},
	"push":                {Game: "five-card-stud", Options: map[string]string{"goal": "high-low"}},
	"take-it-or-leave-it": {Game: "five-card-stud", Options: map[string]string{"goal": "high-low"}},
	"big-o":               {Game: "omaha", Options: map[string]string{"goal": "high-low", "qualifier": "eight"}},
	"low-chicago":         {Game: "chicago", Options: map[string]string{"spade": "low"}},
	"black-mariah":        {Game: "chicago"},
	"screw-your-neighbor": {Game: "screw-your-neighbor", Options: map[string]string{"goal": "low"}},
	"night-baseball":      {Game: "baseball"},
}

func (d deal) spelledOut() deal {
	if same, ok := sameAs[d.Game]; ok {
		options := map[string]string{}
		maps.Copy(options, d.Options)
		maps.Copy(options, same.Options)
		d.Game, d.Options = same.Game, options
	}
	return d
}

func (d deal) twoBoards() bool {
	return d.is("boards", "2") && !strings.Contains(d.Options["goal"], "low")
}

func (d deal) halves() []string {
	switch {
	case d.Game == "two-solitudes":
		return []string{"red", "black"}
	case d.Game == "beggars-and-choosers":
		return []string{"wild", "natural"}
	case d.Game == "chicago":
		return []string{"high", "spade"}
	case d.Game == "in-between":
		return []string{"between"}
	case d.Game == "red-dog":
		return []string{"higher"}
	case d.Game == "drawmaha":
		return []string{"omaha", "draw"}
	case d.twoBoards():
		return []string{"first", "second"}
	case d.is("goal", "high-low") || slices.Contains([]string{"triplets", "anaconda-directors-cut", "seven-twenty-seven"}, d.Game):
		return []string{"high", "low"}
	case d.is("goal", "low") || d.Game == "badugi" || strings.Contains(d.Options["low-rounds"], fmt.Sprint(len(d.Players[0].cards()))):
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

func (d deal) pools(own []card, half string) (pools []slowPool) {
	b := split(d.Board)
	switch half {
	case "first":
		b = b[:5]
	case "second":
		b = b[5:]
	case "draw":
		return []slowPool{{cards: own}}
	}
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
	case "jacks-and-piss", "spit-in-the-ocean":
		add(b[0].rank(), b...)
	case "good-bad-ugly":
		add(b[0].rank(), b[3:]...)
	case "elevator":
		for row := range 3 {
			add(map[string]int{"wild": b[6].rank()}[d.Options["middle"]], b[row], b[3+row], b[6])
		}
	case "tic-tac-toe":
		for _, three := range choose([]int{0, 1, 2, 3, 4, 5, 6, 7, 8}, 3) {
			// Three places are in line if the middle one is halfway between the others, both down and across.
			if p, q, r := three[0], three[1], three[2]; p/3+r/3 == 2*(q/3) && p%3+r%3 == 2*(q%3) {
				for _, two := range choose(own, 2) {
					pools = append(pools, slowPool{cards: append(two, b[p], b[q], b[r])})
				}
			}
		}
	case "omaha", "drawmaha":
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
	case "beggars-and-choosers", "mexican-stud":
		return extreme(d.alive(split(s.Down)), 1, card.rank)
	case "kings-and-little-ones":
		return "K " + extreme(d.alive(split(s.Down)), 1, card.rank)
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

func (d deal) order(half string) string {
	switch {
	case d.Game == "badugi":
		return "badugi"
	case d.is("ranking", "monte-carlo"):
		return "three"
	case half == "low":
		return cmp.Or(d.Options["low"], "ace-to-five")
	case half == "draw":
		return cmp.Or(d.Options["draw-half"], "high")
	}
	return "high"
}

func (d deal) judgePool(s seat, pool slowPool, half string, count func(card) int) value {
	list := pool.cards
	if suits := map[string]string{"red": "hd", "black": "sc"}[half]; suits != "" {
		list = inSuits(list, suits)
	}
	order, live := d.order(half), d.alive(list)
	if order == "badugi" {
		return bestBadugi(live)
	}
	scandal := slices.ContainsFunc(live, func(k card) bool {
		return k[0] == 'K' && slices.ContainsFunc(live, func(q card) bool { return q[0] == 'Q' && q.suit() != k.suit() })
	})
	switch hearts := inSuits(list, "h"); {
	case d.is("home-run", "on") && holds(live, "2345"):
		return value{[]int{outright}, "home-run"}
	case d.Game == "three-five-seven" && half == "high" && len(list) == 3 && holds(live, "357"):
		return value{[]int{outright}, "three-five-seven"}
	case d.twisted("st-valentines") && order == "high" && len(hearts) >= 5:
		v := bestHand(hearts, wildness{}, "high").under(heartFlush)
		return value{v.key, "heart-flush " + strings.Fields(v.code)[1]}
	case d.Game == "royal-scandal" && scandal,
		d.Game == "two-solitudes" && (len(live) == 0 || len(live) < 5 && d.is("colour-hand", "five")):
		return value{}
	case d.Game == "clubbed-to-death" && len(inSuits(live, "c")) >= 3:
		return bestHand(live, wildness{}, order).under(clubbed)
	case half == "natural":
		return bestHand(live, wildness{}, order).under(usual)
	}
	named := strings.Fields(d.named(s, half, count))
	isWild := func(c card) bool {
		runs := slices.ContainsFunc(live, func(o card) bool {
			return o.suit() == c.suit() && slices.Contains([]int{1, 12}, max(o.rank()-c.rank(), c.rank()-o.rank()))
		})
		return runs && d.twisted("running-wild") || c.rank() == pool.centre ||
			slices.ContainsFunc(named, func(name string) bool { return strings.Contains(string(c), name) })
	}
	w := wildness{is: isWild, elevens: d.twisted("elevens-wild"), counted: d.is("wild-ties", "fewest-wilds")}
	w.jokers = len(where(list, func(c card) bool { return c == joker }))
	if d.is("joker", "bug") && !isLow(order) {
		w.jokers, w.bugs = 0, w.jokers
	}
	v := bestHand(live, w, order)
	if d.is("to-win", "trips") && v.key[0] < slices.Index(categoryNames, "three-of-a-kind") {
		return value{}
	}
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
	if half == "between" || half == "higher" {
		return judgeWager(s.cards(), split(d.Board)[0], half)
	}
	if half == "spade" {
		for _, c := range inSuits(split(s.Down), "s") {
			worth := c.rank()
			if d.is("spade", "low") {
				worth = -worth
			}
			best = best.or(value{[]int{worth}, "hole-card " + string(c[:1])})
		}
		return best
	}
	for _, pool := range d.pools(s.cards(), half) {
		best = best.or(d.judgePool(s, pool, half, card.rank))
		if d.Game == "anaconda-directors-cut" {
			best = best.or(d.judgePool(s, pool, half, card.aceLow))
		}
	}
	return best
}

// judgeWager gives a value only to a hand that beats the pot, and the same to each.
func judgeWager(own []card, turned card, half string) (best value) {
	above := where(own, func(c card) bool { return c.rank() > turned.rank() })
	if half == "higher" {
		for _, c := range inSuits(above, string(turned.suit())) {
			best = best.or(value{[]int{c.rank()}, "higher " + string(c[:1])})
		}
		if best.key != nil {
			best.key = []int{1}
		}
	} else if len(above) > 0 && slices.ContainsFunc(own, func(c card) bool { return c.rank() < turned.rank() }) {
		best = value{[]int{1}, "between"}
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
