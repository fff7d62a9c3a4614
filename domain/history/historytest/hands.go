package historytest

// Written hands that several packages' tests are about. Their players are Ann, Bob and Cy, and Cy deals.
const (
	three = "seat Ann 20, seat Bob 20, seat Cy 20\n"

	// Stud is won by Bob's kings over Ann's queens: he is up $1.50, she is down $1.25, and Cy 25¢.
	Stud = StudToShowdown + "pay\n"
	// StudToShowdown is Stud just before it is paid.
	StudToShowdown = "game seven-card-stud\n" + three + `
		Ann Qh, Bob Kd, Cy 7c
		Bob bets 1, Cy folds, Ann calls
		Ann 9c, Bob 4s; all check
		Ann 5d, Bob 8h; all check
		Ann 2s, Bob Jc; all check
		all check
		Ann shows Qs 7d 3h, Bob shows Ks 6c 2d
	`

	// SidePot has Ann all-in for a main pot of $2.25 and Bob and Cy in a side pot of $1. Bob's kings take both.
	SidePot = "game five-card-draw\nseat Ann 0.75, seat Bob 20, seat Cy 20\n" + `
		Ann checks, Bob bets 1, Cy calls, Ann calls
		Ann draws 0, Bob draws 0, Cy draws 0
		all check
		Ann shows Qs Qh 7d 5c 3h, Bob shows Ks Kh 6c 4d 2d, Cy shows Js Jh 9c 8d 2c
	`

	// PrivateRound is a game of 3-5-7 in which Ann and Bob have entered their first three cards in private.
	PrivateRound = "game three-five-seven\n" + three + `
		stay Ann Bob
		ask-referee
		Ann shows Ks Kh 4d, Bob shows Qs Jh 9c
	`
)

// Written hands at the levels that enter less.
const (
	// Chips is Baseball in rounds, in which the table pays Ann $5.75. Bob is down $2.25, and Cy $1.25.
	Chips = "game baseball\n" + three + `record chips
		came-up match; Cy matches
		round 0.25
		round 1 Cy folds
		round 0; round 0; round 0.75
		winners Ann
	`
	// Winner is hold'em with no amounts, which the table gives to Ann.
	Winner = "game holdem\n" + three + "record winner\nwinners Ann\n"
	// KingsOverQueens settles a dispute about hold'em for Bob and against Ann, up to where it is paid or resumed.
	KingsOverQueens = "settle\ncontenders Ann Bob\nboard 2c 7d 9h Js 3c\nAnn Qs Qh, Bob Ks Kh\n"
	// AnotherGame has Ann take $1 of $3, Cy pay Bob 50¢, and Bob win the rest.
	AnotherGame = "game other \"Acey-Deucey\"\nstakes ante=1\n" + three + "record chips\nall ante\nAnn takes 1\nCy pays Bob 0.50\ndone\nwinners Bob\n"
)
