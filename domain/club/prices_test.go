package club_test

import (
	"testing"

	"houserules/domain/catalogue"
	"houserules/domain/catalogue/cataloguetest"
	"houserules/domain/club"
	"houserules/domain/money"
	"houserules/domain/rules"
)

func stakesIn(chip money.Cents) rules.Stakes {
	return rules.Stakes{Chip: chip, Ante: chip, Limit: rules.SpreadLimit, Small: chip, Big: 4 * chip}
}

func TestEveryAmountOfEveryGameMustBeWholeChips(t *testing.T) {
	c := clubOf(t)
	for _, g := range catalogue.Games() {
		for _, o := range g.Options {
			if len(o.Amounts("33¢")) == 0 {
				continue
			}
			const want = "33¢ cannot be paid in 5¢ chips"
			options := cataloguetest.MeetNeeds(g, o)
			options[o.Name] = "33¢"
			_, err := c.Call(club.Choice{Game: g.ID, Options: options})
			c.refused(want)(nil, err)
			c.refused(want)(c.ChangeDefaults(g.ID, club.GameDefaults{Options: options}))

			needs := ""
			for name, value := range cataloguetest.MeetNeeds(g, o) {
				needs += "&option." + name + "=" + value
			}
			// Written hands are built by Choose, and take any amount.
			r, _ := choose(t, c.Club, "option."+o.Name+"=0.33&game="+string(g.ID)+needs)
			r.Name = "Ours"
			_, err = c.Invent(r)
			c.refused(want)(nil, err)

			if _, err := c.ChangeDefaults(g.ID, club.GameDefaults{Options: options, Stakes: new(stakesIn(1))}); err != nil {
				t.Errorf("with chips of its own: %v", err)
			}
		}
	}
}

func TestTheCataloguesAmountsAreRoundedUpToTheChips(t *testing.T) {
	c := clubOf(t)
	for _, chip := range []money.Cents{25, 100, 300} {
		c.do(c.ChangeStakes(stakesIn(chip)))
		for _, g := range catalogue.Games() {
			if own := call(t, c.Club, club.Choice{Game: g.ID}).Own; len(own) > 0 {
				t.Errorf("%s: the dealer is said to have chosen %v", g.ID, own)
			}
		}
	}
	if usual := c.Usual("three-five-seven"); usual["fine"] != "$3" || usual["cap"] != "$6" {
		t.Errorf("got %v", usual)
	}
}

func TestAPriceThatNewChipsCannotPayIsNotDealt(t *testing.T) {
	c := clubOf(t)
	c.do(c.ChangeDefaults("baseball", club.GameDefaults{Options: rules.Options{"four": "35¢"}}))
	c.do(c.ChangeStakes(stakesIn(25)))
	_, err := c.Call(club.Choice{Game: "baseball"})
	c.refused("Baseball: A price of 35¢ cannot be paid in 25¢ chips.")(nil, err)
	call(t, c.Club, choiceIn(t, "game=baseball&option.four=0.75"))
}
