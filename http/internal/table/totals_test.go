package table_test

import (
	"testing"

	"houserules/domain/hand"
	"houserules/domain/money"
	"houserules/http/internal/tabletest"
	"houserules/http/internal/webtest"
)

func TestARecountAtTheTotalsIsOfWhatIsLeftInFrontOfHer(t *testing.T) {
	for _, counted := range []money.Cents{6_00, 2_00, 0} {
		t.Run(counted.Decimal(), func(t *testing.T) {
			site := webtest.Start(t)
			d := tabletest.Start(t, site, "Ann", "Bob", "Eve")
			d.Tap("recount", "player", "3", "counted", "3.50").OK()
			d.Tap("deal", "game", "seven-card-stud", "level", string(hand.ResultOnly)).OK()
			f := tablet(t, site)

			f.Tap(`.table-usual [value="4.00"]`)
			f.WaitText("Eve is 75¢ short")
			f.Fill("[name=counted]", counted.Decimal())
			f.Shot("recount-at-the-totals")
			f.Press("Recount")
			f.WaitText("Who wins the pot of $12.75?")
			if stack := d.Night().Stack(3); stack != counted {
				t.Errorf("Eve has %s", stack)
			}
			d.Tap("undo").OK()
			d.Tap("undo").OK()
			if stack := d.Night().Stack(3); stack != 3_25 {
				t.Errorf("with both undone, Eve has %s", stack)
			}
		})
	}
}
