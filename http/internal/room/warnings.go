package room

import (
	"fmt"
	"strings"

	"houserules/domain/words"
	"houserules/http/internal/access"
	"houserules/http/internal/web"
)

// confirmSignOut asks unless the device can simply come back in, with nothing lost.
func confirmSignOut(c *web.Context, loss access.Loss) error {
	var warnings []string
	if loss.LockedOut {
		warnings = append(warnings, "You have no PIN, so to get back in you would have to run “houserules host-link” on the server. Go back and choose a PIN to avoid that.")
	}
	if len(loss.Closed) > 0 {
		warnings = append(warnings, closing(loss.Closed, "it"))
	}
	if len(warnings) == 0 {
		return nil
	}
	return c.Confirm("Sign it out", "Sign out “%s”? %s", loss.Name, strings.Join(warnings, " "))
}

func confirmRevoke(c *web.Context, loss access.Loss) error {
	if loss.Name == "" {
		return nil
	}
	warnings := []string{"It stops working for good, wherever it was sent."}
	if n := len(loss.Devices); n > 0 {
		warnings = append(warnings, fmt.Sprintf("It signs out %s, which will need a new link.", words.Count(n, "device")))
	}
	if len(loss.Closed) > 0 {
		warnings = append(warnings, closing(loss.Closed, words.Agree(len(loss.Devices), "that device", "they")))
	}
	return c.Confirm("Revoke it", "Revoke the link “%s”? %s", loss.Name, strings.Join(warnings, " "))
}

func closing(links []access.Link, maker string) string {
	labels := make([]string, len(links))
	for i, l := range links {
		labels[i] = "“" + l.Label + "”"
	}
	return fmt.Sprintf("The %s %s, which %s made, will never let in anybody new.", words.Agree(len(links), "link", "links"), words.And(labels), maker)
}
