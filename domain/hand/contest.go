package hand

import (
	"cmp"
	"slices"

	"houserules/domain/money"
	"houserules/domain/rules"
	"houserules/domain/showdown"
)

// contests lists what a showdown has to decide. Those that need no cards come with their Basis and Ruling.
func (t showdownTurn) contests(h *Hand) []Verdict {
	if h.advising() {
		return []Verdict{t.advice(h)}
	}
	if t.stake != ForPot {
		return []Verdict{t.comparison(h)}
	}
	pots := h.Pots()
	contests := make([]Verdict, len(pots))
	for i, pot := range pots {
		contests[i] = h.potContest(Verdict{Stake: ForPot, Pot: i, Pots: len(pots), Amount: pot.Amount, Chip: h.Stakes.Chip}, pot.Seats)
	}
	return contests
}

func (h *Hand) potContest(v Verdict, seats []Seat) Verdict {
	with := func(status Status) []Seat {
		return filter(seats, func(s Seat) bool { return h.at(s).Status == status })
	}
	live, scooped := with(Live), with(Scooped)
	v.Seats, v.Conceded = live, with(Mucked)
	switch {
	case len(scooped) > 0:
		// Only another such hand can share it, so nobody else has to show.
		v.Seats = h.eldestFirst(append(scooped, filter(live, func(s Seat) bool { return h.cardless() || showdown.Scoops(h.Judging(), h.pool(s)) })...))
	case len(live) > 1, len(live) == 1 && (len(v.Conceded) > 0 && h.Judging().MustShow() || h.mustShowAlone()):
	case len(live) == 1:
		return h.given(v, Uncontested, live, "Nobody contests "+PotName(v.Pot, v.Pots)+".")
	case len(v.Conceded) > 0 && !h.mustShowAlone():
		// A side pot is the last player's, even if he then mucks to the all-in hand.
		last := slices.MaxFunc(v.Conceded, func(a, b Seat) int { return h.at(a).retiredAt - h.at(b).retiredAt })
		v.Conceded = filter(v.Conceded, func(s Seat) bool { return s != last })
		return h.given(v, Uncontested, []Seat{last}, "Nobody contests "+PotName(v.Pot, v.Pots)+".")
	default:
		return h.given(v, Uncontested, nil, "Nobody is left to claim "+PotName(v.Pot, v.Pots)+".")
	}
	return v
}

// mustShowAlone reports whether a pot that nobody contests is still paid only on a good enough hand.
// Where the table names only who won, naming one player says as much.
func (h *Hand) mustShowAlone() bool { return h.Judging().ShowsAlone() && h.Level != WinnerOnly }

// comparison is the one contest of a round of guts or a called claim.
func (t showdownTurn) comparison(h *Hand) Verdict {
	guts := h.step().Guts
	v := Verdict{Stake: t.stake, Pots: 1, Amount: h.Pot, Chip: h.Stakes.Chip, Claim: t.claim}
	switch t.stake {
	case ForLife:
	case BestFined:
		v.Price = guts.Fine * money.Cents(h.Deal)
	case AgainstDummy:
		v.Price = capped(h.value(), guts.DummyCap)
	default:
		v.Price = capped(h.value(), guts.Cap)
	}
	contending := func(s Seat) bool { return s == Dummy || h.isLive(s) }
	v.Seats, v.Conceded = filter(t.seats, contending), filter(t.seats, func(s Seat) bool { return !contending(s) })
	if len(v.Seats) < 2 {
		if t.stake == ForLife {
			v.Seats = nil
		}
		return h.given(v, Uncontested, v.Seats, "There is no other hand to compare.")
	}
	return v
}

// given settles a contest evenly among some winners, or on nobody.
func (h *Hand) given(v Verdict, basis Basis, winners []Seat, why string) Verdict {
	v.Basis, v.Seats, v.Ruling = basis, winners, showdown.Ruling{Why: []string{why}}
	if len(winners) == 0 {
		v.Ruling.Carry = v.shared()
		return v
	}
	for i, amount := range money.Split(v.shared(), v.Chip, len(winners)) {
		v.Ruling.Shares = append(v.Ruling.Shares, showdown.Share{Contender: i, Amount: amount})
	}
	return v
}

// shared is the amount that the ruling divides.
func (v Verdict) shared() money.Cents {
	if v.Stake == ForPot || v.Stake == LosersMatch {
		return v.Amount
	}
	return 0
}

// showers lists whose cards decide some contests, eldest first.
func (h *Hand) showers(contests []Verdict) (seats []Seat) {
	for _, v := range contests {
		switch {
		case v.Basis != "":
		case v.Stake == OnClaim:
			return h.dealtIn
		case slices.ContainsFunc(v.Seats, func(s Seat) bool { return h.at(s).Status == Scooped }):
		default:
			seats = append(seats, v.Seats...)
		}
	}
	if slices.Contains(seats, Dummy) {
		return append(h.eldestFirst(seats), Dummy)
	}
	return h.eldestFirst(seats)
}

// judged rules on a contest by the cards.
func (h *Hand) judged(v Verdict, private bool) (Verdict, error) {
	if v.Basis != "" {
		return v, nil
	}
	table := &showdown.Table{Judging: h.Judging(), Public: h.Centre(), Pot: v.shared(), Chip: v.Chip, Currency: h.Stakes.Currency}
	table.ForFine, table.ForLife = v.Stake == BestFined, v.Stake == ForLife
	if v.Stake == OnWager && h.wagering().aceIsLow(h) {
		table.Judging.Halves = cloneEach(table.Judging.Halves, func(half *rules.Half) { half.Lowest = true })
	}
	if v.Stake == OnClaim {
		pool := slices.Concat(h.In(InHand), h.In(OnBoard), h.In(InCentre))
		table.Public, table.Contenders = showdown.Public{}, []showdown.Contender{{Name: "The pool", Up: faces(pool)}}
	} else {
		for _, s := range v.Seats {
			declared := h.at(s).Declared
			table.Judging.Declare = table.Judging.Declare && declared != ""
			table.Contenders = append(table.Contenders,
				showdown.Contender{Name: cmp.Or(h.at(s).Name, "Dummy"), Down: faces(h.downs(s)), Up: faces(filter(h.Spread(s), isUp)), Declared: declared})
		}
		if !table.Judging.Declare {
			for i := range table.Contenders {
				table.Contenders[i].Declared = ""
			}
		}
	}
	v.Basis, v.Table, v.Private = ByCards, table, private
	return v.Rejudge()
}
