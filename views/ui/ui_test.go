package ui

import (
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/a-h/templ"

	"houserules/domain/cards"
)

func draw(t *testing.T, page Page, view templ.Component, children ...templ.Component) string {
	t.Helper()
	var out strings.Builder
	if err := view.Render(templ.WithChildren(With(t.Context(), page), templ.Join(children...)), &out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestASentenceDrawsSuitsAndEscapesTheRest(t *testing.T) {
	got := draw(t, Page{}, Sentence("<b>Zoë</b>'s 10♥\ufe0f"))
	want := `&lt;b&gt;Zoë&lt;/b&gt;&#39;s <span class="card-name">10<span class="pip hearts" role="img" aria-label="of hearts">♥</span></span>`
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestACardSaysAllThatItShows(t *testing.T) {
	nine := cards.New(cards.Nine, cards.Spades)
	for want, view := range map[string]templ.Component{
		"nine of spades, face down, dead":   Card(nine, Down, Dead, Little),
		"nine of spades, plays, wild, as K": WildCard(nine, "K", Plays),
		"face-down card":                    Card(cards.Unseen),
		"card to enter, next":               Slot(Next),
	} {
		if got := draw(t, Page{}, view); !strings.Contains(got, `aria-label="`+want+`"`) {
			t.Errorf("%s is not labelled %q", got, want)
		}
	}
}

func TestThePadKeepsEveryKeyInPlace(t *testing.T) {
	const greyed = ` aria-disabled="true" title="Ann has it"`
	got := draw(t, Page{}, Pad("card", map[cards.Card]string{cards.New(cards.Ten, cards.Clubs): "Ann has it"}))
	if strings.Count(got, "<button") != cards.DeckSize || !strings.Contains(got, `"ten of clubs"`+greyed) {
		t.Errorf("got %s", got)
	}
	if strings.Replace(got, greyed, "", 1) != draw(t, Page{}, Pad("card", nil)) {
		t.Error("a card in play changed more than its own key")
	}
}

func TestOnlyTheRefusedFormGetsWhatWasTyped(t *testing.T) {
	page := Page{Refused: &Refused{Action: "/players/2", Typed: url.Values{"name": {"Typed"}}}}
	fields := templ.Join(Input(Field{Name: "name", Value: "Stored"}), Switch(Field{Name: "retired"}, true))
	if got := draw(t, page, Form("/players/2", 0), fields); !strings.Contains(got, `"Typed"`) || strings.Contains(got, "checked") {
		t.Errorf("the refused form is %s", got)
	}
	if got := draw(t, page, Form("/players/1", 0), fields); !strings.Contains(got, `"Stored"`) || !strings.Contains(got, "checked") {
		t.Errorf("its neighbour is %s", got)
	}
}

func TestMoneyAndTimeAreTheClubs(t *testing.T) {
	page := Page{Currency: "€", Zone: time.FixedZone("west", -6*60*60)}
	if got := draw(t, page, templ.Join(Net(25), Net(-1250))); !strings.Contains(got, "+€0.25") || !strings.Contains(got, "−€12.50") {
		t.Errorf("got %s", got)
	}
	if got := Moment(With(t.Context(), page), time.Date(2026, time.March, 1, 3, 5, 0, 0, time.UTC)); got != "Sat 28 Feb 2026, 21:05" {
		t.Errorf("got %s", got)
	}
}

func TestQRStrokesCoverJustTheDarkModules(t *testing.T) {
	if got, want := strokes([][]bool{{true, true, false, true}, {false, true, true, false}}), "M0 0.5h2M3 0.5h1M1 1.5h2"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestMoneyLinesUpInATable(t *testing.T) {
	amounts := templ.Join(Net(25), Net(-500), Money(0))
	for got, want := range map[string][]string{
		draw(t, Page{}, Panel(""), amounts): {">+25¢<", ">−$5<", ">$0<"},
		draw(t, Page{}, Table(""), amounts): {">+$0.25<", ">−$5.00<", ">$0.00<"},
	} {
		for _, figure := range want {
			if !strings.Contains(got, figure) {
				t.Errorf("no %s in %s", figure, got)
			}
		}
	}
}
