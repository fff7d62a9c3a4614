package club_test

import (
	"testing"

	"houserules/domain/club"
	"houserules/domain/player"
)

// recorded is a club whose log holds names that would not all be accepted now.
func recorded(t *testing.T, names ...string) *fixture {
	f := clubOf(t)
	for i, name := range names {
		f.Club = f.After(club.PlayerAdded{Player: player.ID(i + 1), Name: name})
	}
	return f
}

func TestOneNameHoweverAKeyboardTypesIt(t *testing.T) {
	for name, others := range map[string][]string{
		"O'Neil":     {"O’Neil", "o‘neil", "OʼNeil", "O`Neil", "O´Neil", "O′Neil", "Ｏ＇Ｎｅｉｌ"},
		`Al "Ace" B`: {"Al “Ace” B", "Al „Ace“ B", "Al « Ace » B"},
		"Mary-Jo":    {"Mary–Jo", "Mary—Jo", "Mary\u2011Jo", "Mary − Jo"},
		"Zoë":        {"Zoe\u034f\u0308", "Zoë\u3164", "Zoë\ufe0f", "Z\u00adoë\u2800"},
		"ג'ורג'":     {"ג׳ורג׳"},
		"ケン":         {"ｹﾝ"},
	} {
		c := clubOf(t, name, "Bob")
		for _, other := range others {
			c.refused("already a player called " + name)(c.AddPlayer(other))
			c.refused("already a player called " + name)(c.Rename(2, other))
			if id, events, err := c.Welcome(other); id != 1 || len(events) > 0 || err != nil {
				t.Errorf("%+q is welcomed as player %d, with %v, %v", other, id, events, err)
			}
		}
	}
}

func TestNamesThatWouldMislead(t *testing.T) {
	c := clubOf(t, "Ann")
	for name, why := range map[string]string{
		"\u3164": "can be seen", "\u2800": "can be seen", "\u202eboB": "direction", "The cash box": "uses that name", "the  CASHBOX": "uses that name",
	} {
		c.refused(why)(c.AddPlayer(name))
		c.refused(why)(c.Rename(1, name))
	}
	c.refused("can be seen")(c.ChangeSettings(club.Settings{Name: "\u3164", Currency: "$"}))
	c.refused("can be seen")(c.ChangeSettings(club.Settings{Name: "Fridays", Currency: "\u3164"}))
}

func TestRecordedNamesAreShownHarmlesslyAndFindTheirPlayers(t *testing.T) {
	given := []string{"O'Neil", "O’Neil", "\u3164", "\u2800", "\u202eboB", "The cash box", "Ann\u3164", "Ann"}
	shown := []string{"O'Neil", "O’Neil", "Unnamed (3)", "Unnamed (4)", "boB", "The cash box (6)", "Ann (7)", "Ann"}
	c := recorded(t, given...)
	for i := range given {
		id := player.ID(i + 1)
		if c.Name(id) != shown[i] {
			t.Errorf("%+q is shown as %+q, want %+q", given[i], c.Name(id), shown[i])
		}
		for _, name := range []string{given[i], shown[i]} {
			if got, events, err := c.Welcome(name); got != id || len(events) > 0 || err != nil {
				t.Errorf("%+q is welcomed as player %d, with %v, %v", name, got, events, err)
			}
		}
	}
	c.refused("already a player")(c.AddPlayer("unnamed (3)"))
	c.do(c.Rename(8, "Annie"))
	if c.Name(7) != "Ann" {
		t.Errorf("the only Ann is shown as %+q", c.Name(7))
	}
}

func TestPlayersWhoShareANameCanBeRenamedOrMerged(t *testing.T) {
	c := recorded(t, "O'Neil", "O’Neil")
	c.refused("already a player called O'Neil")(c.Rename(2, "O'Neil"))
	c.do(c.Rename(2, "O’NEIL"))
	c.do(c.Merge(2, 1))
	if p, _ := c.Named("O’Neil"); p.ID != 1 {
		t.Errorf("after the merge, the name finds %+v", p)
	}
	c.do(c.Unmerge(2))
	c.do(c.Rename(2, "Pat"))
	if p, _ := c.OnceNamed("O’Neil"); p.ID != 2 {
		t.Errorf("an old file's name finds %+v", p)
	}
}

func TestANicknameThatIsAnOrdinaryWordIsAName(t *testing.T) {
	c := recorded(t, "Nobody")
	c.do(c.AddPlayer("The Pot"))
	if c.Name(1) != "Nobody" || c.Name(2) != "The Pot" {
		t.Errorf("they are shown as %q and %q", c.Name(1), c.Name(2))
	}
}

func TestSomebodyWhoStillPlaysIsNotRetiredByAMerge(t *testing.T) {
	c := clubOf(t, "Bob", "Rob", "Robert")
	c.do(c.SetRetired(1, true))
	c.do(c.SetRetired(3, true))
	c.do(c.Merge(3, 1))
	if active := c.Active(); len(active) != 1 || active[0].Name != "Rob" {
		t.Errorf("after merging two who have retired: %+v", active)
	}
	c.do(c.Merge(2, 1))
	if active := c.Active(); len(active) != 1 || active[0].Name != "Bob" {
		t.Errorf("after merging one who plays: %+v", active)
	}
}
