package table

import (
	"cmp"
	"net/url"
	"strconv"
	"strings"

	"houserules/domain/cards"
	"houserules/domain/hand"
	"houserules/domain/money"
	"houserules/domain/player"
	"houserules/domain/refusal"
	"houserules/domain/showdown"
)

// fields reads a form and its query. A field that is missing or blank is zero;
// the first one that cannot be read is kept in err.
type fields struct {
	values url.Values
	err    error
}

// text is the last value of a field that is not blank, so that a button outranks a box of the same name.
func (f *fields) text(name string) (text string) {
	for _, value := range f.values[name] {
		text = cmp.Or(strings.TrimSpace(value), text)
	}
	return text
}

func read[T any](f *fields, text string, parse func(string) (T, error)) (value T) {
	if text == "" {
		return value
	}
	value, err := parse(text)
	if f.err == nil {
		f.err = err
	}
	return value
}

func wholeNumber(text string) (int, error) {
	n, err := strconv.ParseInt(text, 10, 32)
	if err != nil {
		return 0, refusal.Invalidf("%.24q is not the number of a player, a seat or a card.", text)
	}
	return int(n), nil
}

func (f *fields) number(name string) int           { return read(f, f.text(name), wholeNumber) }
func (f *fields) player(name string) player.ID     { return player.ID(f.number(name)) }
func (f *fields) slot(name string) hand.SlotID     { return hand.SlotID(f.number(name)) }
func (f *fields) money(name string) money.Cents    { return read(f, f.text(name), money.Parse) }
func (f *fields) card(name string) cards.Card      { return read(f, f.text(name), cards.Parse) }
func (f *fields) claim(name string) showdown.Claim { return read(f, f.text(name), showdown.ParseClaim) }

func numbers[T ~int](f *fields, name string) (list []T) {
	for _, text := range f.values[name] {
		list = append(list, T(read(f, text, wholeNumber)))
	}
	return list
}

// bySeat reads the fields named prefix and a seat, leaving out the blank ones.
func bySeat[T any](f *fields, prefix string, value func(name string) T) map[hand.Seat]T {
	all := map[hand.Seat]T{}
	for name := range f.values {
		if seat, ok := strings.CutPrefix(name, prefix); ok && f.text(name) != "" {
			all[hand.Seat(read(f, seat, wholeNumber))] = value(name)
		}
	}
	return all
}

// answer reads an answer to any kind of prompt.
func (f *fields) answer() hand.Answer {
	return hand.Answer{
		Option: hand.OptionID(f.text("option")), Seat: hand.Seat(f.number("seat")), Reason: f.text("reason"),
		Card: f.card("card"), Slot: f.slot("slot"), Amount: f.money("amount"), Claim: f.claim("claim"),
		Seats: numbers[hand.Seat](f, "seats"), Slots: numbers[hand.SlotID](f, "slots"),
		Choices: bySeat(f, "choice.", func(name string) hand.OptionID { return hand.OptionID(f.text(name)) }),
		Amounts: bySeat(f, "amount.", f.money),
	}
}
