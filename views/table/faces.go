package table

import (
	"context"
	"sync"

	"github.com/a-h/templ"

	"houserules/domain/cards"
	"houserules/domain/hand"
	"houserules/domain/rules"
	"houserules/views/ui"
)

// look is all that decides how a card is drawn.
type look struct {
	card cards.Card
	down bool
	// mark is ui.Wild, ui.Dead or none.
	mark ui.Mark
}

// faces holds each look drawn once: drawing the cards afresh would be half the cost of every tap's view.
var faces = sync.OnceValue(func() map[look]templ.Component {
	drawn := func(view templ.Component) templ.Component {
		html, err := templ.ToGoHTML(context.Background(), view)
		return templ.Raw(html, err)
	}
	all := map[look]templ.Component{{down: true}: drawn(ui.Card(cards.Unseen)), {}: drawn(unnoted())}
	for _, c := range (rules.Judging{Jokers: rules.MaxJokers}).Deck() {
		all[look{card: c}], all[look{card: c, down: true}] = drawn(ui.Card(c)), drawn(ui.Card(c, ui.Down))
		for _, mark := range []ui.Mark{ui.Wild, ui.Dead} {
			all[look{c, false, mark}], all[look{c, true, mark}] = drawn(ui.Card(c, mark)), drawn(ui.Card(c, ui.Down, mark))
		}
	}
	return all
})

// lookOf is a card as the table knows it. Only a player's own shown card keeps the mark of having been dealt down.
func lookOf(c hand.Slot) look {
	return look{card: c.Card, down: !c.Up && (c.Place == hand.InHand || !c.Card.Seen())}
}

func face(c hand.Slot) templ.Component { return faces()[lookOf(c)] }

// markedFace is face, drawn as wild or dead if the referee says that it is.
func markedFace(c hand.Slot, said *hand.Commentary) templ.Component {
	l := lookOf(c)
	if said.IsWild(c.Card) {
		l.mark = ui.Wild
	} else if said.IsDead(c.Card) {
		l.mark = ui.Dead
	}
	return faces()[l]
}
