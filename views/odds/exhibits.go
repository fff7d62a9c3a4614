package odds

import (
	"context"
	"io"

	"github.com/a-h/templ"

	"houserules/domain/catalogue"
	"houserules/domain/odds"
	"houserules/domain/rules"
	"houserules/views/ui"
)

// Exhibits shows the panels. Those for a game are live; the chances are made up.
func Exhibits() []ui.Exhibit {
	chances := []odds.Chances{{
		Deal: 1, Players: []string{"Ann", "Bob", "Zoë"},
		Streets: []odds.Street{
			{Name: "2 cards", Shares: []float64{0.46, 0.33, 0.21}, Deals: 20_000, Margin: 0.007},
			{Name: "2 cards, 3 shared", Shares: []float64{0.12, 0.877, 0.003}, Deals: 903, Exact: true},
			{Name: "2 cards, 4 shared", Shares: []float64{0.05, 0.95, 0}, Deals: 42, Exact: true},
			{Name: "2 cards, 5 shared", Shares: []float64{1, 0, 0}, Deals: 1, Exact: true},
		},
		Notes: []string{"Declarations are left out: the cards speak."},
	}}
	return []ui.Exhibit{
		{Name: "What wins", View: live("baseball", nil)},
		{Name: "What wins two halves", View: live("triplets", rules.Options{"long": "on"})},
		{Name: "What wins at guts", View: live("three-five-seven", rules.Options{"low-rounds": "5"})},
		{Name: "What wins at points", View: live("seven-twenty-seven", nil)},
		{Name: "Chances", View: Chances(chances)},
	}
}

func live(id rules.GameID, options rules.Options) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		game, err := catalogue.Build(id, options, nil)
		if err != nil {
			return err
		}
		return WhatWins(game, 0).Render(ctx, w)
	})
}
