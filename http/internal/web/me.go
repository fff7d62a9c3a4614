package web

import (
	"net/http"
	"strconv"

	"houserules/domain/club"
	"houserules/domain/player"
)

// The first release's script kept the choice of player in this cookie, for one page.
const (
	scriptsCookie = "me"
	scriptsPath   = "/watch"
)

// Me is the player whom this device has said that it is, as he is counted today. It is 0 if it has not said.
// Any device may say that it is anybody, so this chooses what to show and must never grant anything.
func (c *Context) Me(cl *club.Club) player.ID {
	if _, known := cl.Player(c.chosen()); !known {
		return 0
	}
	return cl.Resolve(c.chosen())
}

// Become has the device keep which player it is. With 0 it is nobody.
func (c *Context) Become(id player.ID) {
	c.setCookie(c.playerCookie(), strconv.Itoa(int(id)), cookieLife)
}

// playerCookie is named after the club's own, because two clubs on one laptop share their cookies.
func (c *Context) playerCookie() string { return c.router.Door.Cookie() + "-player" }

// chosen is the number as it was chosen, so that a merge which is undone gives the device its own player back.
func (c *Context) chosen() player.ID {
	text := c.cookie(c.playerCookie())
	if text == "" {
		text = c.cookie(scriptsCookie)
	}
	return player.ID(max(Field{text: text}.IntOr(0), 0))
}

// renewCookies gives a new life to all that the device remembers. Safari drops a
// cookie that a script set after a week, and keeps one that the server set.
func (c *Context) renewCookies() {
	c.Remember(c.Secret())
	if id := c.chosen(); id != 0 {
		c.Become(id)
	}
	if c.cookie(scriptsCookie) != "" {
		c.SetCookie(&http.Cookie{Name: scriptsCookie, Path: scriptsPath, MaxAge: -1})
	}
	c.renewLook()
}
