package table

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"houserules/domain/player"
)

// alwaysShown is how many letters of a name there is room for anywhere.
const alwaysShown = 4

// name is what a player is called today. A Still has no club, and takes its hand's word.
func (s Scene) name(id player.ID) string {
	if s.club == nil {
		return s.hand.Name(s.seatOf(id))
	}
	return s.club.Name(id)
}

func (s Scene) tableNames() []string {
	names := make([]string, len(s.night.Seats))
	for i, seat := range s.night.Seats {
		names[i] = s.name(seat.Player)
	}
	return names
}

func (s Scene) clubNames() (names []string) {
	for _, p := range s.club.Active() {
		names = append(names, s.name(p.ID))
	}
	return names
}

// splitName parts a name where it stops being like any other. Own is empty if a cut at its end would leave it distinct.
func splitName(name string, others []string) (shared, own string) {
	at := 0
	for _, other := range others {
		if other != name {
			at = max(at, sharedBytes(name, other))
		}
	}
	// A word that differs in its second letter reads better whole.
	if space := strings.LastIndexByte(name[:at], ' '); space >= 0 && utf8.RuneCountInString(name[space:at]) <= 2 {
		at = space
	}
	if utf8.RuneCountInString(name[:at]) < alwaysShown {
		return name, ""
	}
	return name[:at], name[at:]
}

// sharedBytes measures the start that a name has in common with another. It never parts a letter from its accent.
func sharedBytes(name, other string) (n int) {
	for i, r := range name {
		if !unicode.IsMark(r) {
			n = i
		}
		if !strings.HasPrefix(other[min(i, len(other)):], string(r)) {
			return n
		}
	}
	return len(name)
}
