package table_test

import (
	"testing"

	"houserules/domain/hand"
	"houserules/http/internal/tabletest"
	"houserules/http/internal/webtest"
)

func TestTheTotalsShowWhoseMatchGoesOnTop(t *testing.T) {
	site := webtest.Start(t)
	d := tabletest.Start(t, site, "Ann", "Bob", "Cy")
	d.Tap("deal", "game", "baseball").OK()
	for _, card := range []string{"Kc", "3h", "7d"} {
		d.Tap("answer", "card", card).OK()
	}
	d.Tap("answer", "choice.3", string(hand.Match)).OK()
	d.Tap("level", "level", string(hand.ResultOnly)).OK()
	f := tablet(t, site)
	f.Wait(`[name="amount.3"][placeholder="+75¢"]`)
	f.Shot("totals-after-a-match")
	f.Fill(`[name="amount.3"]`, "0.75")
	f.Press("Done")
	f.WaitText("Who wins the pot of $1.50?")
}
