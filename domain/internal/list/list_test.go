package list

import (
	"slices"
	"strings"
	"testing"
)

func TestAListIsMappedSearchedAndAddedUp(t *testing.T) {
	names := []string{"Ann", "Cy", "Di"}
	if got := Map(names, strings.ToUpper); !slices.Equal(got, []string{"ANN", "CY", "DI"}) || Map([]string{}, strings.ToUpper) != nil {
		t.Errorf("mapped to %q", got)
	}
	short := func(name string) bool { return len(name) == 2 }
	if got, ok := Find(names, short); got != "Cy" || !ok {
		t.Errorf("found %q, %v", got, ok)
	}
	if got, ok := Find(names[:1], short); got != "" || ok {
		t.Errorf("found %q, %v", got, ok)
	}
	if got := Sum(names, func(name string) int { return len(name) }); got != 7 {
		t.Errorf("added up to %d", got)
	}
}
