package simulate_test

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"houserules/domain/catalogue"
	"houserules/domain/catalogue/cataloguetest"
	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/money"
	"houserules/domain/notation"
	"houserules/domain/refusal"
	"houserules/domain/rules"
	"houserules/domain/simulate"
)

var extraSeed = flag.Uint64("seed", 0, "play other hands than the usual ones")

var structures = []rules.Stakes{
	rules.DefaultStakes(),
	{Chip: 5, Ante: 10, BringIn: 10, Limit: rules.FixedLimit, Small: 25, Big: 50, Raises: 3, Burn: true},
	{Chip: 5, Blinds: []money.Cents{10, 25}, Limit: rules.NoLimit, Small: 25},
	{Chip: 25, Ante: 25, DealerAntes: true, Blinds: []money.Cents{25, 50}, Limit: rules.PotLimit, Small: 50, NoCheckRaise: true},
}

// eachTable runs a check on every game, option and twist, at the fewest and
// the most seats, in every structure, with deep and with short stacks.
// With -short each game gets one of those tables, and the games take them in turn.
func eachTable(t *testing.T, check func(*testing.T, hand.Setup, *rand.Rand)) {
	t.Helper()
	tables := 2 * len(structures)
	for g, game := range cataloguetest.Variants(t) {
		title := catalogue.Title(game, money.Dollars)
		t.Run(title, func(t *testing.T) {
			t.Parallel()
			for i := range tables {
				if testing.Short() && i != g%tables {
					continue
				}
				seed := fnv.New64()
				fmt.Fprint(seed, title, i)
				r := rand.New(rand.NewPCG(seed.Sum64(), *extraSeed))
				setup := simulate.Setup(game, structures[i/2], []int{rules.MinSeats, game.Seats}[i%2], 5000)
				if r.IntN(2) == 0 {
					for s := range setup.Players {
						setup.Players[s].Stack = enough(setup, 1+money.Cents(r.IntN(400)))
					}
				}
				check(t, setup, r)
			}
		})
	}
}

// enough raises a stack to the price of a game's lives, without which nobody is dealt in.
func enough(setup hand.Setup, stack money.Cents) money.Cents {
	return max(stack, setup.Rules.StakesAt(setup.Stakes).Ante*money.Cents(setup.Rules.Lives()))
}

// story tells a hand so far, for a failure's message.
func story(h *hand.Hand) string {
	var b strings.Builder
	then := &hand.Hand{}
	for _, e := range h.Log() {
		fmt.Fprintf(&b, "\n%s %s", e.Kind(), then.Tell(e))
		then.Apply(e)
	}
	return b.String()
}

func TestEveryGameEndsWithNothingMadeOrLost(t *testing.T) {
	eachTable(t, func(t *testing.T, setup hand.Setup, r *rand.Rand) {
		for _, setup := range []hand.Setup{setup, lighter(setup, r)} {
			h, err := simulate.Play(setup, simulate.NewPlayers(r, simulate.Hurried))
			if err != nil {
				t.Fatalf("%v%s", err, story(h))
			}
			if !h.Level.HasAmounts() && slices.ContainsFunc(h.Log(), func(e event.Event) bool { return len(h.Moves(e)) > 0 }) {
				t.Fatalf("chips moved in a hand without amounts%s", story(h))
			}
			checkWinnings(t, h)
			checkReplay(t, h)
			checkWritten(t, h)
		}
	})
}

// lighter is the same table at a level below Everything, and sometimes with stacks that are only estimates.
func lighter(setup hand.Setup, r *rand.Rand) hand.Setup {
	levels := slices.Concat(hand.Levels()[1:], []hand.Level{hand.ChipsOnly, hand.ChipsOnly})
	setup.Level, setup.Players = levels[r.IntN(len(levels))], slices.Clone(setup.Players)
	if r.IntN(3) == 0 {
		for i := range setup.Players {
			setup.Players[i].Estimated = r.IntN(4) > 0
		}
	}
	return setup
}

// checkReplay stores a hand's events as JSON and plays them back.
func checkReplay(t *testing.T, h *hand.Hand) {
	t.Helper()
	again := &hand.Hand{}
	for _, e := range h.Log() {
		if !slices.ContainsFunc(hand.Events(), func(known event.Event) bool { return reflect.TypeOf(known) == reflect.TypeOf(e) }) {
			t.Fatalf("hand.Events does not list %s", e.Kind())
		}
		stored, err := json.Marshal(e)
		read := reflect.New(reflect.TypeOf(e))
		if err != nil || json.Unmarshal(stored, read.Interface()) != nil {
			t.Fatalf("%s does not survive JSON: %s, %v", e.Kind(), stored, err)
		}
		if say := again.Tell(e); strings.Contains(say, "%!") || strings.Contains(say, "  ") || strings.Contains(say, " .") {
			t.Fatalf("%s is told as %q", e.Kind(), say)
		}
		again.Apply(read.Elem().Interface().(event.Event))
	}
	if !reflect.DeepEqual(again.Players, h.Players) || !reflect.DeepEqual(again.Slots, h.Slots) || again.Over != h.Over {
		t.Fatalf("the events replay to\n%+v\nnot\n%+v", again.Players, h.Players)
	}
}

