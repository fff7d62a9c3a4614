package cluster

import (
	"cmp"
	"context"
	"fmt"

	embedded "github.com/fergusstrange/embedded-postgres/v2"
	"golang.org/x/sys/windows"
)

const downloadNeeds = "64-bit Windows 10 or later, with Microsoft's Visual C++ runtime"

func installCommand(major int) string {
	return fmt.Sprintf("winget install PostgreSQL.PostgreSQL.%d", cmp.Or(major, 17))
}

// The default on Windows leaves a write in the drive's cache.
var systemSettings = []string{"wal_sync_method=fsync"}

func systemRunner(_ context.Context, c *Cluster) (runner, error) {
	return newSupervised(c, embedded.DefaultConfig()), nil
}

func freeSpace(folder string) (bytes float64, err error) {
	name, err := windows.UTF16PtrFromString(folder)
	if err != nil {
		return 0, err
	}
	var free uint64
	err = windows.GetDiskFreeSpaceEx(name, &free, nil, nil)
	return float64(free), err
}

// SyncFolder has nothing to do on Windows, which cannot flush a folder and keeps a journal of renames.
func SyncFolder(string) error { return nil }
