package hand

import (
	"cmp"
	"slices"
	"strings"

	"houserules/domain/cards"
	"houserules/domain/internal/list"
	"houserules/domain/internal/ranking"
	"houserules/domain/rules"
	"houserules/domain/showdown"
	"houserules/domain/words"
)

// Commentary is what the referee can tell the whole table about a hand. No private card has any part in it.
type Commentary struct {
	// Cards says what is wild or dead, and Play what to deal and what it costs to go wrong.
	Cards, Play []Remark

	wild, dead ranking.Set
	// showing is indexed by Seat.
	showing []string
}

// Remark is one line of a Commentary: "Wild", "queens and sevens".
type Remark struct{ Label, Text string }

// IsWild reports whether a public card is sure to be wild where it lies, in at least one half.
func (c Commentary) IsWild(card cards.Card) bool { return c.wild.Has(card) }

// IsDead reports whether a public card counts for nothing.
func (c Commentary) IsDead(card cards.Card) bool { return c.dead.Has(card) }

// Showing names a live player's up cards until he begins to show the rest. It is empty unless every one has been entered.
func (c Commentary) Showing(s Seat) string {
	if s < 1 || int(s) >= len(c.showing) {
		return ""
	}
	return c.showing[s]
}

// Commentary describes the hand as it stands. Where the cards are not followed it says only what the rules do.
func (h *Hand) Commentary() (c Commentary) {
	if len(h.Rules.Steps) == 0 || h.Void {
		return c
	}
	public, rounds := h.Centre(), h.possibleRounds()
	missed := showdown.Missed{
		Followed: !h.followsCards() || slices.ContainsFunc(h.Slots, isUnnoted),
		Previous: !h.Level.FollowsCards() && (h.Deal > 1 || !h.Level.FollowsMoney()),
	}
	onlookers := list.Map(rounds, func(j rules.Judging) showdown.Onlooker { return showdown.NewOnlooker(j, public, missed) })
	if len(rounds) == 1 && !h.Rules.Has(rules.Wagering) {
		c.look(h, onlookers[0])
	}
	if !h.dealIsOver() {
		c.Cards = append(h.wildRemarks(rounds, onlookers), deadRemarks(h.Rules.Judging, onlookers[0])...)
	}
	if !h.Over && !h.BeingSettled() {
		c.Play = slices.Concat(h.streetRemarks(), h.priceRemarks())
	}
	return c
}

// isUnnoted reports whether a card came up and the table passed over it.
func isUnnoted(c Slot) bool { return c.Up && !c.Waiting && isUnseen(c) }

// possibleRounds lists the ways in which the cards on the table may be judged.
// That is one, unless rounds of guts differ and the referee does not know which is being played.
func (h *Hand) possibleRounds() []rules.Judging {
	var all []rules.Judging
	ahead, differ := -1, false
	for i, step := range h.Rules.Steps {
		if step.Do.Has(rules.Comparing) {
			all, differ = append(all, h.Rules.JudgingAt(i)), differ || len(step.Halves) > 0
			if ahead < 0 && i >= h.Step {
				ahead = len(all) - 1
			}
		}
	}
	unasked := !h.Level.FollowsMoney() && !h.Level.JudgesCards() && !h.BeingSettled()
	switch {
	case !differ:
		return []rules.Judging{h.Rules.Judging}
	case ahead < 0, h.dealIsOver(), unasked, hasTurn[roundTurn](h) && !h.comparing():
		return all
	}
	return all[ahead : ahead+1]
}

// look marks the public cards, and names what each player is showing.
func (c *Commentary) look(h *Hand, o showdown.Onlooker) {
	// The shared cards are at Nobody, and the dummy's come last.
	held := make([]struct {
		up, shown  ranking.Set
		incomplete bool
	}, len(h.Players)+2)
	for i := range h.Slots {
		slot := &h.Slots[i]
		at := &held[Nobody]
		switch {
		case slot.Private, slot.Place != InHand && slot.Place != OnBoard && slot.Place != InCentre:
			continue
		case slot.heldBy(Dummy):
			at = &held[len(held)-1]
		case slot.Place == InHand:
			at = &held[slot.Holder]
		}
		if slot.Up {
			at.up, at.incomplete = at.up|ranking.SetOf(slot.Card), at.incomplete || isUnnoted(*slot)
		} else {
			at.shown |= ranking.SetOf(slot.Card)
		}
	}
	c.showing = make([]string, len(h.Players)+1)
	for i, at := range held {
		if at.up|at.shown == 0 {
			continue
		}
		wild, dead := o.Marks(at.up|at.shown, Seat(i) != Nobody)
		c.wild, c.dead = c.wild|wild, c.dead|dead
		if h.isLive(Seat(i)) && h.followsCards() && !h.dealIsOver() && at.shown == 0 && !at.incomplete {
			c.showing[i] = o.Showing(at.up)
		}
	}
}

