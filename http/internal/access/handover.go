package access

import (
	"context"
	"crypto/rand"
	"maps"
	"sync"
	"time"

	"houserules/domain/refusal"
	"houserules/domain/role"
)

// handoverLife is how long an unused handover works.
const handoverLife = time.Hour

// handover lets the app on a home screen, which has cookies of its own, be the same device as the browser that
// put it there. It holds that device's secret, so it is kept only in memory, on the server that made it.
type handover struct {
	secret Secret
	until  time.Time
}

type handovers struct {
	mu     sync.Mutex
	byCode map[digest]handover
}

// HandOver returns a code that TakeOver exchanges for a device's secret, once. It ends the device's earlier code.
func (d *Door) HandOver(own Secret) Secret {
	code, now, h := Secret(rand.Text()), time.Now(), &d.handovers
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.byCode == nil {
		h.byCode = map[digest]handover{}
	}
	maps.DeleteFunc(h.byCode, func(_ digest, old handover) bool { return old.secret == own || now.After(old.until) })
	h.byCode[code.digest()] = handover{own, now.Add(handoverLife)}
	return code
}

// TakeOver uses up a code, and returns the role and the secret of the device that made it, if that is still signed in.
func (d *Door) TakeOver(ctx context.Context, code Secret) (role.Role, Secret, error) {
	key, h := code.tidied().digest(), &d.handovers
	h.mu.Lock()
	found := h.byCode[key]
	delete(h.byCode, key)
	h.mu.Unlock()
	device, err := d.Identify(ctx, found.secret)
	if err != nil {
		return role.Stranger, "", err
	}
	if device.Role == role.Stranger || time.Now().After(found.until) {
		return role.Stranger, "", refusal.New(refusal.Forbidden, "That code no longer works: it was used, mistyped or made over an hour ago.")
	}
	return device.Role, found.secret, nil
}
