package club_test

import (
	"slices"
	"strings"
	"testing"

	"houserules/domain/club"
	"houserules/domain/event"
	"houserules/domain/player"
)

// fixture is a club that takes each decision as it is made.
type fixture struct {
	*club.Club
	t *testing.T
}

func clubOf(t *testing.T, names ...string) *fixture {
	f := &fixture{club.New(), t}
	for _, name := range names {
		f.do(f.AddPlayer(name))
	}
	return f
}

func (f *fixture) do(events []event.Event, err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
	f.Club = f.After(events...)
}

func (f *fixture) refused(want string) func([]event.Event, error) {
	return func(events []event.Event, err error) {
		f.t.Helper()
		if err == nil || !strings.Contains(err.Error(), want) || len(events) > 0 {
			f.t.Errorf("got %v and %v, want a refusal with %q", events, err, want)
		}
	}
}

func TestNamesThatDifferInCaseOrSpacesAreOneName(t *testing.T) {
	c := clubOf(t, "  Mary   Zoë ")
	for _, name := range []string{"mary zoë", "MARY\u00a0ZOË", "MaryZoe\u0308", "\u200bMary Zoë"} {
		c.refused("already a player called Mary Zoë")(c.AddPlayer(name))
	}
	c.refused("cannot be empty")(c.AddPlayer(" \u200b"))
	c.do(c.AddPlayer("Mary Zoe"))
}

func TestRenameLeavesTheOldSnapshotAlone(t *testing.T) {
	c := clubOf(t, "Ann", "Bob")
	before := c.Club
	c.refused("already a player called Bob")(c.Rename(1, "bob"))
	c.do(c.Rename(1, "Annie"))
	if before.Name(1) != "Ann" || c.Name(1) != "Annie" || c.Version != 3 {
		t.Errorf("was %s, is %s at version %d", before.Name(1), c.Name(1), c.Version)
	}
	if _, ok := c.Named("Ann"); ok {
		t.Error("the old name is still held")
	}
	if p, _ := c.OnceNamed("ann"); p.ID != 1 {
		t.Errorf("the old name finds %+v", p)
	}
}

func TestMergesChainAndComeUndone(t *testing.T) {
	c := clubOf(t, "Rob", "Bobby", "Bob")
	c.do(c.Merge(1, 2))
	c.do(c.Merge(2, 3))
	c.refused("has been merged into Bob")(c.Merge(3, 1))
	c.refused("somebody else")(c.Merge(3, 3))
	c.refused("another name of Bob")(c.AddPlayer("rob"))
	if c.Name(1) != "Bob" || len(c.Players()) != 1 || !slices.Equal(c.Aliases(3), []player.ID{1, 2, 3}) {
		t.Errorf("after merging: %+v", c.Players())
	}
	c.do(c.Unmerge(2))
	if c.Name(1) != "Bobby" || len(c.Players()) != 2 {
		t.Errorf("after undoing: %+v", c.Players())
	}
	c.refused("not been merged")(c.Unmerge(2))
}

func TestWelcomeFindsAddsOrBringsBack(t *testing.T) {
	c := clubOf(t, "Ann", "Bob")
	c.do(c.SetRetired(2, true))
	if len(c.Active()) != 1 {
		t.Fatalf("active: %+v", c.Active())
	}
	for i, name := range []string{"ann", "BOB", "Cy"} {
		id, events, err := c.Welcome(name)
		c.do(events, err)
		if id != player.ID(i+1) {
			t.Errorf("%s is player %d", name, id)
		}
	}
	if len(c.Active()) != 3 {
		t.Errorf("active: %+v", c.Active())
	}
}

func TestSettings(t *testing.T) {
	c := clubOf(t)
	good := club.Settings{Name: " Fridays ", Currency: "CHF", TimeZone: "America/New York", Chips: []club.Chip{{Colour: "Red", Value: 50}, {Colour: "White", Value: 10}}}
	c.do(c.ChangeSettings(good))
	s := c.Settings
	if s.Name != "Fridays" || s.Currency.Format(500) != "CHF 5" || s.Location().String() != "America/New_York" || s.Chips[0].Colour != "White" {
		t.Errorf("got %+v", s)
	}
	for want, spoil := range map[string]func(*club.Settings){
		"not a time zone": func(s *club.Settings) { s.TimeZone = "Mars/Olympus" },
		"not a currency":  func(s *club.Settings) { s.Currency = "=1" },
		"listed twice":    func(s *club.Settings) { s.Chips = []club.Chip{{Colour: "Red", Value: 5}, {Colour: "red", Value: 10}} },
		"at least 0.01":   func(s *club.Settings) { s.Chips = []club.Chip{{Colour: "Red", Value: 0}} },
	} {
		bad := good
		spoil(&bad)
		c.refused(want)(c.ChangeSettings(bad))
	}
}
