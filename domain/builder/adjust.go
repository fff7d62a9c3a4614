package builder

import (
	"fmt"
	"maps"
	"net/url"
	"reflect"
	"slices"
	"strings"

	"houserules/domain/internal/list"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// The edits that change the game as a whole. Only use is followed by anything: a preset's id.
const (
	use  Verb = "use"
	mend Verb = "mend"
	undo Verb = "undo"
)

// Adjustment is what the last edit did to the rest of the game, to leave one that can be played.
type Adjustment struct {
	Said string
	// Undo is what the button that takes the edit back sends as EditField.
	Undo string
}

// applied makes a form's edit, with whatever else it takes for a game that could be played and paid for to stay so.
func applied(sent url.Values, stakesFor func(rules.Rules) rules.Stakes) (values url.Values, touched string) {
	word, id, _ := strings.Cut(sent.Get(EditField), " ")
	verb := Verb(word)
	if verb == "" {
		return sent, ""
	}
	if verb == undo {
		return undone(sent), ""
	}
	before := withoutUndo(sent)
	values, touched = edited(before)
	if verb != use && verb != mend && verb != insert {
		return values, touched
	}

	was, now := read(before).Rules, read(values).Rules
	named := func(p preset) bool { return p.id == id }
	fit := now
	switch p, known := list.Find(slices.Concat(winPresets, boardPresets), named); {
	case verb == use && known:
		p.set(&fit)
		if playable(was) && reflect.DeepEqual(fit.Judging, was.Judging) {
			return sent, "" // the button is lit already, and the steps stay where they have been put
		}
		fit = granted(was, changed(p.set), fit)
	case verb == mend:
		fit = granted(was, asItIs, now)
	case verb == insert && !playable(now) && (playable(was) || countJudging(now) > countJudging(was)):
		fit = granted(was, withItem(now, touched), now) // other additions to a game that has problems are part of mending it by hand
	}
	var said []string
	if !reflect.DeepEqual(fit, now) {
		said = differences(was, fit, now, slices.ContainsFunc(winPresets, named))
	}
	if stakes := stakesFor(was); len(was.Unpayable(stakes)) == 0 {
		fit = InChips(fit, stakes.Chip) // only what has just been added can change
	} else if verb == mend {
		fit, said = InChips(fit, stakes.Chip), append(said, "The prices now fit the chips.")
	}
	rewrite(values, now, fit)
	if len(said) > 0 {
		offerUndo(values, before, strings.Join(said, " "))
	}
	return values, touched
}

// granted returns the game with a wish, or else the other one.
func granted(r rules.Rules, w wish, other rules.Rules) rules.Rules {
	if w == nil {
		return other
	}
	if fit, ok := fitted(r, w, concessions); ok {
		return fit
	}
	return other
}

func countJudging(r rules.Rules) int { return len(r.Steps) - len(without(r.Steps, judges)) }

// rewrite replaces the fields of each part in which two games differ. The other parts stay as they were typed.
func rewrite(values url.Values, from, to rules.Rules) {
	if reflect.DeepEqual(from, to) {
		return
	}
	draft := Start(to)
	fresh := draft.Values()
	maps.DeleteFunc(fresh, func(name string, _ []string) bool { return isKeyField(name) })
	maps.Copy(fresh, keysKept(values, Start(from), draft))
	for prefix, same := range map[string]bool{
		"seats":     from.Seats == to.Seats,
		"ante":      from.Ante == to.Ante,
		"steps.":    reflect.DeepEqual(from.Steps, to.Steps),
		"triggers.": reflect.DeepEqual(from.Triggers, to.Triggers),
		"judging.":  reflect.DeepEqual(from.Judging, to.Judging),
	} {
		if same {
			continue
		}
		maps.DeleteFunc(values, func(name string, _ []string) bool { return strings.HasPrefix(name, prefix) })
		for name, value := range fresh {
			if strings.HasPrefix(name, prefix) {
				values[name] = value
			}
		}
	}
}

// differences says what a game has lost and gained beyond what was asked for, or nothing.
func differences(was, fit, asked rules.Rules, askedWhatWins bool) (said []string) {
	var lost, gained []string
	for _, action := range actions {
		switch n := fit.Count(action.word); {
		case n == 0 && was.Count(action.word) > 0:
			lost = append(lost, "“"+action.label+"”")
		case n < was.Count(action.word):
			lost = append(lost, "some of “"+action.label+"”")
		case n > asked.Count(action.word):
			gained = append(gained, "“"+action.label+"”")
		}
	}
	a, b := was.Judging, fit.Judging
	for _, part := range []struct {
		name string
		gone bool
	}{
		{"the triggers", len(fit.Triggers) < len(was.Triggers)},
		{"wild cards", len(b.Wilds)+b.Jokers < len(a.Wilds)+a.Jokers},
		{"the dead suit", a.DeadSuit != b.DeadSuit},
		{"the old board", a.Board.Shape != "" && a.Board != b.Board && !was.Has(rules.Wagering)},
		{"the special hands", a.Scandal != b.Scandal || a.Glut != b.Glut || len(a.Scoop.Ranks) != len(b.Scoop.Ranks)},
	} {
		if part.gone {
			lost = append(lost, part.name)
		}
	}
	if len(lost) > 0 {
		said = append(said, "Taken out: "+words.And(lost)+".")
	}
	if len(gained) > 0 {
		said = append(said, "Put in: "+words.And(gained)+".")
	}
	wasPreset := slices.ContainsFunc(winPresets, func(p preset) bool { return winsBy(p, was) })
	if !reflect.DeepEqual(a.Halves, b.Halves) && (!askedWhatWins || !wasPreset) {
		said = append(said, "What wins has changed.")
	}
	if fit.Seats != was.Seats {
		said = append(said, fmt.Sprintf("It now seats %d.", fit.Seats))
	}
	return said
}
