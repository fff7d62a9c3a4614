package table_test

import (
	"net/http"
	"net/url"
	"slices"
	"testing"

	"houserules/domain/hand"
	"houserules/domain/role"
	"houserules/http/internal/browsertest"
	"houserules/http/internal/tabletest"
	"houserules/http/internal/webtest"
)

// closeEven closes the first night, at which players 1 to n each have their $20.
func closeEven(site *webtest.Site, n int) {
	counts := url.Values{"do": {"close"}}
	for _, id := range []string{"1", "2", "3", "4"}[:n] {
		counts.Set("count."+id, "20")
	}
	page := "/nights/1/cash-out"
	site.Pair(role.Host).Get(page).Submit(page, counts).Says("The night is closed.")
}

func offersLevel(t *testing.T, d *tabletest.Dealer, want hand.Level) {
	t.Helper()
	for _, page := range []string{"/", "/games", "/games/baseball"} {
		if got := d.Get(page).OK().Form("/table/deal").Get("level"); got != string(want) {
			t.Errorf("%s offers the level %q, want %s", page, got, want)
		}
	}
}

func dealtAt(t *testing.T, d *tabletest.Dealer, want hand.Level) {
	t.Helper()
	if got := d.Night().Hand.Level; got != want {
		t.Errorf("the hand is at the level %s, want %s", got, want)
	}
}

func opens(t *testing.T, reply *webtest.Reply, sheet string) {
	t.Helper()
	if got := reply.Header.Get("Table-Offer"); got != "/table/sheets/"+sheet {
		t.Errorf("the screen opens %q, want the sheet %s", got, sheet)
	}
}

// atEverySize keeps a picture of the screen at each size, and checks that it can be used there.
func atEverySize(f *tabletest.Finger, name string) {
	for _, size := range slices.Backward(browsertest.Sizes) {
		f.Resize(size)
		f.Shot(name)
		f.Audit()
	}
}

func TestTheLevelLastsFromNightToNight(t *testing.T) {
	site := webtest.Start(t)
	d := tabletest.NewDealer(t, site)
	opens(t, d.Post("/table/start", nil).OK(), "level")
	d.Tap("usual-level", "level", "most").Is(http.StatusUnprocessableEntity).Says(`"most" is not a level`)
	chosen := d.Tap("usual-level", "level", "winner").OK()
	opens(t, chosen, "seats")
	if got := chosen.Header.Get("Table-Version"); got != "1" {
		t.Errorf("the next tap is checked against version %s of a night that has only begun", got)
	}
	d.Tap("seat", "name", "Ann", "amount", "20").OK()
	d.Tap("seat", "name", "Bob", "amount", "20").OK()
	offersLevel(t, d, hand.WinnerOnly)

	for _, deal := range []struct {
		fields       []string
		level, usual hand.Level
	}{
		{[]string{"game", "holdem"}, hand.Everything, hand.WinnerOnly},
		{[]string{"game", "holdem", "for", "dispute"}, hand.RulingOnly, hand.WinnerOnly},
		{[]string{"game", "other", "name", "Acey", "level", "chips"}, hand.ChipsOnly, hand.WinnerOnly},
		{[]string{"again", "3", "level", "everything"}, hand.ChipsOnly, hand.Everything},
		{[]string{"game", "other", "name", "Acey"}, hand.ResultOnly, hand.Everything},
		{[]string{"game", "other", "name", "Acey", "level", "winner"}, hand.WinnerOnly, hand.Everything},
		{[]string{"again", "6", "level", "everything"}, hand.ChipsOnly, hand.Everything},
		{[]string{"again", "6", "level", "chips"}, hand.ChipsOnly, hand.ChipsOnly},
		{[]string{"again", "6", "level", "winner"}, hand.WinnerOnly, hand.WinnerOnly},
		{[]string{"again", "6", "level", "result"}, hand.ResultOnly, hand.ResultOnly},
		{[]string{"again", "10", "level", "everything"}, hand.ResultOnly, hand.Everything},
		{[]string{"again", "1", "level", "showdown"}, hand.ShowdownOnly, hand.ShowdownOnly},
	} {
		d.Tap("deal", deal.fields...).OK()
		dealtAt(t, d, deal.level)
		d.Tap("void").OK()
		offersLevel(t, d, deal.usual)
	}
	d.Tap("deal", "game", "snap", "level", "chips")
	offersLevel(t, d, hand.ShowdownOnly)

	closeEven(site, 2)
	site.Pair(role.Host).Get("/nights/1").Submit("/nights/1/reopen", nil).OK()
	offersLevel(t, d, hand.ShowdownOnly)
	closeEven(site, 2)
	opens(t, d.Post("/table/start", nil).OK(), "seats")
	d.Tap("seat-all", "players", "1", "players", "2", "amount", "20").OK()
	offersLevel(t, d, hand.ShowdownOnly)
}

func TestAClubThatNeverChoseKeepsTheLevelItLastUsed(t *testing.T) {
	site := webtest.Start(t)
	d := tabletest.NewDealer(t, site)
	d.Post("/table/start", nil).OK()
	d.Tap("seat", "name", "Ann", "amount", "20").OK()
	d.Tap("seat", "name", "Bob", "amount", "20").OK()
	offersLevel(t, d, hand.ChipsOnly)
	d.Tap("deal", "game", "holdem").OK()
	d.Tap("void").OK()
	offersLevel(t, d, hand.Everything)
	closeEven(site, 2)

	opens(t, d.Post("/table/start", nil).OK(), "seats")
	d.Tap("seat-all", "players", "1", "players", "2", "amount", "20").OK()
	offersLevel(t, d, hand.Everything)
}

func TestAnotherGameIsOfferedThePotIfTheTableFollowsTheMoney(t *testing.T) {
	d := tabletest.Start(t, webtest.Start(t), "Ann", "Bob")
	for usual, want := range map[string]string{
		"everything": "chips", "chips": "chips", "showdown": "result", "result": "result", "ruling": "winner", "winner": "winner",
	} {
		d.Tap("usual-level", "level", usual).OK()
		for page, action := range map[string]string{"/table/sheets/another": "/table/deal", "/games": "/table/deal?another"} {
			if got := d.Get(page).OK().Says("The pot").Form(action).Get("level"); got != want {
				t.Errorf("at %s, %s deals another game at %s, want %s", usual, page, got, want)
			}
		}
	}
}

func TestANewClubIsAskedHowMuchItWantsToEnter(t *testing.T) {
	site := webtest.Start(t)
	d, f := tabletest.NewDealer(t, site), tablet(t, site)
	f.Press("Start the night")
	f.WaitText("How much do you want to enter?")
	atEverySize(f, "level-question")
	f.Press("The chips (suggested)")
	f.WaitText("Seat the players, clockwise")
	for _, name := range []string{"Ann", "Bob", "Cat", "Dev", "Eve", "Flo", "Gus"} {
		d.Tap("seat", "name", name, "amount", "20").OK()
	}
	f.Reload()
	f.Press("Baseball")
	f.Settle()
	dealtAt(t, d, hand.ChipsOnly)
	f.Press("Repair")
	f.Press("Who won")
	f.Settle()
	dealtAt(t, d, hand.WinnerOnly)
	d.Tap("void").OK()
	f.Settle()
	f.Wait(`[name=level][value=chips]:checked + span`)
	atEverySize(f, "between-hands")
}
