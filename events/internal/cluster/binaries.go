package cluster

import (
	"context"
	"errors"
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
		"/usr/lib/postgresql/*/bin",                                        // Debian, Ubuntu
		"/usr/pgsql-*/bin",                                                 // Fedora, RHEL
		"/opt/homebrew/opt/postgresql*/bin",                                // Homebrew on Apple silicon
		"/usr/local/opt/postgresql*/bin",                                   // Homebrew on Intel
		"/home/linuxbrew/.linuxbrew/opt/postgresql*/bin",                   // Homebrew on Linux
		"/Applications/Postgres.app/Contents/Versions/*/bin",               // Postgres.app
		filepath.Join(os.Getenv("ProgramFiles"), "PostgreSQL", "*", "bin"), // the installer for Windows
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
		switch found, err := majorIn(ctx, folder); {
		case err != nil, found < oldestMajor:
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
	if err != nil {
		err = fmt.Errorf("could not be downloaded (%w)", err)
	} else if err = tryOut(ctx, folder); err == nil {
		return folder, nil
	}
	if major == anyMajor {
		return "", fmt.Errorf("Postgres %d or later is not installed, and %w.\nInstall it with: %s", oldestMajor, err, installCommand(anyMajor))
	}
	have := fmt.Sprintf("it is not installed, and %v", err)
	if other != anyMajor {
		have = fmt.Sprintf("this machine has Postgres %d", other)
	}
	return "", fmt.Errorf(`the database in %[1]s was made by Postgres %[2]d, but %[3]s. It was left as it is. Either:
  - install Postgres %[2]d (%[5]s), and try again; or
  - restore the newest backup, from %[4]s, into a new folder: houserules restore --data NEW-FOLDER FILE`,
		dataFolder, major, have, filepath.Join(dataFolder, "backups"), installCommand(major))
}

// tryOut runs the programs of a download, whose checksum does not say that this system can.
func tryOut(ctx context.Context, folder string) error {
	for _, program := range []string{"postgres", "initdb"} {
		if _, err := versionOf(ctx, folder, program); err != nil {
			return fmt.Errorf("the one that was downloaded does not run here: it needs %s (%w)", downloadNeeds, err)
		}
	}
	return nil
}

// majorIn returns the version of the Postgres server in a folder, if one there runs.
func majorIn(ctx context.Context, folder string) (int, error) {
	if !filepath.IsAbs(folder) {
		return 0, exec.ErrDot
	}
	if _, err := exec.LookPath(filepath.Join(folder, "initdb")); err != nil {
		return 0, err
	}
	return versionOf(ctx, folder, "postgres")
}

func versionOf(ctx context.Context, folder, program string) (major int, err error) {
	cmd := exec.CommandContext(ctx, filepath.Join(folder, program), "--version")
	cmd.Env = serverEnvironment()
	output, err := cmd.CombinedOutput()
	if err == nil {
		_, version, _ := strings.Cut(string(output), "(PostgreSQL) ")
		_, err = fmt.Sscanf(version, "%d", &major)
	}
	if err != nil {
		return 0, errors.New(strings.TrimSpace(fmt.Sprintf("%s: %v %.300s", program, err, output)))
	}
	return major, nil
}
