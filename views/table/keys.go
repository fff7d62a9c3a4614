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
		// The newest card and the pot tell apart two rounds that are asked in the same words.
		var newest hand.SlotID
		if len(h.Slots) > 0 {
			newest = h.Slots[len(h.Slots)-1].ID
		}
		key = fmt.Appendln(key, h.Deal, h.Step, newest, int64(h.Pot), p.Kind, p.Topic, p.Seat, p.Say)
	}
	return strconv.FormatUint(uint64(crc32.ChecksumIEEE(key)), 36)
}

// feltKey is the promptKey if a tap on the felt answers the prompt. At other times such a tap always means the same.
func (s Scene) feltKey() string {
	if s.prompt != nil && (s.prompt.Kind == hand.PickPlayers || s.prompt.Kind == hand.PickCards) {
		return s.promptKey()
	}
	return ""
}
