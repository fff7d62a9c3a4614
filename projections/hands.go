package projections

import (
	"reflect"

	"houserules/domain/event"
	"houserules/domain/history"
	"houserules/domain/money"
	"houserules/domain/night"
	"houserules/domain/player"
	"houserules/events"
)

// StarStream holds the stars on hands.
const StarStream events.Stream = "stars"

// handIndex has a row for each hand that stands, and for each night but those that
// were discarded. A tap pays for it only when a hand begins, ends, or is settled or amended.
var handIndex = projection{
	name: "hands", version: 4,
	tables: []table{
		{"hand_nights", `create table hand_nights (night integer primary key, date integer not null, currency text not null)`},
		{"hands", `
			create table hands (
				night integer, hand integer, began bigint not null,
				game text collate "C" not null, name text not null, twists text[] not null, level text not null,
				started timestamptz not null, over boolean not null, void boolean not null, deals integer not null,
				pot bigint not null, players integer[] not null, nets bigint[] not null,
				won_legs integer[] not null, matched integer[] not null, winners integer[] not null, settled boolean not null,
				primary key (night, hand));
			create index on hands (game, night, hand);
			create index on hands (pot);
			create index on hands using gin (players) with (fastupdate = off)`},
		{"stars", `create table stars (night integer, hand integer, began bigint, primary key (night, hand, began))`},
	},
	night: indexHands,
	other: indexStars,
}

func indexHands(q queue, before, after *night.Night, records []event.Record) {
	if after.IsDiscarded() {
		q.Queue(`delete from hand_nights where night = $1`, after.Number)
		q.Queue(`delete from hands where night = $1`, after.Number)
		return
	}
	if !after.Started.IsZero() && (before.Date != after.Date || before.Currency != after.Currency) {
		q.Queue(`insert into hand_nights values ($1, $2, $3) on conflict (night) do update set date = $2, currency = $3`,
			after.Number, int32(after.Date), after.Currency)
	}
	if len(after.Played) < len(before.Played) {
		q.Queue(`delete from hands where night = $1 and hand > $2`, after.Number, len(after.Played))
	}
	seen := map[int]bool{0: true}
	for _, r := range records {
		if seen[r.Hand] || r.Hand > len(after.Played) {
			continue
		}
		seen[r.Hand] = true
		if s := after.Played[r.Hand-1]; r.Hand > len(before.Played) || !reflect.DeepEqual(s, before.Played[r.Hand-1]) {
			indexHand(q, after.Number, s)
		}
	}
}

func indexHand(q queue, n night.Number, s night.Summary) {
	players, nets := make([]player.ID, len(s.Players)), make([]money.Cents, len(s.Players))
	wonLegs, matched, winners := []player.ID{}, []player.ID{}, []player.ID{}
	for i, o := range s.Players {
		players[i], nets[i] = o.Player, o.Net
		if o.Legs > 0 {
			wonLegs = append(wonLegs, o.Player)
		}
		if o.Matches > 0 {
			matched = append(matched, o.Player)
		}
		if o.Winner {
			winners = append(winners, o.Player)
		}
	}
	twists := make([]string, len(s.Twists))
	for i, id := range s.Twists {
		twists[i] = string(id)
	}
	q.Queue(`insert into hands values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18)
		on conflict (night, hand) do update
			set (began, game, name, twists, level, started, over, void, deals, pot, players, nets, won_legs, matched, winners, settled)
			= ($3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18)`,
		n, s.Number, s.Began, s.Game, s.Name, twists, s.Level, s.Started, s.Over, s.Void, s.Deals, s.Pot, players, nets,
		wonLegs, matched, winners, s.Settled)
}

func indexStars(q queue, _ events.Stream, records []event.Record) {
	for _, r := range records {
		switch e, ok := r.Event.(history.Starred); {
		case ok && e.On:
			q.Queue(`insert into stars values ($1, $2, $3) on conflict do nothing`, e.Night, e.Hand, e.Began)
		case ok:
			q.Queue(`delete from stars where (night, hand, began) = ($1, $2, $3)`, e.Night, e.Hand, e.Began)
		}
	}
}
