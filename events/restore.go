package events

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"context"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"houserules/domain/event"
	"houserules/domain/refusal"
)

// maxBackupLine leaves room around the largest payload.
const maxBackupLine = 2 * maxPayload

// Restore copies a backup, plain or gzipped, into an empty log. A backup that
// is cut short or altered is refused, naming the line; the caller must then let
// the transaction fail, so that none of it is kept.
func (tx *Tx) Restore(ctx context.Context, backup io.Reader) error {
	if n := tx.head.Position; n > 0 {
		return refusal.New(refusal.Conflict, "A backup is restored only into an empty database, and this one holds %d events. Nothing was changed.", n)
	}
	page := make([]row, 0, pageSize)
	err := readBackup(backup, func(r row) error {
		tx.head, page = r.head(), append(page, r)
		if len(page) < pageSize {
			return nil
		}
		full := page
		page = page[:0]
		return tx.copyIn(ctx, full)
	})
	if err != nil {
		return err
	}
	if err := tx.copyIn(ctx, page); err != nil {
		return err
	}
	_, err = tx.db.Exec(ctx, `analyze events`) // or the first reads would be planned for an empty table
	return err
}

// Replace is Restore for a log that need not be empty, and the one way that events ever leave it:
// the caller must know that they may. They are first kept as an automatic backup.
func (tx *Tx) Replace(ctx context.Context, backup io.Reader) error {
	if tx.head.Position == 0 {
		return tx.Restore(ctx, backup)
	}
	// No other transaction ever sees the guard off.
	_, err := tx.db.Exec(ctx, `
		alter table events disable trigger append_only;
		delete from events;
		alter table events enable trigger append_only`)
	if err != nil {
		return err
	}
	tx.head, tx.sound, tx.replaced = Head{}, Head{}, true
	if err := tx.Restore(ctx, backup); err != nil {
		return err
	}
	if tx.head.Position == 0 {
		return refusal.Invalidf("That backup holds no events, so it would only wipe what is here. Nothing was restored.")
	}
	// Other connections still see the old events, and a file that was refused has left nothing behind.
	if err := tx.log.backUpBefore(ctx, BeforeRestore, "restoring"); err != nil {
		return refusal.New(refusal.Conflict, "Nothing was restored, because what it would replace could not be backed up first: %v.", err)
	}
	return nil
}

type backupReader struct {
	// line is the number of the line being read.
	line       int
	header     backupHeader
	headerLine int
	head       Head
	versions   map[Stream]event.Version
}

func (b *backupReader) refuse(format string, args ...any) error {
	return refusal.Invalidf("Line %d of the backup %s. Nothing was restored.", b.line, fmt.Sprintf(format, args...))
}

// readBackup passes a backup's rows to visit, each checked against the chain, and ends at the first error.
func readBackup(backup io.Reader, visit func(row) error) error {
	b := &backupReader{line: 1, versions: map[Stream]event.Version{}}
	text, err := backupText(backup)
	if err != nil {
		return b.refuse("cannot be read (%v)", err)
	}
	lines := bufio.NewScanner(text)
	lines.Buffer(make([]byte, 64<<10), maxBackupLine)
	for ; lines.Scan(); b.line++ {
		line := bytes.TrimSpace(lines.Bytes())
		switch {
		case lines.Err() != nil: // this is what came before a failed read, which is the real fault
			return b.unreadable(lines.Err())
		case len(line) == 0:
		case b.headerLine == 0:
			err = b.readHeader(line)
		default:
			err = b.readEvent(line, visit)
		}
		if err != nil {
			return err
		}
	}
	switch {
	case lines.Err() != nil:
		return b.unreadable(lines.Err())
	case b.headerLine == 0:
		return b.refuse("is missing: the file is empty")
	case b.head.Position < b.header.Events:
		return b.refuse("is missing: the file was cut short after %d of its %d events", b.head.Position, b.header.Events)
	case b.head.Seal().String() != b.header.Seal:
		b.line = b.headerLine
		return b.refuse("gives the seal %.40q, but the events end with %s: the file was altered", b.header.Seal, b.head.Seal())
	}
	return nil
}

