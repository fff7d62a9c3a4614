package odds

import (
	"context"
	"crypto/sha256"
	"errors"
	"sync"
	"time"

	"houserules/domain/refusal"
)

const (
	// patience is how long a request waits for its turn.
	patience = 10 * time.Second
	// remembered is how many results a desk keeps before it starts afresh.
	remembered = 256
)

// desk works out results in turn and remembers them, so that a room of phones
// on one page costs no more than one, and all see the same figures.
type desk[T any] struct {
	// turn holds a token while any desk is at work.
	turn  chan struct{}
	limit time.Duration

	mu      sync.Mutex
	results map[[sha256.Size]byte]T
}

func newDesk[T any](turn chan struct{}, limit time.Duration) *desk[T] {
	return &desk[T]{turn: turn, limit: limit, results: map[[sha256.Size]byte]T{}}
}

// get returns the result that goes by a name, giving work the desk's limit to find it if need be.
func (d *desk[T]) get(ctx context.Context, name string, work func(context.Context) (T, error)) (T, error) {
	key := sha256.Sum256([]byte(name))
	result, ok := d.recall(key)
	if ok {
		return result, nil
	}
	select {
	case d.turn <- struct{}{}:
		defer func() { <-d.turn }()
	case <-time.After(patience):
		return result, refusal.New(refusal.TooFast, "The server is busy with other odds.")
	case <-ctx.Done():
		return result, ctx.Err()
	}
	result, ok = d.recall(key)
	if ok {
		return result, nil
	}
	limited, cancel := context.WithTimeout(ctx, d.limit)
	defer cancel()
	result, err := work(limited)
	switch {
	case ctx.Err() != nil: // cut short, so not worth keeping
		return result, ctx.Err()
	case errors.Is(err, context.DeadlineExceeded):
		return result, refusal.New(refusal.TooLarge, "This game's odds take too long to work out.")
	case err == nil:
		d.keep(key, result)
	}
	return result, err
}

func (d *desk[T]) recall(key [sha256.Size]byte) (T, bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	result, ok := d.results[key]
	return result, ok
}

func (d *desk[T]) keep(key [sha256.Size]byte, result T) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if len(d.results) >= remembered {
		clear(d.results)
	}
	d.results[key] = result
}
