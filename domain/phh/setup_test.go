package phh

import (
	"fmt"
	"strings"
	"testing"

	"houserules/domain/notation"
)

// holdem is a no-limit hand in which p1 has the best cards, p2 the next, and so on. "board" deals all five.
func holdem(heading, stacks, actions string) string {
	var all []string
	for i, cards := range []string{"AsAh", "KsKh", "QsQh", "7c2d", "7d2c"}[:strings.Count(stacks, ",")+1] {
		all = append(all, fmt.Sprintf("d dh p%d %s", i+1, cards))
	}
	all = append(all, strings.Split(strings.Replace(actions, "board", "d db 3c8d9h, d db Jc, d db 4s", 1), ", ")...)
	return fmt.Sprintf("variant = 'NT'\nmin_bet = 2\n%s\nstarting_stacks = [%s]\nactions = ['%s']\n", heading, stacks, strings.Join(all, "', '"))
}

func blinds(list string) string { return "blinds_or_straddles = [" + list + "]\n" }

const trimmed, untrimmed = "ante_trimming_status = true\n", "ante_trimming_status = false\n"

func TestAPlayerShortOfTheAnte(t *testing.T) {
	for name, c := range map[string]struct{ text, all, share string }{
		"three-handed": {holdem("antes = [5, 5, 5]\n"+blinds("1, 2, 0"), "2, 100, 100", "p3 cbr 95, p2 cc, board"), "12 190 0", "6 196 0"},
		"heads-up":     {holdem("antes = [5, 5]\n"+blinds("1, 2"), "2, 100", "board"), "7 95", "4 98"},
		"two of them":  {holdem("antes = [5, 5, 5]\n"+blinds("1, 2, 0"), "2, 3, 100", "board"), "10 0 95", "6 2 97"},
		"in fractions": {holdem("antes = [0.5, 0.5]\n"+blinds("1, 2"), "0.25, 10", "board"), "0.75 9.50", "0.50 9.75"},
		"at stud, where his bring-in passes on": {`
			variant = 'F7S'
			antes = [5, 5, 5]
			bring_in = 5
			small_bet = 10
			big_bet = 20
			starting_stacks = [2, 100, 100]
			actions = ['d dh p1 AsAh2c', 'd dh p2 KsKh5d', 'd dh p3 ????9d', 'p2 pb', 'p3 f', 'd dh p1 Ad', 'd dh p2 7c',
				'd dh p1 8h', 'd dh p2 9c', 'd dh p1 Jh', 'd dh p2 Qd', 'd dh p1 4s', 'd dh p2 3s']`, "12 95 95", "6 101 95"},
	} {
		for field, want := range map[string]string{"": c.all, untrimmed: c.all, untrimmed + "_chip = 1\n": c.all, trimmed: c.share, "_chip = 1\n": c.share} {
			if name == "in fractions" {
				field = strings.Replace(field, "_chip = 1", "_chip = 0.25", 1)
			}
			if got := stacks(t, field+c.text); got != want {
				t.Errorf("%s, %q: got %s, want %s", name, field, got, want)
			}
		}
	}
}

