package history

import (
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"

	"houserules/domain/audit"
	"houserules/domain/cards"
	"houserules/domain/club"
	"houserules/domain/hand"
	"houserules/domain/refusal"
	"houserules/domain/rules"
	"houserules/http/internal/web"
	"houserules/internal/commands"
	views "houserules/views/history"
	"houserules/views/ui"
)

// Two fields ride along with a what-if in its page's address: the reason
// typed so far, and a mark that the host meant to amend but had not tried it.
const (
	reasonField    = "reason"
	unamendedField = "unamended"
)

// whatIfIn keeps the fields of a form or a query that are the what-if itself.
func whatIfIn(fields url.Values) url.Values {
	whatIf := url.Values{}
	maps.Copy(whatIf, fields)
	for _, other := range []string{ui.CommandField, ui.VersionField, ui.BackField, reasonField, unamendedField} {
		whatIf.Del(other)
	}
	return whatIf
}

func tryIt(c *web.Context) error { return showOutcome(c, whatIfIn(c.Form())) }

// showOutcome sends the browser to the dispute's page with a what-if tried, and the reason as it was typed.
func showOutcome(c *web.Context, query url.Values) error {
	if reason := c.Form().Get(reasonField); reason != "" {
		query.Set(reasonField, reason)
	}
	return c.Done(views.DisputeURL(c.NightNumber(), c.Number("dispute"))+"?"+query.Encode()+"#outcome", "")
}

// try reads a what-if from a query and tries it. A query that only names the
// kind of what-if gets its form and no proposal. Even with an error, the form is there to draw.
func try(hearing commands.Hearing, query url.Values, house *club.Club) (w *views.WhatIf, err error) {
	file, pot := hearing.Case, hearing.Pot
	query = whatIfIn(query)
	w = &views.WhatIf{Trial: views.Trial(query.Get("try")), Query: query}
	facts, judged := pot.Facts()
	switch tried := len(query) > 1; {
	case w.Trial == views.TryVoid:
		w.Proposal, err = file.TryVoid(pot)
	case w.Trial == views.TryWinners || !judged:
		w.Trial = views.TryWinners
		w.Winners, err = winnersOf(&web.Fields{Values: query}, pot)
		if err == nil && tried {
			w.Proposal, err = file.TryWinners(pot, w.Winners)
		}
	default:
		w.Trial, w.Facts, w.Choices = views.TryCards, facts, pot.Choices(house)
		err = readFacts(&web.Fields{Values: query}, &w.Facts, w.Choices)
		if err == nil && tried {
			w.Proposal, err = file.TryFacts(pot, w.Facts, house)
		}
	}
	return w, err
}

// winnersOf reads the fields winner.HALF. A half that is not in the query keeps the winners that it has.
func winnersOf(f *web.Fields, pot *audit.Pot) (map[rules.HalfName][]hand.Seat, error) {
	winners := map[rules.HalfName][]hand.Seat{}
	for _, half := range pot.Then.Halves(pot.Paid) {
		field := "winner." + string(half.Name)
		if !f.Has(field) {
			winners[half.Name] = pot.Winners(half.Name)
		}
		for _, text := range filled(f.Values[field]) {
			winners[half.Name] = append(winners[half.Name], web.Parse(f.Part(field, text), parseSeat))
		}
	}
	return winners, f.Err
}

func parseSeat(text string) (hand.Seat, error) {
	s, err := strconv.Atoi(text)
	if err != nil {
		return hand.Nobody, refusal.Invalidf("%.24q is not a seat.", text)
	}
	return hand.Seat(s), nil
}

// readFacts changes whichever facts the query has a field for.
func readFacts(f *web.Fields, facts *audit.Facts, choices audit.Choices) error {
	lists := map[string]*[]cards.Card{"board": &facts.Public.Board, "shared": &facts.Public.Shared}
	for i := range facts.Hands {
		h := &facts.Hands[i]
		lists[fmt.Sprint("down.", i)], lists[fmt.Sprint("up.", i)] = &h.Down, &h.Up
		if field := fmt.Sprint("declared.", i); f.Has(field) {
			h.Declared = rules.HalfName(f.Get(field))
		}
	}
	for field, list := range lists {
		if f.Has(field) {
			*list = readCards(f, field)
		}
	}
	for field, rank := range map[string]*cards.Rank{"followed": &facts.Public.Followed, "previous": &facts.Public.Previous} {
		if f.Has(field) {
			*rank = web.Parse(f.Optional(field), cards.ParseRank)
		}
	}
	for _, o := range choices.Options {
		if field := "option." + o.Name; f.Has(field) {
			facts.Options[o.Name] = f.Get(field)
		}
	}
	if f.Has("twist") {
		facts.Twists = club.ChoiceFrom(url.Values{"twist": filled(f.Values["twist"])}).Twists
	}
	return f.Err
}

// readCards drops the blanks, except from a board. That keeps its places, so a blank there is a card that nobody saw.
func readCards(f *web.Fields, field string) []cards.Card {
	list := make([]cards.Card, len(f.Values[field]))
	for i, text := range f.Values[field] {
		list[i] = web.Parse(f.Part(field, text), cards.Parse)
	}
	return slices.DeleteFunc(list, func(c cards.Card) bool { return !c.Seen() && field != "board" })
}

func filled(values []string) []string {
	return slices.DeleteFunc(slices.Clone(values), func(value string) bool { return value == "" })
}
