package ledger

import (
	"houserules/domain/calendar"
	"houserules/domain/club"
	"houserules/domain/event"
	"houserules/domain/ledger"
	"houserules/http/internal/web"
	views "houserules/views/ledger"
)

func showSeasons(c *web.Context, book *ledger.Book) error {
	return c.Render(views.Seasons(book))
}

func showReview(c *web.Context, book *ledger.Book) error {
	season, err := book.FindSeason(c.Param("season"))
	if err != nil {
		return err
	}
	return c.Render(views.Review(book, season))
}

// nameSeason adds a season or, given its number, changes one.
func nameSeason(c *web.Context) error {
	f := c.Fields()
	season := club.Season{
		ID: club.SeasonID(f.Optional("id").Int()), Name: f.Text("name"),
		First: web.Parse(f.Required("first").Called("The season's first day"), calendar.ParseDate),
		Last:  web.Parse(f.Required("last").Called("The season's last day"), calendar.ParseDate),
	}
	if f.Err != nil {
		return f.Err
	}
	return c.DoOnClub(views.SeasonsURL, "The season is saved.", func(cl *club.Club) ([]event.Event, error) { return cl.NameSeason(season) })
}

func removeSeason(c *web.Context) error {
	f := c.Fields()
	id := club.SeasonID(f.Required("id").Int())
	if f.Err != nil {
		return f.Err
	}
	return c.DoOnClub(views.SeasonsURL, "The season is removed. Its nights count for their calendar year again.",
		func(cl *club.Club) ([]event.Event, error) { return cl.RemoveSeason(id) })
}

func setNextGame(c *web.Context) error {
	f, game, message := c.Fields(), club.NextGame{}, "No game is planned."
	if f.Text("do") != "call-off" {
		game = club.NextGame{Date: web.Parse(f.Required("date").Called("The date of the next game"), calendar.ParseDate), Note: f.Text("note")}
		message = "The next game is on " + game.Date.Long() + "."
	}
	if f.Err != nil {
		return f.Err
	}
	return c.DoOnClub("/settings", message, func(cl *club.Club) ([]event.Event, error) { return cl.SetNextGame(game, cl.DateAt(c.Now())) })
}
