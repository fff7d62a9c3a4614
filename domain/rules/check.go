package rules

import (
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"houserules/domain/cards"
	"houserules/domain/internal/list"
	"houserules/domain/money"
	"houserules/domain/refusal"
	"houserules/domain/words"
)

// The limits of a game. Together they keep every ruling quick.
const (
	MaxName     = 60 // characters
	MaxSteps    = 200
	MaxTriggers = 12
	MaxWilds    = 12 // rules in one list
	MaxHand     = 13 // cards that the steps deal to one player
	MaxBoard    = 12
	MaxGroups   = 4
	MaxLines    = 12
	MaxJokers   = 2
	MaxPool     = 20   // cards judged together
	MaxFives    = 1000 // ways to pick a five, where exactly so many own cards must play
	MaxLegs     = 9
	MaxLives    = 9
	MaxPost     = 3  // times the bet
	MaxPrices   = 5  // cards for sale
	MaxTarget   = 99 // points
)

// Part is a part of the rules, named as in a rules file.
type Part string

// The parts in which a problem can lie.
const (
	InName     Part = "name"
	InID       Part = "id"
	InSeats    Part = "seats"
	InSteps    Part = "steps"
	InTriggers Part = "triggers"
	InJudging  Part = "judging"
	InBoard    Part = "judging.board"
	InHalves   Part = "judging.halves"
	InWilds    Part = "judging.wilds"
)

// Problem is one reason why rules cannot be played.
type Problem struct {
	Part Part
	// Number counts from 1 within a part that is a list; it is 0 for the part as a whole.
	Number int
	// Reason is one or more whole sentences.
	Reason string
}

var itemNames = map[Part]string{InSteps: "Step", InTriggers: "Trigger", InHalves: "Half", InWilds: "Wild"}

// String says the problem with its place: "Step 3: Nobody holds four cards to pass."
func (p Problem) String() string {
	if p.Number == 0 {
		return p.Reason
	}
	return fmt.Sprintf("%s %d: %s", itemNames[p.Part], p.Number, p.Reason)
}

// Check refuses rules that cannot be played to an end, with their first problem.
func (r Rules) Check() error {
	if problems := r.Problems(); len(problems) > 0 {
		return refusal.Invalidf("%s", problems[0])
	}
	return nil
}

// Problems lists what keeps the rules from being played. It takes any value at all.
// How the parts fit together is looked at only once each is sound by itself.
func (r Rules) Problems() []Problem {
	c := &checker{Rules: r}
	c.checkHeading()
	if len(r.Steps) > MaxSteps || len(r.Triggers) > MaxTriggers {
		return c.problems
	}
	before := len(c.problems)
	for i, s := range r.Steps {
		c.in(InSteps, i+1).checkStep(s)
	}
	for i, t := range r.Triggers {
		c.in(InTriggers, i+1).checkTrigger(t)
	}
	c.checkJudging()
	if len(c.problems) == before && r.Seats >= MinSeats && r.Seats <= MaxSeats {
		c.checkEnding()
		c.checkFit(c.followCards())
	}
	return c.problems
}

// checker gathers problems, each at the place that it was last pointed to.
type checker struct {
	Rules
	place    Problem
	problems []Problem
}

func (c *checker) in(part Part, number int) *checker {
	c.place = Problem{Part: part, Number: number}
	return c
}

// need notes a problem unless ok, and returns ok.
func (c *checker) need(ok bool, format string, args ...any) bool {
	if !ok {
		p := c.place
		p.Reason = fmt.Sprintf(format, args...)
		if !slices.Contains(c.problems, p) {
			c.problems = append(c.problems, p)
		}
	}
	return ok
}

var slug = regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)

const maxSlug = 40

func (c *checker) needSlug(what, text string) {
	c.need(len(text) <= maxSlug && slug.MatchString(text),
		"%s must be small letters and digits joined by hyphens, %d at most, not %.48q.", what, maxSlug, text)
}

func (c *checker) needRange(what string, n, least, most int) bool {
	return c.need(n >= least && n <= most, "%s must be from %d to %d, not %d.", what, least, most, n)
}

func (c *checker) needAmount(_ string, amount money.Cents) {
	c.need(amount >= 0 && amount <= money.Max, "An amount must be from nothing to %s.", money.Max.Decimal())
}

func (c *checker) needRanks(what string, ranks []cards.Rank) {
	c.need(len(ranks) > 0 && !slices.ContainsFunc(ranks, func(r cards.Rank) bool { return !isRank(r) }), "Name the ranks of %s.", what)
	c.need(distinct(ranks), "A rank of %s is named twice.", what)
}

func isRank(r cards.Rank) bool { return r >= cards.Two && r <= cards.Ace }

func isSuit(s cards.Suit) bool { return s >= cards.Clubs && s <= cards.Spades }

func distinct[T comparable](list []T) bool {
	seen := make(map[T]bool, len(list))
	for _, item := range list {
		seen[item] = true
	}
	return len(seen) == len(list)
}

// needWord notes a word that is not one of those known.
func needWord[W ~string](c *checker, what string, word W, known ...W) bool {
	if slices.Contains(known, word) {
		return true
	}
	choices := list.Map(known, func(k W) string { return string(k) })
	if word == "" {
		return c.need(false, "Choose %s: %s.", what, words.Or(choices))
	}
	return c.need(false, "%.40q is not %s: choose %s.", word, what, words.Or(choices))
}

// needReads checks the word that says what a struct is, and that no field
// which the word ignores is set: a rule that does nothing would mislead.
// The table lists the fields that each word reads, by their JSON names.
func needReads[W ~string](c *checker, what string, word W, table map[W]string, always string, value any) bool {
	if !needWord(c, what, word, slices.Sorted(maps.Keys(table))...) {
		return false
	}
	c.needOnly(string(word), always+" "+table[word], value)
	return true
}

// needOnly notes each field of a struct that is set, and is not among those that its word reads.
func (c *checker) needOnly(word, reads string, value any) {
	read := strings.Fields(reads)
	for field, v := range reflect.ValueOf(value).Fields() {
		name := jsonName(field)
		unset := v.IsZero() || v.Kind() == reflect.Slice && v.Len() == 0
		c.need(unset || slices.Contains(read, name), "%q does not go with %q.", name, word)
	}
}

func jsonName(field reflect.StructField) string {
	name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
	return name
}

func (c *checker) checkHeading() {
	tidy, err := words.Line("The game's name", c.Name, MaxName)
	if c.in(InName, 0).need(err == nil, "%v", err) {
		c.need(tidy == c.Name, "The game's name must be one line with single spaces.")
	}
	c.in(InID, 0).needSlug("The game's id", string(c.ID))
	c.need(c.Version >= 0, "The version cannot be negative.")
	c.in(InSeats, 0).needRange("The most players", c.Seats, MinSeats, MaxSeats)
	c.needAmount("ante", c.Ante)
	c.in(InSteps, 0).need(len(c.Steps) <= MaxSteps, "A game can have at most %d steps; this has %d.", MaxSteps, len(c.Steps))
	c.in(InTriggers, 0).need(len(c.Triggers) <= MaxTriggers,
		"A game can have at most %d triggers; this has %d.", MaxTriggers, len(c.Triggers))
}
