package catalogue

import "houserules/domain/rules"

var razz = Game{
	ID: "razz", Name: "Razz", Family: Stud, Aliases: []string{"lowball"}, Varies: true,
	Summary: "Seven-card stud for the best low.",
	Options: wildOptions,
	build:   sevenCardStud.with(rules.Options{"goal": "low"}),
}
