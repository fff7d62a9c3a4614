// Package notation reads and writes whole hands of any game as short text.
// The format is described in docs/notation.md.
//
// A written hand holds only what the table tells the referee. Reading one
// plays it through the referee, which works out everything else.
package notation

import (
	"fmt"
	"strings"

	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/refusal"
)

// MaxSize is the most bytes in a written hand, in this notation or another.
const MaxSize = 1 << 20

// reader holds a hand as far as its lines have been read.
type reader struct {
	reading reading
	heading heading
	// hand is nil until the heading has ended.
	*hand.Hand
	// together gathers a line's parts of an answer that several players give at once.
	together hand.Answer
	// refusal is what the next statement is expected to be refused with.
	refusal string
	// told is what the referee has said since the last statement that it accepted.
	told       []string
	unfinished bool
}

// Read referees a written hand, and checks any expectations that it holds.
func Read(text string) (*hand.Hand, error) {
	if len(text) > MaxSize {
		return nil, refusal.New(refusal.TooLarge, "a written hand can be at most 1 MiB")
	}
	if !endsLikeAnExport.MatchString(text) {
		return read(text, today)
	}
	return eitherReading(func(as reading) (*hand.Hand, error) { return read(text, as) })
}

func read(text string, as reading) (*hand.Hand, error) {
	r := &reader{reading: as, heading: newHeading()}
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n")
	for i, line := range lines {
		if err := r.line(line); err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
	}
	return r.Hand, r.finish()
}

func (r *reader) line(line string) error {
	if r.heading.rulesFile != nil {
		return r.heading.rulesLine(line)
	}
	statements, err := lex(line)
	if err != nil {
		return err
	}
	for _, s := range statements {
		if err := r.statement(s); err != nil {
			return fmt.Errorf("%.60q: %w", s.String(), err)
		}
	}
	if !r.gathering() {
		return nil
	}
	return r.checked(r.answerTogether)
}

func (r *reader) statement(s statement) error {
	if r.Hand == nil {
		if read, err := r.heading.read(s); read {
			return err
		}
		if err := r.begin(); err != nil {
			return err
		}
	}
	if s[0].is("expect") {
		return r.expect(s[1:])
	}
	return r.checked(func() error { return r.do(s) })
}

func (r *reader) begin() error {
	setup, err := r.heading.setup()
	if err != nil {
		return err
	}
	r.Hand = &hand.Hand{}
	if err := r.record(hand.Begin(setup)); err != nil {
		return err
	}
	if r.reading == firstRelease {
		r.PassInTurn()
	}
	return nil
}

// record applies what the referee decided.
func (r *reader) record(events []event.Event, err error) error {
	if err != nil {
		return err
	}
	r.told = r.told[:0]
	for _, e := range events {
		r.told = append(r.told, r.Tell(e))
		r.Apply(e)
	}
	return nil
}

func (r *reader) answer(a hand.Answer) error { return r.record(r.Decide(a)) }

// finish takes a ruling that the last line left waiting.
func (r *reader) finish() error {
	if r.heading.rulesFile != nil {
		return refusal.Invalidf(`the rules have no "end" line`)
	}
	if r.Hand == nil {
		if err := r.begin(); err != nil {
			return err
		}
	}
	if r.refusal != "" {
		return refusal.Invalidf("a refusal is expected, and nothing follows")
	}
	if p := r.Prompt(); p != nil && len(p.Verdicts) > 0 && !r.unfinished {
		if err := r.answer(hand.Answer{Option: p.Options[0].ID}); err != nil {
			return err
		}
	}
	if !r.Over && !r.unfinished {
		return refusal.Invalidf("the lines end before the hand does. %s", r.Prompt().Say)
	}
	return nil
}
