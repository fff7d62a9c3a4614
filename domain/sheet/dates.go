package sheet

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// written is a date as it was written, before the file's order of day and month is known.
type written struct {
	// year is 0 if none was written, and day is 0 for a whole month.
	year, month, day int
	// unordered is set for dates in numbers alone that do not start with a full
	// year. Day, month and year then hold the numbers in the order written.
	unordered bool
	// shortYear is set for three numbers of two digits or fewer, where the year could be at either end.
	shortYear bool
	// instant is set where a time of day names its zone.
	instant time.Time
	// clock is the time of day, where one was written.
	clock time.Duration
}

var monthNames = [...]string{
	1: "january januar janner janvier enero januari gennaio janeiro", 2: "february februar fevrier febrero februari febbraio fevereiro",
	3: "march marz mrz maerz mars marzo maart mrt marco", 4: "april avril abril aprile", 5: "may mai mayo mei maggio maio maj",
	6: "june juni juin junio giugno junho", 7: "july juli juillet julio luglio julho", 8: "august aout agosto augustus augusti",
	9: "september septembre septiembre settembre setembro", 10: "october oktober octobre octubre ottobre outubro",
	11: "november novembre noviembre novembro", 12: "december dezember decembre diciembre dicembre dezembro",
}

// months has every name and abbreviation; one that fits two months ("jui") is -1.
var months = func() map[string]int {
	m := map[string]int{}
	for month, names := range monthNames {
		for name := range strings.FieldsSeq(names) {
			for n := 3; n <= len(name); n++ {
				if other := m[name[:n]]; other == 0 || other == month {
					m[name[:n]] = month
				} else {
					m[name[:n]] = -1
				}
			}
		}
	}
	return m
}()

func monthNamed(word string) int { return max(months[word], 0) }

// dateFillers may stand in a date and say nothing about it.
var dateFillers = strings.Fields("st nd rd th er o of the de del den le am on at 年 月 日 " +
	"mon tue tues wed thu thur thurs fri sat sun monday tuesday wednesday thursday friday saturday sunday " +
	"mo di mi do fr sa so montag dienstag mittwoch donnerstag freitag samstag sonntag " +
	"lundi mardi mercredi jeudi vendredi samedi dimanche lunes martes miercoles jueves viernes sabado domingo " +
	"maandag dinsdag woensdag donderdag vrijdag zaterdag zondag poker night game date results")

var (
	timeOfDay = regexp.MustCompile(`(?:t|\b)([0-9]{1,2}):([0-9]{2})(?::([0-9]{2})(?:[.,][0-9]+)?)? ?([ap]\.?m\.?)? ?(z|utc|gmt)?(?:([-+][0-9]{2}):?([0-9]{2})?)?$`)
	dateToken = regexp.MustCompile(`[0-9]+|\pL+`)
	// serial matches a spreadsheet's count of days, from 1982 to 2064.
	serial = regexp.MustCompile(`^([345][0-9]{4})([.,][0-9]+)?$`)
	// shortMonth matches a month with a two-digit year: Excel's "Jan-26", or "Jan '26".
	shortMonth = regexp.MustCompile(`^\pL+\.?(-| ?['’])[0-9]{2}$`)
	// dayAndMonth matches two numbers that are no amount: "1/9", "9.1.".
	dayAndMonth = regexp.MustCompile(`[0-9]/[0-9]|[0-9]\.[0-9]+\.`)
	remark      = regexp.MustCompile(`\s*\([^()]*\)$`)
)

// scanDate takes a date apart. It does not check that the day exists.
func scanDate(text string) (written, bool) {
	if len(text) > 80 {
		return written{}, false
	}
	text = remark.ReplaceAllString(plain(text), "")
	if parts := serial.FindStringSubmatch(text); parts != nil {
		y, m, d := time.Date(1899, time.December, 30+number(parts[1]), 0, 0, 0, 0, time.UTC).Date()
		return written{year: y, month: int(m), day: d}, true
	}
	clock := timeOfDay.FindStringSubmatch(text)
	if clock != nil {
		text = strings.TrimSuffix(text, clock[0])
	}
	w, ok := scanDay(text)
	if ok && clock != nil {
		w.setClock(clock)
	}
	return w, ok
}

