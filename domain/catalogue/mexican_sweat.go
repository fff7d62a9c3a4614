package catalogue

import "houserules/domain/rules"

var mexicanSweat = Game{
	ID: "mexican-sweat", Name: "Mexican Sweat", Family: Unusual, Varies: true,
	Summary: "Seven down and nobody looks; turn yours until you lead, then bet.",
	Options: wildOptions,
	build:   func(c chosen) rules.Rules { return noPeek(c.judging(rules.Board{})) },
}

func noPeek(j rules.Judging) rules.Rules {
	return rules.Rules{Seats: 7, Steps: steps{down(7), {Do: rules.TurnToBeat}, showdown}, Judging: j}
}
