package ledger_test

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"houserules/domain/calendar"
	"houserules/domain/club"
	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/money"
	"houserules/domain/night"
	"houserules/domain/player"
	"houserules/domain/rules"
	"houserules/domain/simulate"
)

// tableSteps are what is done to a night.
var tableSteps = []step{
	{"begin", 8, (*history).beginNight},
	{"sit down", 5, atTable((*history).sitDown)},
	{"stand up", 1, atTable((*history).standUp)},
	{"rebuy", 3, atTable((*history).rebuy)},
	{"deal", 12, atTable((*history).deal)},
	{"play", 16, atTable((*history).playOn)},
	{"settle a dispute", 3, atTable((*history).settle)},
	{"drop a level", 1, atTable((*history).dropLevel)},
	{"pay a player", 3, atTable((*history).payPlayer)},
	{"void", 4, atTable((*history).void)},
	{"misdeal", 1, atTable(func(h *history, n *night.Night, _ *page) bool { return h.on(n)(n.Play((*hand.Hand).Misdeal)) })},
	{"chop", 2, atTable(func(h *history, n *night.Night, _ *page) bool { return h.on(n)(n.Play((*hand.Hand).ChopPot)) })},
	{"cash out", 4, atTable((*history).cashOut)},
	{"correct a buy-in", 1, atTable((*history).correctBuyIn)},
	{"add a missed buy-in", 1, atTable((*history).addBuyIn)},
	{"correct a cash-out", 1, atTable((*history).correctLeaving)},
	{"strike out a cash-out", 1, atTable((*history).strikeLeaving)},
	{"count", 1, atTable((*history).countSomebody)},
	{"undo", 3, atTable((*history).undo)},
	{"close", 8, atTable((*history).closeNight)},
	{"amend", 3, (*history).amend},
	{"reopen", 3, (*history).reopen},
	{"discard", 2, (*history).discard},
}

// comingAndGoing are the steps that move chips between hands, with little play.
var comingAndGoing = []step{
	{"begin", 2, (*history).beginNight},
	{"sit down", 2, atTable((*history).sitDown)},
	{"sit down with no chips", 4, atTable(func(h *history, n *night.Night, _ *page) bool {
		id := h.anybody()
		return h.on(n)(n.Sit(id, h.club.Name(id), 0))
	})},
	{"stand up", 2, atTable((*history).standUp)},
	{"rebuy", 1, atTable((*history).rebuy)},
	{"deal", 1, atTable((*history).deal)},
	{"play", 3, atTable((*history).playOn)},
	{"void", 2, atTable((*history).void)},
	{"pay a player", 2, atTable((*history).payPlayer)},
	{"cash out", 6, atTable((*history).cashOut)},
	{"correct a buy-in", 1, atTable((*history).correctBuyIn)},
	{"add a missed buy-in", 1, atTable((*history).addBuyIn)},
	{"correct a cash-out", 1, atTable((*history).correctLeaving)},
	{"strike out a cash-out", 4, atTable((*history).strikeLeaving)},
	{"count", 2, atTable((*history).countSomebody)},
	{"undo", 2, atTable((*history).undo)},
	{"close", 2, atTable((*history).closeNight)},
	{"reopen", 3, (*history).reopen},
}

// games has those whose money is unusual: blinds, matched pots, carried pots and payments between players.
var games = []rules.GameID{"holdem", "five-card-draw", "baseball", "two-card-guts", "three-five-seven", club.AnotherGame}

func atTable(do func(*history, *night.Night, *page) bool) func(*history) bool {
	return func(h *history) bool {
		n := h.tonight()
		return n != nil && do(h, n, h.pages[n.Number-1])
	}
}

func (h *history) tonight() *night.Night {
	if i := slices.IndexFunc(h.nights, (*night.Night).Open); i >= 0 {
		return h.nights[i]
	}
	return nil
}

