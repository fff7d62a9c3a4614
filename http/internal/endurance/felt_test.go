package endurance

import (
	"fmt"
	"math/rand/v2"
	"os"
	"testing"
	"time"

	"houserules/domain/hand"
	"houserules/domain/role"
	"houserules/domain/simulate"
	"houserules/events"
	"houserules/http/internal/browsertest"
	"houserules/http/internal/tabletest"
	"houserules/http/internal/webtest"
)

const (
	feltTaps  = 200
	slowerCPU = 4
	wifiDelay = 20 * time.Millisecond
)

// stopwatch times each tap that changes the table, from the finger's lifting until the frame that holds the next prompt has been drawn.
const stopwatch = `(() => {
	window.felt = [];
	let tapped = 0;
	addEventListener("click", (click) => (tapped = click.timeStamp), { capture: true });
	new MutationObserver(() => {
		const from = tapped;
		tapped = 0;
		if (from) requestAnimationFrame(() => setTimeout(() => window.felt.push(performance.now() - from)));
	}).observe(document.querySelector(".table"), { attributeFilter: ["data-position"] });
	return true;
})()`

// BenchmarkFelt is the part of BenchmarkGoals that times what a finger feels.
func BenchmarkFelt(b *testing.B) {
	g := &goals{}
	defer g.print(os.Stdout)
	defer browsertest.Close()
	measureFelt(b, g, newVenue(b, *benchEvents))
}

// measureFelt plays on the screen of a slow tablet with slow wifi, by turns at chips and with every card.
func measureFelt(b *testing.B, g *goals, v *venue) {
	for range warmUp {
		v.tap(&samples{}, &samples{})
	}
	site := webtest.StartOn(b, events.Options{URL: insideURL(v.server.Folder)}, nil)
	defer site.Stop()
	r, dealer := rand.New(rand.NewPCG(*seed, 1)), tabletest.NewDealer(b, site.Site)
	dealer.PlayUntil(simulate.NewPlayers(r, simulate.Friendly), nil)

	tablet := browsertest.Open(b, site.Site, role.Dealer, browsertest.Landscape)
	finger := tabletest.Sit(b, site.Site, tablet)
	browsertest.Eval[bool](tablet, stopwatch)
	tablet.Slow(slowerCPU)
	tablet.Wifi(true, wifiDelay)
	games, levels := []string{"baseball", "holdem", "follow-the-queen"}, []hand.Level{hand.ChipsOnly, hand.Everything}
	var felt samples
	for i := 0; len(felt) < feltTaps; i++ {
		for seat, s := range dealer.Night().Ready() {
			if seat < 7 {
				dealer.Tap("recount", "player", fmt.Sprint(s.Player), "counted", "20").OK()
			} else {
				dealer.Tap("sit-out", "player", fmt.Sprint(s.Player)).OK()
			}
		}
		dealer.Tap("deal", "game", games[i%len(games)], "level", string(levels[i%len(levels)])).OK()
		finger.PlayUntil(simulate.NewPlayers(r, simulate.Style{Fold: 0.2, Raise: 0.2, InOneGo: 1}), nil)
		felt = browsertest.Eval[[]float64](tablet, "window.felt")
	}
	g.heading("%d taps in Chromium, its CPU slowed %d times, with %s of delay", len(felt), slowerCPU, wifiDelay)
	g.note("tap to the next prompt painted, median", felt.median(), "ms")
	g.most("tap to the next prompt painted, p95", felt.p95(), 100, "ms")
}
