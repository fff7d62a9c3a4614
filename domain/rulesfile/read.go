package rulesfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"houserules/domain/refusal"
	"houserules/domain/rules"
)

// MaxSize is the size of the largest rules file, in bytes.
const MaxSize = 64 << 10

// Read returns the rules in a file, which have passed [rules.Rules.Check].
// A refusal names the line and, for rules that cannot work, the step and the reason.
// It reads at most one byte more than MaxSize.
func Read(file io.Reader) (rules.Rules, error) {
	data, err := io.ReadAll(io.LimitReader(file, MaxSize+1))
	if err != nil {
		return rules.Rules{}, fmt.Errorf("reading the rules file: %w", err)
	}
	if len(data) > MaxSize {
		return rules.Rules{}, refusal.New(refusal.TooLarge, "A rules file can be at most %d KiB.", MaxSize>>10)
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(encoding.Nop.NewDecoder()), data)
	if err != nil {
		return rules.Rules{}, refusal.Invalidf("The rules file is not text: save it as UTF-8.")
	}
	// A file that was pasted from a message often has these for spaces, and TOML has no use for them.
	data = bytes.ReplaceAll(data, []byte("\u00a0"), []byte(" "))

	var document map[string]any
	if err := toml.Unmarshal(data, &document); err != nil {
		return rules.Rules{}, notTOML(err)
	}
	if len(document) == 0 {
		return rules.Rules{}, refusal.Invalidf("The rules file is empty.")
	}
	d := decoder{lines: linesOf(data)}
	var r rules.Rules
	if err := d.decode("", document, reflect.ValueOf(&r).Elem()); err != nil {
		return rules.Rules{}, err
	}

	r.Name = rules.TidyName(r.Name)
	if r.ID == "" {
		r.ID = rules.IDFor(r.Name)
	}
	if problems := r.Problems(); len(problems) > 0 {
		p := problems[0]
		return rules.Rules{}, d.refuse(below(string(p.Part), strconv.Itoa(p.Number)), "%s", p)
	}
	return r, nil
}

func notTOML(err error) error {
	reason := strings.TrimPrefix(err.Error(), "toml: ")
	if at, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := at.Position()
		return refusal.Invalidf("Line %d is not TOML: %.200s.", line, reason)
	}
	return refusal.Invalidf("The rules file is not TOML: %.200s.", reason)
}
