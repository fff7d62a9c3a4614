package notation

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"houserules/domain/catalogue"
	"houserules/domain/club"
	"houserules/domain/hand"
	"houserules/domain/money"
	"houserules/domain/player"
	"houserules/domain/refusal"
	"houserules/domain/rules"
	"houserules/domain/rulesfile"
	"houserules/domain/words"
)

// heading is the lines before the first action: the game, stakes and seats.
type heading struct {
	hand.Setup
	dealer string
	// unquoted are the seats whose names are laterKeywords, written bare.
	unquoted []hand.Seat
	// rulesFile gathers the lines between "rules" and "end".
	rulesFile *strings.Builder
}

var headingWords = []string{"game", "rules", "stakes", "seat", "dealer", "record"}

func newHeading() heading { return heading{Setup: hand.Setup{Stakes: rules.DefaultStakes()}} }

// read takes a statement of the heading, and reports whether it was one.
func (h *heading) read(s statement) (bool, error) {
	switch args := s[1:]; {
	case s[0].is("game") && len(args) > 0:
		return true, h.readGame(args)
	case s[0].is("rules") && len(args) == 0:
		h.rulesFile = &strings.Builder{}
	case s[0].is("stakes"):
		return true, readStakes(&h.Stakes, args)
	case s[0].is("seat") && (len(args) == 2 || len(args) == 3 && args[2].is("estimated")):
		if slices.ContainsFunc(laterKeywords, args[0].is) {
			h.unquoted = append(h.unquoted, hand.Seat(len(h.Players)+1))
		}
		return true, h.readSeat(args[0].text, args[1].text, len(args) == 3)
	case s[0].is("dealer") && len(args) == 1:
		h.dealer = args[0].text
	case s[0].is("record") && len(args) == 1:
		h.Level = hand.Level(strings.ToLower(args[0].text))
	case slices.ContainsFunc(headingWords, s[0].is):
		return true, refusal.Invalidf("this is not how that line is written; see the notation's manual")
	default:
		return false, nil
	}
	return true, nil
}

func (h *heading) readGame(args statement) (err error) {
	choice := club.Choice{Game: rules.GameID(strings.ToLower(args[0].text)), Options: rules.Options{}}
	for _, arg := range args[1:] {
		name, value, isOption := strings.Cut(arg.text, "=")
		twist, isTwist := strings.CutPrefix(arg.text, "+")
		switch {
		case choice.Game == club.AnotherGame:
			choice.Name = arg.text
		case isOption:
			choice.Options[name] = value
		case isTwist:
			choice.Twists = append(choice.Twists, rules.TwistID(twist))
		default:
			return refusal.Invalidf("%.24q is neither an option, like cap=$5, nor a twist, like +running-wild", arg.text)
		}
	}
	h.Rules, _, err = club.New().Choose(choice)
	return err
}

func (h *heading) rulesLine(line string) (err error) {
	if strings.TrimSpace(line) != "end" {
		h.rulesFile.WriteString(line + "\n")
		return nil
	}
	h.Rules, err = rulesfile.Read(strings.NewReader(h.rulesFile.String()))
	if err != nil {
		return fmt.Errorf("in the rules that end here: %w", err)
	}
	h.rulesFile = nil
	return nil
}

func (h *heading) seatOf(name string) hand.Seat {
	return hand.Seat(slices.IndexFunc(h.Players, func(p hand.Entrant) bool { return strings.EqualFold(p.Name, name) }) + 1)
}

func (h *heading) readSeat(name, amount string, estimated bool) error {
	name, err := words.Line("A name", name, player.MaxName)
	if err != nil {
		return err
	}
	if h.seatOf(name) != hand.Nobody {
		return refusal.Invalidf("%s already has a seat", name)
	}
	if len(h.Players) == rules.MaxSeats {
		return refusal.Invalidf("a table has at most %d seats", rules.MaxSeats)
	}
	stack, err := money.Parse(amount)
	h.Players = append(h.Players, hand.Entrant{ID: player.ID(len(h.Players) + 1), Name: name, Stack: stack, Estimated: estimated})
	return err
}

func (h *heading) setup() (hand.Setup, error) {
	if h.Rules.Name == "" {
		return h.Setup, refusal.Invalidf(`a hand starts with its game, as in "game baseball"`)
	}
	h.Dealer = hand.Seat(len(h.Players))
	if h.dealer != "" {
		h.Dealer = h.seatOf(h.dealer)
	}
	return h.Setup, nil
}

// writeHeading writes the lines that set a hand up.
func writeHeading(out *strings.Builder, setup hand.Setup) {
	setup.Players = withDistinctNames(setup.Players)
	writeGame(out, setup.Rules)
	if stakes := writeStakes(setup.Stakes); stakes != "" {
		fmt.Fprintf(out, "stakes %s\n", stakes)
	}
	for _, p := range setup.Players {
		fmt.Fprintf(out, "seat %s %s%s\n", writeName(p.Name), p.Stack.Decimal(), map[bool]string{true: " estimated"}[p.Estimated])
	}
	if int(setup.Dealer) != len(setup.Players) {
		fmt.Fprintf(out, "dealer %s\n", writeName(setup.Players[setup.Dealer-1].Name))
	}
	if setup.Level != hand.Everything {
		fmt.Fprintf(out, "record %s\n", setup.Level)
	}
}

// writeGame names a game if the catalogue still builds the same rules from that, and otherwise writes the rules out.
func writeGame(out *strings.Builder, game rules.Rules) {
	if len(game.Steps) == 0 {
		fmt.Fprintf(out, "game %s %q\n", club.AnotherGame, game.Name)
		return
	}
	built, err := catalogue.Build(game.ID, game.Options, game.Twists)
	if built.Seats > game.Seats {
		built.Seats = game.Seats // a game that has gained seats plays as it did
	}
	if err != nil || !sameJSON(built, game) {
		fmt.Fprintf(out, "rules\n%s\nend\n", bytes.TrimSpace(rulesfile.Write(game)))
		return
	}
	out.WriteString("game " + string(game.ID))
	for _, name := range slices.Sorted(maps.Keys(game.Options)) {
		fmt.Fprintf(out, " %s=%s", name, quoteIfNeeded(game.Options[name]))
	}
	for _, twist := range game.Twists {
		out.WriteString(" +" + string(twist))
	}
	out.WriteString("\n")
}

func sameJSON(a, b rules.Rules) bool {
	first, errA := json.Marshal(a)
	second, errB := json.Marshal(b)
	return errA == nil && errB == nil && bytes.Equal(first, second)
}
