package http_test

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"houserules/domain/role"
	"houserules/http/internal/browsertest"
	"houserules/http/internal/connections"
	"houserules/http/internal/tabletest"
	"houserules/http/internal/webtest"
)

// rented is the real binary under --domain, with pebble for its authority.
type rented struct {
	*webtest.Process
	t *testing.T
	// site is another server on the same database, which sets the scene.
	site          *webtest.Site
	secure, plain *net.TCPAddr
	directory     string
	roots         *x509.CertPool
	stopAuthority func()
}

// rent starts only the authority. It can call back on just one of the server's ports, "tlsPort" or "httpPort".
func rent(t *testing.T, reaches string) *rented {
	folder := t.TempDir()
	own, config := filepath.Join(folder, "pebble.pem"), filepath.Join(folder, "pebble.json")
	pebble := &http.Client{Transport: transportFrom(t, 1, writeCertificate(t, own, time.Now().Add(time.Hour)))}
	r := &rented{t: t, site: webtest.Start(t), roots: x509.NewCertPool()}
	r.Process = webtest.Install(t, "DATABASE_URL="+r.site.Options.URL, "SSL_CERT_FILE="+own)

	dns, dnsAdmin := webtest.FreeAddress(t), webtest.FreeAddress(t)
	daemon(t, dns, exec.Command("pebble-challtestsrv", "-dns01", dns.String(), "-management", dnsAdmin.String(),
		"-defaultIPv4", "127.0.0.1", "-defaultIPv6", "", "-http01", "", "-https01", "", "-tlsalpn01", ""))
	acme, admin, closed := webtest.FreeAddress(t), webtest.FreeAddress(t), webtest.FreeAddress(t)
	r.secure, r.plain, r.directory = webtest.FreeAddress(t), webtest.FreeAddress(t), "https://"+acme.String()+"/dir"
	ports := map[string]int{"tlsPort": closed.Port, "httpPort": closed.Port}
	ports[reaches] = map[string]int{"tlsPort": r.secure.Port, "httpPort": r.plain.Port}[reaches]
	must(t, os.WriteFile(config, fmt.Appendf(nil,
		`{"pebble": {"listenAddress": %q, "managementListenAddress": %q, "certificate": %[3]q, "privateKey": %[3]q, "tlsPort": %d, "httpPort": %d}}`,
		acme, admin, own, ports["tlsPort"], ports["httpPort"]), 0o600))
	cmd := exec.Command("pebble", "-config", config, "-dnsserver", dns.String())
	cmd.Env = []string{"PEBBLE_VA_NOSLEEP=1", "PEBBLE_WFE_NONCEREJECT=0"}
	r.stopAuthority = daemon(t, acme, cmd)
	eventually(t, "pebble gives its root", func() error {
		reply, err := pebble.Get("https://" + admin.String() + "/roots/0")
		if err != nil {
			return err
		}
		root, err := io.ReadAll(reply.Body)
		r.roots.AppendCertsFromPEM(root)
		return errors.Join(err, reply.Body.Close())
	})
	r.URL = fmt.Sprintf("https://%s:%d", domain, r.secure.Port)
	return r
}

// start runs the command of the manual's systemd unit, and returns what it prints.
func (r *rented) start() (printed string) {
	r.t.Helper()
	line := regexp.MustCompile(`(?m)^ExecStart=\S+ (.*)`).FindStringSubmatch(recipe(r.t, "systemd"))[1]
	args := strings.Fields(strings.NewReplacer("%i", domain, "/var/lib/houserules", r.Folder).Replace(line))
	earlier := r.Output()
	r.SpawnAs(r.Bare(append(args, "--acme-directory", r.directory, "--addr", r.secure.String(), "--http-addr", r.plain.String())...))
	eventually(r.t, "the server has greeted", func() error {
		if printed = strings.TrimPrefix(r.Output(), earlier); !strings.Contains(printed, "█") {
			return errors.New(printed)
		}
		return nil
	})
	return printed
}

