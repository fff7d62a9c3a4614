package audit

import (
	"fmt"
	"slices"

	"houserules/domain/hand"
	"houserules/domain/internal/list"
	"houserules/domain/money"
	"houserules/domain/rules"
	"houserules/domain/showdown"
	"houserules/domain/words"
)

// Title names a pot among the others of its hand: "The side pot", "Deal 2, round 3: the stayers' hands".
func (p *Pot) Title() string {
	v, h := p.Paid, p.Then
	name := hand.PotName(v.Pot, v.Pots)
	switch {
	case p.Advisory:
		name = "the dispute between " + p.names(v.Seats)
	case p.Take:
		name = h.Name(v.Winners()[0]) + "'s take"
	case v.Stake == hand.LosersPay, v.Stake == hand.LosersMatch:
		name = "the stayers' hands"
	case v.Stake == hand.BestFined:
		name = "the fine"
	case v.Stake == hand.AgainstDummy:
		name = "the hand against the dummy"
	case v.Stake == hand.OnClaim:
		name = "the claim"
	case v.Stake == hand.OnWager:
		name = h.Name(v.Seats[0]) + "'s bet of " + p.amount(v.Bet)
	case v.Stake == hand.ForLife:
		name = "the life"
	case v.Basis == hand.Chopped:
		name = "the chop"
	}
	if (v.Stake != hand.ForPot || p.Advisory) && h.Rules.Count(rules.Stay) > 1 && h.Level.FollowsMoney() {
		soFar := rules.Rules{Steps: h.Rules.Steps[:h.Step+1]}
		return fmt.Sprintf("Deal %d, round %d: %s", h.Deal, soFar.Count(rules.Stay), name)
	}
	if h.Deal > 1 || h.Rules.Count(rules.Again) > 0 && h.Level.HasAmounts() {
		return fmt.Sprintf("Deal %d: %s", h.Deal, name)
	}
	if v.Stake == hand.OnWager {
		return name // which keeps the player's own spelling
	}
	return words.Capital(name)
}

// Terms says in a sentence what a verdict on this pot does with the money; a nil verdict voids it.
func (p *Pot) Terms(v *hand.Verdict) string {
	if v == nil {
		return "Void: nobody wins or pays anything on it."
	}
	alone := *v
	alone.Pots = 1
	terms := p.Then.Terms(alone)
	for _, c := range p.Contributions {
		owes := slices.ContainsFunc(v.Payments(), func(payment hand.Payment) bool { return payment.From == c.Seat })
		if paid, short := p.Short[c.Seat]; short && owes {
			terms += fmt.Sprintf(" %s could pay only %s, and left the game.", p.Then.Name(c.Seat), p.amount(paid))
		}
	}
	return terms
}

func (p *Pot) amount(c money.Cents) string { return p.Then.Stakes.Currency.Format(c) }

func (p *Pot) names(seats []hand.Seat) string { return words.And(list.Map(seats, p.Then.Name)) }

// Formation says how a showdown's side pots came about, a sentence to each pot. With no side pot it says nothing.
func (c *Case) Formation(p *Pot) (sentences []string) {
	pots := c.Showdown(p)
	if len(pots) == 1 {
		return nil
	}
	for k, pot := range pots {
		v := pot.Paid
		var from, capped []hand.Seat
		for _, s := range eldestFirst(p.Then) {
			if pot.Contributions[s-1].InPot > 0 {
				from = append(from, s)
			}
			last := k+1 < len(pots) && pots[k+1].Contributions[s-1].InPot == 0 && (k == 0 || pot.Contributions[s-1].InPot > 0)
			if status := p.Then.At(s).Status; last && status != hand.Folded && status != hand.Out {
				capped = append(capped, s)
			}
		}
		say := fmt.Sprintf("%s is %s, from %s.", words.Capital(hand.PotName(v.Pot, v.Pots)), p.amount(v.Amount), p.names(from))
		if len(capped) > 0 {
			say += fmt.Sprintf(" %s had staked %s and could put in no more, so whatever anybody staked above that is in the next pot.",
				p.names(capped), p.amount(p.Then.At(capped[0]).Staked))
		}
		sentences = append(sentences, say)
	}
	return sentences
}

