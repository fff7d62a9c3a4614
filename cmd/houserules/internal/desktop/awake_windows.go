package desktop

import (
	"context"
	"fmt"
	"runtime"

	"golang.org/x/sys/windows"
)

var setExecutionState = windows.NewLazySystemDLL("kernel32.dll").NewProc("SetThreadExecutionState")

// StayAwake keeps the computer from sleeping until ctx ends, or says why it could not.
//
// It keeps the screen on too: a laptop with Modern Standby sleeps when its screen goes off.
func StayAwake(ctx context.Context) error {
	const continuous, system, display = 0x8000_0000, 0x1, 0x2
	runtime.LockOSThread() // the request belongs to a thread
	defer runtime.UnlockOSThread()
	if before, _, err := setExecutionState.Call(continuous | system | display); before == 0 {
		return fmt.Errorf("SetThreadExecutionState: %w", err)
	}
	<-ctx.Done()
	_, _, _ = setExecutionState.Call(continuous) // it has just worked
	return ctx.Err()
}
