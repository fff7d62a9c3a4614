package notation

import (
	"strconv"
	"strings"
	"unicode"

	"houserules/domain/internal/list"
	"houserules/domain/refusal"
)

// token is one word. A quoted one is always a name or a text, never a keyword or a card.
type token struct {
	text   string
	quoted bool
}

// is reports whether the token is a keyword, in any case.
func (t token) is(keyword string) bool { return !t.quoted && strings.EqualFold(t.text, keyword) }

// statement is the words between two commas.
type statement []token

// lex cuts a line into statements at commas and semicolons, and drops its comment.
func lex(line string) (statements []statement, err error) {
	var current statement
	for {
		line = strings.TrimLeftFunc(line, unicode.IsSpace)
		if line == "" || strings.ContainsRune("#,;", rune(line[0])) {
			if len(current) > 0 {
				statements, current = append(statements, current), nil
			}
			if line == "" || line[0] == '#' {
				return statements, nil
			}
			line = line[1:]
			continue
		}
		t, rest, err := cutToken(line)
		if err != nil {
			return nil, err
		}
		current, line = append(current, t), rest
	}
}

// cutToken reads a word, a quoted text, or a word that ends in one, as in wild="2 Js".
func cutToken(line string) (t token, rest string, err error) {
	end := strings.IndexFunc(line, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`#,;"`, r) })
	if end < 0 {
		return token{text: line}, "", nil
	}
	if line[end] != '"' {
		return token{text: line[:end]}, line[end:], nil
	}
	quoted, err := strconv.QuotedPrefix(line[end:])
	if err != nil {
		return t, "", refusal.Invalidf("a quotation mark is not closed")
	}
	text, err := strconv.Unquote(quoted)
	return token{text: line[:end] + text, quoted: end == 0}, line[end+len(quoted):], err
}

// quoteIfNeeded writes a text as one token.
func quoteIfNeeded(text string) string {
	odd := func(r rune) bool {
		return unicode.IsSpace(r) || !unicode.IsPrint(r) || strings.ContainsRune(`#,;"\`, r)
	}
	if text == "" || strings.ContainsFunc(text, odd) {
		return strconv.Quote(text)
	}
	return text
}

func (s statement) String() string {
	return strings.Join(list.Map(s, func(t token) string { return t.text }), " ")
}
