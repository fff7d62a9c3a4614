package odds_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"
	"time"

	"pgregory.net/rapid"

	"houserules/domain/internal/rulestest"
	"houserules/domain/odds"
	"houserules/domain/rules"
	"houserules/domain/rulesfile"
	"houserules/domain/simulate"
)

// Whatever the builder accepts is surveyed while it is being typed.
func TestAnyValidGameHasOdds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game := rulestest.Valid().Draw(t, "rules")
		t.Logf("%s", rulesfile.Write(game))
		players, seed := rapid.IntRange(rules.MinSeats, game.Seats).Draw(t, "players"), rapid.Uint64().Draw(t, "seed")
		survey, err := odds.Take(t.Context(), game, players, 5, seed)
		if charted := err == nil && survey.Deals == 5 && len(survey.Contests) > 0; charted != odds.Applies(game) {
			t.Fatalf("%+v, %v", survey, err)
		}

		table := simulate.NewPlayers(rand.New(rand.NewPCG(seed, 0)), simulate.Style{Fold: 0.05, Unusual: 0.01})
		h, err := simulate.Play(simulate.Setup(game, rules.DefaultStakes(), players, 100_000), table)
		if err != nil {
			t.Fatal(err)
		}
		// A moment is enough to lay the streets out and begin on them.
		ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
		defer cancel()
		if _, err := odds.ChancesIn(ctx, h.Log()); err != nil && !errors.Is(err, context.DeadlineExceeded) {
			t.Fatal(err)
		}
	})
}
