package ledger

import (
	"cmp"
	"fmt"

	"houserules/domain/club"
	"houserules/domain/event"
	"houserules/domain/money"
	"houserules/domain/player"
	"houserules/domain/refusal"
	"houserules/http/internal/web"
	"houserules/internal/commands"
	"houserules/projections"
	views "houserules/views/ledger"
)

func playerID(c *web.Context) (player.ID, error) {
	id, err := c.Number("player")
	return player.ID(id), err
}

// onClub records a decision about the club, and goes on to a page.
func onClub(c *web.Context, next, message string, decide func(*club.Club) ([]event.Event, error)) error {
	if _, err := c.Run(web.AnyVersion, func(tx *commands.Tx) error { return tx.OnClub(decide) }); err != nil {
		return err
	}
	return c.Done(next, message)
}

// onPlayer is onClub for the player in the address.
func onPlayer(c *web.Context, message string, decide func(*club.Club, player.ID) ([]event.Event, error)) error {
	id, err := playerID(c)
	if err != nil {
		return err
	}
	return onClub(c, views.PlayerURL(id), message, func(cl *club.Club) ([]event.Event, error) { return decide(cl, id) })
}

func showPlayers(c *web.Context) error {
	book, err := c.Store.Book(c.Ctx())
	if err != nil {
		return err
	}
	return c.Render(views.Players(book))
}

// showPlayer shows a merged player as the one whom he was merged into, so old links hold.
func showPlayer(c *web.Context) error {
	id, noPlayer := playerID(c)
	period, page, noListing := listing(c)
	if err := cmp.Or(noPlayer, noListing); err != nil {
		return err
	}
	book, err := c.Store.Book(c.Ctx())
	if err != nil {
		return err
	}
	p, ok := book.Club.Player(book.Club.Resolve(id))
	if !ok {
		return refusal.New(refusal.NotFound, "There is no player %d.", id)
	}
	return c.Render(views.Player(book, p, period, page))
}

func addPlayer(c *web.Context) error {
	return onClub(c, "/players", "Added.", func(cl *club.Club) ([]event.Event, error) { return cl.AddPlayer(c.FormValue("name")) })
}

func rename(c *web.Context) error {
	return onPlayer(c, "Renamed, in past nights too.", func(cl *club.Club, id player.ID) ([]event.Event, error) {
		return cl.Rename(id, c.FormValue("name"))
	})
}

func retire(c *web.Context) error {
	retired, message := c.FormValue("retired") == "yes", "Back in the club."
	if retired {
		message = "Retired."
	}
	return onPlayer(c, message, func(cl *club.Club, id player.ID) ([]event.Event, error) { return cl.SetRetired(id, retired) })
}

func merge(c *web.Context) error {
	f := c.Fields()
	into := f.Required("into").Player()
	if f.Err != nil {
		return refusal.Invalidf("Choose the player to merge into.")
	}
	id, err := playerID(c)
	if err != nil {
		return err
	}
	if _, err := c.Run(web.AnyVersion, func(tx *commands.Tx) error { return tx.MergePlayers(id, into) }); err != nil {
		return err
	}
	return c.Done(views.PlayerURL(id), "Merged. That can be undone at the foot of this page.")
}

func unmerge(c *web.Context) error { return onPlayer(c, "The merge is undone.", (*club.Club).Unmerge) }

func showSettings(c *web.Context) error {
	cl, err := c.Store.Club(c.Ctx())
	if err != nil {
		return err
	}
	return c.Render(views.Settings(cl))
}

func changeSettings(c *web.Context) error {
	f := c.Fields()
	settings := club.Settings{Name: f.Get("name"), Currency: money.Currency(f.Get("currency")), TimeZone: f.Get("zone")}
	for i := range club.MaxChips {
		if colour := f.Get(views.ColourField(i)); f.Text(views.ColourField(i))+f.Text(views.ValueField(i)) != "" {
			value := f.Required(views.ValueField(i)).Called(fmt.Sprintf("The %.20s chip", colour)).Money()
			settings.Chips = append(settings.Chips, club.Chip{Colour: colour, Value: value})
		}
	}
	if f.Err != nil {
		return f.Err
	}
	if _, err := c.Run(projections.ClubStream, func(tx *commands.Tx) error { return tx.ChangeSettings(settings) }); err != nil {
		return err
	}
	return c.Done("/settings", "Saved.")
}
