package main

import (
	"encoding/csv"
	"encoding/json"
	"maps"
	"os"
	"strings"
	"testing"

	"houserules/domain/sheet"
)

const ledgers = "../../domain/sheet/testdata/"

// nets runs standings, and returns each player's net.
func (i invocation) nets(t *testing.T, args ...string) map[string]string {
	t.Helper()
	out := i.ok(t, append([]string{"standings", "--csv"}, args...)...)
	rows, err := csv.NewReader(strings.NewReader(out)).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	nets := map[string]string{}
	for _, row := range rows[1:] {
		nets[row[1]] = row[2]
	}
	return nets
}

func (i invocation) reading(stdin string) invocation {
	i.stdin = stdin
	return i
}

func wantIn(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%s", part, text)
		}
	}
}

func TestLedgersThatHostsKeep(t *testing.T) {
	var cases map[string]struct {
		Flags, Standings []string
		Net              map[string]string
		Refused          string
	}
	text, err := os.ReadFile(ledgers + "want.json")
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(text, &cases); err != nil {
		t.Fatal(err)
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			cli := onNewDatabase(t)
			got := cli.run(t, append([]string{"import", ledgers + name}, c.Flags...)...)
			if (got.status != exitOK) != (c.Refused != "") || !strings.Contains(got.stderr, c.Refused) {
				t.Errorf("got %+v", got)
			}
			if nets := cli.nets(t, c.Standings...); !maps.Equal(nets, c.Net) {
				t.Errorf("got %v, want %v", nets, c.Net)
			}
		})
	}
}

func TestASpreadsheetThatGrows(t *testing.T) {
	t.Parallel()
	cli := onNewDatabase(t)
	const january = "Date,Player,Net\n2026-01-09,Ann,5\n,Bob,-4\n"
	const february = january + "2026-02-13,ann,-1\n,Cy,1\n"
	wantNets := func(want map[string]string) {
		t.Helper()
		if got := cli.nets(t); !maps.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
	wantIn(t, cli.reading(january).ok(t, "import", "-", "--dry-run"), "Ann +$5, Bob −$4  (discrepancy: $1 over)", "Nothing has been changed")
	wantIn(t, cli.reading(february+",Dee,lots\n").run(t, "import", "-").stderr, `Line 6: "lots" is not an amount`)
	wantNets(nil)

	wantIn(t, cli.reading(january).ok(t, "import", "-"), "New to the club: Ann and Bob.", "--undo 1")
	wantIn(t, cli.reading(january).ok(t, "import", "-", "--unit", "cents"), "came in as import 1")
	wantIn(t, cli.reading(february).ok(t, "import", "-"), "already has one of the file's nights", "Added one night")
	wantNets(map[string]string{"Ann": "4.00", "Bob": "-4.00", "Cy": "1.00"})
	wantIn(t, cli.ok(t, "standings"), "All time: two nights", "the counts were $1 over")

	corrected := cli.reading(strings.Replace(january, "-4", "-5", 1))
	wantIn(t, corrected.run(t, "import", "-").stderr, "already has a night on 9 Jan 2026", "--same-date skip or --same-date add")
	wantIn(t, corrected.ok(t, "import", "-", "--same-date", "skip"), "Nothing is added")
	cli.ok(t, "import", "--undo", "1")
	wantNets(map[string]string{"Ann": "-1.00", "Cy": "1.00"})
	wantIn(t, cli.run(t, "import", "--undo", "1").stderr, "already been undone")
	wantIn(t, corrected.ok(t, "import", "-"), "New to the club: Bob.")
	wantNets(map[string]string{"Ann": "4.00", "Bob": "-5.00", "Cy": "1.00"})
	cli.ok(t, "verify")
}

func TestAPokerNowIdIsKnownFromOneFileToTheNext(t *testing.T) {
	t.Parallel()
	cli := onNewDatabase(t)
	for _, spell := range []string{"Bob,Zr7,2026-03-07T12:00:00Z,5", "Lucky,Zr7,2026-03-14T12:00:00Z,6"} {
		cli.reading("player_nickname,player_id,session_start_at,net\n"+spell).ok(t, "import", "-", "--unit", "dollars")
	}
	if got := cli.nets(t); !maps.Equal(got, map[string]string{"Bob": "11.00"}) {
		t.Errorf("got %v", got)
	}
}

func TestExportedNightsImportToTheSameStandings(t *testing.T) {
	t.Parallel()
	club, fresh := onNewDatabase(t), onNewDatabase(t)
	wantIn(t, club.ok(t, "demo", "--nights", "2", "--seed", "5"), "Played two nights")
	wantIn(t, club.run(t, "demo").stderr, "not empty")
	club.reading("Date,Night,Player,Net\n2020-01-01,1,=1+1,3\n,,'Total,-2\n,2,=1+1,1\n,,Ann,-1\n").ok(t, "import", "-")
	exported := club.ok(t, "standings", "--nights")
	wantIn(t, exported, ",'=1+1,")
	fresh.reading(exported).ok(t, "import", "-")
	if want, got := club.ok(t, "standings"), fresh.ok(t, "standings"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	wantIn(t, club.reading(exported).ok(t, "import", "-"), "Nothing is added")
}

func TestAHugeFileIsRefusedWithoutADatabase(t *testing.T) {
	huge := invocation{stdin: strings.Repeat("x", sheet.MaxSize+1), env: map[string]string{"DATABASE_URL": "not a database"}}
	wantIn(t, huge.run(t, "import", "-").stderr, "over 20 MiB")
}
