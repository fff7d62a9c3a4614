package cluster

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const (
	anyMajor    = 0
	oldestMajor = 14
)

// Binaries says where to find Postgres.
type Binaries struct {
	// Folders are searched in order for an installed one.
	Folders []string
	// Cache holds downloaded ones. If it is empty, nothing is downloaded.
	Cache string
	// Mirror, if set, replaces the address that they come from.
	Mirror string
}

// Installed searches PATH, and then the folders that packages install to, newest first. It never downloads.
func Installed() Binaries {
	folders := filepath.SplitList(os.Getenv("PATH"))
	for _, pattern := range []string{
		"/usr/lib/postgresql/*/bin",                          // Debian, Ubuntu
		"/usr/pgsql-*/bin",                                   // Fedora, RHEL
		"/opt/homebrew/opt/postgresql*/bin",                  // Homebrew on Apple silicon
		"/usr/local/opt/postgresql*/bin",                     // Homebrew on Intel
		"/home/linuxbrew/.linuxbrew/opt/postgresql*/bin",     // Homebrew on Linux
		"/Applications/Postgres.app/Contents/Versions/*/bin", // Postgres.app
	} {
		if matches, err := filepath.Glob(pattern); err == nil {
			slices.Reverse(matches)
			folders = append(folders, matches...)
		}
	}
	return Binaries{Folders: folders}
}

// find returns the folder of a Postgres of the given major version.
func (b Binaries) find(ctx context.Context, major int, dataFolder string, progress io.Writer) (string, error) {
	other := anyMajor
	for _, folder := range b.Folders {
		switch found := majorIn(ctx, folder); {
		case found < oldestMajor:
		case found == major || major == anyMajor:
			return folder, nil
		default:
			other = found
		}
	}
	if err := context.Cause(ctx); err != nil {
		return "", err
	}
	// Where Postgres is installed, use an earlier download but make no new one.
	folder, err := b.download(ctx, major, other != anyMajor, progress)
	switch {
	case err == nil:
		return folder, nil
	case major == anyMajor:
		return "", fmt.Errorf("Postgres %d or later is not installed, and could not be downloaded (%w).\nInstall it with: %s",
			oldestMajor, err, installCommand)
	}
	have := fmt.Sprintf("it is not installed and could not be downloaded (%v)", err)
	if other != anyMajor {
		have = fmt.Sprintf("this machine has Postgres %d", other)
	}
	return "", fmt.Errorf(`the database in %[1]s was made by Postgres %[2]d, but %[3]s. It was left as it is. Either:
  - install Postgres %[2]d (the package postgresql-%[2]d, or postgresql@%[2]d in Homebrew), and try again; or
  - restore the newest backup, from %[4]s, into a new folder: houserules restore --data NEW-FOLDER FILE`,
		dataFolder, major, have, filepath.Join(dataFolder, "backups"))
}

// majorIn returns the version of the Postgres server in a folder, or anyMajor if none there runs.
func majorIn(ctx context.Context, folder string) int {
	if _, err := os.Stat(filepath.Join(folder, "initdb")); err != nil || !filepath.IsAbs(folder) {
		return anyMajor
	}
	cmd := exec.CommandContext(ctx, filepath.Join(folder, "postgres"), "--version")
	cmd.Env = serverEnvironment()
	output, err := cmd.Output()
	_, version, _ := strings.Cut(string(output), "(PostgreSQL) ")
	var major int
	if _, scanErr := fmt.Sscanf(version, "%d", &major); err != nil || scanErr != nil {
		return anyMajor
	}
	return major
}
