package sheet

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/currency"
	"golang.org/x/text/unicode/norm"

	"houserules/domain/money"
)

// mark is a decimal mark, '.' or ',', or 0 while it is not known.
type mark byte

func (m mark) other() mark { return '.' + ',' - m }

// amount is a sum of money as it was written, before the file's decimal mark is known.
type amount struct {
	negative bool
	// digits has its separators still in it, and exponent is empty or like "e+03".
	digits, exponent string
	sign             string // the currency, if one was written
}

var (
	amountShape = regexp.MustCompile(`^([^0-9]*?)((?:[0-9][0-9., ']*)?[0-9]|[.,][0-9]+)([eE][-+]?[0-9]{1,2})?([^0-9]*)$`)
	typography  = strings.NewReplacer("−", "-", "–", "-", "—", "-", "‐", "-", "‒", "-", "’", "'", "\u200e", "", "\u200f", "", "\u200b", "")
	signWords   = strings.Fields("kr sfr fr zł kč ft lei rs r euro euros dollar dollars bucks")
	grouping    = strings.NewReplacer(".", "_", ",", "_", " ", "_", "'", "_")
	// grouped matches whole money in threes, or in the Indian way, once grouping has made its marks alike.
	grouped    = regexp.MustCompile(`^[1-9][0-9]{0,2}(_[0-9]{2,3})*_[0-9]{3}$`)
	dottedDate = regexp.MustCompile(`^([0-9]{1,2}|[0-9]{4})\.[0-9]{1,2}\.([0-9]{1,2}|[0-9]{4})$`)
	// eitherWay matches what is a thousand times more under one decimal mark than under the other.
	eitherWay = regexp.MustCompile(`^[1-9][0-9]{0,2}[.,][0-9]{3}$`)
)

// scanAmount takes an amount apart: "-$1,234.50", "(17.75)", "5,00 €", "20-".
func scanAmount(text string) (amount, bool) {
	if strings.Count(text, ".") == 2 && dottedDate.MatchString(text) {
		return amount{}, false
	}
	unsigned, negative := strings.CutPrefix(text, "-")
	if digits := strings.TrimPrefix(unsigned, "$"); isPlainNumber(digits) { // nearly every cell, so it is spared the rest
		return amount{negative: negative, digits: digits, sign: unsigned[:len(unsigned)-len(digits)]}, true
	}
	text = typography.Replace(norm.NFKC.String(text))
	if nothing := strings.TrimFunc(text, isSignOrSpace); strings.EqualFold(text, "even") || nothing == "-" && text != "-" {
		return amount{digits: "0"}, true // accountants write no money as "$ -"
	}
	parts := amountShape.FindStringSubmatch(text)
	if len(text) > 60 || parts == nil {
		return amount{}, false
	}
	before, after := strings.TrimPrefix(parts[1], "'"), parts[4]
	digits := parts[2]
	if last, _ := utf8.DecodeLastRuneInString(before); unicode.IsLetter(last) { // the point in "Fr.20" ends the word
		digits = strings.TrimPrefix(digits, ".")
	}
	if rest := strings.TrimLeft(after, ".,"); rest != after { // "20.-" and "20." are whole money
		after = strings.TrimLeft(rest, "-")
	}
	around := before + after
	minus, brackets := strings.Count(around, "-"), strings.Count(before, "(")
	if minus+strings.Count(around, "+") > 1 || brackets > 1 || brackets != strings.Count(after, ")") ||
		brackets == 1 && strings.Contains(around, "+") || strings.Contains(before, ")") || strings.Contains(after, "(") {
		return amount{}, false
	}
	sign := strings.ToLower(strings.Map(func(r rune) rune {
		if strings.ContainsRune("+-() ", r) {
			return -1
		}
		return r
	}, around))
	a := amount{negative: minus+brackets > 0, digits: digits, exponent: parts[3], sign: strings.TrimSuffix(sign, ".")}
	return a, isCurrency(a.sign)
}

func isPlainNumber(text string) bool {
	return text != "" && len(text) < 20 && strings.Trim(text, ".,") == text && strings.Trim(text, "0123456789.,") == ""
}

func isSignOrSpace(r rune) bool { return r == ' ' || unicode.Is(unicode.Sc, r) }

func isCurrency(sign string) bool {
	letters := strings.TrimFunc(sign, isSignOrSpace)
	if letters == "" || slices.Contains(signWords, letters) {
		return true
	}
	if letters != sign && len(letters) <= 2 { // US$, C$
		return strings.Trim(letters, "abcdefghijklmnopqrstuvwxyz") == ""
	}
	_, err := currency.ParseISO(letters)
	return err == nil
}

func isAmount(text string) bool {
	_, ok := scanAmount(text)
	return ok
}

var absences = strings.Fields("x na dnp absent away out didnotplay noshow")

