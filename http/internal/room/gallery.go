package room

import (
	"strings"
	"unicode"

	"houserules/http/internal/web"
	"houserules/views/gallery"
	"houserules/views/ui"
)

func exhibitPath(g web.Gallery, e ui.Exhibit) string {
	return "/gallery/" + slug(g.Name) + "/" + slug(e.Name)
}

func slug(name string) string {
	isGap := func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return strings.Join(strings.FieldsFunc(strings.ToLower(name), isGap), "-")
}

func showGallery(r *web.Router) web.Handler {
	return func(c *web.Context) error {
		var wings []gallery.Wing
		for _, g := range r.Galleries() {
			wing := gallery.Wing{Name: g.Name}
			for _, e := range g.Exhibits() {
				wing.Exhibits = append(wing.Exhibits, ui.Link{Label: e.Name, URL: exhibitPath(g, e)})
			}
			wings = append(wings, wing)
		}
		return c.Render(gallery.Index(wings))
	}
}

func showExhibit(r *web.Router) web.Handler {
	return func(c *web.Context) error {
		for _, g := range r.Galleries() {
			if slug(g.Name) != c.Param("wing") {
				continue
			}
			for _, e := range g.Exhibits() {
				if slug(e.Name) != c.Param("exhibit") {
					continue
				}
				if e.Whole {
					return c.Render(e.View)
				}
				return c.Render(gallery.Framed(e))
			}
		}
		return web.NoSuchPage(c)
	}
}
