package catalogue

import (
	"slices"
	"strings"
	"unicode"

	"houserules/domain/cards"
	"houserules/domain/internal/list"
	"houserules/domain/money"
	"houserules/domain/refusal"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// Kind says what values an option takes.
type Kind string

// The kinds of option.
const (
	Switch  Kind = "switch"  // "off" or "on"
	OneOf   Kind = "one-of"  // one of Values
	AnyOf   Kind = "any-of"  // any of Values with spaces between, or None
	Amount  Kind = "amount"  // money: "$5", "5.00", "50¢", or a bare whole number of cents
	Cap     Kind = "cap"     // an Amount, or None
	Extra   Kind = "extra"   // an Amount, or Off
	Amounts Kind = "amounts" // a few of Amount, with spaces between
	Wilds   Kind = "wilds"   // ranks and single cards, "2 Js Jh", or None
)

// None is the value of an AnyOf, Cap or Wilds option that names nothing.
const None = "none"

// Off is the value of an Extra that is not played.
const Off = "off"

// Option is one choice that a game leaves to the dealer.
type Option struct {
	Name string
	// Label is the option as a switch on the screen names it.
	Label   string
	Kind    Kind
	Default string
	// Values are the choices of a Switch, OneOf or AnyOf, and samples of the
	// other kinds. Each is a valid value by itself.
	Values []string
	// Needs holds the values that other options must have for this one to take effect.
	// A need is met in a game that lacks the other option.
	Needs map[string][]string
}

// Applies reports whether the option takes effect, given a value for every option of its game.
func (o Option) Applies(values rules.Options) bool {
	for name, wanted := range o.Needs {
		if value, has := values[name]; has && !slices.Contains(wanted, value) {
			return false
		}
	}
	return true
}

// Read returns a value in its usual spelling, or a refusal that names the option and the value.
func (o Option) Read(text string) (string, error) {
	value := strings.ToLower(strings.TrimSpace(text))
	if (value == "" || value == None) && (o.Kind == AnyOf || o.Kind == Cap || o.Kind == Wilds) {
		return None, nil
	}
	if (value == "" || value == None || value == Off) && o.Kind == Extra {
		return Off, nil
	}
	var ok bool
	var want string
	switch o.Kind {
	case Switch, OneOf:
		ok, want = slices.Contains(o.Values, value), "choose "+words.Or(o.Values)
	case AnyOf:
		value, ok = o.readAny(value)
		want = "choose none, or any of " + words.And(o.Values)
	case Amount, Cap, Extra:
		var amount money.Cents
		amount, ok = readAmount(value)
		value, want = amount.String(), "write an amount like $5, 5.00 or 50¢"
		if o.Kind != Amount {
			// In the rules an amount of nothing means that there is no cap or extra, which is not what was asked.
			ok, want = ok && amount > 0, want+", or "+map[Kind]string{Cap: None, Extra: Off}[o.Kind]
		}
	case Amounts:
		var amounts []money.Cents
		amounts, ok = readAmounts(value)
		value = strings.Join(list.Map(amounts, money.Cents.String), " ")
		want = "write up to " + words.Number(rules.MaxPrices) + " amounts with spaces between, like 25¢ 50¢ $1"
	case Wilds:
		var named namedWilds
		named, ok = readWilds(value)
		value, want = named.String(), "name ranks or single cards, like 2 or Js Jh"
	}
	if !ok {
		return "", refusal.Invalidf("%.40q is not a value of the option %s: %s.", text, o.Name, want)
	}
	return value, nil
}

func (o Option) readAny(text string) (value string, ok bool) {
	named := fields(text)
	kept := slices.DeleteFunc(slices.Clone(o.Values), func(v string) bool { return !slices.Contains(named, v) })
	unknown := slices.ContainsFunc(named, func(v string) bool { return !slices.Contains(o.Values, v) })
	return strings.Join(kept, " "), len(kept) > 0 && !unknown
}

// readAmount takes a bare whole number as cents, like all other money on the command line.
func readAmount(text string) (money.Cents, bool) {
	if strings.Trim(text, "0123456789") == "" {
		text += "¢"
	}
	amount, err := money.Parse(text)
	return amount, err == nil && amount >= 0
}

func readAmounts(text string) (amounts []money.Cents, ok bool) {
	for word := range strings.FieldsSeq(text) {
		amount, ok := readAmount(strings.TrimSuffix(word, ","))
		if !ok {
			return nil, false
		}
		amounts = append(amounts, amount)
	}
	return amounts, len(amounts) > 0 && len(amounts) <= rules.MaxPrices
}

func fields(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
}

// namedWilds is what a dealer calls wild, in order and without repeats.
type namedWilds struct {
	ranks []cards.Rank
	cards []cards.Card
}

func readWilds(text string) (named namedWilds, ok bool) {
	for _, word := range fields(text) {
		if rank, err := cards.ParseRank(word); err == nil {
			named.ranks = append(named.ranks, rank)
			continue
		}
		list, err := cards.ParseList(word)
		if err != nil || slices.Contains(list, cards.Unseen) || slices.ContainsFunc(list, cards.Card.IsJoker) {
			return namedWilds{}, false
		}
		named.cards = append(named.cards, list...)
	}
	slices.Sort(named.ranks)
	slices.Sort(named.cards)
	named.ranks, named.cards = slices.Compact(named.ranks), slices.Compact(named.cards)
	return named, len(named.ranks)+len(named.cards) > 0
}

func (w namedWilds) String() string {
	return strings.Join(append(list.Map(w.ranks, cards.Rank.String), list.Map(w.cards, cards.Card.String)...), " ")
}
