package games

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"net/url"
	"slices"

	"github.com/a-h/templ"

	"houserules/domain/builder"
	"houserules/domain/catalogue"
	"houserules/domain/club"
	"houserules/domain/readaloud"
	"houserules/domain/refusal"
	"houserules/domain/rules"
	"houserules/domain/rulesfile"
	"houserules/http/internal/web"
	"houserules/internal/commands"
	"houserules/projections"
	"houserules/views/games"
	"houserules/views/ui"
)

// startDraft opens the builder on a copy of a game (?from=ID), on one of the club's own (?change=ID) or, with any
// other query, on a bare game. With none it asks where to start.
func startDraft(c *web.Context, now projections.Present) error {
	cl, query := now.Club, maps.Clone(c.QueryParams())
	work := games.Workshop{Draft: builder.Vary(builder.Bare())}
	if id := rules.GameID(query.Get("change")); id != "" {
		query.Del("twist") // one that is ticked on the rules page is for one hand, and no part of the game
		r, err := asked(cl, id, query)
		if err != nil {
			return err
		}
		work = games.Workshop{Draft: builder.Start(r), BasedOn: versionsOf(cl, id)}
	} else if id := rules.GameID(query.Get("from")); id != "" {
		r, err := asked(cl, id, query)
		if err != nil {
			return err
		}
		work.Draft = builder.Vary(builder.InChips(r, cl.Stakes().Chip))
	}
	return c.Render(templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		// A refused draft has other steps and fields than the game that it began as.
		if refused := ui.From(ctx).Refused; refused != nil && refused.Action == games.BuilderAction && len(refused.Typed) > 0 {
			work = sentWork(cl, refused.Typed)
		} else if len(query) == 0 {
			return games.StartsPage(catalogue.Starts(), cl.Games()).Render(ctx, w)
		}
		return workshop(now, work).Render(ctx, w)
	}))
}

// versionsOf is 0 for a game that is not the club's own.
func versionsOf(cl *club.Club, id rules.GameID) int {
	own, _ := cl.Invention(id)
	return len(own.Versions)
}

// sentWork reads the builder's form.
func sentWork(cl *club.Club, form url.Values) games.Workshop {
	basedOn := (&web.Fields{Values: form}).Optional(games.BasedOnField).IntOr(0)
	return games.Workshop{Draft: builder.ReadAt(form, cl.StakesFor), Sent: true, BasedOn: basedOn}
}

// workshop draws a draft, with what the club has to say of it.
func workshop(now projections.Present, w games.Workshop) templ.Component {
	cl, r := now.Club, w.Draft.Rules
	w.Draft.CheckPrices(cl.StakesFor(r))
	w.Script = readaloud.Of(r, cl.Settings.Currency)
	if now.Tonight != nil {
		w.Players = len(now.Tonight.Ready())
	}
	if own, ok := cl.Invention(r.ID); ok {
		w.Next, w.Replaces = len(own.Versions)+1, own.Latest().Name
	}
	return games.BuilderPage(w)
}

// takeDraft answers every button of the builder's form.
func takeDraft(c *web.Context, now projections.Present) error {
	work, do := sentWork(now.Club, c.Form()), c.FormValue(games.DoField)
	if do == "" {
		return c.Render(workshop(now, work))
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
	if draft.Unnamed {
		var saved rules.GameID
		r.Name, saved = freeName(now.Club, r)
		if saved != "" {
			return c.Done(games.Address(saved), "We have this game already, and it is in the picker.")
		}
	}
	return saveDraft(c, r, work.BasedOn)
}

// freeName numbers a name that was made for a game, if another has it. If that is the very same game, it returns its id.
func freeName(cl *club.Club, r rules.Rules) (name string, saved rules.GameID) {
	all := cl.Games()
	name = r.Name
	for n := 2; ; n++ {
		i := slices.IndexFunc(all, func(g catalogue.Game) bool { return club.NameKey(g.Name) == club.NameKey(name) })
		if i < 0 {
			return name, ""
		}
		if own, ok := cl.Invention(all[i].ID); ok && playedAlike(own.Latest(), r) {
			return name, all[i].ID
		}
		name = fmt.Sprintf("%s %d", r.Name, n)
	}
}

func playedAlike(a, b rules.Rules) bool {
	b.ID, b.Name, b.Version = a.ID, a.Name, a.Version
	return bytes.Equal(rulesfile.Write(a), rulesfile.Write(b))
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
func importDraft(c *web.Context, now projections.Present) error {
	content, _, err := c.Upload("file", "Choose a rules file to open.")
	if err != nil {
		return err
	}
	r, err := rulesfile.Read(bytes.NewReader(content))
	if err != nil {
		return err
	}
	return c.Render(workshop(now, games.Workshop{Draft: builder.Start(r), Sent: true}))
}
