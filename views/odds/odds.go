// Package odds draws what wins a game, and the chances in a finished hand.
// Both take a moment to work out, so a page holds only a frame, which odds.js fills.
package odds

import (
	"fmt"
	"math"
	"net/url"
	"slices"
	"strconv"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"houserules/domain/odds"
	"houserules/domain/rules"
	"houserules/domain/rulesfile"
)

// SurveyPath is where a survey is served. Its query holds the rules themselves,
// so that a game still in the builder is surveyed like any other.
const SurveyPath = "/odds"

// usualTable is the number of players surveyed when the page has no better idea.
const usualTable = 6

func firstSurvey(game rules.Rules, players int) (string, error) {
	if players < rules.MinSeats {
		players = usualTable
	}
	packed, err := rulesfile.Pack(game)
	return surveyURL(packed, min(players, game.Seats)), err
}

func surveyURL(packed string, players int) string {
	return SurveyPath + "?" + url.Values{"rules": {packed}, "players": {strconv.Itoa(players)}}.Encode()
}

// percent rounds a share, but never to nothing or to certainty unless it is that.
func percent(share float64) string {
	const dust = 1e-9
	switch rounded := math.Round(100 * share); {
	case rounded == 0 && share > dust:
		return "<1%"
	case rounded == 100 && share < 1-dust:
		return ">99%"
	default:
		return fmt.Sprintf("%.0f%%", rounded)
	}
}

// points writes a margin of error, rounded up.
func points(margin float64) string {
	return "±" + strconv.FormatFloat(math.Ceil(1000*margin)/10, 'f', -1, 64)
}

func count(n int) string { return message.NewPrinter(language.English).Sprint(n) }

// length is a bar's width, as a part of the longest that is drawn beside it.
func length(share, longest float64) string { return fmt.Sprintf("%.1f%%", 100*share/longest) }

func commonest(c odds.Contest) (share float64) {
	for _, win := range c.Wins {
		share = max(share, win.Share())
	}
	return share
}

func method(s odds.Street) string {
	switch {
	case !s.Exact:
		return points(s.Margin) + " points, from " + count(s.Deals) + " deals"
	case s.Deals == 1:
		return "As it ended"
	}
	return "Exact: all " + count(s.Deals) + " deals"
}

func carries(c odds.Chances) bool {
	return slices.ContainsFunc(c.Streets, func(s odds.Street) bool { return s.Carry > 0 })
}
