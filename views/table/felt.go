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
	"houserules/internal/phones"
	"houserules/views/internal/levels"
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
	estimated    bool
	cards        []hand.Slot
	notes        []string
	legs, lives  int
	dealer, turn bool
	idle         bool
	standing     phones.Standing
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
	p.idle, p.estimated = seat.SittingOut, s.estimated(seat.Player)
	if !s.inPlay() {
		p.dealer = seat.Player == s.night.NextDealer()
	}
	if p.seat != hand.Nobody {
		in := s.hand.At(p.seat)
		p.cards = s.cardsOf(p.seat)
		if s.inPlay() {
			p.bet, p.dealer, p.notes = in.Bet, p.seat == s.hand.Dealer, s.notesOn(in)
			p.legs, p.lives, p.standing = in.Legs, in.Lives, s.phones.Standing(p.seat)
			p.turn = s.prompt != nil && s.prompt.Seat == p.seat
			p.idle = in.Status != hand.Live && in.Status != hand.Scooped || in.Dropped
		} else {
			p.net = in.Net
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

func (s Scene) notesOn(p hand.Player) (notes []string) {
	switch {
	case p.Status == hand.Mucked && s.hand.BeingSettled():
		notes = append(notes, "not in dispute")
	case p.Dropped:
		notes = append(notes, "dropped")
	case p.AllIn() && !s.hand.Reopened() && !s.hand.Rules.Has(rules.AntedOnce):
		notes = append(notes, "all-in")
	case p.Status != hand.Live:
		notes = append(notes, statusNotes[p.Status])
	}
	if p.Declared != "" {
		notes = append(notes, "for "+string(p.Declared))
	}
	return notes
}

const whyEstimates = "Stacks are estimates: a hand had no amounts."

// estimated reports whether a player's stack is a guess.
func (s Scene) estimated(id player.ID) bool {
	return s.night.Estimated(id) || s.inPlay() && s.hand.At(s.seatOf(id)).Estimated
}

func (s Scene) anyEstimated() bool {
	return slices.ContainsFunc(s.night.Seats, func(seat night.Seat) bool { return !seat.Gone && s.estimated(seat.Player) })
}

// rounded drops from an estimate the cents that it cannot vouch for.
func rounded(c money.Cents) money.Cents {
	const unit = 100
	if c < 0 {
		return -rounded(-c)
	}
	return (c + unit/2) / unit * unit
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

// showsCards reports whether any card, or a gap for one, lies on the felt.
func (s Scene) showsCards() bool {
	if s.hand == nil {
		return false
	}
	holds := func(seat night.Seat) bool { return len(s.cardsOf(s.seatOf(seat.Player))) > 0 }
	return slices.ContainsFunc(s.night.Seated(), holds) || len(s.board())+len(s.spreads()) > 0
}

// cardsOf lists the cards drawn at a seat. One who has given up keeps only those that were seen.
func (s Scene) cardsOf(seat hand.Seat) []hand.Slot {
	if seat == hand.Nobody {
		return nil
	}
	cards := s.hand.Spread(seat)
	if status := s.hand.At(seat).Status; status == hand.Folded || status == hand.Mucked || status == hand.Out {
		return slices.DeleteFunc(cards, func(c hand.Slot) bool { return !c.Card.Seen() && !s.wanted(c) })
	}
	return cards
}

// spread is some cards in the middle of the table, other than the board.
type spread struct {
	label string
	cards []hand.Slot
}

func (s Scene) spreads() []spread {
	all := []spread{
		{"Shared", s.hand.In(hand.InCentre)}, {"On offer", s.hand.In(hand.OnOffer)}, {"To beat", s.hand.In(hand.ToBeat)},
		{"The dummy", s.hand.Spread(hand.Dummy)},
	}
	for _, c := range s.hand.In(hand.ForSale) {
		all = append(all, spread{s.amount(s.hand.PriceOf(c.ID)), []hand.Slot{c}})
	}
	return slices.DeleteFunc(all, func(sp spread) bool { return len(sp.cards) == 0 })
}

// board lists the board's cards in the rows that they lie in, with a Position of rules.Gap where there is no card. It is empty if there is none, and none to come.
func (s Scene) board() [][]hand.Slot {
	board, coming := s.hand.Board(), s.inPlay() && s.hand.Level == hand.Everything
	if len(board) == 0 || !coming && len(s.hand.In(hand.OnBoard)) == 0 {
		return nil
	}
	var rows [][]hand.Slot
	for _, positions := range s.hand.Rules.Judging.Board.Rows() {
		row := make([]hand.Slot, len(positions))
		for i, position := range positions {
			if row[i].Position = position; position != rules.Gap {
				row[i] = board[position]
			}
		}
		rows = append(rows, row)
	}
	return rows
}

// showsPot is false if the pot is empty only because no money is being entered.
func (s Scene) showsPot() bool {
	return s.hand.Pot > 0 || s.hand.Level.HasAmounts() && !s.hand.Reopened()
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

// progress is the small print under the game's name.
func (s Scene) progress() string {
	parts := []string{"Hand " + num(len(s.night.Played))}
	if s.hand.Deal > 1 {
		parts = append(parts, "deal "+num(s.hand.Deal))
	}
	if s.hand.Level != hand.Everything {
		parts = append(parts, levels.Name(s.hand.Level))
	}
	return strings.Join(parts, " · ")
}

// variations is what was chosen for the game.
func (s Scene) variations() string {
	if len(s.hand.Rules.Options)+len(s.hand.Rules.Twists) == 0 {
		return ""
	}
	chosen, twisted := catalogue.Variations(s.hand.Rules, s.night.Currency)
	if twisted != "" {
		chosen = append(chosen, twisted)
	}
	return strings.Join(chosen, ", ")
}

// commentary is what the referee has to say. It is worked out once for each drawing of the felt.
func (s Scene) commentary() *hand.Commentary {
	var said hand.Commentary
	if s.hand != nil {
		said = s.hand.Commentary()
	}
	return &said
}

// wordy reports whether the middle of the felt has so much to say that it needs smaller type.
func (s Scene) wordy(said *hand.Commentary) bool {
	const roomFor = 70 // letters
	if !s.inPlay() {
		return false
	}
	letters := (len(s.variations()) + len(s.potDetail())) / 2 // small print
	if s.anyEstimated() {
		letters += len(whyEstimates) / 2
	}
	if len(said.Cards) > 0 && s.hand.Rules.Judging.Board.Cards > 0 {
		letters += roomFor / 3 // the board lies beside it
	}
	for _, r := range slices.Concat(said.Cards, said.Play) {
		letters += len(r.Label) + len(r.Text)
	}
	return letters > roomFor
}

// outcome says who took the pot of a hand that is over.
func (s Scene) outcome() string {
	if s.hand.Void {
		return "Void"
	}
	if s.hand.Rules.Has(rules.Wagering) && s.hand.Level.HasAmounts() {
		return "The pot is empty" // many have won a little of it, and each seat shows its own result
	}
	var winners []string
	last := s.night.Played[len(s.night.Played)-1]
	for _, o := range last.Players {
		if o.Winner {
			winners = append(winners, s.name(o.Player))
		}
	}
	pot := "the pot"
	if last.Pot > 0 {
		pot = s.amount(last.Pot)
	}
	switch len(winners) {
	case 0:
		return "Nothing to pay"
	case 1:
		return winners[0] + " takes " + pot
	case 2, 3:
		return words.And(winners) + " share " + pot
	}
	return words.Capital(words.Number(len(winners))) + " players share " + pot
}
