// Package whowins serves the "Who wins?" page, which needs no night and records nothing.
package whowins

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"houserules/domain/cards"
	"houserules/domain/catalogue"
	"houserules/domain/club"
	"houserules/domain/question"
	"houserules/domain/refusal"
	"houserules/domain/role"
	"houserules/domain/rules"
	"houserules/domain/showdown"
	"houserules/http/internal/web"
	"houserules/views/whowins"
)

// Routes adds the page.
func Routes(r *web.Router) {
	r.Get(whowins.Path, role.Viewer, web.With(web.Club, show))
	r.Gallery("Rulings", whowins.Exhibits)
}

func show(c *web.Context, house *club.Club) (err error) {
	form := c.QueryParams()
	choice := club.ChoiceFrom(form)
	page := whowins.Page{Games: house.Games(), Pot: form.Get("pot")}
	page.Game, err = house.Game(cmp.Or(choice.Game, catalogue.Games()[0].ID))
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(page.Games, func(g catalogue.Game) bool { return g.ID == page.Game.ID }) {
		page.Games = append(page.Games, page.Game) // shelved, but an old link still names it
	}
	// The form was drawn for another game, whose options and places mean nothing to this one.
	changed := form.Has("options-of") && form.Get("options-of") != string(page.Game.ID)
	choice.Game = page.Game.ID
	if changed {
		choice.Options = nil
	}
	usual, stakes, err := house.Choose(club.Choice{Game: choice.Game})
	if err != nil {
		return err
	}
	for _, twist := range catalogue.Twists() {
		if twist.Fits(usual) == nil {
			page.Twists = append(page.Twists, twist)
		} else {
			choice.Twists = slices.DeleteFunc(choice.Twists, func(id rules.TwistID) bool { return id == twist.ID })
		}
	}
	page.Options = house.Usual(choice.Game)
	maps.Copy(page.Options, choice.Options)
	page.Game.Options = question.Bearing(page.Game)

	// A mistyped option is shown beside the cards already entered, which are kept under the game's usual rules.
	chosen, _, unusable := house.Choose(choice)
	if unusable != nil {
		chosen = usual
	}
	if changed {
		form = carriedOver(house, form, chosen)
	}
	page.Sheet = readEntry(chosen, form, changed)
	refused := tap(page.Sheet, form)
	if problem := cmp.Or(unusable, judge(&page, &web.Fields{Values: form}, stakes), refused); problem != nil {
		page.Problem = problem.Error()
	}
	if unusable != nil {
		page.Answer = nil
	}
	return c.Render(whowins.View(page))
}

// judge reads what is not cards, and has the showdown judged once no card is awaited.
func judge(page *whowins.Page, f *web.Fields, stakes rules.Stakes) error {
	q, needs := page.Sheet.Question(), page.Sheet.Needs
	q.Chip, q.Currency = stakes.Chip, stakes.Currency
	if needs.Claim {
		page.Claims = showdown.Claims(q.Rules.Judging)
		q.Claim = readClaim(q.Rules.Judging, f.Values["claim"])
	}
	if needs.Previous {
		q.Previous = web.Parse(f.Optional("previous"), cards.ParseRank)
	}
	if needs.Followed {
		q.Followed = web.Parse(f.Optional("followed"), cards.ParseRank)
	}
	q.Pot = f.Optional("pot").Money()
	page.Claim, page.Previous, page.Followed = q.Claim, q.Previous, q.Followed
	switch {
	case f.Err != nil || page.Sheet.At != question.Nowhere:
		return f.Err
	case needs.Claim && q.Claim.IsZero():
		return refusal.Invalidf("Choose the claim that was called.")
	}
	answer, err := q.Answer()
	if err == nil {
		page.Answer = &answer
	}
	return err
}

// readClaim takes a category and its ranks as far as they make a possible
// claim: when an early choice is changed, the later ones may no longer fit.
func readClaim(j rules.Judging, parts []string) (claim showdown.Claim) {
	for i, part := range parts {
		longer, err := showdown.ParseClaim(strings.Join(parts[:i+1], " "))
		if part == "" || err != nil || showdown.CheckClaim(j, longer) != nil {
			break
		}
		claim = longer
	}
	return claim
}
