package audit_test

import (
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"houserules/domain/audit"
	"houserules/domain/cards"
	"houserules/domain/club"
	"houserules/domain/hand"
	"houserules/domain/history/historytest"
	"houserules/domain/money"
	"houserules/domain/night"
	"houserules/domain/rules"
)

// tryFacts tries a pot with some of its facts changed.
func tryFacts(c *audit.Case, pot int, change func(*audit.Facts)) (*audit.Proposal, error) {
	facts, _ := c.Pots[pot-1].Facts()
	change(&facts)
	return c.TryFacts(c.Pots[pot-1], facts, club.New())
}

// card changes one card, wherever it is.
func card(was, now string) func(*audit.Facts) {
	return func(f *audit.Facts) {
		lists := [][]cards.Card{f.Public.Board}
		for _, h := range f.Hands {
			lists = append(lists, h.Down, h.Up)
		}
		for _, list := range lists {
			if i := slices.Index(list, cards.MustParse(was)[0]); i >= 0 {
				list[i] = cards.MustParse(now)[0]
			}
		}
	}
}

// moves checks a proposal's differences, and returns it.
func moves(t *testing.T, c *audit.Case, want string) func(*audit.Proposal, error) *audit.Proposal {
	return func(p *audit.Proposal, err error) *audit.Proposal {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, d := range p.Differences {
			got = append(got, c.End.Name(c.End.SeatOf(d.Player))+" "+money.Dollars.Signed(d.Amount))
		}
		slices.Sort(got)
		if strings.Join(got, ", ") != want {
			t.Errorf("got %s, want %s", strings.Join(got, ", "), want)
		}
		return p
	}
}

func refused(t *testing.T, want string) func(*audit.Proposal, error) {
	return func(_ *audit.Proposal, err error) {
		t.Helper()
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want a refusal with %q", err, want)
		}
	}
}

func amend(n *historytest.Night, dispute int, p *audit.Proposal) *audit.Case {
	n.Do(n.Amend(1, night.Amendment{Dispute: dispute, Reason: "why", Changes: p.Changes, Pots: p.Pots}, p.Differences))
	return audit.Open(n.Read(1))
}

func TestAnotherCardMovesOnlyTheDifference(t *testing.T) {
	_, c := played(t, historytest.Stud)
	p := moves(t, c, "Ann +$2.75, Bob −$2.75")(tryFacts(c, 1, card("3h", "Qd")))
	says(t, p.Changes, "Ann had Q♦, not 3♥.")
	says(t, moves(t, c, "")(tryFacts(c, 1, card("7d", "7c"))).Notes, "7♣ was entered as Cy's up card")
	if p := moves(t, c, "")(tryFacts(c, 1, func(*audit.Facts) {})); len(p.Changes) > 0 {
		t.Errorf("changing nothing gives %q", p.Changes)
	}
	refused(t, "is both in Ann's hand and in Bob's hand")(tryFacts(c, 1, card("3h", "Ks")))
}

func TestACardMattersToEveryPotOfItsShowdown(t *testing.T) {
	_, c := played(t, historytest.SidePot)
	for pot := 1; pot <= 2; pot++ {
		moves(t, c, "Ann +$2.25, Bob −$3.25, Cy +$1")(tryFacts(c, pot, card("Kh", "Th")))
	}
	if p := moves(t, c, "Ann +$2.25, Bob −$2.25")(tryFacts(c, 1, card("3h", "Qd"))); len(p.Pots) != 1 {
		t.Errorf("the all-in player's card reaches %d pots", len(p.Pots))
	}
	refused(t, "The main pot cannot be judged so")(tryFacts(c, 2, card("2c", "Qs")))
}

func TestACardMattersToEveryRoundOfItsDeal(t *testing.T) {
	_, c := played(t, historytest.PrivateRound+`pay
		stay Ann Bob; ask-referee; Ann shows Ks Kh 4d 8c 2h, Bob shows Qs Jh 9c Qd 6s; pay
		stay Cy; again
		stay Ann Bob; ask-referee; Bob shows Qs Jh 9c, Ann shows Ks Kh 4d; pay
		stay Cy; stay Cy`)
	// With a ten for one king Ann still wins the first round, but not the second. The next deal had its own K♥.
	p := moves(t, c, "Ann −$1.50, Bob +$1.50")(tryFacts(c, 1, card("Kh", "Th")))
	if len(p.Pots) != 2 {
		t.Errorf("the card reaches %d rounds", len(p.Pots))
	}
}

