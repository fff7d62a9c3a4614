//go:build unix

package cluster

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/user"
	"strconv"
	"syscall"
)

// errExited is the report of a program that ended without complaint.
var errExited = errors.New("exit status 0")

// spawn runs a Postgres program on a data folder, with its output in the log.
// It gets a session of its own, so that Ctrl-C reaches only the app, which can
// then finish its work.
func (c *shared) spawn(program, data string, running *os.File, args ...string) (_ <-chan error, err error) {
	log, err := c.openLog()
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, log.Close()) }()
	folder, err := os.Open(data)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, folder.Close()) }()
	owner, err := runAs(folder)
	if err != nil {
		return nil, err
	}
	if owner != nil {
		data = pathForOtherUser(data)
	}

	cmd := exec.Command(program, append([]string{"-D", data}, args...)...)
	cmd.Dir = "/"
	cmd.Env = serverEnvironment()
	cmd.Stdout, cmd.Stderr = log, log
	cmd.ExtraFiles = []*os.File{running, folder} // descriptors 3 and 4
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Credential: owner}
	if err := cmd.Start(); err != nil {
		if owner != nil {
			return nil, fmt.Errorf("Postgres does not run as root, and user %d cannot run it: %w", owner.Uid, err)
		}
		return nil, err
	}
	exited := make(chan error, 1)
	go func() { exited <- cmp.Or(cmd.Wait(), errExited) }()
	return exited, nil
}

// runAs returns nil, or for root, whom Postgres refuses, the owner of the data.
func runAs(data *os.File) (*syscall.Credential, error) {
	if os.Geteuid() != 0 {
		return nil, nil
	}
	var stat syscall.Stat_t
	if err := syscall.Fstat(int(data.Fd()), &stat); err != nil {
		return nil, os.NewSyscallError("fstat", err)
	}
	if stat.Uid == 0 {
		return nil, fmt.Errorf("%[1]s belongs to root, as a copy made by root does, but Postgres does not run as root; "+
			"give it to another user: chown -R nobody %[1]q", data.Name())
	}
	return &syscall.Credential{Uid: stat.Uid, Gid: stat.Gid}, nil
}

// giveAway hands a new folder of root's to a user that Postgres will run as.
func giveAway(folder string) error {
	if os.Geteuid() != 0 {
		return nil
	}
	account, err := user.Lookup("postgres")
	if err != nil {
		account, err = user.Lookup("nobody")
	}
	if err != nil {
		return fmt.Errorf("Postgres does not run as root, and there is no user postgres or nobody to run it: %w", err)
	}
	uid, uidErr := strconv.Atoi(account.Uid)
	gid, gidErr := strconv.Atoi(account.Gid)
	if err := errors.Join(uidErr, gidErr); err != nil {
		return err
	}
	return os.Chown(folder, uid, gid)
}
