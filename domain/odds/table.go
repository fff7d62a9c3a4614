package odds

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"houserules/domain/cards"
	"houserules/domain/hand"
	"houserules/domain/internal/ranking"
	"houserules/domain/money"
	"houserules/domain/rules"
	"houserules/domain/showdown"
	"houserules/domain/simulate"
)

// wholePot divides evenly among any number of winners, up to 16, in either half.
const wholePot money.Cents = 2 * 720_720

// bottomless is a stack that can pay the highest price for every card of the deck, many times over.
const bottomless = 10_000 * money.Max

// table deals one game again and again.
type table struct {
	// hand starts before anybody has looked at a card.
	hand    *hand.Rehearsal
	deck    []cards.Card
	random  *rand.Rand
	asked   map[hand.Topic]bool
	outlook outlook
}

func newTable(game rules.Rules, players int, random *rand.Rand) (*table, error) {
	// Where nobody folds, betting changes no card.
	game.Steps = slices.DeleteFunc(slices.Clone(game.Steps), func(s rules.Step) bool { return s.Do == rules.Bet })
	for i, s := range game.Steps {
		if s.Do == rules.TurnToBeat { // nor does the order in which the cards are turned
			game.Steps[i] = rules.Step{Do: rules.Reveal, Cards: rules.MaxHand}
		}
	}
	game.Ante = 0
	// Nor does the price of a match, which would otherwise multiply until no stack could pay it.
	game.Triggers = slices.Clone(game.Triggers)
	for i := range game.Triggers {
		game.Triggers[i].Cap = 1
	}
	stakes := rules.Stakes{Chip: 1, Ante: 1, Limit: rules.NoLimit, Small: 1}
	begin, err := hand.Begin(simulate.Setup(game, stakes, players, bottomless))
	if err != nil {
		return nil, err
	}
	return &table{hand: hand.Replay(begin).Rehearse(), deck: game.Judging.Deck(), random: random, asked: map[hand.Topic]bool{}}, nil
}

// deal is one deal in play, with the faces that the referee has not seen.
type deal struct {
	*hand.Hand
	ctx    context.Context
	random *rand.Rand
	// faces is indexed like Slots, and stub is the rest of the deck in order.
	faces, stub []cards.Card
	// read counts the events of the log that have been seen to.
	read    int
	short   bool
	results []result
	// outlook is the table's, and looked is set once it is known to fit the current prompt.
	outlook *outlook
	looked  bool
}

// result is one comparison of hands. It has no winning hands if it never came to that.
type result struct {
	step    int
	ruling  showdown.Ruling
	winning []showdown.Rating
}

// play plays one deal as far as its last comparison of hands.
func (t *table) play(ctx context.Context) (*deal, error) {
	d := &deal{Hand: t.hand.Hand, ctx: ctx, random: t.random, outlook: &t.outlook, faces: make([]cards.Card, 0, len(t.deck))}
	d.stub = d.shuffled(slices.Clone(t.deck))
	for p := t.hand.Restart(); ctx.Err() == nil; {
		d.catchUp()
		if d.Over || d.BetweenDeals() {
			d.endUncontested()
			return d, nil
		}
		t.asked[p.Topic] = true
		done, err := d.compare(p)
		if done || err != nil {
			return d, err
		}
		next, err := t.hand.Answer(p, d.answer(p))
		if err != nil {
			return d, fmt.Errorf("simulating %q: %w", p.Say, err)
		}
		p = next
	}
	return d, ctx.Err()
}

func (d *deal) shuffled(list []cards.Card) []cards.Card {
	d.random.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	return list
}

// catchUp reads what the referee has done, and gives each card that has left the deck its face.
func (d *deal) catchUp() {
	for _, e := range d.Log()[d.read:] {
		switch e := e.(type) {
		case hand.Reshuffled:
			d.short = true
			d.giveFaces()
			d.stub = append(d.stub, d.shuffled(d.facesOf(e.Slots).Cards())...)
		case hand.Shared:
			d.short = true
		case hand.Hit:
			d.short = d.short || e.Short
		case hand.RoundEarned:
			d.short = d.short || !e.Served
		}
	}
	d.read, d.looked = len(d.Log()), false
	d.giveFaces()
}

func (d *deal) giveFaces() {
	dealt := min(len(d.Slots)-len(d.faces), len(d.stub))
	d.faces, d.stub = append(d.faces, d.stub[:dealt]...), d.stub[dealt:]
}

// turnUp enters the waiting up cards but the last, whose answer has the referee play on.
// Asking for each in turn would take most of the time.
func (d *deal) turnUp(waiting []hand.SlotID) hand.Answer {
	last := waiting[len(waiting)-1]
	for _, id := range waiting[:len(waiting)-1] {
		d.Apply(hand.CardSeen{Slot: id, Card: *d.face(id)})
	}
	return hand.Answer{Slot: last, Card: *d.face(last)}
}

func (d *deal) face(id hand.SlotID) *cards.Card { return &d.faces[id-d.Slots[0].ID] }

func (d *deal) facesOf(ids []hand.SlotID) (set ranking.Set) {
	for _, id := range ids {
		set |= ranking.SetOf(*d.face(id))
	}
	return set
}

// held returns a player's cards, and those of them that are down.
func (d *deal) held(s hand.Seat) (own, down ranking.Set) {
	for i := range d.Slots {
		if slot := &d.Slots[i]; slot.Place == hand.InHand && slot.Holder == s {
			own |= ranking.SetOf(d.faces[i])
			if !slot.Up {
				down |= ranking.SetOf(d.faces[i])
			}
		}
	}
	return own, down
}

// compare judges the hands, if they are what the prompt is about, and reports whether that ends the deal.
func (d *deal) compare(p *hand.Prompt) (done bool, err error) {
	judged := len(d.results) > 0 && d.results[len(d.results)-1].step == d.Step
	due := []hand.Topic{hand.AboutDeclare, hand.AboutClaim, hand.AboutShow, hand.AboutWinners, hand.AboutPay}
	if judged || !slices.Contains(due, p.Topic) {
		return false, nil
	}
	t := showdown.Table{Judging: d.Judging(), Public: d.Centre(), Pot: wholePot, Chip: 1}
	t.Judging.Declare = p.Topic == hand.AboutDeclare
	var pool ranking.Set
	live := d.Live()
	t.Contenders = make([]showdown.Contender, 0, len(live))
	for _, s := range live {
		own, down := d.held(s)
		pool |= own
		c := showdown.Contender{Down: down.Cards(), Up: (own &^ down).Cards()}
		if t.Judging.Declare {
			c.Declared = d.player(s).declare()
		}
		t.Contenders = append(t.Contenders, c)
	}
	if p.Topic == hand.AboutClaim {
		t.Contenders = []showdown.Contender{{Down: pool.Cards()}}
	}
	ruling, winning, err := showdown.Divide(t)
	d.results = append(d.results, result{d.Step, ruling, winning})
	return !rules.Rules{Steps: d.Rules.Steps[d.Step+1:]}.Has(rules.Comparing), err
}

// endUncontested records a deal in which all hands but one, or all, died before the showdown.
func (d *deal) endUncontested() {
	last := len(d.Rules.Steps) - 1
	if d.Rules.Steps[last].Do == rules.Showdown {
		d.results = append(d.results, result{step: last, ruling: showdown.Ruling{Carry: d.Pot}})
	}
}
