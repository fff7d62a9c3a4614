package catalogue

import "houserules/domain/rules"

var bigO = Game{
	ID: "big-o", Name: "Big O", Family: SharedCards, Varies: true,
	Summary: "Omaha with five cards each, high-low, eight or better.",
	Options: append([]Option{declare, bothTies}, wildOptions...),
	build:   omaha.with(rules.Options{"cards": "5", "goal": "high-low", "qualifier": "eight"}),
}
