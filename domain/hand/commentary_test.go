package hand_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"houserules/domain/cards"
	"houserules/domain/catalogue"
	"houserules/domain/catalogue/cataloguetest"
	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/internal/ranking"
	"houserules/domain/internal/rulestest"
	"houserules/domain/rules"
	"houserules/domain/showdown"
	"houserules/domain/simulate"
)

// commented deals a game to three players, and plays a script: a card, "nobody" for an empty choice, or "checks" for a round.
func commented(t *testing.T, game rules.Rules, level hand.Level, script string) hand.Commentary {
	t.Helper()
	h, setup := &hand.Hand{}, simulate.Setup(game, rules.DefaultStakes(), 3, 20_00)
	setup.Level = level
	apply := func(events []event.Event, err error) {
		if err != nil {
			t.Fatal(err)
		}
		for _, e := range events {
			h.Apply(e)
		}
	}
	apply(hand.Begin(setup))
	for word := range strings.FieldsSeq(script) {
		switch card, err := cards.Parse(word); {
		case err == nil:
			apply(h.Decide(hand.Answer{Card: card}))
		case word == "nobody":
			apply(h.Decide(hand.Answer{}))
		default:
			apply(h.Decide(hand.Answer{Option: hand.InOneGo}))
		}
	}
	return h.Commentary()
}

func inWords(c hand.Commentary) string {
	var lines []string
	for _, r := range slices.Concat(c.Cards, c.Play) {
		lines = append(lines, r.Label+": "+r.Text)
	}
	for s := hand.Seat(1); s <= 3; s++ {
		if showing := c.Showing(s); showing != "" {
			lines = append(lines, string(rune('A'+s-1))+": "+showing)
		}
	}
	for _, card := range cards.Deck() {
		if c.IsWild(card) {
			lines = append(lines, "*"+card.String())
		}
		if c.IsDead(card) {
			lines = append(lines, "-"+card.String())
		}
	}
	return strings.Join(lines, " | ")
}

func TestTheRefereeSpeaks(t *testing.T) {
	for _, tc := range []struct {
		game         rules.GameID
		twist        rules.TwistID
		level        hand.Level
		script, want string
	}{
		{"follow-the-queen", "", hand.Everything, "Qh 7c Ks",
			"Wild: queens and sevens | Next: fourth card up | A: ace high | B: ace high | C: king high | *7c | *Qh"},
		{"follow-the-queen", "", hand.Everything, "Qh 7c Ks checks 7d 2c Qs",
			"Wild: queens | Next: fifth card up | A: a pair of sevens | B: seven high | C: a pair of kings | *Qh | *Qs"},
		{"follow-the-queen", "", hand.Everything, "Qh ?? Ks",
			"Wild: queens and what follows the last queen | Next: fourth card up | A: ace high | C: king high | *Qh"},
		{"follow-the-queen", "", hand.ChipsOnly, "checks",
			"Wild: queens and what follows the last queen | Now: fourth card up | Next: fifth card up"},
		{"follow-the-queen", "", hand.WinnerOnly, "", "Wild: queens and what follows the last queen"},
		{"iron-cross", "", hand.Everything, "2c checks 9d checks 4h checks Ks", "Wild: the centre’s rank | Next: the centre card"},
		{"iron-cross", "", hand.Everything, "2c checks 9d checks 4h checks Ks checks 9s", "Wild: nines | Next: the showdown | *9d | *9s"},
		{"three-five-seven", "", hand.ChipsOnly, "", "Wild: threes | Now: three down | Next: two down | A loss: 75¢ | To win: two legs"},
		{"three-five-seven", "", hand.Everything, "nobody", "Wild: fives | Next: two down | A loss: 75¢ | To win: two legs"},
		{"three-five-seven", "", hand.RulingOnly, "", "Wild: threes, then fives, then sevens | To win: two legs"},
		{"three-five-seven", "", hand.WinnerOnly, "", "Wild: threes, then fives, then sevens | To win: two legs"},
		{"baseball", "st-valentines", hand.Everything, "9h 9c Kd",
			"Wild: threes and nines | Dead: hearts | Next: fourth card up | A match: 75¢ | B: ace high | C: king high | *9c | -9h"},
		{"baseball", "", hand.ChipsOnly, "checks checks checks checks",
			"Wild: threes and nines | Now: seventh card down | Next: the showdown | A match: 75¢"},
		{"seven-card-stud", "running-wild", hand.Everything, "5c Kd 9s checks 6c 2h 8d",
			"Wild: suited runs | Next: fifth card up | A: a pair of aces | B: king high | C: nine high | *5c | *6c"},
		{"seven-twenty-seven", "", hand.Everything, "Ac Kd 9s", "Next: hit or stand | A: 1 or 11 | B: ½ | C: 9"},
		{"seven-twenty-seven", "", hand.Everything, "Ac Kd 9s checks", "Next: a card to each hitter | A: 1 or 11 | B: ½ | C: 9"},
		{"seven-twenty-seven", "", hand.ChipsOnly, "checks", "Now: hit or stand | Next: a bet"},
		{"anaconda-directors-cut", "", hand.ChipsOnly, "",
			"Wild for high: your lowest rank | Wild for low: your highest rank | Now: seven down; pass two left and one right; throw away two; turn up the first card | Next: turn up the second card"},
		{"beggars-and-choosers", "", hand.ChipsOnly, "",
			"Wild half: your lowest down rank | Now: two down and one up | Next: fourth card up"},
		{"holdem", "", hand.ChipsOnly, "", "Now: two down | Next: three shared cards"},
	} {
		game, err := catalogue.Build(tc.game, nil, slices.DeleteFunc([]rules.TwistID{tc.twist}, func(id rules.TwistID) bool { return id == "" }))
		if err != nil {
			t.Fatal(err)
		}
		if got := inWords(commented(t, game, tc.level, tc.script)); got != tc.want {
			t.Errorf("%s at %s after %q says\n%s, want\n%s", tc.game, tc.level, tc.script, got, tc.want)
		}
	}
}

