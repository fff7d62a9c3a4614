package night

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"houserules/domain/event"
	"houserules/domain/internal/list"
	"houserules/domain/money"
	"houserules/domain/player"
	"houserules/domain/refusal"
)

// Purchase is one buy-in or rebuy, as it stands after any corrections. Its Amount is 0 if it was struck out.
type Purchase struct {
	// Entry is the version of the event that entered it.
	Entry event.Version
	BoughtIn

	at time.Time
	// made places it among the counts of the player's chips.
	made event.Version
}

// Purchases lists the night's buy-ins in the order in which they were entered.
func (n *Night) Purchases() []Purchase { return slices.Clone(n.purchases) }

func (n *Night) purchaseIndex(entry event.Version) int {
	return slices.IndexFunc(n.purchases, func(p Purchase) bool { return p.Entry == entry })
}

// setPurchases replaces the list, and works out from it what each seat has bought.
func (n *Night) setPurchases(purchases []Purchase) {
	n.purchases = purchases
	for i := range n.Seats {
		s := &n.Seats[i]
		s.Cash, s.Tab, s.LastBuyIn, s.LastBoughtAt = 0, 0, BoughtIn{}, time.Time{}
		for _, p := range purchases {
			if p.Player != s.Player || p.Amount == 0 {
				continue
			}
			s.LastBuyIn, s.LastBoughtAt = p.BoughtIn, p.at
			if p.OnTab {
				s.Tab += p.Amount
			} else {
				s.Cash += p.Amount
			}
		}
	}
}

func (n *Night) checkCorrectable() error {
	if n.Closed && n.past == nil && !n.withdrawn {
		return refusal.New(refusal.Conflict, "This night is closed. The host can reopen it, and then it can be corrected.")
	}
	return n.checkOpen()
}

// CorrectBuyIn returns the events that make a Purchase read as it should have:
// another player, amount or way of paying. An amount of 0 strikes it out. Whatever was tapped since stands.
func (n *Night) CorrectBuyIn(entry event.Version, now BoughtIn) ([]event.Event, error) {
	if err := n.checkCorrectable(); err != nil {
		return nil, err
	}
	i := n.purchaseIndex(entry)
	if i < 0 {
		return nil, refusal.New(refusal.NotFound, "That buy-in is not on this night's record.")
	}
	was := n.purchases[i]
	if now.Amount == 0 {
		now = BoughtIn{Player: was.Player, OnTab: was.OnTab}
	} else if err := n.checkPurchase(now); err != nil {
		return nil, err
	}
	if now == was.BoughtIn {
		return nil, nil
	}
	e := BuyInCorrected{Entry: entry, Was: was.BoughtIn, Now: now}
	e.Stacks = n.stackChanges(e.bought(), was.made)
	return n.restack(e, e.Stacks...)
}

// AddBuyIn returns the events for a buy-in that nobody entered at the time, by
// anybody who has had a seat. If counted is set, his chips have been counted
// since he made it, so it does not add to his stack. Nor does it while a count of his stands.
func (n *Night) AddBuyIn(missed BoughtIn, counted bool) ([]event.Event, error) {
	if err := cmp.Or(n.checkCorrectable(), n.checkPurchase(missed)); err != nil {
		return nil, err
	}
	e := BuyInAdded{Missed: missed, Counted: counted && n.WasCounted(missed.Player) || n.counting(missed.Player).Counted}
	e.Stacks = n.stackChanges(e.bought(), e.made(n.Version+1))
	return n.restack(e, e.Stacks...)
}

// WasCounted reports whether a player's chips have been counted or recounted at any time tonight.
func (n *Night) WasCounted(id player.ID) bool { return n.counts[id].countedAt != 0 }

func (n *Night) checkPurchase(b BoughtIn) error {
	if err := n.checkSatDown(b.Player); err != nil {
		return err
	}
	if b.Amount <= 0 || b.Amount > money.Max {
		return refusal.Invalidf("A buy-in is more than nothing, and at most %s.", n.amount(money.Max))
	}
	return nil
}

// countCovers reports whether a count has already found what a player really had after a purchase.
func (n *Night) countCovers(id player.ID, made event.Version) bool {
	return n.counts[id].countedAt > made || n.counting(id).Counted
}

// stackChanges decides what a change in the chips bought does to the stacks. A
// later count stands, and a stack gives up no chips that it no longer holds or that a void would take back.
func (n *Night) stackChanges(bought []Difference, made event.Version) (stacks []Difference) {
	for _, d := range bought {
		if n.countCovers(d.Player, made) {
			continue
		}
		spare := max(0, min(n.Stack(d.Player), n.stackBetweenHands(d.Player)))
		if by := max(d.Amount-n.counts[d.Player].overdrawn, -spare); by != 0 {
			stacks = append(stacks, Difference{Player: d.Player, Amount: by})
		}
	}
	return stacks
}

