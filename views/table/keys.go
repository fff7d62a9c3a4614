package table

import (
	"fmt"
	"hash/crc32"
	"strconv"

	"houserules/domain/hand"
)

// promptKey is the same for two scenes if they ask the same thing, as before and after a rebuy.
// The screen keeps what has been typed or ticked, and sends a refused tap again, only while it holds.
func (s Scene) promptKey() string {
	if s.night == nil {
		return ""
	}
	key := fmt.Appendln(nil, s.night.Number, len(s.night.Played))
	if h, p := s.hand, s.prompt; p != nil {
		// The newest card, the pot and the turns played tell apart two rounds that are asked in the same words.
		// A hand that is being listed gains a card with every tap, and is still the same question.
		var newest hand.SlotID
		if len(h.Slots) > 0 && p.Topic != hand.AboutList {
			newest = h.Slots[len(h.Slots)-1].ID
		}
		key = fmt.Appendln(key, h.Deal, h.Step, newest, int64(h.Pot), turnsPlayed(h), p.Kind, p.Topic, p.Seat, p.Say)
	}
	return strconv.FormatUint(uint64(crc32.ChecksumIEEE(key)), 36)
}

// turnsPlayed counts the events after which a hand can ask the same again, with the same cards and the same pot.
func turnsPlayed(h *hand.Hand) (n int) {
	for _, e := range h.Log() {
		switch e.(type) {
		case hand.BettingClosed, hand.LossPaid, hand.Misdealt, hand.RefereeCalled, hand.WagerPassed:
			n++
		}
	}
	return n
}

// feltKey is the promptKey if a tap on the felt answers the prompt. At other times such a tap always means the same.
func (s Scene) feltKey() string {
	if p := s.prompt; p != nil && (p.Kind == hand.PickPlayers || p.Kind == hand.PickCards || p.Kind == hand.MoveChips ||
		p.Kind == hand.EnterRound || p.Kind == hand.MakeBet && !s.betByBet() || s.offers(hand.NextHand)) {
		return s.promptKey()
	}
	return ""
}
