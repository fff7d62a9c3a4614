package table

import (
	"cmp"
	"fmt"
	"slices"

	"houserules/domain/club"
	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/refusal"
)

// taps are the commands under /table/, by name.
var taps = map[string]decider{
	"seat": (*tap).seat,
	"buy-in": func(t *tap) ([]event.Event, error) {
		return t.night.BuyIn(t.player("player"), t.money("amount"), t.onTab())
	},
	"recount":   (*tap).recount,
	"move":      func(t *tap) ([]event.Event, error) { return t.night.Move(t.player("player"), t.player("after")) },
	"sit-out":   func(t *tap) ([]event.Event, error) { return t.night.SitOut(t.player("player")) },
	"sit-in":    func(t *tap) ([]event.Event, error) { return t.night.SitIn(t.player("player")) },
	"leave":     func(t *tap) ([]event.Event, error) { return t.night.StandUp(t.player("player")) },
	"pass-deal": func(t *tap) ([]event.Event, error) { return t.night.PassDeal(t.player("player")) },

	"deal":   (*tap).deal,
	"answer": inHand((*tap).reply),
	"undo":   func(t *tap) ([]event.Event, error) { return t.night.Undo() },
	"redo":   func(t *tap) ([]event.Event, error) { return t.night.Redo() },

	"correct":   inHand((*tap).correct),
	"transpose": inHand((*tap).transpose),
	"level":     inHand(func(t *tap, h *hand.Hand) ([]event.Event, error) { return h.DropTo(hand.Level(t.text("level"))) }),
	"misdeal":   inHand(func(_ *tap, h *hand.Hand) ([]event.Event, error) { return h.Misdeal() }),
	"void":      inHand(func(_ *tap, h *hand.Hand) ([]event.Event, error) { return h.CallOff() }),
	"chop":      inHand(func(_ *tap, h *hand.Hand) ([]event.Event, error) { return h.ChopPot() }),
	"kill":      inHand(func(t *tap, h *hand.Hand) ([]event.Event, error) { return h.Kill(h.SeatOf(t.player("player"))) }),
	"expose": inHand(func(t *tap, h *hand.Hand) ([]event.Event, error) {
		return h.Expose(h.SeatOf(t.player("player")), hand.Remedy(t.text("remedy")))
	}),
	"leave-game": inHand(func(t *tap, h *hand.Hand) ([]event.Event, error) { return h.Leave(h.SeatOf(t.player("player"))) }),
}

// inHand makes a tap that needs a hand in play.
func inHand(decide func(*tap, *hand.Hand) ([]event.Event, error)) decider {
	return func(t *tap) ([]event.Event, error) {
		return t.night.Play(func(h *hand.Hand) ([]event.Event, error) { return decide(t, h) })
	}
}

func (t *tap) onTab() bool { return t.text("paid") == "tab" }

// seat sits a player down, known by number or by name, and buys him in.
// If the buy-in is in doubt, it is left to a sheet that asks.
func (t *tap) seat() ([]event.Event, error) {
	id, amount := t.tx.Club().Resolve(t.player("player")), t.money("amount")
	if id == 0 {
		welcomed, facts, err := t.tx.Club().Welcome(t.text("name"))
		if err != nil {
			return nil, err
		}
		if err := t.tx.RecordClub(facts...); err != nil {
			return nil, err
		}
		id = welcomed
	} else if _, known := t.tx.Club().Player(id); !known {
		return nil, refusal.New(refusal.NotFound, "There is no such player.")
	}
	id = t.night.SeatedAs(id, t.tx.Club().Resolve)
	sat, err := t.night.Sit(id, t.tx.Club().Name(id), t.player("after"))
	if err != nil || amount == 0 {
		return sat, err
	}
	if t.night.BuyInInDoubt(id, amount) {
		t.next = fmt.Sprintf("/table/sheets/back?player=%d", id)
		return sat, nil
	}
	if err := t.tx.RecordNight(t.night.Number, sat...); err != nil {
		return nil, err
	}
	seated, err := t.tx.Night(t.night.Number)
	if err != nil {
		return nil, err
	}
	return seated.BuyIn(id, amount, t.onTab())
}

func (t *tap) recount() ([]event.Event, error) {
	if t.text("counted") == "" {
		return nil, refusal.Invalidf("Say how much is really in the stack.")
	}
	return t.night.RecountAfter(t.player("player"), t.money("counted"), t.money("put-in"))
}

func (t *tap) deal() ([]event.Event, error) {
	choice, err := t.choice()
	if err != nil {
		return nil, err
	}
	called, err := t.tx.Club().Call(choice)
	if err != nil {
		return nil, err
	}
	level := cmp.Or(hand.Level(t.text("level")), hand.Everything)
	return t.night.DealCalled(called.Rules, called.Own, called.Stakes, level, t.tx.Club().Name)
}

// choice is what the form calls, or what the dealer of one of tonight's hands called.
func (t *tap) choice() (club.Choice, error) {
	again := t.number("again")
	if again == 0 {
		return club.ChoiceFrom(t.c.Form()), nil
	}
	for _, r := range slices.Backward(t.night.Records()) {
		if began, ok := r.Event.(hand.Began); ok && r.Hand == again {
			return t.tx.Club().Again(began.Rules, began.Own), nil
		}
	}
	return club.Choice{}, refusal.New(refusal.NotFound, "Tonight has no hand %d.", again)
}

func (t *tap) reply(h *hand.Hand) ([]event.Event, error) {
	a := t.answer()
	if err := t.checkConfidant(); err != nil && a.Option != hand.TablesWord {
		return nil, err
	}
	// Cards are tapped ahead of the screen, and one too many must not pass for an empty answer to the next prompt.
	if p := h.Prompt(); t.text("card") != "" && p != nil && p.Kind != hand.EnterCard {
		return nil, refusal.Invalidf("No card is wanted now. %s", p.Say)
	}
	return h.Decide(a)
}

func (t *tap) correct(h *hand.Hand) ([]event.Event, error) {
	if err := t.checkConfidant(); err != nil {
		return nil, err
	}
	return h.Correct(t.slot("slot"), t.card("card"))
}

func (t *tap) transpose(h *hand.Hand) ([]event.Event, error) {
	if err := t.checkConfidant(); err != nil {
		return nil, err
	}
	return h.Transpose(t.slot("slot"), t.slot("with"))
}

// checkConfidant keeps other devices from naming cards while private ones are
// in play: even being refused a duplicate would give one away.
func (t *tap) checkConfidant() error {
	if confidant, private := t.night.Confidant(); private && confidant.Device != t.c.Actor().Device {
		return refusal.New(refusal.Conflict, "Cards are being entered in private on %s. Wait, or name the winner instead.", confidant.Name)
	}
	return nil
}
