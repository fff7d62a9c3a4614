package ledger

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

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

// File is a file of past results that has been read.
type File struct {
	*sheet.Sheet
	name, fingerprint string
	sameDate          string
}

const maxFileName = 80

// ReadFile reads a file of past results, with times in the club's zone.
func ReadFile(c *club.Club, name string, content []byte, answers sheet.Answers) (File, error) {
	s, err := sheet.ReadFor(c, content, answers)
	if err != nil {
		return File{}, err
	}
	printable := []rune(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return -1
		}
		return r
	}, words.Visible(name)))
	sum := sha256.Sum256(content)
	return File{s, string(printable[:min(len(printable), maxFileName)]), hex.EncodeToString(sum[:]), answers[sheet.SameDate]}, nil
}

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

	newcomers []player.ID
	// known counts the file's nights that the ledger already has.
	known int
	// matches say which names in the file were taken for players called something else.
	matches  []string
	accounts map[string]player.ID
}

// Remarks say all that was assumed, left out or matched up on the way from the file to Add.
func (p *Plan) Remarks() []string {
	remarks := slices.Concat(p.Notes, p.matches)
	if p.known > 0 {
		remarks = append(remarks, fmt.Sprintf("The ledger already has %s of the file's nights, left as %s.",
			words.Number(p.known), words.Agree(p.known, "it is", "they are")))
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
	return FileImported{
		Name: p.name, Fingerprint: p.fingerprint, Nights: nights, Players: p.newcomers, Accounts: p.accounts, Currency: p.Club.Settings.Currency,
	}
}

// Plan works out what a file adds. A night that the ledger already has adds
// nothing, so a spreadsheet can be imported again whenever it has grown.
func (b *Book) Plan(f File) (*Plan, error) {
	p := &Plan{File: f, Number: len(b.Ledger.Imports) + 1, Club: b.Club, accounts: map[string]player.ID{}}
	who := &matcher{plan: p, played: b.whoPlayed(nil), byName: map[string]player.ID{}, byAccount: map[string]player.ID{}}
	for _, in := range b.Ledger.Imports {
		if in.Undone {
			continue
		}
		maps.Copy(who.byAccount, in.Accounts)
		// In another currency, the same file may have other nights to give.
		if in.Fingerprint == f.fingerprint && (in.Currency == "" || in.Currency == b.Club.Settings.Currency) {
			p.Repeats = in.Number
			return p, nil
		}
	}
	unclaimed := map[calendar.Date][]Night{}
	for _, n := range b.Nights {
		unclaimed[n.Date] = append(unclaimed[n.Date], n)
	}
	var fresh []sheet.Night
	for _, n := range f.Nights {
		nets := who.nets(n)
		if i := slices.IndexFunc(unclaimed[n.Date], func(held Night) bool { return maps.Equal(held.nets(), nets) }); i >= 0 {
			unclaimed[n.Date] = slices.Delete(unclaimed[n.Date], i, i+1)
			p.known++
		} else {
			fresh = append(fresh, n)
		}
	}
	for _, n := range fresh {
		switch clash := sharePlayers(unclaimed[n.Date], who.nets(n)); {
		case clash && f.sameDate == "":
			return nil, &sheet.AmbiguityError{Flag: sheet.SameDate, Cause: fmt.Sprintf(
				"The ledger already has a night on %s with some of the same players, but other results.", n.Date.Short())}
		case clash && f.sameDate == "skip":
			p.known++
		default:
			if err := who.add(n); err != nil {
				return nil, err
			}
		}
	}
	return p, nil
}

func (n Night) nets() map[player.ID]money.Cents {
	nets := make(map[player.ID]money.Cents, len(n.Players))
	for _, p := range n.Players {
		nets[p.Player] = p.Net
	}
	return nets
}

func sharePlayers(held []Night, nets map[player.ID]money.Cents) bool {
	return slices.ContainsFunc(held, func(n Night) bool {
		return slices.ContainsFunc(n.Players, func(p night.PlayerResult) bool { _, shared := nets[p.Player]; return shared })
	})
}

// matcher finds the club's players behind a file's names.
type matcher struct {
	plan              *Plan
	played            map[player.ID]bool
	byName, byAccount map[string]player.ID
}

// find returns 0 for somebody new.
func (m *matcher) find(r sheet.Result) player.ID {
	if id, seen := m.byName[r.Name]; seen {
		return id
	}
	c := m.plan.Club
	var id player.ID
	for _, account := range r.Accounts {
		id = cmp.Or(id, c.Resolve(m.byAccount[account]))
	}
	for _, name := range append([]string{r.Name}, r.Nicknames...) {
		if p, known := c.OnceNamed(name); known {
			id = cmp.Or(id, p.ID)
		}
	}
	if id != 0 && club.NameKey(c.Name(id)) != club.NameKey(r.Name) {
		m.plan.matches = append(m.plan.matches, fmt.Sprintf("%q is counted as %s.", r.Name, c.Name(id)))
	}
	m.byName[r.Name] = id
	return id
}

// nets puts everybody new under 0, which no night in the ledger has.
func (m *matcher) nets(n sheet.Night) map[player.ID]money.Cents {
	nets := map[player.ID]money.Cents{}
	for _, r := range n.Results {
		nets[m.find(r)] += r.Net
	}
	return nets
}

func (m *matcher) add(n sheet.Night) error {
	imported := night.Imported{Source: m.plan.name, Date: n.Date}
	for _, r := range n.Results {
		id, err := m.welcome(r)
		if err != nil {
			return err
		}
		for _, account := range r.Accounts {
			m.plan.accounts[account] = id
		}
		imported.Results = append(imported.Results, night.PastResult{Player: id, BuyIn: r.BuyIn, Net: r.Net})
	}
	m.plan.Add = append(m.plan.Add, imported)
	return nil
}

// welcome adds somebody new, and brings back one whom the undoing of an import retired.
func (m *matcher) welcome(r sheet.Result) (player.ID, error) {
	id, p := m.find(r), m.plan
	if m.played[id] {
		return id, nil
	}
	name := r.Name
	if id != 0 {
		name = p.Club.Name(id)
	}
	id, events, err := p.Club.Welcome(name)
	if err != nil {
		return 0, err
	}
	if len(events) > 0 {
		p.Club, p.Welcome, p.newcomers = p.Club.After(events...), append(p.Welcome, events...), append(p.newcomers, id)
	}
	m.byName[r.Name], m.played[id] = id, true
	return id, nil
}
