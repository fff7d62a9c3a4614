package hand

import (
	"fmt"
	"slices"

	"houserules/domain/event"
	"houserules/domain/money"
	"houserules/domain/refusal"
	"houserules/domain/rules"
	"houserules/domain/showdown"
	"houserules/domain/words"
)

// namedFor returns the winners that the table has named for a half of a contest.
// Winners of a lower pot who are in this one win it too, without being named again, unless
// somebody in it may have named both halves: an all-in hand can put him out of the lower pot alone.
func (h *Hand) namedFor(v Verdict, half rules.HalfName) (winners []Seat, ok bool) {
	mayBeBoth := func(s Seat) bool { return h.at(s).Declared == rules.Both || h.at(s).Declared == "" }
	follows := !h.Judging().Declare || !slices.ContainsFunc(v.Seats, mayBeBoth)
	for _, named := range h.named {
		winners = filter(v.Seats, func(s Seat) bool { return slices.Contains(named.Seats, s) })
		if named.Half == half && (named.Pot == v.Pot || follows && named.Pot < v.Pot && len(winners) > 0) {
			return winners, true
		}
	}
	return nil, false
}

// halvesOf lists the halves that the table names winners for.
func (h *Hand) halvesOf(v Verdict) []rules.Half {
	halves := h.Judging().Halves
	if h.namesOnlyWinners(v) && len(halves) > 1 {
		return []rules.Half{{}}
	}
	if v.Stake != ForPot || len(halves) == 0 {
		return []rules.Half{first(halves)}
	}
	return halves
}

// namesOnlyWinners reports whether the table says who won and no more, not even which half.
func (h *Hand) namesOnlyWinners(v Verdict) bool { return h.Level == WinnerOnly && v.Amount == 0 }

// unnamed finds the next half whose winners the table has to name.
func (h *Hand) unnamed(contests []Verdict) (Verdict, rules.HalfName, bool) {
	for _, v := range contests {
		for _, half := range h.halvesOf(v) {
			if _, ok := h.namedFor(v, half.Name); !ok && v.Basis == "" {
				return v, half.Name, true
			}
		}
	}
	return Verdict{}, "", false
}

func (t showdownTurn) askWinners(h *Hand, contests []Verdict) *Prompt {
	v, half, ok := h.unnamed(contests)
	if !ok {
		return nil
	}
	p := &Prompt{Kind: PickPlayers, Topic: AboutWinners, Players: Players{From: v.Seats, Min: 1, Max: len(v.Seats)}}
	switch pot := fmt.Sprintf("%s of %s", PotName(v.Pot, v.Pots), h.amount(v.Amount)); {
	case h.namesOnlyWinners(v):
		p.Say, p.AsksPot = "Who won?", true
		p.Options = []Option{{ID: NoWinner, Label: "Nobody", Aside: true}}
	case v.Stake == OnClaim && v.Claim.IsZero():
		p.Say, p.Players.Max = "Who was right?", 1
	case v.Stake == OnClaim:
		p.Say, p.Players.Max = fmt.Sprintf("Who was right about %s?", v.Claim.Name()), 1
	case v.Stake == ForLife:
		p.Say, p.Options = "Who loses a life? Tap all who tie.", []Option{{ID: AskReferee, Label: "Show the cards"}}
	case v.Stake == BestFined:
		p.Say = "Nobody stayed, so the best hand is fined. Who has it?"
	case t.private:
		p.Say = h.names(v.Seats) + " compare hands in private. Who has the best?"
		p.Options = []Option{{ID: AskReferee, Label: "Ask the referee"}}
	case v.Stake != ForPot:
		p.Say = "Who has the best hand?"
	case len(h.halvesOf(v)) > 1:
		p.Say = fmt.Sprintf("Who wins %s, in %s?", h.halfLabel(half), pot)
		p.Options = []Option{{ID: NoWinner, Label: "Nobody"}}
		if h.boardClaims(half) {
			p.Options[0].Label = "The board"
		}
	default:
		p.Say = fmt.Sprintf("Who wins %s?", pot)
		p.Options = []Option{{ID: NoWinner, Label: "Nobody: it carries", Aside: !h.Judging().ShowsAlone()}}
	}
	return p
}

// onWord divides a contest among the winners that were named for it.
func (h *Hand) onWord(v Verdict) Verdict {
	var winners []showdown.Share
	for _, half := range h.halvesOf(v) {
		named, _ := h.namedFor(v, half.Name)
		for _, s := range named {
			winners = append(winners, showdown.Share{Contender: slices.Index(v.Seats, s), Half: half.Name})
		}
		if len(named) == 0 && h.boardClaims(half.Name) {
			winners = append(winners, showdown.Share{Contender: showdown.TheBoard, Half: half.Name})
		}
	}
	v.Basis, v.Ruling = ByWord, showdown.Table{Judging: h.Judging(), Pot: v.shared(), Chip: v.Chip}.Pay(winners)
	v.Ruling.Why = h.whyByWord()
	return v
}

