package club

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"houserules/domain/internal/list"
	"houserules/domain/player"
	"houserules/domain/refusal"
	"houserules/domain/words"
)

// apostrophes are typed for one, though Unicode counts them as accents, letters or primes and not as quotation marks.
const apostrophes = "`´ʹʺʻʼʽ′″‵׳״՚Ꞌꞌ｀"

// NameKey is equal for names that differ only in case, spaces, invisible
// characters, the form or width of their letters, or the style of their quotes and dashes.
func NameKey(name string) string {
	plain := func(r rune) rune {
		switch {
		case unicode.IsSpace(r) || words.Invisible(r):
			return -1
		case unicode.Is(unicode.Quotation_Mark, r) || strings.ContainsRune(apostrophes, r):
			return '\''
		case unicode.Is(unicode.Dash, r):
			return '-'
		}
		return r
	}
	// Folding would take ´ apart, and makes new spaces and apostrophes out of other characters.
	return norm.NFC.String(strings.Map(plain, fold(strings.Map(plain, name))))
}

func fold(name string) string { return cases.Fold().String(norm.NFKC.String(name)) }

// spelling is a name with the two ways of comparing it. A log can hold
// players whose names share a key, such as O'Neil and O’Neil, but none who share a strict one.
type spelling struct{ text, key, strict string }

func spell(name string) spelling {
	strict := strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}, fold(name))
	return spelling{text: name, key: NameKey(name), strict: strict}
}

// reserved is the key of the one party to debts that is no player.
var reserved = NameKey("The cash box")

// CleanName tidies a player's name, or says why it cannot be one.
func CleanName(name string) (string, error) {
	name, err := words.Name("A name", name, player.MaxName)
	if err == nil && NameKey(name) == reserved {
		return "", refusal.Invalidf("A player cannot be called %q: the app uses that name itself, in debts.", name)
	}
	return name, err
}

// freeName tidies a name and refuses one that anybody but self holds. Merged
// players keep theirs, so that a merge can always be undone.
func (c *Club) freeName(name string, self player.ID) (string, error) {
	name, err := CleanName(name)
	if err != nil {
		return "", err
	}
	switch other, taken := c.holder(name); {
	case !taken || other.ID == self:
		return name, nil
	case other.MergedInto != 0:
		return "", refusal.New(refusal.Conflict, "%s is already another name of %s.", other.Name, c.Name(other.ID))
	default:
		return "", refusal.New(refusal.Conflict, "There is already a player called %s.", other.Name)
	}
}

// showNames sets the Name of each player whose recorded name has a key. One that is
// blank or reserved, or differs from another's only by what cannot be seen, gets the player's number.
func (c *Club) showNames(key string) {
	var alike []*Player
	for i := range c.players {
		if c.players[i].given.key == key {
			alike = append(alike, &c.players[i])
		}
	}
	for _, p := range alike {
		p.Name = words.Visible(p.given.text)
		if p.Name == "" || key == reserved || len(alike) > 1 && strings.ContainsFunc(p.given.text, words.Invisible) {
			number := fmt.Sprintf(" (%d)", p.ID)
			p.Name = fmt.Sprintf("%.*s%s", player.MaxName-len(number), cmp.Or(p.Name, "Unnamed"), number)
		}
		p.key = NameKey(p.Name)
	}
}

// Named finds the player who has a name now. A merged name finds the player it was merged into.
func (c *Club) Named(name string) (Player, bool) {
	holder, _ := c.holder(name)
	return c.Player(c.Resolve(holder.ID))
}

// OnceNamed is Named, but also knows the names that players had before.
func (c *Club) OnceNamed(name string) (Player, bool) {
	bearer, _ := c.Bearer(name)
	return c.Player(c.Resolve(bearer.ID))
}

// Bearer is OnceNamed without following merges.
func (c *Club) Bearer(name string) (Player, bool) {
	s := spell(name)
	return c.firstWho(s.isStrictly, s.wasStrictly, s.is, s.was)
}

// holder is Named without following merges.
func (c *Club) holder(name string) (Player, bool) {
	s := spell(name)
	return c.firstWho(s.isStrictly, s.is)
}

// firstWho finds a player by the first of the tests that anybody passes.
func (c *Club) firstWho(tests ...func(Player) bool) (Player, bool) {
	for _, test := range tests {
		if p, ok := list.Find(c.players, test); ok {
			return p, true
		}
	}
	return Player{}, false
}

func (s spelling) isStrictly(p Player) bool { return s.strict == p.given.strict || s.text == p.Name }

func (s spelling) wasStrictly(p Player) bool {
	return slices.ContainsFunc(p.earlier, func(old spelling) bool { return old.strict == s.strict })
}

func (s spelling) is(p Player) bool { return s.key != "" && (s.key == p.given.key || s.key == p.key) }

func (s spelling) was(p Player) bool {
	return s.key != "" && slices.ContainsFunc(p.earlier, func(old spelling) bool { return old.key == s.key })
}
