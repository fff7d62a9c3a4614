package endurance

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"testing"
	"time"

	"houserules/domain/role"
	"houserules/domain/simulate"
	"houserules/events"
	"houserules/http/internal/browsertest"
	"houserules/http/internal/webtest"
	"houserules/projections"
	"houserules/projections/demo"
)

var benchEvents = flag.Int("events", 1_000_000, "the least size of the benchmarks' larger log; the smaller is a tenth of it")

const (
	// eventsPerNight is a little under what a demo night holds.
	eventsPerNight = 2000
	roomPhones     = 12
	crowdPhones    = 500
	warmUp         = 200
	timedTaps      = 3000
	crowdTaps      = 500
	pageLoads      = 300
	fileLoads      = 15
	warmStarts     = 9
)

// BenchmarkGoals measures the real binary, on its private Postgres with fsync
// on, and prints each figure beside its goal. Where two figures are compared
// they are taken by turns, so that noise falls on both alike.
func BenchmarkGoals(b *testing.B) {
	g := &goals{}
	defer g.print(os.Stdout)
	defer browsertest.Close()
	small, large := newVenue(b, *benchEvents/10), newVenue(b, *benchEvents)
	measureTaps(b, g, small, large)
	measurePages(g, small, large)
	g.heading("Memory and start, at %d events", large.events)
	g.most("the app's resident memory after all that, 12 phones watching", megabytes(resident(large.server.PID())), 60, "MB")
	measureFirstLoad(b, g, large)
	measureWarmStart(b, g, large)
	measureCrowd(b, g, large)
	measurePasses(b, g, small, large)
	measureFelt(b, g, large)
	measureRulings(b, g)
	measureSurveys(b, g)
}

// BenchmarkTaps is the part of BenchmarkGoals that times taps and phones. With a small -events it takes under a minute.
func BenchmarkTaps(b *testing.B) {
	g := &goals{}
	defer g.print(os.Stdout)
	small, large := newVenue(b, *benchEvents/10), newVenue(b, *benchEvents)
	measureTaps(b, g, small, large)
	measureCrowd(b, g, large)
}

// BenchmarkPages is the part of BenchmarkGoals that times pages.
func BenchmarkPages(b *testing.B) {
	g := &goals{}
	defer g.print(os.Stdout)
	measurePages(g, newVenue(b, *benchEvents/10), newVenue(b, *benchEvents))
}

// venue is a club with a history, its server, and a night under way.
// Every club plays weekly, so that two of different ages have as many nights to show in a month.
type venue struct {
	b      *testing.B
	events events.Position
	nights int
	server *webtest.Process
	tablet *device
	// store only looks, between timed steps.
	store  *projections.Store
	play   evening
	phones []*phone
	hangUp context.CancelFunc
}

func newVenue(b *testing.B, size int) *venue {
	v := &venue{b: b, nights: size/eventsPerNight + 1, server: webtest.Install(b)}
	fmt.Printf("Playing %d nights...\n", v.nights)
	filling := must(projections.Open(b.Context(), events.Options{Folder: v.server.Folder}))
	check(b, demo.Fill(b.Context(), filling, demo.Options{Nights: v.nights, Weekly: true, Seed: 1, Until: time.Now()}))
	v.events = must(filling.Log.Head(b.Context())).Position
	must(filling.Log.DB().Exec(b.Context(), `vacuum analyze`)) // as Postgres would have done by itself, over the years
	check(b, filling.Close())

	v.server.Start()
	v.tablet = pairHost(b, v.server)
	v.store = must(projections.Open(b.Context(), events.Options{URL: insideURL(v.server.Folder)}))
	b.Cleanup(func() { check(b, v.store.Close()) })
	v.play = evening{rand: rand.New(rand.NewPCG(*seed, 0)), style: simulate.Friendly, hands: 1000, undo: 0.01}
	v.watch(roomPhones)
	return v
}

