package http_test

import (
	"bytes"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"houserules/domain/role"
	"houserules/events/eventstest"
	"houserules/http/internal/tabletest"
	"houserules/http/internal/webtest"
)

const nginxAround = `
daemon off; master_process off; pid nginx.pid; events {}
http {
	access_log off;
	client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
	server {
		listen %s ssl;
		ssl_certificate site.pem; ssl_certificate_key site.pem;
		%s
	}
}`

func TestBehindNginxAsTheManualHasIt(t *testing.T) {
	t.Parallel()
	folder, options, outside := t.TempDir(), eventstest.Options(t), webtest.FreeAddress(t)
	public := &url.URL{Scheme: "https", Host: fmt.Sprintf("%s:%d", domain, outside.Port)}
	site := webtest.StartOn(t, options, public).Site
	roots := writeCertificate(t, filepath.Join(folder, "site.pem"), time.Now().Add(time.Hour))
	location := strings.Replace(recipe(t, "nginx"), "http://127.0.0.1:8357", site.URL, 1)
	if !strings.Contains(location, site.URL) {
		t.Fatalf("the recipe leads elsewhere:\n%s", location)
	}
	must(t, os.WriteFile(filepath.Join(folder, "nginx.conf"), fmt.Appendf(nil, nginxAround, outside, location), 0o600))
	nginx := "nginx"
	for _, place := range []string{"/usr/sbin/nginx", "../bin/nginx"} { // on the PATH of root alone, and where .ci/need puts it
		if _, err := exec.LookPath(place); err == nil {
			nginx = place
		}
	}
	daemon(t, outside, exec.Command(nginx, "-p", folder, "-c", "nginx.conf", "-e", "stderr"))
	visitor := func(n byte) *webtest.Client {
		c := site.Pair(role.Stranger).At(&webtest.Site{URL: public.String()})
		c.HTTP.Transport = transportFrom(t, n, roots)
		c.Header.Set("Origin", public.String())
		return c
	}

	site.Pair(role.Host).Post("/host/pin", url.Values{"pin": {"246810"}}).OK()
	guess(visitor(2))
	host, phone := visitor(3), visitor(4)
	if cookie := enterPIN(host, "246810").OK().Header.Get("Set-Cookie"); !strings.Contains(cookie, "Secure") {
		t.Errorf("the cookie is %s", cookie)
	}
	// More than nginx takes unless it is told to. The refusal is the app's.
	host.Upload("/host/restore", nil, "backup", "club.jsonl", bytes.Repeat([]byte("x\n"), 1<<20)).Is(http.StatusUnprocessableEntity).Says("ine 1")

	address, code := shownLink(t, host.Post("/invite", nil))
	if address != public.String()+"/join/viewer" {
		t.Errorf("the link is %s", address)
	}
	phone.Get("/join/viewer").Submit("/join/viewer", url.Values{"code": {code}}).OK()
	shows := follow(t, phone, tabletest.Start(t, site, "Ann"))
	shows("Yolanda")
	shows("Zebedee")
}
