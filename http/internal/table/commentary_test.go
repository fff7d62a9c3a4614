package table_test

import (
	"slices"
	"testing"

	"houserules/domain/role"
	"houserules/http/internal/browsertest"
	"houserules/http/internal/tabletest"
	"houserules/http/internal/webtest"
)

func TestTheTabletAndThePhonesSayWhatIsWild(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	d := tabletest.Start(t, site, "Ann", "Bob", "Cy")
	d.Tap("deal", "game", "follow-the-queen", "level", "everything").OK()
	f, phone := tablet(t, site), browsertest.Open(t, site, role.Host, browsertest.Phone)
	phone.Go("/watch")
	for _, card := range []string{"Qh", "7c", "Kd"} {
		f.Tap(`#table-pad [value="` + card + `"]`)
	}
	for _, device := range []*browsertest.Device{f.Device, phone} {
		device.WaitText("king high")
		if said := device.Texts(".table-remarks strong"); !slices.Equal(said, []string{"queens and sevens", "fourth card up"}) {
			t.Errorf("the referee says %q", said)
		}
		if gold := device.Texts(".table-felt .card.wild"); len(gold) != 2 {
			t.Errorf("the wild cards are %q", gold)
		}
		device.Audit()
	}
	f.Press("Settle this")
	phone.WaitText("Settling a dispute")
}
