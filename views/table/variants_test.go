package table

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/a-h/templ"

	"houserules/domain/catalogue"
	"houserules/domain/catalogue/cataloguetest"
	"houserules/domain/hand"
	"houserules/domain/simulate"
	"houserules/views/internal/sample"
)

func html(t *testing.T, view templ.Component) string {
	t.Helper()
	var out strings.Builder
	if err := view.Render(t.Context(), &out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// controls lists what the screen, with its sheet of further answers, must hold for a prompt to be answered in every legal way.
func controls(s Scene) (marks []string) {
	p := s.prompt
	for _, o := range p.Options {
		marks = append(marks, `name="option" value="`+string(o.ID)+`"`, templ.EscapeString(o.Label))
	}
	for _, id := range p.Slots {
		marks = append(marks, `data-slot="`+num(id)+`"`)
	}
	for _, seat := range p.Players.From {
		marks = append(marks, `name="seats" value="`+num(seat)+`"`)
	}
	for _, pick := range p.Picks {
		for _, id := range pick.From {
			if c := s.hand.Slot(id); c.Up || c.Card.Seen() {
				marks = append(marks, `name="slots" value="`+num(id)+`"`)
			}
		}
	}
	for _, c := range p.Choices {
		for _, o := range c.Options {
			marks = append(marks, `name="choice.`+num(c.Seat)+`" value="`+string(o.ID)+`"`)
		}
	}
	for _, a := range p.Amounts {
		marks = append(marks, `name="amount.`+num(a.Seat)+`"`)
	}
	return marks
}

func TestEveryPromptOfEveryVariantCanBeAnsweredOnTheScreen(t *testing.T) {
	levels := []hand.Level{hand.Everything, hand.Everything, hand.ShowdownOnly, hand.Everything, hand.ResultOnly}
	for i, game := range cataloguetest.Variants(t) {
		s := sample.Seated(min(2+i%6, game.Seats))
		s = s.Then(s.Night.Deal(game, s.Club.StakesFor(game), levels[i%len(levels)], s.Club.Name))
		players := simulate.NewPlayers(rand.New(rand.NewPCG(uint64(i), 2)), simulate.Erratic)
		for ; s.Night.InPlay(); s = s.Then(s.Night.Answer(players.Answer(s.Night.Hand))) {
			scene := SeenBy(s.Club, s.Night, s.Night.Records()[0].Actor)
			page := html(t, scene.View()) + html(t, scene.moreSheet())
			for _, mark := range controls(scene) {
				if !strings.Contains(page, mark) {
					t.Fatalf("%s asks %q, and the screen has no %s", catalogue.Title(game, ""), scene.prompt.Say, mark)
				}
			}
		}
		if page := html(t, sceneOf(s).Watch()); !strings.Contains(page, "The last ruling") {
			t.Errorf("%s ended with no ruling for the phones", catalogue.Title(game, ""))
		}
	}
}
