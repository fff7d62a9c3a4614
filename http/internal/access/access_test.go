package access

import (
	"context"
	"net/netip"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/crypto/bcrypt"

	"houserules/domain/refusal"
	"houserules/domain/role"
	"houserules/events/eventstest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func refused(t *testing.T, err error, code refusal.Code, phrase string) {
	t.Helper()
	if err == nil || refusal.CodeOf(err) != code || !strings.Contains(err.Error(), phrase) {
		t.Errorf("got %v, want a refusal (%s) with %q", err, code, phrase)
	}
}

// twoDoors are two servers on one database.
func twoDoors(t *testing.T) (*Door, *Door) {
	options := eventstest.Options(t)
	return must(Open(t.Context(), eventstest.Open(t, options))), must(Open(t.Context(), eventstest.Open(t, options)))
}

// paired is a device with its secret.
type paired struct {
	Device
	secret Secret
}

func join(t *testing.T, d *Door, link Secret) paired {
	t.Helper()
	_, secret, err := d.Join(t.Context(), Joining{Link: link, Name: "Tablet"})
	if err != nil {
		t.Fatal(err)
	}
	return paired{must(d.Identify(t.Context(), secret)), secret}
}

func host(t *testing.T, d *Door) paired { return join(t, d, must(d.HostLink(t.Context()))) }

func (p paired) link(t *testing.T, d *Door, r role.Role) (LinkID, Secret) {
	id := must(d.MakeLink(t.Context(), p.ID, p.secret, r, "Link"))
	return id, p.secret.derive(id)
}

func TestOfManyWhoRaceForAHostLinkOneGetsIn(t *testing.T) {
	t.Parallel()
	a, b := twoDoors(t)
	older, link := must(a.HostLink(t.Context())), must(a.HostLink(t.Context()))
	_, _, err := a.Join(t.Context(), Joining{Link: link, Name: "Tablet", PIN: "12"})
	refused(t, err, refusal.Invalid, "6 to 12 digits")

	var hosts atomic.Int32
	var race sync.WaitGroup
	for _, door := range []*Door{a, b, a, b, a, b} {
		race.Go(func() {
			if _, _, err := door.Join(t.Context(), Joining{Link: link, Name: "Tablet"}); err == nil {
				hosts.Add(1)
			}
		})
	}
	race.Wait()
	if hosts.Load() != 1 {
		t.Errorf("%d devices became the host", hosts.Load())
	}
	_, _, err = a.Join(t.Context(), Joining{Link: older, Name: "Tablet"})
	refused(t, err, refusal.Forbidden, "no longer works")
}

func TestAHostLinkExpires(t *testing.T) {
	t.Parallel()
	d, _ := twoDoors(t)
	link := must(d.HostLink(t.Context()))
	must(d.db.Exec(t.Context(), `update links set open_until = open_until - interval '24 hours'`))
	_, _, err := d.Join(t.Context(), Joining{Link: link, Name: "Tablet"})
	refused(t, err, refusal.Forbidden, "no longer works")
}

func TestALinkRaisesARoleAndNeverLowersIt(t *testing.T) {
	t.Parallel()
	d, _ := twoDoors(t)
	boss := host(t, d)
	_, watch := boss.link(t, d, role.Viewer)
	_, deal := boss.link(t, d, role.Dealer)
	if r, secret, err := d.Join(t.Context(), Joining{Link: watch, Device: boss.Device}); r != role.Host || secret != "" || err != nil {
		t.Errorf("the host became %v (%v)", r, err)
	}
	phone := join(t, d, Secret(strings.ToLower(string(watch[:13])+" "+string(watch[13:])))) // as typed by hand
	_, secret, err := d.Join(t.Context(), Joining{Link: deal, Device: phone.Device, Name: "Ann"})
	if now := must(d.Identify(t.Context(), must(secret, err))); now.Role != role.Dealer || now.ID != phone.ID {
		t.Errorf("the viewer became %+v", now)
	}
	_, err = d.MakeLink(t.Context(), boss.ID, boss.secret, role.Host, "Link")
	refused(t, err, refusal.Invalid, "dealer or a viewer")
}

func TestADeviceThatTookTheNewLinkOutlastsTheOld(t *testing.T) {
	t.Parallel()
	d, _ := twoDoors(t)
	boss := host(t, d)
	oldID, old := boss.link(t, d, role.Viewer)
	_, fresh := boss.link(t, d, role.Viewer)
	phone := join(t, d, old)
	if _, _, err := d.Join(t.Context(), Joining{Link: fresh, Device: phone.Device}); err != nil || d.Revoke(t.Context(), oldID) != nil {
		t.Fatal("could not change links:", err)
	}
	if now := must(d.Identify(t.Context(), phone.secret)); now.Role != role.Viewer {
		t.Errorf("the phone is now a %v", now.Role)
	}
}

