// Package ui is the kit that every page is built from: layouts, cards, money,
// forms and notices. /gallery shows each piece.
package ui

import (
	"cmp"
	"context"
	"net/url"
	"time"

	"houserules/domain/money"
	"houserules/domain/role"
)

// Theme is a device's choice of light or dark.
type Theme string

// The themes.
const (
	Auto  Theme = "auto"
	Light Theme = "light"
	Dark  Theme = "dark"
)

// Deck is a device's choice of suit colours.
type Deck string

// The decks.
const (
	TwoColour  Deck = "two-colour"
	FourColour Deck = "four-colour"
)

// Page is what every view may know about who is looking, and where.
type Page struct {
	Role     role.Role
	Device   string // this device's name
	Club     string
	Currency money.Currency
	Zone     *time.Location
	Now      time.Time // when the page was asked for
	Theme    Theme
	Deck     Deck
	Address  string   // the page's path and query
	Flash    string   // what the last form did
	Refused  *Refused // set when the page is drawn again for a refused form
}

// HomeScreenStart is the page that hands a browser's way in to the app on its home screen.
const HomeScreenStart = "/home-screen/start"

// manifest says what an icon on the home screen opens: the table, or else this very address, with the code that is in it.
func (p Page) manifest() string {
	if p.Address == HomeScreenStart {
		return "app/this-page.webmanifest"
	}
	return "app/table.webmanifest"
}

// Refused is a form that was turned down.
type Refused struct {
	Why    string // empty if it only waits to be confirmed
	Action string // the path and query that it was posted to
	Typed  url.Values
}

type pageKey struct{}

// With returns a context in which views are drawn for that page.
func With(ctx context.Context, p Page) context.Context {
	return context.WithValue(ctx, pageKey{}, p)
}

// From returns the page being drawn, with defaults for whatever was not set.
func From(ctx context.Context) Page {
	p, _ := ctx.Value(pageKey{}).(Page)
	p.Club, p.Zone = cmp.Or(p.Club, "House Rules"), cmp.Or(p.Zone, time.UTC)
	if p.Theme != Light && p.Theme != Dark {
		p.Theme = Auto
	}
	if p.Deck != FourColour {
		p.Deck = TwoColour
	}
	return p
}

// InCurrency returns a context in which money is drawn in a currency, if one is given.
func InCurrency(ctx context.Context, currency money.Currency) context.Context {
	p := From(ctx)
	p.Currency = cmp.Or(currency, p.Currency)
	return With(ctx, p)
}

// May reports whether whoever is looking has at least that role.
func May(ctx context.Context, least role.Role) bool { return From(ctx).Role.May(least) }

// Amount writes money in the club's currency.
func Amount(ctx context.Context, c money.Cents) string { return From(ctx).Currency.Format(c) }

// Day writes the club's date at a moment: "Fri 6 Mar 2026".
func Day(ctx context.Context, t time.Time) string {
	return t.In(From(ctx).Zone).Format("Mon 2 Jan 2006")
}

// Clock writes the club's time of day at a moment: "21:05".
func Clock(ctx context.Context, t time.Time) string { return t.In(From(ctx).Zone).Format("15:04") }

// Moment writes both Day and Clock.
func Moment(ctx context.Context, t time.Time) string { return Day(ctx, t) + ", " + Clock(ctx, t) }
