package phh

import (
	"bytes"
	"errors"
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"houserules/domain/refusal"
)

// MaxSize is the most bytes in a file of many hands.
const MaxSize = 16 << 20

const (
	maxHands    = 20_000
	maxHandSize = 1 << 20
	// maxKeys bounds the decoder, which compares every key with all before it.
	maxKeys = 200
)

// Entry is one hand of a file, not yet read.
type Entry struct {
	// Name is its heading, such as [7], without the brackets. A file's only hand may have none.
	Name string
	text []byte
	// above counts the file's lines before the text.
	above int
}

var (
	headingLine = regexp.MustCompile(`(?m)^[ \t]*\[.*\][ \t]*(#.*)?\r?$`)
	variantLine = regexp.MustCompile(`(?m)^[ \t]*["']?variant["']?[ \t]*=`)
	fieldLine   = regexp.MustCompile(`(?m)^[ \t]*[^#\s]`)
	newline     = []byte("\n")
)

// Split finds a file's hands, of which there is at least one. What is wrong with a hand is left for its Read to say.
func Split(text string) ([]Entry, error) {
	if len(text) > MaxSize {
		return nil, refusal.New(refusal.TooLarge, "a PHH file can be at most 16 MiB")
	}
	whole := []byte(text)
	top, rest := cut(whole, "")
	switch hasFields := fieldLine.Match(top); {
	case hasFields && variantLine.Match(rest):
		return nil, refusal.Invalidf("in a file of many hands, every field must come after a heading such as [1]")
	case hasFields || len(rest) == 0:
		return []Entry{{text: whole}}, nil
	}
	var entries []Entry
	for above := bytes.Count(top, newline); len(rest) > 0; {
		if len(entries) == maxHands {
			return nil, refusal.New(refusal.TooLarge, "a PHH file can hold at most %d hands", maxHands)
		}
		heading, body, _ := bytes.Cut(rest, newline)
		name, _, _ := strings.Cut(string(heading), "]")
		e := Entry{Name: strings.Trim(name, "[ \t\"'"), above: above + 1}
		e.text, rest = cut(body, e.Name)
		entries, above = append(entries, e), e.above+bytes.Count(e.text, newline)
	}
	return entries, nil
}

// cut divides text at the first heading that is not a table within the named hand.
// If it is not TOML that far, it is cut at the first line that looks like a heading.
func cut(text []byte, name string) (hand, rest []byte) {
	var parser unstable.Parser
	parser.Reset(text[:min(len(text), maxHandSize+1)])
	for parser.NextExpression() {
		node := parser.Expression()
		if node.Kind == unstable.KeyValue {
			continue
		}
		key := node.Key()
		if key.Next() && (key.IsLast() || string(key.Node().Data) != name) {
			start := bytes.LastIndexByte(text[:key.Node().Raw.Offset], '\n') + 1
			return text[:start], text[start:]
		}
	}
	if parser.Error() != nil || len(text) > maxHandSize {
		if at := headingLine.FindIndex(text); at != nil {
			return text[:at[0]], text[at[0]:]
		}
	}
	return text, nil
}

func (e Entry) decode() (f file, err error) {
	if len(e.text) > maxHandSize {
		return f, refusal.New(refusal.TooLarge, "a written hand can be at most 1 MiB")
	}
	var parser unstable.Parser
	parser.Reset(e.text)
	for keys := 0; parser.NextExpression(); {
		keys += keysIn(parser.Expression())
		if keys > maxKeys {
			return f, refusal.New(refusal.TooLarge, "a PHH hand can have at most %d keys", maxKeys)
		}
	}
	err = toml.Unmarshal(e.text, &f)
	if bad, ok := errors.AsType[*toml.DecodeError](err); ok {
		return f, e.explain(bad)
	}
	if err != nil {
		return f, refusal.Invalidf("%v", err)
	}
	return f, nil
}

// explain quotes where the decoder stopped, in place of its words about bytes and Go's types.
func (e Entry) explain(bad *toml.DecodeError) error {
	line, column := bad.Position()
	text := strings.Split(string(e.text), "\n")[line-1]
	at := text[min(column-1, len(text)):]
	why, _, _ := strings.Cut(strings.TrimPrefix(bad.Error(), "toml: "), " but got ")
	if strings.HasPrefix(why, "cannot decode") {
		why = "this is the wrong kind of value for " + strings.Join(bad.Key(), ".")
	}
	return refusal.Invalidf("line %d, at %.24q: %s", e.above+line, at, why)
}

// keysIn counts what the decoder has to keep track of: keys, and tables without one.
func keysIn(node *unstable.Node) (n int) {
	if node.Kind == unstable.Key || node.Kind == unstable.InlineTable {
		n++
	}
	for children := node.Children(); children.Next(); {
		n += keysIn(children.Node())
	}
	return n
}
