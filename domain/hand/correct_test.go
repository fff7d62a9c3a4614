package hand_test

import "testing"

func TestFlagsGoWithTheirDeal(t *testing.T) {
	const flagged = "game seven-card-stud; seat A 20, seat B 20; A Kc, B 8d; all check; correct Kc 2c; "
	if h := read(t, flagged+"unfinished"); len(h.Flags) != 1 {
		t.Fatalf("the correction is flagged as %q", h.Flags)
	}
	if h := read(t, flagged+"misdeal; unfinished"); len(h.Flags) > 0 {
		t.Errorf("the misdeal leaves %q", h.Flags)
	}
}
