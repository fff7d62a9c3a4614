// Package words checks the text that people type, and builds plain sentences.
package words

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"houserules/domain/refusal"
)

// MaxNote is the longest note or reason, in characters.
const MaxNote = 2000

// Line tidies one line of text, such as a name: it is trimmed, composed (NFC)
// and has single spaces. What names the field in a refusal: "A name".
func Line(what, text string, limit int) (string, error) {
	return check(what, strings.Join(strings.Fields(text), " "), limit)
}

// Note tidies a note or a reason, which may have several lines.
func Note(what, text string) (string, error) {
	return check(what, strings.TrimSpace(strings.ReplaceAll(text, "\r\n", "\n")), MaxNote)
}

func check(what, text string, limit int) (string, error) {
	unprintable := func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }
	if !utf8.ValidString(text) || strings.ContainsFunc(text, unprintable) {
		return "", refusal.Invalidf("%s cannot hold control characters or broken text.", what)
	}
	text = norm.NFC.String(text)
	switch n := utf8.RuneCountInString(text); {
	case n == 0:
		return "", refusal.Invalidf("%s cannot be empty.", what)
	case n > limit:
		return "", refusal.New(refusal.TooLarge, "%s can have at most %d characters; this has %d.", what, limit, n)
	}
	return text, nil
}

// A puts the article before a noun in small letters: "a king", "an ace", "a one eyed jack".
func A(noun string) string {
	if strings.IndexAny(noun, "aeiou") == 0 && !strings.HasPrefix(noun, "one ") {
		return "an " + noun
	}
	return "a " + noun
}

// And joins items as they are said: "Ann, Bob and Zoë".
func And(items []string) string { return join(items, " and ") }

// Or joins alternatives as they are said: "3, 5 or 7".
func Or(items []string) string { return join(items, " or ") }

func join(items []string, last string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + last + items[len(items)-1]
}

var numbers = strings.Fields("no one two three four five six seven eight nine ten")

// Number spells a number up to ten, and writes any other in digits.
func Number(n int) string {
	if n >= 0 && n < len(numbers) {
		return numbers[n]
	}
	return strconv.Itoa(n)
}

var ordinals = strings.Fields("zeroth first second third fourth fifth sixth seventh eighth ninth tenth")

// Ordinal spells a place in a list up to "tenth", and writes a later one as "21st".
func Ordinal(n int) string {
	if n >= 0 && n < len(ordinals) {
		return ordinals[n]
	}
	suffix := "th"
	if n%10 >= 1 && n%10 <= 3 && n%100/10 != 1 {
		suffix = []string{"st", "nd", "rd"}[n%10-1]
	}
	return strconv.Itoa(n) + suffix
}

// Count says how many there are of a noun with a regular plural: "two cards".
func Count(n int, noun string) string { return Number(n) + " " + Agree(n, noun, noun+"s") }

// Agree picks the form that goes with a subject of n: Agree(2, "wins", "win").
func Agree(n int, one, many string) string {
	if n == 1 {
		return one
	}
	return many
}

// Capital starts text with a capital letter.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// Times says how often: "once", "twice", "three times".
func Times(n int) string {
	switch n {
	case 1:
		return "once"
	case 2:
		return "twice"
	}
	return Number(n) + " times"
}
