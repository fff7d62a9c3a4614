package table_test

import (
	"net/url"
	"testing"

	"houserules/domain/hand"
	"houserules/domain/role"
	"houserules/http/internal/tabletest"
	"houserules/http/internal/webtest"
)

func TestAfterARenameInMidHandTheOldNameIsNowhereAtTheTable(t *testing.T) {
	site := webtest.Start(t)
	d := tabletest.Start(t, site, "Ann", "Bartholomew")
	d.Tap("deal", "game", "five-card-draw").OK()
	d.Tap("answer", "amount", "0.50").OK()
	site.Pair(role.Host).Get("/players/2").Submit("/players/2/rename", url.Values{"name": {"Bart"}}).OK()
	d.Get("/table/view").OK().Says("Bart bets 50¢.").Omits("Bartholomew")
	d.Tap("answer", "option", string(hand.Fold)).OK()
	for _, path := range []string{"/table/view", "/watch"} {
		d.Get(path).OK().Says("Bart ").Omits("Bartholomew")
	}
}
