package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"houserules/domain/catalogue"
	"houserules/domain/money"
	"houserules/domain/readaloud"
	"houserules/domain/rules"
	"houserules/domain/rulesfile"
)

type gamesCommand struct {
	JSON   bool            `name:"json" xor:"output" help:"List as a JSON array."`
	Show   rules.GameID    `placeholder:"ID" xor:"output" help:"Print a game's rules file."`
	Tell   rules.GameID    `placeholder:"ID" xor:"output" help:"Print a game's rules in words."`
	Option rules.Options   `placeholder:"K=V" mapsep:"none" help:"With --show or --tell: an option of the game."`
	Twist  []rules.TwistID `placeholder:"ID" help:"With --show or --tell: a twist to lay over the game."`
}

func (c *gamesCommand) Run(console *Console) error {
	id := c.Show + c.Tell
	switch {
	case id == "" && len(c.Option)+len(c.Twist) > 0:
		return errors.New("--option and --twist need a game: add --show ID or --tell ID")
	case c.JSON:
		return json.NewEncoder(console.Out).Encode(gameListings())
	case id == "":
		return listGames(console.Out)
	}
	r, err := catalogue.Build(id, c.Option, c.Twist)
	if err != nil {
		return err
	}
	text := rulesfile.Write(r)
	if c.Tell != "" {
		text = []byte(tellGame(r))
	}
	_, err = console.Out.Write(text)
	return err
}

// gameListing is a game or a twist as the games command lists it.
type gameListing struct {
	ID      string          `json:"id"`
	Name    string          `json:"name"`
	Kind    string          `json:"kind"`
	Summary string          `json:"summary"`
	Options []optionListing `json:"options"`
}

type optionListing struct {
	Name    string `json:"name"`
	Default string `json:"default"`
	// Values is left out for an option that takes any amount or any cards.
	Values []string `json:"values,omitempty"`
}

func gameListings() []gameListing {
	var all []gameListing
	for _, g := range catalogue.Games() {
		options := []optionListing{}
		for _, o := range g.Options {
			option := optionListing{Name: o.Name, Default: o.Default}
			if o.Kind == catalogue.Switch || o.Kind == catalogue.OneOf || o.Kind == catalogue.AnyOf {
				option.Values = o.Values
			}
			options = append(options, option)
		}
		all = append(all, gameListing{string(g.ID), g.Name, "game", g.Summary, options})
	}
	for _, t := range catalogue.Twists() {
		all = append(all, gameListing{string(t.ID), t.Name, "twist", t.Summary, []optionListing{}})
	}
	return all
}

func listGames(out io.Writer) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	kind := "game"
	fmt.Fprintln(table, "GAME\tNAME\tOPTIONS AND THEIR DEFAULTS")
	for _, g := range gameListings() {
		if g.Kind != kind {
			kind = g.Kind
			fmt.Fprintln(table, "\nTWIST\tNAME")
		}
		row := g.ID + "\t" + g.Name
		gap := "\t"
		for _, o := range g.Options {
			row, gap = row+gap+o.Name+"="+o.Default, " "
		}
		fmt.Fprintln(table, row)
	}
	return table.Flush()
}

func tellGame(r rules.Rules) string {
	script := readaloud.Of(r, money.Dollars)
	parts := []string{catalogue.Title(r, money.Dollars), strings.Join(script.Lines(), "\n")}
	if len(script.Rulings) > 0 {
		parts = append(parts, "House rulings:\n- "+strings.Join(script.Rulings, "\n- "))
	}
	return strings.Join(append(parts, catalogue.Credits(r)...), "\n\n") + "\n"
}
