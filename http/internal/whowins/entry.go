package whowins

import (
	"maps"
	"net/url"
	"slices"
	"strconv"

	"houserules/domain/cards"
	"houserules/domain/club"
	"houserules/domain/question"
	"houserules/domain/rules"
	"houserules/domain/showdown"
	"houserules/http/internal/web"
	"houserules/views/whowins"
)

// number reads a field that the page itself wrote; anything else points nowhere.
func number(form url.Values, field string) int {
	return (&web.Fields{Values: form}).Optional(field).IntOr(question.Nowhere)
}

// carriedOver returns what a form that was drawn for another game holds for this one. The board
// stays only if it is laid out alike: as anything else, its cards would play in ways that they never did.
func carriedOver(house *club.Club, form url.Values, to rules.Rules) url.Values {
	form = maps.Clone(form)
	from, _, err := house.Choose(club.Choice{Game: rules.GameID(form.Get("options-of"))})
	if shape := to.Judging.Board.Shape; err != nil || shape == "" || shape != from.Judging.Board.Shape {
		form.Del("board")
	}
	return form
}

// readEntry restores the cards entered so far. If its game or round has
// changed, the cards stay as far as they fit, and entry resumes at the first gap.
func readEntry(r rules.Rules, form url.Values, changed bool) *question.Sheet {
	entry := question.NewSheet(r, len(form["hand"]), number(form, "round"))
	hasUp := slices.ContainsFunc(entry.Places, func(p question.Place) bool { return p.Up })
	for i, place := range entry.Places {
		held := cardsAt(form, place)
		if !hasUp && place.Player != showdown.TheBoard {
			// The form may be from a game that keeps a player's up cards apart.
			held = append(held, cardsAt(form, question.Place{Player: place.Player, Up: true})...)
		}
		entry.Restore(i, held)
	}
	for player, declared := range form["declared"] {
		if player < len(entry.Declared) {
			entry.Declared[player] = rules.HalfName(declared)
		}
	}
	if changed || !form.Has("at") || form.Get("size") != strconv.Itoa(entry.Round) {
		entry.Resume()
	} else {
		entry.MoveTo(number(form, "at"))
	}
	return entry
}

// cardsAt returns what the form has in a place. Cards that cannot be read leave it empty, for all to see.
func cardsAt(form url.Values, place question.Place) []cards.Card {
	held, nth := form[whowins.Field(place)], max(place.Player, 0)
	if nth >= len(held) {
		return nil
	}
	list, err := cards.ParseList(held[nth])
	if err != nil {
		return nil
	}
	return list
}

// tap does what the button that sent the form asks.
func tap(entry *question.Sheet, form url.Values) error {
	for player := range entry.Declared {
		if half := form.Get("declare." + strconv.Itoa(player)); half != "" {
			entry.Declared[player] = rules.HalfName(half)
		}
	}
	buttons := map[string]func(){"add": entry.Add, "clear": entry.Clear, "next": entry.NoMore, "undo": entry.Undo}
	switch {
	case form.Has("card"):
		c, err := cards.Parse(form.Get("card"))
		if err != nil {
			return err
		}
		return entry.Put(c)
	case form.Has("remove"):
		c, err := cards.Parse(form.Get("remove"))
		entry.Remove(c)
		return err
	case form.Has("to"):
		entry.MoveTo(number(form, "to"))
	case form.Has("drop"):
		entry.Drop(number(form, "drop"))
	case buttons[form.Get("do")] != nil:
		buttons[form.Get("do")]()
	}
	return nil
}
