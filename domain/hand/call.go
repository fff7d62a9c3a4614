package hand

import "fmt"

// callTurn is the end of a game of claims that the referee did not follow: who made the last claim, and who called it.
// It asks what the claim was only if it is to be judged.
type callTurn struct {
	claimer, caller Seat
}

func (t callTurn) ask(h *Hand) *Prompt {
	switch {
	case h.count(isLive) < 2:
		return nil
	case !h.isLive(t.claimer):
		return &Prompt{Kind: PickPlayers, Topic: AboutClaimer, Say: "Who made the last claim?", Players: Players{From: h.Live(), Min: 1, Max: 1}}
	case t.caller == Nobody:
		p := &Prompt{Kind: PickPlayers, Topic: AboutCaller, Players: Players{From: h.opponents(t.claimer), Min: 1, Max: 1},
			Say: fmt.Sprintf("Who called %s's claim?", h.Name(t.claimer))}
		if !h.BeingSettled() {
			p.Options = []Option{{ID: NoWinner, Label: "Nobody: all folded"}}
		}
		return p
	}
	return &Prompt{Kind: NameHand, Topic: AboutClaim, Seat: t.claimer, Say: fmt.Sprintf("What did %s claim?", h.Name(t.claimer))}
}

func (t callTurn) answer(r *referee, a Answer) {
	switch {
	case r.asked.Topic == AboutClaimer:
		r.record(Claimed{Seat: a.Seats[0]})
	case r.asked.Topic == AboutClaim:
		r.record(ClaimCalled{Seat: t.caller, Claimer: t.claimer, Claim: a.Claim})
	case a.Option == NoWinner:
		r.record(LeftOut{Seats: r.opponents(t.claimer)})
		r.endPlay()
	default:
		r.record(ClaimCalled{Seat: a.Seats[0], Claimer: t.claimer})
	}
}

func (callTurn) play(r *referee) { r.endPlay() }

// turnsAfter is what follows a call. If its cards are to be judged, the claim has to be known.
func (e ClaimCalled) turnsAfter(h *Hand) []turn {
	due := showdownTurn{stake: OnClaim, seats: []Seat{e.Claimer, e.Seat}, claim: e.Claim}
	switch {
	case h.followsCards():
		return []turn{due}
	case h.cardless():
		return []turn{due.withoutCards()}
	case e.Claim.IsZero():
		return []turn{callTurn{claimer: e.Claimer, caller: e.Seat}}
	}
	return []turn{fillTurn{seats: h.dealtIn}, due}
}
