package odds

import (
	"slices"
	"strconv"

	"houserules/domain/cards"
	"houserules/domain/hand"
	"houserules/domain/internal/list"
	"houserules/domain/internal/ranking"
	"houserules/domain/rules"
)

// answer is the table's sensible reply to a prompt. The sentences in habits describe it.
func (d *deal) answer(p *hand.Prompt) hand.Answer {
	switch p.Kind {
	case hand.EnterCard:
		if p.Topic == hand.AboutShow { // already compared, so the cards need not be entered
			return hand.Answer{Option: hand.TablesWord}
		}
		if p.Topic == hand.AboutUpCard {
			return d.turnUp(p.Slots)
		}
		return hand.Answer{Card: *d.face(p.Slots[0])}
	case hand.PickPlayers:
		return hand.Answer{Seats: d.pickPlayers(p)}
	case hand.PickCards:
		return d.pickCards(p)
	case hand.EverybodyChooses:
		return hand.Answer{Choices: d.chooseAll(p)}
	case hand.NameAmount:
		return hand.Answer{}
	case hand.MakeBet:
		if slices.ContainsFunc(p.Options, func(o hand.Option) bool { return o.ID == hand.CheckAround }) {
			return hand.Answer{Option: hand.CheckAround}
		}
	case hand.PickOption, hand.MakeWager, hand.NameHand, hand.EnterRound, hand.MoveChips:
	}
	if p.Topic == hand.AboutMarket && len(p.Options) > 1 {
		return hand.Answer{Option: p.Options[d.bestBuy(p.Seat)].ID}
	}
	if p.Topic == hand.AboutPass || p.Topic == hand.AboutDiscard {
		step := d.Rules.Steps[d.Step]
		for _, s := range d.Live() {
			who := d.player(s)
			d.putFirst(s, who.leastMissed(who.own, step.Cards+step.Left+step.Right))
		}
	}
	return hand.Answer{Option: p.Options[0].ID}
}

// bestBuy indexes the card for sale that helps a player most.
func (d *deal) bestBuy(s hand.Seat) int {
	who, row := d.player(s), list.Map(d.In(hand.ForSale), func(c hand.Slot) cards.Card { return *d.face(c.ID) })
	return slices.IndexFunc(row, who.mostWanted(who.own, ranking.SetOf(row...)).Has)
}

// putFirst puts some of a player's down cards in his first slots, which are the ones
// that the referee moves when it is told only how many.
func (d *deal) putFirst(s hand.Seat, leaving ranking.Set) {
	own, _ := d.held(s)
	order := slices.Concat(d.shuffled(leaving.Cards()), d.shuffled((own &^ leaving).Cards()))
	for i := range d.Slots {
		if slot := &d.Slots[i]; slot.Place == hand.InHand && slot.Holder == s {
			d.faces[i], order = order[0], order[1:]
		}
	}
}

func (d *deal) pickPlayers(p *hand.Prompt) []hand.Seat {
	if p.Topic == hand.AboutWinners {
		return p.Players.From[:1]
	}
	return slices.DeleteFunc(slices.Clone(p.Players.From), func(s hand.Seat) bool {
		switch who, n := d.player(s), d.Rules.Steps[d.Step].Cards; p.Topic {
		case hand.AboutHit:
			return !who.hits()
		case hand.AboutTrade:
			return who.useless(who.own&^who.down, n).Len() < n
		}
		return false
	})
}

func (d *deal) chooseAll(p *hand.Prompt) map[hand.Seat]hand.OptionID {
	choices := map[hand.Seat]hand.OptionID{}
	for _, c := range p.Choices {
		choices[c.Seat] = c.Options[0].ID
		if p.Topic == hand.AboutDraw {
			thrown := d.player(c.Seat).draw(len(c.Options) - 1)
			d.putFirst(c.Seat, thrown)
			choices[c.Seat] = hand.OptionID(strconv.Itoa(thrown.Len()))
		}
	}
	return choices
}

func (d *deal) pickCards(p *hand.Prompt) hand.Answer {
	who, pick := d.player(p.Seat), p.Picks[0]
	from := d.facesOf(pick.From)
	var picked ranking.Set
	switch p.Topic {
	case hand.AboutReplace:
		picked = ranking.SetOf(d.shuffled(from.Cards())[:pick.Max]...)
	case hand.AboutDraw:
		picked = who.draw(pick.Max)
	case hand.AboutSteal, hand.AboutAuction:
		up := slices.DeleteFunc(slices.Clone(pick.From), func(id hand.SlotID) bool { return !d.Slot(id).Up })
		if len(up) == 0 {
			return hand.Answer{Slots: pick.From[:1]}
		}
		picked = who.mostWanted(who.own, d.facesOf(up))
	case hand.AboutExchange:
		if picked = who.useless(from, 1); picked == 0 {
			return hand.Answer{Option: hand.Decline}
		}
	case hand.AboutSwap:
		given := who.leastMissed(from, 1)
		taken := who.mostWanted(who.own&^given, d.facesOf(p.Picks[1].From))
		optional := slices.ContainsFunc(p.Options, func(o hand.Option) bool { return o.ID == hand.Decline })
		if optional && who.strength(who.own&^given|taken) <= who.strength(who.own) {
			return hand.Answer{Option: hand.Decline}
		}
		picked = given | taken
	default:
		picked = who.leastMissed(from, pick.Min)
	}
	var a hand.Answer
	for _, pick := range p.Picks {
		a.Slots = append(a.Slots, slices.DeleteFunc(slices.Clone(pick.From), func(id hand.SlotID) bool { return !picked.Has(*d.face(id)) })...)
	}
	return a
}

// nextComparison is the step at which the hands will next be compared.
func (d *deal) nextComparison() int {
	ahead := slices.IndexFunc(d.Rules.Steps[d.Step:], func(s rules.Step) bool { return s.Do.Has(rules.Comparing) })
	return d.Step + max(ahead, 0)
}
