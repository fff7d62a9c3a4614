package hand

import (
	"fmt"

	"houserules/domain/event"
	"houserules/domain/refusal"
	"houserules/domain/showdown"
)

// claimTurn goes round the table until a claim is called.
type claimTurn struct {
	// last is who spoke last, and claimer who made the claim that stands.
	last, claimer Seat
	claim         showdown.Claim
}

func (t claimTurn) ask(h *Hand) *Prompt {
	s := h.leftOf(t.last)
	p := &Prompt{Kind: NameHand, Topic: AboutClaim, Seat: s, Claim: t.claim, Say: h.Name(s) + " claims a hand, or folds."}
	switch {
	case h.isLive(t.claimer):
		p.Say = fmt.Sprintf("%s claims %s. %s claims higher, calls or folds.", h.Name(t.claimer), t.claim.Name(), h.Name(s))
		p.Options = []Option{{ID: Call, Label: "Call it"}}
	case t.claimer != Nobody:
		p.Say = fmt.Sprintf("%s claims better than %s, or folds.", h.Name(s), t.claim.Name())
	}
	if claims := showdown.Claims(h.Judging()); !claims[len(claims)-1].Beats(t.claim) {
		p.Kind = PickOption
	}
	p.Options = append(p.Options, Option{ID: Fold, Label: "Fold"})
	return p
}

func (h *Hand) acceptClaim(p *Prompt, c showdown.Claim) error {
	if c.IsZero() {
		return notAsked(p, "That is not what comes next.")
	}
	if err := showdown.CheckClaim(h.Judging(), c); err != nil {
		return err
	}
	if !c.Beats(p.Claim) {
		return refusal.Invalidf("A claim of %s is no higher than %s.", c.Name(), p.Claim.Name())
	}
	return nil
}

func (t claimTurn) answer(r *referee, a Answer) {
	switch s := r.leftOf(t.last); a.Option {
	case Fold:
		r.record(Folds{Seat: s})
	case Call:
		r.record(ClaimCalled{Seat: s, Claimer: t.claimer, Claim: t.claim})
	default:
		r.record(Claimed{Seat: s, Claim: a.Claim})
	}
}

// Claimed is a claim that a hand can be made from everybody's cards. Claim is zero if the table did not say what it was.
type Claimed struct {
	Seat  Seat           `json:"seat"`
	Claim showdown.Claim `json:"claim,omitzero"`
}

func (Claimed) Kind() event.Kind { return "claimed" }

func (e Claimed) apply(h *Hand) {
	if e.Claim.IsZero() {
		h.endTurn(callTurn{claimer: e.Seat})
	} else {
		h.endTurn(claimTurn{last: e.Seat, claimer: e.Seat, claim: e.Claim})
	}
}

func (e Claimed) tell(h *Hand) string {
	if e.Claim.IsZero() {
		return h.Name(e.Seat) + " makes the last claim."
	}
	return fmt.Sprintf("%s claims %s.", h.Name(e.Seat), e.Claim.Name())
}

// ClaimCalled is a player calling the last claim. Every dealt card is then turned up.
type ClaimCalled struct {
	Seat    Seat           `json:"seat"`
	Claimer Seat           `json:"claimer"`
	Claim   showdown.Claim `json:"claim,omitzero"`
}

func (ClaimCalled) Kind() event.Kind { return "claim-called" }

func (e ClaimCalled) apply(h *Hand) {
	h.settling = true
	h.endTurn(e.turnsAfter(h)...)
}

func (e ClaimCalled) tell(h *Hand) string {
	if e.Claim.IsZero() {
		return h.Name(e.Seat) + " calls it."
	}
	return fmt.Sprintf("%s calls %s's claim of %s.", h.Name(e.Seat), h.Name(e.Claimer), e.Claim.Name())
}
