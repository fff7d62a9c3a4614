package odds_test

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"houserules/domain/cards"
	"houserules/domain/catalogue/cataloguetest"
	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/internal/ranking"
	"houserules/domain/odds"
	"houserules/domain/rules"
	"houserules/domain/simulate"
)

// play checks a hand down, with the cards leaving the deck in the order given.
func play(t testing.TB, game rules.Rules, players int, deck string) []event.Event {
	t.Helper()
	faces, table := cards.MustParse(deck), simulate.NewPlayers(rand.New(rand.NewPCG(1, 1)), simulate.Style{})
	events, err := hand.Begin(simulate.Setup(game, rules.DefaultStakes(), players, 10_000))
	h := &hand.Hand{}
	for ; err == nil; events, err = h.Decide(answer(h, table, faces)) {
		if err = simulate.Apply(h, events); h.Over || err != nil {
			break
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return h.Log()
}

func answer(h *hand.Hand, table *simulate.Players, faces []cards.Card) hand.Answer {
	switch p := h.Prompt(); {
	case p.Kind == hand.EnterCard:
		return hand.Answer{Card: faces[p.Slots[0]-1]}
	case p.Topic == hand.AboutPay:
		return hand.Answer{Option: hand.Pay}
	}
	return table.Answer(h)
}

func streetsOf(t testing.TB, log []event.Event) []odds.Street {
	t.Helper()
	chances, err := odds.ChancesIn(t.Context(), log)
	if err != nil || len(chances) != 1 {
		t.Fatalf("%+v, %v", chances, err)
	}
	return chances[0].Streets
}

func exactly(t *testing.T, s odds.Street, deals int, first float64) {
	t.Helper()
	if !s.Exact || s.Deals != deals || math.Abs(s.Shares[0]-first) > 1e-9 || math.Abs(s.Shares[0]+s.Shares[1]-1) > 1e-9 {
		t.Errorf("got %+v, want exactly %.4f of %d deals", s, first, deals)
	}
}

func TestHoldemChances(t *testing.T) {
	streets := streetsOf(t, play(t, build(t, "holdem", nil), 2, "Kc Kd  As Ah  2c 7d 9h  4s  Ks"))
	var names []string
	for _, s := range streets {
		names = append(names, s.Name)
	}
	if got := strings.Join(names, "; "); got != "2 cards; 2 cards, 3 shared; 2 cards, 4 shared; 2 cards, 5 shared" {
		t.Fatalf("streets: %s", got)
	}
	// On the flop the kings need a king and no ace: both kings, or one with any of the 41 other cards.
	exactly(t, streets[1], 990, (1+2*41)/990.0)
	exactly(t, streets[2], 44, 2/44.0)
	exactly(t, streets[3], 1, 1)

	kings, aces := ranking.SetOf(cards.MustParse("Kc Kd")...), ranking.SetOf(cards.MustParse("As Ah")...)
	var won, boards float64
	var deal func(board, deck ranking.Set)
	deal = func(board, deck ranking.Set) {
		for ; deck != 0 && board.Len() < 5; deck &= deck - 1 {
			deal(board|deck&-deck, deck&(deck-1))
		}
		if board.Len() == 5 {
			boards++
			won += float64(1+cmp.Compare(ranking.High(kings|board, 0), ranking.High(aces|board, 0))) / 2
		}
	}
	deal(0, ranking.SetOf(cards.Deck()...)&^kings&^aces)
	if s := streets[0]; s.Exact || boards != 1_712_304 || s.Margin > 0.01 || math.Abs(s.Shares[0]-won/boards) > s.Margin {
		t.Errorf("before the flop: %+v, want %.4f of %.0f", s, won/boards, boards)
	}
}

func TestStudChances(t *testing.T) {
	// By sixth street A has four hearts and nothing else, and B has three nines.
	const deck = "2h 5h Jh  9c 9d 9s   Kh  3c   7c  4d   8d  Qs   Ah  6s"
	streets := streetsOf(t, play(t, build(t, "seven-card-stud", nil), 2, deck))
	// Of 40 cards, nine give A a flush and ten give B better; four cards are on both lists.
	exactly(t, streets[3], 40*39, (4*(39-9)+5*(39-10))/(40.0*39))
}

func TestAnUnturnedCardIsUnknownThoughItIsOnTheTable(t *testing.T) {
	streets := streetsOf(t, play(t, build(t, "iron-cross", nil), 2, "As Ad Ac Ah  2c 4d 8h Ts   Qd 6c Kh Js  3d"))
	var deals []int
	for _, s := range streets[3:] {
		deals = append(deals, s.Deals)
	}
	if want := []int{41 * 40, 40, 1}; !slices.Equal(deals, want) {
		t.Errorf("deals judged: %v, want %v", deals, want)
	}
}

func TestTheFollowCardIsDealtAnew(t *testing.T) {
	// A's sixth card is a queen, so B's is wild; until then fives are, of which A has three.
	const deck = "5c 5d Qs  Kc Kd 5h   5s  2c   9d  7h   Qh  Ks   3d  4h"
	streets := streetsOf(t, play(t, build(t, "follow-the-queen", nil), 2, deck))
	if fifth := streets[2].Shares[0]; fifth < 0.8 || fifth > 0.99 {
		t.Errorf("on fifth street A has %.3f, though a later queen may end his wilds", fifth)
	}
	// Kings end up wild, but B's three make only four of a kind, and A has five fives.
	if last := streets[4]; last.Shares[0] != 1 {
		t.Errorf("at the end: %+v", last)
	}
}

func TestStreetsWithChoicesToComeAreLeftOut(t *testing.T) {
	const deck = "2h 5h Jh  6c 6d 6s   Kh  Tc   7c  Td   8d  Qs   Ah  2s"
	if streets := streetsOf(t, play(t, build(t, "baseball", nil), 2, deck)); len(streets) != 2 || streets[0].Name != "6 cards" {
		t.Errorf("Baseball: %+v", streets)
	}
	if odds.HasChances(play(t, build(t, "five-card-draw", nil), 2, deck+" 3c 4c")) {
		t.Error("five-card draw has chances")
	}
}

// The last street has nothing to come, so it must be the referee's own ruling.
func TestChancesEndAsTheHandDid(t *testing.T) {
	random, weighed := rand.New(rand.NewPCG(2, 2)), 0
	games := cataloguetest.Variants(t)
	for range 150 {
		game := games[random.IntN(len(games))]
		setup := simulate.Setup(game, rules.DefaultStakes(), min(game.Seats, 4), 1_000_000)
		h, err := simulate.Play(setup, simulate.NewPlayers(random, simulate.Style{Fold: 0.1, Raise: 0.1}))
		if err != nil {
			t.Fatal(err)
		}
		if !odds.HasChances(h.Log()) || h.Deal > 1 || game.Judging.Declare || h.Verdicts[0].Table == nil || weighed == 8 {
			continue
		}
		weighed++
		streets, v := streetsOf(t, h.Log()), h.Verdicts[0]
		for i, share := range streets[len(streets)-1].Shares {
			if paid, _ := v.Ruling.Won(i); math.Abs(share*float64(v.Amount)-float64(paid)) > 2*float64(v.Chip) {
				t.Errorf("%s %v: a share of %.3f, but paid %s of %s", game.ID, game.Options, share, paid, v.Amount)
			}
		}
	}
	if weighed < 8 {
		t.Errorf("only %d hands had chances", weighed)
	}
}

func BenchmarkChances(b *testing.B) {
	deck := cards.Deck()
	rand.New(rand.NewPCG(3, 3)).Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
	for name, game := range map[string]rules.Rules{
		"holdem":       build(b, "holdem", nil),
		"omaha":        build(b, "omaha", rules.Options{"goal": "high-low"}),
		"stud-twisted": build(b, "seven-card-stud", nil, "elevens-wild", "running-wild", "st-valentines"),
		"pentagon":     build(b, "steel-pentagon", nil),
	} {
		log := play(b, game, 4, cards.Format(deck))
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				streetsOf(b, log)
			}
		})
	}
}
