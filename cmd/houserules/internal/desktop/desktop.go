// Package desktop is what the app asks of a computer that somebody sits at.
package desktop

import "runtime"

// Present reports whether this process can put a window before whoever started it.
func Present(getenv func(name string) string) bool {
	if getenv("SSH_CONNECTION") != "" {
		return false
	}
	return runtime.GOOS == "windows" || runtime.GOOS == "darwin" || getenv("DISPLAY") != "" || getenv("WAYLAND_DISPLAY") != ""
}
