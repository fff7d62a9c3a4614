package http_test

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"testing"
	"time"

	"houserules/domain/role"
	"houserules/http/internal/connections"
	"houserules/http/internal/tabletest"
	"houserules/http/internal/webtest"
)

func TestIdleConnectionsGiveWayToTheTable(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	dealer := tabletest.Start(t, site, "Ann")
	shows := follow(t, site.Pair(role.Viewer), dealer)
	open := func(from byte, says string) net.Conn {
		conn, err := dialFrom(from)(t.Context(), "tcp", site.URL)
		must(t, err)
		t.Cleanup(func() { must(t, conn.Close()) })
		_, err = io.WriteString(conn, says)
		must(t, err)
		return conn
	}
	const request = "GET /pin HTTP/1.1\r\nHost: table\r\n"
	answered := func(conn net.Conn) {
		must(t, conn.SetReadDeadline(time.Now().Add(2*time.Minute))) // short of the time that an idle connection is given
		reply, err := http.ReadResponse(bufio.NewReader(conn), nil)
		must(t, err)
		must(t, reply.Body.Close())
	}

	// The idlers come from the table's own address, as behind a proxy. A newcomer elsewhere was there before them all.
	newcomer := open(2, request+"\r\n")
	answered(newcomer)
	var idlers []net.Conn
	for n := range connections.MaxStrangers {
		idlers = append(idlers, open(1, []string{"", request, request + "\r\n", "POST /pin HTTP/1.1\r\nHost: table\r\nContent-Length: 9\r\n\r\n"}[n%4]))
	}
	site.Pair(role.Dealer).Get("/").OK().Says("Ann")

	// As many again take their places. These have had an answer, so none times out and frees a place, however slow the machine.
	var last net.Conn
	for range connections.MaxStrangers {
		last = open(1, "OPTIONS * HTTP/1.1\r\nHost: table\r\n\r\n")
	}
	answered(last)
	shows("Zebedee")

	fmt.Fprint(newcomer, request+"\r\n")
	answered(newcomer)
	for n, conn := range idlers {
		must(t, conn.SetReadDeadline(time.Now().Add(5*time.Second))) // well short of any time limit of the server's
		if _, err := io.Copy(io.Discard, conn); errors.Is(err, os.ErrDeadlineExceeded) {
			t.Fatalf("idler %d is still connected", n)
		}
	}
}
