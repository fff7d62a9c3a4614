package history

import (
	"cmp"
	"fmt"
	"net/url"
	"time"

	"github.com/a-h/templ"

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
	"houserules/projections"
	"houserules/views/ui"
)

const (
	exhibitDate calendar.Date = 2026_03_06
	longName                  = "Maximiliana Featherstonehaugh"

	splitPot = `game seven-card-stud goal=high-low wild=2 declare=on
		seat Ann 1.05, seat Bob 20, seat "` + longName + `" 20, seat "<b>Zoë</b>" 20
		Ann 3h, Bob Kd, "` + longName + `" 7c, "<b>Zoë</b>" 9d
		Bob bets 1, "` + longName + `" calls, "<b>Zoë</b>" folds, Ann calls
		Ann 4c, Bob 8s, "` + longName + `" 8c; correct 8s 9s; all check
		Ann 6d, Bob Kh, "` + longName + `" Jc; Bob bets 0.75; all call
		Ann Qs, Bob 5h, "` + longName + `" 4d; all check; all check
		Ann declares low, Bob declares high, "` + longName + `" declares low
		Ann shows As Jh Td, Bob shows 2c 9h 3s, "` + longName + `" shows Ac 6s 5d`

	guts = `game three-five-seven
		seat Ann 20, seat Bob 20, seat Cy 20
		stay Ann; stay Ann Bob; ask-referee; Ann shows Ks Kh 4d 8c 2h, Bob shows Qs 5h 9c Qd 6s; pay; stay Bob; again
		stay Ann Cy; winners Cy; stay none; stay Ann`

	overruled = `game five-card-draw
		seat Ann 20, seat Bob 20
		record showdown; contenders Ann Bob; Ann puts-in 2, Bob puts-in 2
		Ann shows Qs Qh 7d 5c 3h, Bob shows Ks Kh 6c 4d 2d
		overrule "Bob had already said that he folded."; winners Ann`

	claim = `game bullshit
		seat Ann 20, seat Bob 20, seat Cy 20
		Ann claims three-of-a-kind J; Bob folds; Cy calls
		Ann shows 2c 3d 9h Kd, Bob shows 4s 5h Qc Qd, Cy shows 6c 8d Ts Ah`
)

// Exhibits are the area's views for the gallery. Their hands are played through the real referee.
func Exhibits() []ui.Exhibit {
	pot, series := exhibitCase(splitPot), exhibitCase(guts)
	open := dispute.Dispute{
		Number: 1, Subject: dispute.Subject{Ref: pot.Ref, Pot: 1}, Ruled: pot.Pots[0].Ruled, Outcome: dispute.Open,
		Flags: []dispute.Remark{{Text: "I had the low: that ten was a deuce.\n<script>Ann</script>", By: "Ann's phone", At: exhibitTime(900)}},
	}
	whatIf := exhibitWhatIf(pot)
	amended, resolved := exhibitCase(splitPot, night.Amended{
		Posting:   night.Posting{Hand: pot.Ref.Hand, Differences: whatIf.Proposal.Differences},
		Amendment: night.Amendment{Dispute: 1, Reason: "Everybody saw it.", Changes: whatIf.Proposal.Changes, Pots: whatIf.Proposal.Pots},
	}), open
	resolved.Outcome = dispute.Amended
	brief := dispute.Brief{Number: 1, Subject: open.Subject, Date: exhibitDate, Game: "Seven-Card Stud", Remark: open.Flags[0], Flags: 2, Outcome: dispute.Open}
	upheld := brief
	upheld.Outcome = dispute.Upheld
	story := pot.Story()

	page := func(name string, view templ.Component) ui.Exhibit {
		return ui.Exhibit{Name: name, View: view, Whole: true}
	}
	audited := func(c *audit.Case, docket ...dispute.Dispute) templ.Component {
		return Pot(Audit{Case: c, Pot: c.Pots[0], Disputes: docket})
	}
	return []ui.Exhibit{
		page("The list", List(exhibitListing())),
		page("No hands yet", List(Listing{Club: club.New()})),
		page("A hand", Hand(Account{Case: amended, Starred: true, Later: true, NoPHH: "PHH has no wild cards."})),
		page("A game of several deals", Hand(Account{Case: series})),
		page("Replay", Replay(Replaying{Hand: pot.Hand, Story: story, Step: 17})),
		page("Replay of a ruling", Replay(Replaying{Hand: pot.Hand, Story: story, Step: len(story.Steps) - 1})),
		page("Replay of an amended hand", Replay(Replaying{Hand: amended.Hand, Story: story, Step: len(story.Steps) - 1})),
		page("Audit of a main pot", audited(pot, open)),
		page("Audit of an amended pot", audited(amended, resolved)),
		page("Audit of a round of guts", audited(series)),
		page("Audit of an overruling", audited(exhibitCase(overruled))),
		page("Audit of a claim", audited(exhibitCase(claim))),
		page("A what-if", Dispute(Hearing{Date: exhibitDate, Dispute: open, Case: pot, Pot: pot.Pots[0], WhatIf: whatIf})),
		page("Naming the winners", Dispute(Hearing{Date: exhibitDate, Dispute: open, Case: pot, Pot: pot.Pots[0], WhatIf: &WhatIf{Trial: TryWinners}})),
		page("An amended dispute", Dispute(Hearing{Date: exhibitDate, Dispute: resolved, Case: amended, Pot: amended.Pots[0]})),
		page("A dispute whose hand was undone", Dispute(Hearing{Date: exhibitDate, Dispute: open})),
		page("Disputes", Disputes([]dispute.Brief{brief}, []dispute.Brief{upheld})),
		{Name: "Open disputes at cash-out", View: OpenDisputes([]dispute.Brief{brief})},
		page("Verify", Verify(&projections.Report{
			Checks: []projections.Check{
				{Name: "The chain", Findings: []string{"Event 412 was changed after it was written."}},
				{Name: "The money", OK: true, Findings: []string{"Every night sums to zero."}},
			},
			Showdowns: 214, Differences: []projections.Difference{{Night: 12, Hand: 7, Then: "Ann ($3)", Now: "Bob ($3)"}},
		})),
	}
}

