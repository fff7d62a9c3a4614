package club

import (
	_ "embed"
	"path"
	"strings"
	"time"
	_ "time/tzdata" // a copied binary must know every zone on a machine that has no zone files

	"houserules/domain/refusal"
)

// zoneNames spells the zones of time/tzdata, which finds one only by its exact name and cannot list them.
//
//go:generate sh -c "unzip -Z1 $GOROOT/lib/time/zoneinfo.zip | LC_ALL=C sort > zones.txt"
//go:embed zones.txt
var zoneNames string

// cleanZone spells a zone as the IANA does. It may be typed in any case, with
// spaces for underscores, or as its city alone if no other zone ends in that.
func cleanZone(typed string) (string, error) {
	name := strings.Join(strings.Fields(typed), "_")
	name = strings.NewReplacer("_/_", "/", "_/", "/", "/_", "/").Replace(name)
	var byCity []string
	for zone := range strings.FieldsSeq(zoneNames) {
		if strings.EqualFold(zone, name) {
			return zone, nil
		}
		if strings.EqualFold(path.Base(zone), name) {
			byCity = append(byCity, zone)
		}
	}
	if len(byCity) == 1 {
		return byCity[0], nil
	}
	if _, ok := zoneNamed(name); !ok { // a zone may be newer than the list
		return "", refusal.Invalidf("%.40q is not a time zone: write one like America/Chicago or Europe/Berlin.", typed)
	}
	return name, nil
}

func zoneNamed(name string) (*time.Location, bool) {
	if name == "" || name == "Local" {
		return nil, name == ""
	}
	zone, err := time.LoadLocation(name)
	return zone, err == nil
}
