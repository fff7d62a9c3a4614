package ledger_test

import "testing"

func TestTheWrongPlayersCashOutIsStruckOut(t *testing.T) {
	site, host := threeAtTheTable(t)
	host.Get(cashOut+"/2").Submit(cashOut+"/2", fields("count.2", "12.50", "cash", "12.50"))
	host.Get(corrections).Submit(firstLeaving, fields("do", "strike")).OK().
		Says("Bob's cash-out of $12.50, with $12.50 from the cash box, is struck out. Bob's stack is now $20.")
	host.Get(cashOut).Omits("Left early", "Took")
	wantSoundLog(t, site)
}
