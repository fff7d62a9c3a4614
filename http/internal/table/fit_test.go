package table_test

import (
	"fmt"
	"strings"
	"testing"

	"houserules/domain/hand"
	"houserules/domain/role"
	"houserules/domain/simulate"
	"houserules/http/internal/browsertest"
	"houserules/http/internal/tabletest"
	"houserules/http/internal/webtest"
)

// misfits lists the controls of the prompt that are out of sight, the buttons whose labels are cut, the rows of a board that are
// broken, a pot with no room and, on a tablet, the seats that are cut off or lie on each other.
const misfits = `(async () => {
	await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))); // by when the felt has been measured
	const shown = (selector) => [...document.querySelectorAll(selector)].filter((e) => e.checkVisibility());
	const box = (e) => e.getBoundingClientRect(), name = (e) => e.innerText || e.getAttribute("aria-label") || e.name;
	const within = (a, b) => a.top > b.top - 1 && a.bottom < b.bottom + 1 && a.left > b.left - 1 && a.right < b.right + 1;
	const meet = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
	const glass = { top: 0, left: 0, right: innerWidth, bottom: innerHeight };
	const faults = shown(".table-dock :is(button, input, a), .table-pad .key")
		.filter((e) => !within(box(e), glass) || !within(box(e), box(e.closest(".table-dock, .table-pad")))).map(name);
	const cut = (e) => e.clientWidth > 0 && (e.scrollWidth > e.clientWidth + 1 || e.scrollHeight > e.clientHeight + 2);
	// A player's name may be cut, and so may the account of what Undo would take back.
	faults.push(...shown(":is(.table-bar, .table-dock, .table-sheet) :is(.button, .button *)")
		.filter((e) => !e.closest(".table-who, .table-what, .card-name") && cut(e)).map((e) => name(e) + " is cut short"));
	const broken = (row) => box(row.lastElementChild).top > box(row.firstElementChild).bottom - 1;
	faults.push(...shown(".table-as-row, .table-as-lines").filter(broken).map((e) => name(e) + " takes two lines"));
	faults.push(...shown(".table-pot").filter((e) => e.scrollWidth > e.clientWidth + 1).map((e) => name(e) + " has no room"));
	if (innerWidth < 700 || document.querySelector(".table[inert]")) return faults;
	faults.push(...shown(".table-middle").filter((e) => e.scrollWidth > e.clientWidth + 1).map((e) => name(e) + " runs into the seats"));
	const parts = shown(".table-felt :is(.table-plate, .table-cards, .table-notes > *, .table-middle, .table-board)");
	for (const [i, part] of parts.entries()) {
		if (!within(box(part), box(part.closest(".table-felt")))) faults.push(name(part) + " is cut off");
		for (const other of parts.slice(i + 1)) if (meet(box(part), box(other))) faults.push(name(part) + " lies on " + name(other));
	}
	return faults;
})()`

func TestFullTablesFitWithoutScrolling(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	d, screens := browsertest.Open(t, site, role.Host, browsertest.Landscape), 0
	for _, path := range site.Pair(role.Host).Get("/gallery").OK().Attributes("a", "href") {
		if !strings.HasPrefix(path, "/gallery/the-table/") {
			continue
		}
		if d.Go(path); len(d.Texts(".table")) == 0 {
			continue
		}
		screens++
		for _, size := range append([]browsertest.Size{browsertest.OldLandscape, browsertest.OldPortrait}, browsertest.Sizes...) {
			d.Resize(size)
			d.Shot(path)
			if faults := browsertest.Eval[[]string](d, misfits); len(faults) > 0 {
				t.Errorf("%s at %s: %q", path, size, faults)
			}
		}
	}
	if screens < 25 {
		t.Errorf("the gallery has only %d of the table's screens", screens)
	}
}

func TestABigPotKeepsClearOfTheBoard(t *testing.T) {
	t.Parallel()
	names := strings.Fields("Ann Bob Cat Dee Ed Flo Gus Hal Ivy Jo")
	for seats, game := range map[int]string{2: "holdem", 10: "omaha"} {
		t.Run(fmt.Sprint(game, " for ", seats), func(t *testing.T) { bigPotFits(t, game, names[:seats]) })
	}
}

func bigPotFits(t *testing.T, game string, names []string) {
	t.Helper()
	site := webtest.Start(t)
	dealer := tabletest.Start(t, site, names...)
	dealer.Tap("deal", "game", game, "twist", "elevens-wild", "level", "everything").OK()
	dealer.PlayUntil(players(1, simulate.Style{Raise: 0.85}), func(p *hand.Prompt) bool {
		h := dealer.Night().Hand
		return p.Kind == hand.MakeBet && h.Pot > 1000 && h.Pot%100 != 0 // with cents, which make it wider
	})
	if pot := dealer.Night().Hand.Pot; pot <= 1000 {
		t.Fatalf("the pot is only %v", pot)
	}
	d := browsertest.Open(t, site, role.Dealer, browsertest.Landscape)
	for name, path := range map[string]string{"table": "/", "watch": "/watch"} {
		d.Go(path)
		for _, size := range append([]browsertest.Size{browsertest.OldLandscape, browsertest.OldPortrait}, browsertest.Sizes...) {
			d.Resize(size)
			d.Shot(fmt.Sprint("big-pot-", len(names), "-", name))
			if faults := browsertest.Eval[[]string](d, misfits); len(faults) > 0 {
				t.Errorf("%s at %s: %q", path, size, faults)
			}
		}
	}
}
