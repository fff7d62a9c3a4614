package cards

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"houserules/domain/refusal"
)

// Parse reads one card as people type it: "Ts", "10s", "ts", "T♠", "Jk" or "??".
func Parse(text string) (Card, error) {
	c, rest, ok := cutCard(strings.TrimFunc(text, isGap))
	if !ok || rest != "" {
		return Unseen, notA("card", text)
	}
	return c, nil
}

// ParseList reads cards with spaces, commas or nothing between them.
// It does not look for repeats.
func ParseList(text string) ([]Card, error) {
	var list []Card
	for word := range strings.FieldsFuncSeq(text, isGap) {
		for word != "" {
			c, rest, ok := cutCard(word)
			if !ok {
				return nil, notA("card", word)
			}
			list, word = append(list, c), rest
		}
	}
	return list, nil
}

// MustParse is ParseList for cards written in the source. It panics on a bad one.
func MustParse(text string) []Card {
	list, err := ParseList(text)
	if err != nil {
		panic(err)
	}
	return list
}

// ParseRank reads a rank: "T", "t" or "10".
func ParseRank(text string) (Rank, error) {
	r, rest := cutRank(strings.TrimSpace(text))
	if r == 0 || rest != "" {
		return 0, notA("rank", text)
	}
	return r, nil
}

// ParseSuit reads a suit by its letter, symbol or name.
func ParseSuit(text string) (Suit, error) {
	s, rest := cutSuit(text)
	if s == 0 || rest != "" && !strings.EqualFold(text, s.Name()) {
		return 0, notA("suit", text)
	}
	return s, nil
}

// isGap includes the variation selectors that phone keyboards put after a suit symbol.
func isGap(r rune) bool { return r == ',' || unicode.IsSpace(r) || r == '\ufe0e' || r == '\ufe0f' }

func cutCard(text string) (c Card, rest string, ok bool) {
	for _, c := range [...]Card{Unseen, Joker, SecondJoker} {
		for _, spelt := range [...]string{c.Label(), c.String()} {
			if len(text) >= len(spelt) && strings.EqualFold(text[:len(spelt)], spelt) {
				return c, text[len(spelt):], true
			}
		}
	}
	r, rest := cutRank(text)
	s, rest := cutSuit(rest)
	if r == 0 || s == 0 {
		return Unseen, rest, false
	}
	return New(r, s), rest, true
}

func cutRank(text string) (Rank, string) {
	if rest, ok := strings.CutPrefix(text, "10"); ok {
		return Ten, rest
	}
	first, size := utf8.DecodeRuneInString(text)
	for r := Two; r <= Ace; r++ {
		if rune(rankLetters[r]) == unicode.ToUpper(first) {
			return r, text[size:]
		}
	}
	return 0, text
}

func cutSuit(text string) (Suit, string) {
	first, size := utf8.DecodeRuneInString(text)
	switch first {
	case 'c', 'C', '♣', '♧':
		return Clubs, text[size:]
	case 'd', 'D', '♦', '♢':
		return Diamonds, text[size:]
	case 'h', 'H', '♥', '♡', '❤':
		return Hearts, text[size:]
	case 's', 'S', '♠', '♤':
		return Spades, text[size:]
	}
	return 0, text
}

func notA(what, text string) error { return refusal.Invalidf("%.24q is not a %s", text, what) }

func (c Card) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

func (c *Card) UnmarshalText(text []byte) (err error) {
	*c, err = Parse(string(text))
	return err
}

// MarshalText writes no rank as the empty string.
func (r Rank) MarshalText() ([]byte, error) {
	if r == 0 {
		return nil, nil
	}
	return []byte(r.String()), nil
}

func (r *Rank) UnmarshalText(text []byte) (err error) {
	*r = 0
	if len(text) > 0 {
		*r, err = ParseRank(string(text))
	}
	return err
}

// MarshalText writes no suit as the empty string.
func (s Suit) MarshalText() ([]byte, error) {
	if s == 0 {
		return nil, nil
	}
	return []byte(s.Name()), nil
}

func (s *Suit) UnmarshalText(text []byte) (err error) {
	*s = 0
	if len(text) > 0 {
		*s, err = ParseSuit(string(text))
	}
	return err
}