func (h *Hand) whyByWord() []string {
	if h.overruled {
		return []string{"The table overruled the referee, and named the winner itself."}
	}
	if h.step().Do == rules.LoseLife {
		return []string{"The table named the loser; the referee did not judge the cards."}
	}
	return []string{"The table named the winner; the referee did not judge the cards."}
}

// withOverrule has the verdicts that follow an overrule say so, which older logs do not.
func (h *Hand) withOverrule(verdicts []Verdict) []Verdict {
	if !h.overruled {
		return verdicts
	}
	return cloneEach(verdicts, func(v *Verdict) {
		if v.Basis == ByWord {
			v.Ruling.Why = h.whyByWord()
		}
	})
}

// boardClaims reports whether the board always has a hand in a half, and so wins it if no player does.
func (h *Hand) boardClaims(name rules.HalfName) bool {
	j := h.Judging()
	return j.BoardPlays && slices.ContainsFunc(j.Halves, func(half rules.Half) bool { return half.Name == name && half.Qualifier == 0 })
}

// setByWord changes how the showdown at the end of the queue is settled.
func (h *Hand) setByWord(byWord bool) {
	for i, waiting := range h.turns {
		if t, ok := waiting.(showdownTurn); ok {
			t.byWord = byWord
			if t.private {
				// Whoever asks the referee next must not find the cards that another device entered.
				h.forgetDowns(func(Seat) bool { return true })
			}
			h.turns[i] = t
		}
	}
}

// WordTaken is the table choosing to name the winners of a showdown.
type WordTaken struct{}

func (WordTaken) Kind() event.Kind  { return "word-taken" }
func (WordTaken) apply(h *Hand)     { h.setByWord(true) }
func (WordTaken) tell(*Hand) string { return "The table settles it on its own word." }

// Overruled is the table setting aside the referee's verdicts, which it keeps, to name the winners itself.
type Overruled struct {
	Verdicts []Verdict `json:"verdicts"`
	Reason   string    `json:"reason"`
}

func (Overruled) Kind() event.Kind { return "overruled" }

func (Overruled) apply(h *Hand) {
	h.overruled = true
	h.setByWord(true)
}

func (e Overruled) tell(*Hand) string {
	if first(e.Verdicts).Private {
		return "The stayers overrule the referee." // the reason may name their cards
	}
	return "The table overrules the referee: " + e.Reason
}

// WinnersNamed is the table's word on one half of one pot.
type WinnersNamed struct {
	Pot   int            `json:"pot,omitzero"`
	Half  rules.HalfName `json:"half"`
	Seats []Seat         `json:"seats,omitempty"`
}

func (WinnersNamed) Kind() event.Kind { return "winners-named" }
func (e WinnersNamed) apply(h *Hand)  { h.named = append(h.named, e) }

func (e WinnersNamed) tell(h *Hand) string {
	say := "The table says that " + h.names(e.Seats) + words.Agree(len(e.Seats), " wins", " win")
	switch {
	case h.step().Do == rules.LoseLife:
		say = "The table says that " + h.names(e.Seats) + words.Agree(len(e.Seats), " loses", " lose")
	case len(e.Seats) > 0:
	case h.boardClaims(e.Half):
		say = "The table says that the board wins"
	default:
		say = "The table says that nobody wins"
	}
	if len(h.Judging().Halves) > 1 && e.Half != "" {
		say += " " + h.halfLabel(e.Half)
	}
	if e.Pot > 0 {
		say += " in " + PotName(e.Pot, len(h.Pots()))
	}
	return say + "."
}

// NamePot returns the event that says how big the pot was, in a hand whose money is not entered.
func (h *Hand) NamePot(amount money.Cents) ([]event.Event, error) {
	return h.decide(func(r *referee) error {
		if h.Level.HasAmounts() {
			return refusal.Invalidf("The pot of this hand is what was put into it.")
		}
		r.record(PotNamed{Amount: amount})
		return h.checkPotSize(amount)
	})
}

func (h *Hand) checkPotSize(amount money.Cents) error {
	if amount <= 0 || amount > money.Max {
		return refusal.Invalidf("A pot is more than nothing, and at most %s.", h.amount(money.Max))
	}
	return nil
}

// PotNamed is the table's word on the size of a pot that was not entered. It moves no chips.
type PotNamed struct {
	Amount money.Cents `json:"amount"`
}

func (PotNamed) Kind() event.Kind      { return "pot-named" }
func (PotNamed) apply(*Hand)           {}
func (e PotNamed) tell(h *Hand) string { return "The pot is " + h.amount(e.Amount) + "." }
