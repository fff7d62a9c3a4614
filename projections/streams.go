package projections

import (
	"strconv"
	"strings"

	"houserules/domain/night"
	"houserules/events"
)

// ClubStream holds the players, settings and house rules.
const ClubStream events.Stream = "club"

const nightPrefix = "night-"

// NightStream holds a night and its hands.
func NightStream(n night.Number) events.Stream {
	return events.Stream(nightPrefix + strconv.Itoa(int(n)))
}

// NightOf returns the night whose stream this is, if it is a night's.
func NightOf(stream events.Stream) (night.Number, bool) {
	digits, ok := strings.CutPrefix(string(stream), nightPrefix)
	if !ok {
		return 0, false
	}
	n, err := strconv.Atoi(digits)
	return night.Number(n), err == nil && NightStream(night.Number(n)) == stream
}
