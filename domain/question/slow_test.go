package question_test

import (
	"encoding/json"
	"flag"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"houserules/domain/cards"
	"houserules/domain/catalogue"
	"houserules/domain/question"
	"houserules/domain/rules"
)

var (
	dealsEach = flag.Int("deals", 120, "the least number of random showdowns for each game")
	dealSeed  = flag.Uint64("seed", 1, "seed of the random showdowns")
)

// Each set of options meets a new set of twists on each pass, so eight passes try every combination.
func TestAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(*dealSeed, 0))
	var judged int
	for _, game := range catalogue.Games() {
		options := optionSets(t, game)
		if testing.Short() {
			random.Shuffle(len(options), func(i, j int) { options[i], options[j] = options[j], options[i] })
			options = options[:min(len(options), *dealsEach)]
		}
		for i := range max(len(options), *dealsEach) {
			pass, set := i/len(options), i%len(options)
			twists := twistSets(game, options[set])
			d := randomDeal(t, random, game.ID, options[set], twists[(pass+set)%len(twists)])
			line, err := json.Marshal(d)
			if err != nil {
				t.Fatal(err)
			}
			got, why := rule(t, line)
			if want := d.slowRuling(); !reflect.DeepEqual(got, want) {
				t.Fatalf("%s\n got %+v\nwant %+v\n%s", line, got, want, why)
			}
			judged++
		}
	}
	t.Logf("%d showdowns", judged)
}

// optionSets returns one set of options for each different way that the game can be judged.
func optionSets(t *testing.T, game catalogue.Game) (distinct []rules.Options) {
	t.Helper()
	sets := []rules.Options{{}}
	for _, option := range game.Options {
		for _, set := range sets {
			for _, value := range option.Values {
				if value != option.Default {
					more := maps.Clone(set)
					more[option.Name] = value
					sets = append(sets, more)
				}
			}
		}
	}
	seen := map[string]bool{}
	for _, set := range sets {
		r := build(t, game.ID, set, nil)
		parts := []any{question.NeedsOf(r)}
		for step := range r.Steps {
			if r.Steps[step].Do == rules.Stay {
				parts = append(parts, r.JudgingAt(step))
			}
		}
		key, err := json.Marshal(append(parts, r.Judging))
		if err != nil {
			t.Fatal(err)
		}
		if !seen[string(key)] {
			seen[string(key)], distinct = true, append(distinct, set)
		}
	}
	return distinct
}

func twistSets(game catalogue.Game, options rules.Options) [][]string {
	sets := [][]string{nil}
	for _, twist := range catalogue.Twists() {
		if _, err := catalogue.Build(game.ID, options, []rules.TwistID{twist.ID}); err != nil {
			continue
		}
		for _, set := range sets {
			sets = append(sets, append(slices.Clone(set), string(twist.ID)))
		}
	}
	return sets
}

func build(t testing.TB, id rules.GameID, options rules.Options, twists []rules.TwistID) rules.Rules {
	t.Helper()
	r, err := catalogue.Build(id, options, twists)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// stackedDeck is shuffled, but often has some ranks or one suit on top, to make ties and rare hands common.
// Its jokers are among the first cards.
func stackedDeck(random *rand.Rand, jokers int) []cards.Card {
	deck := cards.Deck()
	random.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
	bias, suit, rank := random.IntN(5), deck[0].Suit(), deck[1].Rank()
	var top, rest []cards.Card
	for _, c := range deck {
		switch {
		case bias == 0 && c.Rank().AceLow() > 7,
			bias == 1 && c.Suit() != suit && random.IntN(5) > 0,
			bias == 2 && (c.Rank()+13-rank)%13 > 3:
			rest = append(rest, c)
		default:
			top = append(top, c)
		}
	}
	deck = slices.Concat(top, rest)
	for range jokers {
		deck = slices.Insert(deck, random.IntN(16), cards.Joker)
	}
	return deck
}

func randomDeal(t *testing.T, random *rand.Rand, id rules.GameID, options rules.Options, twists []string) deal {
	t.Helper()
	r := build(t, id, options, nil)
	needs, deck := question.NeedsOf(r), stackedDeck(random, r.Judging.Jokers)
	take := func(n int) string {
		taken := cards.Format(deck[:n])
		deck = deck[n:]
		return taken
	}
	pick := func(list string) string {
		words := strings.Split(list, ",")
		return words[random.IntN(len(words))]
	}
	d := deal{Game: string(id), Options: options, Twists: twists, Pot: random.IntN(2000), Chip: []int{1, 5, 25}[random.IntN(3)]}
	if d.Board = take(r.Judging.Board.Cards); needs.Shared && random.IntN(8) == 0 {
		d.Board = strings.TrimSpace(d.Board + " " + take(1))
	}
	if needs.Previous {
		d.Previous = pick(",2,7,J,A")
	}
	if needs.Followed {
		d.Followed = pick(",3,9,K")
	}
	if needs.Claim {
		d.Claim = pick("high-card K,pair,pair T,two-pair 9 4,three-of-a-kind J,straight 9,flush K 9,full-house 6 A,four-of-a-kind,straight-flush 7")
	}
	round := needs.Sizes[random.IntN(len(needs.Sizes))]
	for i := range 2 + random.IntN(3) {
		size := round
		if needs.Varies && !needs.Claim {
			size = max(size+random.IntN(9)-6, 0)
			if id == "seven-twenty-seven" {
				size = 2 + random.IntN(5)
			}
		}
		down := min(size, 3)
		if needs.Claim {
			down = size
		}
		s := seat{Name: question.Letter(i), Down: take(down), Up: take(size - down)}
		if needs.Declare {
			s.Declare = pick("high,low,both,both")
		}
		d.Players = append(d.Players, s)
	}
	return d
}
