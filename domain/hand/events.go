package hand

import "houserules/domain/event"

// Events lists one of each kind of event that a hand records.
func Events() []event.Event {
	return []event.Event{
		Began{}, DealBegan{}, StepBegan{}, MovedOn{}, PlayEnded{}, Carried{}, Ended{},
		Dealt{}, Turned{}, Shared{}, Laid{}, BoardTurned{}, CardSeen{}, Burned{}, Reshuffled{},
		Anted{}, BlindPosted{}, BroughtIn{}, BettingOpened{}, BettingClosed{},
		Checked{}, Called{}, Bet{}, Raised{}, Folds{}, Returned{},
		Chose{}, Declined{}, Discarded{}, TradersNamed{}, Passed{}, GiftsFixed{}, Gave{},
		Triggered{}, Stole{}, Swapped{}, Centred{}, RoundEarned{}, Matched{}, FeePaid{},
		Hit{}, Offered{}, BidsOpened{}, Picked{}, Stayed{}, LegWon{}, Claimed{}, ClaimCalled{},
		ScoopClaimed{}, ScoopJudged{}, Caught{}, PutOut{}, Declared{}, Mucks{},
		RefereeAsked{}, WordTaken{}, Overruled{}, WinnersNamed{}, Ruled{}, Paid{}, LossPaid{}, Fined{},
		LevelDropped{}, PutIn{}, HandsFilled{}, WildNamed{}, PotNamed{}, LeftOut{}, Shows{}, RoundNamed{},
		RoundEntered{}, Happened{}, Reckoned{}, RefereeCalled{}, Settled{},
		Straddled{}, SetOut{}, Pushed{}, Turning{}, AceCalled{}, Wagered{}, WagerPassed{}, WagerLost{}, LivesLost{},
		Restacked{}, Corrected{}, Exposed{}, Misdealt{}, Killed{}, Left{}, Voided{}, Refunded{}, Repaid{},
	}
}
