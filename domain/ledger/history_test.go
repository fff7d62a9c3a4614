package ledger_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"houserules/domain/event"
	"houserules/domain/ledger"
	"houserules/domain/money"
	"houserules/domain/night"
	"houserules/domain/player"
	"houserules/domain/settle"
)

// A history has so many runs of about five steps each.
const runsInAHistory = 70

var currencies = []money.Currency{money.Dollars, "€"}

// history is a club to which random things are done, beside a notebook of them.
type history struct {
	*scene
	notebook
	*rand.Rand
	// book is the scene's, as of the last step.
	book *ledger.Book
	// seen counts the kinds of thing that have really happened, in all histories.
	seen map[string]int
}

// step is one kind of thing to do. It reports whether that was possible, and was not refused.
type step struct {
	name   string
	weight int
	do     func(*history) bool
}

// A failure is shrunk to the fewest steps that show it, and printed with the -rapid.seed that repeats it.
func TestWholeClubHistories(t *testing.T) {
	playHistories(t, slices.Concat(tableSteps, ledgerSteps), rareTurns)
}

// Several things that happen to one player's chips, with no hand between them, are too rare in a whole club's history.
func TestHistoriesOfComingAndGoing(t *testing.T) { playHistories(t, comingAndGoing, nil) }

// playHistories fails if any step, or any of the turns of events, happens in no history.
func playHistories(t *testing.T, steps []step, turns []string) {
	t.Helper()
	var deck []step
	for _, s := range steps {
		deck = append(deck, slices.Repeat([]step{s}, s.weight)...)
	}
	seen := map[string]int{}
	rapid.Check(t, func(t *rapid.T) {
		h := &history{scene: newScene(t), seen: seen}
		h.payments, h.mergedInto, h.book = map[event.Version]payment{}, map[player.ID]player.ID{}, h.scene.book()
		h.costs, h.remainders = map[event.Version][]payment{}, map[event.Version][]payment{}
		// Each step has a seed of its own, so that shrinking can drop one and disturb no other.
		for i, run := range rapid.SliceOfN(rapid.SliceOf(rapid.Uint64()), runsInAHistory, runsInAHistory).Draw(t, "seeds") {
			for _, seed := range run {
				h.Rand = rand.New(rand.NewPCG(seed, uint64(i)))
				h.take(pick(h, deck))
			}
		}
	})
	if t.Failed() {
		return
	}
	t.Log(seen)
	wanted := slices.Clone(turns)
	for _, s := range steps {
		wanted = append(wanted, s.name)
	}
	for _, name := range wanted {
		if seen[name] == 0 {
			t.Errorf("no history had this: %s", name)
		}
	}
}

func (h *history) take(s step) {
	if !s.do(h) {
		return
	}
	h.seen[s.name]++
	h.book = h.scene.book()
	h.checkDebts()
}

func pick[T any](h *history, from []T) (one T) {
	if len(from) > 0 {
		one = from[h.IntN(len(from))]
	}
	return one
}

func (h *history) oneIn(n int) bool { return h.IntN(n) == 0 }

func (h *history) amount() money.Cents { return money.Cents(25 * (1 + h.IntN(80))) }

// anybody is a player who has not been merged away.
func (h *history) anybody() player.ID { return h.person(player.ID(1 + h.IntN(6))) }

// note counts a turn of events, if it happened.
func (h *history) note(turn string, happened bool) {
	if happened {
		h.seen[turn]++
	}
}

func (h *history) checkStacks(n *night.Night) {
	for _, s := range n.Seats {
		if n.Stack(s.Player) < 0 {
			h.t.Fatalf("night %d: %s has a stack of %v", n.Number, s.Name, n.Stack(s.Player))
		}
	}
}

// checkDebts compares the notebook with the balances on Debts, and with the payments that are listed there.
func (h *history) checkDebts() {
	listed := map[money.Currency]settle.Balances{}
	shown := map[money.Currency]settle.Balances{}
	for _, currency := range currencies {
		listed[currency] = settle.Balances{}
	}
	for _, b := range h.book.Balances() {
		shown[b.Currency] = b.Owed
	}
	for _, d := range h.book.AllDebts() {
		for _, p := range d.Due {
			h.checkParties(p)
			listed[d.Currency].Pay(settle.Payment{From: p.To, To: p.From, Amount: p.Amount})
		}
		for _, s := range slices.Concat(d.Brought, d.Settled) {
			h.checkParties(s.Payment)
		}
		for _, s := range d.Settled {
			made := h.payments[s.ID]
			if s.Until == 0 && (s.Payment != settle.Payment{From: h.person(made.From), To: h.person(made.To), Amount: made.Amount}) {
				h.t.Fatalf("night %d: the payment %v now reads %v", d.Night, made.Payment, s.Payment)
			}
		}
	}
	for _, s := range h.book.Waiting() {
		h.checkParties(s.Payment)
		listed[h.pages[s.Night-1].currency].Pay(settle.Payment{From: s.To, To: s.From, Amount: s.Amount})
	}
	for _, currency := range currencies {
		maps.DeleteFunc(listed[currency], func(_ player.ID, amount money.Cents) bool { return amount == 0 })
		if want := h.balances(currency); !maps.Equal(shown[currency], want) || !maps.Equal(listed[currency], want) {
			h.t.Fatalf("in %s the notebook has %v, but the balances are %v and the payments listed come to %v", currency, want, shown[currency], listed[currency])
		}
	}
}

func (h *history) checkParties(p settle.Payment) {
	if h.person(p.From) == h.person(p.To) || p.Amount <= 0 {
		h.t.Fatalf("Debts says %q", h.book.Tell(p))
	}
}
