package games_test

import (
	"slices"
	"testing"

	"houserules/domain/role"
	"houserules/http/internal/browsertest"
	"houserules/http/internal/webtest"
)

func hasSteps(t *testing.T, d *browsertest.Device, want ...string) {
	t.Helper()
	settle(d)
	got := browsertest.Eval[[]string](d, `[...document.querySelectorAll('select[name$=".do"]')].map((step) => step.value)`)
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// clickAll clicks buttons, by their labels, before the page can be drawn again.
func clickAll(d *browsertest.Device, labels ...string) {
	script := "true"
	for _, label := range labels {
		script += ` && ![...document.querySelectorAll("button")].find((b) => (b.title || b.textContent) === "` + label + `").click()`
	}
	browsertest.Eval[bool](d, script)
}

func TestRemovingAStepTwiceRemovesOneWhichCanBeBroughtBack(t *testing.T) {
	d := browsertest.Open(t, webtest.Start(t), role.Dealer, browsertest.Landscape)
	d.Go("/games/new?from=five-card-draw")
	clickAll(d, "Remove step 2", "Remove step 2")
	hasSteps(t, d, "deal", "draw", "bet", "showdown")
	review(d, "builder-removed")
	d.Press("Bring it back")
	hasSteps(t, d, "deal", "bet", "draw", "bet", "showdown")

	d.Press("Remove step 3")
	settle(d)
	d.Bounce()
	hasSteps(t, d, "deal", "bet", "bet", "showdown")
}

func TestAChangeMadeDuringAnEditStaysWithItsStep(t *testing.T) {
	d := browsertest.Open(t, webtest.Start(t), role.Dealer, browsertest.Landscape)
	d.Go("/games/new?from=five-card-draw")
	// One script does both, so the answer to the first cannot come between them.
	browsertest.Eval[any](d, `document.querySelector('[title="Remove step 2"]').click(), probe.choose('[name="steps.3.cards"]', "2")`)
	hasSteps(t, d, "deal", "draw", "bet", "showdown")
	if got := browsertest.Eval[string](d, `document.querySelector('[name="steps.2.cards"]').value`); got != "2" {
		t.Errorf("the draw is of %s cards", got)
	}
}

func TestAnUnsavedGameOutlastsReloadAndBack(t *testing.T) {
	site := webtest.Start(t)
	d := browsertest.Open(t, site, role.Dealer, browsertest.Landscape)
	d.Go("/games/new?from=")
	d.Fill(`[name="name"]`, "Sink")
	clickAll(d, "Draw")
	settle(d)

	d.Reload()
	d.WaitText("as you left it")
	hasSteps(t, d, "deal", "bet", "draw", "showdown")
	review(d, "builder-resumed")
	d.Go("/games/baseball")
	browsertest.Eval[bool](d, `!history.back()`)
	d.WaitText("as you left it")
	hasSteps(t, d, "deal", "bet", "draw", "showdown")

	// Saving waits for an edit that is on its way.
	clickAll(d, "Copy step 2", "Save the game")
	d.WaitText("Version 1 is saved")
	if own, ok := present(t, site).Club.Invention("our-sink"); !ok || len(own.Latest().Steps) != 5 {
		t.Errorf("saved %+v", own)
	}
	d.Until(`document.readyState === "complete"`)
	d.Go("/games/new?from=")
	hasSteps(t, d, "deal", "bet", "showdown")

	clickAll(d, "Deal")
	settle(d)
	d.Reload()
	d.Press("Throw it away")
	d.Until(`document.readyState === "complete" && document.getElementById("builder-resumed").hidden`)
	hasSteps(t, d, "deal", "bet", "showdown")
}

func TestALinkWaitsForWhatWasJustTyped(t *testing.T) {
	d := browsertest.Open(t, webtest.Start(t), role.Dealer, browsertest.Landscape)
	d.Go("/games/baseball")
	browsertest.Eval[bool](d, `(() => {
		const price = document.querySelector('[name="option.four"]');
		price.value = "0.85";
		price.dispatchEvent(new Event("input", { bubbles: true }));
		return !document.querySelector('a[href*="from="]').click();
	})()`)
	d.Wait(".builder")
	d.WaitText("for 85¢")
}
