// Package ruling draws a showdown's ruling: the cards that play, what each wild
// became, who is paid, and why. It draws only what the ruling records, so an old
// ruling looks the same whatever the rules have since become.
package ruling

import (
	"cmp"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"houserules/domain/cards"
	"houserules/domain/hand"
	"houserules/domain/money"
	"houserules/domain/rules"
	"houserules/domain/showdown"
	"houserules/domain/words"
	"houserules/views/ui"
)

// View is the whole ruling on one pot: each contender's best hand for each half, then Why. It fits the width that it is given.
func View(t showdown.Table, r showdown.Ruling) templ.Component { return whole(halvesOf(t, r), r) }

// Fine is View for a comparison in which the best hand pays, and wins nothing.
func Fine(t showdown.Table, r showdown.Ruling) templ.Component {
	return whole(fined(halvesOf(t, r)), r)
}

// Verdict draws the hands of a verdict, if the referee saw them, and its reasons.
func Verdict(v hand.Verdict) templ.Component {
	switch {
	case v.Table == nil:
		return Why(v.Ruling)
	case v.Stake == hand.BestFined:
		return Fine(*v.Table, v.Ruling)
	case v.Stake == hand.OnClaim:
		v.Ruling.Shares = nil // they count the claimer and the caller, and the only hand is the pool's
	}
	return View(*v.Table, v.Ruling)
}

// half is the hands played for one half, winners first. The last may be those who have no hand at all.
type half struct {
	title string
	rows  []row
}

// row is one contender's hand.
type row struct {
	showdown.Played
	who      string
	declared string
	won      bool
	// fined is set if to have won is to pay.
	fined bool
	// losesLife is set if it is to lose a life.
	losesLife bool
	// amount is what he takes for this half.
	amount money.Cents
	// spare is his own cards that do not play.
	spare  []cards.Card
	isDead func(cards.Card) bool
}

func halvesOf(t showdown.Table, r showdown.Ruling) (halves []half) {
	for _, h := range t.Judging.Halves {
		var rows []row
		for _, played := range r.Hands {
			if played.Half == h.Name {
				rows = append(rows, rowOf(t, r, played))
			}
		}
		if len(rows) > 0 {
			slices.SortStableFunc(rows, func(a, b row) int { return cmp.Compare(a.place(), b.place()) })
			halves = append(halves, half{title: titleOf(t.Judging, h), rows: rows})
		}
	}
	var without []row
	for i := range t.Contenders {
		if !slices.ContainsFunc(r.Hands, func(p showdown.Played) bool { return p.Contender == i }) {
			without = append(without, rowOf(t, r, showdown.Played{Contender: i}))
		}
	}
	if len(without) > 0 {
		title := "No claim on the pot"
		if t.Judging.Halves[0].Goal.Traits().Wager {
			title = "Loses to the pot"
		}
		halves = append(halves, half{title: title, rows: without})
	}
	return halves
}

func fined(halves []half) []half {
	for _, h := range halves {
		for i := range h.rows {
			h.rows[i].fined = true
		}
	}
	return halves
}

func titleOf(j rules.Judging, h rules.Half) string {
	if len(j.Halves) == 1 && h.Goal == rules.High || h.Goal.Traits().Wager {
		return ""
	}
	return h.Title()
}

func rowOf(t showdown.Table, r showdown.Ruling, played showdown.Played) row {
	w := row{Played: played, who: "The board", isDead: t.IsDead, losesLife: t.ForLife}
	if played.Contender == showdown.TheBoard {
		w.won = !slices.ContainsFunc(r.Shares, func(s showdown.Share) bool { return s.Half == played.Half })
		return w
	}
	c := t.Contenders[played.Contender]
	w.who, w.declared = c.Name, string(c.Declared)
	for _, h := range t.Judging.Halves {
		if h.Name == c.Declared {
			w.declared = h.Call()
		}
	}
	for _, share := range r.Shares {
		if share.Contender == played.Contender && share.Half == played.Half {
			w.won, w.amount = true, share.Amount
		}
	}
	w.spare = slices.DeleteFunc(slices.Concat(c.Down, c.Up), func(own cards.Card) bool {
		return slices.ContainsFunc(played.Cards, func(p showdown.PlayedCard) bool { return slices.Contains(p.Printed, own) })
	})
	return w
}

func (w row) place() int {
	if w.won {
		return 0
	}
	return 1
}

// became writes what a wild plays as. Its suit is shown only where the suit matters.
func (w row) became(c showdown.PlayedCard) string {
	if strings.Contains(w.Code, "flush") {
		return c.As.Label()
	}
	return c.As.Rank().Label()
}

// notes says why each wild is wild, with the cards that share a reason together.
func (w row) notes() (notes []string) {
	var told []string
	for _, card := range w.Cards {
		switch {
		case len(card.Printed) > 1:
			notes = append(notes, cards.Labels(card.Printed)+": "+card.Wild)
		case card.Wild != "" && !slices.Contains(told, card.Wild):
			var alike []cards.Card
			for _, other := range w.Cards {
				if other.Wild == card.Wild {
					alike = append(alike, other.Printed...)
				}
			}
			note := cards.Labels(alike) + ": " + card.Wild
			if card.Printed[0].IsJoker() {
				note = words.Capital(card.Wild) // it names them already
			}
			notes, told = append(notes, note), append(told, card.Wild)
		}
	}
	return notes
}

func (w row) spareMark(c cards.Card) ui.Mark {
	if w.isDead(c) {
		return ui.Dead
	}
	return ui.Idle
}
