package words

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

const leastShortened = 6

// Shorten cuts names that are shown together to at most so many letters each, and
// no fewer than six. Names that differ still do: "Chri…Adams", "Chri…Brown".
func Shorten(names []string, most int) []string {
	most = max(most, leastShortened)
	spelt := make([][]string, len(names))
	for i, name := range names {
		spelt[i] = letters(name)
	}
	short, owner := make([]string, len(names)), map[string]string{}
	for i, name := range names {
		alike := 0
		for j, other := range spelt {
			if names[j] != name {
				alike = max(alike, sharedStart(spelt[i], other))
			}
		}
		cut := cutShowing(spelt[i], alike, most)
		short[i] = strings.Join(cut, "")
		// Names can differ in more places than there is room to show.
		for n := 2; owner[short[i]] != "" && owner[short[i]] != name; n++ {
			number := " " + strconv.Itoa(n)
			short[i] = strings.Join(cut[:min(len(cut), most-len(number))], "") + number
		}
		owner[short[i]] = name
	}
	return short
}

// cutShowing cuts a name so that its letter at an index shows, or else its end, from the start of that word if there is room.
func cutShowing(name []string, index, most int) []string {
	if len(name) <= most || index < most-1 {
		return cutEnd(name, most)
	}
	index = min(index, len(name)-1)
	if name[index] == " " && index+1 < len(name) {
		index++
	}
	head := most / 3
	room := most - head - 1
	from := index
	for name[from-1] != " " && index-from < room-2 {
		from--
	}
	return slices.Concat(name[:head], []string{"…"}, cutEnd(name[from:], room))
}

func cutEnd(name []string, most int) []string {
	if len(name) <= most {
		return name
	}
	return append(slices.Clone(name[:most-1]), "…")
}

func sharedStart(a, b []string) (n int) {
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}

// letters keeps each letter together with its accents and with whatever is joined to it.
func letters(text string) (all []string) {
	const joiner = "\u200d"
	for _, r := range text {
		if last := len(all) - 1; last >= 0 && (unicode.IsMark(r) || Invisible(r) || strings.HasSuffix(all[last], joiner)) {
			all[last] += string(r)
		} else {
			all = append(all, string(r))
		}
	}
	return all
}
