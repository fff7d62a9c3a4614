package table

import "testing"

func TestANameIsSplitWhereItStopsBeingLikeAnother(t *testing.T) {
	for _, c := range []struct{ name, other, shared, own string }{
		{"Christopher Brown", "Christopher Adams", "Christopher", " Brown"},
		{"Christopher Smith", "Christopher Stone", "Christopher", " Smith"},
		{"Christopher Andrews", "Christopher Anderson", "Christopher And", "rews"},
		{"Christopher B", "Christopher", "Christopher", " B"},
		{"Christopher", "Christopher B", "Christopher", ""},
		{"Christopher", "Christopher", "Christopher", ""},
		{"Anna", "Anne", "Anna", ""},
		{"Michèle", "Michéle", "Mich", "èle"},
		{"Miche\u0300le", "Michele", "Mich", "e\u0300le"},
	} {
		if shared, own := splitName(c.name, []string{c.other}); shared != c.shared || own != c.own {
			t.Errorf("beside %q, %q is split as %q and %q", c.other, c.name, shared, own)
		}
	}
}
