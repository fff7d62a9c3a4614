package table

import (
	"slices"

	"github.com/a-h/templ"

	"houserules/domain/club"
	"houserules/domain/hand"
	"houserules/domain/rules"
	"houserules/views/internal/sample"
	"houserules/views/ui"
)

func isOver(h *hand.Hand, _ *hand.Prompt) bool { return h.Over }

// lastBet is a round of betting, begun, just before the showdown, with at least so many still in.
func lastBet(live int) func(*hand.Hand, *hand.Prompt) bool {
	return func(h *hand.Hand, p *hand.Prompt) bool {
		return p != nil && p.Topic == hand.AboutBet && h.Step == len(h.Rules.Steps)-2 && len(h.Live()) >= live &&
			slices.ContainsFunc(h.Players, func(in hand.Player) bool { return in.Bet > 0 })
	}
}

// feltExhibits shows what the referee says, at the fullest tables and at each kind of level.
func feltExhibits() []ui.Exhibit {
	until := func(players int, choice club.Choice, level hand.Level, stop func(*hand.Hand, *hand.Prompt) bool) func() sample.Stage {
		return func() sample.Stage { return sample.Seated(players).Until(choice, level, stop) }
	}
	fromStep := func(step int) func(*hand.Hand, *hand.Prompt) bool {
		return func(h *hand.Hand, p *hand.Prompt) bool { return p != nil && p.Topic == hand.AboutBet && h.Step >= step }
	}
	baseball, queen := club.Choice{Game: "baseball"}, club.Choice{Game: "follow-the-queen"}
	twisted := club.Choice{Game: "follow-the-queen", Twists: []rules.TwistID{"st-valentines", "running-wild"}}
	estimated := until(7, queen, hand.WinnerOnly, isOver)
	return []ui.Exhibit{
		screen("Felt at the last street", until(7, baseball, hand.Everything, lastBet(6))),
		screen("Felt with the centre up", until(11, club.Choice{Game: "iron-cross"}, hand.Everything, lastBet(9))),
		screen("Felt with twists", func() sample.Stage { return estimated().Until(twisted, hand.Everything, fromStep(5)) }),
		screen("Felt with a twisted ring", until(7, club.Choice{Game: "steel-pentagon", Twists: twisted.Twists}, hand.Everything, fromStep(5))),
		screen("Felt with totals", func() sample.Stage { return sample.Seated(7).At("seven-twenty-seven", hand.AboutHit, 22) }),
		screen("Felt with two halves", until(7, club.Choice{Game: "anaconda-directors-cut"}, hand.Everything, fromStep(9))),
		screen("Felt at chips", func() sample.Stage { return estimated().Until(baseball, hand.ChipsOnly, fromStep(3)) }),
		screen("Felt with a long street", until(7, club.Choice{Game: "anaconda-directors-cut"}, hand.ChipsOnly, atOnce)),
		screen("Felt with legs", until(7, club.Choice{Game: "three-five-seven"}, hand.ChipsOnly, func(h *hand.Hand, p *hand.Prompt) bool {
			return p != nil && p.Topic == hand.AboutStay && slices.ContainsFunc(h.Players, func(in hand.Player) bool { return in.Legs > 0 })
		})),
		screen("Felt with lives", until(13, club.Choice{Game: "screw-your-neighbor"}, hand.Everything, func(h *hand.Hand, p *hand.Prompt) bool {
			return p != nil && p.Topic == hand.AboutWinners && h.Deal > 4
		})),
		screen("Felt with lines", until(11, club.Choice{Game: "elevator"}, hand.Everything, fromStep(6))),
		screen("Felt with a flop", until(5, club.Choice{Game: "holdem"}, hand.Everything, fromStep(3))),
		screen("Felt with two boards", until(8, club.Choice{Game: "omaha", Options: rules.Options{"boards": "2"}}, hand.Everything, fromStep(4))),
		screen("Felt with signs", until(7, club.Choice{Game: "good-bad-ugly"}, hand.Everything, fromStep(9))),
		screen("Felt with a joker", until(8, club.Choice{Game: "seven-card-stud", Options: rules.Options{"jokers": "2"}}, hand.Everything,
			func(h *hand.Hand, p *hand.Prompt) bool {
				return p != nil && p.Kind == hand.EnterCard && len(h.FreeJokers()) == 1
			})),
		screen("Felt with cards for sale", func() sample.Stage { return sample.Seated(7).At("buy-your-card", hand.AboutMarket, 26) }),
		screen("Felt with a card to push", func() sample.Stage { return sample.Seated(7).At("push", hand.AboutPush, 16) }),
		screen("Felt with a card to beat", until(7, club.Choice{Game: "night-baseball"}, hand.Everything, func(_ *hand.Hand, p *hand.Prompt) bool {
			return p != nil && p.Topic == hand.AboutUpCard && p.Seat == 3
		})),
		screen("Felt with a bet against the pot", func() sample.Stage { return sample.Seated(13).At("in-between", hand.AboutWager, 6) }),
		screen("Felt with a bet at chips", until(7, club.Choice{Game: "in-between"}, hand.ChipsOnly, func(_ *hand.Hand, p *hand.Prompt) bool {
			return p != nil && p.Topic == hand.AboutOutcome
		})),
		screen("Felt with prices at chips", until(7, club.Choice{Game: "buy-your-card"}, hand.ChipsOnly, atOnce)),
		screen("Felt without amounts", until(7, queen, hand.WinnerOnly, atOnce)),
		screen("Felt with estimates", estimated),
		screen("Felt with a pot alone", until(7, club.Choice{Game: club.AnotherGame, Name: "Bourré"}, hand.ChipsOnly, func(h *hand.Hand, _ *hand.Prompt) bool { return h.Pot > 0 })),
		screen("Felt in a dispute", func() sample.Stage {
			s := until(7, club.Choice{Game: "iron-cross"}, hand.ChipsOnly, fromStep(0))()
			s = s.Then(s.Night.Settle())
			return s.Then(s.Night.Answer(hand.Answer{Seats: s.Night.Hand.Live()[:2]}))
		}),
		whole("Felt on a phone", func() templ.Component {
			return sceneOf(estimated().Until(baseball, hand.Everything, lastBet(6))).watchPage()
		}),
	}
}
