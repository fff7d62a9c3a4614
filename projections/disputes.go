package projections

import (
	"context"
	"strconv"
	"strings"
	"time"

	"houserules/domain/dispute"
	"houserules/domain/event"
	"houserules/domain/night"
	"houserules/events"
)

const disputesPrefix = "disputes-"

// DisputeStream holds a night's flags and the host's answers.
func DisputeStream(n night.Number) events.Stream {
	return events.Stream(disputesPrefix + strconv.Itoa(int(n)))
}

// disputeIndex lists the disputes of all nights, and when each flag was raised.
var disputeIndex = projection{
	name: "disputes", version: 1,
	tables: []table{
		{"disputes", `
			create table disputes (
				night integer, dispute integer, hand integer not null, began bigint not null, pot integer not null,
				note text not null, raised_by text not null, raised timestamptz not null, flags integer not null, outcome text not null,
				primary key (night, dispute));
			create index on disputes (night, hand, began)`},
		{"flags", `create table flags (at timestamptz not null, device text not null); create index on flags (at)`},
	},
	other: indexDisputes,
}

func indexDisputes(q queue, stream events.Stream, records []event.Record) {
	for _, r := range records {
		switch e := r.Event.(type) {
		case dispute.Flagged:
			q.Queue(`insert into disputes values ($1, $2, $3, $4, $5, $6, $7, $8, 1, $9)
				on conflict (night, dispute) do update set flags = disputes.flags + 1`,
				e.Night, e.Dispute, e.Hand, e.Began, e.Pot, e.Note, r.Actor.Name, r.At, dispute.Open)
			q.Queue(`insert into flags values ($1, $2)`, r.At, r.Actor.Device)
		case dispute.Resolved:
			q.Queue(`update disputes set outcome = $3 where night = $1::text::integer and dispute = $2`,
				strings.TrimPrefix(string(stream), disputesPrefix), e.Dispute, e.Outcome)
		}
	}
}

// Docket returns a night's disputes.
func (s *Store) Docket(ctx context.Context, n night.Number) (dispute.Docket, error) {
	records, err := s.Records(ctx, DisputeStream(n))
	return dispute.Read(records), err
}

// Docket returns a night's disputes.
func (tx *Tx) Docket(n night.Number) (dispute.Docket, error) {
	records, err := tx.Records(DisputeStream(n))
	return dispute.Read(records), err
}

// FlagsSince counts the flags raised after a moment: by one device, and by all.
func (tx *Tx) FlagsSince(moment time.Time, device string) (own, all int, err error) {
	err = tx.DB().QueryRow(tx.ctx, `select count(*) filter (where device = $2), count(*) from flags where at > $1`, moment, device).Scan(&own, &all)
	return own, all, err
}

// briefs leaves out the disputes of a discarded night, which has no row in hand_nights.
const briefs = `
	select d.dispute, d.night, d.hand, d.began, d.pot, n.date, coalesce(h.name, ''), note, raised_by, raised, flags, outcome
	from disputes d join hand_nights n using (night) left join hands h using (night, hand, began) `

// OpenDisputes lists what the host has yet to answer, from the oldest: of one night, or with 0 of all.
func (s *Store) OpenDisputes(ctx context.Context, n night.Number) ([]dispute.Brief, error) {
	return collect[dispute.Brief](ctx, s.db(), briefs+`where outcome = $1 and $2 in (0, d.night) order by d.night, d.dispute`, dispute.Open, n)
}

// ResolvedDisputes lists up to so many of the others, from the latest.
func (s *Store) ResolvedDisputes(ctx context.Context, limit int) ([]dispute.Brief, error) {
	return collect[dispute.Brief](ctx, s.db(), briefs+`where outcome <> $1 order by d.night desc, d.dispute desc limit $2`, dispute.Open, limit)
}