// watch replaces the phones with so many new ones.
func (v *venue) watch(phones int) {
	if v.hangUp != nil {
		v.hangUp()
	}
	ctx, hangUp := context.WithCancel(v.b.Context())
	v.phones, v.hangUp = make([]*phone, phones), hangUp
	viewer := v.tablet.invite(v.server)
	for i := range v.phones {
		v.phones[i] = viewer.watch(ctx, v.server)
		v.phones[i].reach(v.b, 0)
	}
}

// tap times one tap, from sending it until the whole answer has been read, and until each phone has the new table.
func (v *venue) tap(answers, arrivals *samples) {
	t := v.play.next(must(v.store.Now(v.b.Context())))
	sent := time.Now()
	r := v.tablet.must(v.server, t)
	answers.add(time.Since(sent))
	for _, p := range v.phones {
		arrivals.add(p.reach(v.b, r.position()).Sub(sent))
	}
}

func measureTaps(b *testing.B, g *goals, small, large *venue) {
	db := large.store.Log.DB()
	must(db.Exec(b.Context(), `create table bare (n bigint primary key, payload json not null)`))
	var bare, onSmall, onLarge, arrivals, ignored samples
	for i := range warmUp + timedTaps {
		if i == warmUp {
			bare, onSmall, onLarge, arrivals = nil, nil, nil, nil
		}
		bare.time(func() { must(db.Exec(b.Context(), `insert into bare values ($1, '{"seat":1,"amount":25}')`, i)) })
		small.tap(&onSmall, &ignored)
		large.tap(&onLarge, &arrivals)
	}
	g.heading("%d taps, with %d phones watching, at %d events", timedTaps, roomPhones, large.events)
	g.note("a bare durable insert, median", bare.median(), "ms")
	g.note("tap to durable, rendered answer, median", onLarge.median(), "ms")
	g.most("  as a multiple of the bare insert", onLarge.median()/bare.median(), 3, "x")
	g.most(fmt.Sprintf("  as a multiple of the same at %d events", small.events), onLarge.median()/onSmall.median(), 1.2, "x")
	g.most("tap to durable, rendered answer, p99", onLarge.p99(), 10, "ms")
	g.note("tap to a watching phone, median", arrivals.median(), "ms")
	g.most("tap to a watching phone, p99", arrivals.p99(), 20, "ms")
}

func measureCrowd(b *testing.B, g *goals, v *venue) {
	v.watch(crowdPhones)
	var answers, arrivals samples
	for range crowdTaps {
		v.tap(&answers, &arrivals)
	}
	dropped := 0
	for _, p := range v.phones {
		p.await(b, "anything", func() bool { dropped += p.opened - 1; return true })
	}
	g.heading("%d taps, with %d phones watching", crowdTaps, crowdPhones)
	g.most("streams dropped", float64(dropped), 0, "")
	g.note("tap to durable, rendered answer, p99", answers.p99(), "ms")
	g.note("tap to a watching phone, median", arrivals.median(), "ms")
	g.most("tap to a watching phone, p99", arrivals.p99(), 20, "ms")
	g.note("the app's resident memory", megabytes(resident(v.server.PID())), "MB")
	v.watch(0)
}

