package sheet

import "strings"

// keepOneCurrency leaves only the entries in the club's currency, if the file's currency
// column has several: amounts come in as the club's, and nothing is converted.
func (r *reader) keepOneCurrency() error {
	own := strings.TrimSpace(string(r.Club.Settings.Currency))
	var first, second cell
	for _, e := range r.entries {
		if first.blank() {
			first = e.currency
		} else if second.blank() && !strings.EqualFold(e.currency.text, first.text) {
			second = e.currency
		}
	}
	if second.blank() {
		if !first.blank() && !strings.EqualFold(first.text, own) {
			r.notes.add("The file gives its currency as %.20q. The amounts are taken to be in %s.", first.text, own)
		}
		return nil
	}
	var kept []entry
	current := first
	for _, e := range r.entries {
		if !e.currency.blank() {
			current = e.currency
		}
		if strings.EqualFold(current.text, own) {
			kept = append(kept, e)
		} else {
			r.notes.add("The nights in %.20q are left out. To bring them in, set the club's currency to that and import the file again.", current.text)
		}
	}
	if len(kept) == 0 {
		return second.refuse("is another currency than the %.20q above it, and the club's is %s. Import each currency as a file of its own.", first.text, own)
	}
	r.entries = kept
	return nil
}
