package club_test

import (
	"net/url"
	"reflect"
	"strings"
	"testing"

	"houserules/domain/catalogue"
	"houserules/domain/club"
	"houserules/domain/event"
	"houserules/domain/money"
	"houserules/domain/rules"
)

// applying returns a function that takes a decision's results and gives the club after it.
func applying(t *testing.T, c *club.Club) func([]event.Event, error) *club.Club {
	return func(events []event.Event, err error) *club.Club {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return c.After(events...)
	}
}

func choose(t *testing.T, c *club.Club, query string) (rules.Rules, rules.Stakes) {
	t.Helper()
	form, err := url.ParseQuery(query)
	if err != nil {
		t.Fatal(err)
	}
	r, stakes, err := c.Choose(club.ChoiceFrom(form))
	if err != nil {
		t.Fatal(err)
	}
	return r, stakes
}

func TestTheDealerOverridesTheHouseDefaults(t *testing.T) {
	before := club.New()
	c := applying(t, before)(before.ChangeDefaults("baseball", club.GameDefaults{Options: rules.Options{"steal": "on", "cap": "$3"}}))
	for query, want := range map[string]rules.Options{
		"game=baseball": {"steal": "on", "cap": "$3"},
		"game=baseball&option.steal=off&option.cap=5":                                          {"cap": "$5"},
		"game=baseball&option.steal=off&option.cap=0.75":                                       {"cap": "75¢"},
		"game=baseball&option.steal=off&option.steal=on&option.cap=":                           {"steal": "on"},
		"game=three-five-seven&option.low-rounds=none&option.low-rounds=7&option.low-rounds=3": {"low-rounds": "3 7"},
		"game=three-five-seven&option.low-rounds=none":                                         nil,
	} {
		if r, _ := choose(t, c, query); !reflect.DeepEqual(r.Options, want) {
			t.Errorf("%s: got %v, want %v", query, r.Options, want)
		}
	}
	if r, _ := choose(t, before, "game=baseball"); r.Options != nil {
		t.Errorf("the earlier snapshot took up %v", r.Options)
	}
}

func TestStakes(t *testing.T) {
	c := club.New()
	c = applying(t, c)(c.ChangeStakes(rules.Stakes{Chip: 25, Blinds: []money.Cents{25, 50}, Limit: rules.NoLimit, Small: 50, Big: 30}))
	own := rules.DefaultStakes()
	own.Ante = 100
	c = applying(t, c)(c.ChangeDefaults("jacks-and-piss", club.GameDefaults{Stakes: &own}))

	for game, want := range map[string]rules.Stakes{
		"holdem":         {Currency: "$", Chip: 25, Blinds: []money.Cents{25, 50}, Limit: rules.NoLimit, Small: 50},
		"two-card-guts":  {Currency: "$", Chip: 25, Ante: 50, Limit: rules.NoLimit, Small: 50},
		"jacks-and-piss": {Currency: "$", Chip: 5, Ante: 100, Limit: rules.SpreadLimit, Small: 25, Big: 100, Raises: 3},
	} {
		if _, got := choose(t, c, "game="+game); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, want %+v", game, got, want)
		}
	}
	if _, err := c.ChangeStakes(rules.Stakes{Chip: 25, Ante: 10, Limit: rules.NoLimit, Small: 50}); err == nil {
		t.Error("an ante that no chip can pay was accepted")
	}
}

func TestAnotherGameNeedsAName(t *testing.T) {
	if r, _ := choose(t, club.New(), "game=other&name=+Acey++Deucey"); r.Name != "Acey Deucey" || r.Seats != rules.MaxSeats {
		t.Errorf("got %+v", r)
	}
	if _, _, err := club.New().Choose(club.Choice{Game: club.AnotherGame}); err == nil {
		t.Error("a game without a name was accepted")
	}
}

func TestInventedGamesHaveVersions(t *testing.T) {
	c := club.New()
	invent := func(r rules.Rules) rules.Rules {
		t.Helper()
		e, err := c.Invent(r)
		c = applying(t, c)([]event.Event{e}, err)
		return e.Rules
	}
	r, err := catalogue.Build("baseball", rules.Options{"steal": "on"}, nil)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := c.Invent(r); err == nil || !strings.Contains(err.Error(), "already a game called Baseball") {
		t.Errorf("got %v", err)
	}

	r.Name = "Rounders"
	first := invent(r)
	afterFirst := c
	edited := first
	edited.Name, edited.Seats = "Softball", 6
	second, namesake := invent(edited), invent(r)
	if first.ID != "our-rounders" || first.Version != 1 || first.Options != nil ||
		second.ID != first.ID || second.Version != 2 || namesake.ID != "our-rounders-2" {
		t.Errorf("got %s v%d, %s v%d and %s", first.ID, first.Version, second.ID, second.Version, namesake.ID)
	}
	if got, _ := choose(t, c, "game=our-rounders&twist=running-wild"); got.Version != 2 || len(got.Judging.Wilds) != 2 {
		t.Errorf("the dealer gets %+v", got)
	}
	if got, _ := choose(t, afterFirst, "game=our-rounders"); !reflect.DeepEqual(got, first) {
		t.Errorf("the earlier snapshot has %+v", got)
	}

	c = applying(t, c)(c.Shelve(first.ID, true))
	if got := c.Games(); len(got) != len(catalogue.Games())+1 || got[0].ID != namesake.ID {
		t.Errorf("a shelved game is still offered: %v", got[0].ID)
	}
	edited.Steps = edited.Steps[:3]
	if _, err := c.Invent(edited); err == nil || !strings.Contains(err.Error(), "no way to end") {
		t.Errorf("got %v", err)
	}
}

func TestFavourites(t *testing.T) {
	c := club.New()
	marked := applying(t, c)(c.MarkFavourite("omaha", true))
	unmarked := applying(t, marked)(marked.MarkFavourite("omaha", false))
	if c.Favourite("omaha") || !marked.Favourite("omaha") || unmarked.Favourite("omaha") {
		t.Error("only the middle snapshot should have the favourite")
	}
	if _, err := c.MarkFavourite("snap", true); err == nil {
		t.Error("an unknown game became a favourite")
	}
}
