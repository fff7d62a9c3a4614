package night

import (
	"houserules/domain/calendar"
	"houserules/domain/event"
	"houserules/domain/internal/list"
	"houserules/domain/money"
	"houserules/domain/player"
)

// PastResult is how a player did on a night before this app.
type PastResult struct {
	Player player.ID `json:"player"`
	// BuyIn is 0 if it is not known.
	BuyIn money.Cents `json:"buy-in,omitzero"`
	Net   money.Cents `json:"net"`
}

// Imported is the whole of a night that came from a file. It is closed from
// the start, and what its nets miss zero by is on the books.
type Imported struct {
	Source  string        `json:"source"`
	Date    calendar.Date `json:"date"`
	Results []PastResult  `json:"results"`
}

func (Imported) Kind() event.Kind     { return "night-imported" }
func (Imported) final()               {}
func (e Imported) tell(*Night) string { return "The night is imported from " + e.Source + "." }

func (e Imported) applyTo(n *Night, r event.Record) {
	n.Started, n.Ended, n.Date, n.Closed, n.Source, n.past = r.At, r.At, e.Date, true, e.Source, e.Results
	for _, past := range e.Results {
		n.Books.Post(money.Move{From: discrepancy, To: paper(past.Player), Amount: past.Net})
	}
}

// Surplus is how much more was won than lost; a shortfall is negative.
func (e Imported) Surplus() money.Cents {
	return list.Sum(e.Results, func(past PastResult) money.Cents { return past.Net })
}

// Withdrawal takes an imported night out of the standings, when its import is undone.
type Withdrawal struct{}

func (Withdrawal) Kind() event.Kind   { return "night-withdrawn" }
func (Withdrawal) final()             {}
func (Withdrawal) tell(*Night) string { return "The import is undone, and the night no longer counts." }

func (Withdrawal) applyTo(n *Night, _ event.Record) {
	n.withdrawn = true
	for _, past := range n.past {
		n.Books.Post(money.Move{From: paper(past.Player), To: discrepancy, Amount: past.Net})
	}
}
