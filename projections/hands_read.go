package projections

import (
	"context"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"houserules/domain/calendar"
	"houserules/domain/event"
	"houserules/domain/history"
	"houserules/domain/night"
	"houserules/domain/refusal"
)

// listings dresses the rows of hands that a subquery picks, so that only one page of them is ever joined.
func listings(picked, order string) string {
	return `
		select h.night, h.hand, h.began, n.date, game, name, twists, level, started, over, void, deals, h.pot, players, nets, winners, settled,
		       exists (select from stars s where (s.night, s.hand, s.began) = (h.night, h.hand, h.began)),
		       d.flagged > 0, d.unresolved > 0, d.amended > 0, n.currency
		from (` + picked + `) h
		join hand_nights n using (night)
		cross join lateral (
			select count(*) as flagged, count(*) filter (where outcome = 'open') as unresolved,
			       count(*) filter (where outcome in ('amended', 'voided')) as amended
			from disputes d where (d.night, d.hand, d.began) = (h.night, h.hand, h.began)) d
		order by ` + order
}

// HandsBefore returns up to size hands that are older than a place; the zero Place is after them all.
// A page is found by key and never by counting, so it costs the same however far back it is.
func (s *Store) HandsBefore(ctx context.Context, f history.Filter, place history.Place, size int) (history.Page, error) {
	beyond := "(night, hand) < (@night, @hand)"
	if place == (history.Place{}) {
		beyond = "true"
	}
	hands, err := s.hands(ctx, f, beyond, "night desc, hand desc", place, size+1)
	return history.Page{Hands: hands[:min(len(hands), size)], Newer: place != history.Place{}, Older: len(hands) > size}, err
}

// HandsAfter returns the page of hands that are just newer than a place, or the first page if they would not fill one.
func (s *Store) HandsAfter(ctx context.Context, f history.Filter, place history.Place, size int) (history.Page, error) {
	hands, err := s.hands(ctx, f, "(night, hand) > (@night, @hand)", "night, hand", place, size+1)
	if err != nil {
		return history.Page{}, err
	}
	if len(hands) <= size {
		return s.HandsBefore(ctx, f, history.Place{}, size)
	}
	slices.Reverse(hands)
	return history.Page{Hands: hands[1:], Newer: true, Older: true}, nil
}

func (s *Store) hands(ctx context.Context, f history.Filter, beyond, order string, place history.Place, limit int) ([]history.Listing, error) {
	where := []string{beyond}
	only := func(wanted bool, condition string) {
		if wanted {
			where = append(where, condition)
		}
	}
	only(len(f.Players) > 0, "players && @players::integer[]")
	for _, deed := range []struct {
		wanted bool
		doers  string
	}{{f.Legs, "won_legs"}, {f.Matched, "matched"}, {f.Won, "winners"}} {
		only(deed.wanted && len(f.Players) > 0, deed.doers+" && @players::integer[]")
		only(deed.wanted && len(f.Players) == 0, deed.doers+" <> '{}'")
	}
	only(f.Game != "", "game = @game")
	only(f.Night != 0, "night = @only")
	only(f.Pot != 0, "pot >= @pot")
	only(f.Starred, "(night, hand, began) in (select night, hand, began from stars)")
	only(f.Disputed, "(night, hand, began) in (select night, hand, began from disputes)")
	only(f.From != 0 || f.To != 0, "night = any (array(select night from hand_nights where date >= @from and (date <= @to or @to = 0)))")

	picked := `select * from hands where ` + strings.Join(where, " and ") + ` order by ` + order + ` limit @limit`
	// The best index depends on how rare the player, game or pot is, so each query is planned for its own values.
	return collect[history.Listing](ctx, s.db(), listings(picked, order), pgx.QueryExecModeCacheDescribe, pgx.NamedArgs{
		"night": place.Night, "hand": place.Hand, "limit": limit,
		"players": f.Players, "game": f.Game, "only": f.Night, "pot": f.Pot, "from": int32(f.From), "to": int32(f.To),
	})
}

// Listing returns one hand's row of the index, and whether its night has a later hand.
func (s *Store) Listing(ctx context.Context, n night.Number, hand int) (_ history.Listing, more bool, _ error) {
	rows, err := collect[history.Listing](ctx, s.db(),
		listings(`select * from hands where night = $1 and hand >= $2 order by hand limit 2`, "hand"), n, hand)
	if err != nil {
		return history.Listing{}, false, err
	}
	if len(rows) == 0 {
		return history.Listing{}, false, refusal.New(refusal.NotFound, "That night has no hand %d.", hand)
	}
	return rows[0], len(rows) > 1, nil
}

var errNoNight = refusal.New(refusal.NotFound, "There is no such night, or it was discarded.")

// DateOf returns a night's date without reading the night. It refuses as NotFound for one that was discarded.
func (s *Store) DateOf(ctx context.Context, n night.Number) (calendar.Date, error) {
	rows, err := collect[struct{ Date calendar.Date }](ctx, s.db(), `select date from hand_nights where night = $1`, n)
	if err != nil {
		return 0, err
	}
	if len(rows) == 0 {
		return 0, errNoNight
	}
	return rows[0].Date, nil
}

// Hand reads one hand back in today's names, without reading the rest of its night.
func (s *Store) Hand(ctx context.Context, n night.Number, hand int) (*history.Hand, error) {
	date, err := s.DateOf(ctx, n)
	if err != nil {
		return nil, err
	}
	records, err := s.HandRecords(ctx, n, hand)
	if err != nil {
		return nil, err
	}
	h, err := history.Read(n, hand, records)
	if err != nil {
		return nil, err
	}
	house, err := s.Club(ctx)
	if err != nil {
		return nil, err
	}
	h.Date = date
	return h.Named(house), nil
}

// Hand reads one hand back in today's names, as it stands under the lock. Its trail leaves out what was undone.
func (tx *Tx) Hand(n night.Number, hand int) (*history.Hand, error) {
	whole, err := tx.Night(n)
	if err != nil {
		return nil, err
	}
	if whole.IsDiscarded() {
		return nil, errNoNight
	}
	h, err := history.Read(n, hand, slices.DeleteFunc(whole.Records(), func(r event.Record) bool { return r.Hand != hand }))
	if err != nil {
		return nil, err
	}
	h.Date = whole.Date
	return h.Named(tx.Club()), nil
}

// PlayedGames lists the games that have been played. It hops along an index, one step to a game.
func (s *Store) PlayedGames(ctx context.Context) ([]history.PlayedGame, error) {
	return collect[history.PlayedGame](ctx, s.db(), `
		with recursive played as (
			(select game, name from hands order by game desc, night desc, hand desc limit 1)
			union all
			select next.* from played, lateral (
				select game, name from hands where game < played.game order by game desc, night desc, hand desc limit 1) next)
		select game, name from played`)
}