// on returns what records a night's decision as one command, and notes the end of a hand that comes with it.
func (h *history) on(n *night.Night) func([]event.Event, error) bool {
	return func(events []event.Event, err error) bool {
		if !h.accepted(events, err) {
			return false
		}
		records, handOf := h.records(n.Version, events, nil), n.HandsOf(events)
		for i, r := range records {
			records[i].Hand = handOf(r.Event)
		}
		p, next := h.pages[n.Number-1], n.With(records)
		h.nights[n.Number-1], p.earlier = next, append(p.earlier, p.clone())
		h.t.Log(told{next})
		h.checkStacks(next)
		for _, e := range events {
			switch e := e.(type) {
			case hand.Ended:
				for _, dealt := range next.Hand.Players {
					p.won[dealt.ID] += dealt.Net
				}
				p.hands++
				h.note("a hand without amounts", !next.Hand.Level.HasAmounts())
			case hand.Reckoned:
				p.careless = true // the stack was not what the app had
				h.note("bet more than an estimate", true)
			case night.PutOnPaper:
				// The table is told when chips are not to be passed.
				p.paper[e.Player] += e.Amount
			}
		}
		return true
	}
}

// told puts a night's last command into words, which is done only for a history that fails.
type told struct{ *night.Night }

func (n told) String() string {
	return fmt.Sprintf("night %d: %s", n.Number, cmp.Or(n.WouldUndo(), n.Entries()[len(n.Entries())-1].Text))
}

func (h *history) beginNight() bool {
	if h.tonight() != nil {
		return false
	}
	n, currency := night.New(night.Number(len(h.nights)+1)), h.club.Settings.Currency
	h.nights, h.pages, h.now = append(h.nights, n), append(h.pages, newPage(currency)), h.now.AddDate(0, 0, 7)
	h.on(n)(n.Begin(calendar.DateOf(h.now, time.UTC), currency))
	for range 4 {
		h.sitDown(h.last(), h.pages[n.Number-1])
	}
	return true
}

func (h *history) sitDown(n *night.Night, p *page) bool {
	id := h.anybody()
	return h.on(n)(n.Sit(id, h.club.Name(id), 0)) && h.buyIn(p, id)
}

func (h *history) standUp(n *night.Night, _ *page) bool {
	return h.on(n)(n.StandUp(pick(h, n.Seated()).Player))
}

func (h *history) rebuy(n *night.Night, p *page) bool { return h.buyIn(p, pick(h, n.Seated()).Player) }

func (h *history) buyIn(p *page, id player.ID) bool {
	n, b := h.tonight(), night.BoughtIn{Player: id, Amount: h.amount(), OnTab: h.oneIn(2)}
	if !h.on(n)(n.BuyIn(id, b.Amount, b.OnTab)) {
		return false
	}
	p.buyIns[n.Version+1] = b
	return true
}

func (h *history) deal(n *night.Night, _ *page) bool {
	game, stakes, err := h.club.Choose(club.Choice{Game: pick(h, games), Name: "Acey-Deucey"})
	if err != nil {
		h.t.Fatal(err)
	}
	return h.on(n)(n.Deal(game, stakes, pick(h, append(hand.Levels(), hand.Everything, hand.Everything, hand.ChipsOnly)), h.club.Name))
}

func (h *history) settle(n *night.Night, _ *page) bool {
	called := h.on(n)(n.Settle())
	h.note("reopen a hand for a dispute", called && !n.InPlay())
	return called
}

func (h *history) dropLevel(n *night.Night, _ *page) bool {
	return h.on(n)(n.Play(func(in *hand.Hand) ([]event.Event, error) { return in.DropTo(pick(h, hand.Levels())) }))
}

func (h *history) payPlayer(n *night.Night, p *page) bool {
	from, to, amount := pick(h, n.Seated()).Player, pick(h, n.Seated()).Player, h.amount()
	if !h.on(n)(n.PayPlayer([]player.ID{from}, to, amount)) {
		return false
	}
	p.won[from], p.won[to] = p.won[from]-amount, p.won[to]+amount
	p.careless = p.careless || n.Stack(from) < amount
	h.note("pay a player in mid-hand", n.InPlay())
	return true
}

// playOn plays a little of the hand, or most of it. The players are new each time, since an undo would confuse their deck.
func (h *history) playOn(n *night.Night, _ *page) (played bool) {
	players := simulate.NewPlayers(h.Rand, simulate.Style{Fold: 0.2, Raise: 0.2, InOneGo: 0.3})
	for left := pick(h, []int{3, 15, 80}); left > 0 && n.InPlay() && h.on(n)(n.Answer(players.Answer(n.Hand))); left-- {
		n, played = h.tonight(), true
	}
	return played
}

