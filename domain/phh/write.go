package phh

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"houserules/domain/cards"
	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/internal/list"
	"houserules/domain/money"
	"houserules/domain/refusal"
	"houserules/domain/rules"
)

// written is a file as we write it, in cents.
type written struct {
	Variant   string        `toml:"variant"`
	Trimming  bool          `toml:"ante_trimming_status"`
	Antes     []money.Cents `toml:"antes"`
	Blinds    []money.Cents `toml:"blinds_or_straddles,omitempty"`
	BringIn   *money.Cents  `toml:"bring_in,omitempty"`
	SmallBet  money.Cents   `toml:"small_bet,omitempty"`
	BigBet    money.Cents   `toml:"big_bet,omitempty"`
	MinBet    money.Cents   `toml:"min_bet,omitempty"`
	Stacks    []money.Cents `toml:"starting_stacks"`
	Actions   []string      `toml:"actions,multiline"`
	Players   []string      `toml:"players"`
	Finishing []money.Cents `toml:"finishing_stacks"`
	Chip      money.Cents   `toml:"_chip"`
	Limit     rules.Limit   `toml:"_limit"`
}

func cannot(why string) error {
	return refusal.New(refusal.Conflict, "PHH cannot express this hand: %s.", why)
}

// Write returns a finished hand as PHH, in cents. It refuses a hand that would not replay to the same stacks.
func Write(events []event.Event) (string, error) {
	h := hand.Replay(events)
	if !h.Over {
		return "", cannot("it is not over")
	}
	v, err := variantOf(h)
	if err != nil {
		return "", err
	}
	// PHH numbers the players from the dealer's left.
	order := make([]hand.Seat, len(h.Players))
	for i := range order {
		order[i] = hand.Seat((int(h.FirstDealer)+i)%len(order) + 1)
	}
	w := heading(h, v, order)
	w.Actions, err = actions(h, order)
	if err != nil {
		return "", err
	}
	text, err := toml.Marshal(w)
	if err != nil {
		return "", err
	}
	again, _, err := Read(string(text))
	if err != nil || !slices.EqualFunc(again.Players, w.Finishing, func(p hand.Player, stack money.Cents) bool { return p.Stack == stack }) {
		return "", cannot(misfit(h, v))
	}
	return "# Amounts are in cents.\n" + string(text), nil
}

// misfit says why a hand did not replay as the variant.
func misfit(h *hand.Hand, v variant) string {
	if _, straddled := straddleOf(h); straddled && v.limit == rules.FixedLimit {
		return "at fixed limit it raises by the small bet, and a raise over a straddle is by the straddle"
	}
	return "its betting does not fit " + v.code
}

func straddleOf(h *hand.Hand) (hand.Straddled, bool) {
	for _, e := range h.Log() {
		if straddled, ok := e.(hand.Straddled); ok {
			return straddled, true
		}
	}
	return hand.Straddled{}, false
}

// variantOf finds the variant with a hand's rules. Any bet at spread or pot
// limit is also a bet at no limit, so those are written as such where PHH has nothing closer.
func variantOf(h *hand.Hand) (variant, error) {
	var same []variant
	for _, v := range variants {
		game, err := v.rules()
		if err != nil {
			return v, err
		}
		if len(h.Rules.Triggers) == 0 && reflect.DeepEqual(game.Steps, h.Rules.Steps) && reflect.DeepEqual(game.Judging, h.Rules.Judging) {
			same = append(same, v)
		}
	}
	for _, limit := range []rules.Limit{h.Stakes.Limit, rules.NoLimit, rules.PotLimit} {
		if i := slices.IndexFunc(same, func(v variant) bool { return v.limit == limit }); i >= 0 {
			return same[i], nil
		}
	}
	if len(same) > 0 {
		return variant{}, cannot("it has this game only at fixed limit")
	}
	return variant{}, cannot("it has no such game")
}

