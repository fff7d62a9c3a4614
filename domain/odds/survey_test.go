package odds_test

import (
	"context"
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"houserules/domain/cards"
	"houserules/domain/catalogue"
	"houserules/domain/catalogue/cataloguetest"
	"houserules/domain/odds"
	"houserules/domain/rules"
)

func build(t testing.TB, id rules.GameID, options rules.Options, twists ...rules.TwistID) rules.Rules {
	t.Helper()
	game, err := catalogue.Build(id, options, twists)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func take(t testing.TB, game rules.Rules, players, deals int) odds.Survey {
	t.Helper()
	survey, err := odds.Take(t.Context(), game, players, deals, 1)
	if err != nil {
		t.Fatalf("%s %v %v for %d: %v", game.ID, game.Options, game.Twists, players, err)
	}
	return survey
}

func rateOf(c odds.Contest, hands ...string) (rate odds.Rate) {
	for _, win := range c.Wins {
		rate.Of = win.Of
		if slices.Contains(hands, win.Hand) {
			rate.Times += win.Times
		}
	}
	return rate
}

// near allows four standard errors, which chance exceeds once in 15,000 times.
func near(t *testing.T, what string, got odds.Rate, want float64) {
	t.Helper()
	if got.Of == 0 || math.Abs(got.Share()-want) > 4*math.Sqrt(want*(1-want)/float64(got.Of)) {
		t.Errorf("%s: %+v is %.4f, want %.4f", what, got, got.Share(), want)
	}
}

// Heads-up two-card guts is small enough to count: 1,624,350 deals, judged here by ranks alone.
func TestSurveyAgreesWithEnumeration(t *testing.T) {
	type two struct {
		cards [2]cards.Card
		worth int
	}
	const pair = 1000
	var hands []two
	deck := cards.Deck()
	for i, a := range deck {
		for _, b := range deck[:i] {
			worth := 20*int(max(a.Rank(), b.Rank())) + int(min(a.Rank(), b.Rank()))
			if a.Rank() == b.Rank() {
				worth += pair
			}
			hands = append(hands, two{[2]cards.Card{a, b}, worth})
		}
	}
	var pairs, ties odds.Rate
	for _, a := range hands {
		for _, b := range hands {
			if slices.Contains(a.cards[:], b.cards[0]) || slices.Contains(a.cards[:], b.cards[1]) {
				continue
			}
			pairs.Of++
			if max(a.worth, b.worth) > pair {
				pairs.Times++
			}
			ties.Of++
			if a.worth == b.worth {
				ties.Times++
			}
		}
	}
	survey := take(t, build(t, "two-card-guts", nil), 2, 30_000)
	near(t, "pairs", rateOf(survey.Contests[0], "Pair"), pairs.Share())
	near(t, "ties", survey.Split, ties.Share())
	near(t, "short deck", survey.Short, 0)
}

func TestSurveyAgreesWithArithmetic(t *testing.T) {
	// Chicago for three has nine hole cards.
	spade := take(t, build(t, "chicago", nil), 3, 3000).Contests[1]
	noSpade := 1.0
	for i := range 9 {
		noSpade *= float64(39-i) / float64(52-i)
	}
	near(t, "the ace of spades", rateOf(spade, "Ace of spades"), 9.0/52)
	near(t, "no spade", rateOf(spade, "Nobody"), noSpade)

	// With one card each, and five of a colour never needed, a lone half carries when nobody is red.
	red := rules.Rules{
		Name: "Red", Seats: 2, Steps: []rules.Step{{Do: rules.Deal, Down: 1}, {Do: rules.Showdown}},
		Judging: rules.Judging{Halves: []rules.Half{{Name: "red", Goal: rules.High, Colour: cards.Red}}},
	}
	near(t, "carries", take(t, red, 2, 5000).Carried, 26.0/52*25/51)

	// Seven players use 49 cards, and each four among the 28 up cards buys one more.
	baseball := build(t, "baseball", nil)
	near(t, "short deck", take(t, baseball, 7, 3000).Short, 28.0/52*27/51*26/50*25/49)
	near(t, "never short", take(t, baseball, 6, 200).Short, 0)
}

func TestDrawsAreSensible(t *testing.T) {
	share := func(options rules.Options, hands ...string) float64 {
		return rateOf(take(t, build(t, "five-card-draw", options), 2, 1500).Contests[0], hands...).Share()
	}
	// As dealt, or drawn to at random, the better of two hands is no pair 25% of the time, and an eight low or better 4%.
	if got := share(nil, "High card"); got > 0.15 {
		t.Errorf("high card wins %.2f after the draw", got)
	}
	if got := share(rules.Options{"goal": "low"}, "Five low", "Six low", "Seven low", "Eight low"); got < 0.2 {
		t.Errorf("an eight or better wins %.2f after the draw", got)
	}
}

func TestEveryGameCanBeSurveyed(t *testing.T) {
	const deals = 4
	for _, game := range slices.DeleteFunc(cataloguetest.Variants(t), func(game rules.Rules) bool { return !odds.Applies(game) }) {
		for _, players := range []int{rules.MinSeats, game.Seats} {
			survey := take(t, game, players, deals)
			if want := max(game.Count(rules.Stay), len(game.Judging.Halves)); len(survey.Contests) != want {
				t.Fatalf("%s %v: %d contests, want %d", game.ID, game.Options, len(survey.Contests), want)
			}
			for _, contest := range survey.Contests {
				if contest.Wins[0].Of != deals {
					t.Fatalf("%s %v: %+v", game.ID, game.Options, contest)
				}
			}
		}
	}
}

func TestSurveyRepeatsAndSaysItsChoices(t *testing.T) {
	game := build(t, "mad-rush", nil)
	survey := take(t, game, 5, 50)
	if again := take(t, game, 5, 50); !reflect.DeepEqual(survey, again) {
		t.Errorf("%+v\nthen %+v", survey, again)
	}
	if said := strings.Join(survey.Choices, " "); len(survey.Choices) != 3 || !strings.Contains(said, "draws to") || !strings.Contains(said, "miss least") {
		t.Errorf("choices: %s", said)
	}
}

func TestSurveyStopsWhenAskedTo(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := odds.Take(ctx, build(t, "holdem", nil), 4, math.MaxInt, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// BenchmarkSurvey measures one simulated deal for six players.
func BenchmarkSurvey(b *testing.B) {
	for _, g := range catalogue.Games() {
		b.Run(string(g.ID), func(b *testing.B) { take(b, build(b, g.ID, nil), 6, b.N) })
	}
}

func TestAClaimsPoolLeavesOutDiscards(t *testing.T) {
	game := build(t, "bullshit", nil)
	game.Steps = []rules.Step{{Do: rules.Deal, Down: 5}, {Do: rules.Discard, Cards: 4}, {Do: rules.Claim}}
	if rate := rateOf(take(t, game, 2, 50).Contests[0], "Pair", "High card"); rate.Times != 50 {
		t.Errorf("two cards made more than a pair: %+v", rate)
	}
}
