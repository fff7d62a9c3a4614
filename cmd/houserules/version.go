package main

import "runtime/debug"

// release is set by "make dist", from the nearest tag or the commit.
var release string

// version names this build: its release, or else what the Go tool stamped on it.
func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
