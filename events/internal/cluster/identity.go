package cluster

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// ErrMoved says that the data folder no longer holds the cluster that was joined.
var ErrMoved = errors.New("the database has been moved, renamed or deleted")

// identity is the number that initdb gives a cluster. A copy of the cluster has the same.
type identity [8]byte

// readIdentity reads the first field of pg_control, which has been the same in every version.
func (c *Cluster) readIdentity() (id identity, err error) {
	control, err := os.Open(filepath.Join(c.path(dataName), "global", "pg_control"))
	if err != nil {
		return id, err
	}
	_, err = io.ReadFull(control, id[:])
	return id, errors.Join(err, control.Close())
}

// InPlace fails with ErrMoved while the data folder holds no cluster, or another than the one that was joined.
func (c *Cluster) InPlace() error {
	if c.joined == nil {
		return nil
	}
	switch found, err := c.readIdentity(); {
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENOTDIR):
		return fmt.Errorf("%w: put it back at %s", ErrMoved, c.path(dataName))
	case err != nil:
		return err
	case found != *c.joined:
		return fmt.Errorf("%w: put it back at %s, where there is now another", ErrMoved, c.path(dataName))
	}
	return nil
}
