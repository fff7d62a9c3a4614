package odds

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"houserules/domain/refusal"
)

func TestACacheWorksOnOneThingAtATimeAndOnEachOnce(t *testing.T) {
	c := newCache[string](make(chan struct{}, 1), time.Minute)
	var busy, runs atomic.Int32
	var phones sync.WaitGroup
	for i := range 40 {
		name := []string{"stud", "draw"}[i%2]
		phones.Go(func() {
			got, err := c.get(t.Context(), name, func(context.Context) (string, error) {
				defer busy.Add(-1)
				runs.Add(1)
				if busy.Add(1) > 1 {
					return "", errors.New("two at once")
				}
				return name, nil
			})
			if got != name || err != nil {
				t.Errorf("%s: got %q, %v", name, got, err)
			}
		})
	}
	phones.Wait()
	if runs.Load() != 2 {
		t.Errorf("worked %d times", runs.Load())
	}
}

func TestACacheKeepsNothingThatWasCutShort(t *testing.T) {
	c := newCache[int](make(chan struct{}, 1), time.Millisecond)
	endless := func(ctx context.Context) (int, error) { <-ctx.Done(); return 0, ctx.Err() }
	if _, err := c.get(t.Context(), "game", endless); refusal.CodeOf(err) != refusal.TooLarge {
		t.Errorf("work without end: %v", err)
	}
	ctx, hangUp := context.WithCancel(t.Context())
	if _, err := c.get(ctx, "game", func(context.Context) (int, error) { hangUp(); return 1, nil }); !errors.Is(err, context.Canceled) {
		t.Errorf("after hanging up: %v", err)
	}
	if got, err := c.get(t.Context(), "game", func(context.Context) (int, error) { return 2, nil }); got != 2 || err != nil {
		t.Errorf("then: %d, %v", got, err)
	}
}
