package table_test

import (
	"html"
	"net/http"
	"regexp"
	"slices"
	"testing"

	"houserules/domain/hand"
	"houserules/domain/money"
	"houserules/domain/player"
	"houserules/domain/role"
	"houserules/domain/simulate"
	"houserules/http/internal/tabletest"
	"houserules/http/internal/webtest"
)

func hasStacks(t *testing.T, d *tabletest.Dealer, want ...money.Cents) {
	t.Helper()
	for i, stack := range want {
		if got := d.Night().Stack(player.ID(i + 1)); got != stack {
			t.Errorf("player %d has %s, want %s", i+1, got, stack)
		}
	}
}

var gameLabel = regexp.MustCompile(`<button class="button big" name="(?:game|again)"[^>]*><span>([^<]*)`)

func TestGameButtonsKeepTheirPlaces(t *testing.T) {
	d := tabletest.Start(t, webtest.Start(t), "Ann", "Bob", "Cat")
	buttons := func() (labels []string) {
		for _, found := range gameLabel.FindAllStringSubmatch(d.Get("/").Body, -1) {
			labels = append(labels, found[1])
		}
		return labels
	}
	want := buttons()
	if len(want) != 9 {
		t.Fatalf("the games are %q", want)
	}
	deal := func(fields ...string) {
		t.Helper()
		d.Tap("deal", fields...).OK()
		d.Tap("void").OK().Says("Same game again")
		if got := buttons(); !slices.Equal(got, want) {
			t.Errorf("after %q the games are %q, want %q", fields, got, want)
		}
	}
	deal("game", "baseball")
	want[8] = "Baseball (steal)"
	deal("game", "baseball", "option.steal", "on")
	want[7] = "Acey"
	deal("game", "other", "name", "Acey")
	deal("again", "2")
	deal("again", "1")
	if marked := regexp.MustCompile(`aria-current="true"><span>([^<]*)`).FindAllStringSubmatch(d.Get("/").Body, -1); len(marked) != 1 || marked[0][1] != "Baseball" {
		t.Errorf("marked as the last game: %q", marked)
	}
}

func TestLastNightsPlayersSitDownInOneTap(t *testing.T) {
	site := webtest.Start(t)
	d := tabletest.Start(t, site, "Ann", "Bob", "Cat")
	d.Tap("move", "player", "3", "after", "1").OK()
	closeEven(site, 3)
	f := tablet(t, site)
	f.Press("Start the night")
	f.WaitText("Ann, Cat and Bob")
	atEverySize(f, "last-nights-players")
	f.Press("Last night's players")
	f.WaitText("3. Bob")
	f.WaitText("2. Cat")
	hasStacks(t, d, 20_00, 20_00, 20_00)
	d.Tap("seat-all", "players", "1").Is(http.StatusConflict).Says("Ann already has a seat.")
	d.Tap("seat-all").Says("Say who sits down.")
	d.Tap("undo").OK()
	if n := d.Night(); len(n.Seats) != 0 || n.Bought() != 0 {
		t.Errorf("one undo left %d seats and %s bought", len(n.Seats), n.Bought())
	}
}

func TestTheRebuySheetKeepsTheUsualAmountAfterAnOddOne(t *testing.T) {
	d := tabletest.Start(t, webtest.Start(t), "Ann", "Bob")
	d.Tap("buy-in", "player", "1", "amount", "7").OK()
	d.Get("/table/sheets/rebuy").OK().Says("Last bought $7", "$20 cash").Omits("$7 cash")
}

func TestASideBetIsPaidAtAnyTime(t *testing.T) {
	site := webtest.Start(t)
	d, f := tabletest.Start(t, site, "Ann", "Bob", "Cat"), tablet(t, site)
	f.Press("Side bet")
	f.Tap(`[name=from][value="1"]`)
	f.Tap(`[name=from][value="2"]`)
	f.Tap(`[name=to][value="3"]`)
	atEverySize(f, "side-bet")
	f.Tap(`.table-sheet [name=amount][value="1.00"]`)
	f.WaitText("Ann and Bob each pay Cat $1.")
	hasStacks(t, d, 19_00, 19_00, 22_00)
	d.Tap("undo").OK()
	hasStacks(t, d, 20_00, 20_00, 20_00)

	f.Press("Side bet")
	f.Tap(`[name=from][value="1"]`)
	f.Tap(`[name=to][value="2"]`)
	f.Fill(".table-sheet .table-typed input", "25")
	f.Press("OK")
	f.WaitText("Ann is $5 short")
	if slices.Contains(f.Texts(".table-sheet button"), "Sit out instead") {
		t.Error("sitting out is offered as a way to pay")
	}
	f.Press("Rebuy in cash")
	f.WaitText("Ann pays Bob $25.")
	hasStacks(t, d, 15_00, 45_00, 20_00)

	d.Tap("deal", "game", "seven-card-stud", "level", "chips").OK()
	d.Tap("pay", "from", "2", "to", "3", "amount", "5").OK()
	d.Tap("pay", "from", "2", "to", "2", "amount", "5").Says("Nobody can pay himself")
	d.Tap("pay", "from", "2", "amount", "5").Says("Tap who pays and who gets it")
	d.Tap("void").OK()
	hasStacks(t, d, 15_00, 40_00, 25_00)
}