// must is for what cannot fail unless an exhibit is wrongly written, which the gallery's test would show.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func exhibitTime(seconds int) time.Time {
	return exhibitDate.Time().Add(20*time.Hour + time.Duration(seconds)*time.Second)
}

func exhibitCase(text string, afterwards ...event.Event) *audit.Case {
	var records []event.Record
	tap := 0
	for i, e := range append(must(notation.Read(text)).Log(), afterwards...) {
		switch e.(type) {
		case hand.CardSeen, hand.Checked, hand.Bet, hand.Called, hand.Folds, hand.Corrected, hand.Overruled, hand.Ruled, night.Amended:
			tap++
		}
		records = append(records, event.Record{
			Event: e, Version: event.Version(i + 1), Command: event.CommandID(fmt.Sprint(tap)), Actor: event.Actor{Name: "Tablet"}, At: exhibitTime(4 * tap),
		})
	}
	h := must(history.Read(12, 7, records))
	h.Date = exhibitDate
	return audit.Open(h)
}

func exhibitWhatIf(c *audit.Case) *WhatIf {
	p, house := c.Pots[0], club.New()
	facts, _ := p.Facts()
	facts.Hands[0].Down[2] = cards.MustParse("2d")[0]
	return &WhatIf{Trial: TryCards, Query: url.Values{"try": {"cards"}}, Facts: facts, Choices: p.Choices(house), Proposal: must(c.TryFacts(p, facts, house))}
}

func exhibitListing() Listing {
	l := Listing{Club: club.New(), Asked: url.Values{"pot": {"2"}}, Page: history.Page{Newer: true, Older: true}}
	for _, name := range []string{"Ann", "<b>Zoë</b>", longName} {
		l.Club = l.Club.After(must(l.Club.AddPlayer(name))...)
	}
	for i, h := range []history.Listing{
		{Name: "Baseball"},
		{Name: "3-5-7", Over: true, Deals: 4, Pot: 410, Starred: true, Disputed: true, Unresolved: true},
		{Name: "Anaconda, Director's Cut", Twists: []rules.TwistID{"st-valentines", "running-wild"}, Over: true, Pot: 2375, Disputed: true, Amended: true},
		{Name: "Iron Cross", Over: true, Pot: 600, Level: hand.ShowdownOnly},
		{Name: "Hold'em", Over: true, Void: true},
	} {
		h.Night, h.Hand, h.Date, h.Started = night.Number(12-i/3), 14-i, exhibitDate-calendar.Date(i/3), exhibitTime(-300*i)
		h.Level, h.Players, h.Nets = cmp.Or(h.Level, hand.Everything), []player.ID{1, 2, 3}, []money.Cents{-275, 150, 125}
		l.Page.Hands = append(l.Page.Hands, h)
	}
	return l
}