func scanDay(text string) (written, bool) {
	var numbers []string
	month := 0
	for _, token := range dateToken.FindAllString(text, -1) {
		switch {
		case token[0] <= '9':
			numbers = append(numbers, token)
		case slices.Contains(dateFillers, token):
		case monthNamed(token) != 0 && month == 0:
			month = monthNamed(token)
		default:
			return written{}, false
		}
	}
	// shape has a letter for each number: y for four digits, n for one or two.
	shape := ""
	var n [3]int
	for i, digits := range numbers {
		if i == len(n) || len(digits) > 8 {
			return written{}, false
		}
		shape += string("?nn?y???8"[len(digits)])
		n[i] = number(digits)
	}
	if month != 0 {
		return namedMonth(text, shape, month, n)
	}
	switch {
	case shape == "8" && text == numbers[0] && n[0] > 1900_00_00:
		return written{year: n[0] / 10000, month: n[0] / 100 % 100, day: n[0] % 100}, n[0]%100 != 0
	case shape == "ynn":
		return written{year: n[0], month: n[1], day: n[2]}, n[0] != 0 && n[2] != 0
	case shape == "nny" || shape == "nnn":
		return written{day: n[0], month: n[1], year: fullYear(n[2]), unordered: true, shortYear: shape == "nnn"}, true
	case shape == "nn" && dayAndMonth.MatchString(text):
		return written{day: n[0], month: n[1], unordered: true}, true
	case shape == "yn" && strings.ContainsAny(text[1:], "-/年"):
		return written{year: n[0], month: n[1]}, n[0] != 0 && !isAmount(text)
	case shape == "ny" && strings.ContainsAny(text[1:], "-/"):
		return written{year: n[1], month: n[0]}, n[1] != 0
	}
	return written{}, false
}

func namedMonth(text, shape string, month int, n [3]int) (written, bool) {
	switch {
	case shape == "":
		return written{month: month}, true
	case shape == "y" || shape == "n" && shortMonth.MatchString(text):
		return written{year: fullYear(n[0]), month: month}, true
	case shape == "n":
		return written{month: month, day: n[0]}, n[0] != 0
	case shape == "ny" || shape == "nn":
		return written{year: fullYear(n[1]), month: month, day: n[0]}, n[0] != 0
	case shape == "yn":
		return written{year: n[0], month: month, day: n[1]}, n[0] != 0 && n[1] != 0
	}
	return written{}, false
}

// setClock takes the groups that timeOfDay matched.
func (w *written) setClock(parts []string) {
	hour := number(parts[1])
	if half := parts[4]; half != "" {
		hour %= 12
		if half[0] == 'p' {
			hour += 12
		}
	}
	w.clock = time.Duration(hour*3600+number(parts[2])*60+number(parts[3])) * time.Second
	if parts[5]+parts[6] == "" || w.unordered || w.year == 0 {
		return
	}
	offset := number(strings.TrimLeft(parts[6], "+-"))*3600 + number(parts[7])*60
	if strings.HasPrefix(parts[6], "-") {
		offset = -offset
	}
	w.instant = time.Date(w.year, time.Month(w.month), w.day, 0, 0, 0, 0, time.FixedZone("", offset)).Add(w.clock).UTC()
}

// number reads a few digits; none are 0.
func number(digits string) int {
	n, err := strconv.Atoi(digits)
	if err != nil {
		return 0
	}
	return n
}

func fullYear(year int) int {
	switch {
	case year >= 100:
		return year
	case year >= 69:
		return 1900 + year
	}
	return 2000 + year
}

func isDate(text string) bool {
	_, ok := scanDate(text)
	return ok
}

// isFullDate leaves out what could as well be a name or an amount: "April", "45000".
func isFullDate(text string) bool { return hasDigit(text) && isDate(text) && !isAmount(text) }