// postBought enters a change in the chips bought. Untracked play absorbs whatever of it the stacks do not.
func (n *Night) postBought(bought, stacks []Difference, made event.Version) {
	for _, d := range bought {
		stack, _ := list.Find(stacks, func(s Difference) bool { return s.Player == d.Player })
		t := n.counts[d.Player]
		if !n.countCovers(d.Player, made) {
			t.overdrawn += stack.Amount - d.Amount
			t.overtaken = t.overtaken || stack.Amount > 0
		} else {
			t = t.withBought(d.Amount, made)
		}
		n.counts[d.Player] = t
		n.Books.Post(
			money.Move{From: money.Bank, To: money.Untracked, Amount: d.Amount},
			money.Move{From: money.Untracked, To: money.Stack(d.Player), Amount: stack.Amount},
		)
	}
}

// withBought adds a change in a purchase to what the app had before the count that followed it.
func (t playerCounts) withBought(amount money.Cents, made event.Version) playerCounts {
	if t.appFrom <= made && made < t.countedAt {
		t.app += amount
	} else if t.earlier != nil {
		t.earlier = new(t.earlier.withBought(amount, made))
	}
	return t
}

// BuyInCorrected puts right the buy-in that was entered at an earlier version.
type BuyInCorrected struct {
	Entry event.Version `json:"entry"`
	Was   BoughtIn      `json:"was"`
	// Now has no amount if the buy-in never happened.
	Now BoughtIn `json:"now"`
	// Stacks is what that does to the app's figures for the stacks.
	Stacks []Difference `json:"stacks,omitempty"`
}

func (BuyInCorrected) Kind() event.Kind { return "buy-in-corrected" }

func (e BuyInCorrected) bought() []Difference {
	switch {
	case e.Was.Player != e.Now.Player:
		return []Difference{{Player: e.Was.Player, Amount: -e.Was.Amount}, {Player: e.Now.Player, Amount: e.Now.Amount}}
	case e.Was.Amount != e.Now.Amount:
		return []Difference{{Player: e.Now.Player, Amount: e.Now.Amount - e.Was.Amount}}
	}
	return nil
}

func (e BuyInCorrected) applyTo(n *Night, _ event.Record) {
	i := n.purchaseIndex(e.Entry)
	if i < 0 {
		return
	}
	purchases := n.Purchases()
	purchases[i].BoughtIn = e.Now
	n.postBought(e.bought(), e.Stacks, purchases[i].made)
	n.setPurchases(purchases)
}

func (e BuyInCorrected) tell(n *Night) string {
	name := n.seat(e.Now.Player).Name
	was := fmt.Sprintf("%s's buy-in of %s", n.seat(e.Was.Player).Name, e.Was.terms(n))
	switch {
	case e.Now.Amount == 0:
		return was + " is struck out."
	case e.Was.Amount == 0:
		return fmt.Sprintf("A buy-in that was struck out stands again, as %s's %s.", name, e.Now.terms(n))
	case e.Was.Player != e.Now.Player:
		return fmt.Sprintf("%s is corrected to %s's %s.", was, name, e.Now.terms(n))
	}
	return fmt.Sprintf("%s is corrected to %s.", was, e.Now.terms(n))
}

// BuyInAdded is a buy-in that was made some time before it was entered.
type BuyInAdded struct {
	Missed BoughtIn `json:"missed"`
	// Counted is set if the player's chips have been counted since he made it.
	Counted bool `json:"counted,omitzero"`
	// Stacks is what it does to the app's figure for his stack.
	Stacks []Difference `json:"stacks,omitempty"`
}

func (BuyInAdded) Kind() event.Kind { return "buy-in-added" }

func (e BuyInAdded) bought() []Difference {
	return []Difference{{Player: e.Missed.Player, Amount: e.Missed.Amount}}
}

func (e BuyInAdded) made(entry event.Version) event.Version {
	if e.Counted {
		return 0
	}
	return entry
}

func (e BuyInAdded) applyTo(n *Night, r event.Record) {
	n.postBought(e.bought(), e.Stacks, e.made(r.Version))
	n.setPurchases(append(n.Purchases(), Purchase{Entry: r.Version, BoughtIn: e.Missed, at: r.At, made: e.made(r.Version)}))
}

func (e BuyInAdded) tell(n *Night) string {
	return fmt.Sprintf("%s's missed buy-in of %s is added.", n.seat(e.Missed.Player).Name, e.Missed.terms(n))
}
