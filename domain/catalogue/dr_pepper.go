package catalogue

import "houserules/domain/rules"

var drPepper = Game{
	ID: "dr-pepper", Name: "Dr Pepper", Family: Stud, Varies: true,
	Summary: "Tens, twos and fours are wild.",
	Options: []Option{wildTies},
	build:   sevenCardStud.with(rules.Options{"wild": "2 4 T"}),
}
