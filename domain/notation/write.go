package notation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/refusal"
)

// Write returns a hand's standing events as text. Each statement is read back
// as it is written, so the text is sure to replay to the same stacks.
func Write(events []event.Event) (string, error) {
	events = slices.DeleteFunc(slices.Clone(events), func(e event.Event) bool { return !hand.Owns(e) })
	final := hand.Replay(events)
	if len(events) == 0 || len(final.Players) == 0 {
		return "", refusal.Invalidf("There is no hand to write.")
	}
	if final.HasSecrets() {
		return "", refusal.New(refusal.Forbidden, "This deal has cards that were entered in private. It can be exported once it ends.")
	}
	return eitherReading(func(as reading) (string, error) { return write(events, as) })
}

func write(events []event.Event, as reading) (string, error) {
	w := &writer{reader: reader{reading: as, heading: newHeading()}}
	began, _ := events[0].(hand.Began)
	writeHeading(&w.out, began.Setup)
	if err := w.readHeading(); err != nil {
		return "", err
	}
	for done := 0; ; {
		if err := w.checkSame(events, done); err != nil {
			return "", err
		}
		if len(w.Log()) == len(events) {
			return w.finishText(), nil
		}
		done = len(w.Log())
		if err := w.say(statementFor(w.Hand, events[done:])); err != nil {
			return "", fmt.Errorf("%w: %w", errDiffers, err)
		}
	}
}

var errDiffers = refusal.New(refusal.Conflict, "This hand cannot be written down, because today's referee would play it differently.")

// writer lays out statements, one line to each street's cards or round of bets.
type writer struct {
	reader
	out strings.Builder
	// topic and subject are those of the last statement.
	topic   hand.Topic
	subject string
}

func (w *writer) readHeading() error {
	for line := range strings.Lines(w.out.String()) {
		if err := w.line(strings.TrimSuffix(line, "\n")); err != nil {
			return err
		}
	}
	return w.begin()
}

// checkSame requires the referee to have made the same events, with the same money, as it did at the time.
func (w *writer) checkSame(events []event.Event, from int) error {
	made := w.Log()
	same := func(a, b event.Event) bool {
		return a.Kind() == b.Kind() && slices.Equal(hand.Payments(a), hand.Payments(b))
	}
	if len(made) > len(events) || !slices.EqualFunc(made[from:], events[from:len(made)], same) {
		return fmt.Errorf("%w It differs after event %d.", errDiffers, from)
	}
	return nil
}

func (w *writer) say(s sentence) error {
	deal, before := w.Deal, len(w.Log())
	if err := w.line(s.subject + " " + s.rest); err != nil || len(w.Log()) == before {
		return cmp.Or(err, errNotUnderstood)
	}
	switch {
	case s.topic == "" || s.topic != w.topic:
		w.out.WriteString("\n" + strings.TrimSpace(s.subject+" "+s.rest))
	case s.cards && s.subject == w.subject:
		w.out.WriteString(" " + s.rest)
	default:
		w.out.WriteString(", " + s.subject + " " + s.rest)
	}
	w.topic, w.subject = s.topic, s.subject
	if !s.cards {
		w.subject = ""
	}
	if slices.ContainsFunc(w.Log()[before:], func(e event.Event) bool { return e.Kind() == hand.StepBegan{}.Kind() }) {
		w.topic = ""
	}
	if w.Deal > deal {
		fmt.Fprintf(&w.out, "\n\n# Deal %d", w.Deal)
	}
	return nil
}

func (w *writer) finishText() string {
	if !w.Over {
		return w.out.String() + "\nunfinished\n"
	}
	w.out.WriteString("\n\nexpect net")
	for _, p := range w.Players {
		fmt.Fprintf(&w.out, " %s %s", writeName(p.Name), p.Net.Decimal())
	}
	return w.out.String() + "\n"
}
