package table

import (
	"context"
	"io"

	"github.com/a-h/templ"

	"houserules/domain/club"
	"houserules/domain/hand"
	"houserules/domain/showdown"
	"houserules/views/ui"
)

// Exhibits shows the screen with every kind of prompt and every shape of board,
// its sheets, and a phone that watches. They have no script, so they hold still.
func Exhibits() []ui.Exhibit {
	baseball := club.Choice{Game: "baseball"}
	street := func() stage {
		return seated(6).until(baseball, hand.Everything, func(h *hand.Hand, p *hand.Prompt) bool {
			return p != nil && p.Topic == hand.AboutUpCard && len(h.Slots) > 30 && len(p.Slots) == 2
		})
	}
	paid := func() stage {
		return seated(6).until(baseball, hand.Everything, func(h *hand.Hand, _ *hand.Prompt) bool { return h.Over })
	}
	claiming := func() stage {
		return seated(5).until(club.Choice{Game: "bullshit"}, hand.Everything, func(_ *hand.Hand, p *hand.Prompt) bool {
			return p != nil && p.Kind == hand.NameHand && !p.Claim.IsZero()
		})
	}
	return []ui.Exhibit{
		whole("No night", func() templ.Component { return Public(club.New(), nil).page(0, nil) }),
		screen("Between hands", paid),
		screen("Enter a card", street),
		screen("Show cards", func() stage { return seated(7).at("seven-card-stud", hand.AboutShow, 49) }),
		screen("Bet at a cross", func() stage {
			return seated(11).until(club.Choice{Game: "iron-cross"}, hand.Everything, func(h *hand.Hand, p *hand.Prompt) bool {
				return p != nil && p.Kind == hand.MakeBet && h.Step > 6 && h.At(h.Dealer).Bet > 0
			})
		}),
		screen("Turn a ring", func() stage {
			return seated(5).until(club.Choice{Game: "steel-pentagon"}, hand.Everything, func(h *hand.Hand, p *hand.Prompt) bool {
				return p != nil && p.Kind == hand.EnterCard && h.Step > 4
			})
		}),
		screen("Thirteen seats and three groups", func() stage { return seated(13).at("triplets", hand.AboutBoard, 45) }),
		screen("Pick players", func() stage { return seated(7).at("three-five-seven", hand.AboutStay, 35) }),
		screen("Pick two cards", func() stage { return seated(7).at("club-your-neighbor", hand.AboutSwap, 42) }),
		screen("Pick a card at auction", func() stage { return seated(10).at("seven-twenty-seven", hand.AboutAuction, 30, "auction") }),
		screen("Pick an option", func() stage { return seated(4).at("baseball", hand.AboutBuy, 16, "home-run") }),
		screen("Everybody chooses", func() stage { return seated(7).at("five-card-draw", hand.AboutDraw, 0) }),
		screen("The dummy", func() stage {
			return seated(3).until(club.Choice{Game: "jacks-and-piss"}, hand.Everything, func(h *hand.Hand, _ *hand.Prompt) bool {
				return len(h.Held(hand.Dummy)) > 0
			})
		}),
		screen("Name amounts", func() stage {
			return seated(13).until(club.Choice{Game: "triplets"}, hand.ResultOnly, func(*hand.Hand, *hand.Prompt) bool { return true })
		}),
		screen("Name a hand", claiming),
		screen("Showdown", func() stage { return seated(5).at("baseball", hand.AboutPay, 34) }),
		screen("Showdown for two halves", func() stage { return seated(4).at("triplets", hand.AboutPay, 0) }),
		screen("Show cards for a fine", func() stage {
			s := seated(6).at("three-five-seven", hand.AboutStay, 42)
			return s.then(s.night.Answer(hand.Answer{}))
		}),
		opened("Seating", func() stage { return seated(4) }, "seats", Subject{}),
		opened("Back at the table", func() stage { return seated(4) }, "back", Subject{Player: 2}),
		opened("Rebuy", street, "rebuy", Subject{}),
		opened("One player", street, "player", Subject{Player: 2}),
		opened("Short of chips", street, "short", Subject{Player: 2, Needs: 350}),
		opened("Repair", street, "repair", Subject{}),
		opened("Correct a card", street, "card", Subject{Slot: 3}),
		opened("A card entered twice", street, "duplicate", Subject{Slot: 3, With: 6}),
		opened("Narrow a claim", claiming, "claim", Subject{Claim: must(showdown.ParseClaim("full-house"))}),
		whole("Watching", func() templ.Component { return paid().at("iron-cross", hand.AboutBet, 0).scene().watchPage() }),
	}
}

// whole puts off playing an exhibit's hand until it is looked at.
func whole(name string, view func() templ.Component) ui.Exhibit {
	return ui.Exhibit{Name: name, Whole: true, View: templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		return view().Render(ctx, w)
	})}
}

func screen(name string, set func() stage) ui.Exhibit {
	return whole(name, func() templ.Component { return set().scene().page(0, nil) })
}

func opened(name string, set func() stage, sheet string, about Subject) ui.Exhibit {
	return whole(name, func() templ.Component {
		s := set().scene()
		return s.page(0, must(s.Sheet(sheet, about)))
	})
}
