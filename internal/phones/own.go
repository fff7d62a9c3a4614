package phones

import (
	"fmt"
	"slices"

	"houserules/domain/cards"
	"houserules/domain/hand"
	"houserules/domain/player"
	"houserules/domain/refusal"
	"houserules/domain/rules"
	"houserules/domain/showdown"
)

// MaxOwn is the most cards that a phone may name at once.
const MaxOwn = 32

// Places says which cards a player can tap into his phone. It holds nothing that is hidden: the faces stay on the phone.
type Places struct {
	// Deal is different for every shuffle.
	Deal string
	// Down and Up are how many of his own cards the table has not entered, and Shared how many of the board's.
	Down, Up, Shared int
	// Jokers is how many the deck has.
	Jokers int
	// Grows is set if he may hold more than that, because the referee is not told when he gets a card.
	Grows bool
	// Slots are his down cards, if the referee follows them. When one of them goes, he has parted with a card.
	Slots []hand.SlotID
	// Known are his cards that the table has entered.
	Known []hand.Slot
}

// Places returns a player's places, and false if he holds no cards.
func (t Table) Places(id player.ID) (Places, bool) {
	if t.night == nil || !t.night.InPlay() {
		return Places{}, false
	}
	h, part := t.night.Hand.Public(), t.Part(id)
	seat := h.SeatOf(id)
	showing := part.Way != 0 && part.Prompt.Kind == hand.EnterCard
	// Against the pot there is no hand to make, and where cards are turned to beat the best he may not look at his own.
	blind := h.Rules.Has(rules.Wagering) || !showing && h.Rules.Count(rules.TurnToBeat) > 0
	if len(h.Rules.Steps) == 0 || blind || !showing && (h.At(seat).Status != hand.Live || h.BetweenDeals()) {
		return Places{}, false
	}
	p := Places{Deal: t.dealOf(h), Jokers: h.Rules.Judging.Jokers}
	if showing {
		h = t.asked.hand.Public()
	}
	for _, c := range h.Spread(seat) {
		p.count(c, h.Level.FollowsCards(), showing)
	}
	if !h.Level.FollowsCards() {
		p.guess(h, showing, part.Way)
	}
	return p, true
}

// dealOf tells this deal from one that was undone or thrown in.
func (t Table) dealOf(h *hand.Hand) string {
	deals := 0
	for _, e := range h.Log() {
		if _, began := e.(hand.DealBegan); began {
			deals++
		}
	}
	return fmt.Sprint(t.night.Played[len(t.night.Played)-1].Started.UnixMicro(), ".", deals)
}

func (p *Places) count(c hand.Slot, followed, showing bool) {
	if followed && !c.Up {
		p.Slots = append(p.Slots, c.ID)
	}
	switch {
	case c.Card.Seen():
		p.Known = append(p.Known, c)
	case !c.Up:
		p.Down++
	case !c.Waiting || showing:
		p.Up++
	}
}

// guess goes by the rules where the cards are not followed, until a showdown says how many there are.
func (p *Places) guess(h *hand.Hand, showing bool, way Way) {
	p.Grows = h.Rules.Has(rules.Resizing) && way != ByShowing
	if showing {
		return
	}
	for _, c := range h.Board() {
		if !c.Card.Seen() {
			p.Shared++
		}
	}
	usual := h.CardsAfter(h.Step)
	for _, c := range p.Known {
		if c.Up {
			usual.Up--
		} else {
			usual.Down--
		}
	}
	p.Down, p.Up = max(usual.Down, 0), max(usual.Up, 0)
}

// Own are the cards that a phone has in its Places.
type Own struct{ Down, Up, Shared []cards.Card }

// withJokers returns a copy in which each joker is another of those given, of which there must be enough.
func (o Own) withJokers(free []cards.Card) Own {
	apart := func(list []cards.Card) []cards.Card {
		list = slices.Clone(list)
		for i, c := range list {
			if c.IsJoker() {
				list[i], free = free[0], free[1:]
			}
		}
		return list
	}
	return Own{apart(o.Down), apart(o.Up), apart(o.Shared)}
}

// Reading is what a player has.
type Reading struct {
	Halves []rules.Half
	// Hands has his best hand for each half in which he has one.
	Hands []showdown.Played
	// Doubt is set if a wild rank depends on cards that nobody has entered.
	Doubt bool
}

// In returns his best hand in a half, if he has one.
func (r Reading) In(half rules.Half) (showdown.Played, bool) {
	if i := slices.IndexFunc(r.Hands, func(p showdown.Played) bool { return p.Half == half.Name }); i >= 0 {
		return r.Hands[i], true
	}
	return showdown.Played{}, false
}

// Read judges a player's own cards with those that everybody can see, as the next showdown would.
func (t Table) Read(id player.ID, own Own) (Reading, error) {
	places, holds := t.Places(id)
	if !holds {
		return Reading{}, refusal.New(refusal.Conflict, "You hold no cards just now.")
	}
	h := t.night.Hand.Public()
	if err := checkFaces(h, slices.Concat(own.Down, own.Up, own.Shared)); err != nil {
		return Reading{}, err
	}
	own = own.withJokers(h.FreeJokers())
	me := showdown.Contender{Name: h.Name(h.SeatOf(id)), Down: own.Down, Up: own.Up}
	for _, c := range places.Known {
		if c.Up {
			me.Up = append(me.Up, c.Card)
		} else {
			me.Down = append(me.Down, c.Card)
		}
	}
	held := len(me.Down) + len(me.Up)
	if held == 0 || len(own.Down) > places.Down || len(own.Up) > places.Up && !places.Grows || len(own.Shared) > places.Shared {
		return Reading{}, refusal.Invalidf("Tap in the cards that you hold now.")
	}
	table := showdown.Table{Judging: nextJudging(h, held), Public: h.Centre(), Contenders: []showdown.Contender{me}, Chip: 1}
	table.Judging.Declare, table.Judging.BoardPlays = false, false
	for i, shared := 0, own.Shared; len(shared) > 0; i++ {
		if !table.Public.Board[i].Seen() {
			table.Public.Board[i], shared = shared[0], shared[1:]
		}
	}
	ruling, err := showdown.Judge(table)
	return Reading{Halves: table.Judging.Halves, Hands: ruling.Hands, Doubt: inDoubt(h, table)}, err
}

// nextJudging is that of the next comparison of hands. Where the steps are not played, the size of the hand tells which that is.
func nextJudging(h *hand.Hand, held int) rules.Judging {
	for i, step := range h.Rules.Steps {
		ahead := i >= h.Step
		if !h.Level.FollowsMoney() {
			ahead = h.CardsAfter(i).Held() >= held
		}
		if ahead && step.Do.Has(rules.Comparing) {
			return h.Rules.JudgingAt(i)
		}
	}
	return h.Judging()
}

func inDoubt(h *hand.Hand, t showdown.Table) bool {
	_, follows := t.Judging.Wild(rules.Follows)
	_, previous := t.Judging.Wild(rules.PreviousCentre)
	return !h.Level.FollowsCards() && (follows && t.Public.Followed == 0 || previous && t.Public.Previous == 0)
}
