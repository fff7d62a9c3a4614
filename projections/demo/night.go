package demo

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"houserules/domain/club"
	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/money"
	"houserules/domain/night"
	"houserules/domain/player"
	"houserules/domain/rules"
	"houserules/domain/simulate"
	"houserules/projections"
)

const (
	buyIn money.Cents = 20_00
	rebuy money.Cents = 10_00
	// lowStack is where a player reaches for his wallet.
	lowStack money.Cents = 6_00
	chip     money.Cents = 25
)

// levels are drawn from for each hand. Most are entered in full, which gives the history the most to show.
var levels = append(slices.Repeat([]hand.Level{hand.Everything}, 14), hand.ChipsOnly, hand.ChipsOnly, hand.ChipsOnly, hand.ChipsOnly, hand.RulingOnly, hand.WinnerOnly)

// table records what a night decides, within one command. After a failure it does nothing more.
type table struct {
	tx *projections.Tx
	*night.Night
	err error
}

func (t *table) do(facts []event.Event, err error) {
	t.err = cmp.Or(t.err, err)
	if t.err == nil {
		t.err = t.tx.RecordNight(t.Number, facts...)
	}
	if t.err == nil {
		next, err := t.tx.Night(t.Number)
		t.Night, t.err = cmp.Or(next, t.Night), err
	}
}

// at runs one command on the open night.
func (f *filler) at(work func(*table)) {
	f.run(func(tx *projections.Tx) error {
		n, err := tx.Tonight()
		if err != nil {
			return err
		}
		t := &table{tx: tx, Night: n}
		work(t)
		return t.err
	})
}

func (f *filler) night() (number night.Number) {
	f.run(func(tx *projections.Tx) (err error) {
		number, err = tx.BeginNight()
		return err
	})
	f.at(func(t *table) {
		for _, i := range f.rand.Perm(len(regulars)) {
			if id := player.ID(i + 1); f.chance(regulars[i].comes) && len(t.Seats) < 7 {
				t.do(t.Sit(id, regulars[i].name, 0))
				t.do(t.BuyIn(id, buyIn, f.chance(0.6)))
			}
		}
	})
	hands := max(f.hands*(85+f.rand.IntN(31))/100, 1)
	leavesAfter := f.rand.IntN(4 * hands)
	for i := range hands {
		f.at(f.topUp)
		f.at(f.play)
		f.at(f.callReferee)
		f.clock = f.clock.Add(time.Duration(150+f.rand.IntN(120)) * time.Minute / time.Duration(hands))
		if i == leavesAfter && i > hands/2 {
			f.at(f.leaveEarly)
		}
	}
	f.at(f.cashOut)
	return number
}

func (f *filler) topUp(t *table) {
	for _, s := range t.Seated() {
		if t.Stack(s.Player) < lowStack {
			t.do(t.BuyIn(s.Player, rebuy, f.chance(0.8)))
		}
	}
}

func (f *filler) leaveEarly(t *table) {
	if seated := t.Seated(); len(seated) > 4 {
		id := seated[f.rand.IntN(len(seated))].Player
		t.do(t.CashOut(id, night.Count{Amount: t.Stack(id)}, 0))
	}
}

// call is the dealer's choice: half the time one of his own few favourites, and always a game that the table fits.
func (f *filler) call(c *club.Club, dealer player.ID, players int) (rules.Rules, rules.Stakes, error) {
	games := c.Games()
	for range 100 {
		i := f.rand.IntN(len(games))
		if f.chance(0.5) {
			i = (int(dealer)*7 + f.rand.IntN(3)*5) % len(games)
		}
		game, stakes, err := c.Choose(club.Choice{Game: games[i].ID})
		if err != nil || players <= game.Seats && game.DeckWarning(players, stakes.Burn) == "" {
			return game, stakes, err
		}
	}
	return rules.Rules{}, rules.Stakes{}, errors.New("no game fits the table")
}

func (f *filler) play(t *table) {
	c := t.tx.Club()
	game, stakes, err := f.call(c, t.NextDealer(), len(t.Ready()))
	t.err = err
	if err != nil {
		return
	}
	t.do(t.Deal(game, stakes, levels[f.rand.IntN(len(levels))], c.Name))
	f.playOut(t)
}

func (f *filler) playOut(t *table) {
	players := simulate.NewPlayers(f.rand, friendly)
	for t.err == nil && t.InPlay() {
		t.do(t.Answer(players.Answer(t.Hand)))
	}
}

// callReferee now and then disputes a hand whose cards were not judged.
func (f *filler) callReferee(t *table) {
	if !t.Hand.Level.JudgesCards() && t.Hand.CheckSettle() == nil && f.chance(0.15) {
		t.do(t.Settle())
		f.playOut(t)
	}
}

// cashOut counts and closes. On one night in four, a chip or two is lost or counted twice.
func (f *filler) cashOut(t *table) {
	var everybody []player.ID
	for i, s := range t.Seated() {
		counted := t.Stack(s.Player)
		if i == 0 && f.chance(0.25) {
			counted = max(counted+chip*money.Cents(f.rand.IntN(7)-4), 0)
		}
		t.do(t.Count(s.Player, night.Count{Amount: counted}))
		everybody = append(everybody, s.Player)
	}
	remedy := night.Spread
	if f.chance(0.5) {
		remedy = night.OnTheBooks
	}
	t.do(t.Close(remedy, everybody))
}
