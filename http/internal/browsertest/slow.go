package browsertest

import "github.com/chromedp/cdproto/emulation"

// Slow makes the device's processor so many times slower.
func (d *Device) Slow(times float64) {
	d.t.Helper()
	call(d, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: times})
}
