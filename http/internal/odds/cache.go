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
	// maxWait is how long a request waits for its turn.
	maxWait = 10 * time.Second
	// maxResults is how many results a cache keeps before it starts afresh.
	maxResults = 256
)

// cache works out results in turn and remembers them, so that a room of phones
// on one page costs no more than one, and all see the same figures.
type cache[T any] struct {
	// busy is shared by all caches, and holds a token while any is at work.
	busy  chan struct{}
	limit time.Duration

	mu      sync.Mutex
	results map[[sha256.Size]byte]T
}

func newCache[T any](busy chan struct{}, limit time.Duration) *cache[T] {
	return &cache[T]{busy: busy, limit: limit, results: map[[sha256.Size]byte]T{}}
}

// get returns the result that goes by a name, giving work the cache's limit to find it if need be.
func (c *cache[T]) get(ctx context.Context, name string, work func(context.Context) (T, error)) (T, error) {
	key := sha256.Sum256([]byte(name))
	result, ok := c.lookUp(key)
	if ok {
		return result, nil
	}
	select {
	case c.busy <- struct{}{}:
		defer func() { <-c.busy }()
	case <-time.After(maxWait):
		return result, refusal.New(refusal.TooFast, "The server is busy with other odds.")
	case <-ctx.Done():
		return result, ctx.Err()
	}
	result, ok = c.lookUp(key)
	if ok {
		return result, nil
	}
	limited, cancel := context.WithTimeout(ctx, c.limit)
	defer cancel()
	result, err := work(limited)
	switch {
	case ctx.Err() != nil: // cut short, so not worth keeping
		return result, ctx.Err()
	case errors.Is(err, context.DeadlineExceeded):
		return result, refusal.New(refusal.TooLarge, "This game's odds take too long to work out.")
	case err == nil:
		c.keep(key, result)
	}
	return result, err
}

func (c *cache[T]) lookUp(key [sha256.Size]byte) (T, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	result, ok := c.results[key]
	return result, ok
}

func (c *cache[T]) keep(key [sha256.Size]byte, result T) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.results) >= maxResults {
		clear(c.results)
	}
	c.results[key] = result
}
