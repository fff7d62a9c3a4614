package phh

import (
	"slices"
	"strconv"
	"strings"

	"houserules/domain/cards"
	"houserules/domain/hand"
	"houserules/domain/refusal"
	"houserules/domain/rules"
)

// table plays a file's actions to the referee. A file knows down cards from
// the start; the table keeps them back until the referee asks.
type table struct {
	*hand.Hand
	unit Unit
	// held is each player's cards as the file gives them, up cards too.
	held map[hand.Seat][]cards.Card
	// dealt counts the cards that the file has dealt each player, drawn ones too.
	dealt map[hand.Seat]int
	// draws gathers a round's draws, which the referee takes all at once.
	draws map[hand.Seat]hand.OptionID
	mucks []hand.Seat
}

func (t *table) answer(a hand.Answer) error {
	events, err := t.Decide(a)
	for _, e := range events {
		t.Apply(e)
	}
	return err
}

// asked returns the prompt if it is about a topic, and otherwise says what the referee wants instead.
func (t *table) asked(topic hand.Topic) (*hand.Prompt, error) {
	switch p := t.Prompt(); {
	case p == nil:
		return nil, refusal.Invalidf("the hand is already over")
	case p.Topic != topic:
		return nil, outOfTurn(p)
	default:
		return p, nil
	}
}

func outOfTurn(p *hand.Prompt) error { return refusal.Invalidf("out of turn. %s", p.Say) }

func fields(action string) []string {
	action, _, _ = strings.Cut(action, "#")
	return strings.Fields(action)
}

func betIn(words []string) (float64, bool) {
	if len(words) != 3 || words[1] != "cbr" {
		return 0, false
	}
	amount, err := strconv.ParseFloat(words[2], 64)
	return amount, err == nil
}

func (t *table) seat(word string) (hand.Seat, error) {
	n, err := strconv.Atoi(strings.TrimPrefix(word, "p"))
	if err != nil || !strings.HasPrefix(word, "p") || n < 1 || n > len(t.Players) {
		return 0, refusal.Invalidf("%.24q is not one of the players, p1 to p%d", word, len(t.Players))
	}
	return hand.Seat(n), nil
}

var errNotAnAction = refusal.Invalidf("this is not an action")

func (t *table) act(action string) error {
	words := fields(action)
	switch {
	case len(words) == 0:
		return nil
	case len(words) < 2:
		return errNotAnAction
	case words[0] == "d" && words[1] == "db":
		return withCards(words[2:], t.dealBoard)
	case words[0] == "d" && words[1] == "dh" && len(words) > 2:
		words = append([]string{words[2], "dh"}, words[3:]...)
	case words[0] == "d" || words[1] == "dh":
		return errNotAnAction
	}
	s, err := t.seat(words[0])
	if err != nil {
		return err
	}
	if slices.Equal(words[1:], []string{"sm", "-"}) {
		return nil // he shows the cards that the file dealt him
	}
	if do, ok := map[string]func(hand.Seat, []cards.Card) error{"dh": t.dealHand, "sd": t.draw, "sm": t.show}[words[1]]; ok {
		return withCards(words[2:], func(list []cards.Card) error { return do(s, list) })
	}
	return t.bet(s, words)
}

func withCards(words []string, do func([]cards.Card) error) error {
	list, err := cards.ParseList(strings.Join(words, " "))
	if err != nil {
		return err
	}
	return do(list)
}

func (t *table) bet(s hand.Seat, words []string) error {
	if slices.Equal(words[1:], []string{"cc"}) && t.checksAlone(s) {
		return nil
	}
	p, err := t.asked(hand.AboutBet)
	if err != nil {
		return err
	}
	if p.Seat != s {
		return outOfTurn(p)
	}
	if t.dealt[s] < t.due(s) {
		return refusal.Invalidf("%s has not been dealt all the cards", t.Name(s))
	}
	if amount, ok := betIn(words); ok {
		to, err := t.unit.cents(amount)
		if err != nil {
			return err
		}
		return t.answer(hand.Answer{Amount: to})
	}
	option := map[string]hand.OptionID{"pb": hand.BringIn, "f": hand.Fold, "cc": hand.Call}[words[1]]
	if option == "" || len(words) > 2 {
		return errNotAnAction
	}
	if option == hand.Call && p.Options[0].ID == hand.Check {
		option = hand.Check
	}
	return t.answer(hand.Answer{Option: option})
}

// checksAlone reports whether a player is the only one left with chips, and has nothing to call.
// The referee does not ask him, but a file may still have him check.
func (t *table) checksAlone(s hand.Seat) bool {
	withChips := slices.DeleteFunc(t.Live(), func(s hand.Seat) bool { return t.At(s).AllIn() })
	return !t.Over && t.Prompt().Topic != hand.AboutBet && slices.Equal(withChips, []hand.Seat{s})
}

// due counts the cards that the referee has dealt a player, drawn ones too.
func (t *table) due(s hand.Seat) int {
	return len(slices.DeleteFunc(slices.Clone(t.Slots), func(c hand.Slot) bool { return c.Holder != s }))
}

