package events

import (
	"bufio"
	"context"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"time"

	"houserules/domain/event"
)

// A backup is JSON lines: a header, then every event in order. The header
// says where the chain must end, so a file cannot be cut short unnoticed.
const (
	backupMark   = "houserules"
	backupFormat = 1
)

type backupHeader struct {
	Backup string   `json:"backup"`
	Format int      `json:"format"`
	Events Position `json:"events"`
	Seal   string   `json:"seal"`
}

type backupLine struct {
	Position Position        `json:"position"`
	Stream   Stream          `json:"stream"`
	Version  event.Version   `json:"version"`
	Hand     int             `json:"hand,omitzero"`
	Command  event.CommandID `json:"command"`
	Actor    event.Actor     `json:"actor"`
	At       time.Time       `json:"at"`
	Kind     event.Kind      `json:"kind"`
	Schema   int             `json:"schema"`
	Payload  json.RawMessage `json:"payload"`
	Hash     string          `json:"hash"`
}

// Backup writes the whole log as it stands now, without holding up any command.
// If the chain is broken it still writes every event, and then fails: such a
// backup is evidence, but would not restore. It fails likewise if only log_head is wrong, though that backup would.
func (l *Log) Backup(ctx context.Context, w io.Writer) error {
	last, err := l.Head(ctx)
	if err != nil {
		return err
	}
	return l.backupTo(ctx, w, last)
}

func (l *Log) backupTo(ctx context.Context, w io.Writer, last Sighting) error {
	buffered := bufio.NewWriterSize(w, 64<<10)
	lines := json.NewEncoder(buffered)
	lines.SetEscapeHTML(false) // a payload must stay byte for byte what was hashed
	if err := lines.Encode(backupHeader{backupMark, backupFormat, last.Position, last.Seal().String()}); err != nil {
		return err
	}
	var sound Head // the end of the unbroken chain
	err := l.pages(ctx, 0, last.Position, func(page []row) error {
		for i := range page {
			r := &page[i]
			if r.follows(sound) {
				sound = r.head()
			}
			line := backupLine{r.position, r.stream, r.version, r.hand, r.command, r.actor, r.at, r.kind, r.schema, r.payload, hex.EncodeToString(r.hash[:])}
			if err := lines.Encode(&line); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	if err := buffered.Flush(); err != nil {
		return err
	}
	if sound != last.Head {
		return fmt.Errorf("the log is damaged after event %d, so this backup would not restore; run \"houserules verify\"", sound.Position)
	}
	if damage := last.Damage(); damage != "" {
		return fmt.Errorf("the backup holds all %d events, but the log is damaged. %s Run \"houserules verify\"", last.Position, damage)
	}
	return nil
}
