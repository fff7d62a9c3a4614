package showdown

import (
	"slices"
	"strings"

	"houserules/domain/cards"
	"houserules/domain/internal/list"
	"houserules/domain/internal/ranking"
	"houserules/domain/refusal"
	"houserules/domain/words"
)

// Claim is a hand that a player says the cards on the table can make: a
// category with none, some or all of its ranks. The zero Claim is no claim yet.
// Claims can be compared with ==.
type Claim struct {
	category ranking.Category
	// deadSuit marks a flush of the dead suit, which is above every category.
	deadSuit cards.Suit
	ranks    [ranking.Size]cards.Rank
}

// ParseClaim reads a category and its named ranks, most important first:
// "flush", "three-of-a-kind J", "two pair 9 4". The empty text is the zero Claim.
func ParseClaim(text string) (Claim, error) {
	spaced := strings.Join(strings.Fields(strings.NewReplacer("-", " ", ",", " ").Replace(strings.ToLower(text))), " ")
	if strings.TrimSpace(text) == "" {
		return Claim{}, nil
	}
	// From the top, so that "straight flush" is not read as a straight.
	for _, c := range slices.Backward(bareClaims()) {
		if rest, ok := strings.CutPrefix(spaced+" ", strings.ReplaceAll(c.String(), "-", " ")+" "); ok {
			return c.withRanks(rest)
		}
	}
	return Claim{}, refusal.Invalidf("%.40q is not a claim: name a category and any ranks, like three-of-a-kind J.", text)
}

// bareClaims lists the claims that name no rank, lowest first.
func bareClaims() (claims []Claim) {
	for c := ranking.HighCard; c <= ranking.FiveOfAKind; c++ {
		claims = append(claims, Claim{category: c})
	}
	for suit := cards.Clubs; suit <= cards.Spades; suit++ {
		claims = append(claims, Claim{category: ranking.Flush, deadSuit: suit})
	}
	return claims
}

func (c Claim) withRanks(text string) (Claim, error) {
	most := len(c.category.Shape())
	for n, letter := range strings.NewReplacer("10", "T", " ", "").Replace(text) {
		rank, err := cards.ParseRank(string(letter))
		if err != nil {
			return Claim{}, refusal.Invalidf("%.24q does not name ranks: write them like K, or 9 4.", strings.TrimSpace(text))
		}
		if n == most {
			return Claim{}, refusal.Invalidf("A claim of %s names too many ranks: it has only %d.", c.Category(), most)
		}
		c.ranks[n] = rank
	}
	return c, nil
}

// IsZero reports whether nothing has been claimed.
func (c Claim) IsZero() bool { return c == Claim{} }

// Category returns the claim's category as it is typed: "three-of-a-kind", "heart-flush".
func (c Claim) Category() string {
	if c.deadSuit != 0 {
		return deadFlushCode(c.deadSuit)
	}
	return c.category.String()
}

// Ranks returns the ranks that the claim names, most important first.
func (c Claim) Ranks() []cards.Rank {
	if n := slices.Index(c.ranks[:], 0); n >= 0 {
		return c.ranks[:n]
	}
	return c.ranks[:]
}

// String writes the claim as ParseClaim reads it: "two-pair 9 4".
func (c Claim) String() string {
	return strings.Join(append([]string{c.Category()}, list.Map(c.Ranks(), cards.Rank.String)...), " ")
}

// Name says the claim aloud: "three jacks", "any flush".
func (c Claim) Name() string {
	if c.IsZero() {
		return "no claim"
	}
	if len(c.Ranks()) == 0 {
		return "any " + spaced(c.Category())
	}
	name := c.category.Say(c.Ranks())
	if c.deadSuit != 0 {
		return strings.Replace(name, c.category.Name(), words.A(spaced(c.Category())), 1)
	}
	return name
}

// Beats reports whether c is the higher claim: by category, then rank by rank,
// an unnamed rank being below every named one.
func (c Claim) Beats(other Claim) bool { return c.least().strength() > other.least().strength() }

// least returns the weakest entry on which the claim stands.
func (c Claim) least() *entry {
	e := &entry{tier: ordinary, worth: uint32(ranking.Least(c.category, c.Ranks()))}
	if c.deadSuit != 0 {
		e.tier = deadFlush
	}
	return e
}

func (c Claim) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

func (c *Claim) UnmarshalText(text []byte) (err error) {
	*c, err = ParseClaim(string(text))
	return err
}
