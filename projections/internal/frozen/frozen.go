// Package frozen writes down what a log means: its standings, and the prompt
// after each command. The program freeze stores both beside a log, and a test
// holds every later version to them.
package frozen

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"houserules/domain/calendar"
	"houserules/domain/hand"
	"houserules/domain/night"
	"houserules/projections"
)

// The endings of the files that make up one frozen log.
const (
	BackupFile    = ".jsonl.gz"
	StandingsFile = ".txt"
	PromptsFile   = ".prompts.gz"
)

// Standings writes out each player's net and debt, and the money of every hand.
func Standings(ctx context.Context, store *projections.Store) (string, error) {
	book, err := store.Book(ctx)
	if err != nil {
		return "", err
	}
	var out strings.Builder
	standings := book.Standings(calendar.Period{})
	for _, row := range standings.Rows {
		fmt.Fprintf(&out, "%s: net %s, nights %d, legs %d, matches %d, owed %s\n", book.Club.Name(row.Player),
			row.Net.Decimal(), len(row.Nights), row.Legs, row.Matches, book.Owed()[row.Player].Decimal())
	}
	fmt.Fprintf(&out, "on the books: %s\n", standings.Discrepancy.Decimal())
	for _, listed := range standings.Nights {
		n, err := store.Night(ctx, listed.Number)
		if err != nil {
			return "", err
		}
		for _, h := range n.Played {
			fmt.Fprintf(&out, "%s hand %d, %s:", n.Date, h.Number, h.Game)
			for _, p := range h.Players {
				fmt.Fprintf(&out, " %d", p.Net)
			}
			out.WriteString("\n")
		}
	}
	return out.String(), nil
}

// Moments lists each night as it stood after each command that left a hand in play.
func Moments(ctx context.Context, store *projections.Store) ([]*night.Night, error) {
	var moments []*night.Night
	for number := night.Number(1); ; number++ {
		records, err := store.Records(ctx, projections.NightStream(number))
		if err != nil || len(records) == 0 {
			return moments, err
		}
		n, from := night.New(number), 0
		for i, r := range records {
			if i+1 < len(records) && records[i+1].Command == r.Command {
				continue
			}
			n, from = n.With(records[from:i+1]), i+1
			if n.InPlay() {
				moments = append(moments, n)
			}
		}
	}
}

// Prompts writes a line for each moment: what the hand asks, of whom, and about which cards.
func Prompts(moments []*night.Night) string {
	var out strings.Builder
	for _, n := range moments {
		fmt.Fprintf(&out, "night %d at %d, %s: %s\n", n.Number, n.Version, n.Hand.Rules.ID, asked(n.Hand.Prompt()))
	}
	return out.String()
}

func asked(p *hand.Prompt) string {
	if p == nil {
		return "nothing"
	}
	seats := slices.Clone(p.Players.From)
	for _, c := range p.Choices {
		seats = append(seats, c.Seat)
	}
	for _, a := range p.Amounts {
		seats = append(seats, a.Seat)
	}
	var picks [][]hand.SlotID
	for _, pick := range p.Picks {
		picks = append(picks, pick.From)
	}
	return fmt.Sprintf("%s of seat %d, seats %d, slots %d, picks %d", p.Topic, p.Seat, seats, p.Slots, picks)
}
