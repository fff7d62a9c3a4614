package web_test

import (
	"net/url"
	"slices"
	"testing"

	"houserules/domain/refusal"
	"houserules/http/internal/web"
)

func fieldsOf(t *testing.T, query string) *web.Fields {
	t.Helper()
	values, err := url.ParseQuery(query)
	if err != nil {
		t.Fatal(err)
	}
	return &web.Fields{Values: values}
}

func TestFieldsAreTyped(t *testing.T) {
	f := fieldsOf(t, "amount=1&amount=+2.50+&amount=&seats=3&seats=1&blank=+&page=x")
	if got := f.Required("amount").Money(); got != 250 {
		t.Errorf("the last amount that is not blank was read as %d", got)
	}
	if got := web.IDs[int](f, "seats"); !slices.Equal(got, []int{3, 1}) {
		t.Errorf("the seats are %v", got)
	}
	if f.Optional("blank").Money() != 0 || f.Optional("missing").Player() != 0 || f.Optional("page").IntOr(7) != 7 || f.Err != nil {
		t.Errorf("a field that need not be given was not passed over: %v", f.Err)
	}
}

func TestTheFirstBadFieldIsKeptAndNamed(t *testing.T) {
	for _, c := range []struct {
		read func(*web.Fields)
		code refusal.Code
		want string
	}{
		{func(f *web.Fields) { f.Required("raises").Int() }, refusal.Invalid, `"" is not a whole number (raises).`},
		{func(f *web.Fields) { f.Optional("x").Player() }, refusal.Invalid, `"x" is not the number of a player, a seat or a card (x).`},
		{func(f *web.Fields) { f.Optional("x").Called("Red chips").Int() }, refusal.Invalid, `Red chips: "x" is not a whole number.`},
		{func(f *web.Fields) { f.Optional("x").Called("Ante").Money() }, refusal.Invalid, `Ante: "x" is not an amount: write it like 12.50.`},
		{func(f *web.Fields) { f.Refuse(refusal.New(refusal.TooLarge, "Too many.")) }, refusal.TooLarge, "Too many."},
	} {
		f := fieldsOf(t, "x=x&good=1&later=y")
		c.read(f)
		f.Required("good").Int()
		f.Required("later").Money()
		if refusal.CodeOf(f.Err) != c.code || f.Err.Error() != c.want {
			t.Errorf("got %v, want %s", f.Err, c.want)
		}
	}
}
