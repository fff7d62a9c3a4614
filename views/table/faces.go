package table

import (
	"context"
	"sync"

	"github.com/a-h/templ"

	"houserules/domain/cards"
	"houserules/domain/hand"
	"houserules/views/ui"
)

// look is all that decides how a card is drawn.
type look struct {
	card cards.Card
	down bool
}

// faces holds each look drawn once: drawing the cards afresh would be half the cost of every tap's view.
var faces = sync.OnceValue(func() map[look]templ.Component {
	drawn := func(view templ.Component) templ.Component {
		html, err := templ.ToGoHTML(context.Background(), view)
		return templ.Raw(html, err)
	}
	all := map[look]templ.Component{{cards.Unseen, true}: drawn(ui.Card(cards.Unseen)), {cards.Unseen, false}: drawn(unnoted())}
	for _, c := range cards.Deck() {
		all[look{c, false}], all[look{c, true}] = drawn(ui.Card(c)), drawn(ui.Card(c, ui.Down))
	}
	return all
})

// face draws a card as the table knows it. Only a player's own shown card keeps the mark of having been dealt down.
func face(c hand.Slot) templ.Component {
	return faces()[look{c.Card, !c.Up && (c.Place == hand.InHand || !c.Card.Seen())}]
}
