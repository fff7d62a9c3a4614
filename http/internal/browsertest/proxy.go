package browsertest

import (
	"bytes"
	_ "embed"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
)

// The proxy's own addresses.
const (
	blankPath = "/browsertest/blank"
	probePath = "/browsertest/probe.js"
	faultPath = "/browsertest/fault"
)

//go:embed faults.js
var faultsScript string

// startProxy does for WebKit what WebDriver has no command for, and returns its own address. It maps the host
// name to the site and reaches nothing else, pairs the device, puts the probe into each page, and hears of faults.
func (d *Device) startProxy(cookies []*http.Cookie) string {
	site, err := url.Parse(d.site.URL)
	d.must(err)
	routes := http.NewServeMux()
	routes.Handle(hostName+"/", &httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) {
			r.Out.URL.Host = site.Host
			r.Out.Header.Del("Accept-Encoding")
		},
		ModifyResponse: addProbe,
		ErrorLog:       log.New(io.Discard, "", 0), // a page that is left drops its requests
	})
	routes.HandleFunc(hostName+blankPath, func(w http.ResponseWriter, _ *http.Request) {
		for _, cookie := range cookies {
			http.SetCookie(w, &http.Cookie{Name: cookie.Name, Value: cookie.Value, Path: "/"})
		}
		_, _ = io.WriteString(w, "<!DOCTYPE html><body>")
	})
	routes.HandleFunc(hostName+probePath, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/javascript; charset=utf-8")
		_, _ = io.WriteString(w, pageScript()+faultsScript)
	})
	routes.HandleFunc(hostName+faultPath, func(_ http.ResponseWriter, r *http.Request) {
		d.mu.Lock()
		defer d.mu.Unlock()
		d.faults = append(d.faults, r.FormValue("fault"))
	})
	server := httptest.NewServer(routes)
	d.t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	return server.Listener.Addr().String()
}

func addProbe(reply *http.Response) error {
	if !strings.Contains(reply.Request.Header.Get("Accept"), "text/html") {
		return nil
	}
	defer func() { _ = reply.Body.Close() }()
	page, err := io.ReadAll(reply.Body)
	page = bytes.Replace(page, []byte("<head>"), []byte(`<head><script src="`+probePath+`"></script>`), 1)
	reply.Body = io.NopCloser(bytes.NewReader(page))
	reply.Header.Del("Content-Length")
	return err
}
