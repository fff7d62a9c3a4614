package sample

import (
	"cmp"
	"fmt"
	"time"

	"houserules/domain/audit"
	"houserules/domain/calendar"
	"houserules/domain/cards"
	"houserules/domain/club"
	"houserules/domain/dispute"
	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/history"
	"houserules/domain/money"
	"houserules/domain/night"
	"houserules/domain/notation"
	"houserules/domain/player"
	"houserules/domain/rules"
)

// Date is the night of every Case.
const Date calendar.Date = 2026_03_06

const longName = "Maximiliana Featherstonehaugh"

// The written hands that a Case is made from.
const (
	SplitPot = `game seven-card-stud goal=high-low wild=2 declare=on
		seat Ann 1.05, seat Bob 20, seat "` + longName + `" 20, seat "<b>Zoë</b>" 20
		Ann 3h, Bob Kd, "` + longName + `" 7c, "<b>Zoë</b>" 9d
		Bob bets 1, "` + longName + `" calls, "<b>Zoë</b>" folds, Ann calls
		Ann 4c, Bob 8s, "` + longName + `" 8c; correct 8s 9s; all check
		Ann 6d, Bob Kh, "` + longName + `" Jc; Bob bets 0.75; all call
		Ann Qs, Bob 5h, "` + longName + `" 4d; all check; all check
		Ann declares low, Bob declares high, "` + longName + `" declares low
		Ann shows As Jh Td, Bob shows 2c 9h 3s, "` + longName + `" shows Ac 6s 5d`

	Guts = `game three-five-seven
		seat Ann 20, seat Bob 20, seat Cy 20
		stay Ann; stay Ann Bob; ask-referee; Ann shows Ks Kh 4d 8c 2h, Bob shows Qs 5h 9c Qd 6s; pay; stay Bob; again
		stay Ann Cy; winners Cy; stay none; stay Ann`

	Overruled = `game five-card-draw
		seat Ann 20, seat Bob 20
		record showdown; contenders Ann Bob; Ann puts-in 2, Bob puts-in 2
		Ann shows Qs Qh 7d 5c 3h, Bob shows Ks Kh 6c 4d 2d
		overrule "Bob had already said that he folded."; winners Ann`

	Settled = `game holdem
		seat Ann 20, seat Bob 20, seat Cy 20
		record winner; winners Ann
		settle; contenders Ann Bob; board 2c 7d 9h Js 3c; Ann Qs Qh, Bob Ks Kh; resume`

	AnotherGame = `game other "Acey-Deucey"
		seat Ann 20, seat Bob 20, seat Cy 20
		record chips; all ante; Cy matches; Ann takes 1; Cy pays Bob 0.50; done; winners Bob`

	Claim = `game bullshit
		seat Ann 20, seat Bob 20, seat Cy 20
		Ann claims three-of-a-kind J; Bob folds; Cy calls
		Ann shows 2c 3d 9h Kd, Bob shows 4s 5h Qc Qd, Cy shows 6c 8d Ts Ah`
)

func timeOf(seconds int) time.Time {
	return Date.Time().Add(20*time.Hour + time.Duration(seconds)*time.Second)
}

// Case plays a written hand, and opens its audit.
func Case(text string, afterwards ...event.Event) *audit.Case {
	var records []event.Record
	tap := 0
	for i, e := range append(Must(notation.Read(text)).Log(), afterwards...) {
		switch e.(type) {
		case hand.CardSeen, hand.Checked, hand.Bet, hand.Called, hand.Folds, hand.Corrected, hand.Overruled, hand.Ruled, night.Amended:
			tap++
		}
		records = append(records, event.Record{
			Event: e, Version: event.Version(i + 1), Command: event.CommandID(fmt.Sprint(tap)), Actor: event.Actor{Name: "Tablet"}, At: timeOf(4 * tap),
		})
	}
	h := Must(history.Read(12, 7, records))
	h.Date = Date
	return audit.Open(h)
}

// Dispute is a flag on SplitPot, with a what-if and the hand as that would amend it.
type Dispute struct {
	Open     dispute.Dispute
	Brief    dispute.Brief
	Facts    audit.Facts
	Proposal *audit.Proposal
	Amended  *audit.Case
}

// NewDispute has Ann say that one of her cards was entered wrongly.
func NewDispute() (d Dispute) {
	c := Case(SplitPot)
	d.Open = dispute.Dispute{
		Number: 1, Subject: dispute.Subject{Ref: c.Ref, Pot: 1}, Ruled: c.Pots[0].Ruled, Outcome: dispute.Open,
		Flags: []dispute.Remark{{Text: "I had the low: that ten was a deuce.\n<script>Ann</script>", By: "Ann's phone", At: timeOf(900)}},
	}
	d.Brief = dispute.Brief{Number: 1, Subject: d.Open.Subject, Date: Date, Game: "Seven-Card Stud", Remark: d.Open.Flags[0], Flags: 2, Outcome: dispute.Open}
	d.Facts, _ = c.Pots[0].Facts()
	d.Facts.Hands[0].Down[2] = cards.MustParse("2d")[0]
	d.Proposal = Must(c.TryFacts(c.Pots[0], d.Facts, club.New()))
	d.Amended = Case(SplitPot, night.Amended{
		Posting:   night.Posting{Hand: c.Ref.Hand, Differences: d.Proposal.Differences},
		Amendment: night.Amendment{Dispute: 1, Reason: "Everybody saw it.", Changes: d.Proposal.Changes, Pots: d.Proposal.Pots},
	})
	return d
}

// Hands is a page from the middle of a club's history.
func Hands() (*club.Club, history.Page) {
	c, page := club.New(), history.Page{Newer: true, Older: true}
	for _, name := range []string{"Ann", "<b>Zoë</b>", longName} {
		c = c.After(Must(c.AddPlayer(name))...)
	}
	for i, h := range []history.Listing{
		{Name: "Baseball"},
		{Name: "3-5-7", Over: true, Deals: 4, Pot: 410, Starred: true, Disputed: true, Unresolved: true},
		{Name: "Anaconda, Director's Cut", Twists: []rules.TwistID{"st-valentines", "running-wild"}, Over: true, Pot: 2375, Disputed: true, Amended: true},
		{Name: "Iron Cross", Over: true, Pot: 600, Level: hand.ShowdownOnly},
		{Name: "Omaha", Over: true, Level: hand.WinnerOnly, Winners: []player.ID{2, 3}, Settled: true},
		{Name: "Hold'em", Over: true, Void: true},
	} {
		h.Night, h.Hand, h.Date, h.Started = night.Number(12-i/3), 14-i, Date-calendar.Date(i/3), timeOf(-300*i)
		h.Level, h.Players, h.Nets = cmp.Or(h.Level, hand.Everything), []player.ID{1, 2, 3}, []money.Cents{-275, 150, 125}
		page.Hands = append(page.Hands, h)
	}
	return c, page
}
