package question_test

import (
	"maps"
	"strings"
	"testing"
)

// Each showdown is told in full, since the words are as much the ruling as the money is.
func TestRulings(t *testing.T) {
	type payouts = map[string]int
	const (
		sevenTwentySeven = `"pot":405,"players":[{"down":"As Ad","up":"5c","declare":"both"},
			{"down":"3s","up":"4d","declare":"low"},{"down":"Ts","up":"Td 5h","declare":"high"}]`
		hiLo = `"game":"five-card-draw","options":{"goal":"high-low"}`
	)
	for name, tc := range map[string]struct {
		line  string
		pays  payouts
		carry int
		why   string
	}{
		"Royal Scandal, the main pot": {
			`"game":"royal-scandal","pot":300,"players":[{"down":"2c 3d 5h","up":"7s 9c Jd Kc"},
				{"down":"Kh Qs Ah","up":"Ad Ac 4d 4h"},{"down":"Kd Qd Qh","up":"8d 8c 6d 6h"}]`,
			payouts{"A": 300}, 0,
			`B's hand is dead: K♥ and Q♠, in different suits, are a scandal. C's hand is dead: K♦ and Q♥, in different suits,
			are a scandal. A wins with king high. A takes $3.`,
		},
		"Royal Scandal, the side pot": {
			`"game":"royal-scandal","pot":400,"players":[{"name":"B","down":"Kh Qs Ah","up":"Ad Ac 4d 4h"}]`,
			payouts{}, 400,
			`B's hand is dead: K♥ and Q♠, in different suits, are a scandal. Nobody can claim the pot, so it carries.`,
		},
		"Triplets": {
			`"game":"triplets","pot":1000,"board":"Kc Qd 9h 2c 4d 7h Js Jd 8s","players":[{"down":"Kd Kh Ks"},
				{"down":"Ac 3d 5h"},{"name":"D","down":"Ad 3h 5s"}]`,
			payouts{"A": 335, "B": 335, "D": 330}, 0,
			`A wins high with four kings. A uses the first group. B and D are next with a straight, five high: four of a kind beats
			a straight. B and D tie for low, each with 5-4-3-2-A. B uses the second group. D uses the second group. A is next with a pair of
			kings: in a low, a pair counts against you. The pot is cut into three equal shares, one for each winning hand. The odd 10¢ goes
			to A and B, counting high first and from the dealer's left. A takes $3.35, B takes $3.35 and D takes $3.30.`,
		},
		"Triplets, long": {
			`"game":"triplets","options":{"long":"on"},"pot":600,"board":"Ac Kd Qh Js Tc 9d 8h 8s 2c",
				"players":[{"down":"Jd Th 5s"},{"name":"C","down":"3d 4h 6s"}]`,
			payouts{"C": 300}, 300,
			`The board wins high with a straight, ace high. The board uses the first and second groups. A only ties the board, and it
			must be beaten outright. C wins low with 8-6-4-3-2. C uses the third group. A is next with J-10-8-5-2: an eight is lower
			than a jack. The pot is cut into two equal shares, one for each winning hand. C takes $3. The board's share, $3, carries.`,
		},
		"7/27": {
			`"game":"seven-twenty-seven",` + sevenTwentySeven,
			payouts{"A": 305, "B": 100}, 0,
			`A wins the 27 half with 27. A counts every ace as 11. C is next with 25: that misses 27 by 2. A and B tie for the 7 half,
			each with 7. A counts every ace as 1. The odd 5¢ goes to the 27 half, which the game names first. A takes $3.05 and B takes $1.`,
		},
		"7/27, where a tie loses both": {
			`"game":"seven-twenty-seven","options":{"both-ties":"lose"},` + sevenTwentySeven,
			payouts{"B": 200, "C": 205}, 0,
			`A declared both and is out: tied for the 7 half by B, who has 7. C wins the 27 half with 25. B wins the 7 half with 7.
			The odd 5¢ goes to the 27 half, which the game names first. B takes $2 and C takes $2.05.`,
		},
		"7/27, inside beats outside": {
			`"game":"seven-twenty-seven","pot":100,"players":[{"down":"6s Kd","declare":"low"},{"down":"7s Qd","declare":"LOW"}]`,
			payouts{"B": 100}, 0,
			`Nobody declared for the 27 half. B wins the 7 half with 7½. A is next with 6½: just as near, but a total from 7 to 27 beats
			one outside. So the whole pot goes to the 7 half. B takes $1.`,
		},
		"high-low, the main pot": {
			hiLo + `,"pot":305,"players":[{"down":"Ac 2d 3h 4s 6c"},{"down":"Kc Kd Kh 9s 9c"},{"down":"Ad 2h 3s 5c 6d"}]`,
			payouts{"A": 150, "B": 155}, 0,
			`B wins high with a full house, kings over nines. C is next with ace high: a full house beats high card. A wins low with 6-4-3-2-A.
			C is next with 6-5-3-2-A: it goes to the second card, and a four is lower than a five. The odd 5¢ goes to high, which the game
			names first. A takes $1.50 and B takes $1.55.`,
		},
		"high-low, the side pot": {
			hiLo + `,"pot":105,"players":[{"name":"B","down":"Kc Kd Kh 9s 9c"},{"name":"C","down":"Ad 2h 3s 5c 6d"}]`,
			payouts{"B": 55, "C": 50}, 0, "",
		},
		"an even split stays even": {
			`"game":"holdem","pot":300,"chip":25,"board":"Ac Kd Qh Js Tc","players":[{"down":"2c 3d"},{"down":"2d 3h"}]`,
			payouts{"A": 150, "B": 150}, 0, `A and B tie, each with a straight, ace high. A takes $1.50 and B takes $1.50.`,
		},
		"a kicker, and no low": {
			`"game":"holdem","options":{"goal":"high-low","qualifier":"eight"},"pot":50,"board":"Ac 7d 9h 9s 4c",
				"players":[{"down":"Ad Qd"},{"down":"9c Jh"},{"down":"9d Th"}]`,
			payouts{"B": 50}, 0,
			`B wins high with three nines. C is next with three nines: it goes to the kicker, and a jack beats a ten. Nobody has a low: it takes
			five different ranks, eight or lower. So the whole pot goes to high. B takes 50¢.`,
		},
		"everybody is out": {
			`"game":"five-card-draw","options":{"goal":"high-low","declare":"on"},"pot":100,"players":[
				{"down":"Kc Kd 4h 3s 2c","declare":"both"},{"down":"9c 7d 5h 3d 2d","declare":"both"}]`,
			payouts{"A": 50, "B": 50}, 0,
			`A declared both and is out: beaten for low by B, who has 9-7-5-3-2. B declared both and is out: beaten for high by A, who has a pair
			of kings. That puts everybody out, so the cards speak. A wins high with a pair of kings. B is next with nine high: a pair beats
			high card. B wins low with 9-7-5-3-2. A is next with a pair of kings: in a low, a pair counts against you. A takes 50¢ and B takes 50¢.`,
		},
		"a group of eleven shrinks the hand": {
			`"game":"five-card-draw","options":{"wild":"2"},"twists":["elevens-wild"],"pot":100,
				"players":[{"down":"5c 6d Ks Kd Qh"},{"down":"Kc Kh 2s Qd 3c"}]`,
			payouts{"B": 100}, 0,
			`B wins with three kings. B's 2♠ plays as a king: twos are wild. A is next with three kings: the rest is the same, and a three beats
			a missing card. B takes $1.`,
		},
		"a run round the ace": {
			`"game":"five-card-draw","twists":["running-wild"],"pot":100,"players":[{"down":"Ks As 2s 9d 4c"}]`,
			payouts{"A": 100}, 0,
			`A wins with four nines. A's 2♠, K♠ and A♠ play as nines: the run A♠ K♠ 2♠ is wild. A takes $1.`,
		},
		"both jokers": {
			`"game":"five-card-draw","options":{"jokers":"2"},"pot":100,"players":[{"down":"Jk Jk As 9d 4c"}]`,
			payouts{"A": 100}, 0,
			`A wins with three aces. A's two jokers play as aces: jokers are wild. A takes $1.`,
		},
		"a joker beside another wild": {
			`"game":"five-card-draw","options":{"jokers":"1","wild":"2"},"pot":100,"players":[{"down":"Jk 2c As 9d 4c"}]`,
			payouts{"A": 100}, 0,
			`A wins with three aces. A's joker plays as an ace: jokers are wild. A's 2♣ plays as an ace: twos are wild. A takes $1.`,
		},
		"fewest wilds": {
			`"game":"baseball","options":{"wild-ties":"fewest-wilds"},"pot":100,"players":[{"down":"3c Qd Jh Ts 3h"},{"down":"Ac Kd Qh Js 9c"}]`,
			payouts{"B": 100}, 0,
			`B wins with a straight, ace high. B's 9♣ plays as a ten: nines are wild. A is next with a straight, ace high: of equal hands the one
			with fewer wilds wins, here one against two. B takes $1.`,
		},
		"a home run beats a heart flush": {
			`"game":"baseball","options":{"home-run":"on"},"twists":["st-valentines"],"pot":100,"board":"3c",
				"players":[{"down":"Ah Kh 9h","up":"2h 4h 5h"},{"down":"2c 4d 5s"}]`,
			payouts{"B": 100}, 0,
			`B wins with a home run. A is next with a heart flush, ace high: a home run takes the whole pot, whatever the other hands. B takes $1.`,
		},
		"a heart flush is no scandal": {
			`"game":"royal-scandal","twists":["st-valentines"],"pot":100,
				"players":[{"down":"Ks Qd 2h","up":"3h 4h 5h 6h"},{"down":"Ah Kh 9h","up":"8h 7h 2c 2d"}]`,
			payouts{"A": 100}, 0, "",
		},
		"the column": {
			`"game":"iron-cross","pot":100,"board":"Ks 2d Qs 7h 9c","players":[{"down":"9d Ts 4c 4d"},{"down":"As Ad 3c 5d"}]`,
			payouts{"A": 100}, 0,
			`A wins with a royal flush. A uses the column. A's 9♣ and 9♦ play as the ace and jack of spades: the centre card makes nines wild.
			B is next with a straight, five high: a straight flush beats a straight. A takes $1.`,
		},
		"a card left out": {
			`"game":"holdem","pot":100,"board":"Ks 2d Qs 7h 9c","players":[{"down":"Kd"},{"down":"As 3d"}]`,
			payouts{"A": 100}, 0,
			`A wins with a pair of kings. B is next with ace high: a pair beats high card. A takes $1.
			A was judged on only one card; a whole hand has two.`,
		},
		"Bullshit": {
			`"game":"bullshit","claim":"three-of-a-kind J","players":[{"down":"5c 6d Kh"},{"down":"7s 8c 2h"},{"down":"9d Kc 2s"}]`,
			nil, 0,
			`The best hand in the pool of nine cards is a straight, nine high. That is at least as good as three jacks, so the claim stands.`,
		},
	} {
		got, why := rule(t, []byte("{"+tc.line+"}"))
		if !maps.Equal(got.Payouts, tc.pays) || got.Carry != tc.carry {
			t.Errorf("%s: pays %v and carries %d, want %v and %d", name, got.Payouts, got.Carry, tc.pays, tc.carry)
		}
		if want := strings.Join(strings.Fields(tc.why), " "); want != "" && why != want {
			t.Errorf("%s:\n got %s\nwant %s", name, why, want)
		}
	}
}
