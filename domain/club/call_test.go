package club_test

import (
	"maps"
	"net/url"
	"slices"
	"strings"
	"testing"

	"houserules/domain/catalogue"
	"houserules/domain/club"
	"houserules/domain/event"
	"houserules/domain/rules"
)

func call(t *testing.T, c *club.Club, choice club.Choice) club.Called {
	t.Helper()
	called, err := c.Call(choice)
	if err != nil {
		t.Fatal(err)
	}
	return called
}

func choiceIn(t *testing.T, query string) club.Choice {
	t.Helper()
	form, err := url.ParseQuery(query)
	if err != nil {
		t.Fatal(err)
	}
	return club.ChoiceFrom(form)
}

func playingBaseball(t *testing.T, c *club.Club, options rules.Options) *club.Club {
	t.Helper()
	return applying(t, c)(c.ChangeDefaults("baseball", club.GameDefaults{Options: options}))
}

func inventing(t *testing.T, c *club.Club, r rules.Rules) (*club.Club, rules.Rules) {
	t.Helper()
	invented, err := c.Invent(r)
	if err != nil {
		t.Fatal(err)
	}
	return c.After(invented), invented.Rules
}

func TestAgainKeepsTheDealersOptionsAndTakesTheRestFromToday(t *testing.T) {
	then := playingBaseball(t, club.New(), rules.Options{"four": "75¢", "steal": "on", "cap": "$3"})
	today := playingBaseball(t, then, rules.Options{"four": "$1", "steal": "on", "cap": "$4"})
	for query, want := range map[string]rules.Options{
		"": {"four": "$1", "steal": "on", "cap": "$4"},
		"option.four=0.75&option.steal=on&option.cap=3&option.home-run=off": {"four": "$1", "steal": "on", "cap": "$4"},
		"option.four=2&option.steal=on&option.cap=3":                        {"four": "$2", "steal": "on", "cap": "$4"},
		"option.four=0.50&option.steal=off&option.cap=":                     nil,
		"option.little-league=on":                                           {"four": "$1", "steal": "on", "little-league": "on"},
	} {
		first := call(t, then, choiceIn(t, "game=baseball&twist=running-wild&"+query))
		again := call(t, today, today.Again(first.Rules, first.Own)).Rules
		if !maps.Equal(again.Options, want) || !slices.Equal(again.Twists, first.Rules.Twists) {
			t.Errorf("%q: got %v with %v, want %v with the twist", query, again.Options, again.Twists, want)
		}
	}
}

func TestAgainKeepsEveryOptionOfAHandThatDoesNotSayWhoseTheyWere(t *testing.T) {
	played := call(t, club.New(), choiceIn(t, "game=baseball&option.four=0.75")).Rules
	today := playingBaseball(t, club.New(), rules.Options{"four": "$1", "steal": "on"})
	if again := call(t, today, today.Again(played, nil)).Rules; !maps.Equal(again.Options, played.Options) {
		t.Errorf("got %v, want %v", again.Options, played.Options)
	}
}

func TestAgainDealsTheLatestVersionUnlessItIsPutAway(t *testing.T) {
	r := call(t, club.New(), club.Choice{Game: "baseball"}).Rules
	r.Name = "Kitchen Sink"
	c, r := inventing(t, club.New(), r)
	first := call(t, c, club.Choice{Game: r.ID, Twists: []rules.TwistID{"running-wild"}})

	r.Name = "Kitchen Table"
	c, _ = inventing(t, c, r)
	for _, own := range []rules.Options{first.Own, nil} {
		if again := call(t, c, c.Again(first.Rules, own)).Rules; again.Version != 2 || again.Name != r.Name || len(again.Twists) != 1 {
			t.Errorf("got version %d of %s with %v", again.Version, again.Name, again.Twists)
		}
	}

	c = applying(t, c)(c.Shelve(r.ID, true))
	if _, err := c.Call(c.Again(first.Rules, first.Own)); err == nil || !strings.Contains(err.Error(), "Kitchen Table has been put away") {
		t.Errorf("got %v", err)
	}
}

func TestAGameWhoseNameTheCatalogueHasGainedCanBeBroughtBack(t *testing.T) {
	r, _ := catalogue.Build("seven-card-stud", nil, nil)
	r.ID, r.Name, r.Version = "our-razz", "Razz", 1
	c := applying(t, club.New())([]event.Event{club.GameInvented{Rules: r}, club.GameShelved{Game: r.ID, Shelved: true}}, nil)
	if c = applying(t, c)(c.Shelve(r.ID, false)); c.Games()[0].ID != r.ID {
		t.Errorf("the first game offered is %s", c.Games()[0].ID)
	}
}

func TestAgainKeepsTheNameOfAnotherGame(t *testing.T) {
	c := club.New()
	first := call(t, c, club.Choice{Game: club.AnotherGame, Name: "Screw Your Neighbour"})
	if again := call(t, c, c.Again(first.Rules, first.Own)).Rules; again.Name != first.Rules.Name {
		t.Errorf("got %q", again.Name)
	}
}

func TestAnOptionThatWasLeftAloneFollowsTheHouse(t *testing.T) {
	today := playingBaseball(t, club.New(), rules.Options{"four": "$1", "cap": "$4"})
	called := call(t, today, choiceIn(t, "game=baseball&usual.four=50¢&option.four=0.50&usual.cap=none&option.cap=2"))
	if !maps.Equal(called.Rules.Options, rules.Options{"four": "$1", "cap": "$2"}) || !maps.Equal(called.Own, rules.Options{"cap": "$2"}) {
		t.Errorf("got %v, of which the dealer chose %v", called.Rules.Options, called.Own)
	}
}

func TestAGamesNewNameMustBeVisible(t *testing.T) {
	c := clubOf(t)
	_, err := c.Call(club.Choice{Game: club.AnotherGame, Name: "\u3164"})
	c.refused("nothing that can be seen")(nil, err)
	r := call(t, c.Club, club.Choice{Game: "baseball"}).Rules
	r.Name = "\u2800"
	_, err = c.Invent(r)
	c.refused("nothing that can be seen")(nil, err)
}

func TestGamesWhoseNamesDifferOnlyInAQuoteCanStillBeEdited(t *testing.T) {
	straight := call(t, club.New(), club.Choice{Game: "baseball"}).Rules
	curly := straight
	straight.ID, straight.Name, curly.ID, curly.Name = "our-anns", "Ann's", "our-anns-2", "Ann’s"
	c := club.New().After(club.GameInvented{Rules: straight}, club.GameInvented{Rules: curly})
	if _, r := inventing(t, c, curly); r.ID != curly.ID || r.Version != 2 {
		t.Errorf("got version %d of %s", r.Version, r.ID)
	}
}
