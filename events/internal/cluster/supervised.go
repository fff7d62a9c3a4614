package cluster

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	embedded "github.com/fergusstrange/embedded-postgres/v2"
	"github.com/gofrs/flock"
)

const (
	// passwordName is in the cluster's own folder, so whoever can read it could read the data anyway.
	passwordName = "houserules.password"
	// supervisedStop is how long the supervisor waits for a clean stop. It allows no more.
	supervisedStop = time.Minute
)

// supervised has the library's supervisor run Postgres, on a port of loopback and behind a password. It is for
// Windows, which has no inherited locks and no signals, but it builds everywhere so that it can be tested anywhere.
//
// The process that holds running.lock owns Postgres, which stops when that process leaves or dies. Any other
// finds the port in postmaster.pid, and becomes the owner when it next finds the lock free.
type supervised struct {
	*Cluster
	base embedded.Config

	// life ends when this process leaves, and with it any Postgres that it owns.
	life context.Context
	end  context.CancelFunc
	mu   sync.Mutex
	// owned is this process's latest time as the owner, if it has had one.
	owned *ownership
}

// ownership lasts from taking running.lock until Postgres has gone.
type ownership struct {
	up, over chan struct{}
	err      error // once it is over
}

func newSupervised(c *Cluster, base embedded.Config) *supervised {
	s := &supervised{Cluster: c, base: base}
	s.life, s.end = context.WithCancel(context.Background())
	return s
}

func (s *supervised) ensure(ctx context.Context) error {
	ctx, cancel := context.WithTimeoutCause(ctx, startLimit, fmt.Errorf("Postgres did not start in %v", startLimit))
	defer cancel()
	return poll(ctx, func() (bool, error) {
		if err := s.InPlace(); err != nil {
			return false, err
		}
		owned, err := s.ownIfFree()
		if err != nil {
			return false, err
		}
		if owned != nil && !closed(owned.up) {
			select {
			case <-owned.up:
			case <-owned.over:
				return false, owned.err
			case <-ctx.Done(): // the start goes on, since recovery may take longer than one caller waits
				return false, context.Cause(ctx)
			}
		}
		conn, err := s.dial(ctx)
		return err == nil && conn.Close() == nil, nil
	})
}

func closed(signal chan struct{}) bool {
	select {
	case <-signal:
		return true
	default:
		return false
	}
}

// ownIfFree returns nil while another process is the owner.
func (s *supervised) ownIfFree() (*ownership, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := s.life.Err(); err != nil {
		return nil, err
	}
	if s.owned != nil && !closed(s.owned.over) {
		return s.owned, nil
	}
	lock := flock.New(s.path(runningName))
	if free, err := lock.TryLock(); !free {
		return nil, err
	}
	owned := &ownership{up: make(chan struct{}), over: make(chan struct{})}
	s.owned = owned
	go func() {
		defer close(owned.over)
		owned.err = errors.Join(s.run(owned.up), lock.Unlock())
	}()
	return owned, nil
}

// run makes the cluster if there is none, starts Postgres, and returns when that has stopped.
func (s *supervised) run(up chan<- struct{}) error {
	major, err := s.major()
	if err != nil {
		return err
	}
	if major == anyMajor && s.joined != nil {
		return ErrMoved // in the instant since ensure looked
	}
	config, err := s.configure(major)
	if err != nil {
		return err
	}
	if major == anyMajor {
		if err := s.create(config); err != nil {
			return err
		}
	}
	password, err := s.password()
	if err != nil {
		return err
	}
	s.awaitOrphan()
	postgres := embedded.NewDatabase(config.Password(password).Storage(s.storage(dataName)))
	if err := postgres.StartContext(s.life); err != nil {
		return fmt.Errorf("Postgres did not start: %w", err)
	}
	close(up)
	<-postgres.Done()
	return postgres.Err()
}

