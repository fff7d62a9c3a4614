package hand

import (
	"slices"
	"strings"

	"houserules/domain/event"
	"houserules/domain/refusal"
	"houserules/domain/rules"
)

// BeingSettled reports whether play is set aside while the referee settles a dispute.
func (h *Hand) BeingSettled() bool { return h.setAside != nil }

// Reopened reports whether the hand had ended, and is open only for a dispute to be settled. No chips can move in it.
func (h *Hand) Reopened() bool { return h.BeingSettled() && h.setAside.Over }

func (h *Hand) checkNoDispute() error {
	if h.BeingSettled() {
		return refusal.New(refusal.Conflict, "The referee is settling a dispute. Finish that first, or tap Never mind.")
	}
	return nil
}

// CheckSettle refuses unless Settle can be asked for now.
func (h *Hand) CheckSettle() error {
	private := func(s rules.Step) bool { return s.Do == rules.Stay && s.Guts.Private }
	switch due := h.awaited(); {
	case len(h.Rules.Steps) == 0:
		return refusal.Invalidf("The referee does not know the rules of %s.", h.Rules.Name)
	case h.Rules.Has(rules.AntedOnce) && due.stake != ForLife && !h.BeingSettled():
		return refusal.New(refusal.Conflict, "There are no two hands to compare.")
	case h.Void:
		return refusal.New(refusal.Conflict, "This hand is void.")
	case h.BeingSettled(), due.private && !due.byWord, hasTurn[listTurn](h), h.Level == RulingOnly && !h.dealIsOver() && !due.byWord:
		return refusal.New(refusal.Conflict, "The referee has already been asked.")
	case due.private:
	case !h.dealIsOver() && slices.ContainsFunc(h.Rules.Steps[max(h.Step, 0):], private):
		return refusal.New(refusal.Conflict, "These cards are still private. Ask the referee when the stayers compare hands.")
	case len(h.disputants()) < 2:
		return refusal.New(refusal.Conflict, "There are no two hands to compare.")
	}
	return nil
}

// Settle returns the events for calling the referee to a dispute, at any level, and even once the hand is over.
// It then asks whose hands are in question, and for whatever cards it lacks. If the hand was waiting for its
// winners, the ruling can be paid. Otherwise it moves no money, and the hand goes on from where it was.
func (h *Hand) Settle() ([]event.Event, error) {
	if err := h.CheckSettle(); err != nil {
		return nil, err
	}
	return h.playOut(func(r *referee) error {
		if h.awaited().private {
			r.record(RefereeAsked{})
		} else {
			r.record(RefereeCalled{})
		}
		return nil
	})
}

func (h *Hand) dealIsOver() bool { return h.Over || h.BetweenDeals() }

// awaited returns the showdown that the hand is waiting on, or the zero one.
func (h *Hand) awaited() showdownTurn {
	t, _ := h.turn().(showdownTurn)
	return t
}

// comparing reports whether the dispute being settled is about a round of guts that is waiting for its winner.
func (h *Hand) comparing() bool {
	return h.BeingSettled() && len(h.setAside.awaited().seats) > 0
}

// knowsHands reports whether the referee followed every card to a point where hands are compared.
func (h *Hand) knowsHands() bool {
	do := h.step().Do
	return h.followsCards() && h.settling && (do.Has(rules.Comparing) || do == rules.Again)
}

// disputants lists those whose hands can be in dispute. Once a deal is over, that is all who may have held their cards to the end.
func (h *Hand) disputants() []Seat {
	switch due := h.awaited(); {
	case len(due.seats) > 0:
		return due.seats
	case h.dealIsOver() && h.knowsHands() && h.step().Do == rules.Showdown:
		return h.after(h.Dealer, inPots)
	case h.dealIsOver():
		return h.dealtIn
	}
	return h.after(h.Dealer, func(p *Player) bool { return isLive(p) || p.Status == Scooped })
}

// RefereeCalled sets the play aside, until a Settled or a Ruled.
type RefereeCalled struct{}

func (RefereeCalled) Kind() event.Kind  { return "referee-called" }
func (RefereeCalled) tell(*Hand) string { return "The table calls the referee." }

func (RefereeCalled) apply(h *Hand) {
	before := h.Clone()
	h.followed = h.followedRank()
	h.setAside, h.Over, h.named = before, false, nil
	h.stopPlay()
	disputants := before.disputants()
	for i := range h.Players {
		if s := Seat(i + 1); slices.Contains(disputants, s) {
			h.at(s).Status = Live
		} else if h.isLive(s) {
			h.retire(s, Mucked)
		}
	}
	due := before.awaited()
	due.byWord = false
	if len(due.seats) == 0 {
		h.Step, due = h.lastJudgedStep(), showdownTurn{stake: ForPot}
	}
	h.turns = h.turnsToSettle(due, before.knowsHands())
}

func (h *Hand) turnsToSettle(due showdownTurn, known bool) []turn {
	switch {
	case h.Rules.Count(rules.Claim) > 0:
		if called, ok := h.lastCall(); ok {
			return called.turnsAfter(h)
		}
		return []turn{callTurn{}}
	case known:
		return slices.Concat([]turn{contendersTurn{}}, h.declareTurns(), []turn{due})
	case due.stake == AgainstDummy:
		return h.turnsToCompare(due)
	}
	return h.turnsToJudge(due)
}

