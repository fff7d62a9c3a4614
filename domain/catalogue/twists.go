package catalogue

import (
	"slices"

	"houserules/domain/cards"
	"houserules/domain/internal/list"
	"houserules/domain/refusal"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// Twist is a rule that can be laid over any game that is ranked by poker hands.
type Twist struct {
	ID       rules.TwistID
	Name     string
	Summary  string
	Inventor string

	deadSuit cards.Suit
	wild     rules.WildKind
}

var twists = []Twist{
	{
		ID: "st-valentines", Name: "St. Valentine's Day Massacre", Inventor: ironphoenix,
		Summary:  "Hearts are dead, but five of them beat everything.",
		deadSuit: cards.Hearts,
	},
	{
		ID: "running-wild", Name: "Running Wild", Inventor: ironphoenix,
		Summary: "Neighbours of one suit are wild.",
		wild:    rules.Running,
	},
	{
		ID: "elevens-wild", Name: "11's Wild", Inventor: ironphoenix,
		Summary: "Cards that add up to 11 make one wild.",
		wild:    rules.Elevens,
	},
}

// Twists lists the twists in the order in which they act.
func Twists() []Twist { return slices.Clone(twists) }

// Twisted lays twists over any rules, from the catalogue or not. Their order and repeats do not matter.
func Twisted(r rules.Rules, ids []rules.TwistID) (rules.Rules, error) {
	for _, id := range ids {
		if !slices.ContainsFunc(twists, func(t Twist) bool { return t.ID == id }) {
			known := list.Map(twists, func(t Twist) string { return string(t.ID) })
			return rules.Rules{}, refusal.Invalidf("There is no twist called %.40q: there are %s.", id, words.And(known))
		}
	}
	for _, t := range twists {
		if !slices.Contains(ids, t.ID) {
			continue
		}
		if err := t.Fits(r); err != nil {
			return rules.Rules{}, err
		}
		if !slices.Contains(r.Twists, t.ID) {
			r.Twists = append(slices.Clip(r.Twists), t.ID)
		}
		if t.deadSuit != 0 {
			r.Judging.DeadSuit = t.deadSuit
		}
		if t.addsWild(r) {
			r.Judging.Wilds = append(slices.Clip(r.Judging.Wilds), rules.Wild{Kind: t.wild})
		}
	}
	return r, nil
}

// Fits refuses rules that the twist cannot be laid over.
func (t Twist) Fits(r rules.Rules) error {
	if slices.ContainsFunc(r.Judging.Halves, func(h rules.Half) bool { return h.Goal.Traits().Printed }) {
		return refusal.Invalidf("The twist %s cannot be laid over %s (%s), which is not ranked by poker hands.", t.ID, r.Name, r.ID)
	}
	if dead := r.Judging.DeadSuit; t.deadSuit != 0 && dead != 0 && dead != t.deadSuit {
		return refusal.Invalidf("The twist %s cannot be laid over %s, in which %s are already dead.", t.ID, r.Name, dead.Name())
	}
	if slices.ContainsFunc(r.Judging.Halves, func(h rules.Half) bool { return h.Goal.Traits().InHole && h.Suit == t.deadSuit }) {
		return refusal.Invalidf("The twist %s cannot be laid over %s, which is won by %s in the hole.", t.ID, r.Name, t.deadSuit.Name())
	}
	if t.addsWild(r) && len(r.Judging.Wilds) >= rules.MaxWilds {
		return refusal.Invalidf("The twist %s cannot be laid over %s, which has all the wilds that a game can have.", t.ID, r.Name)
	}
	return nil
}

func (t Twist) addsWild(r rules.Rules) bool {
	return t.wild != "" && !slices.ContainsFunc(r.Judging.Wilds, func(w rules.Wild) bool { return w.Kind == t.wild })
}
