package ledger_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"houserules/domain/calendar"
	"houserules/domain/ledger"
	"houserules/domain/money"
	"houserules/domain/night"
	"houserules/domain/player"
	"houserules/domain/settle"
)

func TestWaysOfSettling(t *testing.T) {
	s := newScene(t)
	s.play(700, -300, -500, 200)
	s.wantDue(1, "The cash box pays Ann $1; Bob pays Dee $2; Bob pays Ann $1; Cy pays Ann $5")
	s.inLedger(s.book().Choose(1, ledger.Method{Banker: dee}))
	s.wantDue(1, "Bob pays Ann $2; Bob pays Dee $1; Cy pays Ann $5")
	s.inLedger(s.book().Choose(1, ledger.Method{Banker: dee, ThroughBanker: true}))
	s.wantDue(1, "Bob pays Dee $3; Cy pays Dee $5; Dee pays Ann $7")
	s.inLedger(s.book().Pay(1, settle.Payment{From: bob, To: ann, Amount: 100}))
	s.wantDue(1, "Bob pays Dee $2; Cy pays Dee $5; Dee pays Ann $6")
}

func TestACarriedDebtIsNettedWithTheNextNight(t *testing.T) {
	s := newScene(t)
	s.play(500, -500)
	s.play(0, 0)
	owed := settle.Payment{From: bob, To: ann, Amount: 500}
	s.inLedger(s.book().Carry(1, owed))
	s.wantDue(1, "")
	s.wantDue(2, "")
	if b := s.book(); len(b.Waiting()) != 1 || b.Owed()[bob] != -500 {
		t.Errorf("waiting %v, owed %v", b.Waiting(), b.Owed())
	}
	if _, err := s.book().MarkPaid(1, owed); err == nil {
		t.Error("a carried debt can be paid as well")
	}
	s.play(-200, 200)
	s.wantDue(3, "Bob pays Ann $3")
	s.inLedger(s.book().Unsettle(s.debts(1).Settled[0].ID))
	s.wantDue(1, "Bob pays Ann $5")
	s.wantDue(3, "Ann pays Bob $2")
}

func TestAPaidNightThatIsReopenedOwesOnlyTheDifference(t *testing.T) {
	s := newScene(t)
	s.play(500, -500)
	s.inLedger(s.book().PayAll(1, s.debts(1).Listed()))
	s.inLast(s.last().Reopen(""))
	s.inLast(s.last().Count(ann, night.Count{Amount: 2400}))
	s.inLast(s.last().Count(bob, night.Count{Amount: 1600}))
	s.inLast(s.last().Close("", nil))
	s.wantDue(1, "Ann pays Bob $1")
}

// drawNight plays a night with rebuys, early leavers who may come back, careless counts and any remedy.
// It returns the cash that each player has paid into the box and taken out of it.
func drawNight(t *rapid.T, s *scene) settle.Balances {
	amount := func(label string) money.Cents { return money.Cents(rapid.IntRange(0, 40).Draw(t, label) * 25) }
	pockets := settle.Balances{}
	s.begin()
	for _, i := range rapid.SliceOfN(rapid.IntRange(1, 6), 2, 14).Draw(t, "turns") {
		id := player.ID(i)
		switch seat, sat := s.last().Seat(id); {
		case sat && !seat.Gone && rapid.Bool().Draw(t, "leaves"):
			count := amount("chips")
			cash := min(amount("cash"), count, s.last().CashBox())
			s.inLast(s.last().CashOut(id, night.Count{Amount: count}, cash))
			pockets[id] += cash
			continue
		case !sat || seat.Gone:
			s.inLast(s.last().Sit(id, s.club.Name(id), 0))
		}
		buyIn, onTab := 25+amount("buy-in"), rapid.Bool().Draw(t, "tab")
		s.inLast(s.last().BuyIn(id, buyIn, onTab))
		if !onTab {
			pockets[id] -= buyIn
		}
	}
	var everybody []player.ID
	for _, c := range s.last().Countings() {
		s.inLast(s.last().Count(c.Player, night.Count{Amount: amount("count")}))
		everybody = append(everybody, c.Player)
	}
	remedy := rapid.SampledFrom([]night.Remedy{night.Spread, night.Assign, night.OnTheBooks}).Draw(t, "remedy")
	if remedy == night.Assign {
		everybody = everybody[:1]
	}
	s.inLast(s.last().Close(remedy, everybody))
	s.now = s.now.AddDate(0, 0, 20)
	return pockets
}

// Real money is followed from pocket to pocket. When nothing is due any more,
// each player is up or down by exactly his net, and the box by the discrepancies.
func TestNetsAndDiscrepanciesSumToZeroAndPaymentsClearEveryBalance(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, pockets := newScene(t), settle.Balances{}
		nights := rapid.IntRange(1, 4).Draw(t, "nights")
		for number := night.Number(1); int(number) <= nights; number++ {
			for id, cash := range drawNight(t, s) {
				pockets[id] += cash
				pockets[ledger.Bank] -= cash
			}
			s.inLedger(s.book().Choose(number, ledger.Method{ThroughBanker: rapid.Bool().Draw(t, "through the box")}))
			for due := s.debts(number).Due; len(due) > 0; {
				i := rapid.IntRange(0, len(due)-1).Draw(t, "which")
				if int(number) < nights && rapid.Bool().Draw(t, "carry") {
					s.inLedger(s.book().Carry(number, due[i]))
				} else {
					s.inLedger(s.book().MarkPaid(number, due[i]))
					pockets[due[i].From] -= due[i].Amount
					pockets[due[i].To] += due[i].Amount
				}
				due = slices.Delete(due, i, i+1)
				if !slices.Equal(s.debts(number).Due, due) {
					t.Fatalf("settling one payment changed the others from %v to %v", due, s.debts(number).Due)
				}
			}
		}
		b := s.book()
		all := b.Standings(calendar.Period{})
		sum := all.Discrepancy
		for _, row := range all.Rows {
			sum += row.Net
			if pockets[row.Player] != row.Net {
				t.Errorf("player %d has a net of %v, but is left with %v", row.Player, row.Net, pockets[row.Player])
			}
		}
		if sum != 0 || pockets[ledger.Bank] != all.Discrepancy || len(b.Owed()) > 0 {
			t.Errorf("the sum is %v; the box has %v for a discrepancy of %v; owed %v", sum, pockets[ledger.Bank], all.Discrepancy, b.Owed())
		}
	})
}

func TestDueClearsOwedWhateverHasBeenPaidOrMerged(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := newScene(t)
		drawNight(t, s)
		anybody := rapid.Map(rapid.IntRange(0, 6), func(i int) player.ID { return player.ID(i) })
		for range rapid.IntRange(0, 3).Draw(t, "payments") {
			p := settle.Payment{From: anybody.Draw(t, "from"), To: anybody.Draw(t, "to"), Amount: 75}
			if p.From != p.To {
				s.inLedger(s.book().Pay(1, p))
			}
		}
		s.inLedger(s.book().Choose(1, ledger.Method{Banker: anybody.Draw(t, "banker"), ThroughBanker: rapid.Bool().Draw(t, "through")}))
		if rapid.Bool().Draw(t, "merge") {
			s.inClub(s.club.Merge(ann, bob))
		}
		s.inLedger(s.book().PayAll(1, s.debts(1).Listed()))
		if d := s.debts(1); len(d.Owed) > 0 || len(d.Due) > 0 {
			t.Errorf("left: %+v", d)
		}
	})
}
