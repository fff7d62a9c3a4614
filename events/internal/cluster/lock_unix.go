//go:build unix

package cluster

import (
	"errors"
	"os"
	"syscall"
)

// A lock belongs to an open file and lasts until the last process that has
// the file closes it. Lock libraries unlock on close, which would take the
// lock from the children that inherited it, so this calls flock itself.

func openLock(path string) (*os.File, error) {
	return os.OpenFile(path, os.O_RDONLY|os.O_CREATE, 0o644)
}

func waitLock(file *os.File, how int) error {
	for {
		if err := syscall.Flock(int(file.Fd()), how); !errors.Is(err, syscall.EINTR) {
			return os.NewSyscallError("flock", err)
		}
	}
}

func tryLock(file *os.File, how int) (bool, error) {
	err := waitLock(file, how|syscall.LOCK_NB)
	if errors.Is(err, syscall.EWOULDBLOCK) {
		return false, nil
	}
	return err == nil, err
}
