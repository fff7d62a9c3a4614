package web

import (
	"context"
	"net/http"
	"time"

	"houserules/domain/refusal"
	"houserules/domain/role"
)

// The most streams that one server holds open. Dealers are counted apart, so
// that no number of phones can keep the table's own screen out.
const (
	MaxViewerStreams = 1000
	MaxDealerStreams = 100
)

// lastWords is how long a stream that is being ended may take to finish its reply.
const lastWords = time.Second

func (r *Router) streaming(h Handler) Handler {
	return func(c *Context) error {
		if c.Ctx().Value(redrawKey{}) != nil {
			return NoSuchPage(c)
		}
		open, most := &r.viewerStreams, int64(MaxViewerStreams)
		if c.Role.May(role.Dealer) {
			open, most = &r.dealerStreams, MaxDealerStreams
		}
		defer open.Add(-1)
		if open.Add(1) > most {
			return refusal.New(refusal.TooFast, "%d screens are following the table already, which is the most. Close one and try again.", most)
		}
		ctx, end := r.Door.While(c.Ctx(), c.Device)
		defer end()
		defer context.AfterFunc(r.Life, end)()

		control, hurried := http.NewResponseController(c.Response().Writer), make(chan struct{})
		spare := context.AfterFunc(ctx, func() {
			defer close(hurried)
			if err := control.SetWriteDeadline(time.Now().Add(lastWords)); err != nil {
				r.Log.Debug("a stream was closed already", "error", err)
			}
		})
		defer func() {
			if !spare() {
				<-hurried // the writer may not be touched once the handler has returned
			}
		}()

		c.SetRequest(c.Request().WithContext(ctx))
		c.Response().Header().Set("X-Accel-Buffering", "no") // or nginx holds events back
		return h(c)
	}
}
