package simulate

import "houserules/domain/hand"

// tiring is the chance, at each bet against the pot, that the table chops it instead. A capped pot might otherwise never empty.
const tiring = 0.03

func (p *Players) wager(prompt *hand.Prompt, options []hand.Option) hand.Answer {
	switch {
	case p.chance(tiring):
		return hand.Answer{Option: hand.Chop}
	case prompt.Raise == nil || p.chance(p.style.Fold):
		return choose(pick(p.rand, options))
	}
	return hand.Answer{Amount: pick(p.rand, prompt.Raise.Usual)}
}

// showHigher shows a card that beats the one turned, if the player holds one.
func (p *Players) showHigher(h *hand.Hand, prompt *hand.Prompt) hand.Answer {
	turned := h.Board()[0].Card
	for _, slot := range prompt.Slots {
		if face := p.Face(h, slot); face.Suit() == turned.Suit() && face.Rank() > turned.Rank() {
			return hand.Answer{Slot: slot, Card: face}
		}
	}
	return hand.Answer{Option: hand.Lost}
}
