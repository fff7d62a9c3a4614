package catalogue

// Starts lists the games from which a new one is most easily made: one of each way to deal and to pay, the commonest first.
func Starts() []Game {
	return []Game{sevenCardStud, fiveCardDraw, holdem, fiveCardStud, omaha, elevator, twoCardGuts, passTheTrash, mexicanSweat, screwYourNeighbor, inBetween}
}
