package club

import (
	"strings"
	"testing"
)

func TestEveryZoneCanBeTypedInAnyCase(t *testing.T) {
	for zone := range strings.FieldsSeq(zoneNames) {
		for _, typed := range []string{strings.ToLower(zone), strings.ToUpper(strings.ReplaceAll(zone, "_", " "))} {
			got, err := cleanZone(typed)
			if _, loads := zoneNamed(got); got != zone || err != nil || !loads {
				t.Errorf("%q is read as %q, %v; loads: %t", typed, got, err, loads)
			}
		}
	}
}

func TestZonesAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]string{
		"america/chicago": "America/Chicago", " america / new  york ": "America/New_York", "berlin": "Europe/Berlin", "utc": "UTC", " ": "",
	} {
		if got, err := cleanZone(typed); got != want || err != nil {
			t.Errorf("%q is read as %q, %v; want %q", typed, got, err, want)
		}
	}
	for _, typed := range []string{"Local", "eastern", "america", "Mars/Olympus"} {
		if got, err := cleanZone(typed); err == nil {
			t.Errorf("%q is read as %q", typed, got)
		}
	}
}
