package events

import (
	"cmp"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"houserules/domain/refusal"
	"houserules/events/internal/cluster"
)

// Occasion is why an automatic backup was made.
type Occasion string

// The occasions.
const (
	NightClosed   Occasion = "night-closed"
	BeforeUpgrade Occasion = "before-upgrade"
	BeforeRestore Occasion = "before-restore"
)

const (
	// keptBackups is how many are kept for each occasion. Each holds the whole log.
	keptBackups = 12
	// backupDelay lets the tap that closed the night be answered first.
	backupDelay = time.Second
	// backupRest is how many times its own length a backup is followed by none, so that a run of closings cannot hog the machine.
	backupRest  = 20
	backupStamp = "2006-01-02T150405Z"
	// partialPattern names a backup until it is complete and on disk.
	partialPattern = ".partial-*"
)

var backupName = regexp.MustCompile(`^houserules-(\d{4}-\d\d-\d\dT\d{6}Z)-(\d{1,18})-(night-closed|before-upgrade|before-restore)\.jsonl\.gz$`)

// BackupFile is an automatic backup.
type BackupFile struct {
	Name     string
	At       time.Time
	Events   Position
	Occasion Occasion
	Bytes    int64
}

// backups makes automatic backups in the background, one at a time. However
// many are asked for meanwhile, one more covers them all.
type backups struct {
	start   sync.Once
	asked   chan struct{}
	closing chan struct{}
	close   func()
	worker  sync.WaitGroup
	failure atomic.Pointer[error] // of the last one
}

func newBackups() *backups {
	b := &backups{asked: make(chan struct{}, 1), closing: make(chan struct{})}
	b.failure.Store(new(error))
	b.close = sync.OnceFunc(func() {
		close(b.closing)
		b.worker.Wait()
	})
	return b
}

// BackUpSoon makes an automatic backup in the background, if there is a data folder. Close waits for it.
func (l *Log) BackUpSoon() {
	if l.options.Folder == "" {
		return
	}
	b := l.backups
	b.start.Do(func() { b.worker.Go(l.backUpWhenAsked) })
	select {
	case b.asked <- struct{}{}:
	default:
	}
}

func (l *Log) backUpWhenAsked() {
	b := l.backups
	for rested := time.Now(); ; {
		select {
		case <-b.asked:
		case <-b.closing:
			if len(b.asked) == 0 {
				return
			}
		}
		select {
		case <-time.After(max(backupDelay, time.Until(rested))):
		case <-b.closing:
		}
		select {
		case <-b.asked: // this one covers that too
		default:
		}
		began := time.Now()
		err := l.backUp(context.Background(), NightClosed)
		rested = time.Now().Add(backupRest * time.Since(began))
		if err != nil {
			fmt.Fprintf(l.options.Progress, "The automatic backup failed: %v\n", err)
		}
		b.failure.Store(&err)
	}
}

// BackupFailure returns why this process's last automatic backup failed, or nil.
func (l *Log) BackupFailure() error { return *l.backups.failure.Load() }

// BackupFolder is where automatic backups go.
func (l *Log) BackupFolder() string { return filepath.Join(l.options.Folder, "backups") }

// Backups lists the automatic backups, newest first. Those stamped later than the clock now reads come last.
func (l *Log) Backups() ([]BackupFile, error) {
	entries, err := os.ReadDir(l.BackupFolder())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var files []BackupFile
	for _, entry := range entries {
		parts := backupName.FindStringSubmatch(entry.Name())
		if parts == nil {
			continue
		}
		at, atErr := time.Parse(backupStamp, parts[1])
		events, eventsErr := strconv.ParseInt(parts[2], 10, 64)
		info, infoErr := entry.Info()
		if errors.Join(atErr, eventsErr, infoErr) == nil { // else it is not ours, or has just been pruned
			files = append(files, BackupFile{entry.Name(), at, Position(events), Occasion(parts[3]), info.Size()})
		}
	}
	slices.SortFunc(files, func(a, b BackupFile) int { return cmp.Or(b.At.Compare(a.At), cmp.Compare(b.Events, a.Events)) })
	if past := slices.IndexFunc(files, func(f BackupFile) bool { return !f.At.After(l.Now()) }); past > 0 {
		files = slices.Concat(files[past:], files[:past])
	}
	return files, nil
}

