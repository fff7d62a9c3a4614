package games

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"net/url"

	"github.com/a-h/templ"

	"houserules/domain/builder"
	"houserules/domain/club"
	"houserules/domain/readaloud"
	"houserules/domain/refusal"
	"houserules/domain/rules"
	"houserules/domain/rulesfile"
	"houserules/http/internal/web"
	"houserules/internal/commands"
	"houserules/views/games"
	"houserules/views/ui"
)

// startDraft opens the builder on nothing, on a copy of a game (?from=ID), or on one of the club's own (?change=ID).
func startDraft(c *web.Context, cl *club.Club) (err error) {
	r, basedOn := builder.Blank(), 0
	if id := rules.GameID(c.QueryParam("change")); id != "" {
		// A twist that is ticked on the rules page is for one hand, and no part of the game.
		query := maps.Clone(c.QueryParams())
		query.Del("twist")
		r, err = asked(cl, id, query)
		basedOn = versionsOf(cl, id)
	} else if id := rules.GameID(c.QueryParam("from")); id != "" {
		r, err = asked(cl, id, c.QueryParams())
		r.ID, r.Name = "", r.Name+", Our Way"
	}
	if err != nil {
		return err
	}
	return c.Render(templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		work := games.Workshop{Draft: builder.Start(r), BasedOn: basedOn}
		// A refused draft has other steps and fields than the game that it began as.
		if refused := ui.From(ctx).Refused; refused != nil && refused.Action == games.BuilderAction && len(refused.Typed) > 0 {
			work = sentWork(refused.Typed)
		}
		return workshop(cl, work).Render(ctx, w)
	}))
}

// versionsOf is 0 for a game that is not the club's own.
func versionsOf(cl *club.Club, id rules.GameID) int {
	own, _ := cl.Invention(id)
	return len(own.Versions)
}

// sentWork reads the builder's form.
func sentWork(form url.Values) games.Workshop {
	basedOn := (&web.Fields{Values: form}).Optional(games.BasedOnField).IntOr(0)
	return games.Workshop{Draft: builder.Read(form), Sent: true, BasedOn: basedOn}
}

// workshop draws a draft, with what the club has to say of it.
func workshop(cl *club.Club, w games.Workshop) templ.Component {
	r := w.Draft.Rules
	w.Draft.CheckPrices(cl.StakesFor(r))
	w.Script, w.Sources = readaloud.Of(r, cl.Settings.Currency), cl.Games()
	if own, ok := cl.Invention(r.ID); ok {
		w.Next, w.Replaces = len(own.Versions)+1, own.Latest().Name
	}
	return games.BuilderPage(w)
}

// takeDraft answers every button of the builder's form.
func takeDraft(c *web.Context, cl *club.Club) error {
	work, do := sentWork(c.Form()), c.FormValue(games.DoField)
	if do == "" {
		return c.Render(workshop(cl, work))
	}
	draft := work.Draft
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
	return saveDraft(c, r, work.BasedOn)
}

func saveDraft(c *web.Context, r rules.Rules, basedOn int) error {
	receipt, err := c.Run(web.AnyVersion, func(tx *commands.Tx) error { return tx.SaveGame(r, basedOn) })
	if err != nil {
		return err
	}
	cl := receipt.Present.Club
	// A new game is found by its name, which is its alone, because a form that is sent twice decides nothing the second time.
	isNew := versionsOf(cl, r.ID) == 0
	for _, own := range cl.Inventions() {
		saved := own.Latest()
		if saved.ID == r.ID || isNew && !own.Shelved && club.NameKey(saved.Name) == club.NameKey(r.Name) {
			return c.Done(games.Address(saved.ID), fmt.Sprintf("Version %d is saved, and is in the picker.", saved.Version))
		}
	}
	return c.Done("/games", "")
}

// importDraft opens a rules file in the builder. Nothing is kept until it is saved from there.
func importDraft(c *web.Context, cl *club.Club) error {
	content, _, err := c.Upload("file", "Choose a rules file to open.")
	if err != nil {
		return err
	}
	r, err := rulesfile.Read(bytes.NewReader(content))
	if err != nil {
		return err
	}
	return c.Render(workshop(cl, games.Workshop{Draft: builder.Start(r), Sent: true}))
}
