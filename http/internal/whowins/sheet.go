package whowins

import (
	"net/url"
	"strconv"

	"houserules/domain/cards"
	"houserules/domain/question"
	"houserules/domain/rules"
	"houserules/views/whowins"
)

// number reads a field that the page itself wrote; anything else points nowhere.
func number(form url.Values, field string) int {
	n, err := strconv.Atoi(form.Get(field))
	if err != nil {
		return question.Nowhere
	}
	return n
}

// readSheet restores the sheet that the form shows. If its game or round has
// changed, the cards stay as far as they fit, and entry resumes at the first gap.
func readSheet(r rules.Rules, form url.Values, changed bool) *question.Sheet {
	sheet := question.NewSheet(r, len(form["hand"]), number(form, "round"))
	for i, place := range sheet.Places {
		if held, nth := form[whowins.Field(place)], max(place.Player, 0); nth < len(held) {
			// Cards that cannot be read leave their place empty, for all to see.
			if list, err := cards.ParseList(held[nth]); err == nil {
				sheet.Restore(i, list)
			}
		}
	}
	for player, declared := range form["declared"] {
		if player < len(sheet.Declared) {
			sheet.Declared[player] = rules.HalfName(declared)
		}
	}
	if changed || !form.Has("at") || form.Get("size") != strconv.Itoa(sheet.Round) {
		sheet.Resume()
	} else {
		sheet.MoveTo(number(form, "at"))
	}
	return sheet
}

// tap does what the button that sent the form asks.
func tap(sheet *question.Sheet, form url.Values) error {
	for player := range sheet.Declared {
		if half := form.Get("declare." + strconv.Itoa(player)); half != "" {
			sheet.Declared[player] = rules.HalfName(half)
		}
	}
	buttons := map[string]func(){"add": sheet.Add, "clear": sheet.Clear, "next": sheet.NoMore, "undo": sheet.Undo}
	switch {
	case form.Has("card"):
		c, err := cards.Parse(form.Get("card"))
		if err != nil {
			return err
		}
		return sheet.Put(c)
	case form.Has("remove"):
		c, err := cards.Parse(form.Get("remove"))
		sheet.Remove(c)
		return err
	case form.Has("to"):
		sheet.MoveTo(number(form, "to"))
	case form.Has("drop"):
		sheet.Drop(number(form, "drop"))
	case buttons[form.Get("do")] != nil:
		buttons[form.Get("do")]()
	}
	return nil
}
