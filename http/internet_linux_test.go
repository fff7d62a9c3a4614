package http_test

import (
	"bufio"
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"houserules/http/internal/browsertest"
	"houserules/http/internal/tabletest"
	"houserules/http/internal/webtest"
)

// What follows is the internet in small, all of it on loopback, where every address from 127.0.0.1 up is a sender of its own.

const domain = browsertest.Domain

// recipe returns the block of the manual that is in that language.
func recipe(t *testing.T, language string) string {
	t.Helper()
	page, err := os.ReadFile("../docs/server.md")
	must(t, err)
	_, rest, found := strings.Cut(string(page), "```"+language+"\n")
	if !found {
		t.Fatalf("the manual has no block of %s", language)
	}
	block, _, _ := strings.Cut(rest, "```")
	return block
}

func eventually(t *testing.T, what string, try func() error) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(20 * time.Millisecond) {
		if err := try(); err == nil {
			return
		} else if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s: %v", what, err)
		}
	}
}

// daemon runs a program until it is stopped or the test ends, and waits until it listens.
func daemon(t *testing.T, listens net.Addr, cmd *exec.Cmd) (stop func()) {
	t.Helper()
	var output strings.Builder
	cmd.Stdout, cmd.Stderr = &output, &output
	if err := cmd.Start(); err != nil {
		t.Fatalf("%v; \".ci/need pebble nginx\" installs it", err)
	}
	stop = sync.OnceFunc(func() {
		ended := errors.Join(cmd.Process.Signal(syscall.SIGTERM), cmd.Wait())
		if t.Failed() {
			t.Logf("%s (%v) said:\n%s", cmd.Path, ended, &output)
		}
	})
	t.Cleanup(stop)
	eventually(t, cmd.Path+" listens", func() error {
		conn, err := net.Dial("tcp", listens.String())
		if err != nil {
			return err
		}
		return conn.Close()
	})
	return stop
}

// writeCertificate writes a key and a certificate that it signs, for the domain and for loopback, that lasts 90 days.
func writeCertificate(t *testing.T, file string, ends time.Time) *x509.CertPool {
	t.Helper()
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	must(t, err)
	template := &x509.Certificate{
		DNSNames: []string{domain}, IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}, NotBefore: ends.AddDate(0, 0, -90), NotAfter: ends,
	}
	certificate, certificateErr := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	secret, secretErr := x509.MarshalECPrivateKey(key)
	text := append(pem.EncodeToMemory(&pem.Block{Type: "EC PRIVATE KEY", Bytes: secret}), pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate})...)
	must(t, errors.Join(certificateErr, secretErr, os.MkdirAll(filepath.Dir(file), 0o700), os.WriteFile(file, text, 0o600)))
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(text)
	return roots
}

// dialFrom reaches the port of any address on loopback, as sender 127.0.0.n.
func dialFrom(n byte) func(ctx context.Context, network, address string) (net.Conn, error) {
	return func(ctx context.Context, network, address string) (net.Conn, error) {
		dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 0, n)}}
		return dialer.DialContext(ctx, network, "127.0.0.1"+address[strings.LastIndex(address, ":"):])
	}
}

func transportFrom(t *testing.T, n byte, roots *x509.CertPool) *http.Transport {
	transport := &http.Transport{DialContext: dialFrom(n), TLSClientConfig: &tls.Config{RootCAs: roots}, ForceAttemptHTTP2: true}
	t.Cleanup(transport.CloseIdleConnections)
	return transport
}

// follow opens the live stream, and returns a check that a player who sits down appears on it.
func follow(t *testing.T, phone *webtest.Client, dealer *tabletest.Dealer) (shows func(name string)) {
	t.Helper()
	phone.HTTP.Timeout = time.Minute // what a proxy holds back never comes
	status, stream := phone.Stream("/watch/stream")
	if status != http.StatusOK {
		t.Fatalf("the stream answered %d", status)
	}
	t.Cleanup(func() { must(t, stream.Close()) })
	lines := bufio.NewReader(stream)
	return func(name string) {
		t.Helper()
		dealer.Tap("seat", "name", name, "amount", "20").OK()
		for line := ""; !strings.Contains(line, name); {
			var err error
			if line, err = lines.ReadString('\n'); err != nil {
				t.Fatalf("the stream never showed %s: %v", name, err)
			}
		}
	}
}

// guess sends wrong PINs until it is made to wait, each time claiming to come from somewhere else.
func guess(stranger *webtest.Client) {
	for n := range 6 {
		stranger.Header.Set("X-Forwarded-For", fmt.Sprint("203.0.113.", n))
		status := http.StatusForbidden
		if n == 5 {
			status = http.StatusTooManyRequests
		}
		enterPIN(stranger, "000000").Is(status)
	}
}

func enterPIN(c *webtest.Client, pin string) *webtest.Reply {
	return c.Get("/pin").Submit("/pin", map[string][]string{"pin": {pin}})
}
