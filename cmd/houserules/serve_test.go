package main

import (
	"net"
	"strings"
	"testing"
)

func TestServeNamesAPortThatIsInUse(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	got := invocation{}.run(t, "serve", "--addr", taken.Addr().String(), "--data", t.TempDir())
	if got.status != exitFailed || !strings.Contains(got.stderr, taken.Addr().String()+" is in use") {
		t.Errorf("got %+v", got)
	}
	if err := taken.Close(); err != nil {
		t.Error(err)
	}
}

// Each line names loopback for all that it could reach, in case it is not refused.
func TestServeRefusesADomainThatCannotWork(t *testing.T) {
	for flags, says := range map[string]string{
		"--domain https://poker.test":                         "not a name for --domain",
		"--domain poker.test:443":                             "not a name for --domain",
		"--domain *.poker.test":                               "not a name for --domain",
		"--domain poker..test":                                "not a name for --domain",
		"--domain poker":                                      "not a name for --domain",
		"--domain 127.0.0.1":                                  "not a name for --domain",
		"--domain " + strings.Repeat("a", 64) + ".test":       "not a name for --domain",
		"--domain poker.test --url https://other.test":        "only name another port",
		"--domain poker.test --acme-directory 127.0.0.1:1/in": "not an address for --acme-directory",
		"": "need --domain",
	} {
		args := "serve --addr 127.0.0.1:0 --http-addr 127.0.0.1:0 --acme-directory https://127.0.0.1:1/dir " + flags
		got := invocation{}.run(t, append(strings.Fields(args), "--data", t.TempDir())...)
		if got.status != exitFailed || !strings.Contains(got.stderr, says) {
			t.Errorf("%s: got %+v", flags, got)
		}
	}
}
