package web

import (
	"slices"
	"strings"

	"houserules/domain/refusal"
	"houserules/views/ui"
)

// looks are what a device chooses in its menu. Each is kept in a cookie of its name.
var looks = map[string][]string{
	"theme": {string(ui.Auto), string(ui.Light), string(ui.Dark)},
	"deck":  {string(ui.TwoColour), string(ui.FourColour)},
}

// KeepLook has the device keep the theme or the deck that the form names.
func (c *Context) KeepLook() error {
	for look, choices := range looks {
		if c.Form().Has(look) && !slices.Contains(choices, c.Form().Get(look)) {
			return refusal.Invalidf("The %s is one of: %s.", look, strings.Join(choices, ", "))
		}
	}
	for look := range looks {
		if c.Form().Has(look) {
			c.setCookie(look, c.Form().Get(look), cookieLife)
		}
	}
	return nil
}

func (c *Context) renewLook() {
	for look, choices := range looks {
		if chosen := c.cookie(look); slices.Contains(choices, chosen) {
			c.setCookie(look, chosen, cookieLife)
		}
	}
}
