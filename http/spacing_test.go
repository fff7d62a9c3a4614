package http_test

import (
	"testing"

	"houserules/domain/role"
	"houserules/http/internal/browsertest"
	"houserules/http/internal/webtest"
)

// runOn lists where a page, with everything on it unfolded, lacks the space after a sentence or a label.
// templ leaves no space around an if, a for or a call, and only the styles say whether one was needed.
const runOn = `
	for (const folded of document.querySelectorAll("details, dialog")) folded.setAttribute("open", "");
	for (const verbatim of document.querySelectorAll("pre, code, textarea")) verbatim.remove();
	(document.body.innerText.match(/\S*[^\s.][.:;!?][\p{Lu}$€£]\S*|\S*\p{L}[,:;][\p{L}\d]\S*/gu) ?? []).filter((run) => !run.includes("://")).join(" | ")`

func TestSentencesThatRunOnAreFound(t *testing.T) {
	d := browsertest.Open(t, webtest.Start(t), role.Viewer, browsertest.Phone)
	d.Go("/gallery")
	got := browsertest.Eval[string](d, `main.innerHTML = "<p><b>Flagged:</b>With $1.50 at 21:05, in 2026.Ann had old.csv.</p><p>So.</p>";`+runOn)
	if got != "Flagged:With | 2026.Ann" {
		t.Errorf("got %q", got)
	}
}
