package sheet_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"houserules/domain/club"
	"houserules/domain/money"
	"houserules/domain/refusal"
	"houserules/domain/sheet"
)

// summary writes nights as "2026-01-09 Ann 5.00 Bob -5.00", with " | " between them.
func summary(s *sheet.Sheet) string {
	var nights []string
	for _, n := range s.Nights {
		text := n.Date.String()
		for _, r := range n.Results {
			text += " " + r.Name + " " + r.Net.Decimal()
		}
		nights = append(nights, text)
	}
	return strings.Join(nights, " | ")
}

// answersOf reads "unit=cents column:Pot+size=ignore", in which + is a space.
func answersOf(flags string) sheet.Answers {
	answers := sheet.Answers{}
	for pair := range strings.FieldsSeq(flags) {
		flag, value, _ := strings.Cut(pair, "=")
		answers[sheet.Flag(strings.ReplaceAll(flag, "+", " "))] = value
	}
	return answers
}

// script is one case in testdata/*.txt: "== name", the file, then lines of
// "-> flags: nights" or "-> flags: ! part of the refusal".
type script struct {
	name, file string
	wants      []string
}

func scripts(t testing.TB) (all []script) {
	for _, name := range []string{"lists", "grids", "pokernow", "refused", "doubts"} {
		text, err := os.ReadFile("testdata/" + name + ".txt")
		if err != nil {
			t.Fatal(err)
		}
		for _, block := range strings.Split("\n"+string(text), "\n== ")[1:] {
			parts := strings.Split(strings.TrimSpace(block), "\n-> ")
			title, file, _ := strings.Cut(parts[0], "\n")
			all = append(all, script{name + "/" + title, file, parts[1:]})
		}
	}
	return all
}

func check(t *testing.T, flags string, got *sheet.Sheet, err error, want string) {
	t.Helper()
	switch cause, refused := strings.CutPrefix(want, "! "); {
	case err != nil && (!refused || !strings.Contains(err.Error(), cause)):
		t.Errorf("%s\n got %v\nwant %s", flags, err, want)
	case err == nil && summary(got) != want:
		t.Errorf("%s\n got %s\nwant %s", flags, summary(got), want)
	}
}

func TestScripts(t *testing.T) {
	chicago, err := time.LoadLocation("America/Chicago")
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range scripts(t) {
		t.Run(s.name, func(t *testing.T) {
			if len(s.wants) == 0 {
				t.Fatal("the case expects nothing")
			}
			for _, want := range s.wants {
				flags, want, _ := strings.Cut(want, ": ")
				got, err := sheet.Read([]byte(s.file), answersOf(flags), chicago)
				check(t, flags, got, err, want)
			}
		})
	}
}

func TestSpellingsOfADate(t *testing.T) {
	for _, date := range []string{
		"2026-02-13", "2026/2/13", "2026.02.13", "20260213", "13/02/2026", "2/13/26", "13.2.26", "13-02-2026", "13 Feb 2026",
		"13-Feb-26", "February 13th, 2026", "Fri, 13 Feb 2026", "Friday the 13th of February 2026", "Feb. 13 '26", "13. Februar 2026",
		"13 févr. 2026", "13 de febrero de 2026", "2026年2月13日", "46066", "46066.85", "2026-02-13 20:30", "2/13/2026 8:30:00 PM",
		"2026-02-13T00:00:00.000Z", "2026-02-13T22:30:00+01:00", "13 Feb 2026 (at Bob's)", "１３/０２/２０２６", "13Feb2026",
	} {
		got, err := sheet.Read(fmt.Appendf(nil, "Date;Player;Net\n%s;Ann;0", date), nil, time.UTC)
		if err != nil || summary(got) != "2026-02-13 Ann 0.00" {
			t.Errorf("%s: %v, %v", date, got, err)
		}
	}
}

