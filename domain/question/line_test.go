package question_test

import (
	"encoding/json"
	"strings"
	"testing"

	"houserules/domain/refusal"
)

func TestBadLinesNameTheirFault(t *testing.T) {
	const (
		two  = `"players":[{"name":"Ann","down":"As Kd"},{"name":"Bob","down":"2c 3c"}]`
		draw = `{"game":"five-card-draw",`
	)
	for line, want := range map[string]string{
		`{"game":"holdem"`:                            "not one whole JSON object",
		`[1]`:                                         "The line must be a JSON object",
		`null`:                                        `names no "game"`,
		`{"game":"holdem"} {}`:                        "one showdown a line",
		"{\"game\":\"\xff\"}":                         "UTF-8",
		`{"game":"snap"}`:                             `"snap"`,
		draw + `"twist":["running-wild"]}`:            `no field called "twist"`,
		draw + `"twists":["wet"]}`:                    `"wet"`,
		draw + `"twists":"running-wild"}`:             `"twists" must be an array`,
		draw + `"options":{"kitty":"on"}}`:            `"kitty"`,
		draw + `"options":{"goal":"middle"}}`:         `"middle"`,
		draw + `"options":{"draw":4}}`:                "must be a string",
		draw + `"pot":1.5}`:                           `"pot" must be a whole number of cents`,
		draw + `"pot":-5,` + two + `}`:                "less than nothing",
		draw + `"pot":999999999999999,` + two + `}`:   "at most",
		draw + `"chip":0,` + two + `}`:                "smallest chip",
		draw + `"pot":5}`:                             "at least one player",
		draw + `"board":"9h",` + two + `}`:            "has no board",
		draw + `"claim":"flush",` + two + `}`:         "has no claims",
		draw + `"previous":"9",` + two + `}`:          "no previous deal",
		draw + `"followed":"9",` + two + `}`:          "No followed rank",
		draw + `"players":[{"down":"As 1x"}]}`:        `player 1, "1x" is not a card`,
		draw + `"players":[{"down":"As ??"}]}`:        "A has an unseen card",
		draw + `"players":[{"name":"Ann"}]}`:          "Ann has no cards",
		draw + `"players":[{"down":"As as"}]}`:        "(As) is in A's hand twice",
		draw + `"players":[{"down":"2s3s4s5s6s7s"}]}`: "A has 6 cards",

		draw + `"players":[{"down":"As","declare":"high"}]}`:                        "nobody declares",
		draw + `"players":[{"name":"Al","down":"As"},{"name":" Al","down":"Ks"}]}`:  "Two players are called Al",
		draw + `"players":[{"name":"A\u0000","down":"As"}]}`:                        "control characters",
		`{"game":"holdem","board":"9h 8h 7h 6h",` + two + `}`:                       "a board of five cards; this one has 4",
		`{"game":"holdem","board":"9h 8h 7h 6h As",` + two + `}`:                    "(As) is both on the board and in Ann's hand",
		`{"game":"omaha","board":"9h 8h 7h 6h 5h","players":[{"down":"As"}]}`:       "at least two cards",
		`{"game":"seven-twenty-seven","twists":["running-wild"]}`:                   "running-wild",
		`{"game":"seven-twenty-seven",` + two + `}`:                                 "Ann must declare high, low or both",
		`{"game":"seven-twenty-seven","players":[{"down":"As","declare":"seven"}]}`: `not "seven"`,
		`{"game":"three-five-seven",` + two + `}`:                                   "3, 5 or 7 cards, not 2",
		`{"game":"three-five-seven","players":[{"down":"2s3s4s"},{"down":"2d"}]}`:   "all have as many",
		`{"game":"jacks-and-piss","previous":"1"}`:                                  `"1" is not a rank`,
		`{"game":"bullshit",` + two + `}`:                                           "needs the claim",
		`{"game":"bullshit","claim":"high-card 6",` + two + `}`:                     "six high",
		`{"game":"bullshit","claim":"pair","players":[{"down":"As"},{"up":"As"}]}`:  "(As) is both",
	} {
		if _, err := answer([]byte(line)); refusal.CodeOf(err) == refusal.Internal || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\n got %v\nwant a refusal with %s", line, err, want)
		}
	}
}

func FuzzLine(f *testing.F) {
	for i, c := range recordedCases(f) {
		if i%25 == 1 {
			f.Add([]byte(c.Case))
		}
	}
	f.Fuzz(func(t *testing.T, line []byte) {
		a, err := answer(line)
		if err != nil {
			if refusal.CodeOf(err) == refusal.Internal {
				t.Fatalf("not a refusal: %v", err)
			}
			return
		}
		checkCards(t, a)
		paid := a.Ruling.Carry
		for _, share := range a.Ruling.Shares {
			paid += share.Amount
		}
		if _, err := json.Marshal(a.Reply()); paid != a.Table.Pot || len(a.Ruling.Why) == 0 || err != nil {
			t.Fatalf("pot %d: %+v, %v", a.Table.Pot, a.Ruling, err)
		}
	})
}
