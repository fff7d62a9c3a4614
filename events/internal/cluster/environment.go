package cluster

import (
	"context"
	"errors"
	"net"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/jackc/pgx/v5/pgxpool"
)

// PGSERVICE, PGOPTIONS and their like are meant for the user's other databases. None may reach this one.
func isPostgresVariable(variable string) bool { return strings.HasPrefix(variable, "PG") }

// serverEnvironment is the environment of Postgres's own programs.
func serverEnvironment() []string {
	return append(slices.DeleteFunc(os.Environ(), isPostgresVariable), "LC_ALL=C")
}

// HideVariables takes the PG variables out of this process's environment, until restore is called.
func HideVariables() (restore func() error, err error) {
	hidden := map[string]string{}
	for _, variable := range os.Environ() {
		if isPostgresVariable(variable) {
			name, value, _ := strings.Cut(variable, "=")
			hidden[name] = value
			err = errors.Join(err, os.Unsetenv(name))
		}
	}
	return func() (err error) {
		for name, value := range hidden {
			err = errors.Join(err, os.Setenv(name, value))
		}
		return err
	}, err
}

// parsing keeps one Config from putting the variables back while another needs them hidden.
var parsing sync.Mutex

// Config is how a pool reaches the cluster, whatever the environment says. pgx has no switch
// for that, and no connection string overrides PGSERVICE, so the variables are hidden while it parses.
func (c *Cluster) Config() (*pgxpool.Config, error) {
	parsing.Lock()
	defer parsing.Unlock()
	restore, hideErr := HideVariables()
	config, err := pgxpool.ParseConfig(c.URL())
	if err := errors.Join(hideErr, err, restore()); err != nil {
		return nil, err
	}
	config.ConnConfig.DialFunc = func(ctx context.Context, _, _ string) (net.Conn, error) { return c.Dial(ctx) }
	return config, nil
}
