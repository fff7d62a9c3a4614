package catalogue

import (
	"maps"
	"slices"
	"strconv"

	"houserules/domain/cards"
	"houserules/domain/money"
	"houserules/domain/rules"
)

// The options that many games share.
var (
	goal = oneOf("goal", "Played for", "high", "low", "high-low")
	wild = Option{Name: "wild", Label: "Wild cards", Kind: Wilds, Default: None, Values: []string{"2", "Jh Js", "3 9 Kd"}}
	low  = oneOf("low", "Lows rank", string(rules.AceToFive), string(rules.AceToSix), string(rules.DeuceToSeven)).
		needs("goal", "low", "high-low")
	qualifier = oneOf("qualifier", "Qualifier for a low", None, "eight").
			needs("goal", "high-low").needs("low", string(rules.AceToFive))
	declare  = toggle("declare", "Declare high, low or both").needs("goal", "high-low")
	bothTies = oneOf("both-ties", "Declaring both and tying one", "share", "lose").needs("declare", "on")
	wildTies = oneOf("wild-ties", "Equal hands with wilds", "split", "fewest-wilds")
	jokers   = number("jokers", "Jokers", 0, 0, rules.MaxJokers)
	joker    = oneOf("joker", "A joker is", "wild", "bug").needs("jokers", "1", "2")
	lastBet  = toggle("last-bet", "One last bet before the showdown")
	matchCap = ceiling("cap", "Most that a match costs", None)
	lossCap  = ceiling("cap", "Most that a loser pays", "$5")

	// baseOptions belong to the plain games that the others are built on.
	baseOptions = []Option{goal, wild, low, qualifier, declare, bothTies, jokers, joker, wildTies}
	// splitOptions are the part of them for a game that is always high-low.
	splitOptions = baseOptions[1:]
	// wildOptions are the part of them that leaves the goal as it is.
	wildOptions = []Option{wild, jokers, joker, wildTies}
)

func toggle(name, label string) Option {
	return Option{Name: name, Label: label, Kind: Switch, Default: "off", Values: []string{"off", "on"}}
}

// oneOf makes an option whose default is its first value.
func oneOf(name, label string, values ...string) Option {
	return Option{Name: name, Label: label, Kind: OneOf, Default: values[0], Values: values}
}

func number(name, label string, usual, least, most int) Option {
	o := Option{Name: name, Label: label, Kind: OneOf, Default: strconv.Itoa(usual)}
	for n := least; n <= most; n++ {
		o.Values = append(o.Values, strconv.Itoa(n))
	}
	return o
}

func price(name, label string, usual money.Cents) Option {
	return Option{Name: name, Label: label, Kind: Amount, Default: usual.String(), Values: []string{"25¢", "$2"}}
}

// extra makes an option that is Off, or else costs an amount.
func extra(name, label string) Option {
	return Option{Name: name, Label: label, Kind: Extra, Default: Off, Values: []string{Off, "$1", "$2"}}
}

func ceiling(name, label, usual string) Option {
	return Option{Name: name, Label: label, Kind: Cap, Default: usual, Values: []string{None, "$1", "$10"}}
}

func (o Option) needs(name string, values ...string) Option {
	needs := map[string][]string{name: values}
	maps.Copy(needs, o.Needs)
	o.Needs = needs
	return o
}

// chosen holds a value for each option of one game. Every value has been
// through Option.Read, so reading it again cannot fail.
type chosen rules.Options

func (c chosen) is(o Option, value string) bool { return c[o.Name] == value }

func (c chosen) on(o Option) bool { return c.is(o, "on") }

func (c chosen) has(o Option, value string) bool { return slices.Contains(fields(c[o.Name]), value) }

func (c chosen) number(o Option) int {
	n, err := strconv.Atoi(c[o.Name])
	if err != nil {
		panic("catalogue: the game has no numeric option " + o.Name)
	}
	return n
}

// amount returns 0, which the rules take as no cap, for None or Off.
func (c chosen) amount(o Option) money.Cents {
	amount, _ := readAmount(c[o.Name])
	return amount
}

// lowHalf is a low, ranked as the low option says.
func (c chosen) lowHalf() rules.Half {
	half := rules.Half{Name: "low", Goal: rules.Low, Lowball: rules.Lowball(c[low.Name])}
	if c.is(qualifier, "eight") {
		half.Qualifier = cards.Eight
	}
	return half
}

// judging is what baseOptions ask for. With only wildOptions it is for high.
func (c chosen) judging(board rules.Board) rules.Judging {
	j := rules.Judging{Board: board, Jokers: c.number(jokers), Bug: c.is(joker, "bug")}
	if !c.is(goal, "low") {
		j.Halves = append(j.Halves, high())
	}
	if c.is(goal, "low") || c.is(goal, "high-low") {
		j.Halves = append(j.Halves, c.lowHalf())
	}
	if named, ok := readWilds(c[wild.Name]); ok {
		if len(named.ranks) > 0 {
			j.Wilds = append(j.Wilds, wildRanks(named.ranks...))
		}
		if len(named.cards) > 0 {
			j.Wilds = append(j.Wilds, rules.Wild{Kind: rules.WildCards, Cards: named.cards})
		}
	}
	return j
}
