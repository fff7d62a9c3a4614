package builder

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"houserules/domain/cards"
	"houserules/domain/internal/list"
	"houserules/domain/rules"
	"houserules/domain/words"
)

func bindBoard(b binder, j *rules.Judging) {
	board := &j.Board
	b = b.more()
	b.Title = "Its shape, and what each card does"
	oneOf(b, "shape", "The board is", &board.Shape, "", []option[rules.Shape]{
		word[rules.Shape]("", "No shared cards"), word(rules.Row, "A row"), word(rules.Cross, "A cross"),
		word(rules.Ring, "A ring"), word(rules.Groups, "Groups"), word(rules.Lines, "Lines"), word(rules.Aside, "Cards that play in no hand"),
	})
	switch board.Shape {
	case rules.Cross, rules.Ring:
		board.Cards = 5
	case rules.Row:
		b.number("cards", "Cards", &board.Cards, 5, 1, rules.MaxBoard, "")
		b.number("own", "Own cards that must play", &board.Own, 0, 1, 4, "Any number")
	case rules.Groups:
		b.number("cards", "Cards in all", &board.Cards, 9, 1, rules.MaxBoard, "")
		b.number("groups", "Groups", &board.Groups, 3, 2, rules.MaxGroups, "")
	case rules.Lines:
		b.number("cards", "Cards in all", &board.Cards, 6, 1, rules.MaxBoard, "")
		places := func(name, label, blank string, p *rules.Places) {
			*p = rules.Places(b.text(name, label, blank, string(*p)))
		}
		places("lines", "Lines that play, by the cards' numbers", twoThrees, &board.Lines)
		board.Lines = cmp.Or(board.Lines, twoThrees)
		places("layout", "Rows on the table, with a dot for a gap", "One row", &board.Layout)
		places("order", "Order of turning", "1 2 3 and so on", &board.Order)
		b.number("own", "Own cards that must play", &board.Own, 0, 1, 4, "Any number")
	case rules.Aside:
		b.number("cards", "Cards", &board.Cards, 1, 1, rules.MaxBoard, "")
	}
	if board.Shape != rules.Cross && board.Shape != rules.Ring && board.Cards > 0 {
		bindSigns(b, j)
	}
}

// bindSigns has a choice for each card of the board. Unless one means something, the rules have none.
func bindSigns(b binder, j *rules.Judging) {
	signs, used := make([]rules.Sign, j.Board.Cards), false
	for i := range signs {
		signs[i] = j.SignAt(i)
		oneOf(b, "sign-"+strconv.Itoa(i+1), "The "+words.Ordinal(i+1)+" card's rank is", &signs[i], rules.NoSign, []option[rules.Sign]{
			word(rules.NoSign, "Ordinary"), word(rules.MakesWild, "Wild"), word(rules.MakesDead, "Dead"), word(rules.MakesFatal, "Fatal face up"),
		})
		used = used || signs[i] != rules.NoSign
	}
	if used {
		j.Signs = signs
	}
}

func bindWildAndDead(b binder, j *rules.Judging) {
	ranks, others := splitWilds(j.Wilds)
	b.ranks("wild-ranks", "Wild ranks", &ranks)
	b.obvious()
	b.number("jokers", "Jokers", &j.Jokers, 0, 1, rules.MaxJokers, "None")
	if j.Jokers > 0 {
		b.toggle("bug", "A joker is only the bug", &j.Bug)
	}

	more := b.more()
	more.Title = "Other wilds, and a dead suit"
	add := repeated(more, listing{name: "wilds", item: "Wild", most: rules.MaxWilds}, &others, bindWild)
	add.last("One-eyed jacks", "kind", string(rules.WildCards), "cards", "Jh Js")
	add.last("Suicide king", "kind", string(rules.WildCards), "cards", "Kh")
	add.last("Low hole card", "kind", string(rules.LowestDown))
	add.last("Follow the queen", "kind", string(rules.Follows), "ranks", "Q")
	add.last("Another wild", "kind", string(rules.WildSuit))
	more.suit("dead-suit", "Dead suit", &j.DeadSuit, "None")
	more.toggle("fewest-wilds", "Fewer wilds win a tie", &j.FewestWilds)

	j.Wilds = others
	if len(ranks) > 0 {
		j.Wilds = slices.Concat([]rules.Wild{{Kind: rules.WildRanks, Ranks: ranks}}, others)
	}
}

