package sheet

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"houserules/domain/internal/list"
)

// These are what a heading can suggest beyond a Role. A guess turns each into one.
const (
	unknown        Role = ""
	endRole        Role = "end"
	totalBuyInRole Role = "total-buy-in"
	stackRole      Role = "stack"
	wonRole        Role = "won"       // a cash-out beside a buy-in, otherwise a net
	vagueNetRole   Role = "vague-net" // a net only where nothing better is on offer
	startRole      Role = "start"
)

// vocabulary has headings as squash leaves them. Within a role, earlier words are the surer.
var vocabulary = map[Role]string{
	dateRole: "date dates gamedate nightdate sessiondate dateplayed playedon when datum fecha data dato spieltag " +
		"timestamp day tag",
	nightRole: "night nightno nightnumber session sessionno sessionid gameno gamenumber gameid week month abend",
	playerRole: "player name playername playernickname nickname who person member participant players names " +
		"spieler spielerin joueur nom jugador nombre speler naam giocatore nome jogador spelare namn navn",
	accountRole: "playerid",
	startRole:   "sessionstartat",
	endRole:     "sessionendat",
	ignoreRole: "no nr id notes note comment comments remarks host hostedby hostedat location venue where place game games " +
		"stakes blinds pot year season weekday time hours duration attendance rank position winner loser paid settled " +
		"discrepancy notiz bemerkung ort",
	netRole: "net netresult netprofit netwinnings netwin netamount netgain nettotal netpl netprofitloss netwinloss profit " +
		"profitloss profitorloss pl pnl pandl winloss winlose wonlost winorloss gainloss updown plusminus result results " +
		"netto ergebnis gewinnverlust gewinn resultat resultado resultaat risultato neto winst ganancia gain",
	buyInRole: "buyin buyins boughtin bought in cashin moneyin paidin amountin buyinamount initialbuyin invested stake " +
		"entry einsatz einkauf cave mise entrada compra inleg",
	totalBuyInRole: "totalbuyin totalbuyins totalin buyintotal totalinvested",
	rebuyRole:      "rebuy rebuys addon addons topup topups reload reloads recave recompra nachkauf",
	cashOutRole: "cashout cashouts cashedout cashed out buyout payout paidout moneyout amountout cashoutamount totalout " +
		"totalcashout final finalstack endstack endingstack finalchips leftwith auszahlung sortie salida uitbetaling",
	currencyRole: "currency",
	stackRole:    "stack chips chipcount",
	wonRole:      "winnings won win",
	lostRole:     "lost loss losses verlust",
	vagueNetRole: "amount total balance score difference diff saldo betrag bilanz montant importe",
}

type meaning struct {
	role Role
	rank int
}

var meanings = func() map[string]meaning {
	m := map[string]meaning{}
	for role, list := range vocabulary {
		for rank, word := range strings.Fields(list) {
			m[word] = meaning{role, rank}
		}
	}
	return m
}()

// unitInHeading matches what follows the word in "Net ($)" or "Profit in EUR".
var unitInHeading = regexp.MustCompile(`(?i)\s*[(\[].*[)\]]$|[ _](in[ _])?(usd|eur|gbp|cad|aud|chf|dollars|euros?|cents)$`)

var centsInHeading = regexp.MustCompile(`(?i)(^|[^a-z])cents\b|¢`)

func meaningOf(heading string) meaning {
	switch bare := unitInHeading.ReplaceAllString(heading, ""); strings.ReplaceAll(bare, " ", "") {
	case "+/-", "+-", "±", "+/−", "+/–":
		return meanings["plusminus"]
	case "#":
		return meanings["no"]
	case "$", "€", "£":
		return meanings["amount"]
	default:
		if known, ok := meanings[squash(bare)]; ok {
			return known
		}
		return hinted(bare)
	}
}

// hints are the words that give away a heading which is not in the vocabulary: "Net gain/loss".
var hints = []struct {
	word *regexp.Regexp
	role Role
}{
	{regexp.MustCompile(`\b(running|cumulative|average|avg|ytd|number|count|per|all time)\b`), unknown},
	{regexp.MustCompile(`\btotal buy ?ins?\b`), totalBuyInRole},
	{regexp.MustCompile(`\bbuy ?in\b`), buyInRole},
	{regexp.MustCompile(`\bcash ?out\b`), cashOutRole},
	{regexp.MustCompile(`\b(net|profit)\b`), netRole},
	{regexp.MustCompile(`\bdate\b`), dateRole},
}

// numbered matches one of several columns for buying chips: "Buy-in 2", "Rebuy #1", "2nd buy-in".
var numbered = regexp.MustCompile(`^([0-9](?:st|nd|rd|th) )?(?:re ?buy|buy ?in) ?([0-9])?$`)

func hinted(heading string) meaning {
	text := strings.Join(wordsOf(heading), " ")
	if parts := numbered.FindStringSubmatch(text); parts != nil {
		if strings.HasPrefix(parts[1]+parts[2], "1") && !strings.Contains(text, "re") {
			return meaning{role: buyInRole}
		}
		return meaning{role: rebuyRole}
	}
	for _, hint := range hints {
		if hint.word.MatchString(text) && !hasDigit(text) {
			return meaning{hint.role, len(meanings)}
		}
	}
	return meaning{}
}

// plain lowers text and takes off its accents.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(text))
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(plain(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// squash leaves only plain letters and digits: "Buy-In" is "buyin".
func squash(text string) string { return strings.Join(wordsOf(text), "") }

func hasDigit(text string) bool { return strings.ContainsFunc(text, unicode.IsDigit) }

var (
	summaryWords = strings.Fields("total totals subtotal sum check checksum balance net average avg mean median " +
		"ytd overall cumulative difference diff discrepancy nights games sessions played count rank best worst " +
		"standings summary leaderboard summe gesamt insgesamt totaal totale totalt somme suma")
	summaryFillers = strings.Fields("grand sub running night game session month monthly year season all time for of the " +
		"per to date so far profit loss winnings result won lost pot players player zero error q1 q2 q3 q4")
)

// isSummary reports whether a label stands for figures that are worked out from
// the others: "Total", "Jan total", "Nights played", but not "Total Fish".
func isSummary(label string) bool {
	if strings.HasPrefix(label, "'") {
		return false // see Writer.Text
	}
	found := false
	for _, word := range wordsOf(label) {
		switch {
		case slices.Contains(summaryWords, word):
			found = true
		case !slices.Contains(summaryFillers, word) && monthNamed(word) == 0 && strings.Trim(word, "0123456789") != "":
			return false
		}
	}
	return found || label == "Σ"
}

// header is a row's headings by their meaning.
type header []meaning

func headerOf(r row) header { return list.Map(r.cells, meaningOf) }

// find returns the column that most surely has a role, or -1.
func (h header) find(want Role) int {
	best := -1
	for i, m := range h {
		if m.role == want && (best < 0 || m.rank < h[best].rank) {
			best = i
		}
	}
	return best
}

func (h header) has(want Role) bool { return h.find(want) >= 0 }
