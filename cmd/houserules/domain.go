package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/crypto/acme"
	"golang.org/x/net/idna"

	"houserules/http"
)

// certificateFlags go with --domain.
type certificateFlags struct {
	HTTPAddr      string `name:"http-addr" help:"With --domain, where plain http is redirected from (default: :80)." placeholder:"HOST:PORT"`
	ACMEDirectory string `name:"acme-directory" help:"With --domain, the authority that gives the certificate (default: Let's Encrypt)." placeholder:"URL"`
}

// domainName returns --domain as a certificate has it.
func domainName(typed string) (string, error) {
	rules := idna.New(idna.MapForLookup(), idna.VerifyDNSLength(true))
	name, err := rules.ToASCII(strings.TrimSuffix(typed, "."))
	if err != nil || !strings.Contains(name, ".") || net.ParseIP(name) != nil {
		return "", fmt.Errorf("%q is not a name for --domain: write one like poker.example.org, with no https:// and no port", typed)
	}
	return name, nil
}

// domain returns nil, or for --domain what gets its certificate and where plain http arrives.
func (f certificateFlags) domain(typed, dataFolder string) (*http.Domain, net.Listener, error) {
	if typed == "" {
		if f != (certificateFlags{}) {
			return nil, nil, errors.New("--http-addr and --acme-directory need --domain")
		}
		return nil, nil, nil
	}
	name, err := domainName(typed)
	if err != nil {
		return nil, nil, err
	}
	directory, err := url.Parse(cmp.Or(f.ACMEDirectory, acme.LetsEncryptURL))
	if err != nil || directory.Scheme != "https" || directory.Host == "" {
		return nil, nil, fmt.Errorf("%q is not an address for --acme-directory: write one like %s", f.ACMEDirectory, acme.LetsEncryptURL)
	}
	// Each authority has a folder, so that a trial certificate is not served once the trial is over.
	folder := filepath.Join(dataFolder, "certificates", url.QueryEscape(directory.Host+directory.Path))
	if err := os.MkdirAll(folder, 0o700); err != nil { // the library would say nothing, and ask for a new one at every start
		return nil, nil, fmt.Errorf("cannot keep a certificate: %w", err)
	}
	plain, err := listen(cmp.Or(f.HTTPAddr, ":80"), "--http-addr")
	return http.NewDomain(name, directory.String(), folder), plain, err
}

// certify only reports a failure. Each later visit tries again, so the server recovers once its name does.
func certify(ctx context.Context, console *Console, domain *http.Domain) {
	switch certificate, err := domain.Certify(ctx); {
	case ctx.Err() != nil:
	case err != nil:
		fmt.Fprintf(console.Err, "houserules: %v. It is asked for again when somebody opens the address.\n", err)
	default:
		fmt.Fprintf(console.Err, "The certificate is good until %s, and renews itself.\n", certificate.NotAfter.Format(time.DateOnly))
	}
}