// stillHolds reports whether no card since some moment has changed which rank is wild.
func stillHolds(then *hand.Hand, table *showdown.Table) bool {
	was, is := then.Centre(), table.Public
	return was.Followed == is.Followed && was.Previous == is.Previous
}

// checkAgainstRuling fails if a card that was marked, and stayed where it was, is otherwise in the ruling.
// It returns how many marks it compared.
func checkAgainstRuling(t *testing.T, then *hand.Hand, v hand.Verdict) (compared int) {
	t.Helper()
	said, j := then.Commentary(), v.Table.Judging
	var texts string
	for _, r := range said.Cards {
		if strings.HasPrefix(r.Label, "Wild") {
			texts += r.Text + " "
		}
	}
	for i, seat := range v.Seats {
		contender := v.Table.Contenders[i]
		down := ranking.SetOf(contender.Down...)
		own := down | ranking.SetOf(contender.Up...)
		var public ranking.Set
		for _, c := range then.Held(seat) {
			public |= ranking.SetOf(c.Card)
		}
		glutted := j.Glut.Cards > 0 && ((own|ranking.SetOf(v.Table.Public.Shared...))&ranking.OfSuit(j.Glut.Suit)).Len() >= j.Glut.Cards
		if public&^own != 0 || glutted {
			continue
		}
		var counted, wild ranking.Set
		inEveryHalf := true
		for _, half := range j.Halves {
			if rating := showdown.NewRater(j, v.Table.Public).Rate(own, down, half); half.Goal.Traits().Poker {
				counted, wild = counted|rating.Cards, wild|rating.Wilds
				inEveryHalf = inEveryHalf && rating.Strength > 0 && rating.Special == ""
			}
		}
		for _, card := range counted.Cards() {
			named := strings.Contains(texts, card.Rank().Plural()) && len(j.Halves) == 1
			switch {
			case !inEveryHalf:
			case said.IsDead(card):
				t.Errorf("%s was said to be dead, and counts for %s", card, contender.Name)
			case public.Has(card) && said.IsWild(card), named:
				compared++
				if !wild.Has(card) {
					t.Errorf("%s was said to be wild (%s), and is not for %s", card, texts, contender.Name)
				}
			case public.Has(card) && wild.Has(card) && dependsOnPublicCards(j) && slices.Equal(then.Centre().Board, v.Table.Public.Board):
				t.Errorf("%s is wild for %s, and was not marked", card, contender.Name)
			}
		}
	}
	return compared
}

// dependsOnPublicCards reports whether every wild of a game is the same for all hands.
func dependsOnPublicCards(j rules.Judging) bool {
	return j.Board.Shape != rules.Ring && !slices.ContainsFunc(
		[]rules.WildKind{rules.LoneOfSuit, rules.LowestHeld, rules.HighestHeld, rules.LowestDown, rules.Running},
		func(kind rules.WildKind) bool { _, ok := j.Wild(kind); return ok })
}

// roundOf is the step at which the cards of a step are next compared.
func roundOf(h *hand.Hand) int {
	return h.Step + slices.IndexFunc(h.Rules.Steps[h.Step:], func(s rules.Step) bool { return s.Do.Has(rules.Comparing) })
}

func TestWhatIsSaidToBeWildIsWildInTheRuling(t *testing.T) {
	games, invented := cataloguetest.Variants(t), 200
	if testing.Short() {
		invented = 20
	}
	for seed := range invented {
		games = append(games, rulestest.Valid().Example(seed))
	}
	compared := 0
	for i, game := range games {
		for _, level := range []hand.Level{hand.Everything, hand.Levels()[i%len(hand.Levels())]} {
			setup := simulate.Setup(game, rules.DefaultStakes(), min(2+i%5, game.Seats), 1000_00)
			setup.Level = level
			players := simulate.NewPlayers(rand.New(rand.NewPCG(uint64(i), 6)), simulate.Style{Fold: 0.05, Raise: 0.1})
			t.Run(catalogue.Title(game, "")+" at "+string(level), func(t *testing.T) { compared += playCommented(t, setup, players) })
		}
	}
	t.Logf("%d wilds compared", compared)
	if compared < 1000 {
		t.Errorf("only %d wilds were compared", compared)
	}
}

// playCommented plays a hand, and holds the commentary at each prompt against each later ruling of its round.
func playCommented(t *testing.T, setup hand.Setup, players *simulate.Players) (compared int) {
	t.Helper()
	h := &hand.Hand{}
	var moments []*hand.Hand
	for events, err := hand.Begin(setup); ; events, err = h.Decide(players.Answer(h)) {
		if err == nil {
			err = simulate.Apply(h, events)
		}
		if err != nil {
			t.Fatal(err)
		}
		if said := h.Commentary(); !reflect.DeepEqual(said, h.Public().Commentary()) {
			t.Fatalf("a private card changes what is said: %s", inWords(said))
		}
		if h.Over {
			return compared
		}
		moments = slices.DeleteFunc(append(moments, h.Public().Clone()), func(then *hand.Hand) bool {
			return then.Deal != h.Deal || roundOf(then) != roundOf(h) || !h.Level.FollowsCards() && len(then.Log()) < len(h.Log())
		})
		for _, v := range h.Prompt().Verdicts {
			for _, then := range moments {
				if v.Table != nil && v.Stake != hand.OnClaim && stillHolds(then, v.Table) {
					compared += checkAgainstRuling(t, then, v)
				}
			}
		}
	}
}
