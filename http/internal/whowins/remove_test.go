package whowins_test

import (
	"slices"
	"testing"

	"houserules/domain/role"
	"houserules/http/internal/browsertest"
	"houserules/http/internal/webtest"
)

func TestRemoveTappedAgainBeforeItsAnswerRemovesNobodyElse(t *testing.T) {
	d := browsertest.Open(t, webtest.Start(t), role.Viewer, browsertest.Landscape)
	d.Go("/who-wins?game=five-card-draw&hand=As&hand=Ks&hand=Qs&hand=Js")
	browsertest.Eval[bool](d, `[1, 1, 2].every((n) => !document.querySelectorAll("[name=drop]")[n].click())`)
	settle(d)
	got := browsertest.Eval[[]string](d, `[...document.querySelectorAll("[name=remove]")].map((card) => card.value)`)
	if want := []string{"As", "Qs", "Js"}; !slices.Equal(got, want) {
		t.Errorf("the players hold %q, want %q", got, want)
	}
}