func TestAGuessAtWhereTheYearStandsIsNoted(t *testing.T) {
	for _, c := range []struct{ date, flags, want string }{
		{"26-01-09", "", `Two-digit years are taken to come last, so "26-01-09" on line 2 is in 2009.`},
		{"26-01-09", "dates=ymd", ""},
		{"26-01-2009", "", ""},
	} {
		got, err := sheet.Read([]byte("Date,Player,Net\n"+c.date+",Ann,0"), answersOf(c.flags), time.UTC)
		if err != nil {
			t.Fatal(err)
		}
		note := ""
		for _, n := range got.Notes {
			if strings.HasPrefix(n, "Two-digit") {
				note = n
			}
		}
		if note != c.want {
			t.Errorf("%s %s: noted %q, want %q", c.date, c.flags, note, c.want)
		}
	}
}

func TestSpellingsOfAnAmount(t *testing.T) {
	for want, spellings := range map[money.Cents][]string{
		-123450: {"-1234.5", "-$1,234.50", "$-1,234.50", "($1,234.50)", "$ (1,234.50)", "−1.234,50 €", "1 234,50-", "-1\u202f234,5", "CHF -1'234.50", "-1.2345E+03", "– 1234.50 kr", "-US$1234.50"},
		2000:    {"20", "+20", "20.", "20,-", "£20", "20.000000000001", "19.9999999999", "２０", "20 EUR", "R$ 20,00", "Fr.20", "'20"},
		50:      {".5", "0,50", "50¢", "0.500"},
		0:       {"0", "-0.00", "$ -", "even", "3.55E-15"},
		120000:  {"$1,200", "1.200 €"},
		1e8:     {"1,000,000", "1.000.000", "10,00,000"},
	} {
		for _, text := range spellings {
			got, err := sheet.Read(fmt.Appendf(nil, "Date;Player;Net\n2026-02-13;Ann;%s", text), nil, time.UTC)
			if err != nil || got.Nights[0].Results[0].Net != want {
				t.Errorf("%s: %v, %v; want %s", text, got, err, want)
			}
		}
	}
	for _, text := range []string{"about 5", "5 or 6", "1,23,4", "1.2.3", "--5", "(5", "5%", "#REF!", "#N/A", "NaN", "3.3333", "1e30", "20+20", "5k", "1 2"} {
		_, err := sheet.Read(fmt.Appendf(nil, "Date;Player;Net\n2026-02-13;Ann;%s", text), nil, time.UTC)
		if err == nil || !strings.Contains(err.Error(), fmt.Sprintf("Line 2: %q", text)) {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestNoCentIsLost(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := money.Cents(rapid.Int64Range(-int64(money.Max), int64(money.Max)).Draw(t, "cents"))
		got, err := sheet.Read([]byte("Date,Player,Net\n2026-02-13,Ann,"+want.Decimal()), nil, time.UTC)
		if err != nil || got.Nights[0].Results[0].Net != want {
			t.Fatalf("%v, %v", got, err)
		}
	})
}

func TestEncodings(t *testing.T) {
	utf16 := func(text string) string { return strings.Join(strings.Split(text, ""), "\x00") + "\x00" }
	const top = "Date,Player,Net\r\n2026-02-13,"
	for _, c := range []struct{ file, encoding, want string }{
		{"\ufeff" + top + "Zoe\u0308,0", "", "Zoë"},
		{top + "Zo\xeb O\x92Neil,0", "", "Zoë O’Neil"},
		{"\xff\xfe" + utf16(top+"Zo\xeb,0"), "", "Zoë"},
		{utf16(top + "Zo\xeb,0"), "", ""},
		{utf16(top + "Zo\xeb,0"), "utf-16le", "Zoë"},
		{top + "Zo\x91,0", "", ""},
		{top + "Ren\x8e,0", "", ""},
		{top + "Zo\x91,0", "macintosh", "Zoë"},
		{top + "\xc8\xe2\xe0\xed,0", "", ""},
		{top + "\xc8\xe2\xe0\xed,0", "windows-1251", "Иван"},
		{top + "Ann,0", "klingon", ""},
	} {
		got, err := sheet.Read([]byte(c.file), sheet.Answers{sheet.Encoding: c.encoding}, time.UTC)
		if q, asked := errors.AsType[*sheet.AmbiguityError](err); c.want == "" && asked && q.Flag == sheet.Encoding {
			continue
		}
		if err != nil || got.Nights[0].Results[0].Name != c.want {
			t.Errorf("%q: %v, %v; want %q", c.file, got, err, c.want)
		}
	}
}

func TestLimits(t *testing.T) {
	var crowd bytes.Buffer
	for i := range sheet.MaxPlayers + 1 {
		fmt.Fprintf(&crowd, "2026-01-09,P%d,0\n", i)
	}
	for _, file := range [][]byte{make([]byte, sheet.MaxSize+1), bytes.Repeat([]byte{','}, 1<<20), crowd.Bytes()} {
		if _, err := sheet.Read(file, nil, time.UTC); refusal.CodeOf(err) != refusal.TooLarge {
			t.Errorf("%.20q: %v", file, err)
		}
	}
}

func TestFormulasStayText(t *testing.T) {
	var file strings.Builder
	w := sheet.NewWriter(&file, sheet.Commas, "player", "net")
	w.Text("=1+1").Money(-1250).EndRow()
	w.Text("@Zoë, jr").Money(5).EndRow()
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	if want := "\ufeffplayer,net\r\n'=1+1,-12.50\r\n\"'@Zoë, jr\",0.05\r\n"; file.String() != want {
		t.Errorf("got %q", file.String())
	}
}

func TestAnyNameThatIsWrittenReadsBack(t *testing.T) {
	awkward := rapid.SampledFrom([]string{"=1+1", "'=1+1", "Total", "'Total", "007", "9 Jan", "-", "Net", "Player", "April", "\"", "---", "x", "sep=;", "#1", "Σ"})
	rapid.Check(t, func(t *rapid.T) {
		name, err := club.CleanName(rapid.OneOf(awkward, rapid.StringN(1, 8, -1)).Draw(t, "name"))
		if err != nil {
			t.Skip()
		}
		var file bytes.Buffer
		w := sheet.NewWriter(&file, sheet.Style(rapid.IntRange(0, 1).Draw(t, "style")), "date", "player", "net")
		w.Plain("2026-01-09").Text(name).Money(123456).EndRow()
		if err := w.Close(); err != nil {
			t.Fatal(err)
		}
		if got, err := sheet.Read(file.Bytes(), nil, time.UTC); err != nil || summary(got) != "2026-01-09 "+name+" 1234.56" {
			t.Fatalf("%q reads as %v, %v", file.String(), got, err)
		}
	})
}

func FuzzRead(f *testing.F) {
	for _, s := range scripts(f) {
		f.Add([]byte(s.file), true)
	}
	f.Fuzz(func(t *testing.T, file []byte, answered bool) {
		var answers sheet.Answers
		if answered {
			answers = answersOf("unit=dollars dates=dmy year=2026 date=2026-01-09")
		}
		got, err := sheet.Read(file, answers, time.UTC)
		if err != nil {
			if refusal.CodeOf(err) == refusal.Internal {
				t.Fatalf("no refusal: %v", err)
			}
			return
		}
		for _, n := range got.Nights {
			seen := map[string]bool{}
			for _, r := range n.Results {
				key := club.NameKey(r.Name)
				if clean, _ := club.CleanName(r.Name); clean != r.Name || key == "" || seen[key] || n.Date == 0 ||
					r.BuyIn < 0 || max(r.Net, -r.Net, r.BuyIn) > money.Max {
					t.Fatalf("bad result %+v on %v", r, n.Date)
				}
				seen[key] = true
			}
		}
	})
}
