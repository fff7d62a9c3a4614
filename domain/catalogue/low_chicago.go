package catalogue

import "houserules/domain/rules"

var lowChicago = Game{
	ID: "low-chicago", Name: "Low Chicago", Family: Stud, Varies: true,
	Summary: "The lowest spade in the hole takes half.",
	Options: wildOptions,
	build:   chicago.with(rules.Options{"spade": "low"}),
}