// turnsToCompare asks for the cards of all who are in a comparison that the referee did not follow.
func (h *Hand) turnsToCompare(due showdownTurn) []turn {
	return []turn{wildRankTurn{}, previousTurn{}, fillTurn{seats: due.seats}, due}
}

// lastCall finds this deal's latest call of a claim, other than one that was dropped with its dispute.
func (h *Hand) lastCall() (ClaimCalled, bool) {
	dropped := false
	for _, e := range slices.Backward(h.log) {
		switch e := e.(type) {
		case Settled:
			dropped = e.DropsCall
		case RefereeCalled:
			dropped = false
		case ClaimCalled:
			if !dropped {
				return e, true
			}
		case DealBegan:
			return ClaimCalled{}, false
		}
	}
	return ClaimCalled{}, false
}

// advising reports whether the ruling being reached can move no money: the hand was not waiting
// for winners, or its pots rest on a scoop, or two are playing for one of them and neither is in the dispute.
func (h *Hand) advising() bool {
	if !h.BeingSettled() {
		return false
	}
	before := h.setAside
	unjudged := func(pot Pot) bool {
		claimants := filter(pot.Seats, func(s Seat) bool { return slices.Contains(before.disputants(), s) })
		return len(claimants) > 1 && len(h.stillLive(claimants)) == 0
	}
	stake := before.awaited().stake
	scooped := before.count(func(p *Player) bool { return p.Status == Scooped }) > 0
	return stake == "" || scooped || stake == ForPot && slices.ContainsFunc(before.Pots(), unjudged)
}

// advice is a showdown's one contest with nothing at stake.
func (t showdownTurn) advice(h *Hand) Verdict {
	v := Verdict{Stake: ForPot, Pots: 1, Chip: h.Stakes.Chip, Seats: h.Live()}
	switch t.stake {
	case OnClaim:
		v.Stake, v.Seats, v.Claim = OnClaim, t.seats, t.claim
	case AgainstDummy:
		v.Seats = t.seats
	case ForLife:
		v.Stake = ForLife
	default:
	}
	return v
}

// whileSettling fits a prompt's options to a dispute: nobody mucks or overrules, and the table can always go back.
func (h *Hand) whileSettling(p *Prompt) {
	p.Options = slices.DeleteFunc(p.Options, func(o Option) bool {
		return o.ID == Muck || o.ID == TablesWord || o.ID == Overrule || o.ID == Pay && h.advising()
	})
	back := Option{ID: Resume, Label: "Never mind"}
	switch {
	case len(p.Verdicts) > 0 && h.Reopened():
		back.Label = "Done"
	case len(p.Verdicts) > 0:
		back.Label = "Back to the hand"
	}
	p.Options = append(p.Options, back)
}

// resume ends a dispute without paying anything, and keeps the ruling if one was reached.
func (r *referee) resume() error {
	e := Settled{DropsCall: r.Rules.Count(rules.Claim) > 0}
	if len(r.asked.Verdicts) > 0 {
		v, err := r.judged(r.awaited().advice(r.Hand), false)
		if err != nil {
			return err
		}
		e.Verdicts = []Verdict{v}
	}
	r.record(e)
	return nil
}

// Settled ends a dispute with a ruling that moves no money, or with none. The hand is as it was before.
type Settled struct {
	Verdicts []Verdict `json:"verdicts,omitempty"`
	// DropsCall has the next dispute ask again for any claim that was entered in this one.
	DropsCall bool `json:"drops-call,omitzero"`
}

func (Settled) Kind() event.Kind { return "settled" }

func (Settled) apply(h *Hand) {
	if !h.BeingSettled() {
		return
	}
	back := h.setAside.Clone()
	back.log = h.log
	if h.keepsCards() {
		back.Slots, back.Stub, back.Flags, back.previous = h.Slots, h.Stub, h.Flags, h.previous
	}
	for i, p := range h.Players {
		if was := &back.Players[i]; was.Stack != p.Stack || was.Estimated != p.Estimated {
			was.Stack, was.Estimated, was.capped = p.Stack, p.Estimated, p.capped
		}
	}
	*h = *back
}

// keepsCards reports whether the cards entered for a dispute outlast it. They cannot if the referee
// has still to follow them being dealt, or if some of them may yet be thrown in this step.
func (h *Hand) keepsCards() bool {
	before := h.setAside
	return before.dealIsOver() || (!before.followsCards() || before.knowsHands()) && !before.partingAhead()
}

func (e Settled) tell(h *Hand) string {
	if len(e.Verdicts) == 0 {
		return "The referee is not needed after all."
	}
	v := e.Verdicts[0]
	return strings.Join(append([]string{"Settled: " + h.Terms(v)}, v.Ruling.Why...), " ")
}

// paySettled makes the dispute's ruling the hand's own. Those who were left out of a comparison play on.
func (h *Hand) paySettled(stake Stake) {
	if h.BeingSettled() && stake != ForPot {
		for i, was := range h.setAside.Players {
			h.Players[i].Status = was.Status
		}
	}
	h.setAside = nil
}
