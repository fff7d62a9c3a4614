//go:build unix

package cluster

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
)

// holdVariable makes the test binary another user of a cluster, until it is killed or its stdin closes.
const holdVariable = "HOUSERULES_TEST_HOLD"

func TestMain(m *testing.M) {
	folder := os.Getenv(holdVariable)
	if folder == "" {
		os.Exit(m.Run())
	}
	newRunner := systemRunner
	if supervisor := os.Getenv(supervisorVariable); supervisor != "" {
		newRunner = supervisedBy(supervisor)
	}
	c, err := joinWith(context.Background(), options(folder), newRunner)
	if err == nil {
		fmt.Println("joined")
		_, err = io.Copy(io.Discard, os.Stdin)
		err = errors.Join(err, c.Leave())
	}
	if err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
}

func options(folder string) Options {
	return Options{Folder: folder, Binaries: InstalledOrDownloaded()}
}

func join(t *testing.T, folder string) *Cluster {
	t.Helper()
	c, err := Join(t.Context(), options(folder))
	check(t, err)
	return c
}

// otherUser starts another process and waits until it has joined.
func otherUser(t *testing.T, folder string, env ...string) (*exec.Cmd, io.Closer) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), os.Args[0])
	cmd.Env = slices.Concat(os.Environ(), env, []string{holdVariable + "=" + folder})
	stdin, inErr := cmd.StdinPipe()
	stdout, outErr := cmd.StdoutPipe()
	check(t, errors.Join(inErr, outErr, cmd.Start()))
	if line, err := bufio.NewReader(stdout).ReadString('\n'); line != "joined\n" {
		t.Fatal(line, err)
	}
	return cmd, stdin
}

func kill(t *testing.T, cmd *exec.Cmd) {
	t.Helper()
	check(t, cmd.Process.Kill())
	if cmd.Wait() == nil {
		t.Fatal("it ended by itself")
	}
}

// count commits one more row, and returns how many there are.
func count(t *testing.T, c *Cluster) (rows int) {
	t.Helper()
	config, err := pgx.ParseConfig(c.URL())
	check(t, err)
	config.DialFunc = func(ctx context.Context, _, _ string) (net.Conn, error) { return c.Dial(ctx) }
	conn, err := pgx.ConnectConfig(t.Context(), config)
	check(t, err)
	_, err = conn.Exec(t.Context(), `create table if not exists tally (); insert into tally default values`)
	check(t, errors.Join(err, conn.QueryRow(t.Context(), `select count(*) from tally`).Scan(&rows), conn.Close(t.Context())))
	return rows
}

func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	ctx, cancel := context.WithTimeoutCause(t.Context(), time.Minute, errors.New("gave up waiting until "+what))
	defer cancel()
	check(t, poll(ctx, func() (bool, error) { return done(), nil }))
}

// beginLife tests the making of a cluster, which is alike for every runner, and returns two checks for the rest of its life.
func beginLife(t *testing.T, folder string, try func(Options) (*Cluster, error)) (stopped func() bool, keepsEveryRow func(*testing.T, *Cluster)) {
	t.Helper()
	stopped = func() bool { return readPostmaster(folder).pid == 0 }
	rows := 0
	keepsEveryRow = func(t *testing.T, c *Cluster) {
		t.Helper()
		rows++
		if count(t, c) != rows {
			t.Fatalf("want %d rows", rows)
		}
	}

	t.Run("several first starts at once, after an interrupted one", func(t *testing.T) {
		check(t, os.MkdirAll(filepath.Join(folder, stagingName, "base"), 0o700))
		var starts sync.WaitGroup
		users, failures := make([]*Cluster, 3), make([]error, 3)
		for i := range users {
			starts.Go(func() { users[i], failures[i] = try(options(folder)) })
		}
		starts.Wait()
		check(t, errors.Join(failures...))
		for _, c := range users { // whichever is the owner, the others carry on after it
			keepsEveryRow(t, c)
			check(t, c.Leave())
		}
		if !stopped() {
			t.Error("Postgres outlived its last user")
		}
	})
	return stopped, keepsEveryRow
}

