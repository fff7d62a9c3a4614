package hand

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"houserules/domain/internal/list"
	"houserules/domain/money"
	"houserules/domain/rules"
	"houserules/domain/showdown"
	"houserules/domain/words"
)

// Stake is what a verdict decides.
type Stake string

// The stakes. All but ForPot and ForLife have a Price.
const (
	ForPot       Stake = "pot"          // the winners take their shares
	LosersPay    Stake = "losers-pay"   // each loser pays the winners the price; the pot stays
	LosersMatch  Stake = "losers-match" // the winners take their shares, and each loser puts the price in the next pot
	BestFined    Stake = "fine"         // each best hand pays the price into the pot
	AgainstDummy Stake = "dummy"        // the player takes the pot, unless he loses and pays the price into it
	OnClaim      Stake = "claim"        // the loser pays the price into the pot, and the winner takes it all
	OnWager      Stake = "wager"        // the player takes his Bet from the pot, or else pays the price into it
	ForLife      Stake = "life"         // each hand that would win the half loses a life
)

// Basis is what a verdict rests on.
type Basis string

// The bases.
const (
	ByCards     Basis = "cards"
	ByWord      Basis = "word" // the table named the winners
	Uncontested Basis = "uncontested"
	ByLegs      Basis = "legs"
	Chopped     Basis = "chop"
	CutShort    Basis = "cut-short" // the deal ended with no winner
)

// Verdict is the result of one pot or one comparison of hands.
type Verdict struct {
	Stake Stake `json:"stake"`
	Basis Basis `json:"basis"`
	// Pot is 0 for the main pot and counts up the side pots, of Pots in all.
	Pot    int         `json:"pot,omitzero"`
	Pots   int         `json:"pots"`
	Amount money.Cents `json:"amount"`
	Price  money.Cents `json:"price,omitzero"`
	Chip   money.Cents `json:"chip"`
	// Bet is what was bet against the pot, and Post how many times that it costs on the post.
	Bet  money.Cents `json:"bet,omitzero"`
	Post int         `json:"post,omitzero"`
	// Seats are the contenders, whom Ruling.Shares index. OnClaim, they are the claimer and the caller.
	Seats []Seat `json:"seats,omitempty"`
	// Conceded are those who were in it, and mucked or left.
	Conceded []Seat `json:"conceded,omitempty"`
	// Table is what was judged, if the Basis is ByCards. Where the stake is not
	// a share of the pot, its pot is nothing. OnClaim, its one contender is the pool.
	Table  *showdown.Table `json:"table,omitzero"`
	Claim  showdown.Claim  `json:"claim,omitzero"`
	Ruling showdown.Ruling `json:"ruling"`
	// Private marks cards that only the stayers may see until the deal ends.
	Private bool `json:"private,omitzero"`
}

// Rejudge returns the verdict that its Table and Claim get today, which an
// audit compares with the one that was paid. Other bases come back unchanged.
func (v Verdict) Rejudge() (Verdict, error) {
	if v.Table == nil {
		return v, nil
	}
	if v.Stake != OnClaim {
		var err error
		v.Ruling, err = showdown.Judge(*v.Table)
		if v.Stake == OnWager && err == nil {
			v.Price = v.Bet
			if v.Table.OnPost(0) {
				v.Price *= money.Cents(v.Post)
			}
		}
		return v, err
	}
	_, stands, ruling, err := v.Table.JudgeClaim(v.Claim)
	if err != nil {
		return v, err
	}
	winner := showdown.Share{Contender: 1, Half: first(v.Table.Judging.Halves).Name}
	if stands {
		winner.Contender = 0
	}
	ruling.Shares = []showdown.Share{winner}
	v.Ruling = ruling
	return v, nil
}

// Winners lists those with a share, in the order of Seats.
func (v Verdict) Winners() (winners []Seat) {
	for i, s := range v.Seats {
		if slices.ContainsFunc(v.Ruling.Shares, func(share showdown.Share) bool { return share.Contender == i }) {
			winners = append(winners, s)
		}
	}
	return winners
}

// debtors lists those who must pay the price.
func (v Verdict) debtors() []Seat {
	winners := v.Winners()
	switch {
	case v.Stake == BestFined:
		return winners
	case v.Stake == OnWager && len(winners) == 0:
		return v.Seats
	case v.Stake == ForPot, v.Stake == ForLife, len(winners) == 0:
		return nil
	}
	return filter(slices.Concat(v.Seats, v.Conceded), func(s Seat) bool { return s != Dummy && !slices.Contains(winners, s) })
}

