package connections

import (
	"net/netip"
	"testing"
)

func TestOneHomeIsOneNetwork(t *testing.T) {
	for address, want := range map[string]string{
		"203.0.113.9":         "203.0.113.9/32",
		"::ffff:203.0.113.9":  "203.0.113.9/32",
		"2001:db8:1:2ff::5":   "2001:db8:1:200::/56",
		"2001:db8:1:201:7::1": "2001:db8:1:200::/56",
		"fe80::1%wlan0":       "fe80::/56",
	} {
		if got := Network(netip.MustParseAddr(address)).String(); got != want {
			t.Errorf("%s is in %s, want %s", address, got, want)
		}
	}
}