func TestAnotherDeclarationOrHouseRule(t *testing.T) {
	const play = three + `all check; Ann draws 0, Bob draws 0, Cy draws 0; all check
		`
	const shown = "Ann shows As 2d 3c 4h 5s, Bob shows 2s 3d 4c 5h 7s, Cy shows Ks Kh 9c 8d 2c"
	_, c := played(t, "game five-card-draw goal=high-low declare=on\n"+play+"Ann declares high, Bob declares low, Cy declares high\n"+shown)
	p := moves(t, c, "Ann +35¢, Bob −35¢")(tryFacts(c, 1, func(f *audit.Facts) { f.Hands[0].Declared = rules.Both }))
	says(t, p.Changes, "Ann declared both, not high.")
	refused(t, "Ann must declare")(tryFacts(c, 1, func(f *audit.Facts) { f.Hands[0].Declared = "middle" }))

	n, c := played(t, "game five-card-draw goal=high-low\n"+play+shown)
	var offered []string
	for _, o := range c.Pots[0].Choices(club.New()).Options {
		offered = append(offered, o.Name)
	}
	if !slices.Contains(offered, "low") || !slices.Contains(offered, "both-ties") || slices.Contains(offered, "draws") {
		t.Errorf("the options on offer are %q", offered)
	}
	moves(t, c, "Ann −40¢, Cy +40¢")(tryFacts(c, 1, func(f *audit.Facts) { f.Options["wild"] = "K 9" }))
	moves(t, c, "Ann −40¢, Bob +40¢")(tryFacts(c, 1, func(f *audit.Facts) {
		f.Twists, f.Hands[0].Down[3], f.Hands[1].Down[3] = []rules.TwistID{"st-valentines"}, cards.MustParse("4d")[0], cards.MustParse("6d")[0]
		f.Hands[1].Down[4] = cards.MustParse("5d")[0]
	}))
	refused(t, "is not a value of the option low")(tryFacts(c, 1, func(f *audit.Facts) { f.Options["low"] = "aces" }))
	p = moves(t, c, "Ann −35¢, Bob +35¢")(tryFacts(c, 1, func(f *audit.Facts) { f.Options["low"] = "deuce-to-seven" }))
	says(t, p.Changes, "low deuce-to-seven")
	if facts, _ := amend(n, 1, p).Pots[0].Facts(); facts.Options["low"] != "deuce-to-seven" {
		t.Errorf("the next what-if starts from %v", facts.Options)
	}
}

func TestAPotAmendedTwiceStartsFromTheFirstAmendment(t *testing.T) {
	n, c := played(t, historytest.Stud)
	c = amend(n, 1, moves(t, c, "Ann +$2.75, Bob −$2.75")(tryFacts(c, 1, card("3h", "Qd"))))
	c = amend(n, 2, moves(t, c, "Ann −$1.50, Bob +$1.25, Cy +25¢")(c.TryVoid(c.Pots[0])))
	refused(t, "already void")(c.TryVoid(c.Pots[0]))
	moves(t, c, "Ann −$1.25, Bob +$1.50, Cy −25¢")(tryFacts(c, 1, card("2d", "Kc")))
	if _, err := c.Reversible(1); err == nil || !strings.Contains(err.Error(), "Reverse that one first") {
		t.Errorf("the earlier amendment could be reversed from under the later: %v", err)
	}
	if n.WouldUndo() != "" {
		t.Errorf("undo would take back %q", n.WouldUndo())
	}
}