// checkWritten writes a hand in the notation, and referees that.
func checkWritten(t *testing.T, h *hand.Hand) {
	t.Helper()
	text, err := notation.Write(h.Log())
	if err != nil {
		t.Fatalf("%v%s", err, story(h))
	}
	again, err := notation.Read(text)
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	if !reflect.DeepEqual(again.Players, h.Players) || !reflect.DeepEqual(again.Slots, h.Slots) {
		t.Fatalf("the text replays to\n%+v\nnot\n%+v\n%s", again.Players, h.Players, text)
	}
}

// playing plays a hand, calling visit at each prompt. Any events that visit returns take the place of an answer.
func playing(t *testing.T, setup hand.Setup, r *rand.Rand, visit func(*hand.Hand, *simulate.Players) []event.Event) *hand.Hand {
	t.Helper()
	h, players := &hand.Hand{}, simulate.NewPlayers(r, simulate.Hurried)
	events, err := hand.Begin(setup)
	for {
		if err == nil {
			err = simulate.Apply(h, events)
		}
		if err != nil {
			t.Fatalf("%v%s", err, story(h))
		}
		if h.Over {
			return h
		}
		if h.Prompt() == nil {
			t.Fatal("the hand is not over, and asks nothing", story(h))
		}
		events = visit(h, players)
		if events == nil {
			events, err = h.Decide(players.Answer(h))
		}
	}
}

// offered lists answers that a prompt offers: every option, and the edges of every range.
func offered(h *hand.Hand, players *simulate.Players) (answers []hand.Answer) {
	p := h.Prompt()
	for _, o := range p.Options {
		if o.Short == nil {
			answers = append(answers, hand.Answer{Option: o.ID, Seat: o.Seat, Reason: "A reason."})
		}
	}
	for _, slot := range p.Slots {
		if face := players.Face(h, slot); face.Seen() || h.Level == hand.Everything {
			answers = append(answers, hand.Answer{Slot: slot, Card: face})
		}
	}
	if p.Raise != nil {
		for _, amount := range append([]money.Cents{p.Raise.Min, p.Raise.Max}, p.Raise.Usual...) {
			answers = append(answers, hand.Answer{Amount: amount})
		}
	}
	if p.Round != nil {
		// All can fold only to one who covers what they have in.
		reach := func(s hand.Seat) money.Cents { return h.At(s).Bet + h.At(s).Means() }
		folds := slices.SortedFunc(slices.Values(p.Round.Seats), func(a, b hand.Seat) int { return cmp.Compare(reach(b), reach(a)) })[1:]
		for _, amount := range p.Round.Usual {
			answers = append(answers, hand.Answer{Option: hand.InOneGo, Amount: amount}, hand.Answer{Option: hand.InOneGo, Amount: amount, Seats: folds})
		}
	}
	if p.Kind == hand.PickPlayers {
		answers = append(answers, hand.Answer{Seats: p.Players.From[:p.Players.Min]}, hand.Answer{Seats: p.Players.From[:p.Players.Max]})
	}
	least := hand.Answer{Choices: map[hand.Seat]hand.OptionID{}, Amounts: map[hand.Seat]money.Cents{}}
	most := hand.Answer{Choices: map[hand.Seat]hand.OptionID{}, Amounts: map[hand.Seat]money.Cents{}}
	for _, pick := range p.Picks {
		least.Slots, most.Slots = append(least.Slots, pick.From[:pick.Min]...), append(most.Slots, pick.From[len(pick.From)-pick.Max:]...)
	}
	for _, c := range p.Choices {
		options := slices.DeleteFunc(slices.Clone(c.Options), func(o hand.Option) bool { return o.Short != nil })
		least.Choices[c.Seat], most.Choices[c.Seat] = options[0].ID, options[len(options)-1].ID
	}
	for _, ask := range p.Amounts {
		least.Amounts[ask.Seat], most.Amounts[ask.Seat] = ask.Min, ask.Max
	}
	if len(p.Picks)+len(p.Choices)+len(p.Amounts) > 0 && p.Short == nil {
		answers = append(answers, least, most)
	}
	return answers
}

func checkOffered(t *testing.T, h *hand.Hand, players *simulate.Players, r *rand.Rand) {
	t.Helper()
	if r.IntN(4) > 0 {
		return
	}
	for _, a := range offered(h, players) {
		events, err := h.Decide(a)
		if err == nil {
			err = simulate.Apply(h.Clone(), events)
		}
		if err != nil {
			t.Fatalf("%q offers %+v: %v%s", h.Prompt().Say, a, err, story(h))
		}
	}
}