func TestRevokingReachesAnotherServerBeforeItReturns(t *testing.T) {
	t.Parallel()
	a, b := twoDoors(t)
	life, end := context.WithCancel(t.Context())
	var guard sync.WaitGroup
	guard.Go(func() { b.Guard(life, func(err error) { t.Error(err) }) })
	defer guard.Wait()
	defer end()

	boss := host(t, a)
	id, link := boss.link(t, a, role.Dealer)
	dealer := join(t, b, link)
	_, dealersLink := dealer.link(t, b, role.Viewer)
	phone := join(t, b, dealersLink)
	revoked, stop := b.While(t.Context(), dealer.Device)
	defer stop()
	kept, stop := b.While(t.Context(), phone.Device)
	defer stop()

	if err := a.Revoke(t.Context(), id); err != nil {
		t.Fatal(err)
	}
	if now := must(b.Identify(t.Context(), dealer.secret)); now.Role != role.Stranger {
		t.Errorf("the other server still takes the device for a %v", now.Role)
	}
	select {
	case <-revoked.Done():
	case <-time.After(time.Minute):
		t.Error("its stream was not ended")
	}
	if kept.Err() != nil {
		t.Error("another device's stream was ended")
	}
	for _, secret := range []Secret{link, dealersLink} {
		_, _, err := b.Join(t.Context(), Joining{Link: secret, Name: "Again"})
		refused(t, err, refusal.Forbidden, "no longer works")
	}
}

var home = netip.MustParsePrefix("192.0.2.1/32")

func TestPINTriesAreCountedAcrossServers(t *testing.T) {
	t.Parallel()
	a, b := twoDoors(t)
	try := func(d *Door, pin string) error {
		_, err := d.EnterPIN(t.Context(), Device{}, home, "Phone", pin)
		return err
	}
	waitItOut := func() { must(a.db.Exec(t.Context(), `update pin_tries set locked_until = now()`)) }
	refused(t, try(a, "246810"), refusal.Conflict, "No PIN")
	if err := a.SetPIN(t.Context(), "246810"); err != nil {
		t.Fatal(err)
	}
	var compared atomic.Int32
	var race sync.WaitGroup
	for i := range 20 {
		race.Go(func() {
			if refusal.CodeOf(try([]*Door{a, b}[i%2], "000000")) == refusal.Forbidden {
				compared.Add(1)
			}
		})
	}
	race.Wait()
	if compared.Load() != freeTries {
		t.Errorf("%d of 20 guesses at once were looked at", compared.Load())
	}
	refused(t, try(b, "246810"), refusal.TooFast, "in one minute")
	waitItOut()
	refused(t, try(a, strings.Repeat("1", 100)), refusal.Forbidden, "not the PIN")
	refused(t, try(b, "246810"), refusal.TooFast, "in two minutes")
	waitItOut()
	if got := must(a.Identify(t.Context(), must(b.EnterPIN(t.Context(), Device{}, home, "Phone", "246810")))); got.Role != role.Host {
		t.Errorf("the right PIN made a %v", got.Role)
	}
	refused(t, try(a, "000000"), refusal.Forbidden, "not the PIN")
	if got := waitAfter(1000); got != time.Hour {
		t.Errorf("the longest wait is %v", got)
	}
}

