//go:build unix

package cluster

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	embedded "github.com/fergusstrange/embedded-postgres/v2"
	"github.com/jackc/pgx/v5"
)

// supervisorVariable names the library's supervisor, and has another user join as on Windows.
const supervisorVariable = "HOUSERULES_TEST_SUPERVISOR"

// supervisedBy is the runner of Windows, with a supervisor that was built here and so is not downloaded.
func supervisedBy(supervisor string) func(context.Context, *Cluster) (runner, error) {
	return func(_ context.Context, c *Cluster) (runner, error) {
		config := embedded.DefaultConfig().Supervisor(supervisor)
		if os.Geteuid() != 0 {
			return newSupervised(c, config), nil
		}
		nobody, err := user.Lookup("nobody")
		if err != nil {
			return nil, err
		}
		uid, uidErr := strconv.ParseUint(nobody.Uid, 10, 32)
		gid, gidErr := strconv.ParseUint(nobody.Gid, 10, 32)
		return newSupervised(c, config.RunAs(embedded.User{UID: uint32(uid), GID: uint32(gid)})), errors.Join(uidErr, gidErr)
	}
}

func TestLifeOfASupervisedCluster(t *testing.T) {
	t.Parallel()
	folder, err := os.MkdirTemp("/tmp", "houserules-") // where the user that runs Postgres for root can reach
	check(t, errors.Join(err, os.Chmod(folder, 0o755)))
	t.Cleanup(func() { check(t, os.RemoveAll(folder)) })
	supervisor := filepath.Join(t.TempDir(), "supervisor")
	if out, err := exec.Command("go", "run", "-exec", "cp", "github.com/fergusstrange/embedded-postgres/v2/cmd/embedded-postgres", supervisor).CombinedOutput(); err != nil {
		t.Fatalf("building the supervisor: %v\n%s", err, out)
	}
	try := func(o Options) (*Cluster, error) { return joinWith(t.Context(), o, supervisedBy(supervisor)) }
	join := func(t *testing.T) *Cluster {
		t.Helper()
		c, err := try(options(folder))
		check(t, err)
		return c
	}
	stopped, keepsEveryRow := beginLife(t, folder, try)

	t.Run("it is on loopback, and wants its password", func(t *testing.T) {
		c := join(t)
		config, err := c.Config()
		check(t, err)
		conn, err := pgx.ConnectConfig(t.Context(), config.ConnConfig)
		check(t, err)
		var open string
		check(t, conn.QueryRow(t.Context(), `select concat_ws(' ', current_setting('listen_addresses'), nullif(current_setting('unix_socket_directories'), ''),
			(select string_agg(distinct auth_method, ' ') from pg_hba_file_rules), current_setting('fsync'))`).Scan(&open))
		if want := "127.0.0.1 scram-sha-256 on"; open != want {
			t.Errorf("got %q, want %q", open, want)
		}
		address, err := url.Parse(c.URL())
		check(t, errors.Join(err, conn.Close(t.Context())))
		for _, guess := range []string{"", "postgres", superuser} {
			address.User = url.UserPassword(superuser, guess)
			if _, err := pgx.Connect(t.Context(), address.String()); !strings.Contains(fmt.Sprint(err), "password authentication failed") {
				t.Errorf("with the password %q: %v", guess, err)
			}
		}
		check(t, c.Leave())
	})

	t.Run("the owner is killed, and it stops, or is started again straight away", func(t *testing.T) {
		owner, _ := otherUser(t, folder, supervisorVariable+"="+supervisor)
		guest := join(t)
		keepsEveryRow(t, guest)
		check(t, guest.Leave())
		kill(t, owner)
		eventually(t, "Postgres stops", stopped)

		owner, _ = otherUser(t, folder, supervisorVariable+"="+supervisor)
		kill(t, owner)
		c := join(t)
		keepsEveryRow(t, c)
		check(t, c.Leave())
	})

	t.Run("Postgres is killed, and comes back", func(t *testing.T) {
		c := join(t)
		owned := c.runner.(*supervised).owned
		check(t, syscall.Kill(readPostmaster(folder).pid, syscall.SIGKILL))
		<-owned.over
		eventually(t, "Postgres is back", func() bool { // not while any child of the old one lives
			conn, err := c.Dial(t.Context())
			return err == nil && conn.Close() == nil
		})
		keepsEveryRow(t, c)
		check(t, c.Leave())
	})

	t.Run("a failed start says why, and touches nothing", func(t *testing.T) {
		bad := options(folder)
		bad.Settings = []string{"no_such_setting=1"}
		_, err := try(bad)
		log, logErr := os.ReadFile(filepath.Join(folder, logName))
		if !strings.Contains(fmt.Sprint(err), "no_such_setting") || !strings.Contains(string(log), "no_such_setting") {
			t.Errorf("got %v, and in the log %s (%v)", err, log, logErr)
		}
		data := filepath.Join(folder, dataName)
		check(t, os.Remove(filepath.Join(data, passwordName)))
		before := contents(t, data)
		if _, err := try(options(folder)); !strings.Contains(fmt.Sprint(err), "left as it is") || !maps.Equal(contents(t, data), before) {
			t.Errorf("without its password: %v", err)
		}
	})
}
