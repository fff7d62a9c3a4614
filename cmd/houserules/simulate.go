package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"

	"houserules/domain/catalogue"
	"houserules/domain/hand"
	"houserules/domain/money"
	"houserules/domain/rules"
	"houserules/domain/rulesfile"
	"houserules/domain/simulate"
)

type simulateCommand struct {
	Game    rules.GameID    `placeholder:"ID" xor:"rules" required:"" help:"A game of the catalogue."`
	Rules   string          `placeholder:"FILE" xor:"rules" required:"" help:"A rules file."`
	Option  rules.Options   `placeholder:"K=V" mapsep:"none" help:"An option of the game."`
	Twist   []rules.TwistID `placeholder:"ID" help:"A twist to lay over the game."`
	Level   hand.Level      `default:"everything" placeholder:"LEVEL" help:"How much the table enters: everything, chips, showdown, result, ruling or winner."`
	Players *int            `placeholder:"N" help:"How many play (default: five, or as many as the game takes)."`
	Hands   int             `default:"1000" help:"How many games to play to their end."`
	Seed    int64           `default:"1" help:"The same seed plays the same games."`
	JSON    bool            `name:"json" help:"Report as JSON."`
}

// simulation is what the simulate command reports. Amounts are in cents.
type simulation struct {
	Game      rules.GameID `json:"game"`
	Level     hand.Level   `json:"level"`
	Players   int          `json:"players"`
	Seed      int64        `json:"seed"`
	Hands     int          `json:"hands"`
	Deals     int          `json:"deals"`
	Events    int          `json:"events"`
	Showdowns int          `json:"showdowns"`
	Carries   int          `json:"carries"`
	Paid      money.Cents  `json:"paid"`
}

func (c *simulateCommand) Run(ctx context.Context, console *Console) error {
	game, err := c.game()
	if err != nil {
		return err
	}
	if err := c.Level.Check(); err != nil {
		return fmt.Errorf("--level: %w", err)
	}
	report := simulation{Game: game.ID, Level: c.Level, Players: min(5, game.Seats), Seed: c.Seed}
	if c.Players != nil {
		report.Players = *c.Players
	}
	if report.Players < rules.MinSeats || report.Players > game.Seats {
		return fmt.Errorf("--players %d: %s takes %d to %d players", report.Players, game.Name, rules.MinSeats, game.Seats)
	}
	if c.Hands < 1 {
		return fmt.Errorf("--hands %d: play at least one", c.Hands)
	}
	style := simulate.Erratic
	if !c.Level.FollowsCards() {
		style = simulate.Hurried
	}
	for report.Hands < c.Hands && ctx.Err() == nil {
		r := rand.New(rand.NewPCG(uint64(c.Seed), uint64(report.Hands)))
		setup := simulate.Setup(game, rules.DefaultStakes(), report.Players, 0)
		setup.Level = c.Level
		for i := range setup.Players {
			// From 25¢ to $20, so that some go all-in.
			setup.Players[i].Stack = 25 * money.Cents(1+r.IntN(80))
		}
		h, err := simulate.Play(setup, simulate.NewPlayers(r, style))
		if err != nil {
			return fmt.Errorf("hand %d of seed %d: %w", report.Hands+1, c.Seed, err)
		}
		report.add(h)
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	if c.JSON {
		return json.NewEncoder(console.Out).Encode(report)
	}
	title, paid := catalogue.Title(game, money.Dollars), report.Paid.String()+" paid out"
	if !c.Level.FollowsCards() {
		title += " at level " + string(report.Level)
	}
	if !c.Level.HasAmounts() {
		paid = "no amounts"
	}
	fmt.Fprintf(console.Out, "%s, %d players, seed %d\nHands %d, deals %d, showdowns %d, carried pots %d, events %d; %s.\nNo cent and no card was made or lost.\n",
		title, report.Players, report.Seed, report.Hands, report.Deals, report.Showdowns, report.Carries, report.Events, paid)
	return nil
}

func (c *simulateCommand) game() (rules.Rules, error) {
	if c.Rules == "" {
		return catalogue.Build(c.Game, c.Option, c.Twist)
	}
	if len(c.Option) > 0 {
		return rules.Rules{}, errors.New("--option goes with --game: a rules file has its options written in")
	}
	file, err := os.Open(c.Rules)
	if err != nil {
		return rules.Rules{}, err
	}
	game, err := rulesfile.Read(file)
	if err := errors.Join(err, file.Close()); err != nil {
		return rules.Rules{}, fmt.Errorf("%s: %w", c.Rules, err)
	}
	return catalogue.Twisted(game, c.Twist)
}

func (s *simulation) add(h *hand.Hand) {
	s.Level = h.Level // a game of claims has no level showdown
	s.Hands, s.Deals, s.Events = s.Hands+1, s.Deals+h.Deal, s.Events+len(h.Log())
	for _, e := range h.Log() {
		switch e := e.(type) {
		case hand.Ruled:
			if e.Verdicts[0].Basis == hand.ByCards {
				s.Showdowns++
			}
		case hand.Carried:
			s.Carries++
		case hand.Paid:
			s.Paid += e.Amount
		}
	}
}