func TestAnEstimateIsSaidToBeOneUntilTheTableSaysBetter(t *testing.T) {
	d := tabletest.Start(t, webtest.Start(t), "Ann", "Bob", "Cat")
	d.Tap("recount", "player", "3", "counted", "0").OK().Says("Cat has no chips")
	d.Tap("deal", "game", "holdem", "level", "winner").OK()
	d.Answer(hand.Answer{Seats: []hand.Seat{3}}).OK().Omits("has no chips")
	d.Get("/table/sheets/rebuy").OK().Says("Has about $20, an estimate.", "Has chips that are not counted.").Omits("Has $")
	d.Tap("recount", "player", "1", "counted", "12").OK()
	d.Tap("deal", "game", "seven-card-stud", "level", "chips").OK()
	d.Get("/table/sheets/player?player=1").OK().Says("Has $11.75.").Omits("All-in")
	d.Get("/table/sheets/player?player=2").OK().Says("an estimate", "All-in: nothing left")
	d.Tap("recount", "player", "2", "counted", "0").OK()
	if bob := d.Night().Hand.At(2); bob.Estimated || bob.Means() != 0 {
		t.Errorf("Bob is not all-in: %+v", bob)
	}
}

func TestSheetsOfferNothingThatWouldBeRefused(t *testing.T) {
	d := tabletest.Start(t, webtest.Start(t), "Ann", "Bob", "Cat")
	offered := regexp.MustCompile(`<form method="post" action="/table/([^"]*)"><button class="button">`)
	check := func(least int) {
		t.Helper()
		found := offered.FindAllStringSubmatch(d.Get("/table/sheets/repair").Body+d.Get("/table/sheets/player?player=2").Body, -1)
		if len(found) < least {
			t.Errorf("only %q is offered", found)
		}
		for _, command := range found {
			d.Tap(html.UnescapeString(command[1])).OK()
			d.Tap("undo").OK()
		}
	}
	for _, level := range hand.Levels() {
		d.Tap("deal", "game", "five-card-draw", "level", string(level)).OK()
		check(6)
		if level != hand.Everything {
			d.Get("/table/sheets/player?player=2").Omits("Card exposed")
		}
		if d.Night().Hand.CheckSettle() == nil {
			d.Tap("settle").OK()
			check(1)
			d.Answer(hand.Answer{Option: hand.Resume}).OK()
		}
		d.Tap("void").OK()
	}
}

func TestADisputeIsSettledBetweenHands(t *testing.T) {
	site := webtest.Start(t)
	d, f := tabletest.Start(t, site, "Ann", "Bob", "Cat"), tablet(t, site)
	d.Tap("deal", "game", "five-card-draw", "level", "winner").OK()
	d.Answer(hand.Answer{Seats: []hand.Seat{3}}).OK()
	show := func(faces ...string) {
		t.Helper()
		f.Settle()
		f.Answer(hand.Answer{Seats: []hand.Seat{1, 2}})
		for _, face := range faces {
			f.Tap(`#table-pad [value="` + face + `"]`)
		}
	}
	f.Press("Settle this")
	f.WaitText("The last hand")
	atEverySize(f, "settle-between-hands")
	f.Press("The last hand")
	show("As", "Ah", "9d", "5c", "4c", "Ks", "Kh", "9c", "5d", "2d")
	f.WaitText("wins with")
	f.Reload()
	f.Press("Done")
	f.WaitText("Bob deals, and chooses the game.")

	f.Press("Settle this")
	f.Press("Other games and wilds…")
	f.Device.Tap(`a[href="/games/five-card-draw?for=dispute"]`)
	f.Device.Press("Suicide king")
	f.WaitText("king of hearts is wild")
	atEverySize(f, "wilds")
	f.Device.Tap(".button.primary.big.wide")
	f.Settle()
	dealtAt(t, d, hand.RulingOnly)
	f.PlayUntil(players(1, simulate.Style{}), nil)
	if h := d.Night().Hand; h.Rules.Options["wild"] != "Kh" || len(d.Night().Played) != 2 {
		t.Errorf("hand %d had the options %v", len(d.Night().Played), h.Rules.Options)
	}
	offersLevel(t, d, hand.WinnerOnly)
	hasStacks(t, d, 20_00, 20_00, 20_00)
}

func TestSettleThisLeadsOnWhenTheRefereeCannotCome(t *testing.T) {
	site := webtest.Start(t)
	d := tabletest.Start(t, site, "Ann", "Bob", "Cat")
	site.Pair(role.Viewer).Get("/watch").Omits("Settle this")
	d.Get("/table/sheets/settle").OK().Says("A hand that was not entered").Omits("The last hand")
	d.Tap("deal", "game", "other", "name", "Acey", "level", "chips").OK().Says("Settle this")
	d.Get("/table/sheets/settle").OK().Says("does not know the rules of Acey", "Compare the hands…")
	d.Tap("void").OK()
	d.Tap("deal", "game", "three-five-seven", "level", "chips").OK().Says("Settle this")
	d.Get("/table/sheets/settle").OK().Says("These cards are still private.")
	d.Tap("void").OK()
	d.Get("/table/sheets/settle").OK().Says("This hand is void.", "A hand that was not entered").Omits("Acey")
}
