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

// An adjustment is kept in two fields until the next edit: what it did, and the form as it was before, as a query.
const (
	adjustedField = "adjusted"
	beforeField   = "before"
)

// Adjustment is what the last edit did to the rest of the game, to leave one that can be played.
type Adjustment struct {
	Said string
	// Undo is what the button that takes the edit back sends as EditField.
	Undo string
}

// applied makes a form's edit, with whatever else it takes for a game that could be played to stay so.
func applied(sent url.Values) (values url.Values, touched string) {
	edit := sent.Get(EditField)
	if edit == "" {
		return sent, ""
	}
	before := url.Values{}
	maps.Copy(before, sent)
	maps.DeleteFunc(before, func(name string, _ []string) bool { return name == adjustedField || name == beforeField })
	values, touched = edited(before)
	before.Del(EditField)

	word, id, _ := strings.Cut(edit, " ")
	verb := Verb(word)
	if verb == undo {
		return undone(sent), ""
	}
	if verb != use && verb != mend && verb != insert {
		return values, touched
	}
	was, now := read(before).Rules, read(values).Rules
	named := func(p preset) bool { return p.id == id }
	var w wish
	switch p, known := list.Find(slices.Concat(winPresets, boardPresets), named); {
	case verb == use && known:
		w = changed(p.set)
	case verb == mend:
		w = asItIs
	case verb == insert && !playable(now) && (playable(was) || countJudging(now) > countJudging(was)):
		w = withItem(now, touched) // other additions to a game that has problems are part of mending it by hand
	}
	if w == nil {
		return values, touched
	}
	fit, ok := fitted(was, w, concessions)
	if !ok {
		if verb != use {
			return values, touched
		}
		fit = w(was)[0]
	}
	rewrite(values, now, fit)
	if said := differences(was, fit, now, slices.ContainsFunc(winPresets, named)); said != "" {
		values.Set(adjustedField, said)
		values.Set(beforeField, before.Encode())
	}
	return values, touched
}

func countJudging(r rules.Rules) int { return len(r.Steps) - len(without(r.Steps, judges)) }

// undone returns the form as it was before its adjustment, under the name that it has now.
func undone(sent url.Values) url.Values {
	before, err := url.ParseQuery(sent.Get(beforeField))
	if err != nil || len(before) == 0 {
		return sent
	}
	before["name"], before[lastKeyField] = sent["name"], sent[lastKeyField]
	return before
}

// rewrite replaces the fields of each part in which two games differ. The other parts stay as they were typed.
func rewrite(values url.Values, from, to rules.Rules) {
	fresh := layOut(to, nil, origin{}).Values()
	for prefix, same := range map[string]bool{
		"seats":     from.Seats == to.Seats,
		"steps.":    reflect.DeepEqual(from.Steps, to.Steps),
		"triggers.": reflect.DeepEqual(from.Triggers, to.Triggers),
		"judging.":  reflect.DeepEqual(from.Judging, to.Judging),
	} {
		if same {
			continue
		}
		maps.DeleteFunc(values, func(name string, _ []string) bool { return strings.HasPrefix(name, prefix) })
		for name, value := range fresh {
			if strings.HasPrefix(name, prefix) && !isKeyField(name) {
				values[name] = value
			}
		}
	}
}

// differences says what a game has lost and gained beyond what was asked for, or nothing.
func differences(was, fit, asked rules.Rules, askedWhatWins bool) string {
	var lost, gained, said []string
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
	return strings.Join(said, " ")
}