func TestLifeOfACluster(t *testing.T) {
	folder := t.TempDir()
	stopped, keepsEveryRow := beginLife(t, folder, func(o Options) (*Cluster, error) { return Join(t.Context(), o) })

	t.Run("the starter leaves, or is killed, and it runs on", func(t *testing.T) {
		for _, killed := range []bool{false, true} {
			starter, stdin := otherUser(t, folder)
			c, pid := join(t, folder), readPostmaster(folder).pid
			if killed {
				kill(t, starter)
			} else {
				check(t, errors.Join(stdin.Close(), starter.Wait()))
			}
			keepsEveryRow(t, c)
			if readPostmaster(folder).pid != pid {
				t.Error("Postgres was restarted")
			}
			check(t, c.Leave())
			eventually(t, "Postgres stops", stopped)
		}
	})

	t.Run("the last user is killed, and it stops", func(t *testing.T) {
		last, _ := otherUser(t, folder)
		kill(t, last)
		eventually(t, "Postgres stops", stopped)
	})

	t.Run("a start straight after a kill", func(t *testing.T) {
		for range 5 {
			last, _ := otherUser(t, folder)
			kill(t, last)
			c := join(t, folder)
			keepsEveryRow(t, c)
			check(t, c.Leave())
		}
	})

	t.Run("Postgres is killed, and comes back", func(t *testing.T) {
		c := join(t, folder)
		for range 3 {
			check(t, syscall.Kill(readPostmaster(folder).pid, syscall.SIGKILL))
			eventually(t, "Postgres dies", func() bool { return !c.runner.(*shared).ready(t.Context()) })
			keepsEveryRow(t, c)
		}
		check(t, c.Leave())
	})

	t.Run("after a power cut its process id is somebody else's", func(t *testing.T) {
		c := join(t, folder)
		pidFile, data := filepath.Join(folder, dataName, pidName), filepath.Join(folder, dataName)
		text, err := os.ReadFile(pidFile)
		check(t, errors.Join(err, c.Leave()))

		opened, err := os.Open(data)
		check(t, err)
		owner, err := runAs(opened)
		bystander := exec.Command("sleep", "600")
		bystander.SysProcAttr = &syscall.SysProcAttr{Credential: owner}
		check(t, errors.Join(err, opened.Close(), bystander.Start()))
		_, rest, _ := strings.Cut(string(text), "\n")
		check(t, os.WriteFile(pidFile, []byte(strconv.Itoa(bystander.Process.Pid)+"\n"+rest), 0o644))

		c = join(t, folder)
		keepsEveryRow(t, c)
		check(t, c.Leave())
		kill(t, bystander)
		if got := bystander.ProcessState.Sys().(syscall.WaitStatus).Signal(); got != syscall.SIGKILL {
			t.Errorf("the bystander was sent %v", got)
		}
	})

	t.Run("a failed start says why", func(t *testing.T) {
		bad := options(folder)
		bad.Settings = []string{"no_such_setting=1"}
		if _, err := Join(t.Context(), bad); !strings.Contains(fmt.Sprint(err), "no_such_setting") {
			t.Errorf("got %v", err)
		}
	})
}

// The download is put in the cache as the library would leave it, but its programs fail as on an old system.
func TestADownloadThatDoesNotRunGivesTheInstallCommand(t *testing.T) {
	var asset string
	mirror := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { asset = path.Base(r.URL.Path) }))
	binaries, folder := Binaries{Cache: t.TempDir(), Mirror: mirror.URL}, t.TempDir()
	if _, err := binaries.download(t.Context(), anyMajor, false, io.Discard); err == nil {
		t.Fatal("an empty archive was accepted")
	}
	mirror.Close()
	library, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "github.com/fergusstrange/embedded-postgres/v2").Output()
	check(t, err)
	manifest, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(library)), "internal", "binaries", "manifest.json"))
	var builds map[string]struct{ SHA256 string }
	check(t, errors.Join(err, json.Unmarshal(manifest, &builds)))
	name, pinnedSum := strings.TrimSuffix(asset, ".tar.gz"), builds[asset].SHA256
	entry := filepath.Join(binaries.Cache, name+"-"+pinnedSum[:16])
	bin := filepath.Join(entry, name, "bin")
	check(t, errors.Join(os.MkdirAll(bin, 0o755), os.WriteFile(filepath.Join(entry, ".complete"), []byte(pinnedSum), 0o644)))
	check(t, os.WriteFile(filepath.Join(bin, "postgres"), []byte("#!/bin/sh\necho 'version GLIBC_2.36 not found' >&2; exit 1\n"), 0o755))

	_, err = Join(t.Context(), Options{Folder: folder, Binaries: binaries})
	for _, want := range []string{"does not run here", downloadNeeds, "GLIBC_2.36 not found", installCommand(anyMajor)} {
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if _, err := os.Stat(filepath.Join(folder, stagingName)); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a cluster was begun: %v", err)
	}
}
