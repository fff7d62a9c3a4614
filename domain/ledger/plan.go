package ledger

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"houserules/domain/calendar"
	"houserules/domain/club"
	"houserules/domain/event"
	"houserules/domain/internal/list"
	"houserules/domain/money"
	"houserules/domain/night"
	"houserules/domain/player"
	"houserules/domain/sheet"
	"houserules/domain/words"
)

// Plan is what importing a file would do.
type Plan struct {
	File
	// Number is what the import will be called.
	Number int
	// Repeats is the number of the import that already brought this very file in, or 0.
	Repeats int
	// Club is the club with the file's new players in it, and Welcome is what adds them.
	Club    *club.Club
	Welcome []event.Event
	// Add are the nights to add, from the earliest.
	Add []night.Imported

	// Names are the names in the file that no player had, in the order of their first nights.
	Names []Match

	newcomers []player.ID
	// known counts the file's nights that the ledger already has, and twice those that an earlier one of the files has.
	known, twice int
	spans        []sheet.Span
	// matches say which names in the file were taken for players called something else.
	matches         []string
	accounts, joins map[string]player.ID
}

// Remarks say all that was assumed, left out or matched up on the way from the file to Add.
func (p *Plan) Remarks() []string {
	remarks := slices.Concat(p.Notes, p.matches)
	if p.known > 0 {
		remarks = append(remarks, fmt.Sprintf("The ledger already has %s of the file's nights, left as %s.",
			words.Number(p.known), words.Agree(p.known, "it is", "they are")))
	}
	if p.twice > 0 {
		remarks = append(remarks, fmt.Sprintf("Left out for being in an earlier one of the files too: %s.", words.Count(p.twice, "night")))
	}
	if names := list.Map(p.newcomers, p.Club.Name); len(names) > 0 {
		remarks = append(remarks, "New to the club: "+words.And(names)+".")
	}
	return remarks
}

// Tell lists the nets of a night that is to be added: "Ann +$5, Bob −$5".
func (p *Plan) Tell(n night.Imported) string {
	net := func(r night.PastResult) string {
		return p.Club.Name(r.Player) + " " + p.Club.Settings.Currency.Signed(r.Net)
	}
	return strings.Join(list.Map(n.Results, net), ", ")
}

// Imported is the event that records the plan, once its nights have their numbers.
func (p *Plan) Imported(nights []night.Number) event.Event {
	e := FileImported{
		Name: p.name, Fingerprint: p.fingerprint, Nights: nights, Players: p.newcomers, Accounts: p.accounts, Currency: p.Club.Settings.Currency,
		Names: p.joins, Readings: map[string]sheet.Answers{}, Spans: map[night.Number]sheet.Span{},
	}
	for _, t := range p.Tables {
		if len(t.Choices) > 0 {
			e.Readings[t.Key] = t.Choices
		}
	}
	for i, number := range nights {
		if !p.spans[i].From.IsZero() {
			e.Spans[number] = p.spans[i]
		}
	}
	return e
}

// game is a night as far as it takes to tell it from another of its date.
type game struct {
	nets map[player.ID]money.Cents
	span sheet.Span
	// source is empty for a night in the ledger.
	source string
	// claimedBy is the file in which this night has been found again.
	claimedBy string
}

func (g *game) sharesPlayers(other *game) bool {
	for id := range g.nets {
		if _, shared := other.nets[id]; shared {
			return true
		}
	}
	return false
}

// Plan works out what a file adds. A night that the ledger already has adds
// nothing, so a spreadsheet can be imported again whenever it has grown.
func (b *Book) Plan(f File) (*Plan, error) {
	p := &Plan{File: f, Number: len(b.Ledger.Imports) + 1, Club: b.Club, accounts: map[string]player.ID{}, joins: map[string]player.ID{}}
	spans := map[night.Number]sheet.Span{}
	for _, in := range b.Ledger.standing() {
		maps.Copy(spans, in.Spans)
		// In another currency, the same file may have other nights to give.
		if in.Fingerprint == f.fingerprint && (in.Currency == "" || in.Currency == b.Club.Settings.Currency) {
			p.Repeats = in.Number
			return p, nil
		}
	}
	held := map[calendar.Date][]*game{}
	for _, n := range b.Nights {
		held[n.Date] = append(held[n.Date], &game{nets: n.nets(), span: spans[n.Number]})
	}
	who := b.newMatcher(p)
	games, seats := make([]*game, len(f.Nights)), make([][]player.ID, len(f.Nights))
	for i, n := range f.Nights {
		g := &game{nets: map[player.ID]money.Cents{}, span: n.Span, source: cmp.Or(n.Source, "the file")}
		for _, r := range n.Results {
			id, err := who.find(r)
			if err != nil {
				return nil, err
			}
			g.nets[id], seats[i] = g.nets[id]+r.Net, append(seats[i], id)
		}
		if same, found := list.Find(held[n.Date], func(h *game) bool { return h.couldBe(g) && maps.Equal(h.nets, g.nets) }); found {
			same.claimedBy = g.source
			p.countAgain(same)
		} else {
			games[i], held[n.Date] = g, append(held[n.Date], g)
		}
	}
	for i, g := range games {
		if g == nil {
			continue
		}
		n := f.Nights[i]
		earlier := held[n.Date][:slices.Index(held[n.Date], g)]
		switch other, clash := list.Find(earlier, func(h *game) bool { return h.couldBe(g) && h.sharesPlayers(g) }); {
		case clash && f.sameDate == "":
			return nil, &sheet.AmbiguityError{Flag: sheet.SameDate, Cause: fmt.Sprintf(
				"%s already has a night on %s with some of the same players as in %s, but other results.", cmp.Or(other.source, "The ledger"), n.Date.Short(), g.source)}
		case clash && f.sameDate == "skip":
			p.countAgain(other)
		default:
			if err := who.add(n, seats[i]); err != nil {
				return nil, err
			}
		}
	}
	who.suggest()
	return p, nil
}

// couldBe reports whether a file's night may be this one again. Games whose times do not overlap are two, as are two in one file.
func (g *game) couldBe(other *game) bool {
	return g.source != other.source && g.claimedBy != other.source && !g.span.Apart(other.span)
}

func (p *Plan) countAgain(g *game) {
	if g.source == "" {
		p.known++
	} else {
		p.twice++
	}
}

func (n Night) nets() map[player.ID]money.Cents {
	nets := make(map[player.ID]money.Cents, len(n.Players))
	for _, p := range n.Players {
		nets[p.Player] = p.Net
	}
	return nets
}
