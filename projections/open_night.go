package projections

import (
	"context"

	"houserules/domain/event"
	"houserules/domain/night"
	"houserules/events"
)

// openNight knows which night numbers are taken, and which night is open.
var openNight = projection{
	name: "open-night", version: 1,
	tables: []table{{"night_numbers", `
		create table night_numbers (night integer primary key, open boolean not null);
		create unique index on night_numbers (open) where open`}},
	night: func(q queue, before, after *night.Night, _ []event.Record) {
		if before.Version == 0 || before.Open() != after.Open() {
			q.Queue(`insert into night_numbers values ($1, $2) on conflict (night) do update set open = $2`, after.Number, after.Open())
		}
	},
}

// queryOpenNight reads the open night and the log's position in one statement, so that they agree.
func queryOpenNight(ctx context.Context, db events.DB) (k known[night.Number], err error) {
	err = db.QueryRow(ctx, `select coalesce((select night from night_numbers where open), 0),
		greatest((select position from log_head), (select max(position) from events), 0)`).Scan(&k.value, &k.at)
	return k, err
}

func queryLastNight(ctx context.Context, db events.DB) (last night.Number, err error) {
	err = db.QueryRow(ctx, `select coalesce(max(night), 0) from night_numbers`).Scan(&last)
	return last, err
}
