package table

import (
	"cmp"

	"houserules/domain/club"
	"houserules/domain/hand"
	"houserules/domain/history"
	"houserules/events"
	"houserules/http/internal/web"
	"houserules/internal/commands"
	"houserules/projections"
)

// lookBack is how many hands are searched for the level that a club last used: about a night.
const lookBack = 30

// start opens a night. A club that has played keeps to its level, and a new one is asked for its own.
func (h *hub) start(c *web.Context) error {
	last, err := lastLevel(c)
	if err != nil {
		return err
	}
	receipt, err := c.Run(web.AnyVersion, func(tx *commands.Tx) error {
		if _, err := tx.BeginNight(); err != nil {
			return err
		}
		if level := cmp.Or(tx.Club().Level(), last); level != "" {
			return tx.ChooseLevel(level)
		}
		return nil
	})
	if err != nil {
		return err
	}
	next := seatsSheet
	if receipt.Present.Club.Level() == "" {
		next = "/table/sheets/level"
	}
	c.Response().Header().Set(offerHeader, next)
	var started events.Stream
	for stream := range receipt.Versions {
		if stream != projections.ClubStream {
			started = stream
		}
	}
	return h.acknowledge(c, receipt.Present, receipt.Versions[started])
}

// lastLevel is that of the club's last game that the referee knew. It is empty if there has been none.
func lastLevel(c *web.Context) (hand.Level, error) {
	recent, err := c.Store.HandsBefore(c.Ctx(), history.Filter{}, history.Place{}, lookBack)
	for _, played := range recent.Hands {
		if played.Game != club.AnotherGame {
			return played.Level, err
		}
	}
	return "", err
}
