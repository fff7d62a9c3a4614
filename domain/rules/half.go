package rules

import (
	"slices"
	"strconv"

	"houserules/domain/cards"
	"houserules/domain/words"
)

// Call is what a player says to declare for a half: "high", "27".
func (h Half) Call() string {
	if h.Target != 0 {
		return strconv.Itoa(h.Target)
	}
	return string(h.Name)
}

// Title heads whatever is shown for a half: "High", "Red", "Nearest 27".
func (h Half) Title() string {
	if h.Target != 0 {
		return "Nearest " + h.Call()
	}
	return words.Capital(string(h.Name))
}

func (c *checker) checkHalf(h Half) {
	c.needSlug("The name of a half", string(h.Name))
	c.need(h.Name != Both, "A half cannot be called %q, which is how a player declares for the two.", Both)
	if !needWord(c, "a goal", h.Goal, slices.Sorted(slices.Values(Goals()))...) {
		return
	}
	c.needOnly(string(h.Goal), "name goal "+h.Goal.Traits().reads, h)
	reads := h.Goal.Reads
	if reads("colour") {
		if h.Colour != "" {
			needWord(c, "a colour", h.Colour, cards.Red, cards.Black)
		}
		c.need(h.MinCards == 0 || h.Colour != "", "A least number of cards needs a colour to count.")
		c.needRange("The cards needed in a colour", h.MinCards, 0, 5)
	}
	if h.AtLeast != "" {
		needWord(c, "a kind of hand", h.AtLeast, Categories()...)
	}
	c.needRange("The line that a half plays", h.Line, 0, MaxLines)
	c.need(h.Line == 0 || !h.OwnOnly, "A half that plays only own cards has no line of the board.")
	if reads("lowball") {
		needWord(c, "a way to rank lows", h.Lowball, AceToFive, AceToSix, DeuceToSeven)
	}
	c.need(!reads("qualifier") || h.Qualifier == 0 || h.Qualifier >= cards.Seven && h.Qualifier <= cards.King,
		"A low's qualifier must be from seven to king.")
	if reads("target") {
		c.needRange("The target", h.Target, 1, MaxTarget)
		needWord(c, "a rule for totals between the targets", h.Inside, InsideTiebreak, InsideAlways, InsideOff)
	}
	c.need(!reads("suit") || isSuit(h.Suit), "Name the suit of the hole card.")
	c.need(!h.Natural || len(h.Wilds) == 0, "A natural half cannot have wilds of its own.")
	if c.needFewWilds(h.Wilds) {
		for _, w := range h.Wilds {
			c.checkWild(w)
		}
	}
	c.checkHolding(h.Beats)
}