// wildRemarks says first what is wild in every half, and then what is wild in only one.
func (h *Hand) wildRemarks(rounds []rules.Judging, onlookers []showdown.Onlooker) (remarks []Remark) {
	var labels []string
	var named [][]string
	for i, j := range rounds {
		for _, half := range j.Halves {
			if half.Goal.Traits().Poker {
				labels, named = append(labels, halfLabel(half)), append(named, onlookers[i].Wilds(half))
			}
		}
	}
	inAll := func(name string) bool {
		return !slices.ContainsFunc(named, func(names []string) bool { return !slices.Contains(names, name) })
	}
	say := func(label string, names []string) {
		if len(names) > 0 {
			remarks = append(remarks, Remark{label, words.And(names)})
		}
	}
	say("Wild", filter(first(named), inAll))
	own := list.Map(named, func(names []string) []string { return filter(names, func(name string) bool { return !inAll(name) }) })
	if len(rounds) == 1 {
		for i, names := range own {
			say(labels[i], names)
		}
		if halves := rounds[0].Halves; len(halves) == 1 && halves[0].Goal.Traits().ForLow {
			label := "Best hand"
			if h.Rules.Lives() > 0 {
				label = "Loses a life"
			}
			remarks = append(remarks, Remark{label, "the lowest"})
		}
	} else if len(slices.Concat(own...)) > 0 {
		byRound := list.Map(own, func(names []string) string { return cmp.Or(words.And(names), "none") })
		remarks = append(remarks, Remark{"Wild", strings.Join(byRound, ", then ")})
	}
	return remarks
}

func halfLabel(half rules.Half) string {
	if half.Name == "wild" {
		return "Wild half"
	}
	return "Wild for " + half.Call()
}

func deadRemarks(j rules.Judging, o showdown.Onlooker) (remarks []Remark) {
	if dead := o.Dead(); len(dead) > 0 {
		remarks = append(remarks, Remark{"Dead", words.And(dead)})
	}
	if j.ShowsAlone() && len(j.Halves) == 1 {
		remarks = append(remarks, Remark{"To win", strings.ReplaceAll(string(j.Halves[0].AtLeast), "-", " ") + " or better"})
	}
	if j.WinBoth {
		remarks = append(remarks, Remark{"To win", "both halves"})
	}
	if s := j.Scandal; s.First != 0 {
		remarks = append(remarks, Remark{"Dead hand", s.First.Label() + " and " + s.Second.Label() + " of different suits"})
	}
	if j.Glut.Cards > 0 {
		remarks = append(remarks, Remark{"Too many", words.Number(j.Glut.Cards) + " " + j.Glut.Suit.Name()})
	}
	return remarks
}

// mayTrigger reports whether an up card can still have its price. Where no card is entered, the table may yet tell of one.
func (h *Hand) mayTrigger() bool {
	movesCards := func(s rules.Step) bool { return s.Do != rules.Bet && !s.Do.Ends() }
	return !h.settling && (h.cardless() || slices.ContainsFunc(h.Rules.Steps[max(h.Step, 0):], movesCards))
}

// priceRemarks says what a match or a loss would cost now, and how many legs win.
func (h *Hand) priceRemarks() (remarks []Remark) {
	say := func(label, text string) {
		if r := (Remark{label, text}); !slices.Contains(remarks, r) {
			remarks = append(remarks, r)
		}
	}
	if h.Level.FollowsMoney() && !h.BetweenDeals() && !hasTurn[debtTurn](h) {
		for _, t := range h.Rules.Triggers {
			if t.Effect == rules.MatchOrFold && h.mayTrigger() {
				say("A match", h.amount(capped(h.Pot, t.Cap)))
			}
		}
		if step := h.step(); step.Post > 1 {
			say("The post", words.Times(step.Post)+" the bet")
		}
		if step := h.step(); step.Do == rules.Stay || step.Do == rules.Claim {
			loss := showdownTurn{stake: LosersPay}.comparison(h).Price
			say("A loss", h.amount(loss))
			if toDummy := (showdownTurn{stake: AgainstDummy}).comparison(h).Price; step.Guts.Alone == rules.MeetsDummy && toDummy != loss {
				say("To the dummy", h.amount(toDummy))
			}
		}
	}
	if legs := h.Rules.Steps[len(h.Rules.Steps)-1].Legs; legs > 0 {
		say("To win", words.Count(legs, "leg"))
	}
	return remarks
}
