package table

import (
	"cmp"
	"slices"

	"github.com/a-h/templ"

	"houserules/domain/club"
	"houserules/domain/hand"
	"houserules/domain/money"
	"houserules/domain/night"
	"houserules/domain/player"
	"houserules/domain/refusal"
	"houserules/domain/showdown"
	"houserules/views/ui"
)

// firstBuyIn is offered to a club that has never bought in.
const firstBuyIn money.Cents = 20_00

// Subject is what a sheet is about. Each sheet reads only the fields that it needs.
type Subject struct {
	Player player.ID
	// Needs is what the Player is short of.
	Needs money.Cents
	Slot  hand.SlotID
	// With is the card that was being corrected to the face that Slot has.
	With  hand.SlotID
	Claim showdown.Claim
	// Before is the night before this one, if any, whose buy-in is offered until tonight has one.
	Before *night.Night
}

var errMovedOn = refusal.New(refusal.NotFound, "The table has moved on, so there is nothing to do there now.")

// Sheet returns the panel of that name, which the screen lays over the table. It refuses one that does not apply now.
func (s Scene) Sheet(name string, about Subject) (templ.Component, error) {
	if s.night == nil {
		return nil, errMovedOn
	}
	seat, seated := s.night.Seat(about.Player)
	seated = seated && !seat.Gone
	fixable := s.inPlay() && s.correctable(s.hand.Slot(about.Slot))
	var view templ.Component
	switch {
	case name == "seats":
		view = s.seatsSheet(usualBuyIn(s.night, about.Before))
	case name == "back" && seated:
		view = s.backSheet(seat, usualBuyIn(s.night).Amount)
	case name == "rebuy":
		view = s.rebuySheet()
	case name == "player" && seated:
		view = s.playerSheet(seat)
	case name == "short" && seated:
		view = s.shortSheet(seat, about.Needs)
	case name == "repair":
		view = s.repairSheet()
	case name == "cards" && s.inPlay():
		view = s.cardsSheet()
	case name == "card" && fixable:
		view = s.cardSheet(s.hand.Slot(about.Slot))
	case name == "duplicate" && fixable:
		view = s.duplicateSheet(s.hand.Slot(about.Slot), s.hand.Slot(about.With))
	case name == "more" && s.prompt != nil:
		view = s.moreSheet()
	case name == "claim" && s.prompt != nil && s.prompt.Kind == hand.NameHand:
		if err := showdown.CheckClaim(s.hand.Judging(), about.Claim); err != nil {
			return nil, err
		}
		view = s.claimSheet(about.Claim)
	case name == "another" && !s.inPlay():
		view = s.anotherSheet()
	case name == "level":
		view = s.levelSheet()
	case name == "rules" && s.hand != nil:
		view = s.rulesSheet()
	case name == "ruling" && s.hand != nil:
		view = s.rulingSheet()
	default:
		return nil, errMovedOn
	}
	return view, nil
}

func playerSheet(id player.ID) string { return sheet("player?player=" + num(id)) }
func cardSheet(id hand.SlotID) string { return sheet("card?slot=" + num(id)) }

// playerCommand is the address of a command that concerns one player.
func playerCommand(command string, id player.ID) string {
	return "/table/" + command + "?player=" + num(id)
}

// usualBuyIn is that of the first of the nights that has one.
func usualBuyIn(nights ...*night.Night) night.BoughtIn {
	for _, n := range nights {
		if n == nil {
			continue
		}
		if usual := n.UsualBuyIn(); usual.Amount > 0 {
			return usual
		}
	}
	return night.BoughtIn{Amount: firstBuyIn}
}

// askedToPay reports whether the hand is waiting for a player to find the chips for a debt.
func (s Scene) askedToPay(id player.ID) bool {
	return s.prompt != nil && s.prompt.Topic == hand.AboutDebt && s.prompt.Seat == s.seatOf(id)
}

// rebuyFor is what a player is offered: his last buy-in, or as many of them as cover what he needs.
func (s Scene) rebuyFor(seat night.Seat, needs money.Cents) money.Cents {
	usual := cmp.Or(seat.LastBuyIn.Amount, usualBuyIn(s.night).Amount)
	return max((needs+usual-1)/usual, 1) * usual
}

// unseated lists the club's players who could sit down.
func (s Scene) unseated() []club.Player {
	return slices.DeleteFunc(slices.Clone(s.club.Active()), func(p club.Player) bool {
		return slices.ContainsFunc(s.night.Seats, func(seat night.Seat) bool { return !seat.Gone && s.club.Resolve(seat.Player) == p.ID })
	})
}

// entered lists, by where they lie, the cards that pass a test and can be corrected.
func (s Scene) entered(keep func(hand.Slot) bool) (piles []pile) {
	add := func(label string, slots []hand.Slot) {
		slots = slices.DeleteFunc(slots, func(c hand.Slot) bool { return !s.correctable(c) || !keep(c) })
		if len(slots) > 0 {
			piles = append(piles, pile{label, slots})
		}
	}
	add("The board", s.hand.Board())
	for _, sp := range s.spreads() {
		add(sp.label, sp.cards)
	}
	for i, p := range s.hand.Players {
		add(p.Name, s.hand.Spread(hand.Seat(i+1)))
	}
	add("Discards", s.hand.In(hand.InMuck))
	return piles
}

func anyCard(hand.Slot) bool { return true }

// beside accepts the cards that lie with c.
func beside(c hand.Slot) func(hand.Slot) bool {
	return func(other hand.Slot) bool { return other.Place == c.Place && other.Holder == c.Holder }
}

func heldBy(seat hand.Seat) func(hand.Slot) bool {
	return beside(hand.Slot{Place: hand.InHand, Holder: seat})
}

// playing returns a player's seat if he is in the hand in play.
func (s Scene) playing(id player.ID) (hand.Seat, bool) {
	seat := s.seatOf(id)
	return seat, s.inPlay() && seat != hand.Nobody && s.hand.At(seat).Status != hand.Out
}

// paid is the value of the field that says how chips were paid for.
func paid(onTab bool) string {
	if onTab {
		return "tab"
	}
	return "cash"
}

// leftOf lists the seats that a player could take, by whom he would sit beside.
func (s Scene) leftOf(mover player.ID) (places []ui.Option) {
	for _, seat := range s.night.Seated() {
		if seat.Player != mover {
			places = append(places, ui.Option{Value: num(seat.Player), Label: "On " + s.name(seat.Player) + "'s left"})
		}
	}
	return places
}
