package table

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/night"
	"houserules/domain/refusal"
	"houserules/events"
	"houserules/http/internal/web"
	"houserules/projections"
)

// The headers of a tap's answer.
const (
	// versionHeader is the night's version right after that tap, which the next one in the queue is checked against.
	versionHeader = "Table-Version"
	// positionHeader orders the views that reach a screen by different ways.
	positionHeader = "Table-Position"
	// offerHeader is the address of a sheet to open: the cure for a refusal, or the next thing to do.
	offerHeader = "Table-Offer"
)

// tap is one command for the open night, under the log's lock.
type tap struct {
	fields
	c     *web.Context
	tx    *projections.Tx
	night *night.Night
	// next is the address of a sheet to open once the tap is saved, if any.
	next string
}

// decider returns the events of a tap. They are dropped if one of its fields could not be read.
type decider func(*tap) ([]event.Event, error)

var errNoNight = refusal.New(refusal.Conflict, "No night is under way. Start one at the table.")

func (h *hub) tap(decide decider) web.Handler {
	return func(c *web.Context) error {
		t := &tap{fields: fields{values: c.Request().Form}, c: c}
		number, err := t.nightShown()
		if err != nil {
			return err
		}
		command, err := c.Command(projections.NightStream(number))
		if err != nil {
			return err
		}
		receipt, err := c.Store.Run(c.Ctx(), command, func(tx *projections.Tx) (err error) {
			if t.night, err = tx.Night(number); err != nil {
				return err
			}
			if !t.night.Open() {
				return errNoNight
			}
			t.tx, t.night = tx, t.night.Named(tx.Club().Name)
			facts, err := decide(t)
			if t.err != nil {
				return t.err
			}
			if err != nil {
				return err
			}
			return tx.RecordNight(number, facts...)
		})
		if err != nil {
			t.offerCure(err)
			return err
		}
		if t.next != "" {
			c.Response().Header().Set(offerHeader, t.next)
		}
		return h.acknowledge(c, receipt, projections.NightStream(number))
	}
}

// nightShown is the night that the sender was looking at. A tap that was kept
// through a long sleep names it, so that it cannot land on a later night at the same version.
func (t *tap) nightShown() (night.Number, error) {
	if number := t.number("night"); number > 0 || t.err != nil {
		return night.Number(number), t.err
	}
	tonight, err := t.c.Store.Tonight(t.c.Ctx())
	if err != nil {
		return 0, err
	}
	if tonight == nil {
		return 0, errNoNight
	}
	return tonight.Number, nil
}

func (t *tap) offerCure(err error) {
	header := t.c.Response().Header()
	if short, ok := errors.AsType[*night.ShortError](err); ok {
		header.Set(offerHeader, fmt.Sprintf("/table/sheets/short?player=%d&needs=%s", short.Player, short.Needs.Decimal()))
	} else if twice, ok := errors.AsType[*hand.DuplicateError](err); ok {
		header.Set(offerHeader, fmt.Sprintf("/table/sheets/duplicate?slot=%d&with=%d", twice.Other, t.slot("slot")))
	}
}

func (h *hub) start(c *web.Context) error {
	command, err := c.Command("")
	if err != nil {
		return err
	}
	receipt, err := c.Store.Run(c.Ctx(), command, func(tx *projections.Tx) error {
		_, err := tx.BeginNight()
		return err
	})
	if err != nil {
		return err
	}
	c.Response().Header().Set(offerHeader, "/table/sheets/seats")
	var started events.Stream
	for stream := range receipt.Versions {
		started = stream
	}
	return h.acknowledge(c, receipt, started)
}

// acknowledge answers the table's script with the new view, and sends a form from any other page to the table.
func (h *hub) acknowledge(c *web.Context, receipt projections.Receipt, stream events.Stream) error {
	if strings.Contains(c.Request().Header.Get("Accept"), "text/html") {
		return c.Done("/", "")
	}
	c.Response().Header().Set(versionHeader, strconv.FormatInt(int64(receipt.Versions[stream]), 10))
	return h.frameOf(receipt.Present).answer(c)
}
