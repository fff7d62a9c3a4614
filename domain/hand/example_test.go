package hand_test

import (
	"fmt"
	"log"

	"houserules/domain/cards"
	"houserules/domain/catalogue"
	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/rules"
)

// A hand is played by reading its prompt, deciding what an answer leads to, and applying those events.
func Example() {
	game, err := catalogue.Build("five-card-draw", nil, nil)
	if err != nil {
		log.Fatal(err)
	}
	h := &hand.Hand{}
	apply := func(events []event.Event, err error) {
		if err != nil {
			log.Fatal(err)
		}
		for _, e := range events {
			h.Apply(e)
		}
	}
	apply(hand.Begin(hand.Setup{Rules: game, Stakes: rules.DefaultStakes(), Dealer: 2, Players: []hand.Entrant{
		{ID: 1, Name: "Ann", Stack: 20_00},
		{ID: 2, Name: "Bob", Stack: 20_00},
	}}))

	for _, answer := range []hand.Answer{
		{Amount: 50},
		{Option: hand.Call},
		{Choices: map[hand.Seat]hand.OptionID{1: "1", 2: "3"}},
		{Option: hand.CheckAround},
	} {
		fmt.Println(h.Prompt().Say)
		apply(h.Decide(answer))
	}

	fmt.Println(h.Prompt().Say)
	for _, card := range cards.MustParse("Kc Kd 7s 7h 2c  Qc Qd Qh 9s 4d") {
		apply(h.Decide(hand.Answer{Card: card}))
	}

	fmt.Println(h.Prompt().Say)
	apply(h.Decide(hand.Answer{Option: hand.Pay}))
	for _, p := range h.Players {
		fmt.Println(p.Name, "has", p.Stack)
	}
	// Output:
	// Ann opens the betting.
	// Bob to act: 50¢ to call.
	// How many cards does each player draw?
	// Ann opens the betting.
	// Showdown: enter Ann's first down card.
	// Bob takes $1.50.
	// Ann has $19.25
	// Bob has $20.75
}
