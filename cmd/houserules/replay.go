package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"houserules/domain/hand"
	"houserules/domain/money"
	"houserules/domain/notation"
	"houserules/domain/phh"
	"houserules/domain/words"
)

type replayCommand struct {
	JSON  bool     `name:"json" help:"Answer with one line of JSON for each file."`
	Files []string `arg:"" name:"file" help:"Hands in PHH or in House Rules notation; - is standard input."`
}

// replayed is a refereed hand, with the way that its file writes amounts.
type replayed struct {
	*hand.Hand
	format func(money.Cents) string
}

func (c *replayCommand) Run(ctx context.Context, console *Console) error {
	var failures []error
	for _, name := range c.Files {
		h, refused := replayFile(name, console)
		if err := ctx.Err(); err != nil {
			return err
		}
		if refused != nil {
			failures = append(failures, fmt.Errorf("%s: %w", name, refused))
		}
		var err error
		switch {
		case c.JSON && refused != nil:
			err = json.NewEncoder(console.Out).Encode(map[string]string{"error": refused.Error()})
		case c.JSON:
			err = json.NewEncoder(console.Out).Encode(map[string][]json.Number{"stacks": h.stacks()})
		case refused == nil:
			_, err = io.WriteString(console.Out, name+"\n"+h.story())
		}
		if err != nil {
			return err
		}
	}
	if len(failures) > 1 {
		return fmt.Errorf("refused %s:\n%w", words.Count(len(failures), "file"), errors.Join(failures...))
	}
	return errors.Join(failures...)
}

// phhField is what no line of our own notation starts with.
var phhField = regexp.MustCompile(`(?m)^\s*["']?(variant|starting_stacks)["']?\s*=`)

func replayFile(name string, console *Console) (replayed, error) {
	text, err := readHand(name, console)
	if err != nil {
		return replayed{}, err
	}
	if phhField.MatchString(text) {
		h, unit, err := phh.Read(text)
		return replayed{h, unit.Format}, err
	}
	h, err := notation.Read(text)
	return replayed{h, money.Cents.Decimal}, err
}

func readHand(name string, console *Console) (string, error) {
	raw, err := console.readInput(name, notation.MaxSize)
	if err != nil {
		return "", err
	}
	if len(raw) > notation.MaxSize {
		return "", errors.New("a written hand can be at most 1 MiB")
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	return string(text), err
}

func (h replayed) stacks() []json.Number {
	stacks := make([]json.Number, len(h.Players))
	for i, p := range h.Players {
		stacks[i] = json.Number(h.format(p.Stack))
	}
	return stacks
}

// story tells the hand in words, and then gives the stacks.
func (h replayed) story() string {
	var deeds []hand.Deed
	then := &hand.Hand{}
	for _, e := range h.Log() {
		deeds = append(deeds, then.Deed(e))
		then.Apply(e)
	}
	var out strings.Builder
	for _, run := range hand.Runs(deeds) {
		out.WriteString("  " + run.Tell() + "\n")
	}
	var stacks []string
	for _, p := range h.Players {
		stacks = append(stacks, p.Name+" "+h.format(p.Stack))
	}
	return out.String() + "  Stacks: " + strings.Join(stacks, ", ") + "\n"
}