// isAbsence reports whether a cell says that there is no figure: a blank, a dash, "n/a".
func isAbsence(text string) bool {
	return strings.Trim(text, "-–—−./ ") == "" || text[0] != '#' && !hasDigit(text) && slices.Contains(absences, squash(text))
}

// isWords reports whether a cell holds something that is neither a figure nor a date, such as a name.
func isWords(text string) bool { return !isAbsence(text) && !isAmount(text) && !isFullDate(text) }

// shows returns the decimal mark that the amount gives away, if it does.
func (a amount) shows() mark {
	last := strings.LastIndexAny(a.digits, ".,")
	switch {
	case last < 0 || a.doubtful():
		return 0
	case strings.Count(a.digits, a.digits[last:last+1]) > 1 || a.threeAfterTheMark():
		return mark(a.digits[last]).other()
	}
	return mark(a.digits[last])
}

// doubtful reports whether the amount depends on the decimal mark. One with a
// currency sign does not, as money is never written with three decimals.
func (a amount) doubtful() bool { return a.sign == "" && a.threeAfterTheMark() }

func (a amount) threeAfterTheMark() bool {
	return a.exponent == "" && len(a.digits)-strings.LastIndexAny(a.digits, ".,") == 4 && eitherWay.MatchString(a.digits)
}

// notation is how a file writes its amounts.
type notation struct {
	decimal mark
	inCents bool
}

// slack is the part of a cent that a spreadsheet's floating point can be off by.
const slack = 0.001

// cents reads the amount in a cell.
func (n notation) cents(c cell) (money.Cents, error) {
	a, ok := scanAmount(c.text)
	if !ok {
		return 0, c.refuse("is not an amount.")
	}
	whole, part, _ := strings.Cut(a.digits, string(cmp.Or(a.shows(), n.decimal, '.')))
	whole = grouping.Replace(whole)
	if strings.Contains(whole, "_") && !grouped.MatchString(whole) || strings.Trim(part, "0123456789") != "" {
		return 0, c.refuse("is not an amount.")
	}
	// Up to money.Max a float64 is exact to far less than slack, so rounding it loses no cent.
	value, err := strconv.ParseFloat("0"+strings.ReplaceAll(whole, "_", "")+"."+part+"0"+a.exponent, 64)
	if !n.inCents && a.sign != "¢" {
		value *= 100
	}
	cents := math.Round(value)
	switch {
	case err != nil || cents > float64(money.Max):
		return 0, c.refuse("is too large an amount: the most is %s.", money.Max.Decimal())
	case math.Abs(value-cents) > slack:
		return 0, c.refuse("is not a whole number of cents.")
	case a.negative:
		return -money.Cents(cents), nil
	}
	return money.Cents(cents), nil
}

// written gives an amount in the file's own unit, for a message that sets it beside one of the file's.
func (n notation) written(c money.Cents) string {
	if n.inCents {
		return strconv.FormatInt(int64(c), 10)
	}
	return c.Decimal()
}

// habits is what a file's amounts show when they are seen together.
type habits struct {
	// decimal is 0 when no amount shows a mark, or some show each.
	decimal mark
	// doubtful is the first amount that depends on the mark.
	doubtful cell
	// rebuys is the first rebuy that needs explaining; it is blank if any rebuy is plainly money.
	rebuys cell
}

// likelyCount matches what could be a number of rebuys.
var likelyCount = regexp.MustCompile(`^[0-9]$`)

func habitsOf(entries []entry) (habits, error) {
	var h habits
	var shown [256]bool
	var signed cell
	var symbol string
	rebuysAreMoney := false
	for _, e := range entries {
		for _, c := range e.figures.cells {
			a, ok := scanAmount(c.text)
			if !ok {
				continue
			}
			shown[a.shows()] = true
			if a.doubtful() && h.doubtful.blank() {
				h.doubtful = c.cell
			}
			if sign := strings.TrimFunc(a.sign, unicode.IsLetter); sign != "" && sign != "¢" {
				if symbol != "" && sign != symbol {
					return h, c.refuse("is in another currency than %q on line %d.", signed.text, signed.line)
				}
				symbol, signed = sign, c.cell
			}
		}
		for _, c := range e.figures.cells {
			switch {
			case c.role != rebuyRole || isAbsence(c.text) || c.text == "0":
			case !likelyCount.MatchString(c.text):
				rebuysAreMoney = true
			case h.rebuys.blank() && isAbsence(e.figures.first(netRole).text):
				h.rebuys = c.cell
			}
		}
	}
	if rebuysAreMoney {
		h.rebuys = cell{}
	}
	switch {
	case shown['.'] && !shown[',']:
		h.decimal = '.'
	case shown[','] && !shown['.']:
		h.decimal = ','
	}
	return h, nil
}
