package web

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"net/url"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"

	"houserules/domain/club"
	"houserules/domain/event"
	"houserules/domain/money"
	"houserules/domain/night"
	"houserules/domain/refusal"
	"houserules/domain/role"
	"houserules/events"
	"houserules/http/internal/access"
	"houserules/internal/commands"
	"houserules/projections"
	"houserules/views/ui"
)

// maxCommandID is the longest id that a form may give its command.
const maxCommandID = 64

// Context is one request, from a device that is trusted with its route. All of
// its text is known to be UTF-8 without NUL.
type Context struct {
	echo.Context
	Store  *projections.Store
	Role   role.Role
	Device access.Device
	// Currency, if set, is the one that the page is drawn in: that of the night which it is about.
	Currency money.Currency

	router *Router
	limit  MaxBody
	read   bool // the body has been taken in
}

// Ctx ends when the device goes away.
func (c *Context) Ctx() context.Context { return c.Request().Context() }

// Now is the time by the log's clock.
func (c *Context) Now() time.Time {
	if c.Store == nil {
		return time.Now() // the server is starting
	}
	return c.Store.Log.Now()
}

// Actor is this device, as the log records it.
func (c *Context) Actor() event.Actor {
	return event.Actor{Name: c.Device.Name, Device: string(c.Device.ID)}
}

// Command is the command that a ui.Form sent. It is refused as stale unless the
// stream is still at the version that the form showed; AnyVersion leaves that unchecked.
//
// Its id covers what was typed. The same form sent twice is one command, but a
// form that was brought back with Back and filled in anew is another.
func (c *Context) Command(stream events.Stream) (events.Command, error) {
	form := maps.Clone(c.Request().PostForm)
	id := form.Get(ui.CommandField)
	if id == "" || len(id) > maxCommandID {
		return events.Command{}, refusal.Invalidf("The form has no usable command id. Reload the page and try again.")
	}
	command := events.Command{Actor: c.Actor()}
	if stream != AnyVersion {
		version, err := strconv.ParseInt(form.Get(ui.VersionField), 10, 64)
		if err != nil || version < 0 {
			return events.Command{}, refusal.Invalidf("The form does not say what it showed. Reload the page and try again.")
		}
		command.Expect = events.Expected{Stream: stream, Version: event.Version(version)}
	}
	form.Del(ui.VersionField)
	form.Del(ui.BackField)
	sum := sha256.Sum256([]byte(c.Request().URL.RequestURI() + "\n" + form.Encode()))
	command.ID = event.CommandID(id + "." + hex.EncodeToString(sum[:6]))
	return command, nil
}

// AnyVersion is the stream to expect for a command that checks by itself that it
// still applies, so that two phones do not get in each other's way.
const AnyVersion events.Stream = ""

// Run runs a form's command as this device, once however often it is sent. See [Context.Command] for the stream.
func (c *Context) Run(expect events.Stream, run func(*commands.Tx) error) (projections.Receipt, error) {
	command, err := c.Command(expect)
	if err != nil {
		return projections.Receipt{}, err
	}
	return c.Store.Run(c.Ctx(), command, func(tx *projections.Tx) error {
		return run(&commands.Tx{Tx: tx, Role: c.Role, Device: command.Actor.Device, Command: command.ID, Phones: &c.router.Phones, Confirm: c.Confirm})
	})
}

// Do is Run and then, if the command worked, Done.
func (c *Context) Do(expect events.Stream, address, message string, run func(*commands.Tx) error) error {
	if _, err := c.Run(expect, run); err != nil {
		return err
	}
	return c.Done(address, message)
}

// DoOnClub is Do for one decision of the club. Such a form replaces one whole
// thing, so it need not be refused because a player was added meanwhile.
func (c *Context) DoOnClub(address, message string, decide func(*club.Club) ([]event.Event, error)) error {
	return c.Do(AnyVersion, address, message, func(tx *commands.Tx) error { return tx.OnClub(decide) })
}

// numbered are the path parameters that count from 1. An address with anything else there reaches no handler.
var numbered = []string{"n", "hand", "pot", "dispute", "player", "entry", "import"}

// Number reads one of the numbered path parameters.
func (c *Context) Number(param string) int { return Field{text: c.Param(param)}.IntOr(0) }

// NightNumber is that of the night in the address.
func (c *Context) NightNumber() night.Number { return night.Number(c.Number("n")) }

// Form is all that was posted, without the query.
func (c *Context) Form() url.Values { return c.Request().PostForm }