func heading(h *hand.Hand, v variant, order []hand.Seat) written {
	stakes, n := h.Stakes, len(order)
	w := written{Variant: v.code, Trimming: true, Chip: stakes.Chip, Limit: stakes.Limit,
		Antes: make([]money.Cents, n), Blinds: make([]money.Cents, n)}
	if v.limit == rules.FixedLimit {
		w.SmallBet, w.BigBet = stakes.Small, stakes.Big
	} else {
		w.MinBet = stakes.Small
	}
	copy(w.Blinds, stakes.Blinds)
	if straddled, ok := straddleOf(h); ok {
		w.Blinds[slices.Index(order, straddled.Seat)] = straddled.Amount
	}
	for i, post := range stakes.Posts[:min(len(stakes.Posts), n)] {
		w.Blinds[i] = cmp.Or(w.Blinds[i], -post)
	}
	if h.Rules.Steps[0].Up > 0 {
		w.Blinds, w.BringIn = nil, &stakes.BringIn
	}
	for i, s := range order {
		p := h.At(s)
		w.Players, w.Stacks, w.Finishing = append(w.Players, p.Name), append(w.Stacks, p.Stack-p.Net), append(w.Finishing, p.Stack)
		if !stakes.DealerAntes {
			w.Antes[i] = stakes.Ante
		}
	}
	if stakes.DealerAntes {
		dealer := n - 1
		if n == 2 {
			dealer = 0 // heads-up, PHH lists antes in reverse
		}
		w.Antes[dealer], w.Trimming = stakes.Ante*money.Cents(n), false
	}
	for i, ante := range stakes.DeadAntes[:min(len(stakes.DeadAntes), n)] {
		w.Antes[i], w.Trimming = w.Antes[i]+ante, false
	}
	return w
}

// actions writes down cards as unseen until the showdown, which is when the referee learned them.
func actions(final *hand.Hand, order []hand.Seat) (lines []string, err error) {
	if final.Level != hand.Everything {
		return nil, cannot("not all of it was recorded")
	}
	who := func(s hand.Seat) string { return fmt.Sprint("p", slices.Index(order, s)+1) }
	add := func(words ...string) { lines = append(lines, strings.TrimSpace(strings.Join(words, " "))) }
	// A draw's cards are dealt once everybody has thrown.
	var draws []string
	h := &hand.Hand{}
	for _, e := range final.Log() {
		before := len(h.Slots)
		h.Apply(e)
		fresh := upFaces(final, h.Slots[min(before, len(h.Slots)):])
		switch e := e.(type) {
		case hand.Dealt:
			if action := "d dh " + who(e.Seat) + " " + fresh; h.Rules.Steps[h.Step].Do == rules.Draw {
				draws = append(draws, action)
			} else {
				add(action)
			}
		case hand.StepBegan:
			lines, draws = append(lines, draws...), nil
		case hand.Laid, hand.Shared:
			add("d db", fresh)
		case hand.Discarded:
			add(who(e.Seat), "sd", strings.Repeat("??", len(e.Slots)))
		case hand.BroughtIn:
			add(who(e.Seat), "pb")
		case hand.Checked:
			add(who(e.Seat), "cc")
		case hand.Called:
			add(who(e.Seat), "cc")
		case hand.Bet:
			add(who(e.Seat), "cbr", Unit(1).Format(e.Amount))
		case hand.Raised:
			add(who(e.Seat), "cbr", Unit(1).Format(e.To))
		case hand.Folds:
			add(who(e.Seat), "f")
		case hand.Mucks:
			add(who(e.Seat), "sm")
		case hand.Ruled:
			for _, s := range e.Verdicts[0].Seats {
				if held := h.Held(s); !slices.ContainsFunc(held, func(c hand.Slot) bool { return !c.Card.Seen() }) {
					add(who(s), "sm", run(held, func(c hand.Slot) cards.Card { return c.Card }))
				}
			}
		case hand.LevelDropped, hand.PutIn, hand.WinnersNamed:
			return nil, cannot("not all of it was recorded")
		case hand.RoundEntered:
			return nil, cannot("a round of betting was entered in one go, and not bet by bet")
		case hand.RefereeCalled:
			return nil, cannot("it has no words for a dispute")
		case hand.Reckoned:
			return nil, cannot("a stack was only an estimate, and was corrected in the play")
		case hand.Restacked, hand.Exposed, hand.Misdealt, hand.Killed, hand.Left, hand.Voided, hand.Carried:
			return nil, cannot("it has no words for a rebuy, an accident or a carried pot")
		}
	}
	return lines, nil
}

// upFaces writes cards as the table saw them when they were dealt, with any corrections.
func upFaces(final *hand.Hand, dealt []hand.Slot) string {
	return run(dealt, func(c hand.Slot) cards.Card {
		if c := final.Slot(c.ID); c.Up {
			return c.Card
		}
		return cards.Unseen
	})
}

func run(slots []hand.Slot, face func(hand.Slot) cards.Card) string {
	return strings.ReplaceAll(cards.Format(list.Map(slots, face)), " ", "")
}
