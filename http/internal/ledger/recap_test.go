package ledger_test

import (
	"crypto/rand"
	"image/png"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"houserules/domain/event"
	"houserules/domain/history/historytest"
	"houserules/domain/night"
	"houserules/domain/role"
	"houserules/events"
	"houserules/events/eventstest"
	"houserules/http/internal/browsertest"
	"houserules/http/internal/webtest"
	"houserules/projections"
)

// playWritten plays a written hand into the latest night, whose first three players it takes for Ann, Bob and Cy.
func playWritten(t *testing.T, site *webtest.Site, text string) {
	t.Helper()
	n, err := site.Store.Tonight(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for _, tap := range historytest.Taps(t, n, text) {
		command := events.Command{ID: event.CommandID(rand.Text()), Actor: event.Actor{Name: "The secret tablet"}}
		if _, err := site.Store.Run(t.Context(), command, func(tx *projections.Tx) error { return tx.RecordNight(n.Number, tap...) }); err != nil {
			t.Fatal(err)
		}
	}
}

func oneLine(texts []string) (lines []string) {
	for _, text := range texts {
		lines = append(lines, strings.Join(strings.Fields(text), " "))
	}
	return lines
}

// keep copies a file that a test was given beside the screenshots, if those are kept.
func keep(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	if folder := os.Getenv("HOUSERULES_SHOTS"); err == nil && folder != "" {
		err = os.WriteFile(filepath.Join(folder, filepath.Base(path)), content, 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func TestFromClosingToTheFileInAPocket(t *testing.T) {
	server := webtest.StartOn(t, eventstest.Options(t), nil)
	fillDemo(t, server.Site, 5, 14)
	host := server.Pair(role.Host)
	host.Get("/players/2").Submit("/players/2/rename", url.Values{"name": {`<b>&"Бо́б" 王 אב`}}).OK()
	host.Get("/nights/5").Submit("/nights/5/reopen", url.Values{"reason": {"To count again."}}).OK()

	d := browsertest.Open(t, server.Site, role.Host, browsertest.Landscape)
	d.Go("/nights/5/cash-out")
	// A count that is sure to be wrong makes the closing the same whatever the made-up night came to.
	d.Fill(`[name^="count."]`, "999")
	d.Press("Close the night")
	d.Press("Leave it on the books")
	d.Press("Close the night")
	d.WaitText("wins the night")
	for _, size := range browsertest.Sizes {
		d.Resize(size)
		d.Audit()
		d.Shot("recap")
	}
	recap := oneLine(d.Texts(".recap-results li, .recap-moment"))

	d.Press("Picture for the chat")
	d.Until(`document.querySelector(".recap-picture img")?.naturalWidth && document.querySelector(".recap-picture [download]").href`)
	d.Audit()
	picture, err := png.Decode(strings.NewReader(string(keep(t, d.Download("Save")))))
	if err != nil || picture.Bounds().Dx() != 1080 || picture.Bounds().Dy() < 1080 {
		t.Fatalf("the picture is not a tall PNG: %v", err)
	}
	d.Press("Close")
	file := d.Download("The club in one file")
	keep(t, file)

	d.Go("/standings?all=1")
	live := browsertest.Eval[[]string](d, `[...document.querySelector("tbody").rows].map((row) =>
		row.cells[0].innerText + row.querySelector("th").innerText + " " + row.querySelector(".ledger-lead").innerText)`)
	d.Go("/debts")
	debts := oneLine(d.Texts(".debts-rows > li:not(.debts-settled) strong"))
	server.Stop()

	d.Preview(file)
	d.WaitText("Made on")
	d.Shot("published")
	if got := oneLine(d.Texts(".recap-results li, main > * > .recap-moment")); !slices.Equal(got, recap) {
		t.Errorf("the file's recap is\n%q\nand the page's\n%q", got, recap)
	}
	if len(debts) == 0 {
		t.Error("the club has no debts to compare")
	}
	for _, debt := range debts {
		d.WaitText(debt)
	}
	d.Press("Standings")
	d.Tap("#standings details:nth-of-type(2) > summary")
	published := browsertest.Eval[[]string](d, `[...document.querySelector("#standings details[open] tbody").rows].map((row) =>
		row.cells[0].innerText + " " + row.cells[2].innerText)`)
	if len(live) < 6 || !slices.Equal(oneLine(published), oneLine(live)) {
		t.Errorf("the file's standings are\n%q\nand the page's\n%q", published, live)
	}
	d.Tap("#player-2 > summary")
	d.Tap(".recap-figure a")
	d.Tap("details:target > summary")
	d.Wait("details:target .published-story")
	d.Audit()
	d.Shot("published-opened")
}

func TestTheFileHoldsNoSecret(t *testing.T) {
	site := webtest.Start(t)
	sitDown(t, site, "Ann", "Bob", "Cy")
	playWritten(t, site, historytest.PrivateRound+"pay; stay Ann; stay Ann")
	viewer := site.Pair(role.Viewer)
	viewer.Get("/nights/1/hands/1").Says("K♥")
	playWritten(t, site, "game seven-card-stud\nseat Ann 20, seat Bob 20, seat Cy 20\nAnn Ad, Bob Td, Cy 7c\nunfinished")

	file := viewer.Get("/publish").OK().Says("Made on", "3-5-7", "The referee judged the hands in private.", "still open")
	file.Omits("K♥", "king", "A♦", "Seven-Card Stud", "secret tablet", "<script", "<form", "/static/", site.URL)
	for _, cookie := range viewer.Cookies() {
		file.Omits(cookie.Value)
	}
	for _, address := range file.Attributes("a", "href") {
		if id, inside := strings.CutPrefix(address, "#"); !inside || !strings.Contains(file.Body, `id="`+id+`"`) {
			t.Errorf("the file links to %s", address)
		}
	}
}

func TestAReferenceInTheFileOpensItsAudit(t *testing.T) {
	site := webtest.Start(t)
	sitDown(t, site, "Ann", "Bob", "Cy")
	playWritten(t, site, historytest.Stud)
	playWritten(t, site, historytest.PrivateRound+"pay; stay Ann; stay Ann")
	host := site.Pair(role.Host)
	references := regexp.MustCompile(`\b1-\d+-\d+-[A-Z]{4}\b`).FindAllString(host.Get("/publish").Text(), -1)
	if len(references) < 2 {
		t.Fatalf("the file's references are %q", references)
	}
	for _, reference := range references {
		host.Get("/history?ref=" + reference).OK().Says("To ask about this pot, quote " + reference)
	}
}

func TestTheFileFollowsSeasonsAndPlans(t *testing.T) {
	site := webtest.Start(t)
	sitDown(t, site, "Ann", "Bob")
	host := site.Pair(role.Host)
	host.Get("/nights/1/cash-out").Submit("/nights/1/cash-out", url.Values{"count.1": {"25"}, "count.2": {"15"}, "do": {"close"}}).OK()
	host.Get("/nights/1").Submit("/nights/1/date", url.Values{"date": {"2024-12-13"}}).OK()
	host.Get("/publish").Says("2024 Won by Ann", "All time Led by Ann").Omits("Next game")
}

func TestANightWithoutHandsHasARecap(t *testing.T) {
	site := webtest.Start(t)
	dealer := site.Pair(role.Dealer)
	dealer.Get("/publish").OK().Says("No nights yet")
	sitDown(t, site, "Ann", "Bob", "Cy")
	counts := url.Values{"count.1": {"25"}, "count.2": {"25"}, "count.3": {"10"}, "do": {"close"}}
	dealer.Get("/nights/1/cash-out").Submit("/nights/1/cash-out", counts).OK().
		Says("Ann and Bob share the night", "+$5", "3 Cy −$10", "Who pays whom", "The first night of the season.").
		Omits("Biggest pot", "Best hand", "Club record", "discrepancy", "hands")
	dealer.Get("/records").Says("Best night +$5 Ann and Bob").Omits("Biggest pot")
}

func TestRecordsLeadToWhatIsBehindThem(t *testing.T) {
	site := webtest.Start(t)
	sitDown(t, site, "Ann", "Bob", "Cy")
	playWritten(t, site, historytest.Stud)
	playWritten(t, site, historytest.Chips)
	page := site.Pair(role.Viewer).Get("/records").Says("Biggest pot $5.75 Ann", "Biggest match 75¢ Cy", "Best hand A pair of kings Bob")
	for _, want := range []string{"/nights/1/hands/2/pots/1", "/nights/1/hands/2", "/nights/1/hands/1/pots/1"} {
		if !slices.Contains(page.Attributes("a", "href"), want) {
			t.Errorf("no record leads to %s", want)
		}
	}
}

func TestTheLatestRecapHasTheNextGame(t *testing.T) {
	site := webtest.Start(t)
	playNight(t, site, 1, "2025-01-10", "20", "10", "30")
	playNight(t, site, 2, "2025-02-14", "20", "30", "10")
	host := site.Pair(role.Host)
	host.Get("/nights/1").Omits("Next game")
	host.Get("/nights/2").Says("No date has been set", "Set the date")
	host.Get("/settings").Submit("/next-game", fields("date", inDays(9).Format(time.DateOnly), "note", "8 pm at Bob's")).OK()
	site.Pair(role.Viewer).Get("/nights/2").Says("8 pm at Bob's").Omits("Set the date")
}

func TestCountsThatWereOffAreToldInTheTablesWords(t *testing.T) {
	_, host := threeAtTheTable(t)
	host.Get(cashOut).Submit(cashOut, fields("count.1", "20", "count.2", "5", "count.3", "5", "do", "close")).
		Submit(cashOut, fields("remedy", string(night.OnTheBooks), "do", "close")).Says("The night is closed")
	for _, page := range []string{"/nights/1", "/standings", "/seasons/2026", "/publish"} {
		host.Get(page).Says("The chips counted were $30 short, so the results do not add up by that much.").Omits("On the books")
	}
	if picture := host.Get("/nights/1").Body; !strings.Contains(picture, ">Bob pays the cash box</text>") {
		t.Error("the picture does not say that Bob pays the cash box")
	}
}

func TestACardInTheFileStaysWholeAfterANameThatRunsRightToLeft(t *testing.T) {
	site := webtest.Start(t)
	sitDown(t, site, "Ann", "Bob", "Cy")
	playWritten(t, site, historytest.Stud)
	host := site.Pair(role.Host)
	host.Get("/players/3").Submit("/players/3/rename", fields("name", "דן")).OK()
	file := host.Get("/publish").Body
	if regexp.MustCompile(`דן \d`).MatchString(file) || !regexp.MustCompile(`דן \x{200e}\d+[♠♥♦♣]`).MatchString(file) {
		t.Errorf("a rank can be drawn into the name: %q", regexp.MustCompile(`דן .{4}`).FindAllString(file, -1))
	}
}
