package events

import (
	"context"
	"encoding/hex"
	"errors"
	"fmt"
	"regexp"

	"github.com/jackc/pgx/v5"

	"houserules/domain/refusal"
)

// sealSize is how much of a hash a seal keeps: 80 bits, far beyond forging by search.
const sealSize = 10

// Seal is a short form of a Head, for people to keep somewhere else. While the
// log matches it, no event up to its position has been touched, even by
// somebody who rewrote every hash.
type Seal struct {
	Position Position
	digest   [sealSize]byte
}

// Seal returns the head's short form.
func (h Head) Seal() Seal { return Seal{h.Position, [sealSize]byte(h.hash[:sealSize])} }

// String writes the seal as it is pasted: "4812-9f3a1c2b77de05aa31c4".
func (s Seal) String() string { return fmt.Sprintf("%d-%x", s.Position, s.digest) }

// sealPattern allows for the dashes and line breaks that chat apps and word processors put in.
var sealPattern = regexp.MustCompile(`\b(\d{1,18})\s*\p{Pd}\s*([[:xdigit:]]{20})\b`)

// ParseSeal finds the seal in a text, which may be a whole night's summary.
func ParseSeal(text string) (Seal, error) {
	matches := sealPattern.FindAllStringSubmatch(text, 2)
	switch len(matches) {
	case 0:
		return Seal{}, refusal.Invalidf("There is no seal in that. A seal is a number, a dash and 20 letters and digits, like 4812-9f3a1c2b77de05aa31c4.")
	case 2:
		return Seal{}, refusal.Invalidf("There is more than one seal in that. Check them one at a time.")
	}
	var seal Seal
	_, positionErr := fmt.Sscanf(matches[0][1], "%d", &seal.Position)
	_, digestErr := hex.Decode(seal.digest[:], []byte(matches[0][2]))
	return seal, errors.Join(positionErr, digestErr)
}

// SealOf returns the seal of the whole log as it stood after a stream's latest event.
func (r Reader) SealOf(ctx context.Context, stream Stream) (Seal, error) {
	return r.seal(ctx, `stream = $1 order by version desc limit 1`, stream)
}

// HasSeal reports whether the event at the seal's position has the seal's
// hash. That vouches for the earlier events only as far as CheckChain does.
func (r Reader) HasSeal(ctx context.Context, seal Seal) (bool, error) {
	stored, err := r.seal(ctx, `position = $1`, seal.Position)
	return err == nil && stored == seal, err
}

// seal returns the seal of the event that a condition finds, or else that of the empty log.
func (r Reader) seal(ctx context.Context, where string, arg any) (Seal, error) {
	var head Head
	err := r.db.QueryRow(ctx, `select position, hash from events where `+where, arg).Scan(&head.Position, (*hashColumn)(&head.hash))
	if errors.Is(err, pgx.ErrNoRows) {
		return Seal{}, nil
	}
	return head.Seal(), err
}
