package question_test

import (
	"math/rand/v2"
	"testing"

	"houserules/domain/cards"
	"houserules/domain/catalogue"
	"houserules/domain/question"
	"houserules/domain/rules"
	"houserules/domain/showdown"
)

// BenchmarkShowdown judges and explains a full table of each game, with its costliest options and all three twists.
func BenchmarkShowdown(b *testing.B) {
	costly := rules.Options{"goal": "high-low", "low": "deuce-to-seven", "wild-ties": "fewest-wilds", "long": "on"}
	for _, game := range catalogue.Games() {
		options := rules.Options{}
		for _, o := range game.Options {
			if value, ok := costly[o.Name]; ok {
				options[o.Name] = value
			}
			if o.Name == "cards" {
				options[o.Name] = o.Values[len(o.Values)-1]
			}
		}
		sets := twistSets(game, options)
		var twists []rules.TwistID
		for _, id := range sets[len(sets)-1] {
			twists = append(twists, rules.TwistID(id))
		}
		questions := fullTables(build(b, game.ID, options, twists))
		b.Run(string(game.ID), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				if _, err := questions[i%len(questions)].Answer(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func fullTables(r rules.Rules) []question.Question {
	random, needs := rand.New(rand.NewPCG(1, 1)), question.NeedsOf(r)
	questions := make([]question.Question, 64)
	for i := range questions {
		deck := cards.Deck()
		random.Shuffle(len(deck), func(a, b int) { deck[a], deck[b] = deck[b], deck[a] })
		q := question.Question{Rules: r, Pot: 1005, Chip: 5}
		q.Board, deck = deck[:r.Judging.Board.Cards], deck[r.Judging.Board.Cards:]
		for ; len(q.Players) < r.Seats && len(deck) >= needs.Most(); deck = deck[needs.Most():] {
			player := showdown.Contender{Down: deck[:needs.Most()]}
			if needs.Declare {
				player.Declared = rules.Both
			}
			q.Players = append(q.Players, player)
		}
		if needs.Claim {
			q.Claim = showdown.Claims(r.Judging)[0]
		}
		questions[i] = q
	}
	return questions
}
