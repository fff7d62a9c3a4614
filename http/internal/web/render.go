package web

import (
	"cmp"
	"encoding/base64"
	"mime"
	"net/http"
	"net/url"
	"strings"

	"github.com/a-h/templ"

	"houserules/domain/role"
	"houserules/views/ui"
)

const (
	flashCookie = "flash"
	maxFlash    = 500 // characters, to fit a cookie
)

// Page says who is looking and in what club. Render calls it.
func (c *Context) Page() (ui.Page, error) {
	page := c.barePage()
	if !c.Role.May(role.Viewer) {
		return page, nil // not even the club's name is readable without a link
	}
	club, err := c.Store.Club(c.Ctx())
	if err != nil {
		return page, err
	}
	page.Club, page.Zone = club.Settings.Name, club.Settings.Location()
	page.Currency = cmp.Or(c.Currency, club.Settings.Currency)
	return page, nil
}

// barePage is as much of a Page as needs no database.
func (c *Context) barePage() ui.Page {
	address := c.Request().URL.RequestURI()
	if c.Request().Method != http.MethodGet {
		address = c.Back()
	}
	return ui.Page{
		Role: c.Role, Device: c.Device.Name, Address: address, Now: c.Now(),
		Theme: ui.Theme(c.cookie("theme")), Deck: ui.Deck(c.cookie("deck")),
	}
}

// Render answers with a view. Nothing is sent unless all of it could be drawn.
func (c *Context) Render(view templ.Component) error {
	page, err := c.Page()
	if err != nil {
		return err
	}
	if again, ok := c.Ctx().Value(redrawKey{}).(*redraw); ok {
		page.Refused = again.refused
		again.page, err = ui.Draw(c.Ctx(), page, view)
		return err
	}
	if c.WantsPage() {
		page.Flash = c.takeFlash()
		if c.Role.May(role.Viewer) {
			c.renewCookies()
		}
	}
	return c.draw(http.StatusOK, page, view)
}

func (c *Context) draw(status int, page ui.Page, view templ.Component) error {
	html, err := ui.Draw(c.Ctx(), page, view)
	if err != nil {
		return err
	}
	return c.HTMLBlob(status, html)
}

// WantsPage tells a browser that is opening a page from a script or a command-line client.
func (c *Context) WantsPage() bool {
	return strings.Contains(c.Request().Header.Get("Accept"), "text/html")
}

// Done ends a form that worked: the browser goes to a page of ours, which shows the message, if any, once.
func (c *Context) Done(address, message string) error {
	if letters := []rune(message); len(letters) > maxFlash {
		message = string(letters[:maxFlash]) + "…"
	}
	if message != "" {
		c.setCookie(flashCookie, base64.RawURLEncoding.EncodeToString([]byte(message)), 60)
	}
	if !isLocal(address) {
		address = ui.Home(c.Role)
	}
	return c.Redirect(http.StatusSeeOther, address)
}

func (c *Context) takeFlash() string {
	stored := c.cookie(flashCookie)
	if stored == "" {
		return ""
	}
	c.setCookie(flashCookie, "", -1)
	message, err := base64.RawURLEncoding.DecodeString(stored)
	if err != nil || !isText(string(message)) {
		return ""
	}
	return string(message)
}

// Back is the page of ours that the request came from, or "".
func (c *Context) Back() string {
	if back := c.Form().Get(ui.BackField); isLocal(back) {
		return back
	}
	from, err := url.Parse(c.Request().Referer())
	if err != nil || from.Host != c.Request().Host || !isLocal(from.RequestURI()) {
		return ""
	}
	return from.RequestURI()
}

// isLocal is strict because browsers read "//host" and "/\host" as other sites.
func isLocal(address string) bool {
	_, err := url.Parse(address)
	return err == nil && strings.HasPrefix(address, "/") && !strings.HasPrefix(address, "//") && !strings.HasPrefix(address, `/\`)
}

// Download says that what is written to Response from now on is a file to save. Any name is safe.
func (c *Context) Download(name, mediaType string) {
	h := c.Response().Header()
	h.Set("Content-Type", mediaType)
	h.Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
}