func (h *history) void(n *night.Night, _ *page) bool {
	somebodyLeft := n.InPlay() && slices.ContainsFunc(n.Countings(), func(c night.Counting) bool {
		return c.CashedOut && n.Hand.SeatOf(c.Player) != hand.Nobody
	})
	voided := h.on(n)(n.Play((*hand.Hand).CallOff))
	h.note("void after a cash-out", voided && somebodyLeft)
	return voided
}

// chips is what a player counts: what he should have or, from a careless one, a little more or less.
func (h *history) chips(should money.Cents, careless bool) money.Cents {
	if careless {
		return max(0, should+money.Cents(25*(h.IntN(9)-4)))
	}
	return should
}

func (h *history) cashOut(n *night.Night, p *page) bool {
	id, careless := pick(h, n.Seated()).Player, h.oneIn(6)
	stoodUp, err := n.StandUp(id)
	if err != nil {
		return false
	}
	// Leaving can end the hand, and so change his stack.
	standing := n.With(h.records(n.Version, stoodUp, nil))
	l := night.Leaving{Player: id, Chips: h.chips(standing.Stack(id), careless)}
	l.Cash = max(0, min(l.Chips, n.CashBox(), h.amount()*money.Cents(h.IntN(2))))
	events, err := n.CashOut(id, night.Count{Amount: l.Chips}, l.Cash)
	if !h.on(n)(events, err) {
		return false
	}
	entry := slices.IndexFunc(events, func(e event.Event) bool { _, is := e.(night.CashedOut); return is })
	version := n.Version + event.Version(entry+1)
	p.setAside[id] = countSetAside{by: version, chips: p.counted[id]}
	p.leavings[version], p.counted[id], p.careless = l, 0, p.careless || careless
	h.note("cash out in mid-game", standing.InPlay() && standing.Hand.SeatOf(id) != hand.Nobody)
	return true
}

func (h *history) correctBuyIn(n *night.Night, p *page) bool {
	entry := pick(h, slices.Sorted(maps.Keys(p.buyIns)))
	b := p.buyIns[entry]
	switch h.IntN(4) {
	case 0:
		b.Amount = 0
	case 1:
		b.Amount = h.amount()
	case 2:
		b.Player = pick(h, n.Seats).Player
	default:
		b.OnTab = !b.OnTab
	}
	if !h.on(n)(n.CorrectBuyIn(entry, b)) {
		return false
	}
	p.buyIns[entry], p.careless = b, true
	return true
}

func (h *history) addBuyIn(n *night.Night, p *page) bool {
	b := night.BoughtIn{Player: pick(h, n.Seats).Player, Amount: h.amount(), OnTab: h.oneIn(2)}
	if !h.on(n)(n.AddBuyIn(b, h.oneIn(2))) {
		return false
	}
	p.buyIns[n.Version+1], p.careless = b, true
	return true
}

func (h *history) correctLeaving(n *night.Night, p *page) bool {
	entry := pick(h, slices.Sorted(maps.Keys(p.leavings)))
	l := p.leavings[entry]
	l.Chips = h.chips(l.Chips, true)
	l.Cash = min(l.Chips, h.amount())
	if !h.on(n)(n.CorrectLeaving(entry, l.Chips, l.Cash)) {
		return false
	}
	p.leavings[entry], p.careless = l, true
	return true
}

func (h *history) strikeLeaving(n *night.Night, p *page) bool {
	entry := pick(h, slices.Sorted(maps.Keys(p.leavings)))
	who := p.leavings[entry].Player
	if !h.on(n)(n.StrikeLeaving(entry)) {
		return false
	}
	delete(p.leavings, entry)
	if aside := p.setAside[who]; aside.by == entry {
		p.counted[who] = aside.chips
	}
	// His later counts and cash-outs have missed the chips that he never gave up.
	p.careless = p.careless || p.countedAt[who] > entry
	delete(p.short, entry)
	for later, l := range p.leavings {
		if l.Player == who && later > entry {
			p.short[later] = true
		}
	}
	return true
}

func (h *history) countSomebody(n *night.Night, p *page) bool {
	return h.count(p, pick(h, n.Seats).Player, true)
}

