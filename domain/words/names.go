package words

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"houserules/domain/refusal"
)

// Name is Line for what somebody or something is to be called from now on. It
// drops the unseen characters that pasting leaves, and refuses a name that
// would look blank, or that shows its letters in another order than it holds them.
func Name(what, text string, limit int) (string, error) {
	if strings.ContainsAny(text, directionOverrides) {
		return "", refusal.Invalidf("%s cannot hold a hidden mark that changes the direction of its letters. Type it in, without pasting.", what)
	}
	if !utf8.ValidString(text) {
		return Line(what, text, limit)
	}
	visible := Visible(text)
	if visible == "" && strings.TrimSpace(text) != "" {
		return "", refusal.Invalidf("%s cannot be empty, and this one has nothing that can be seen.", what)
	}
	return Line(what, visible, limit)
}

const (
	directionOverrides = "\u202d\u202e"
	// blanks take up room and draw nothing, though Unicode counts them as letters or
	// symbols: the Hangul fillers, the empty Braille cell, the null notehead, and the stand-in for an object.
	blanks = "\u115f\u1160\u3164\uffa0\u2800\U0001d159\ufffc"
)

// Invisible reports whether a character that is not a space draws nothing of its own.
func Invisible(r rune) bool {
	return r >= utf8.RuneSelf &&
		(unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point) || strings.ContainsRune(blanks, r))
}

// shapes reports whether an invisible character changes how the one before it is
// drawn, as in Persian, Indic and Mongolian spelling, and in emoji and their flags.
func shapes(r rune) bool {
	const mongolianVowelSeparator, firstTag, lastTag = '\u180e', '\U000e0020', '\U000e007f'
	return unicode.In(r, unicode.Join_Control, unicode.Variation_Selector) || r == mongolianVowelSeparator || firstTag <= r && r <= lastTag
}

// Visible is a line without the invisible characters that its spelling does
// not need, and with single spaces. It is empty if the line would look blank.
func Visible(text string) string {
	last, seen := ' ', false
	kept := strings.Map(func(r rune) rune {
		switch {
		case strings.ContainsRune(blanks, r):
			r = ' '
		case !Invisible(r):
			seen = seen || !unicode.IsSpace(r) && !unicode.IsMark(r)
		case !shapes(r) || unicode.IsSpace(last):
			return -1
		}
		last = r
		return r
	}, text)
	if !seen {
		return ""
	}
	return strings.Join(strings.Fields(kept), " ")
}
