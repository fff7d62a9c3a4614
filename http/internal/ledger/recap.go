package ledger

import (
	"net/http"

	"houserules/domain/ledger"
	"houserules/http/internal/web"
	views "houserules/views/ledger"
)

func showRecords(c *web.Context, book *ledger.Book) error {
	period, _, err := listing(c, book)
	if err != nil {
		return err
	}
	return c.Render(views.Records(book, period))
}

// publish gives the club as one file. It holds nothing that a viewer cannot read on the site.
func publish(c *web.Context) error {
	book, hands, err := c.Store.Publication(c.Ctx(), 1)
	if err != nil {
		return err
	}
	file := views.Publication{Book: book, Hands: hands, Made: c.Now()}
	html, err := file.HTML(c.Ctx())
	if err != nil {
		return err
	}
	c.Download(file.Name(), "text/html; charset=utf-8")
	return c.HTMLBlob(http.StatusOK, html)
}