// splitWilds takes out the ranks with which most lists of wilds begin, since they have buttons of their own.
func splitWilds(wilds []rules.Wild) (ranks []cards.Rank, others []rules.Wild) {
	if len(wilds) == 0 || wilds[0].Kind != rules.WildRanks {
		return nil, wilds
	}
	return wilds[0].Ranks, append(others, wilds[1:]...)
}

var wildKinds = []option[rules.WildKind]{
	word(rules.WildRanks, "These ranks"),
	word(rules.WildCards, "These cards"),
	word(rules.WildSuit, "A whole suit"),
	word(rules.LoneOfSuit, "Your only card of a suit"),
	word(rules.LowestDown, "Your lowest down rank"),
	word(rules.LowestHeld, "Your lowest rank"),
	word(rules.HighestHeld, "Your highest rank"),
	word(rules.Follows, "Whatever follows an up card"),
	word(rules.CentreRank, "The centre card's rank"),
	word(rules.PreviousCentre, "The last deal's centre rank"),
	word(rules.Running, "Neighbours of one suit"),
	word(rules.Elevens, "Cards that add up to 11"),
}

func bindWild(b binder, w *rules.Wild) {
	oneOf(b, "kind", "Wild", &w.Kind, rules.WildRanks, wildKinds)
	b.obvious()
	switch w.Kind {
	case rules.WildRanks:
		b.ranks("ranks", "Ranks", &w.Ranks)
		b.obvious()
	case rules.Follows:
		b.ranks("ranks", "The ranks to follow", &w.Ranks)
	case rules.PreviousCentre:
		b.ranks("ranks", "In the first deal", &w.Ranks)
	case rules.WildCards:
		b.cards("cards", "Cards", &w.Cards)
	case rules.WildSuit, rules.LoneOfSuit:
		b.suit("suit", "Suit", &w.Suit, "")
	case rules.CentreRank, rules.LowestHeld, rules.HighestHeld, rules.LowestDown, rules.Running, rules.Elevens: // these read nothing
	}
}

func bindHalves(b binder, j *rules.Judging) {
	b = b.more()
	b.Title = "Other ways to win or split"
	var binders []binder
	add := repeated(b, listing{name: "halves", item: "Half", most: 2, ordered: true}, &j.Halves, func(b binder, h *rules.Half) {
		bindHalf(b, h)
		binders = append(binders, b)
	})
	other := rules.Low
	if len(j.Halves) > 0 && j.Halves[0].Goal == rules.Low {
		other = rules.High
	}
	add.last("Split the pot", "goal", string(other))
	for i := range j.Halves {
		nameHalf(binders[i], &j.Halves[i], j.Halves)
	}

	if len(j.Halves) == 2 {
		b.toggle("declare", "Players declare which way they go", &j.Declare)
		if j.Declare {
			b.toggle("both-ties-lose", "Declaring both and tying one loses", &j.BothTiesLose)
		}
		b.toggle("equal-shares", "An equal share for every winning hand", &j.EqualShares)
		b.toggle("win-both", "It takes both halves to win, or the pot carries", &j.WinBoth)
	}
	if j.Board.Shape == rules.Groups {
		b.toggle("board-plays", "The board plays too, and its share carries", &j.BoardPlays)
	}
}