func TestMoneyThatWouldHaveCarriedFollowsThePot(t *testing.T) {
	const scandal = "game royal-scandal\nseat Ann 20, seat Bob 20\nrecord showdown\nAnn puts-in 1, Bob puts-in 1\n"
	const ann = "Ann shows Ks Qh 2c 4d 6h 8s Tc\n"
	// Both are dead, so $2.50 carries, and Bob takes it with the next deal's $2.50.
	_, c := played(t, strings.Replace(scandal, "Ann puts-in", "contenders Ann Bob\nAnn puts-in", 1)+ann+`Bob shows Kd Qc 3c 5d 7h 9s Jc; pay; again
		contenders Bob; Ann puts-in 1, Bob puts-in 1`)
	p := moves(t, c, "Ann +$2.50, Bob −$2.50")(tryFacts(c, 1, card("Ks", "As")))
	says(t, p.Notes, "$2.50 less stays in the middle")
	moves(t, c, "Ann +$1.25, Bob −$1.25")(c.TryVoid(c.Pots[0]))
	moves(t, c, "Ann +$2.50, Bob −$2.50")(c.TryVoid(c.Pots[1]))

	// Bob wins at once. Had he been dead too, there was no later deal to win it in.
	_, c = played(t, strings.Replace(scandal, "Ann puts-in", "contenders Ann Bob\nAnn puts-in", 1)+ann+"Bob shows Ad Qc 3c 5d 7h 9s Jc")
	says(t, moves(t, c, "Ann +$1.25, Bob −$1.25")(tryFacts(c, 1, card("Ad", "Kd"))).Notes, "so it is chopped among Ann and Bob")
}

func TestNamingTheWinners(t *testing.T) {
	name := func(c *audit.Case, seats ...hand.Seat) (*audit.Proposal, error) {
		return c.TryWinners(c.Pots[0], map[rules.HalfName][]hand.Seat{"high": seats})
	}
	_, c := played(t, "game baseball\n"+three+"record result\nAnn puts-in 1, Bob puts-in 1, Cy puts-in 1\nwinners Ann")
	moves(t, c, "Ann −$3.75, Bob +$1.90, Cy +$1.85")(name(c, 2, 3))
	refused(t, "Only those who were in this pot")(name(c, 4))
	refused(t, "can only be named")(c.TryFacts(c.Pots[0], audit.Facts{}, club.New()))
	if p := moves(t, c, "")(name(c, 1)); len(p.Changes) > 0 {
		t.Errorf("naming the same winner gives %q", p.Changes)
	}

	_, c = played(t, "game three-five-seven\n"+three+"stay Ann Bob\nwinners Ann\nstay Cy\nstay Cy")
	moves(t, c, "Ann −$1.50, Bob +$1.50")(name(c, 2))
	moves(t, c, "Ann −75¢, Bob +75¢")(c.TryVoid(c.Pots[0]))
	refused(t, "Only those who were in this pot")(name(c, 3))
	refused(t, "Name who had the best hand")(name(c))

	_, c = played(t, "game three-five-seven\n"+three+"stay Ann Bob\nwinners Ann\nunfinished")
	refused(t, "still being played")(name(c, 2))
	_, c = played(t, "game three-five-seven\n"+three+"stay Ann Bob\nwinners Ann\nvoid")
	refused(t, "called this hand off")(c.TryVoid(c.Pots[0]))
}

// anyProposal tries something at random on one of a hand's pots. It may well be refused.
func anyProposal(c *audit.Case, r *rand.Rand) (*audit.Proposal, error) {
	if len(c.Pots) == 0 {
		return &audit.Proposal{}, nil
	}
	p := c.Pots[r.IntN(len(c.Pots))]
	facts, judged := p.Facts()
	switch kind := r.IntN(4); {
	case kind == 0:
		return c.TryVoid(p)
	case kind == 1 || !judged:
		winners, from := map[rules.HalfName][]hand.Seat{}, p.Candidates()
		for _, half := range p.Then.Halves(p.Paid) {
			r.Shuffle(len(from), func(i, k int) { from[i], from[k] = from[k], from[i] })
			winners[half.Name] = slices.Clone(from[:r.IntN(min(len(from), 2)+1)])
		}
		return c.TryWinners(p, winners)
	}
	h := facts.Hands[r.IntN(len(facts.Hands))]
	if list := slices.MaxFunc([][]cards.Card{h.Down, h.Up}, func(a, b []cards.Card) int { return len(a) - len(b) }); len(list) > 0 {
		list[r.IntN(len(list))] = cards.Deck()[r.IntN(cards.DeckSize)]
	}
	if twists := p.Choices(club.New()).Twists; len(twists) > 0 && r.IntN(2) == 0 {
		facts.Twists = []rules.TwistID{twists[r.IntN(len(twists))].ID}
	}
	return c.TryFacts(p, facts, club.New())
}

