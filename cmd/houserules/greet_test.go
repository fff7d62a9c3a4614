package main

import (
	"net/url"
	"testing"
)

func TestAMoveIsAChangeOfTheCodesAddress(t *testing.T) {
	folder := t.TempDir()
	for _, start := range [][2]string{
		{"10.0.0.4:8357", ""}, {"10.0.0.4:9000", ""}, {offline + ":8357", ""}, {"192.168.7.2:8357", "10.0.0.4"}, {"192.168.7.2:8357", ""},
	} {
		if movedFrom, err := noteAddress(folder, &url.URL{Host: start[0]}); err != nil || movedFrom != start[1] {
			t.Errorf("at %s it has moved from %q (%v)", start[0], movedFrom, err)
		}
	}
}