func TestStrangersPINsNeitherKeepTheHostOutNorGoUncounted(t *testing.T) {
	t.Parallel()
	d, _ := twoDoors(t)
	_, secret, err := d.Join(t.Context(), Joining{Link: must(d.HostLink(t.Context())), From: home, Name: "Tablet", PIN: "246810"})
	if err != nil {
		t.Fatal(err)
	}
	_, link := paired{must(d.Identify(t.Context(), secret)), secret}.link(t, d, role.Viewer)
	setHash := func(pin string) {
		must(d.db.Exec(t.Context(), `update room set pin_hash = $1`, must(bcrypt.GenerateFromPassword([]byte(pin), bcrypt.MinCost))))
	}
	setHash("246810")
	try := func(device Device, from netip.Prefix, pin string) error {
		_, err := d.EnterPIN(t.Context(), device, from, "Phone", pin)
		return err
	}
	getsIn := func(device Device, from netip.Prefix) {
		t.Helper()
		if err := try(device, from, "246810"); err != nil {
			t.Errorf("the host, from %s: %v", from, err)
		}
	}
	pass := func(span time.Duration) {
		must(d.db.Exec(t.Context(), `with r as (update room set allowance_whole_at = allowance_whole_at - $1::interval)
			update pin_tries set locked_until = locked_until - $1::interval`, span))
	}
	away := func(n int) netip.Prefix { return netip.PrefixFrom(netip.AddrFrom4([4]byte{203, 0, 113, byte(n)}), 32) }

	for range 2 * sharedTries { // one stranger, for days, as fast as he is let
		for refusal.CodeOf(try(Device{}, away(0), "000000")) == refusal.Forbidden {
			continue
		}
		pass(longestWait)
	}
	refused(t, try(Device{}, away(0), "000000"), refusal.Forbidden, "not the PIN")
	refused(t, try(Device{}, away(0), "246810"), refusal.TooFast, "in a row")
	getsIn(Device{}, away(255))

	pass(sharedTries * sharedTryBack)
	for n := range sharedTries { // and then many
		refused(t, try(Device{}, away(n+1), "000000"), refusal.Forbidden, "not the PIN")
	}
	refused(t, try(Device{}, away(200), "246810"), refusal.TooFast, "from strangers")
	getsIn(Device{}, home)
	getsIn(Device{}, away(255))
	getsIn(join(t, d, link).Device, away(0))
	pass(sharedTryBack)
	refused(t, try(Device{}, away(200), "000000"), refusal.Forbidden, "not the PIN")
	refused(t, try(Device{}, away(201), "000000"), refusal.TooFast, "from strangers")

	// A PIN of full length gets the host in from anywhere, and each guess at one still counts against its network.
	const long = "246810121416"
	setHash(long)
	for range freeTries {
		refused(t, try(Device{}, away(202), "000000000000"), refusal.Forbidden, "not the PIN")
	}
	refused(t, try(Device{}, away(202), long), refusal.TooFast, "in a row")
	refused(t, try(Device{}, away(203), "00000000000x"), refusal.TooFast, "from strangers")
	if err := try(Device{}, away(203), long); err != nil {
		t.Errorf("the host, with a long PIN: %v", err)
	}
	setHash("246810")

	pass(2 * triesKept)
	for range freeTries { // more devices are no help to a guest
		refused(t, try(join(t, d, link).Device, away(9), "000000"), refusal.Forbidden, "not the PIN")
	}
	refused(t, try(join(t, d, link).Device, away(9), "246810"), refusal.TooFast, "in a row")
	var kept int
	if err := d.db.QueryRow(t.Context(), `select count(*) from pin_tries where not familiar`).Scan(&kept); err != nil || kept != 1 {
		t.Errorf("%d strangers' addresses are kept, with the guest's (%v)", kept, err)
	}
	getsIn(join(t, d, link).Device, home) // and he does not hold up the host's phone
}

func TestNoSecretIsStored(t *testing.T) {
	t.Parallel()
	d, _ := twoDoors(t)
	boss := host(t, d)
	_, link := boss.link(t, d, role.Viewer)
	secrets := []Secret{boss.secret, link, join(t, d, link).secret, must(d.HostLink(t.Context())), "135792468024"}
	if err := d.SetPIN(t.Context(), "135792468024"); err != nil {
		t.Fatal(err)
	}
	for _, secret := range secrets {
		var found bool
		err := d.db.QueryRow(t.Context(), `
			select bool_or(strpos(line, $1) + strpos(line, encode(convert_to($1, 'UTF8'), 'hex')) > 0)
			from (select r::text from room r union select l::text from links l union select d::text from devices d
			      union select e::text from events e) as everything (line)`, string(secret)).Scan(&found)
		if err != nil || found {
			t.Errorf("a secret is in the database (%v)", err)
		}
	}
	if _, shown := must(d.Links(t.Context()))[0].SecretFor(secrets[2]); shown {
		t.Error("a device can show a link that it did not make")
	}
}

func TestLinksDevicesAndNamesAreLimited(t *testing.T) {
	t.Parallel()
	d, _ := twoDoors(t)
	boss := host(t, d)
	id, link := boss.link(t, d, role.Viewer)
	for range MaxLinks - 1 {
		boss.link(t, d, role.Viewer)
	}
	_, err := d.MakeLink(t.Context(), boss.ID, boss.secret, role.Viewer, "One more")
	refused(t, err, refusal.TooLarge, "at most 100 links")
	refused(t, d.Rename(t.Context(), boss.ID, strings.Repeat("é", MaxName+1)), refusal.TooLarge, "at most 40 characters")
	must(d.db.Exec(t.Context(), `insert into devices (id, secret_hash, role, name, link)
		select n::text, int4send(n), 'viewer', 'Phone', $1 from generate_series(2, $2) n`, id, MaxDevices))
	join(t, d, link)
	_, _, err = d.Join(t.Context(), Joining{Link: link, Name: "One more"})
	refused(t, err, refusal.TooLarge, "at most 1000 devices")
}

func TestAHandoverEndsWithItsHourAndWithItsDevice(t *testing.T) {
	d, _ := twoDoors(t)
	host := join(t, d, must(d.HostLink(t.Context())))
	code := d.HandOver(host.secret)
	d.handovers.byCode[code.digest()] = handover{host.secret, time.Now().Add(-time.Second)}
	_, _, err := d.TakeOver(t.Context(), code)
	refused(t, err, refusal.Forbidden, "no longer works")

	code = d.HandOver(host.secret)
	if err := d.SignOut(t.Context(), host.ID); err != nil {
		t.Fatal(err)
	}
	_, _, err = d.TakeOver(t.Context(), code)
	refused(t, err, refusal.Forbidden, "no longer works")
}
