package rules

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// TidyName spells a game's name as it is kept: composed, trimmed and with single spaces.
func TidyName(name string) string { return norm.NFC.String(strings.Join(strings.Fields(name), " ")) }

// IDFor makes an id from a name: "Zoë's Revenge" gives "zoes-revenge".
// A name with no Latin letter or digit gives "game".
func IDFor(name string) GameID {
	plain := strings.Map(func(r rune) rune {
		r = unicode.ToLower(r)
		switch {
		case r >= 'a' && r <= 'z', r >= '0' && r <= '9':
			return r
		case r == '\'', r == '’', unicode.IsMark(r):
			return -1
		}
		return ' '
	}, norm.NFD.String(name))
	id := strings.Join(strings.Fields(plain), "-")
	if id == "" {
		return "game"
	}
	// Room is left for a number that tells two games of one name apart.
	return GameID(strings.TrimRight(id[:min(len(id), maxSlug-8)], "-"))
}
