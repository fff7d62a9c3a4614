package notation

import (
	"slices"
	"strings"

	"houserules/domain/hand"
	"houserules/domain/money"
	"houserules/domain/refusal"
)

// expect checks what a hand says of itself, which is how the games' tests are written.
func (r *reader) expect(s statement) error {
	if len(s) < 2 {
		return errNotUnderstood
	}
	switch what, args := s[0], s[1:]; {
	case what.is("pot") && len(args) == 1:
		return expectAmount("the pot", r.Pot, args[0])
	case what.is("net") && len(args)%2 == 0:
		return r.expectNets(args)
	case what.is("refusal") && len(args) == 1 && args[0].text != "":
		r.refusal = args[0].text
		return nil
	case what.is("says") && len(args) == 1:
		if said := r.said(); !strings.Contains(said, args[0].text) {
			return refusal.Invalidf("the referee says: %s", said)
		}
		return nil
	}
	return errNotUnderstood
}

func expectAmount(what string, got money.Cents, word token) error {
	want, err := money.Parse(strings.TrimPrefix(word.text, "+"))
	if err == nil && got != want {
		return refusal.Invalidf("%s is %s, not %s", what, got.Decimal(), want.Decimal())
	}
	return err
}

func (r *reader) expectNets(args statement) error {
	for pair := range slices.Chunk(args, 2) {
		of, _ := r.holder(pair[0])
		if of.seat <= hand.Nobody {
			return refusal.Invalidf("%.24q is not one of the players", pair[0].text)
		}
		if err := expectAmount(r.Name(of.seat)+"'s net", r.At(of.seat).Net, pair[1]); err != nil {
			return err
		}
	}
	return nil
}

// said is all that the referee has to say now: what just happened, its flags, its question and any ruling.
func (r *reader) said() string {
	said := slices.Concat(r.told, r.Flags)
	if p := r.Prompt(); p != nil {
		said = append(said, p.Say)
		for _, v := range p.Verdicts {
			said = append(said, v.Ruling.Why...)
		}
	}
	return strings.Join(strings.Fields(strings.Join(said, " ")), " ")
}

// checked does something that must succeed, unless a refusal is expected of it.
func (r *reader) checked(do func() error) error {
	err := do()
	want := r.refusal
	if want == "" || err == nil && r.gathering() {
		return err
	}
	r.refusal = ""
	switch {
	case err == nil:
		return refusal.Invalidf("this was accepted, and a refusal was expected")
	case !strings.Contains(err.Error(), want):
		return refusal.Invalidf("this was refused in other words than expected: %v", err)
	}
	return nil
}
