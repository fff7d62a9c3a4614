package notation

import (
	"regexp"

	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/money"
)

// The first release let an all-in player bet again after a rebuy, judged hands
// in the middle of a pass, and left out of "puts-in" the matches and fees that had
// been entered. Its exports carry no version, but they end with each player's net,
// so one that depends on any of these does not come out under today's reading, and
// is read again as it was written.
type reading int

const (
	today reading = iota
	firstRelease
)

var endsLikeAnExport = regexp.MustCompile(`[\r\n](expect net [^\r\n]*|unfinished)\s*$`)

// eitherReading tries today's reading and then the first release's. If both fail, the error is today's.
func eitherReading[T any](try func(reading) (T, error)) (T, error) {
	result, err := try(today)
	if err != nil {
		if old, oldErr := try(firstRelease); oldErr == nil {
			return old, nil
		}
	}
	return result, err
}

// addAndBetOn gives a player chips without holding him all-in.
func (r *reader) addAndBetOn(s hand.Seat, amount money.Cents) error {
	if _, err := r.Restack(s, amount); err != nil {
		return err
	}
	if err := r.record([]event.Event{hand.Restacked{Seat: s, By: amount}}, nil); err != nil {
		return err
	}
	// Adding nothing more makes the referee go on with whatever waited for the chips.
	events, err := r.Restack(s, 0)
	if err != nil {
		return err
	}
	return r.record(events[1:], nil)
}
