package hand

import (
	"houserules/domain/event"
	"houserules/domain/rules"
)

// nextStep begins the next step of the rules, and does the part of it that needs no answer.
func (r *referee) nextStep() {
	if r.Step+1 >= len(r.Rules.Steps) {
		// Checked rules end in a step that ends the deal; these did not.
		r.endPlay()
		return
	}
	r.record(StepBegan{Step: r.Step + 1})
	switch step := r.step(); step.Do {
	case rules.Deal:
		if !step.UpChoice {
			r.dealStreet(step, nil)
		}
	case rules.Lay:
		r.lay(r.Rules.Judging.Board.Cards)
	case rules.Share:
		r.layToShare(step.Cards)
	case rules.Reveal:
		r.reveal(r.Live(), step.Cards)
	case rules.Give:
		r.record(r.gifts())
	case rules.Again:
		r.endDeal(step.Legs)
	default:
	}
}

// StepBegan starts a step of the rules, and queues what it will ask.
type StepBegan struct {
	Step int `json:"step"`
}

func (StepBegan) Kind() event.Kind  { return "step-began" }
func (StepBegan) tell(*Hand) string { return "" }

func (e StepBegan) apply(h *Hand) {
	h.Step = e.Step
	h.beginStreet()
	step := h.step()
	h.settling = step.Do == rules.Showdown || step.Do == rules.Again
	if step.Do == rules.Again {
		h.secretFrom = 0
	} else {
		h.forgetDowns(h.isLive)
		for i := range h.Players {
			h.Players[i].Dropped = false
		}
	}
	h.turns = h.turnsOf(step)
}

func (h *Hand) beginStreet() {
	h.street++
	h.obliged = nil
	for i := range h.Slots {
		c := &h.Slots[i]
		c.arrival.fresh = false
		if c.Place == OnOffer {
			c.Place = InMuck // its bidder left before picking
		}
	}
}

func (h *Hand) turnsOf(step rules.Step) []turn {
	switch step.Do {
	case rules.Deal:
		if step.UpChoice {
			return []turn{facingTurn{}}
		}
	case rules.Share:
		return []turn{shareTurn{left: step.Cards}}
	case rules.Bet:
		return []turn{betTurn{}}
	case rules.Draw:
		return h.drawTurns(h.Live(), step.Cards, false)
	case rules.Discard:
		return h.discardTurns(step.Cards)
	case rules.Pass:
		return h.passTurns(step)
	case rules.Trade:
		return []turn{tradersTurn{cards: step.Cards}}
	case rules.Replace:
		return append(forEach(h.Live(), func(s Seat) turn { return replaceTurn{seat: s, most: step.Cards} }), refillTurn{})
	case rules.Hit:
		return []turn{hitTurn{}}
	case rules.Stay:
		return []turn{stayTurn{}}
	case rules.Claim:
		return []turn{claimTurn{last: h.Dealer}}
	case rules.Showdown:
		return append(h.declareTurns(), showdownTurn{stake: ForPot})
	case rules.Again:
		return []turn{againTurn{}}
	case rules.Lay, rules.Reveal, rules.Give:
	}
	return nil
}
