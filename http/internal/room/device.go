package room

import (
	"net/http"

	"houserules/http/internal/web"
)

func keepLook(c *web.Context) error {
	if err := c.KeepLook(); err != nil {
		return err
	}
	return c.NoContent(http.StatusNoContent)
}
