package main

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"houserules/domain/question"
)

const (
	pairOfKings = `{"game":"holdem","pot":200,"board":"2h 7c 9d Js Kh","players":[{"name":"<b>Zoë</b>","down":"Ks Qd"},{"name":"Bob","down":"7s 3d"}]}`
	kingsWin    = `{"payouts":{"<b>Zoë</b>":200},"carry":0,"hands":{"<b>Zoë</b>":{"high":"pair KKQJ9"},"Bob":{"high":"pair 77KJ9"}},` +
		`"why":"<b>Zoë</b> wins with a pair of kings. Bob is next with a pair of sevens: kings beat sevens. <b>Zoë</b> takes $2."}` + "\n"
)

func TestJudgeReadsLinesHoweverTheyWereSaved(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(pairOfKings + "\r\n")
	if err != nil {
		t.Fatal(err)
	}
	longest := pairOfKings + strings.Repeat(" ", question.MaxLine-len(pairOfKings))
	for name, stdin := range map[string]string{
		"no final newline": pairOfKings,
		"blank lines":      "\n" + pairOfKings + "\n \n",
		"Windows":          "\ufeff" + pairOfKings + "\r\n",
		"UTF-16":           utf16,
		"longest":          longest + "\r\n",
	} {
		if got := (invocation{stdin: stdin}).ok(t, "judge"); got != kingsWin {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestJudgeGoesOnAfterBadLines(t *testing.T) {
	overByOne := pairOfKings + strings.Repeat(" ", question.MaxLine+1-len(pairOfKings))
	huge := strings.Repeat("x", 10*question.MaxLine)
	got := invocation{stdin: strings.Join([]string{"", `{"game":"snap"}`, overByOne, huge, pairOfKings, huge}, "\n")}.run(t, "judge")

	const tooLong = `{"error":"The line is too long: the most is 64 KiB."}` + "\n"
	want := outcome{
		status: exitFailed,
		stdout: `{"error":"There is no game called \"snap\"."}` + "\n" + tooLong + tooLong + kingsWin + tooLong,
		stderr: "houserules: refused four lines, starting with line 2: There is no game called \"snap\".\n",
	}
	if got != want {
		t.Errorf(" got %+v\nwant %+v", got, want)
	}
}
