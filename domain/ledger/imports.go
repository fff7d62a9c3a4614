package ledger

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"houserules/domain/event"
	"houserules/domain/money"
	"houserules/domain/night"
	"houserules/domain/player"
	"houserules/domain/refusal"
	"houserules/domain/sheet"
	"houserules/domain/words"
)

// Import is a file, or several, whose nights were brought in.
type Import struct {
	FileImported
	// Number counts imports from 1.
	Number int
	At     time.Time
	Undone bool
}

// standing lists the imports that have not been undone.
func (l *Ledger) standing() []Import {
	return slices.DeleteFunc(slices.Clone(l.Imports), func(in Import) bool { return in.Undone })
}

// joined says whom the host last took each name for, by its key.
func (l *Ledger) joined() map[string]player.ID {
	joined := map[string]player.ID{}
	for _, in := range l.standing() {
		maps.Copy(joined, in.Names)
	}
	return joined
}

// FileImported lists what one import added. The results themselves are in the nights' own streams.
type FileImported struct {
	Name string `json:"name"`
	// Fingerprint is the SHA-256 of the file, in hex; of several, it is that of their sorted fingerprints.
	Fingerprint string         `json:"fingerprint"`
	Nights      []night.Number `json:"nights"`
	// Players are those who were new.
	Players []player.ID `json:"players,omitempty"`
	// Accounts says who was behind each Poker Now id, for the next such file.
	Accounts map[string]player.ID `json:"accounts,omitempty"`
	// Currency is the one that the club had at the time, if it was noted.
	Currency money.Currency `json:"currency,omitempty"`
	// Names says whom the host took each of these names for, by its key.
	Names map[string]player.ID `json:"names,omitempty"`
	// Readings are what the host chose for each set of headings, by its key.
	Readings map[string]sheet.Answers `json:"readings,omitempty"`
	// Spans are the times of play, for the nights whose files had them.
	Spans map[night.Number]sheet.Span `json:"spans,omitempty"`
}

func (FileImported) Kind() event.Kind { return "file-imported" }

func (e FileImported) applyTo(l *Ledger, r event.Record) {
	l.Imports = append(l.Imports, Import{FileImported: e, Number: len(l.Imports) + 1, At: r.At})
}

// ImportUndone says that an import's nights were all withdrawn.
type ImportUndone struct {
	Import int `json:"import"`
}

func (ImportUndone) Kind() event.Kind { return "import-undone" }

func (e ImportUndone) applyTo(l *Ledger, _ event.Record) { l.Imports[e.Import-1].Undone = true }

// Withdrawal is what undoes an import.
type Withdrawal struct {
	// Nights are each to be withdrawn.
	Nights []night.Number
	// Club retires the players who came with the import and have no other night.
	Club   []event.Event
	Ledger event.Event
}

// UndoImport takes a whole import out again.
func (b *Book) UndoImport(number int) (Withdrawal, error) {
	if number < 1 || number > len(b.Ledger.Imports) {
		return Withdrawal{}, refusal.New(refusal.NotFound, "There is no import %d.", number)
	}
	in := b.Ledger.Imports[number-1]
	if in.Undone {
		return Withdrawal{}, refusal.New(refusal.Conflict, "Import %d has already been undone.", number)
	}
	w := Withdrawal{Nights: in.Nights, Ledger: ImportUndone{Import: number}}
	played := b.whoPlayed(in.Nights)
	for _, id := range in.Players {
		if b.Club.Resolve(id) != id || played[id] {
			continue
		}
		events, err := b.Club.SetRetired(id, true)
		if err != nil {
			return Withdrawal{}, err
		}
		w.Club = append(w.Club, events...)
	}
	return w, nil
}

// ImportLoss says what UndoImport would take away. It is empty if that would be refused.
func (b *Book) ImportLoss(number int) string {
	w, err := b.UndoImport(number)
	if err != nil {
		return ""
	}
	loss := fmt.Sprintf("This takes %s from %s out of the standings", words.Count(len(w.Nights), "night"), b.Ledger.Imports[number-1].Name)
	if len(w.Club) > 0 {
		loss += fmt.Sprintf(", and retires %s who came with the file", words.Count(len(w.Club), "player"))
	}
	return loss + "."
}

// whoPlayed finds everybody with a result, except on some nights, which are in order.
func (b *Book) whoPlayed(except []night.Number) map[player.ID]bool {
	played := map[player.ID]bool{}
	for _, n := range b.Nights {
		if _, skip := slices.BinarySearch(except, n.Number); !skip {
			for _, p := range n.Players {
				played[p.Player] = true
			}
		}
	}
	return played
}
