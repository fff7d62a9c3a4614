package hand

import (
	"slices"

	"houserules/domain/event"
	"houserules/domain/internal/list"
	"houserules/domain/words"
)

// Deed is an event in words. If it is something that several players often do alike, it also holds who did what.
type Deed struct {
	Event event.Event
	// Say is one sentence, or empty for the referee's bookkeeping. It never names a private card.
	Say string
	// Seat is who did it, or Nobody if it is always told by itself.
	Seat Seat

	who  string
	verb verb
	// rest is what follows the verb.
	rest string
	// live is how many players were in when it was done.
	live int
}

// verb has a form for one player and a form for several. A routine one is for what the whole table often does.
type verb struct {
	one, many string
	routine   bool
}

// teller is an event that is told by itself, given the hand just before it. Bookkeeping says nothing.
type teller interface {
	tell(h *Hand) string
}

// doer is an event that can be told in one breath with others like it. Every event is a doer or a teller.
type doer interface {
	deed(h *Hand) Deed
}

func (h *Hand) did(s Seat, v verb, rest string) Deed {
	who := h.subject(s)
	return Deed{Say: who + " " + v.one + rest + ".", Seat: s, who: who, verb: v, rest: rest, live: h.count(isLive)}
}

// Deed puts an event into words, given the hand just before it.
func (h *Hand) Deed(e event.Event) (d Deed) {
	switch e := e.(type) {
	case doer:
		d = e.deed(h)
	case teller:
		d.Say = e.tell(h)
	}
	d.Event = e
	return d
}

// Tell says in one sentence what an event does, given the hand just before it.
// It is empty for the referee's bookkeeping, and never names a private card.
func (h *Hand) Tell(e event.Event) string { return h.Deed(e).Say }

// Run is one deed, or the same deed by several players in a row.
type Run []Deed

// Runs cuts deeds into runs, leaving out those that say nothing.
func Runs(deeds []Deed) (runs []Run) {
	for _, d := range deeds {
		switch last := len(runs) - 1; {
		case d.Say == "":
		case last >= 0 && runs[last].Takes(d):
			runs[last] = append(runs[last], d)
		default:
			runs = append(runs, Run{d})
		}
	}
	return runs
}

// Takes reports whether a deed is the run's own, by one more player.
func (r Run) Takes(next Deed) bool {
	again := slices.ContainsFunc(r, func(d Deed) bool { return d.Seat == next.Seat })
	return !again && next.verb == r[0].verb && next.rest == r[0].rest
}

// Everybody tells a routine that every live player went through: "Everybody checks." It is empty for any other run.
func (r Run) Everybody() string {
	if len(r) < 2 || len(r) != r[0].live || !r[0].verb.routine {
		return ""
	}
	return "Everybody " + r[0].verb.one + r[0].rest + "."
}

// Tell says the run in one sentence. Two players are named even if they are everybody: "Ann and Bob check."
func (r Run) Tell() string {
	if len(r) == 1 {
		return r[0].Say
	}
	if all := r.Everybody(); all != "" && len(r) > 2 {
		return all
	}
	names := list.Map(r, func(d Deed) string { return d.who })
	return words.And(names) + " " + r[0].verb.many + r[0].rest + "."
}
