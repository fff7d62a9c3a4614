package main

import (
	"cmp"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// addressFlags say where the server is.
type addressFlags struct {
	Addr   string `help:"Where the server listens (default: HOUSERULES_ADDR, or :8357, or with --domain :443)." placeholder:"HOST:PORT"`
	Domain string `help:"The server's name on the internet. It gets a certificate for it, which agrees to the authority's terms." placeholder:"NAME"`
	URL    string `help:"The address that devices open, behind a proxy or in a container (default: HOUSERULES_URL)." placeholder:"URL"`
}

// listenOn returns --addr, or its default.
func (f addressFlags) listenOn(console *Console) string {
	usual := ":8357"
	if f.Domain != "" {
		usual = ":443"
	}
	return cmp.Or(f.Addr, console.Getenv("HOUSERULES_ADDR"), usual)
}

// public returns the origin that --url or --domain names, as a browser would write it, or nil.
func (f addressFlags) public(console *Console) (*url.URL, error) {
	text := cmp.Or(f.URL, console.Getenv("HOUSERULES_URL"))
	if f.Domain == "" {
		return parseOrigin(text)
	}
	name, err := domainName(f.Domain)
	if err != nil {
		return nil, err
	}
	_, port, err := splitAddress(f.listenOn(console))
	if err != nil {
		return nil, err
	}
	u, err := parseOrigin(cmp.Or(text, "https://"+name+":"+port))
	if err == nil && (u.Scheme != "https" || u.Hostname() != name) {
		return nil, fmt.Errorf("with --domain, --url can only name another port of https://%s, but it is %s", name, u)
	}
	return u, err
}

func parseOrigin(text string) (*url.URL, error) {
	if text == "" {
		return nil, nil
	}
	u, err := url.Parse(strings.TrimSuffix(strings.ToLower(text), "/"))
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.String() != u.Scheme+"://"+u.Host {
		return nil, fmt.Errorf("%q is not an address for --url: write one like https://poker.example.org, with no path", text)
	}
	u.Host = strings.TrimSuffix(u.Host, map[string]string{"http": ":80", "https": ":443"}[u.Scheme])
	return u, nil
}

func preferring(public *url.URL, nearby []*url.URL) []*url.URL {
	if public != nil {
		return []*url.URL{public}
	}
	return nearby
}

func splitAddress(address string) (host, port string, err error) {
	host, port, err = net.SplitHostPort(address)
	if err != nil {
		err = fmt.Errorf("%q is not an address for --addr: write one like :8357 or 192.168.1.20:8357", address)
	}
	return host, port, err
}

// origins lists where a server on that address can be reached, the likeliest first. There is always one.
func origins(address string) ([]*url.URL, error) {
	host, port, err := splitAddress(address)
	if err != nil {
		return nil, err
	}
	hosts := []string{host}
	if host == "" || net.ParseIP(host).IsUnspecified() {
		hosts = likeliest(networks())
	}
	list := make([]*url.URL, len(hosts))
	for i, host := range hosts {
		list[i] = &url.URL{Scheme: "http", Host: net.JoinHostPort(host, port)}
	}
	return list, nil
}

// network is one address of one interface.
type network struct {
	name    string
	address netip.Addr
}

// networks reads the interfaces, and sends nothing. One that cannot be read is no use to a tablet, and is left out.
func networks() (found []network) {
	interfaces, err := net.Interfaces()
	if err != nil {
		return nil
	}
	for _, i := range interfaces {
		addresses, err := i.Addrs()
		if err != nil || i.Flags&net.FlagRunning == 0 {
			continue
		}
		for _, a := range addresses {
			if prefix, err := netip.ParsePrefix(a.String()); err == nil {
				found = append(found, network{i.Name, prefix.Addr()})
			}
		}
	}
	return found
}

// virtual starts the names of interfaces that lead to containers and tunnels, not to the room.
// Windows has "vEthernet (WSL)", "VirtualBox Host-Only Network" and "VMware Network Adapter".
var virtual = []string{
	"docker", "br-", "bridge", "veth", "virbr", "virtualbox", "vmnet", "vmware", "vbox", "lxc", "lxd", "tun", "utun", "tap", "wg", "tailscale", "zt", "zerotier",
}

// offline is the address of a computer that is on no network.
const offline = "localhost"

// likeliest orders the IPv4 addresses by how much they look like a home's wifi.
func likeliest(all []network) (hosts []string) {
	rank := func(n network) int {
		switch {
		case slices.ContainsFunc(virtual, func(prefix string) bool { return strings.HasPrefix(strings.ToLower(n.name), prefix) }):
			return 3
		case !n.address.IsPrivate(), n.address.As4()[3] == 1: // at home .1 is the router, so this network is the computer's own
			return 2
		case n.address.As4()[0] != 192:
			return 1
		}
		return 0
	}
	all = slices.DeleteFunc(all, func(n network) bool { return !n.address.Is4() || !n.address.IsGlobalUnicast() })
	slices.SortStableFunc(all, func(a, b network) int { return cmp.Compare(rank(a), rank(b)) })
	for i, n := range all {
		if i == 0 || rank(n) < 3 {
			hosts = append(hosts, n.address.String())
		}
	}
	if len(hosts) == 0 {
		return []string{offline}
	}
	return hosts
}