func (r *rented) visitor(n byte) *webtest.Client {
	c := r.site.Pair(role.Stranger).At(&webtest.Site{URL: r.URL})
	c.HTTP.Transport = transportFrom(r.t, n, r.roots)
	return c
}

// handshake fails unless the server has a certificate for that name from the authority.
func (r *rented) handshake(name string) error {
	conn, err := tls.Dial("tcp", r.secure.String(), &tls.Config{ServerName: name, RootCAs: r.roots})
	if err != nil {
		return err
	}
	return conn.Close()
}

func TestADomainGetsItsCertificateAndServesTheTable(t *testing.T) {
	t.Parallel()
	r := rent(t, "tlsPort")
	printed := r.start()
	link := regexp.MustCompile(regexp.QuoteMeta(r.URL) + `/join/host#(\w+)`).FindStringSubmatch(printed)
	if link == nil || !strings.Contains(printed, "The certificate is good until") {
		t.Fatalf("it printed:\n%s", printed)
	}
	host := r.visitor(1)
	page := host.Get("/join/host").Submit("/join/host", url.Values{"code": {link[1]}, "pin": {"246810"}}).OK()
	if !strings.Contains(page.Header.Get("Set-Cookie"), "Secure") || page.Header.Get("Strict-Transport-Security") == "" {
		t.Errorf("the headers are %v", page.Header)
	}
	dealer := tabletest.Start(t, r.site, "Ann")
	shows := follow(t, host, dealer)
	for range connections.MaxStrangers + 1 {
		idler, err := net.Dial("tcp", r.secure.String())
		must(t, err)
		t.Cleanup(func() { must(t, idler.Close()) })
	}
	must(t, r.handshake(domain))
	shows("Zebedee")
	guess(r.visitor(2))
	enterPIN(r.visitor(3), "246810").OK()

	plain := r.site.Pair(role.Stranger).At(&webtest.Site{URL: "http://" + r.plain.String()})
	plain.HTTP.CheckRedirect = stay
	for _, path := range []string{"/", "/standings?month=2026-01", "//elsewhere.test/a%2Fb"} {
		if got := plain.Get(path).Is(http.StatusPermanentRedirect).Header.Get("Location"); got != r.URL+path {
			t.Errorf("%s leads to %s", path, got)
		}
	}
	if err := r.handshake("other.test"); err == nil || strings.Contains(r.Output(), "other.test") {
		t.Errorf("another name got %v, and the server said:\n%s", err, r.Output())
	}

	r.site.URL = r.URL
	tablet := browsertest.Open(t, r.site, role.Dealer, browsertest.Landscape)
	tablet.TrustAnyCertificate()
	tablet.Go("/")
	tablet.WaitText("Zebedee")
	if !browsertest.Eval[bool](tablet, `isSecureContext && "wakeLock" in navigator`) {
		t.Error("the tablet cannot keep its screen lit")
	}
	tablet.Go("/standings") // away from the stream, which is about to break

	r.Stop()
	r.stopAuthority()
	r.start()
	host.Get("/host").OK()
}

func TestAnOldCertificateIsRenewed(t *testing.T) {
	t.Parallel()
	r := rent(t, "httpPort")
	authority := url.QueryEscape(strings.TrimPrefix(r.directory, "https://"))
	ends := time.Now().AddDate(0, 0, 20)
	writeCertificate(t, filepath.Join(r.Folder, "certificates", authority, domain), ends)
	if printed := r.start(); !strings.Contains(printed, "good until "+ends.UTC().Format(time.DateOnly)) {
		t.Errorf("it did not start with the old certificate:\n%s", printed)
	}
	eventually(t, "the authority's certificate is served", func() error { return r.handshake(domain) })
}

func TestADomainThatCannotBeReachedSaysSo(t *testing.T) {
	t.Parallel()
	r := rent(t, "neither")
	if printed := r.start(); !strings.Contains(printed, "there is no certificate for "+domain) || !strings.Contains(printed, "port 443 or 80") {
		t.Errorf("it printed:\n%s", printed)
	}
}
