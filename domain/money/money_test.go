package money_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"houserules/domain/money"
	"houserules/domain/refusal"
)

func TestParse(t *testing.T) {
	for text, want := range map[string]money.Cents{
		"12": 1200, "12.5": 1250, "12,50": 1250, "$12.50": 1250, "12.50 €  ": 1250, ".05": 5, "12.": 1200, "0": 0,
		"-3": -300, "−$0.29": -29, "25¢": 25, "25c": 25, "1000000000": money.Max,
	} {
		if got, err := money.Parse(text); got != want || err != nil {
			t.Errorf("Parse(%q) = %d, %v; want %d", text, got, err, want)
		}
	}
}

func TestParseRefusesInsteadOfGuessing(t *testing.T) {
	for _, text := range []string{"", "$", ".", "-", "¢", "1,234", "1.234", "1,234.50", "1.2.3", "1 2", "1e3", "--1", "2.5¢", "0x10", "1_0", "1.-5", "NaN"} {
		if got, err := money.Parse(text); refusal.CodeOf(err) != refusal.Invalid {
			t.Errorf("Parse(%q) = %d, %v", text, got, err)
		}
	}
	for _, text := range []string{"1000000000.01", "-1000000000.01", "99999999999999999999"} {
		if got, err := money.Parse(text); refusal.CodeOf(err) != refusal.TooLarge {
			t.Errorf("Parse(%q) = %d, %v", text, got, err)
		}
	}
}

func TestFormat(t *testing.T) {
	const euros money.Currency = "€"
	for want, got := range map[string]string{
		"25¢": money.Dollars.Format(25), "$1": money.Cents(100).String(), "−$12.50": money.Currency("").Format(-1250),
		"€0.25": euros.Format(25), "+€3": euros.Signed(300), "$0": money.Dollars.Signed(0), "-0.05": money.Cents(-5).Decimal(),
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestSplit(t *testing.T) {
	for _, tc := range []struct {
		amount, chip money.Cents
		want         []money.Cents
	}{
		{1000, 5, []money.Cents{335, 335, 330}},
		{300, 25, []money.Cents{150, 150}},
		{203, 5, []money.Cents{103, 100}},
		{208, 5, []money.Cents{108, 100}},
		{3, 5, []money.Cents{3, 0}},
	} {
		if got := money.Split(tc.amount, tc.chip, len(tc.want)); !slices.Equal(got, tc.want) {
			t.Errorf("%d in chips of %d: got %d, want %d", tc.amount, tc.chip, got, tc.want)
		}
	}
}

func TestSplitIsWholeAndAsEvenAsChipsAllow(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		amount := money.Cents(rapid.Int64Range(0, int64(money.Max)).Draw(t, "amount"))
		chip := money.Cents(rapid.Int64Range(1, 500).Draw(t, "chip"))
		shares := money.Split(amount, chip, rapid.IntRange(1, 26).Draw(t, "ways"))
		shares[0] -= amount % chip
		left := amount - amount%chip
		for i, share := range shares {
			if left -= share; share%chip != 0 || shares[0]-share > chip || i > 0 && share > shares[i-1] {
				t.Fatalf("shares %d", shares)
			}
		}
		if left != 0 {
			t.Fatalf("%d is left after %d", left, shares)
		}
	})
}

func TestBooksPostBothSides(t *testing.T) {
	books, stack := money.Books{}, money.Stack(1)
	books.Post(money.Move{From: money.Bank, To: stack, Amount: 2000}, money.Move{From: stack, To: money.Pot, Amount: 25})
	if books[stack] != 1975 || books[money.Pot] != 25 || books[money.Bank] != -2000 || books.Sum() != 0 {
		t.Errorf("got %v", books)
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"12.50", "−$3", "25¢", "1,234", "9223372036854775807"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		amount, err := money.Parse(text)
		if err != nil {
			return
		}
		for _, written := range []string{amount.Decimal(), amount.String(), money.Currency("€").Format(amount)} {
			if again, err := money.Parse(written); again != amount || err != nil {
				t.Fatalf("%q is %d, but %q is %d, %v", text, amount, written, again, err)
			}
		}
	})
}
