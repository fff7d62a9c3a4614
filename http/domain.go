package http

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"time"

	"golang.org/x/crypto/acme"
	"golang.org/x/crypto/acme/autocert"
)

// certificateCheck is how often a server looks whether its certificate was renewed in time.
const certificateCheck = 12 * time.Hour

// Domain is a name on the internet, whose certificate is got and renewed by ACME.
type Domain struct {
	name    string
	manager *autocert.Manager
}

// NewDomain agrees to the terms of the authority whose ACME directory that is. It keeps its keys and certificates in folder.
func NewDomain(name, directory, folder string) *Domain {
	only := autocert.HostWhitelist(name)
	return &Domain{name, &autocert.Manager{
		Prompt: autocert.AcceptTOS, Cache: autocert.DirCache(folder), Client: &acme.Client{DirectoryURL: directory},
		HostPolicy: func(ctx context.Context, host string) error { return only(ctx, (&url.URL{Host: host}).Hostname()) },
	}}
}

// Certify returns the domain's certificate, and gets one if there is none. The authority will
// then call back, so the domain must be being served. Renewal runs by itself from here on.
func (d *Domain) Certify(ctx context.Context) (*x509.Certificate, error) {
	var certificate *tls.Certificate
	done := make(chan error, 1)
	go func() { // the library takes no context
		var err error
		asABrowser := &tls.ClientHelloInfo{ServerName: d.name, CipherSuites: []uint16{tls.TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256}}
		certificate, err = d.manager.GetCertificate(asABrowser)
		done <- err
	}()
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case err := <-done:
		if err != nil {
			return nil, fmt.Errorf("there is no certificate for %s (%w). %s", d.name, err, certificateAdvice)
		}
		return certificate.Leaf, nil
	}
}

const certificateAdvice = "Check that the name points at this server, and that port 443 or 80 can be reached from the internet"

// ServeDomain is Serve with TLS on one listener. On the other it sends plain http to Config.Public, which must be set.
func (s *Server) ServeDomain(ctx context.Context, domain *Domain, secure, plain net.Listener) error {
	s.guards.Go(func() { s.watchRenewal(domain) })
	app := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Strict-Transport-Security", "max-age=31536000")
		s.route(w, r)
	})
	redirect := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		to := *s.config.Public
		to.Path, to.RawPath, to.RawQuery = r.URL.Path, r.URL.RawPath, r.URL.RawQuery
		http.Redirect(w, r, to.String(), http.StatusPermanentRedirect)
	})
	return s.serve(ctx, port{tls.NewListener(secure, domain.manager.TLSConfig()), app}, port{plain, domain.manager.HTTPHandler(redirect)})
}

// watchRenewal speaks up for the library, which tries again in silence when a renewal fails.
func (s *Server) watchRenewal(domain *Domain) {
	for {
		select {
		case <-s.life.Done():
			return
		case <-time.After(certificateCheck):
		}
		certificate, err := domain.Certify(s.life)
		if err == nil {
			err = checkRenewed(certificate, time.Now())
		}
		if err != nil && s.life.Err() == nil {
			s.config.Log.Error("the certificate needs attention", "error", err)
		}
	}
}

// checkRenewed fails once half of the time for renewal has gone: that is the last third of a certificate's life, or 30 days.
func checkRenewed(c *x509.Certificate, now time.Time) error {
	if c.NotAfter.Sub(now) > min(c.NotAfter.Sub(c.NotBefore)/3, 30*24*time.Hour)/2 {
		return nil
	}
	return fmt.Errorf("it ends on %s, and could not be renewed. %s", c.NotAfter.Format(time.DateOnly), certificateAdvice)
}