// OpenBackup opens an automatic backup by its name, which may come from anybody.
func (l *Log) OpenBackup(name string) (*os.File, error) {
	if backupName.MatchString(name) {
		if file, err := os.Open(filepath.Join(l.BackupFolder(), name)); !errors.Is(err, fs.ErrNotExist) {
			return file, err
		}
	}
	return nil, refusal.New(refusal.NotFound, "There is no backup of that name.")
}

func (l *Log) backUpBeforeUpgrade(ctx context.Context) error {
	if err := l.backUpBefore(ctx, BeforeUpgrade, "upgrading the database"); err != nil {
		return fmt.Errorf("the database was not upgraded, because the backup before it failed: %w", err)
	}
	return nil
}

// backUpBefore backs up, if there is a data folder, and says what job it is for.
func (l *Log) backUpBefore(ctx context.Context, occasion Occasion, job string) error {
	if l.options.Folder == "" {
		return nil
	}
	fmt.Fprintf(l.options.Progress, "Backing up to %s before %s\n", l.BackupFolder(), job)
	return l.backUp(ctx, occasion)
}

// backUp writes a backup, and only once that is safely on disk removes old ones.
func (l *Log) backUp(ctx context.Context, occasion Occasion) error {
	head, err := l.Head(ctx)
	if err != nil || head.Position == 0 {
		return err
	}
	if l.private != nil {
		if err := l.private.InPlace(); err != nil {
			return err // a new folder at the old path would be in the way of putting it back
		}
	}
	folder := l.BackupFolder()
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	packed, err := gzip.NewWriterLevel(nil, gzip.BestSpeed) // people are settling up on the same machine
	if err != nil {
		return err
	}
	file, err := os.CreateTemp(folder, partialPattern)
	if err != nil {
		return err
	}
	name := fmt.Sprintf("houserules-%s-%d-%s.jsonl.gz", l.Now().UTC().Format(backupStamp), head.Position, occasion)
	packed.Reset(file)
	err = cmp.Or(l.backupTo(ctx, packed, head), packed.Close(), file.Sync(), file.Close())
	if err == nil {
		err = os.Rename(file.Name(), filepath.Join(folder, name))
	}
	if err != nil {
		return errors.Join(err, os.Remove(file.Name()))
	}
	if err := cluster.SyncFolder(folder); err != nil {
		return err
	}
	return l.prune(BackupFile{Name: name, Events: head.Position, Occasion: occasion})
}

// covers reports whether a new backup holds all that another of its occasion does.
// That is never so of a longer log, nor of one that a restore replaced.
func (f BackupFile) covers(other BackupFile) bool {
	return other.Name != f.Name && other.Occasion == f.Occasion && other.Events <= f.Events && f.Occasion != BeforeRestore
}

// prune removes the oldest backups that a new one covers, and what killed processes
// left unfinished. The oldest are those with the fewest events: a clock can be wrong.
func (l *Log) prune(made BackupFile) error {
	files, err := l.Backups()
	if err != nil {
		return err
	}
	files = slices.DeleteFunc(files, func(f BackupFile) bool { return !made.covers(f) })
	slices.SortStableFunc(files, func(a, b BackupFile) int { return cmp.Compare(b.Events, a.Events) })
	var old []string
	for _, f := range files[min(keptBackups-1, len(files)):] {
		old = append(old, f.Name)
	}
	folder := os.DirFS(l.BackupFolder())
	partial, err := fs.Glob(folder, partialPattern)
	if err != nil {
		return err
	}
	for _, name := range partial {
		if info, err := fs.Stat(folder, name); err == nil && time.Since(info.ModTime()) > time.Hour {
			old = append(old, name)
		}
	}
	for _, name := range old {
		if err := os.Remove(filepath.Join(l.BackupFolder(), name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
