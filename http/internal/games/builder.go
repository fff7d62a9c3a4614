package games

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/a-h/templ"

	"houserules/domain/builder"
	"houserules/domain/club"
	"houserules/domain/event"
	"houserules/domain/readaloud"
	"houserules/domain/refusal"
	"houserules/domain/rules"
	"houserules/domain/rulesfile"
	"houserules/http/internal/web"
	"houserules/views/games"
	"houserules/views/ui"
)

// startDraft opens the builder on nothing, on a copy of a game (?from=ID), or on one of the club's own (?change=ID).
func startDraft(c *web.Context) error {
	cl, err := c.Store.Club(c.Ctx())
	if err != nil {
		return err
	}
	r := builder.Blank()
	change := c.QueryParam("change")
	if id := cmp.Or(change, c.QueryParam("from")); id != "" {
		if r, err = asked(cl, rules.GameID(id), c.QueryParams()); err != nil {
			return err
		}
		if change == "" {
			r.ID, r.Name = "", r.Name+", Our Way"
		}
	}
	return c.Render(templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		draft := builder.Start(r)
		// A refused draft has other steps and fields than the game that it began as.
		if refused := ui.From(ctx).Refused; refused != nil && refused.Action == games.BuilderAction && len(refused.Typed) > 0 {
			draft = builder.Read(refused.Typed)
		}
		return workshop(cl, draft).Render(ctx, w)
	}))
}

func workshop(cl *club.Club, draft builder.Draft) templ.Component {
	w := games.Workshop{Draft: draft, Script: readaloud.Of(draft.Rules, cl.Settings.Currency), Sources: cl.Games()}
	if own, ok := cl.Invention(draft.Rules.ID); ok {
		w.Next = len(own.Versions) + 1
	}
	return games.BuilderPage(w)
}

func showDraft(c *web.Context, draft builder.Draft) error {
	cl, err := c.Store.Club(c.Ctx())
	if err != nil {
		return err
	}
	return c.Render(workshop(cl, draft))
}

// takeDraft answers every button of the builder's form.
func takeDraft(c *web.Context) error {
	draft, do := builder.Read(c.Form()), c.FormValue(games.DoField)
	if do == "" {
		return showDraft(c, draft)
	}
	if len(draft.Problems) > 0 {
		return refusal.Invalidf("%s", draft.Problems[0])
	}
	r := draft.Rules
	switch do {
	case games.DoExport:
		r.ID = cmp.Or(r.ID, rules.IDFor(r.Name))
		if err := r.Check(); err != nil {
			return err
		}
		return sendRules(c, r)
	case games.DoSaveNew:
		r.ID = ""
	}
	return saveDraft(c, r)
}

func saveDraft(c *web.Context, r rules.Rules) error {
	cl, err := changeClub(c, func(cl *club.Club) ([]event.Event, error) {
		invented, err := cl.Invent(r)
		return []event.Event{invented}, err
	})
	if err != nil {
		return err
	}
	// The game is found by its name, which is its alone, because a form that is sent twice decides nothing the second time.
	for _, own := range cl.Inventions() {
		if saved := own.Latest(); saved.Name == r.Name && !own.Shelved {
			return c.Done(games.Address(saved.ID), fmt.Sprintf("Version %d is saved, and is in the picker.", saved.Version))
		}
	}
	return c.Done("/games", "")
}

// importDraft opens a rules file in the builder. Nothing is kept until it is saved from there.
func importDraft(c *web.Context) error {
	upload, err := c.FormFile("file")
	if err != nil {
		return refusal.Invalidf("Choose a rules file to open.")
	}
	file, err := upload.Open()
	if err != nil {
		return err
	}
	r, err := rulesfile.Read(file)
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	return showDraft(c, builder.Start(r))
}
