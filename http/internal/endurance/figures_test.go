package endurance

import (
	"fmt"
	"io"
	"os/exec"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

// samples are times, in milliseconds.
type samples []float64

func (s *samples) add(d time.Duration) { *s = append(*s, float64(d)/float64(time.Millisecond)) }

func (s *samples) time(work func()) {
	began := time.Now()
	work()
	s.add(time.Since(began))
}

func (s *samples) median() float64 { return slices.Sorted(slices.Values(*s))[len(*s)/2] }
func (s *samples) p95() float64    { return slices.Sorted(slices.Values(*s))[len(*s)*95/100] }
func (s *samples) p99() float64    { return slices.Sorted(slices.Values(*s))[len(*s)*99/100] }

// goals is the table that the benchmark prints. A miss is marked, and fails nothing: timings depend on the machine.
type goals struct {
	text   strings.Builder
	missed int
}

func (g *goals) heading(format string, args ...any) { fmt.Fprintf(&g.text, "\n"+format+"\n", args...) }

func (g *goals) note(what string, figure float64, unit string) { g.line(what, figure, unit, "") }

func (g *goals) most(what string, figure, goal float64, unit string) {
	g.judge(what, figure, goal, unit, figure > goal)
}

func (g *goals) least(what string, figure, goal float64, unit string) {
	g.judge(what, figure, goal, unit, figure < goal)
}

func (g *goals) judge(what string, figure, goal float64, unit string, missed bool) {
	verdict := "met"
	if missed {
		verdict = "MISSED"
		g.missed++
	}
	g.line(what, figure, unit, fmt.Sprintf("goal %4g %-2s  %s", goal, unit, verdict))
}

func (g *goals) line(what string, figure float64, unit, goal string) {
	decimals := 2
	if figure >= 100 || unit == "" {
		decimals = 0
	}
	fmt.Fprintln(&g.text, strings.TrimRight(fmt.Sprintf("  %-64s %8.*f %-2s   %s", what, decimals, figure, unit, goal), " "))
}

func (g *goals) print(w io.Writer) {
	fmt.Fprintf(w, "%s\nGoals missed: %d. (%s/%s, %d cores, %s)\n\n", &g.text, g.missed, runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runtime.Version())
}

// resident returns a process's resident memory in KiB, or 0 if it has ended.
func resident(pid int) int {
	out, err := exec.Command("ps", "-o", "rss=", "-p", strconv.Itoa(pid)).Output()
	if err != nil {
		return 0
	}
	return must(strconv.Atoi(strings.TrimSpace(string(out))))
}

func megabytes(kib int) float64 { return float64(kib) * 1024 / 1e6 }

// runMeasured samples memory, because the kernel's own peak for a child starts from its parent's.
func runMeasured(b *testing.B, cmd *exec.Cmd) (took time.Duration, peak int) {
	var output strings.Builder
	cmd.Stdout, cmd.Stderr = &output, &output
	began, ended := time.Now(), make(chan error)
	check(b, cmd.Start())
	go func() { ended <- cmd.Wait() }()
	for {
		select {
		case err := <-ended:
			if err != nil {
				b.Fatalf("%v: %v\n%s", cmd.Args, err, &output)
			}
			return time.Since(began), peak
		case <-time.After(150 * time.Millisecond):
			peak = max(peak, resident(cmd.Process.Pid))
		}
	}
}

var benchmarkLine = regexp.MustCompile(`(?m)^Benchmark\w+/(\S+?)(?:-\d+)?\s+\d+\s+([\d.]+) ns/op\s+\d+ B/op\s+(\d+) allocs/op`)

// slowestCase runs one of the domain's benchmarks, and returns its slowest case and the most allocations of any.
func slowestCase(b *testing.B, pkg, benchmark, each string) (name string, nanoseconds, allocations float64) {
	out, err := exec.Command("go", "test", pkg, "-run", "^$", "-bench", "^"+benchmark+"$", "-benchmem", "-benchtime", each).CombinedOutput()
	lines := benchmarkLine.FindAllStringSubmatch(string(out), -1)
	if err != nil || len(lines) == 0 {
		b.Fatalf("%s: %v\n%s", benchmark, err, out)
	}
	for _, line := range lines {
		if took := must(strconv.ParseFloat(line[2], 64)); took > nanoseconds {
			name, nanoseconds = line[1], took
		}
		allocations = max(allocations, must(strconv.ParseFloat(line[3], 64)))
	}
	return name, nanoseconds, allocations
}

func measureRulings(b *testing.B, g *goals) {
	g.heading("Rulings")
	order, took, allocations := slowestCase(b, "houserules/domain/internal/ranking", "BenchmarkSevenCardsWithWilds", "1s")
	g.most("seven cards with wilds, in the slowest order: "+order, took, 100, "ns")
	g.most("  allocations", allocations, 0, "")
	game, took, _ := slowestCase(b, "houserules/domain/question", "BenchmarkShowdown", "256x")
	g.most("the slowest showdown, twists on, explained: "+game, took/1e6, 5, "ms")
}

// measureSurveys times "What wins" as its page runs it: for six players, on one goroutine.
func measureSurveys(b *testing.B, g *goals) {
	const pageTime = 700 * time.Millisecond
	g.heading("Deals that \"What wins\" can play in %v", pageTime)
	for _, goal := range []struct {
		game  string
		deals float64
	}{{"seven-twenty-seven", 2350}, {"anaconda-daof", 5000}, {"holdem", 24_500}} {
		_, took, _ := slowestCase(b, "houserules/domain/odds", "BenchmarkSurvey$/^"+goal.game, "2s")
		g.least(goal.game, float64(pageTime)/took, goal.deals, "")
	}
}