func (s *supervised) configure(major int) (embedded.Config, error) {
	bin, err := s.options.Binaries.find(s.life, major, s.options.Folder, s.options.Progress)
	if err != nil {
		return s.base, err
	}
	found, err := majorIn(s.life, bin)
	if err != nil {
		return s.base, err
	}
	// The library wants the whole installation, and PATH may have only a link into it.
	program, err := exec.LookPath(filepath.Join(bin, "postgres"))
	if err == nil {
		program, err = filepath.EvalSymlinks(program)
	}
	settings := map[string]string{}
	for _, setting := range slices.Concat(commonSettings, systemSettings, s.options.Settings) {
		name, value, _ := strings.Cut(setting, "=")
		settings[name] = value
	}
	return s.base.Provider(embedded.LocalProvider(filepath.Dir(filepath.Dir(program)))).Version(embedded.PostgresVersion(fmt.Sprint(found, ".0"))).
		Username(superuser).Port(0).StartParameters(settings).
		StartTimeout(startLimit).StopTimeout(supervisedStop).Logger(logAppender{s.Cluster}), err
}

func (s *supervised) storage(name string) embedded.Storage {
	return embedded.Storage{CacheDir: s.options.Binaries.Cache, DataDir: s.path(name)}
}

// create has the library run initdb, and stops it short of starting Postgres.
func (s *supervised) create(config embedded.Config) error {
	staging, err := s.stage()
	if err != nil {
		return err
	}
	if err := os.Remove(staging); err != nil { // the library makes it, for whoever will run Postgres
		return err
	}
	password, made := rand.Text(), errors.New("initdb has finished")
	stopShort := func(context.Context, embedded.InstanceInfo) (func(context.Context) error, error) { return nil, made }
	config = config.Password(password).Storage(s.storage(stagingName)).Hooks(embedded.Hooks{BeforeStart: []embedded.Hook{stopShort}})
	if err := embedded.NewDatabase(config).StartContext(s.life); !errors.Is(err, made) {
		return fmt.Errorf("the database could not be made: %w", err)
	}
	file, err := os.OpenFile(filepath.Join(staging, passwordName), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = io.WriteString(file, password)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return s.unstage()
}

func (s *supervised) password() (string, error) {
	password, err := os.ReadFile(filepath.Join(s.path(dataName), passwordName))
	if err != nil {
		return "", fmt.Errorf("the database in %s has no password, perhaps because another system made it (%w). It was left as it is. "+
			"Restore its newest backup into a new folder: houserules restore --data NEW-FOLDER FILE", s.options.Folder, err)
	}
	return string(password), nil
}

// awaitOrphan gives the Postgres of an owner that was killed the time that its supervisor does. It may
// wait in vain, if a power cut left postmaster.pid and another program has the port; Postgres then judges.
func (s *supervised) awaitOrphan() {
	for deadline := time.Now().Add(supervisedStop); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		if conn, err := dialPort(s.life, readPostmaster(s.options.Folder)); err != nil || conn.Close() != nil {
			return
		}
	}
}

func (s *supervised) dial(ctx context.Context) (net.Conn, error) {
	p := readPostmaster(s.options.Folder)
	if !p.ready {
		return nil, errors.New("Postgres is not ready")
	}
	return dialPort(ctx, p)
}

func dialPort(ctx context.Context, p postmaster) (net.Conn, error) {
	if p.port == 0 {
		return nil, errors.New("Postgres is not running")
	}
	return new(net.Dialer).DialContext(ctx, "tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(p.port)))
}

// url insists on SCRAM, so that another program which has taken the port cannot ask for the password.
func (s *supervised) url() string {
	password, _ := s.password() // without it, Postgres refuses the connection and says why
	address := url.URL{
		Scheme: "postgres", User: url.UserPassword(superuser, password), Path: "/postgres",
		Host:     net.JoinHostPort("127.0.0.1", strconv.Itoa(max(readPostmaster(s.options.Folder).port, 1))), // it must parse while Postgres is down
		RawQuery: "sslmode=disable&require_auth=scram-sha-256",
	}
	return address.String()
}

func (s *supervised) leave() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	running := s.owned != nil && closed(s.owned.up) && !closed(s.owned.over)
	s.end()
	if s.owned != nil {
		<-s.owned.over
	}
	if running {
		return s.owned.err
	}
	return nil // whoever waited for that start was told how it ended
}

// logAppender adds to the folder's log what the library hands over, which it does when Postgres has stopped.
type logAppender struct{ cluster *Cluster }

func (a logAppender) Write(text []byte) (int, error) {
	log, err := a.cluster.openLog()
	if err != nil {
		return 0, err
	}
	n, err := log.Write(text)
	return n, errors.Join(err, log.Close())
}
