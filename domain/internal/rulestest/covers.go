package rulestest

import "testing"

// Covers fails a test for each word that has no row in a table, which it calls by a name.
func Covers[W ~string, T any](t *testing.T, name string, words []W, table map[W]T) {
	t.Helper()
	for _, word := range words {
		if _, ok := table[word]; !ok {
			t.Errorf("%q is missing from %s", word, name)
		}
	}
}