func (b *backupReader) unreadable(err error) error {
	switch {
	case errors.Is(err, bufio.ErrTooLong):
		return b.refuse("is longer than %d MiB, which no event is", maxBackupLine>>20)
	case errors.Is(err, io.ErrUnexpectedEOF):
		return b.refuse("is where the file was cut short")
	}
	return b.refuse("cannot be read (%v)", err)
}

// backupText undoes what may have been done to a backup without changing it:
// gzip, and the byte-order mark or UTF-16 of an editor or a Windows shell.
func backupText(backup io.Reader) (io.Reader, error) {
	peekable := bufio.NewReader(backup)
	start, err := peekable.Peek(2)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	backup = peekable
	if string(start) == "\x1f\x8b" {
		backup, err = gzip.NewReader(peekable)
		if err != nil {
			return nil, err
		}
	}
	return transform.NewReader(backup, unicode.BOMOverride(transform.Nop)), nil
}

func (b *backupReader) readHeader(line []byte) error {
	if json.Unmarshal(line, &b.header) == nil && b.header.Backup == backupMark && b.header.Format > backupFormat {
		return b.refuse("says that it is in format %d, which takes a newer houserules", b.header.Format)
	}
	if decodeStrictly(line, &b.header) != nil || b.header.Backup != backupMark || b.header.Format != backupFormat || b.header.Events < 0 {
		return b.refuse(`is not how a House Rules backup begins, which is {"backup":"%s","format":%d,...}`, backupMark, backupFormat)
	}
	b.headerLine = b.line
	return nil
}

func (b *backupReader) readEvent(text []byte, visit func(row) error) error {
	due := b.head.Position + 1
	if due > b.header.Events {
		return b.refuse("is one too many: line %d says that there are %d events", b.headerLine, b.header.Events)
	}
	var line backupLine
	if err := decodeStrictly(text, &line); errors.Is(err, io.ErrUnexpectedEOF) {
		return b.refuse("was cut short")
	} else if err != nil {
		return b.refuse("is not an event (%.200v)", err)
	}
	r := row{
		position: line.Position, stream: line.Stream, version: line.Version, hand: line.Hand, command: line.Command,
		actor: line.Actor, at: line.At, kind: line.Kind, schema: line.Schema, payload: line.Payload, previous: b.head.hash,
	}
	r.hash = r.digest()
	if hex.EncodeToString(r.hash[:]) != line.Hash {
		r.payload = asStored(r.payload)
		r.hash = r.digest()
	}
	switch {
	case r.position != due:
		return b.refuse("holds event %d where event %d belongs: a line was removed, added or moved", r.position, due)
	case hex.EncodeToString(r.hash[:]) != line.Hash || r.at.Nanosecond()%1000 != 0:
		return b.refuse("was altered: event %d does not match its hash", due)
	case r.version != b.versions[r.stream]+1:
		return b.refuse("holds version %d of %.40q where version %d belongs", r.version, r.stream, b.versions[r.stream]+1)
	}
	if _, err := r.record(); err != nil {
		return b.refuse("is intact, but %.300v", err)
	}
	b.head, b.versions[r.stream] = r.head(), r.version
	return visit(r)
}

// asStored spaces and escapes a payload as the log does, in case a tool such as jq has written it out again.
func asStored(payload json.RawMessage) []byte {
	if stored, err := json.Marshal(payload); err == nil {
		return stored
	}
	return payload
}

// decodeStrictly reads a line that holds one JSON value, with no unknown field.
func decodeStrictly(line []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(line))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return err
	}
	if decoder.InputOffset() < int64(len(line)) {
		return errors.New("there is more after its closing brace")
	}
	return nil
}