func TestPostsAndUnevenAntes(t *testing.T) {
	const deep = "100, 100, 100, 100, 100"
	for name, c := range map[string]struct{ text, want string }{
		"a poster may check": {
			holdem(blinds("1, 2, 0, -2, 0"), deep, "p3 f, p4 cc, p5 f, p1 f, p2 cbr 6, p4 f"), "99 103 100 98 100"},
		"a poster under the gun opens": {
			holdem(blinds("1, 2, -2, 0, -2"), deep, "p3 cbr 4, p4 f, p5 f, p1 f, p2 f"), "99 98 105 100 98"},
		"a straddle moves the action, and the poster owes the rest of it": {
			holdem(blinds("1, 2, 4, 0, -2"), deep, "p4 f, p5 cc, p1 f, p2 f, p3 cbr 12, p5 f"), "99 98 107 100 96"},
		"a post before a button's straddle": {
			holdem(blinds("1, 2, -2, 0, 4"), deep, "p1 f, p2 f, p3 f, p4 f"), "99 98 98 100 105"},
		"a post above the big blind has to be called": {
			holdem(blinds("1, 2, 0, -3, 0"), deep, "p3 cc, p4 cbr 5, p5 f, p1 f, p2 f, p3 f"), "99 98 97 106 100"},
		"a short poster is all-in for what he has": {
			holdem(blinds("-2, 1, 2"), "1, 100, 100", "p2 f, board"), "3 99 99"},
		"heads-up the dealer opens, whoever is new": {holdem(blinds("1, -2"), "100, 100", "p2 f"), "101 99"},
		"in fractions": {
			holdem(blinds("1, 2, -0.5"), "100, 100, 100", "p3 f, p1 f"), "99.00 101.50 99.50"},
		"uneven antes that all can pay are dead, trimmed or not": {
			holdem(trimmed+"antes = [0, 10]\n"+blinds("1, 2"), "100, 4", "p2 f"), "101 3"},
	} {
		t.Run(name, func(t *testing.T) {
			if got := stacks(t, c.text); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

func TestAnUnknownStackCoversAnyBet(t *testing.T) {
	h, _, err := Read(holdem(blinds("1, 2, 0"), "50, inf, inf",
		"p3 cbr 90000000000, p1 cc, p2 cc, d db 3c8d9h, p2 cbr 90000000000, p3 cc, d db Jc, p2 cc, p3 cc, d db 4s, p2 cc, p3 cc"))
	if err != nil {
		t.Fatal(err)
	}
	short, second, third := h.Players[0], h.Players[1], h.Players[2]
	if short.Estimated || short.Stack != 150 || !second.Estimated || second.Net != 180e9-100 || !third.Estimated || third.Net != -180e9 {
		t.Errorf("got %+v", h.Players)
	}
}

func TestBadStakesAreNamedInChips(t *testing.T) {
	for text, want := range map[string]string{
		holdem(blinds("1, 2"), "100, -inf", "p2 f"):                          "starting_stacks: -Inf is not an amount",
		holdem(blinds("1, 2"), "100, nan", "p2 f"):                           "starting_stacks: NaN is not an amount",
		holdem(blinds("1, 2"), "100, 0", "p2 f"):                             "p2 has no chips",
		holdem(blinds("1, 2"), "100, 'a'", "p2 f"):                           "wrong kind of value for starting_stacks",
		holdem(blinds("1, inf"), "100, 100", "p2 f"):                         "blinds_or_straddles: +Inf is not an amount",
		holdem(blinds("0.125, 2"), "100, 100", "p2 f"):                       "0.125 is not an amount in whole hundredths",
		holdem(blinds("1, 2"), "900, 150", "p2 cbr 151"):                     "p2 needs 150 and has 149",
		holdem(blinds("1, 2.5"), "100, 100", "p2 cbr 3"):                     "can make it is 5.",
		holdem(blinds("1, 2, 0, -2"), "9, 9, 9, 9", "p1 f"):                  "out of turn. p3 to act: 2 to call.",
		holdem(trimmed+"antes = [0, 10]\n"+blinds("1, 2"), "4, 100", "p2 f"): "uneven antes cannot be trimmed",
	} {
		if _, _, err := Read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngot %v, want %q", text, err, want)
		}
	}
}

func TestWriteKeepsTrimmingAndPosts(t *testing.T) {
	for stakes, want := range map[string]string{
		"ante=0.25":       "ante_trimming_status = true",
		"dealer-antes=on": "ante_trimming_status = false",
		"posts=0/0/0.50":  "blinds_or_straddles = [25, 50, -50]",
	} {
		h, err := notation.Read("game holdem\nstakes blinds=0.25/0.50 " + stakes + "\nseat A 20, seat B 20, seat C 20\nC folds, A folds")
		if err != nil {
			t.Fatal(err)
		}
		if text, err := Write(h.Log()); err != nil || !strings.Contains(text, want) {
			t.Errorf("%s: got %s, %v", stakes, text, err)
		}
	}
}
