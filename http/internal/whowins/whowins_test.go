package whowins_test

import (
	"net/http"
	"net/url"
	"slices"
	"testing"

	"houserules/domain/cards"
	"houserules/domain/catalogue"
	"houserules/domain/club"
	"houserules/domain/question"
	"houserules/domain/role"
	"houserules/domain/rules"
	"houserules/events"
	"houserules/http/internal/webtest"
	"houserules/projections"
)

// send presses one button of the page's form, or changes some of its fields.
func send(viewer *webtest.Client, page *webtest.Reply, changes url.Values) *webtest.Reply {
	form := page.Form("/who-wins")
	for name, values := range changes {
		form[name] = values
	}
	return viewer.Get("/who-wins?" + form.Encode()).OK()
}

func TestEveryGameReachesARuling(t *testing.T) {
	viewer := webtest.Start(t).Pair(role.Viewer)
	for _, game := range catalogue.Games() {
		r, err := catalogue.Build(game.ID, nil, nil)
		if err != nil {
			t.Fatal(err)
		}
		sheet, deck := question.NewSheet(r, 0, 0), cards.Deck()
		page := viewer.Get("/who-wins?claim=pair&declared=both&declared=low&game=" + string(game.ID)).OK()
		for _, place := range sheet.Places {
			for range place.Size {
				page, deck = send(viewer, page, url.Values{"card": {deck[0].String()}}), deck[1:]
			}
			if place.Size == 0 && place.Player >= 0 {
				page, deck = send(viewer, page, url.Values{"card": {deck[0].String()}}), deck[1:]
				page = send(viewer, page, url.Values{"do": {"next"}})
			}
		}
		page.Omits("Card pad", "notice warn")
		if !slices.Contains(page.Attributes("ul", "class"), "ruling-why") {
			t.Errorf("%s has no ruling: %s", game.ID, page.Text())
		}
	}
}

func TestOptionsPotAndAChangeOfGame(t *testing.T) {
	viewer := webtest.Start(t).Pair(role.Viewer)
	page := viewer.Get("/who-wins?game=five-card-draw&hand=As2d3c4h6s&hand=KsKdKc9h9s").OK().Says("Player 2 wins")
	page = send(viewer, page, url.Values{"option.goal": {"high-low"}, "pot": {"3.05"}}).Says("Player 1 takes $1.50 and Player 2 takes $1.55")

	send(viewer, page, url.Values{"pot": {"lots"}}).Says(`"lots" is not an amount`).Omits("share it")
	mistyped := send(viewer, page, url.Values{"option.wild": {"jokers"}}).Says(`"jokers" is not a value`).Omits("wins with")
	send(viewer, mistyped, url.Values{"option.wild": {"A"}}).Says("Player 1 and Player 2 share it")

	// The cards stay; the options, and a twist that cannot be laid over the new game, go.
	send(viewer, page, url.Values{"game": {"seven-card-stud"}}).Says("Player 1: card 6 of 7")
	send(viewer, page, url.Values{"game": {"seven-twenty-seven"}, "twist": {"running-wild"}}).Says("Player 1 must declare")
	viewer.Get("/who-wins?game=snap").Is(http.StatusNotFound).Says("snap")
}

func TestAnAddressOfNonsenseStillGivesAPage(t *testing.T) {
	viewer := webtest.Start(t).Pair(role.Viewer)
	for _, query := range []string{
		"at=99&card=As", "at=-7&to=99", "card=??", "remove=zz", "drop=9&do=dance", "hand=zz&hand=AsAs&round=-1",
		"game=holdem&board=????????????&declared=x&declared=y&declared=z", "game=bullshit&claim=flush&claim=2&claim=x",
		"game=jacks-and-piss&option.re-piss=on&previous=x", "twist=wet",
	} {
		viewer.Get("/who-wins?" + query).OK().Says("Clear the cards")
	}
}

func TestAnInventedGame(t *testing.T) {
	site := webtest.Start(t)
	game, err := catalogue.Build("five-card-draw", rules.Options{"wild": "4"}, nil)
	if err != nil {
		t.Fatal(err)
	}
	game.ID, game.Name, game.Options = "", "<b>Fours</b>", nil
	invented, err := club.New().Invent(game)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := site.Store.Run(t.Context(), events.Command{ID: "invent"}, func(tx *projections.Tx) error { return tx.RecordClub(invented) }); err != nil {
		t.Fatal(err)
	}
	site.Pair(role.Viewer).Get("/who-wins?hand=4s4d2c7h9s&hand=AsAdKcKh3s&game="+string(invented.Rules.ID)).OK().
		Says("<b>Fours</b>", "Player 1 wins with three nines", "fours are wild")
}

func TestABoardStaysOnlyInAGameThatLaysItOutAlike(t *testing.T) {
	viewer := webtest.Start(t).Pair(role.Viewer)
	for _, c := range []struct{ from, to, want string }{
		{"steel-pentagon", "two-solitudes", ""},
		{"steel-pentagon", "iron-cross", ""},
		{"seven-card-stud", "holdem", ""},
		{"holdem", "omaha", "Kh2h5d4c9s"},
	} {
		page := viewer.Get("/who-wins?board=Kh2h5d4c9s&hand=As3s&game=" + c.from)
		form := send(viewer, page, url.Values{"game": {c.to}}).Form("/who-wins")
		if form.Get("board") != c.want || form.Get("hand") != "As3s" {
			t.Errorf("%s to %s: the board is %q and the hand %q", c.from, c.to, form.Get("board"), form.Get("hand"))
		}
	}
}

func TestUpCardsStayInTheHandWhenTheGameChanges(t *testing.T) {
	viewer := webtest.Start(t).Pair(role.Viewer)
	page := viewer.Get("/who-wins?game=chicago&hand=As3s4d&up=KhKd9c2c")
	if got := send(viewer, page, url.Values{"game": {"seven-card-stud"}}).Form("/who-wins").Get("hand"); got != "As3s4dKhKd9c2c" {
		t.Errorf("the hand is %q", got)
	}
}

func TestTheHeadlineNamesTheBoardWhenItWins(t *testing.T) {
	viewer := webtest.Start(t).Pair(role.Viewer)
	const long = "/who-wins?game=triplets&option.long=on&board=KsKhKdKcQsQh9d9c8s&"
	viewer.Get(long + "hand=As2d3c&hand=JdJc7h").OK().Says("Player 1 and the board share it")
}

func TestALinkCanNameBothJokersAlike(t *testing.T) {
	viewer := webtest.Start(t).Pair(role.Viewer)
	viewer.Get("/who-wins?game=five-card-draw&option.jokers=2&hand=JkJk2c2d9s&hand=AsAdAc3h4h").OK().Says("Player 1 wins", "four twos")
}
