package hand

import "slices"

// Rehearsal plays a hand on from one moment again and again, for a simulation. It is the referee
// of Decide working on the hand itself, so nothing is copied and each prompt is worked out once.
type Rehearsal struct {
	*Hand
	from *Hand
	// first is the prompt at the start.
	first *Prompt
}

// Rehearse returns a Rehearsal that starts where the hand is now.
func (h *Hand) Rehearse() *Rehearsal {
	r := &Rehearsal{Hand: &Hand{}, from: h.Clone(), first: h.Prompt()}
	r.Restart()
	return r
}

// Restart goes back to the start, and returns its prompt, which is read-only.
// It writes over the cards and the log of the last try.
func (r *Rehearsal) Restart() *Prompt {
	log, upOrder := r.log[:0], r.upOrder[:0]
	r.from.copyTo(r.Hand)
	r.log, r.upOrder = slices.Insert(log, 0, r.log...), slices.Insert(upOrder, 0, r.upOrder...)
	return r.first
}

// Answer is Decide, Apply and Prompt in one. It takes the prompt that it, or Restart, last returned.
func (r *Rehearsal) Answer(asked *Prompt, a Answer) (*Prompt, error) {
	ref := &referee{Hand: r.Hand, asked: asked}
	if err := ref.carryOut(a); err != nil {
		return nil, err
	}
	next := ref.playOn()
	if err := r.checkLength(); err != nil {
		return nil, err
	}
	if next == nil {
		return r.Prompt(), nil
	}
	return r.complete(r.turn(), next), nil
}