// OddChips says where each chip went that would not divide evenly.
func (p *Pot) OddChips(v hand.Verdict) (sentences []string) {
	tell := func(amounts []money.Cents, to func(int) string) {
		for i, amount := range amounts {
			if odd := amount - slices.Min(amounts); odd > 0 {
				sentences = append(sentences, fmt.Sprintf("An odd %s goes to %s.", p.amount(odd), to(i)))
			}
		}
	}
	nearest := func(s hand.Seat) string { return p.Then.Name(s) + ", counting from the dealer's left" }
	if winners := v.Winners(); v.Stake == hand.LosersPay && len(winners) > 0 {
		tell(money.Split(v.Price, v.Chip, len(winners)), func(i int) string { return nearest(winners[i]) + ", from each loser" })
		return sentences
	}
	judging := p.Then.Judging()
	if v.Table != nil {
		judging = v.Table.Judging
	}
	portions := showdown.Portions(judging, v.Ruling.Shares)
	amounts, totals := make([][]money.Cents, len(portions)), make([]money.Cents, len(portions))
	for i, portion := range portions {
		for _, share := range portion {
			amounts[i], totals[i] = append(amounts[i], share.Amount), totals[i]+share.Amount
		}
	}
	tell(totals, func(i int) string { return fmt.Sprintf("the %s half, which the game names first", portions[i][0].Half) })
	for i, portion := range portions {
		tell(amounts[i], func(k int) string { return nearest(v.Seats[portion[k].Contender]) })
	}
	return sentences
}

// Footing says what a pot's result rests on, and above all how much of that is the table's word.
func (p *Pot) Footing() (sentences []string) {
	say := func(format string, args ...any) { sentences = append(sentences, fmt.Sprintf(format, args...)) }
	switch v := p.Paid; {
	case v.Private:
		say("The referee judged cards that were entered in private. They are shown here once the deal ends.")
	case p.Advisory:
		say("The table called the referee to a dispute, and he judged the cards that it entered. This ruling moved no money.")
	case v.Basis == hand.ByCards && p.Then.BeingSettled():
		say("The table called the referee to a dispute, and he judged the cards that it entered.")
	case p.Take:
		say("This rests on the table's word: it said who takes how much, in a game that the referee does not know.")
	case v.Basis == hand.ByCards:
		say("The referee judged the cards that the table entered.")
	case p.Overruled != nil:
		say("This rests on the table's word: it overruled the referee and named the winner itself.")
	case v.Basis == hand.ByWord && (v.Stake == hand.OnWager || v.Stake == hand.ForLife):
		say("This rests on the table's word: it said how it came out, and the referee did not judge the cards.")
	case v.Basis == hand.CutShort:
		say("The deal was cut short, so no cards were judged.")
	case v.Basis == hand.ByWord:
		say("This rests on the table's word: it named the winner, and the referee did not judge the cards.")
	case v.Basis == hand.ByLegs:
		say("The pot went by legs, and no cards were judged for it. Who stayed alone in each round rests on the table's word.")
	case v.Basis == hand.Chopped:
		say("The pot was chopped, so no cards were judged.")
	default:
		say("Nobody contested it, so no cards were judged. Who gave up rests on the table's word.")
	}
	switch conceded := p.Paid.Conceded; {
	case len(conceded) > 0 && p.Then.BeingSettled():
		say("%s had no part in the dispute, so no claim of theirs was judged.", p.names(conceded))
	case len(conceded) > 0:
		say("%s gave up without showing, so no claim of theirs was judged.", p.names(conceded))
	}
	switch level := p.Then.Level; {
	case p.Advisory, level.FollowsMoney():
	case !level.HasAmounts() && p.Moneyless():
		say("No amounts were entered, so it moved no chips in the app.")
	case !level.HasAmounts():
		say("It holds only what went in before the table stopped entering amounts.")
	default:
		say("The bets were not recorded one by one, so what each put in rests on the table's word.")
	}
	return append(sentences, p.Then.Flags...)
}

// Rejudged judges a verdict's cards again with today's referee, and reports whether the same players get the same money.
func Rejudged(v hand.Verdict) (today hand.Verdict, same bool, err error) {
	today, err = v.Rejudge()
	return today, err == nil && slices.Equal(today.Ruling.Shares, v.Ruling.Shares) && today.Ruling.Carry == v.Ruling.Carry, err
}
