package hand

import (
	"slices"

	"houserules/domain/event"
	"houserules/domain/internal/list"
	"houserules/domain/money"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// Pot is the main pot or a side pot.
type Pot struct {
	Amount money.Cents
	// Seats are those who are in it, eldest first, with any who have since mucked or been found dead.
	Seats []Seat
}

func inPots(p *Player) bool { return p.Status != Folded && p.Status != Out }

// limited reports whether a player can win no more from each opponent than he has staked himself.
func (p Player) limited() bool { return p.Means() == 0 || p.capped || p.Status == Scooped }

func (h *Hand) mostStaked() (most money.Cents) {
	for _, p := range h.Players {
		most = max(most, p.Staked)
	}
	return most
}

// antedLess reports whether a player paid less of an ante than another, which no later call makes up.
func (h *Hand) antedLess(p Player) bool {
	return slices.ContainsFunc(h.Players, func(other Player) bool { return other.ante > p.ante })
}

// Pots divides the pot into the main pot and the side pots, which add up to it.
// Matches, fees, fines and whatever was carried are in the main pot.
func (h *Hand) Pots() []Pot {
	seats := h.after(h.Dealer, inPots)
	var levels []money.Cents
	staked := list.Sum(h.Players, func(p Player) money.Cents { return p.Staked })
	for _, p := range h.Players {
		if inPots(&p) && (p.limited() || h.antedLess(p)) {
			levels = append(levels, p.Staked)
		}
	}
	levels = append(levels, h.mostStaked())
	slices.Sort(levels)

	var pots []Pot
	var below money.Cents
	for i, level := range slices.Compact(levels) {
		pot := Pot{Seats: filter(seats, func(s Seat) bool { return i == 0 || h.at(s).Staked > below })}
		pot.Amount = list.Sum(h.Players, func(p Player) money.Cents { return min(p.Staked, level) - min(p.Staked, below) })
		if i == 0 {
			pot.Amount += h.Pot - staked
		}
		if i > 0 && h.abandoned(pot, below) {
			pots[len(pots)-1].Amount += pot.Amount
		} else {
			pots = append(pots, pot)
		}
		below = level
	}
	return pots
}

// abandoned reports whether all who staked more than below have folded, or mucked to one who then did.
func (h *Hand) abandoned(pot Pot, below money.Cents) bool {
	lastFold := 0
	for _, p := range h.Players {
		if !inPots(&p) && p.Staked > below {
			lastFold = max(lastFold, p.retiredAt)
		}
	}
	return !slices.ContainsFunc(pot.Seats, func(s Seat) bool { return h.at(s).Status != Mucked || h.at(s).retiredAt > lastFold })
}

// PotName is what the table calls one of so many pots: "the side pot".
func PotName(pot, pots int) string { return "the " + PotLabel(pot, pots) }

// PotLabel is PotName without its article.
func PotLabel(pot, pots int) string {
	switch {
	case pots == 1:
		return "pot"
	case pot == 0:
		return "main pot"
	case pots == 2:
		return "side pot"
	}
	return words.Ordinal(pot) + " side pot"
}

// playIsDecided reports whether the deal needs no more cards or bets: one
// player is left, or a scoop has left no two with anything to play for.
func (h *Hand) playIsDecided() bool {
	if h.settling || hasTurn[debtTurn](h) || h.wagering().forfeits(h) {
		return false
	}
	if h.count(isLive) == 1 && h.count(isInGame) > 1 && h.Rules.Count(rules.Stay)+h.Rules.Count(rules.BetHigher) > 0 && h.Rules.Count(rules.Bet) == 0 {
		return false // dead hands leave him only the right to stay alone, not the pot of the whole series
	}
	scooped := money.Cents(-1)
	for _, p := range h.Players {
		if p.Status == Scooped {
			scooped = max(scooped, p.Staked)
		}
	}
	return h.count(func(p *Player) bool { return isLive(p) && p.Staked > scooped }) < 2
}

func (r *referee) endPlay() {
	r.returnUncalled()
	r.record(PlayEnded{})
}

// PlayEnded skips the rest of the deal's steps.
type PlayEnded struct{}

func (PlayEnded) Kind() event.Kind  { return "play-ended" }
func (PlayEnded) tell(*Hand) string { return "" }

func (PlayEnded) apply(h *Hand) {
	h.stopPlay()
	h.turns = h.forLevel([]turn{showdownTurn{stake: ForPot}})
}

// stopPlay closes the betting, and gives up on up cards that have not been entered.
func (h *Hand) stopPlay() {
	h.closeBetting()
	h.settling = true
	h.stopEntering()
}

func (h *Hand) stopEntering() {
	for i := range h.Slots {
		h.Slots[i].Waiting = false
	}
}
