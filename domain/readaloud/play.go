package readaloud

import (
	"fmt"
	"strings"

	"houserules/domain/internal/list"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// actions says how each kind of step is told.
var actions = map[rules.Action]struct {
	say func(*teller, rules.Step) string
	// runsOn is set for a step that is said in one breath with the cards before it.
	runsOn bool
}{
	rules.Deal:       {say: (*teller).deal},
	rules.Lay:        {say: (*teller).lay, runsOn: true},
	rules.Share:      {say: (*teller).share},
	rules.Bet:        {say: (*teller).bet, runsOn: true},
	rules.Draw:       {say: counting("Draw up to %s.", "card")},
	rules.Discard:    {say: (*teller).discard},
	rules.Pass:       {say: (*teller).pass},
	rules.Reveal:     {say: counting("Everybody turns up %s, all together.", "card")},
	rules.Trade:      {say: counting("You may trade %s for one new down card.", "up card"), runsOn: true},
	rules.Give:       {say: (*teller).give, runsOn: true},
	rules.Replace:    {say: (*teller).replace},
	rules.Hit:        {say: (*teller).hit},
	rules.Stay:       {say: (*teller).stay, runsOn: true},
	rules.Auction:    {say: (*teller).auction},
	rules.Market:     {say: (*teller).market},
	rules.Push:       {say: (*teller).push},
	rules.Exchange:   {say: (*teller).exchange},
	rules.TurnToBeat: {say: (*teller).turnToBeat},
	rules.BetBetween: {say: (*teller).betBetween},
	rules.BetHigher:  {say: (*teller).betHigher},
	rules.LoseLife:   {say: (*teller).loseLife},
	rules.Showdown:   {say: (*teller).showdown},
	rules.Claim:      {say: (*teller).claim},
	rules.Again:      {}, // tellGuts tells it, after what follows a stay-or-drop
}

// counting tells a step by one sentence, with a place for its number of cards.
func counting(sentence, noun string) func(*teller, rules.Step) string {
	return func(_ *teller, s rules.Step) string { return fmt.Sprintf(sentence, words.Count(s.Cards, noun)) }
}

// tellPlay tells the steps street by street, and a street that repeats only once.
func (t *teller) tellPlay() {
	if t.Ante > 0 {
		t.script.Play = []string{"Everybody antes " + t.currency.Format(t.Ante) + ", and there are no blinds."}
	}
	var streets []string
	var street []string
	for i, s := range t.Steps {
		if say := actions[s.Do].say; say != nil {
			t.step = i
			street = append(street, say(t, s))
		}
		if t.endsStreet(i) && len(street) > 0 {
			streets, street = append(streets, strings.Join(street, " ")), nil
		}
	}
	for i := 0; i < len(streets); {
		n := 1
		for i+n < len(streets) && streets[i+n] == streets[i] {
			n++
		}
		said := streets[i]
		if n > 1 {
			said = words.Capital(words.Times(n)) + ": " + strings.ToLower(said[:1]) + said[1:]
		}
		t.script.Play = append(t.script.Play, said)
		i += n
	}
	t.tellGuts()
}

// endsStreet reports whether the reader should draw breath after a step.
func (t *teller) endsStreet(i int) bool {
	return i+1 == len(t.Steps) || !actions[t.Steps[i+1].Do].runsOn || t.Steps[i].Do == rules.Bet || t.Steps[i].Do == rules.Stay
}

func (t *teller) bet(s rules.Step) string {
	if s.OpenWith != 0 {
		t.rule("Openers are taken on the player's word. If nobody can bet, none are needed.")
		return "Bet: it takes a pair of " + s.OpenWith.Plural() + " or better to open, and if nobody does, ante and deal again."
	}
	if t.step > 0 && t.Steps[t.step-1].Do == rules.Hit {
		return "When nobody hits, bet once more."
	}
	return "Bet."
}

func (t *teller) discard(s rules.Step) string {
	if s.Stack {
		t.rule("Cards are turned from the stack %s, and any that are left wait for the showdown.", words.Times(t.Count(rules.Reveal)))
	}
	return "Throw away " + words.Count(s.Cards, "card") + when(s.Stack, ", and stack the rest in the order you will show them") + "."
}

func (t *teller) give(rules.Step) string {
	t.rule("If every hand showing ties, nobody gives.")
	t.rule("A giver who has too few cards for all the worst hands starts with the eldest and stops when he runs out.")
	return "The best hand showing gives any one card to the worst."
}

func (*teller) replace(s rules.Step) string {
	return "Pick " + when(s.Cards == 2, "one or ") + when(s.Cards > 2, "from one to ") + words.Number(s.Cards) +
		" of your left neighbour's cards, the down ones blind. The deck replaces them, up for up and down for down."
}

func (t *teller) claim(rules.Step) string {
	t.rule("A claim that names a rank is higher than the same claim without it.")
	return "In turn, fold, claim a higher hand than the last, or call. On a call every card dealt is turned up, folded or not, " +
		"and the claim stands if they hold a hand at least that good. Whoever was wrong matches the pot, and the other takes it all."
}

func (t *teller) deal(s rules.Step) string {
	switch {
	case s.UpChoice:
		return "One more card each: down, or up if you choose" + when(s.UpPrice > 0, " and pay "+t.currency.Format(s.UpPrice)+" to the pot") + "."
	case s.Roll:
		return words.Capital(words.Count(s.Down+s.Up, "card")) + " down" + fewSeats(s) +
			"; turn up any " + words.Number(s.Up) + " of your down cards, all together."
	case s.Down > 0 && s.Up > 0:
		return words.Capital(words.Count(s.Down, "card")) + " down" + fewSeats(s) + " and " + words.Number(s.Up) + " up."
	case s.Up > 0:
		return words.Capital(words.Count(s.Up, "card")) + " up" + when(len(s.FewSeats) > 0, ", and none down"+fewSeats(s)) + "."
	}
	for _, few := range s.FewSeats {
		if few.Seats == rules.MinSeats {
			t.rule("Two players get %s each.", words.Count(few.Down, "card"))
		}
	}
	return words.Capital(words.Count(s.Down, "card")) + " down" + fewSeats(s) + "."
}

func fewSeats(s rules.Step) string {
	tables := list.Map(s.FewSeats, func(few rules.FewSeats) string {
		if s.Roll {
			few.Down += s.Up
		}
		return words.Number(few.Down) + " with " + words.Count(few.Seats, "player")
	})
	return when(len(tables) > 0, " ("+strings.Join(tables, ", ")+")")
}

func (t *teller) lay(rules.Step) string {
	board := t.Judging.Board
	shape := "in a " + string(board.Shape)
	switch board.Shape {
	case rules.Groups:
		shape = "in " + words.Count(board.Groups, "group")
	case rules.Lines:
		rows := len(board.Rows())
		shape = "in " + words.Agree(rows, "a row", words.Count(rows, "row"))
	case rules.Aside, "":
		return words.Capital(words.Count(board.Cards, "card")) + " face down in the centre."
	case rules.Row, rules.Cross, rules.Ring:
	}
	return words.Capital(words.Count(board.Cards, "shared card")) + " face down " + shape + "."
}

// turning lists the board's positions that the step being told turns. A draft may have more steps than cards.
func (t *teller) turning(s rules.Step) []int {
	order := t.Judging.Board.TurningOrder()
	end := min(t.CardsAfter(t.step, t.Seats).Shared, len(order))
	return order[max(end-s.Cards, 0):end]
}

var signs = map[rules.Sign]string{
	rules.NoSign: "", rules.MakesWild: "its rank is wild", rules.MakesDead: "cards of its rank are dead, even if wild",
	rules.MakesFatal: "whoever has a live up card of its rank is out, unless that is everybody",
}

func (t *teller) share(s rules.Step) string {
	said := t.shareCards(s)
	for i, position := range t.turning(s) {
		if does := signs[t.Judging.SignAt(position)]; does != "" && s.Cards == 1 {
			said = strings.TrimSuffix(said, ".") + ": " + does + "."
		} else if does != "" {
			said += " With the " + words.Ordinal(i+1) + ", " + does + "."
		}
	}
	return said
}

func (t *teller) shareCards(s rules.Step) string {
	board := t.Judging.Board
	switch {
	case board.Shape == rules.Aside:
		return "Turn " + words.Count(s.Cards, "centre card") + "."
	case board.Shape == rules.Lines:
		return t.shareOfLines(t.turning(s))
	case board.Shape == rules.Cross:
		return "Turn " + words.Count(s.Cards, "card") + " of the cross, keeping the centre for last."
	case board.Shape == rules.Ring:
		return "Turn " + words.Count(s.Cards, "card") + " of the ring."
	case board.Shape == rules.Groups && s.Cards == board.Groups:
		return "One card up in each of " + words.Count(board.Groups, "shared group") + "."
	case t.Count(rules.Lay) > 0:
		return "Turn " + words.Count(s.Cards, "shared card") + "."
	}
	return words.Capital(words.Count(s.Cards, "shared card")) + " up."
}

func (*teller) pass(s rules.Step) string {
	switch {
	case s.Left > 0 && s.Right > 0:
		return fmt.Sprintf("Pass %s left and %s right, at the same time.", words.Count(s.Left, "card"), words.Number(s.Right))
	case s.Right > 0:
		return "Pass " + words.Count(s.Right, "card") + " right."
	}
	return "Pass " + words.Count(s.Left, "card") + " left."
}

func (t *teller) hit(s rules.Step) string {
	said := "Everybody hits or stands, all together. "
	switch {
	case s.Auction:
		t.rule("In the auction a bid of nothing is allowed, equal bids pick from the eldest, and a lone hitter just takes the card.")
		said += "A card for each hitter goes up in the centre; hitters bid in secret, pay their bids to the pot, and pick from the highest bid down."
	case s.Roll:
		said += "Hitters get a down card, and turn up one of their down cards."
	default:
		said += "Hitters get an up card."
	}
	return said + " Bet, and go round again; you may hit after standing."
}

func (t *teller) showdown(rules.Step) string {
	switch j := t.Judging; {
	case !j.Declare || len(j.Halves) != 2:
		return "Showdown."
	case j.Halves[0].Goal == rules.Points && j.Halves[1].Goal == rules.Points:
		lower, higher := min(j.Halves[0].Target, j.Halves[1].Target), max(j.Halves[0].Target, j.Halves[1].Target)
		return fmt.Sprintf("Declare with chips: one for %d, two for %d, none or three for both. Showdown.", lower, higher)
	default:
		return fmt.Sprintf("Declare %s, %s or both, all together. Showdown.", j.Halves[0].Name, j.Halves[1].Name)
	}
}