// count counts a player who has not cashed out.
func (h *history) count(p *page, id player.ID, careless bool) bool {
	n := h.tonight()
	c, _ := n.CountingOf(id)
	chips := h.chips(n.Stack(id), careless)
	if c.CashedOut || !h.on(n)(n.Count(id, night.Count{Amount: chips})) {
		return false
	}
	p.counted[id], p.countedAt[id], p.careless = chips, n.Version+1, p.careless || careless
	delete(p.setAside, id)
	return true
}

func (h *history) undo(n *night.Night, p *page) bool {
	events, err := n.Undo()
	if !h.accepted(events, err) {
		return false
	}
	h.nights[n.Number-1] = n.With(h.records(n.Version, events, nil))
	h.t.Log("undo:", told{n})
	p.tally, p.earlier = p.earlier[len(p.earlier)-1], p.earlier[:len(p.earlier)-1]
	return true
}

func (h *history) closeNight(n *night.Night, p *page) bool {
	if n.InPlay() {
		return false
	}
	p.careless = p.careless || len(p.short) > 0
	var everybody []player.ID
	for _, c := range n.Countings() {
		h.count(p, c.Player, false)
		everybody = append(everybody, c.Player)
	}
	// One whose buy-ins are struck out, and who has paid his chips away, has nothing to count.
	maps.DeleteFunc(p.counted, func(id player.ID, _ money.Cents) bool { return !slices.Contains(everybody, id) && n.Stack(id) == 0 })
	var surplus money.Cents
	for id, net := range p.nets() {
		surplus += net
		if !p.careless && net != p.won[id] {
			h.t.Fatalf("player %d won %v, but the stacks leave him with %v", id, p.won[id], net)
		}
	}
	remedy := pick(h, []night.Remedy{night.Spread, night.Assign, night.OnTheBooks})
	bearers := map[night.Remedy][]player.ID{night.Spread: everybody, night.Assign: {pick(h, everybody)}}[remedy]
	n = h.tonight()
	if !h.on(n)(n.Close(remedy, bearers)) {
		return false
	}
	if result := h.nights[n.Number-1].Result(); result.Hands() != p.hands || result.Estimated() {
		h.t.Fatalf("%d hands were played and every stack is counted, but the result is %+v", p.hands, result)
	}
	shares := amounts{}
	for i, id := range bearers {
		shares[id] = -surplus / money.Cents(len(bearers)-i) // and the odd cent, away from zero, to the earlier seat
		if surplus%money.Cents(len(bearers)-i) != 0 {
			shares[id] -= surplus / max(surplus, -surplus)
		}
		surplus += shares[id]
	}
	p.close(shares)
	h.note("close as the hands went", !p.careless && len(n.Played) > 0)
	h.note("close with a discrepancy", surplus != 0)
	h.resettle(n.Number)
	return true
}

func (h *history) amend() bool {
	n := pick(h, h.nights)
	if n == nil || len(n.Played) == 0 {
		return false
	}
	played, amount := pick(h, n.Played), h.amount()
	differences := []night.Difference{{Player: pick(h, played.Players).Player, Amount: amount}, {Player: pick(h, played.Players).Player, Amount: -amount}}
	events, err := n.Amend(played.Number, night.Amendment{Reason: "misread"}, differences)
	if !h.on(n)(events, err) {
		return false
	}
	p := h.pages[n.Number-1]
	for _, d := range differences {
		p.won[d.Player] += d.Amount
		// The table is told whether to pass chips.
		if amended, _ := events[0].(night.Amended); !amended.InChips {
			p.paper[d.Player] += d.Amount
		}
		if n.Closed && !p.discarded {
			p.owed[d.Player] += d.Amount
		}
	}
	h.note("amend a closed night", n.Closed)
	h.resettle(n.Number)
	return true
}

func (h *history) reopen() bool {
	d := pick(h, h.book.AllDebts())
	if d == nil || h.tonight() != nil || !h.on(h.nights[d.Night-1])(h.nights[d.Night-1].Reopen("")) {
		return false
	}
	h.note("reopen a night with debts due", len(d.Due) > 0)
	h.note("reopen a night that a debt was carried to", len(d.Brought) > 0)
	return true
}

func (h *history) discard() bool {
	n := pick(h, h.nights)
	if n == nil || !h.on(n)(h.book.Discard(n)) {
		return false
	}
	d, err := h.book.Debts(n.Number)
	h.note("discard a night that a debt was carried to", err == nil && len(d.Brought) > 0)
	h.pages[n.Number-1].discarded = true
	return true
}
