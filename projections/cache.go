package projections

import (
	"context"
	"slices"
	"sync"

	"houserules/domain/club"
	"houserules/domain/night"
	"houserules/domain/refusal"
	"houserules/events"
)

// cachedNights bounds the cache: tonight, and a few that people are looking back at.
const cachedNights = 6

// known is a value that was true when the log ended at a position. Only what
// has been committed is ever known, so a cached value can be old but never
// wrong, and it is brought up to date from the log before use.
type known[T any] struct {
	value T
	at    events.Position
}

// learn keeps the later of two.
func (k *known[T]) learn(other known[T]) {
	if other.at >= k.at {
		*k = other
	}
}

// snapshots are what is known in one era of the log.
type snapshots struct {
	era int

	mu   sync.Mutex
	club known[*club.Club]
	open known[night.Number] // 0 if no night is open
	// nights has the most recently used last.
	nights []known[*night.Night]
}

type cache struct {
	mu      sync.Mutex
	current *snapshots
}

// view reads through the cache, as of a sighting of the log.
func (c *cache) view(log events.Reader, seen events.Sighting) *view {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.current == nil || c.current.era != seen.Era {
		c.current = &snapshots{era: seen.Era, club: known[*club.Club]{value: club.New()}}
	}
	return &view{c.current, log, seen.Position}
}

func (s *snapshots) with(f func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	f()
}

// touch caches a night as the most recently used, and returns the latest that is known of it. The caller holds mu.
func (s *snapshots) touch(latest known[*night.Night]) known[*night.Night] {
	if i := s.index(latest.value.Number); i >= 0 {
		latest.learn(s.nights[i])
		s.nights = slices.Delete(s.nights, i, i+1)
	} else if len(s.nights) == cachedNights {
		oldest := slices.IndexFunc(s.nights, func(k known[*night.Night]) bool { return k.value.Number != s.open.value })
		s.nights = slices.Delete(s.nights, oldest, oldest+1)
	}
	s.nights = append(s.nights, latest)
	return latest
}

func (s *snapshots) index(n night.Number) int {
	return slices.IndexFunc(s.nights, func(k known[*night.Night]) bool { return k.value.Number == n })
}

// committed takes in what a command of this process left, so that the next read need not go to the log.
func (s *snapshots) committed(from, to events.Position, c *club.Club, open night.Number, changed map[night.Number]*night.Night) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.club.learn(known[*club.Club]{c, to})
	s.open.learn(known[night.Number]{open, to})
	for _, n := range changed {
		s.touch(known[*night.Night]{n, to})
	}
	for i := range s.nights {
		if s.nights[i].at == from {
			s.nights[i].at = to
		}
	}
}

// view gives snapshots that reach at least as far as position, and moves
// position on if one reaches further: so no answer is older than the one before.
type view struct {
	*snapshots
	log      events.Reader
	position events.Position
}

func (v *view) club(ctx context.Context) (*club.Club, error) {
	var k known[*club.Club]
	v.with(func() { k = v.snapshots.club })
	if k.at < v.position {
		records, err := v.log.Records(ctx, ClubStream, k.value.Version, v.position)
		if err != nil {
			return nil, err
		}
		k.at = v.position
		if len(records) > 0 {
			k.value = k.value.With(records)
		}
		v.with(func() { v.snapshots.club.learn(k) })
	}
	v.position = k.at
	return k.value, nil
}

func (v *view) night(ctx context.Context, n night.Number) (*night.Night, error) {
	var k known[*night.Night]
	v.with(func() {
		if i := v.index(n); i >= 0 {
			k = v.touch(v.nights[i])
		}
	})
	if k.value == nil {
		k.value = night.New(n)
	}
	if k.at < v.position {
		records, err := v.log.Records(ctx, NightStream(n), k.value.Version, v.position)
		if err != nil {
			return nil, err
		}
		k.at = v.position
		if len(records) > 0 {
			k.value = k.value.With(records)
		}
	}
	if k.value.Version == 0 {
		return nil, refusal.New(refusal.NotFound, "There is no night %d.", n)
	}
	v.with(func() { v.touch(k) })
	v.position = k.at
	return k.value, nil
}

func (v *view) openNight(ctx context.Context) (night.Number, error) {
	var k known[night.Number]
	v.with(func() { k = v.open })
	if k.at < v.position {
		var err error
		k, err = queryOpenNight(ctx, v.log.DB())
		if err != nil {
			return 0, err
		}
		v.with(func() { v.open.learn(k) })
	}
	v.position = k.at
	return k.value, nil
}

func (v *view) tonight(ctx context.Context) (*night.Night, error) {
	n, err := v.openNight(ctx)
	if err != nil || n == 0 {
		return nil, err
	}
	tonight, err := v.night(ctx, n)
	if err != nil || !tonight.Open() { // it closed a moment ago
		return nil, err
	}
	return tonight, nil
}
