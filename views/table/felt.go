package table

import (
	"slices"
	"strings"

	"houserules/domain/catalogue"
	"houserules/domain/hand"
	"houserules/domain/money"
	"houserules/domain/night"
	"houserules/domain/player"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// widestHand is the last of the style sheet's table-wide-N classes. A wider hand wraps.
const widestHand = 10

// place is one player on the felt.
type place struct {
	player player.ID
	// seat is Nobody if he is not in the hand shown.
	seat         hand.Seat
	name         string
	stack, bet   money.Cents
	net          money.Cents
	cards        []hand.Slot
	notes        []string
	dealer, turn bool
	idle         bool
	// phone says where he goes in a phone's two columns.
	phone string
}

// sides are the places round the table. Each side lists its own clockwise.
type sides struct{ top, right, bottom, left []place }

// seated lists those at the table clockwise. Those in a hand in play keep its order, even if they have since moved.
func (s Scene) seated() []night.Seat {
	seats := s.night.Seated()
	if !s.inPlay() {
		return seats
	}
	dealtIn := slices.DeleteFunc(slices.Clone(seats), func(seat night.Seat) bool { return s.seatOf(seat.Player) == hand.Nobody })
	slices.SortFunc(dealtIn, func(a, b night.Seat) int { return int(s.seatOf(a.Player) - s.seatOf(b.Player)) })
	for i := range seats {
		if s.seatOf(seats[i].Player) != hand.Nobody {
			seats[i], dealtIn = dealtIn[0], dealtIn[1:]
		}
	}
	return seats
}

func (s Scene) sides() sides {
	seats := s.seated()
	places, rows := make([]place, len(seats)), (len(seats)+1)/2
	for i, seat := range seats {
		places[i] = s.place(seat)
		places[i].phone = "table-east table-row-" + num(i+1)
		if i >= rows {
			places[i].phone = "table-west table-row-" + num(2*rows-i)
		}
	}
	switch n := len(places); {
	case n < 3:
		return sides{top: places[:min(n, 1)], bottom: places[min(n, 1):]}
	case n == 3:
		return sides{top: places[:1], bottom: places[1:]}
	default:
		top := (n - 1) / 2
		return sides{places[:top], places[top : top+1], places[top+1 : n-1], places[n-1:]}
	}
}

func (s Scene) place(seat night.Seat) place {
	p := place{player: seat.Player, seat: s.seatOf(seat.Player), name: s.name(seat.Player), stack: s.night.Stack(seat.Player)}
	p.idle = seat.SittingOut
	if !s.inPlay() {
		p.dealer = seat.Player == s.night.NextDealer()
	}
	if p.seat != hand.Nobody {
		in := s.hand.At(p.seat)
		p.cards = s.hand.Spread(p.seat)
		if s.inPlay() {
			p.bet, p.dealer, p.notes = in.Bet, p.seat == s.hand.Dealer, notesOn(in)
			p.turn = s.prompt != nil && s.prompt.Seat == p.seat
			p.idle = in.Status != hand.Live && in.Status != hand.Scooped || in.Dropped
		} else {
			p.net = in.Net
		}
		if in.Status == hand.Folded || in.Status == hand.Mucked || in.Status == hand.Out {
			p.cards = slices.DeleteFunc(p.cards, func(c hand.Slot) bool { return !c.Card.Seen() && !s.wanted(c) })
		}
	}
	switch {
	case seat.SittingOut:
		p.notes = append(p.notes, "sitting out")
	case s.inPlay() && p.seat == hand.Nobody:
		p.idle, p.notes = true, []string{"in next hand"}
	}
	return p
}

var statusNotes = map[hand.Status]string{
	hand.Folded: "folded", hand.Mucked: "mucked", hand.Dead: "dead", hand.Scooped: "scoops", hand.Out: "out of this game",
}

func notesOn(p hand.Player) (notes []string) {
	switch {
	case p.Dropped:
		notes = append(notes, "dropped")
	case p.AllIn():
		notes = append(notes, "all-in")
	case p.Status != hand.Live:
		notes = append(notes, statusNotes[p.Status])
	}
	if p.Declared != "" {
		notes = append(notes, "for "+string(p.Declared))
	}
	if p.Legs > 0 {
		notes = append(notes, words.Count(p.Legs, "leg"))
	}
	return notes
}

// wanted reports whether the prompt is waiting for this card.
func (s Scene) wanted(c hand.Slot) bool {
	return s.prompt != nil && slices.Contains(s.prompt.Slots, c.ID)
}

func (s Scene) correctable(c hand.Slot) bool {
	return s.inPlay() && !s.veiled && c.Correctable() && !s.wanted(c)
}

// width is the class that sizes a row of cards to fit. Card backs overlap, so they take less room.
func (s Scene) width(slots []hand.Slot) string {
	thirds, afterBack := 0, false
	for _, c := range slots {
		back := !c.Card.Seen() && !c.Up && !s.wanted(c)
		thirds += 3
		if back && afterBack {
			thirds -= 2
		}
		afterBack = back
	}
	return "table-wide-" + num(min(max((thirds+2)/3, 2), widestHand))
}

// spread is some cards in the middle of the table, other than the board.
type spread struct {
	label string
	cards []hand.Slot
}

func (s Scene) spreads() []spread {
	all := []spread{{"Shared", s.hand.In(hand.InCentre)}, {"For auction", s.hand.In(hand.OnOffer)}, {"The dummy", s.hand.Spread(hand.Dummy)}}
	return slices.DeleteFunc(all, func(sp spread) bool { return len(sp.cards) == 0 })
}

// board lists the board's cards in the groups that they lie in. It is empty if there is none, and none to come.
func (s Scene) board() [][]hand.Slot {
	board, coming := s.hand.Board(), s.inPlay() && s.hand.Level == hand.Everything
	if len(board) == 0 || !coming && len(s.hand.In(hand.OnBoard)) == 0 {
		return nil
	}
	return slices.Collect(slices.Chunk(board, max(len(board)/max(s.hand.Rules.Judging.Board.Groups, 1), 1)))
}

// potDetail says how the pot divides, if it does.
func (s Scene) potDetail() string {
	var parts []string
	if pots := s.hand.Pots(); len(pots) > 1 {
		for i, pot := range pots {
			parts = append(parts, hand.PotLabel(i, len(pots))+" "+s.amount(pot.Amount))
		}
	}
	if s.hand.Fines > 0 {
		parts = append(parts, s.amount(s.hand.Fines)+" of it fines")
	}
	return strings.Join(parts, " · ")
}

var levelNames = map[hand.Level]string{
	hand.Everything: "Everything", hand.ShowdownOnly: "Showdown only", hand.ResultOnly: "Result only",
}

// progress is the small print under the game's name.
func (s Scene) progress() string {
	parts := []string{"Hand " + num(len(s.night.Played))}
	if s.hand.Deal > 1 {
		parts = append(parts, "deal "+num(s.hand.Deal))
	}
	if s.hand.Level != hand.Everything {
		parts = append(parts, strings.ToLower(levelNames[s.hand.Level]))
	}
	return strings.Join(parts, " · ")
}

// extras is what was chosen for the game, whether this round is for low, and the wild ranks of the moment.
func (s Scene) extras() string {
	var parts []string
	game, judging := s.hand.Rules, s.hand.Judging()
	if len(game.Options)+len(game.Twists) > 0 {
		chosen, twisted := catalogue.Variations(game, s.night.Currency)
		if twisted != "" {
			chosen = append(chosen, twisted)
		}
		parts = append(parts, strings.Join(chosen, ", "))
	}
	if len(judging.Halves) == 1 {
		half := judging.Halves[0]
		if half.Goal.Traits().ForLow {
			parts = append(parts, "for low")
		}
		if ranks := wildRanks(slices.Concat(judging.Wilds, half.Wilds), len(game.Twists) > 0); len(ranks) > 0 && !half.Natural {
			parts = append(parts, words.And(ranks)+" wild")
		}
	}
	return strings.Join(parts, " · ")
}

// wildRanks names the wild ranks, or none if that would leave out other wilds. A twist's are named with the twist.
func wildRanks(wilds []rules.Wild, twisted bool) (ranks []string) {
	for _, wild := range wilds {
		switch {
		case wild.Kind == rules.WildRanks:
			for _, rank := range wild.Ranks {
				ranks = append(ranks, rank.Plural())
			}
		case !twisted || wild.Kind != rules.Running && wild.Kind != rules.Elevens:
			return nil
		}
	}
	return ranks
}

// outcome says who took the pot of a hand that is over.
func (s Scene) outcome() string {
	if s.hand.Void {
		return "Void"
	}
	var winners []string
	last := s.night.Played[len(s.night.Played)-1]
	for _, o := range last.Players {
		if o.Won > 0 {
			winners = append(winners, s.name(o.Player))
		}
	}
	switch len(winners) {
	case 0:
		return "Nothing to pay"
	case 1:
		return winners[0] + " takes " + s.amount(last.Pot)
	case 2:
		return words.And(winners) + " share " + s.amount(last.Pot)
	}
	return words.Capital(words.Number(len(winners))) + " players share " + s.amount(last.Pot)
}
