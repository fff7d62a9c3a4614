package games_test

import (
	"testing"

	"houserules/domain/role"
	"houserules/http/internal/browsertest"
	"houserules/http/internal/webtest"
)

func TestTwoQuickTapsOnAnArrowMoveAStepTwice(t *testing.T) {
	d := browsertest.Open(t, webtest.Start(t), role.Dealer, browsertest.Landscape)
	d.Go("/games/new?from=five-card-draw")
	d.Press("Move step 2 later")
	hasSteps(t, d, "deal", "draw", "bet", "bet", "showdown")
	d.Bounce()
	d.Until(`document.activeElement.title === "Move step 4 later"`)
}
