package web

import (
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"houserules/domain/refusal"
	"houserules/domain/role"
	"houserules/http/internal/access"
	"houserules/http/internal/connections"
)

// cookieLife is the longest that browsers allow. Every page renews it.
const cookieLife = 400 * 24 * 60 * 60

var errNoLink = refusal.New(refusal.Forbidden, "This device has no link to the table, or its link was revoked.")

// admit finds out who is asking, and refuses another site's form and too low a role.
func (c *Context) admit(least role.Role) error {
	if err := c.checkOrigin(); err != nil {
		return err
	}
	if door := c.router.Door; door != nil {
		device, err := door.Identify(c.Ctx(), c.Secret())
		if err != nil {
			return err
		}
		c.Device, c.Role = device, device.Role
	}
	if c.Role.May(role.Viewer) {
		connections.Vouch(c.Ctx())
	}
	switch {
	case c.Role.May(least):
		return nil
	case c.Role == role.Stranger:
		return errNoLink
	case least == role.Host:
		return refusal.New(refusal.Forbidden, "Only the host can do that.")
	}
	return refusal.New(refusal.Forbidden, "This device can only watch. Ask the host for a dealer's link.")
}

func (c *Context) checkOrigin() error {
	request, r := c.Request(), c.router
	viaProxy := r.Public != nil && request.Header.Get("Origin") == r.Public.String()
	if !viaProxy && r.origins.Check(request) != nil {
		return refusal.New(refusal.Forbidden, "That was sent from another site, so it was not accepted.")
	}
	return nil
}

// Secret is what this device's cookie holds.
func (c *Context) Secret() access.Secret { return access.Secret(c.cookie(c.router.Door.Cookie())) }

// Remember has the device keep its secret.
func (c *Context) Remember(secret access.Secret) {
	c.setCookie(c.router.Door.Cookie(), string(secret), cookieLife)
}

// Pass is what this browser holds to the server's welcome.
func (c *Context) Pass() access.Secret { return access.Secret(c.cookie(c.passCookie())) }

// KeepPass has the browser keep a pass until it is closed.
func (c *Context) KeepPass(pass access.Secret) { c.setCookie(c.passCookie(), string(pass), 0) }

func (c *Context) passCookie() string { return c.router.Door.Cookie() + "-welcome" }

func (c *Context) cookie(name string) string {
	if cookie, err := c.Cookie(name); err == nil {
		return cookie.Value
	}
	return ""
}

// setCookie is Lax, not Strict, so that a link tapped in a chat app arrives signed in.
func (c *Context) setCookie(name, value string, seconds int) {
	c.SetCookie(&http.Cookie{
		Name: name, Value: value, Path: "/", MaxAge: seconds,
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: c.secure(),
	})
}

// secure reports whether the browser reached us over TLS. A forged header harms only its sender.
func (c *Context) secure() bool {
	request := c.Request()
	if public := c.router.Public; public != nil && public.Host == request.Host && public.Scheme == "https" {
		return true
	}
	return request.TLS != nil || strings.HasPrefix(request.Header.Get("X-Forwarded-Proto"), "https")
}

// From is the network that the request came from. X-Forwarded-For is believed only from a proxy that
// was announced and is nearby, and then only its last address, which is the one that the proxy wrote.
func (c *Context) From() netip.Prefix {
	request := c.Request()
	peer, err := netip.ParseAddrPort(request.RemoteAddr)
	if err != nil {
		return netip.Prefix{}
	}
	from, public := peer.Addr(), c.router.Public
	if public != nil && public.Scheme == "https" && request.TLS == nil && (from.IsLoopback() || from.IsPrivate()) {
		hops := strings.Join(request.Header.Values("X-Forwarded-For"), ",")
		if last, err := netip.ParseAddr(strings.TrimSpace(hops[strings.LastIndex(hops, ",")+1:])); err == nil {
			from = last
		}
	}
	return connections.Network(from)
}

// Origin is the address at which another device finds this site: "http://192.168.1.20:8357".
func (c *Context) Origin() string {
	own := url.URL{Scheme: "http", Host: c.Request().Host}
	if c.secure() {
		own.Scheme = "https"
	}
	loopback := own.Hostname() == "localhost" || net.ParseIP(own.Hostname()).IsLoopback()
	switch r := c.router; {
	case r.Public != nil:
		return r.Public.String()
	case loopback && r.LAN != nil:
		return r.LAN.String()
	}
	return own.String()
}

// Lost answers an address that has no route. Somebody without a link learns nothing of which addresses do.
func (c *Context) Lost() error {
	if err := c.admit(role.Viewer); err != nil {
		return err
	}
	return NoSuchPage(c)
}
