package projections

import (
	"houserules/domain/calendar"
	"houserules/domain/night"
)

// BeginNight opens the next night, on today's date in the club's time zone.
func (tx *Tx) BeginNight() (night.Number, error) {
	next, err := tx.NextNight()
	if err != nil {
		return 0, err
	}
	settings := tx.Club().Settings
	facts, err := next.Begin(calendar.DateOf(tx.Now(), settings.Location()), settings.Currency)
	if err != nil {
		return 0, err
	}
	return next.Number, tx.RecordNight(next.Number, facts...)
}