func TestEveryOfferedAnswerIsAcceptedAndNoCardIsAskedForEarly(t *testing.T) {
	eachTable(t, func(t *testing.T, setup hand.Setup, r *rand.Rand) {
		playing(t, setup, r, func(h *hand.Hand, players *simulate.Players) []event.Event {
			p := h.Prompt()
			for _, id := range p.Slots {
				c := h.Slot(id)
				shown := p.Topic == hand.AboutShow || p.Topic == hand.AboutScoop || p.Topic == hand.AboutOutcome
				if turned := c.Up || p.Topic == hand.AboutBoard && c.Place == hand.OnBoard; !turned && !shown {
					t.Fatalf("%q asks for a card that is face down%s", p.Say, story(h))
				}
			}
			if do := h.Rules.Steps[h.Step].Do; p.Topic == hand.AboutShow && !do.Has(rules.Comparing) && !h.Judging().ShowsAlone() &&
				!slices.ContainsFunc(h.Players, func(p hand.Player) bool { return p.Status == hand.Scooped }) {
				t.Fatalf("%q comes during a %s%s", p.Say, do, story(h))
			}
			checkOffered(t, h, players, r)
			return nil
		})
		playing(t, lighter(setup, r), r, func(h *hand.Hand, players *simulate.Players) []event.Event {
			checkOffered(t, h, players, r)
			return nil
		})
	})
}

func TestAccidentsLoseNothing(t *testing.T) {
	eachTable(t, func(t *testing.T, setup hand.Setup, r *rand.Rand) {
		if r.IntN(3) == 0 {
			setup = lighter(setup, r)
		}
		h := playing(t, setup, r, func(h *hand.Hand, _ *simulate.Players) []event.Event {
			if r.IntN(8) > 0 {
				return nil
			}
			events, err := simulate.Accident(h, r)
			if err != nil && refusal.CodeOf(err) == refusal.Internal {
				t.Fatalf("%v%s", err, story(h))
			}
			return events
		})
		if h.Void && slices.ContainsFunc(h.Players, func(p hand.Player) bool { return p.Net != 0 }) {
			t.Fatalf("a void hand left %+v", h.Players)
		}
		checkWinnings(t, h)
		checkReplay(t, h)
		checkWritten(t, h)
	})
}

func TestADisputeThatIsNotPaidChangesNothing(t *testing.T) {
	eachTable(t, func(t *testing.T, setup hand.Setup, r *rand.Rand) {
		if r.IntN(3) > 0 {
			setup = lighter(setup, r)
		}
		settle := func(h *hand.Hand) {
			events, err := h.Settle()
			if err != nil || events[0].Kind() != (hand.RefereeCalled{}).Kind() {
				return
			}
			after, players := h.Clone(), simulate.NewPlayers(r, simulate.Friendly)
			for err == nil {
				err = simulate.Apply(after, events)
				if err != nil || !after.BeingSettled() {
					break
				}
				a := players.Answer(after)
				if a.Option == hand.Pay {
					a.Option = hand.Resume
				}
				events, err = after.Decide(a)
			}
			if err != nil {
				t.Fatalf("%v%s", err, story(after))
			}
			was, is := h.Prompt(), after.Prompt()
			if !reflect.DeepEqual(after.Players, h.Players) || after.Over != h.Over || !h.Over && was.Topic != is.Topic && was.Kind != hand.EnterCard {
				t.Fatalf("%+v has become %+v%s", was, is, story(after))
			}
			if !after.HasSecrets() {
				checkWritten(t, after)
			}
		}
		asked := 0
		settle(playing(t, setup, r, func(h *hand.Hand, _ *simulate.Players) []event.Event {
			if asked < 2 && r.IntN(6) == 0 {
				asked++
				settle(h)
			}
			return nil
		}))
	})
}

func TestThePotOfAnUnknownGameLosesNothing(t *testing.T) {
	game := rules.Rules{ID: "other", Name: "Snap", Seats: rules.MaxSeats, Judging: rules.Judging{Halves: []rules.Half{{Name: "high", Goal: rules.High}}}}
	for seed := range uint64(200) {
		r := rand.New(rand.NewPCG(seed, *extraSeed))
		setup := lighter(simulate.Setup(game, rules.DefaultStakes(), 2+r.IntN(5), money.Cents(5+5*r.IntN(100))), r)
		setup.Level = hand.ChipsOnly
		h := playing(t, setup, r, func(h *hand.Hand, _ *simulate.Players) (events []event.Event) {
			if r.IntN(12) == 0 {
				events, _ = simulate.Accident(h, r) // a refused one leaves the players to answer
			}
			return events
		})
		checkReplay(t, h)
		checkWritten(t, h)
	}
}
