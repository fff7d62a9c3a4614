package catalogue

import "houserules/domain/rules"

var (
	betCap = ceiling("cap", "Most that a player can bet", None)
	post   = number("post", "Times the bet that hitting the post costs", 2, 1, rules.MaxPost)
)

var inBetween = Game{
	ID: "in-between", Name: "In-Between", Family: Guts, Aliases: []string{"Acey-Deucey", "Between the Sheets"}, Varies: true,
	Summary: "Bet the pot that a third card falls between your two.",
	Options: []Option{betCap, post},
	build: func(c chosen) rules.Rules {
		turns := rules.Step{Do: rules.BetBetween, Cap: c.amount(betCap), Post: c.number(post)}
		return rules.Rules{Seats: rules.MaxSeats, Steps: steps{turns}, Judging: turns.Do.Wager()}
	},
}