// moveOn leaves the night open, deals another hand, or closes it.
func moveOn(n *historytest.Night, r *rand.Rand) {
	switch r.IntN(3) {
	case 0:
		for _, s := range n.Seats {
			n.Do(n.Count(s.Player, night.Count{Amount: n.Stack(s.Player)}))
		}
		n.Do(n.Close("", nil))
	case 1:
		for _, s := range n.Seats {
			n.Do(n.BuyIn(s.Player, 100, true))
		}
		n.Do(n.Deal(n.Hand.Rules, n.Hand.Stakes, hand.Everything, club.New().Name))
	}
}

func TestAmendmentsAndTheirReversalsLeaveEveryBalanceAsItWas(t *testing.T) {
	amendments, inChips := 0, 0
	eachSimulated(t, 15, func(name string, n *historytest.Night, r *rand.Rand) {
		moveOn(n, r)
		type state struct {
			books  money.Books
			result night.Result
		}
		now := func() state {
			books := maps.Clone(n.Books)
			maps.DeleteFunc(books, func(_ money.Account, balance money.Cents) bool { return balance == 0 })
			for _, s := range n.Seats {
				if seat := n.Hand.SeatOf(s.Player); n.Stack(s.Player) < 0 || n.InPlay() && n.Hand.At(seat).Stack != n.Stack(s.Player) {
					t.Fatalf("%s: %s has %v, and %v in the hand", name, s.Name, n.Stack(s.Player), n.Hand.At(seat).Stack)
				}
			}
			if books.Sum() != 0 {
				t.Fatalf("%s: the books are out: %v", name, books)
			}
			return state{books, n.Result()}
		}
		var before []state
		c := audit.Open(n.Read(1))
		for range 4 {
			if p, err := anyProposal(c, r); err == nil && len(p.Changes) > 0 {
				before = append(before, now())
				c = amend(n, len(before), p)
			}
		}
		for i, was := range slices.Backward(before) {
			now()
			amended, err := c.Reversible(i + 1)
			if err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			n.Do(n.Reverse(amended, "why not"))
			c = audit.Open(n.Read(1))
			if !reflect.DeepEqual(now(), was) {
				t.Fatalf("%s: reversing %+v leaves\n%+v, not\n%+v", name, amended.Posting, now(), was)
			}
			amendments++
			if amended.InChips {
				inChips++
			}
		}
		if slices.ContainsFunc(c.Pots, func(p *audit.Pot) bool { return p.Amended }) {
			t.Errorf("%s: a pot is still amended", name)
		}
	})
	t.Logf("%d amendments, %d in chips", amendments, inChips)
	if inChips < 200 || amendments-inChips < 200 {
		t.Error("too few amendments of one kind were tried")
	}
}

func TestVoidingEveryPotGivesEverybodyHisMoneyBack(t *testing.T) {
	eachSimulated(t, 10, func(name string, n *historytest.Night, r *rand.Rand) {
		c := audit.Open(n.Read(1))
		if c.End.Deal > 1 || len(c.End.Rules.Steps) == 0 {
			return // what carried is shared out by who took it, and what one player paid another is in no pot
		}
		for i, k := range r.Perm(len(c.Pots)) {
			p, err := c.TryVoid(c.Pots[k])
			if err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			c = amend(n, i+1, p)
		}
		paid := slices.DeleteFunc(slices.Clone(c.Pots), func(p *audit.Pot) bool { return p.Advisory })
		carried := slices.ContainsFunc(paid, func(p *audit.Pot) bool { return p.Ruled != paid[0].Ruled })
		for _, o := range n.Played[0].Players {
			if o.Net != 0 && !carried {
				t.Errorf("%s: player %d is left with %v", name, o.Player, o.Net)
			}
		}
	})
}
