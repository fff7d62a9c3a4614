package question

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"
	"unicode/utf8"

	"houserules/domain/cards"
	"houserules/domain/catalogue"
	"houserules/domain/money"
	"houserules/domain/refusal"
	"houserules/domain/rules"
	"houserules/domain/showdown"
)

// MaxLine is the longest line that ReadLine takes, in bytes.
const MaxLine = 64 << 10

// line is a question as the judge command reads it.
type line struct {
	Game     string          `json:"game"`
	Options  rules.Options   `json:"options"`
	Twists   []rules.TwistID `json:"twists"`
	Pot      money.Cents     `json:"pot"`
	Chip     money.Cents     `json:"chip"`
	Board    string          `json:"board"`
	Previous string          `json:"previous"`
	Followed string          `json:"followed"`
	Claim    string          `json:"claim"`
	Players  []linePlayer    `json:"players"`
}

type linePlayer struct {
	Name    string `json:"name"`
	Down    string `json:"down"`
	Up      string `json:"up"`
	Declare string `json:"declare"`
}

// ReadLine reads a question about a game of the catalogue from one JSON object.
// A field that it does not know is refused, since it may be a misspelt one.
func ReadLine(text []byte) (Question, error) {
	l, err := decode(text)
	if err != nil {
		return Question{}, err
	}
	if l.Game == "" {
		return Question{}, refusal.Invalidf(`The line names no "game".`)
	}
	q := Question{Pot: l.Pot, Chip: l.Chip}
	q.Rules, err = catalogue.Build(rules.GameID(l.Game), l.Options, l.Twists)
	if err != nil {
		return Question{}, err
	}
	q.Claim, err = showdown.ParseClaim(l.Claim)
	if err != nil {
		return Question{}, err
	}
	q.Board, err = cards.ParseList(l.Board)
	if err != nil {
		return Question{}, refusal.Invalidf("On the board, %v.", err)
	}
	if err := q.Previous.UnmarshalText([]byte(l.Previous)); err != nil {
		return Question{}, refusal.Invalidf(`In "previous", %v.`, err)
	}
	if err := q.Followed.UnmarshalText([]byte(l.Followed)); err != nil {
		return Question{}, refusal.Invalidf(`In "followed", %v.`, err)
	}
	for i, p := range l.Players {
		c, err := p.read()
		if err != nil {
			return Question{}, refusal.Invalidf("In the hand of player %d, %v.", i+1, err)
		}
		q.Players = append(q.Players, c)
	}
	return q, nil
}

func (p linePlayer) read() (c showdown.Contender, err error) {
	c = showdown.Contender{Name: p.Name, Declared: rules.HalfName(strings.ToLower(strings.TrimSpace(p.Declare)))}
	c.Down, err = cards.ParseList(p.Down)
	if err != nil {
		return c, err
	}
	c.Up, err = cards.ParseList(p.Up)
	return c, err
}

func decode(text []byte) (line, error) {
	l := line{Chip: rules.DefaultStakes().Chip}
	if len(text) > MaxLine {
		return l, refusal.New(refusal.TooLarge, "The line is too long: the most is %d KiB.", MaxLine>>10)
	}
	if !utf8.Valid(text) {
		return l, refusal.Invalidf("The line is not UTF-8 text.")
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&l)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return l, refusal.Invalidf("%s must be %s, not %.40s.", sayField(mismatch.Field), sayType(mismatch.Type), mismatch.Value)
	}
	if err != nil {
		if field, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
			return l, refusal.Invalidf("There is no field called %.40s.", field)
		}
		return l, refusal.Invalidf("The line is not one whole JSON object: %v.", err)
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return l, refusal.Invalidf("Something follows the JSON object: give one showdown a line.")
	}
	return l, nil
}

func sayField(path string) string {
	if path == "" {
		return "The line"
	}
	return fmt.Sprintf("A value of %.40q", path)
}

func sayType(t reflect.Type) string {
	switch t.Kind() {
	case reflect.String:
		return "a string"
	case reflect.Int64:
		return "a whole number of cents"
	case reflect.Slice:
		return "an array"
	}
	return "a JSON object"
}
