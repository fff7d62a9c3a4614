package odds_test

import (
	"testing"

	"houserules/domain/role"
	"houserules/http/internal/browsertest"
	"houserules/http/internal/webtest"
)

func TestANumberOfPlayersKeepsTheFocusInsideTheBuildersForm(t *testing.T) {
	d := browsertest.Open(t, webtest.Start(t), role.Dealer, browsertest.Landscape)
	d.Go("/games/new?from=holdem")
	scrollTo(d)
	d.Tap(".odds-seat:first-child")
	d.Until(`document.activeElement.matches(".odds-seat:first-child[aria-pressed=true]")`)
}
