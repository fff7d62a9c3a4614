package main

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"houserules/domain/cards"
	"houserules/domain/catalogue"
	"houserules/domain/club"
	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/player"
	"houserules/domain/rules"
	"houserules/domain/simulate"
	"houserules/projections"
)

// levels records few hands that between them reach all that thousands did at the lighter levels, with side payments and disputes.
func levels(t *table) {
	t.run(func(tx *projections.Tx) error {
		chosen, err := tx.Club().ChooseLevel(hand.ChipsOnly)
		if err != nil {
			return err
		}
		return tx.RecordClub(chosen...)
	})
	t.cover((*table).playLighter)
}

// lighterKinds are the events that the scene is for. It reaches every prompt that can follow each.
var lighterKinds = []event.Kind{
	hand.RoundEntered{}.Kind(), hand.Happened{}.Kind(), hand.LeftOut{}.Kind(), hand.Shows{}.Kind(), hand.RoundNamed{}.Kind(),
	hand.WildNamed{}.Kind(), hand.PotNamed{}.Kind(), hand.RefereeCalled{}.Kind(), hand.Settled{}.Kind(),
}

// playLighter plays the hand that a seed stands for, and returns the places that it reached.
func (t *table) playLighter(seed uint64) map[string]bool {
	r := rand.New(rand.NewPCG(seed, 0))
	game := randomGame(catalogue.Games(), r)
	if r.IntN(12) == 0 {
		game = t.game(club.AnotherGame)
	}
	t.seatFor(game, r)
	if r.IntN(4) == 0 { // a hand without amounts leaves the stacks as estimates
		t.do(t.Deal(game, rules.DefaultStakes(), hand.WinnerOnly, nameOf))
		t.do(t.Answer(hand.Answer{Seats: []hand.Seat{1}}))
	}
	level := []hand.Level{hand.Everything, hand.ChipsOnly, hand.ChipsOnly, hand.ChipsOnly, hand.RulingOnly, hand.WinnerOnly}[r.IntN(6)]
	t.do(t.Deal(game, structures[r.IntN(len(structures))], level, nameOf))

	reached := map[string]bool{}
	players := simulate.NewPlayers(r, simulate.Style{Fold: 0.08, Raise: 0.1, Unusual: 0.05, InOneGo: 0.8})
	for t.err == nil && (t.InPlay() || r.IntN(3) == 0 && t.Hand.CheckSettle() == nil) {
		before, from := t.Hand, t.Version
		switch roll := r.IntN(40); {
		case before.Over, roll < 2 && before.CheckSettle() == nil:
			t.do(t.Settle())
		case roll == 2 && len(before.LowerLevels()) > 0:
			lower := before.LowerLevels()
			t.do(t.Play(func(h *hand.Hand) ([]event.Event, error) { return h.DropTo(lower[r.IntN(len(lower))]) }))
		case roll == 3:
			t.do(t.PayPlayer([]player.ID{1}, 2, 25))
		default:
			answer := players.Answer(before)
			if before.Prompt().AsksPot && len(answer.Seats) > 0 && r.IntN(2) == 0 {
				answer.Amount = 7_50
			}
			t.do(t.Answer(answer))
		}
		for _, record := range slices.Backward(t.Records()) {
			if record.Version <= from {
				break
			}
			reached[string(record.Event.Kind())] = true
			if slices.Contains(lighterKinds, record.Event.Kind()) {
				reached[fmt.Sprint(record.Event.Kind(), " then ", asking(t.Hand))] = true
			}
		}
		if t.err == nil && t.InPlay() {
			reached[fmt.Sprint(t.Hand.Level, t.Hand.Reopened(), asking(t.Hand))] = true
		}
	}
	return reached
}

// asking names what a hand is waiting for, and whether that is for a dispute.
func asking(h *hand.Hand) string {
	p := h.Prompt()
	if p == nil {
		return "nothing"
	}
	return fmt.Sprint(h.BeingSettled(), p.Kind, p.Topic)
}

func (t *table) game(id rules.GameID) rules.Rules {
	game, _, err := club.New().Choose(club.Choice{Game: id, Name: "Acey-Deucey"})
	t.err = cmp.Or(t.err, err)
	return game
}

// openAtChips is a scene that stops in a hand at level chips, after some answers.
func openAtChips(id rules.GameID, answers ...hand.Answer) func(*table) {
	return func(t *table) {
		t.begin()
		t.do(t.Deal(t.game(id), rules.DefaultStakes(), hand.ChipsOnly, nameOf))
		for _, a := range answers {
			t.do(t.Answer(a))
		}
	}
}

var dollarRound = hand.Answer{Option: hand.InOneGo, Amount: 1_00, Seats: []hand.Seat{2, 5}}

// openDispute stops with the referee called in mid-hand, and one card entered.
func openDispute(t *table) {
	openAtChips("holdem", dollarRound)(t)
	t.do(t.Settle())
	t.do(t.Answer(hand.Answer{Seats: []hand.Seat{1, 3}}))
	t.do(t.Answer(hand.Answer{Card: cards.MustParse("Ah")[0]}))
}
