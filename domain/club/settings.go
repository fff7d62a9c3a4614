package club

import (
	"cmp"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"houserules/domain/event"
	"houserules/domain/money"
	"houserules/domain/refusal"
	"houserules/domain/words"
)

// Limits on the settings.
const (
	MaxClubName = 60
	MaxChips    = 8
	maxColour   = 20
	maxCurrency = 4
)

// Chip is one colour in the club's chip case.
type Chip struct {
	Colour string      `json:"colour"`
	Value  money.Cents `json:"value"`
}

// Settings is how the club names itself, and counts money and days.
type Settings struct {
	Name     string         `json:"name"`
	Currency money.Currency `json:"currency"`
	// TimeZone is an IANA name. Until the host chooses one it is empty, which means the server's own.
	TimeZone string `json:"time-zone,omitempty"`
	// Chips run from the smallest.
	Chips []Chip `json:"chips"`

	location *time.Location
}

// DefaultSettings suit a game with a 25¢ ante.
func DefaultSettings() Settings {
	return Settings{
		Name:     "Poker night",
		Currency: money.Dollars,
		Chips:    []Chip{{"White", 5}, {"Red", 25}, {"Blue", 100}, {"Green", 500}},
	}
}

// Location is the zone in which a night's date is told.
func (s Settings) Location() *time.Location { return cmp.Or(s.location, time.Local) }

// SettingsChanged replaces all of the settings.
type SettingsChanged struct {
	Settings Settings `json:"settings"`
}

func (SettingsChanged) Kind() event.Kind { return "settings-changed" }

func (e SettingsChanged) applyTo(c *Club) {
	c.Settings = e.Settings
	c.Settings.Name = cmp.Or(words.Visible(e.Settings.Name), DefaultSettings().Name)
	c.Settings.location, _ = zoneNamed(e.Settings.TimeZone)
}

// ChangeSettings tidies and checks new settings. Another currency converts
// nothing: it is the sign of the nights that begin from then on.
func (c *Club) ChangeSettings(s Settings) ([]event.Event, error) {
	name, badName := words.Name("The club's name", s.Name, MaxClubName)
	currency, badCurrency := cleanCurrency(s.Currency)
	zone, badZone := cleanZone(s.TimeZone)
	chips, badChips := cleanChips(s.Chips)
	if err := cmp.Or(badName, badCurrency, badZone, badChips); err != nil {
		return nil, err
	}
	return []event.Event{SettingsChanged{Settings{Name: name, Currency: currency, TimeZone: zone, Chips: chips}}}, nil
}

// cleanCurrency sets a sign that ends in a letter off from the digits: "CHF 5".
func cleanCurrency(typed money.Currency) (money.Currency, error) {
	sign, err := words.Name("The currency", string(typed), maxCurrency)
	if err != nil {
		return "", err
	}
	if strings.ContainsFunc(sign, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.Is(unicode.Sc, r) }) {
		return "", refusal.Invalidf("%q is not a currency: write a sign such as € or letters such as CHF.", sign)
	}
	if last, _ := utf8.DecodeLastRuneInString(sign); unicode.IsLetter(last) {
		sign += " "
	}
	return money.Currency(sign), nil
}

func cleanChips(typed []Chip) ([]Chip, error) {
	if len(typed) > MaxChips {
		return nil, refusal.New(refusal.TooLarge, "There can be at most %d colours of chip.", MaxChips)
	}
	chips := make([]Chip, 0, len(typed))
	for _, chip := range typed {
		colour, err := words.Name("A chip's colour", chip.Colour, maxColour)
		switch {
		case err != nil:
			return nil, err
		case chip.Value < 1 || chip.Value > money.Max:
			return nil, refusal.Invalidf("A %s chip must be worth at least 0.01.", colour)
		case slices.ContainsFunc(chips, func(other Chip) bool { return NameKey(other.Colour) == NameKey(colour) }):
			return nil, refusal.Invalidf("%s is listed twice among the chips.", colour)
		}
		chips = append(chips, Chip{Colour: colour, Value: chip.Value})
	}
	slices.SortStableFunc(chips, func(a, b Chip) int { return cmp.Compare(a.Value, b.Value) })
	return chips, nil
}