// measurePages asks for each page right after a tap, so that no cache of an idle server can answer.
// Old recaps, hands and audits go round the nights that both clubs played alike, far more of them than a server keeps in memory.
func measurePages(g *goals, small, large *venue) {
	g.heading("Pages, %d loads of each, at %d events", pageLoads, large.events)
	hand := func(_ *venue, i int) string { return fmt.Sprintf("/nights/%d/hands/%d", 1+i%small.nights, 1+i%17) }
	at := func(path string) func(*venue, int) string { return func(*venue, int) string { return path } }
	for _, v := range []*venue{small, large} {
		v.tablet.must(v.server, newTap("/me", "player", "2"))
	}
	for _, page := range []struct {
		name  string
		loads int
		path  func(v *venue, i int) string
	}{
		{"history", pageLoads, at("/history")},
		{"history of one player", pageLoads, at("/history?player=2")},
		{"standings of the month", pageLoads, at("/standings?month=" + time.Now().Format("2006-01"))},
		{"standings of the season", pageLoads, at("/standings")},
		{"standings of all time", pageLoads, at("/standings?all=1")},
		{"a season in review", pageLoads, at(fmt.Sprint("/seasons/", time.Now().Year()))},
		{"a player's home", pageLoads, at("/home")},
		{"the records", pageLoads, at("/records")},
		{"the latest closed night's recap", pageLoads, func(v *venue, _ int) string { return fmt.Sprint("/nights/", v.nights) }},
		{"an old night's recap", pageLoads, func(_ *venue, i int) string { return fmt.Sprint("/nights/", 1+i%small.nights) }},
		{"a hand", pageLoads, hand},
		{"a pot's audit", pageLoads, func(v *venue, i int) string { return hand(v, i) + "/pots/1" }},
		{fmt.Sprintf("the club in one file, %d loads", fileLoads), fileLoads, at("/publish")},
	} {
		var onSmall, onLarge, ignored samples
		for i := range page.loads {
			for v, times := range map[*venue]*samples{small: &onSmall, large: &onLarge} {
				v.tap(&ignored, &ignored)
				times.time(func() { must(v.tablet.get(v.server, page.path(v, i))) })
			}
		}
		g.most(page.name+", median", onLarge.median(), 20, "ms")
		g.most(fmt.Sprintf("  as a multiple of the same at %d events", small.events), onLarge.median()/onSmall.median(), 1.2, "x")
	}
}

// measureFirstLoad adds up what a new Chromium fetches for the table's screen, headers included.
func measureFirstLoad(b *testing.B, g *goals, v *venue) {
	site := webtest.StartOn(b, events.Options{URL: insideURL(v.server.Folder)}, nil)
	defer site.Stop()
	tablet := browsertest.Open(b, site.Site, role.Dealer, browsertest.Landscape)
	tablet.Go("/")
	tablet.Until(`document.querySelector('.table[aria-busy="false"]')`)
	size := browsertest.Eval[float64](tablet, `performance.getEntries().reduce((sum, e) => sum + (e.transferSize ?? 0), 0)`)
	g.most("a first page load, compressed", size/1000, 100, "KB")
}

func measureWarmStart(b *testing.B, g *goals, v *venue) {
	v.watch(0)
	var starts samples
	for range warmStarts {
		v.server.Stop() // and its Postgres with it
		starts.time(func() {
			v.server.Spawn()
			eventually(b, "the first page comes", func() error {
				_, err := v.tablet.get(v.server, "/")
				return err
			})
		})
	}
	g.most("warm start to first page, Postgres included, median", starts.median(), 500, "ms")
}

// measurePasses runs the commands themselves, to see their own memory.
func measurePasses(b *testing.B, g *goals, small, large *venue) {
	g.heading("The whole log, at %d events", large.events)
	var reading samples
	reading.time(func() {
		check(b, large.store.Log.Scan(b.Context(), large.events, func([]events.Entry) error { return nil }))
	})
	g.note("only reading and decoding", reading.median()/1000, "s")
	g.note("  events a second", float64(large.events)/reading.median()*1000, "")
	for _, command := range []string{"rebuild", "verify"} {
		_, smallPeak := runMeasured(b, small.server.Command(command))
		took, peak := runMeasured(b, large.server.Command(command))
		g.note(command, took.Seconds(), "s")
		g.most("  as a multiple of only reading and decoding", took.Seconds()*1000/reading.median(), 3, "x")
		g.note("  peak memory", megabytes(peak), "MB")
		g.note(fmt.Sprintf("  peak memory at %d events (goal: about the same)", small.events), megabytes(smallPeak), "MB")
	}
}
