package catalogue

import "houserules/domain/rules"

var takeItOrLeaveIt = Game{
	ID: "take-it-or-leave-it", Name: "Take It or Leave It", Family: Stud, Varies: true,
	Summary: "Five-card stud, high-low: keep each up card, or push it along for nothing.",
	Options: splitOptions,
	build:   push.with(rules.Options{"push": "0"}),
}
