package cluster

import (
	"cmp"
	"fmt"
)

const downloadNeeds = "macOS 15 or later"

func installCommand(major int) string {
	return fmt.Sprintf("brew install postgresql@%d", cmp.Or(major, 17))
}

// On macOS a plain fsync leaves the write in the drive's cache.
var systemSettings = []string{"wal_sync_method=fsync_writethrough"}

// pathForOtherUser has no way round a closed parent folder on macOS; Postgres says so if there is one.
func pathForOtherUser(data string) string { return data }