// payouts lists what the verdict takes out of the pot.
func (v Verdict) payouts() (paid []Paid) {
	switch v.Stake {
	case ForPot, LosersMatch:
		for _, share := range v.Ruling.Shares {
			if share.Amount > 0 && share.Contender >= 0 && share.Contender < len(v.Seats) {
				paid = append(paid, Paid{Seat: v.Seats[share.Contender], Amount: share.Amount, Pot: v.Pot, Half: share.Half})
			}
		}
	case AgainstDummy:
		if s := first(v.Seats); len(v.debtors()) == 0 && s > Nobody {
			paid = []Paid{{Seat: s, Amount: v.Amount}}
		}
	case OnClaim:
		if winners := v.Winners(); len(winners) > 0 {
			paid = []Paid{{Seat: winners[0], Amount: v.Amount + v.Price}}
		}
	case OnWager:
		if winners := v.Winners(); len(winners) > 0 {
			paid = []Paid{{Seat: winners[0], Amount: v.Bet}}
		}
	case LosersPay, BestFined, ForLife:
	}
	return paid
}

// Payments lists the chips that the verdict calls for, if every debtor can pay in full.
func (v Verdict) Payments() (payments []Payment) {
	for _, s := range v.debtors() {
		payments = append(payments, Payments(v.debt(s, v.Price))...)
	}
	for _, paid := range v.payouts() {
		payments = append(payments, Payments(paid)...)
	}
	return payments
}

// Terms says what a verdict does with the money: "Ann takes $3 and Bob takes $2.95."
func (h *Hand) Terms(v Verdict) string {
	if losers := v.Winners(); v.Stake == ForLife {
		return cmp.Or(h.names(losers), "Nobody") + words.Agree(max(len(losers), 1), " loses", " each lose") + " a life."
	}
	if v.Amount == 0 && v.Price == 0 && (!h.Level.HasAmounts() || h.BeingSettled()) {
		return h.tellWinners(v)
	}
	var parts []string
	if debtors := v.debtors(); len(debtors) > 0 {
		pays := h.names(debtors) + words.Agree(len(debtors), " pays ", " each pay ")
		switch v.Stake {
		case LosersPay:
			parts = append(parts, pays+h.amount(v.Price)+" to "+h.names(v.Winners()))
		case BestFined:
			parts = append(parts, pays+"a fine of "+h.amount(v.Price)+" for dropping the best hand")
		default:
			parts = append(parts, pays+h.amount(v.Price)+" into the pot")
		}
	}
	takes := map[Seat]money.Cents{}
	for _, paid := range v.payouts() {
		takes[paid.Seat] += paid.Amount
	}
	for _, s := range v.Seats {
		if takes[s] > 0 {
			parts = append(parts, fmt.Sprintf("%s takes %s", h.Name(s), h.amount(takes[s])))
		}
	}
	if v.Ruling.Carry > 0 {
		parts = append(parts, h.amount(v.Ruling.Carry)+" carries")
	}
	switch {
	case len(parts) == 0:
		return "No money moves."
	case v.Stake == AgainstDummy && len(v.Winners()) != 1:
		return "A tie beats the dummy, so " + words.And(parts) + "."
	case v.Pots > 1:
		return fmt.Sprintf("From %s, %s.", PotName(v.Pot, v.Pots), words.And(parts))
	}
	return words.And(parts) + "."
}

// tellWinners is Terms with nothing at stake: "Ann wins high; Bob and Cy win low."
func (h *Hand) tellWinners(v Verdict) string {
	var parts []string
	for _, half := range slices.Compact(list.Map(v.Ruling.Shares, func(s showdown.Share) rules.HalfName { return s.Half })) {
		his := v
		his.Ruling.Shares = filter(v.Ruling.Shares, func(s showdown.Share) bool { return s.Half == half })
		say := h.names(his.Winners()) + words.Agree(len(his.Winners()), " wins", " win")
		if half != "" && len(h.Judging().Halves) > 1 {
			say += " " + h.halfLabel(half)
		}
		parts = append(parts, say)
	}
	return cmp.Or(strings.Join(parts, "; "), "Nobody wins") + "."
}
