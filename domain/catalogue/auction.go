package catalogue

import "houserules/domain/rules"

var auctionStud = Game{
	ID: "auction", Name: "Auction", Family: Stud, Varies: true,
	Summary: "Stud in which you bid for first pick of the up cards.",
	Options: baseOptions,
	build:   func(c chosen) rules.Rules { return c.studBy(rules.Step{Do: rules.Auction}) },
}

// studBy is seven-card stud with each up card coming as a step says.
func (c chosen) studBy(up rules.Step) rules.Rules {
	return rules.Rules{Seats: 7, Steps: steps{down(2)}.times(4, up, bet).then(down(1), bet, showdown), Judging: c.studJudging()}
}
