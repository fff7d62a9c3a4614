package main

import (
	"net/netip"
	"slices"
	"testing"
)

func TestTheWifiAddressComesFirst(t *testing.T) {
	on := func(name, address string) network { return network{name, netip.MustParseAddr(address)} }
	for _, test := range []struct {
		have []network
		want []string
	}{
		{[]network{on("lo", "127.0.0.1"), on("docker0", "172.17.0.1"), on("eth0", "10.0.0.4"), on("wlan0", "fe80::1"), on("wlan0", "192.168.1.20")},
			[]string{"192.168.1.20", "10.0.0.4"}},
		{[]network{on("bridge100", "192.168.64.1"), on("utun3", "100.64.0.2"), on("en0", "10.0.1.7")}, []string{"10.0.1.7"}},
		{[]network{on("vEthernet (WSL)", "172.20.0.5"), on("Ethernet 2", "192.168.56.1"), on("Wi-Fi", "10.0.0.4")}, []string{"10.0.0.4", "192.168.56.1"}},
		{[]network{on("tailscale0", "100.64.0.2")}, []string{"100.64.0.2"}},
		{[]network{on("lo", "127.0.0.1"), on("en0", "169.254.3.3")}, []string{"localhost"}},
	} {
		if got := likeliest(test.have); !slices.Equal(got, test.want) {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}

func TestPublicAddressIsAnOrigin(t *testing.T) {
	console := &Console{Getenv: func(string) string { return "" }}
	for typed, want := range map[string]string{
		"https://Poker.example.org:443/": "https://poker.example.org",
		"http://192.168.1.20:8357":       "http://192.168.1.20:8357",
		"poker.example.org":              "",
		"https://example.org/poker":      "",
		"https://ann@example.org":        "",
	} {
		got, err := addressFlags{URL: typed}.public(console)
		if (err != nil) != (want == "") || err == nil && got.String() != want {
			t.Errorf("%s: got %v, %v; want %q", typed, got, err, want)
		}
	}
}

func TestADomainIsThePublicAddress(t *testing.T) {
	console := &Console{Getenv: func(string) string { return "" }}
	for flags, want := range map[addressFlags]string{
		{Domain: "Poker.Test."}:                                          "https://poker.test",
		{Domain: "pokér.test", Addr: ":8443"}:                            "https://xn--pokr-dpa.test:8443",
		{Domain: "poker.test", Addr: ":8443", URL: "https://poker.test"}: "https://poker.test",
	} {
		if got, err := flags.public(console); err != nil || got.String() != want {
			t.Errorf("%+v: got %v, %v; want %s", flags, got, err, want)
		}
	}
}
