package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"slices"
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
	JSON  bool     `name:"json" help:"Answer with one line of JSON for each hand."`
	Files []string `arg:"" name:"file" help:"Hands in PHH or in House Rules notation; - is standard input."`
}

// replayed is a refereed hand, or why it was refused.
type replayed struct {
	*hand.Hand
	name    string
	refused error
	// format writes an amount as the file does.
	format func(money.Cents) string
	// estimatesUnknown is set if an estimated stack stands for one that the file does not give.
	estimatesUnknown bool
}

func (c *replayCommand) Run(ctx context.Context, console *Console) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	// Neither reading a file nor refereeing can be cancelled, so a signal stops the wait for them.
	hands := make(chan replayed)
	go c.replayAll(ctx, console, hands)
	var failures []error
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case h, more := <-hands:
			if !more || ctx.Err() != nil {
				return cmp.Or(ctx.Err(), refusedHands(failures))
			}
			if h.refused != nil {
				failures = append(failures, fmt.Errorf("%s: %w", h.name, h.refused))
			}
			if err := c.answer(console.Out, h); err != nil {
				return err
			}
		}
	}
}

func (c *replayCommand) replayAll(ctx context.Context, console *Console, hands chan<- replayed) {
	defer close(hands)
	for _, name := range c.Files {
		for h := range replayFile(name, console) {
			select {
			case hands <- h:
			case <-ctx.Done():
				return
			}
		}
	}
}

func (c *replayCommand) answer(out io.Writer, h replayed) (err error) {
	switch {
	case c.JSON && h.refused != nil:
		err = json.NewEncoder(out).Encode(map[string]string{"error": h.refused.Error()})
	case c.JSON:
		err = json.NewEncoder(out).Encode(map[string][]*json.Number{"stacks": h.stacks()})
	case h.refused == nil:
		_, err = io.WriteString(out, h.name+"\n"+h.story())
	}
	return err
}

func refusedHands(failures []error) error {
	if len(failures) > 1 {
		return fmt.Errorf("refused %s:\n%w", words.Count(len(failures), "hand"), errors.Join(failures...))
	}
	return errors.Join(failures...)
}

// phhField is what no line of our own notation starts with.
var phhField = regexp.MustCompile(`(?m)^\s*["']?(variant|starting_stacks)["']?\s*=`)

func replayFile(name string, console *Console) iter.Seq[replayed] {
	text, err := readHands(name, console)
	if err == nil && phhField.MatchString(text) {
		return replayPHH(name, text)
	}
	h := replayed{name: name, refused: err, format: money.Cents.Decimal}
	if err == nil {
		h.Hand, h.refused = notation.Read(text)
	}
	return slices.Values([]replayed{h})
}

func replayPHH(name, text string) iter.Seq[replayed] {
	return func(yield func(replayed) bool) {
		entries, err := phh.Split(text)
		if err != nil {
			yield(replayed{name: name, refused: err})
			return
		}
		for _, entry := range entries {
			h, unit, err := entry.Read()
			one := replayed{Hand: h, name: name, refused: err, format: unit.Format, estimatesUnknown: true}
			if entry.Name != "" {
				one.name += fmt.Sprintf(" [%.40s]", words.Visible(entry.Name))
			}
			if !yield(one) {
				return
			}
		}
	}
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func readHands(name string, console *Console) (string, error) {
	raw, err := console.readInput(name, phh.MaxSize)
	if err != nil {
		return "", err
	}
	if len(raw) > phh.MaxSize {
		return "", errors.New("a written hand can be at most 1 MiB, and a PHH file of many 16 MiB")
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	if err == nil && len(bytes.TrimSpace(text)) == 0 {
		return "", errors.New("the file is empty")
	}
	return lineEnds.Replace(string(text)), err
}

func (h replayed) knows(p hand.Player) bool { return !p.Estimated || !h.estimatesUnknown }

// stacks has nil for one that is not known.
func (h replayed) stacks() []*json.Number {
	stacks := make([]*json.Number, len(h.Players))
	for i, p := range h.Players {
		if h.knows(p) {
			stacks[i] = new(json.Number(h.format(p.Stack)))
		}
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
		stack := h.format(p.Stack)
		if !h.knows(p) {
			stack = "unknown (" + h.Stakes.Currency.Signed(p.Net) + ")"
		}
		stacks = append(stacks, p.Name+" "+stack)
	}
	return out.String() + "  Stacks: " + strings.Join(stacks, ", ") + "\n"
}