// checkFree refuses a card that somebody holds. In a draw game a folded hand can be reshuffled.
func (t *table) checkFree(c cards.Card) error {
	if other, ok := t.Find(c); ok {
		return refusal.Invalidf("%s is already %s", c, t.Where(other.ID))
	}
	for s, held := range t.held {
		if c.Seen() && slices.Contains(held, c) && (t.At(s).Status == hand.Live || t.Rules.Count(rules.Draw) == 0) {
			return refusal.Invalidf("%s has already been dealt to %s", c, t.Name(s))
		}
	}
	return nil
}

func (t *table) dealBoard(list []cards.Card) error {
	for _, c := range list {
		topic := hand.AboutBoard
		if len(t.In(hand.InCentre)) > 0 {
			topic = hand.AboutUpCard // the last card of a stud hand that ran the deck short
		}
		if _, err := t.asked(topic); err != nil {
			return err
		}
		if err := t.checkFree(c); err != nil {
			return err
		}
		if err := t.answer(hand.Answer{Card: c}); err != nil {
			return err
		}
	}
	return nil
}

func (t *table) dealHand(s hand.Seat, list []cards.Card) error {
	for _, c := range list {
		if err := t.checkFree(c); err != nil {
			return err
		}
		_, drawing := t.draws[s]
		if t.dealt[s] >= t.due(s) && !drawing {
			return refusal.Invalidf("%s is not due another card", t.Name(s))
		}
		held, i := t.Held(s), t.dealt[s]
		t.held[s], t.dealt[s] = append(t.held[s], c), i+1
		if i < len(held) && held[i].Waiting {
			if err := t.answer(hand.Answer{Slot: held[i].ID, Card: c}); err != nil {
				return err
			}
		}
	}
	return nil
}

func (t *table) draw(s hand.Seat, thrown []cards.Card) error {
	p, err := t.asked(hand.AboutDraw)
	if err != nil {
		return err
	}
	if _, drawn := t.draws[s]; drawn || t.At(s).Status != hand.Live {
		return outOfTurn(p)
	}
	for _, c := range thrown {
		i := slices.Index(t.held[s], c)
		if i < 0 {
			i = slices.Index(t.held[s], cards.Unseen)
		}
		if i < 0 && !c.Seen() && len(t.held[s]) > 0 {
			// Which one went is not known, so none of them is any more.
			i, t.held[s] = 0, make([]cards.Card, len(t.held[s]))
		}
		if i < 0 {
			return refusal.Invalidf("%s does not hold %s", t.Name(s), c)
		}
		t.held[s] = slices.Delete(t.held[s], i, i+1)
	}
	t.draws[s] = hand.OptionID(strconv.Itoa(len(thrown)))
	if len(t.draws) < len(p.Choices) {
		return nil
	}
	defer clear(t.draws)
	return t.answer(hand.Answer{Choices: t.draws})
}

// show learns a player's cards, or that he mucks. All-in players may show early, and again.
func (t *table) show(s hand.Seat, shown []cards.Card) error {
	if len(shown) == 0 {
		t.mucks = append(t.mucks, s)
	}
	for _, c := range shown {
		if !c.Seen() || slices.Contains(t.held[s], c) {
			continue
		}
		if err := t.checkFree(c); err != nil {
			return err
		}
		i := slices.Index(t.held[s], cards.Unseen)
		if i < 0 {
			return refusal.Invalidf("%s was not dealt %s", t.Name(s), c)
		}
		t.held[s][i] = c
	}
	return nil
}

// muck has each player muck, if there is a showdown and he is not the last one in it.
func (t *table) muck(seats []hand.Seat) error {
	for _, s := range seats {
		p := t.Prompt()
		if p == nil || !slices.ContainsFunc(p.Options, func(o hand.Option) bool { return o.ID == hand.Muck && o.Seat == s }) {
			continue
		}
		if err := t.answer(hand.Answer{Option: hand.Muck, Seat: s}); err != nil {
			return err
		}
	}
	return nil
}

// finish plays out the showdown. A hand that the file never reveals is mucked, unless all are.
func (t *table) finish() error {
	if err := t.muck(t.mucks); err != nil {
		return err
	}
	revealed := func(s hand.Seat) bool { return !slices.Contains(t.held[s], cards.Unseen) }
	if live := t.Live(); slices.ContainsFunc(live, revealed) {
		if err := t.muck(slices.DeleteFunc(live, revealed)); err != nil {
			return err
		}
	}
	for !t.Over {
		p := t.Prompt()
		a := hand.Answer{Option: hand.Pay}
		if p.Topic != hand.AboutPay {
			i := slices.IndexFunc(t.held[p.Seat], func(c cards.Card) bool { _, entered := t.Find(c); return c.Seen() && !entered })
			if p.Topic != hand.AboutShow || i < 0 {
				return refusal.Invalidf("the actions end before the hand does. %s", p.Say)
			}
			a = hand.Answer{Card: t.held[p.Seat][i]}
		}
		if err := t.answer(a); err != nil {
			return err
		}
	}
	return nil
}