// bindHalf offers every goal, and the fields that the chosen one reads.
func bindHalf(b binder, h *rules.Half) {
	atShowdown := slices.DeleteFunc(rules.Goals(), func(g rules.Goal) bool { return g.Traits().Wager })
	goals := list.Map(atShowdown, func(g rules.Goal) option[rules.Goal] { return word(g, g.Traits().Label) })
	oneOf(b, "goal", "Won by", &h.Goal, rules.High, goals)
	reads := h.Goal.Reads
	if reads("target") {
		b.number("target", "Target", &h.Target, 21, 1, rules.MaxTarget, "")
		oneOf(b, "inside", "A total between the targets", &h.Inside, rules.InsideTiebreak, []option[rules.Inside]{
			word(rules.InsideTiebreak, "Wins a tie"), word(rules.InsideAlways, "Always wins"), word(rules.InsideOff, "Is no better"),
		})
	}
	if reads("suit") {
		b.suit("suit", "Of", &h.Suit, "")
	}
	if reads("lowest") {
		b.toggle("lowest", "The lowest wins, not the highest", &h.Lowest)
	}
	if reads("lowball") {
		oneOf(b, "lowball", "Ranked", &h.Lowball, rules.AceToFive, []option[rules.Lowball]{
			word(rules.AceToFive, "Ace to five"), word(rules.AceToSix, "Ace to six"), word(rules.DeuceToSeven, "Deuce to seven"),
		})
	}
	if reads("qualifier") {
		b.rank("qualifier", "No worse than", &h.Qualifier, cards.Seven, cards.King, "Any low")
	}
	more := b.more()
	if reads("colour") {
		oneOf(more, "colour", "Only cards that are", &h.Colour, "", []option[cards.Colour]{
			word[cards.Colour]("", "Either colour"), word(cards.Red, "Red"), word(cards.Black, "Black"),
		})
		if h.Colour != "" {
			more.number("min-cards", "At least so many", &h.MinCards, 0, 1, 5, "Any number")
		}
	}
	if reads("at-least") {
		least := list.Map(rules.Categories(), func(c rules.Category) option[rules.Category] {
			return word(c, words.Capital(strings.ReplaceAll(string(c), "-", " ")))
		})
		oneOf(more, "at-least", "No worse than", &h.AtLeast, "", append([]option[rules.Category]{word[rules.Category]("", "Any hand")}, least...))
	}
	if reads("line") {
		more.number("line", "Only this line of the board", &h.Line, 0, 1, rules.MaxLines, "Any line")
	}
	if reads("own-only") {
		more.toggle("own-only", "Only own cards play", &h.OwnOnly)
	}
	if reads("natural") {
		more.toggle("natural", "Nothing is wild here", &h.Natural)
	}
	if reads("beats") {
		bindHolding(more, "beats", "Ranks that together beat everything", &h.Beats)
	}
	if reads("wilds") && !h.Natural {
		repeated(more, listing{name: "wilds", item: "Wild", most: rules.MaxWilds}, &h.Wilds, bindWild).
			last("Add a wild for this only", "ranks", "2")
	}
}

// nameHalf binds a half's name, which follows from its goal until somebody types one.
func nameHalf(b binder, h *rules.Half, halves []rules.Half) {
	usual := string(h.Goal)
	switch {
	case h.Goal.Reads("suit"):
		usual = h.Suit.Singular()
	case h.Goal.Reads("target"):
		usual = "high"
		if slices.ContainsFunc(halves, func(other rules.Half) bool { return other.Target > h.Target }) {
			usual = "low"
		}
	case h.Colour != "":
		usual = string(h.Colour)
	case h.Line > 0:
		usual = words.Ordinal(h.Line)
	case h.OwnOnly && len(halves) > 1:
		usual = "own"
	case h.Goal == rules.Badugi && len(halves) < 2:
		usual = "low"
	case h.Goal == rules.ThreeCard && len(halves) < 2:
		usual = "high"
	case h.Natural && len(halves) > 1:
		usual = "natural"
	}
	h.Name = rules.HalfName(bindName(b.more(), "name", "Called", usual, string(h.Name)))
}

func bindName(b binder, name, label, usual, given string) string {
	if given == usual {
		given = ""
	}
	if typed := b.text(name, label, usual, given); typed != "" {
		return string(rules.IDFor(typed))
	}
	return usual
}

func bindHolding(b binder, name, label string, h *rules.Holding) {
	b.ranks(name+".ranks", label, &h.Ranks)
	if len(h.Ranks) > 0 {
		spelt := list.Map(h.Ranks, cards.Rank.Name)
		h.Name = bindName(b, name+".name", "That hand is called", strings.Join(spelt, "-"), h.Name)
	}
}

func bindSpecial(b binder, j *rules.Judging) {
	b.rank("scandal.first", "A hand is killed by a", &j.Scandal.First, cards.Two, cards.Ace, "Nothing")
	if j.Scandal.First != 0 {
		b.rank("scandal.second", "With, in another suit, a", &j.Scandal.Second, cards.Two, cards.Ace, "Choose a rank")
		b.toggle("scandal.at-once", "At once, if both are up", &j.Scandal.AtOnce)
	}
	b.suit("glut.suit", "A hand loses with too many", &j.Glut.Suit, "No suit")
	if j.Glut.Suit != 0 {
		b.number("glut.cards", "Too many is", &j.Glut.Cards, 3, 1, rules.MaxHand, "")
	}
	bindHolding(b, "scoop", "Ranks that together win outright", &j.Scoop)
	oneOf(b, "showing.by", "A bet is opened by", &j.Showing.By, "", []option[rules.ShowingBy]{
		word[rules.ShowingBy]("", "The best hand showing"), word(rules.ByLow, "The best low showing"),
		word(rules.ByColour, "The best one-colour hand"), word(rules.ByTotal, "The highest total showing"),
	})
	b.toggle("showing.no-wilds", "Wilds do not count for opening", &j.Showing.NoWilds)
}
