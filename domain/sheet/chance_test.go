package sheet_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"houserules/domain/sheet"
)

// season is a club's made-up results in round money, which is where chance matches are likeliest.
type season struct {
	*rand.Rand
	names []string
	// nets has a map for each night, from those who came.
	nets []map[string]int
}

func newSeason(seed uint64) season {
	s := season{Rand: rand.New(rand.NewPCG(seed, 0))}
	s.names = strings.Fields("Ann Bob Cy Di Eli Fay Gus Hal Ivy Jo")[:3+s.IntN(8)]
	for range 2 + s.IntN(1+s.IntN(25)) {
		nets, sum := map[string]int{}, 0
		for i, name := range s.names[1:] {
			if i < 2 || s.IntN(4) > 0 {
				nets[name] = []int{-20, -15, -10, -5, 5, 10, 15, 20, 35}[s.IntN(9)]
				sum += nets[name]
			}
		}
		nets[s.names[0]] = -sum + s.IntN(6)/5 // some nights are one over
		s.nets = append(s.nets, nets)
	}
	return s
}

func dateOf(night int) string {
	return time.Date(2025, time.January, 3+7*night, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
}

// grid writes the season with further columns, whose cells come from extra.
func (s season) grid(headings []string, extra func(night, column int) int) string {
	file := strings.Join(slices.Concat([]string{"Date"}, s.names, headings), ",")
	for i, nets := range s.nets {
		file += "\n" + dateOf(i)
		for _, name := range s.names {
			file += ","
			if net, came := nets[name]; came {
				file += fmt.Sprint(net)
			}
		}
		for column := range headings {
			file += fmt.Sprint(",", extra(i, column))
		}
	}
	return file
}

// list writes a row for each result, whose figures come from the number of buy-ins of 20 and the cash-out.
func (s season) list(headings string, figures func(bought, out int) string) string {
	file := headings
	for i, nets := range s.nets {
		for _, name := range s.names {
			if net, came := nets[name]; came {
				bought := max(1+s.IntN(2), (19-net)/20)
				file += "\n" + dateOf(i) + "," + name + "," + figures(bought, 20*bought+net)
			}
		}
	}
	return file
}

func (s season) isWhatWasRead(got *sheet.Sheet) bool {
	return slices.EqualFunc(s.nets, got.Nights, func(nets map[string]int, n sheet.Night) bool {
		return len(nets) == len(n.Results) && !slices.ContainsFunc(n.Results, func(r sheet.Result) bool { return int(r.Net) != 100*nets[r.Name] })
	})
}

func TestPlainFilesComeInAndTrapsAreAskedAbout(t *testing.T) {
	const seasons = 40
	plain := map[string]func(season) string{
		"a grid": func(s season) string { return s.grid(nil, nil) },
		"a list with seats": func(s season) string {
			return s.list("Date,Player,In,Out,Seat", func(bought, out int) string { return fmt.Sprintf("%d,%d,%d", 20*bought, out, 1+s.IntN(9)) })
		},
	}
	traps := map[string]func(season) string{
		"a cost": func(s season) string { return s.grid([]string{"Pizza"}, func(int, int) int { return 6 + s.IntN(15) }) },
		"two costs": func(s season) string {
			return s.grid([]string{"Pizza", "Beer"}, func(int, int) int { return 4 + s.IntN(9) })
		},
		"running totals": func(s season) string {
			return s.grid(strings.Fields(strings.Join(s.names, "_sum ")+"_sum"), func(night, column int) (sum int) {
				for _, nets := range s.nets[:night+1] {
					sum += nets[s.names[column]]
				}
				return sum
			})
		},
		"counted buy-ins": func(s season) string {
			return s.list("Date,Player,Buy-ins,Cash-out", func(bought, out int) string { return fmt.Sprintf("%d,%d", bought, out) })
		},
		"counted rebuys": func(s season) string {
			return s.list("Date,Player,Buy-in,Extra,Cash-out", func(bought, out int) string { return fmt.Sprintf("20,%d,%d", bought-1, out) })
		},
		"a cash-out headed as a net": func(s season) string {
			return s.list("Datum,Spieler,Einsatz,Gewinn", func(bought, out int) string { return fmt.Sprintf("%d,%d", 20*bought, out) })
		},
		"unknown headings": func(s season) string {
			return s.list("Dzień,Gracz,Wpłata,Wypłata", func(bought, out int) string { return fmt.Sprintf("%d,%d", 20*bought, out) })
		},
	}
	for _, kinds := range []map[string]func(season) string{plain, traps} {
		for kind, write := range kinds {
			t.Run(kind, func(t *testing.T) {
				for seed := range uint64(seasons) {
					s := newSeason(seed)
					file := write(s)
					got, err := sheet.Read([]byte(file), nil, time.UTC)
					_, asks := errors.AsType[*sheet.AmbiguityError](err)
					if err == nil && !s.isWhatWasRead(got) || err != nil && (!asks || plain[kind] != nil) {
						t.Errorf("seed %d: %v\n%s", seed, err, file)
					}
				}
			})
		}
	}
}
