package http_test

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"testing"

	"houserules/domain/role"
	"houserules/events/eventstest"
	app "houserules/http"
	"houserules/http/internal/browsertest"
	"houserules/http/internal/webtest"
)

func TestAnOutageIsToldAndAFormOutlivesIt(t *testing.T) {
	options := eventstest.Options(t)
	link := eventstest.NewLink(t, options.URL)
	options.URL = link.URL
	site := webtest.StartOn(t, options, nil).Site
	anybody := site.Pair(role.Stranger)
	anybody.Header.Del("Accept")
	tablet, phone := browsertest.Open(t, site, role.Host, browsertest.Landscape), browsertest.Open(t, site, role.Viewer, browsertest.Phone)
	tablet.Go("/host")
	tablet.Fill("[name=label]", "Typed in the dark")

	link.Down()
	anybody.Get("/healthz").Is(http.StatusServiceUnavailable).Says("The database is not answering").Omits("127.0.0.1")
	tablet.Press("Make the link")
	tablet.WaitText("The database is not answering")
	phone.Go("/gallery")
	phone.WaitText("The database is not answering")

	link.Up()
	phone.WaitText("Every view in every state")
	tablet.Press("Done")
	if links := tablet.Texts("h2.written"); len(links) != 2 || links[1] != "Typed in the dark" {
		t.Errorf("the links are %q", links)
	}
	anybody.Get("/healthz").OK()
}

func TestASlowStartShowsItsProgressAndCarriesOn(t *testing.T) {
	site := webtest.Start(t)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	server := app.NewServer(app.Config{Log: slog.New(slog.NewTextHandler(t.Output(), nil))})
	ctx, stop := context.WithCancel(t.Context())
	served := make(chan error)
	go func() { served <- server.Serve(ctx, listener) }()
	defer func() { stop(); must(t, <-served) }()

	site.URL = "http://" + listener.Addr().String()
	tablet := browsertest.Open(t, site, role.Host, browsertest.Landscape)
	tablet.Go("/host")
	tablet.WaitText("House Rules is starting")
	server.Progress("Rebuilding: 40%")
	tablet.WaitText("Rebuilding: 40%")
	must(t, server.Open(t.Context(), site.Store))
	tablet.WaitText("Hand out a link")
}
