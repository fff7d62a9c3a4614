// Package refusal is how the referee says no: a code for programs and a
// sentence for the people at the table.
package refusal

import (
	"errors"
	"fmt"
)

// Code is the kind of a refusal. Package http maps each to a status.
type Code string

// The codes. Any error that carries none is Internal.
const (
	Invalid     Code = "invalid"     // malformed, or against the rules
	Stale       Code = "stale"       // the table has moved on since the screen was drawn
	Conflict    Code = "conflict"    // well formed, but clashes with what is recorded
	NotFound    Code = "not-found"   // no such night, hand, player or game
	Forbidden   Code = "forbidden"   // not this role's to do
	TooLarge    Code = "too-large"   // over a documented limit
	TooFast     Code = "too-fast"    // rate-limited
	Unavailable Code = "unavailable" // the database is away or full; safe to send again
	Internal    Code = "internal"
)

// Error is a refusal. Its message is fit to show as it is.
type Error struct {
	Code    Code
	Message string
}

func (e *Error) Error() string { return e.Message }

// New makes a refusal.
func New(code Code, format string, args ...any) *Error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

// Invalidf makes the commonest refusal.
func Invalidf(format string, args ...any) error { return New(Invalid, format, args...) }

// CodeOf returns the code of the refusal in err's chain, or Internal.
func CodeOf(err error) Code {
	if r, ok := errors.AsType[*Error](err); ok {
		return r.Code
	}
	return Internal
}
