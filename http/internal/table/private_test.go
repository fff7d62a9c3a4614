package table_test

import (
	"net/http"
	"strings"
	"testing"

	"houserules/domain/cards"
	"houserules/domain/hand"
	"houserules/domain/role"
	"houserules/http/internal/tabletest"
	"houserules/http/internal/webtest"
)

const secretHands = "Kd Kh Qs 9c 8d 2s"

// telltales are the ways in which a page could name the private cards, or the hands that they make.
func telltales() (signs []string) {
	for _, c := range cards.MustParse(secretHands) {
		signs = append(signs, c.Label(), `role="img" aria-label="`+c.Name(), c.Name()+`" aria-disabled`)
	}
	return append(signs, "kings", "data-taken")
}

func TestPrivateCardsReachOnlyTheDeviceThatAsked(t *testing.T) {
	site := webtest.Start(t)
	asker, other, viewer := tabletest.Start(t, site, "Ann", "Bob", "Cat"), tabletest.NewDealer(t, site), site.Pair(role.Viewer)
	asker.Tap("deal", "game", "three-five-seven").OK()
	streams := []*follower{follow(t, asker.Client, "/table/stream"), follow(t, other.Client, "/table/stream"), follow(t, viewer, "/watch/stream")}
	hidden := func(says string, devices ...*webtest.Client) {
		t.Helper()
		for _, device := range devices {
			for _, path := range strings.Fields("/ /table/view /watch /table/sheets/cards /table/sheets/ruling /table/sheets/repair /table/sheets/player?player=2") {
				device.Get(path).OK().Omits(telltales()...)
			}
			device.Get("/table/sheets/card?slot=1").Is(http.StatusNotFound)
			device.Get("/table/sheets/duplicate?slot=1").Is(http.StatusNotFound)
		}
		viewer.Get("/watch").OK().Says(says).Omits(telltales()...)
		viewer.Get("/nights/1/hands/1").OK().Omits(telltales()...)
		for _, stream := range streams {
			stream.until(says)
			for _, sign := range telltales() {
				if strings.Contains(strings.Join(stream.heard, ""), sign) {
					t.Errorf("a stream carried %q", sign)
				}
			}
		}
	}

	other.Answer(hand.Answer{Seats: []hand.Seat{2, 3}}).OK()
	asker.Answer(hand.Answer{Option: hand.AskReferee}).OK().Says("enter Bob's first down card")
	faces := strings.Fields(secretHands)
	asker.Tap("answer", "card", faces[0]).OK()
	// Whether or not the card is in play, another device learns nothing by trying it.
	for _, guess := range []string{faces[0], "4c"} {
		for _, command := range []string{"answer", "correct"} {
			reply := other.Tap(command, "card", guess, "slot", "1").Is(http.StatusConflict).Says("being entered in private")
			if offer := reply.Header.Get("Table-Offer"); offer != "" {
				t.Errorf("another device was offered %s", offer)
			}
		}
	}
	for _, face := range faces[1:] {
		asker.Tap("answer", "card", face).OK()
	}
	asker.Get("/").Says("pair of kings")
	other.Answer(hand.Answer{Option: hand.Pay}).Is(http.StatusConflict)
	hidden("A card is entered in private.", other.Client)

	// Another device takes over, and finds no cards even by asking the referee itself.
	other.Answer(hand.Answer{Option: hand.TablesWord}).OK().Says("Who has the best?").Omits(telltales()...)
	other.Answer(hand.Answer{Option: hand.AskReferee}).OK().Says("enter Bob's first down card").Omits(faces[0])
	other.Tap("undo").OK()
	other.Tap("undo").OK().Says("with the referee, in private").Omits(telltales()...)

	asker.Answer(hand.Answer{Option: hand.Overrule, Reason: "kings beat that"}).OK()
	hidden("The stayers overrule the referee.", asker.Client, other.Client)
	asker.Tap("undo").OK().Says("pair of kings")
	asker.Answer(hand.Answer{Option: hand.Pay}).OK().Omits(telltales()...)
	hidden("Cat pays 75¢ to Bob.", asker.Client, other.Client)

	for range 2 {
		asker.Answer(hand.Answer{Seats: []hand.Seat{1}}).OK()
	}
	asker.Tap("undo").OK()
	asker.Answer(hand.Answer{Seats: []hand.Seat{2}}).OK()
	viewer.Get("/watch").Says("pair of kings") // the deal has ended
}

func TestTheScreenThatAskedShowsPrivateCardsAndThenHidesThem(t *testing.T) {
	site, d, asker := dealt(t, "three-five-seven", "Ann", "Bob", "Cat")
	other := tablet(t, site)
	asker.Answer(hand.Answer{Seats: []hand.Seat{2, 3}})
	asker.Press("Ask the referee")
	faces := strings.Fields(secretHands)
	enter(asker, faces[:4]...)
	asker.Settle()
	d.Tap("buy-in", "player", "1", "amount", "5").OK() // the stream's public view must not replace the private one
	asker.Settle()
	asker.Wait(`.table-felt [aria-label^="king of diamonds"]`)
	other.Settle()
	other.WaitText("with the referee, in private")
	enter(asker, faces[4:]...)
	asker.WaitText("pair of kings")
	asker.Press("Pay")
	asker.WaitText("who stays?")
	for _, screen := range []*tabletest.Finger{asker, other} {
		screen.Until(`!document.querySelector('.table-felt [aria-label*=" of "], .key[aria-disabled=true]') && !localStorage["table-taps"]?.includes("card")`)
	}
}
