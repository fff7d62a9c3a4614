package sheet

import (
	"cmp"
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"

	"houserules/domain/club"
	"houserules/domain/internal/list"
	"houserules/domain/player"
	"houserules/domain/refusal"
)

// misdecoded matches what other encodings look like when read as Windows-1252:
// signs inside names, and runs of accented letters.
var misdecoded = regexp.MustCompile(`[^\x00-\x7f\pL’´\x{a0}]|[^\x00-\x7f]{3}|[ƒˆ]|\p{Ll}[ŠŒŽŸÃ]|’$`)

// person is somebody in the file, under the best of his spellings.
type person struct{ name string }

// identity is equal for two spellings of one person's name.
type identity struct {
	key    string
	player player.ID // 0 for somebody new to the club
}

func (b *batch) identify(name string) identity {
	p, _ := b.Club.Bearer(name)
	return identity{club.NameKey(name), p.ID}
}

// whoIs is equal for all the names of one person, going by the club and by the host's word, now or before.
func (b *batch) whoIs(name string) identity {
	who, cached := b.meant[name]
	if !cached {
		is := cmp.Or(b.joins[club.NameKey(name)], name)
		p, _ := b.Club.OnceNamed(is)
		who.player = cmp.Or(p.ID, b.Club.Resolve(b.Names[club.NameKey(is)]))
		if who.player == 0 {
			who.key = club.NameKey(is)
		}
		b.meant[name] = who
	}
	return who
}

// people finds the person behind each spelling in the entries.
func (r *reader) people() (map[string]*person, error) {
	bySpelling, byKey := map[string]*person{}, map[identity]*person{}
	for _, e := range r.entries {
		if e.who.blank() || bySpelling[e.who.text] != nil {
			continue
		}
		name, err := r.cleanName(e.who)
		if err != nil {
			return nil, err
		}
		key := r.identify(name)
		p := byKey[key]
		switch {
		case p == nil && len(byKey) == MaxPlayers:
			return nil, refusal.New(refusal.TooLarge, "%s", e.who.says("is one name too many: a file can have %d.", MaxPlayers))
		case p == nil:
			p = &person{name}
			byKey[key] = p
		case spacedKey(name) != spacedKey(p.name):
			r.notes.add("%q and %q are read as one name.", p.name, name)
		case inOneCase(p.name) && !inOneCase(name), !norm.NFKC.IsNormalString(p.name) && norm.NFKC.IsNormalString(name):
			p.name = name
		}
		bySpelling[e.who.text] = p
	}
	return bySpelling, nil
}

func (r *reader) cleanName(who cell) (string, error) {
	if r.lossy && strings.ContainsRune(who.text, '\ufffd') || r.assumedWestern && misdecoded.MatchString(who.text) {
		return "", who.ask(Encoding, "does not look like a name, so the file may be in another encoding, such as macintosh, windows-1250 or shift_jis.")
	}
	written := unescape(who.text)
	name, err := club.CleanName(written)
	tidy := err == nil
	if p, known := r.Club.Bearer(written); known && (!tidy || r.identify(name).player != p.ID) {
		return p.Name, nil // tidying it would lose him
	}
	if err != nil {
		return "", who.refuse("cannot be a name. %v", err)
	}
	if r.assumedWestern && len(name) != len([]rune(name)) {
		r.notes.add("The text is read as Windows-1252. If accents in names look wrong, give the encoding.")
	}
	return name, nil
}

// writtenKey is the NameKey of a name as it stands in a cell.
func writtenKey(text string) string { return club.NameKey(unescape(text)) }

// names lists the players of a table, as they are written.
func (t *table) names() []string {
	if t.layout == playersAcross || t.layout == splitwiseLayout {
		return list.Map(t.lanes(), func(l lane) string { return l.head.text })
	}
	columns := t.columns(playerRole)
	return list.Map(t.body, func(r row) string { return r.joined(columns).text })
}

// spacedKey is equal for names that differ in case or in the width of their spaces, but not in where they have them.
func spacedKey(name string) string {
	return strings.Join(list.Map(strings.Fields(name), club.NameKey), " ")
}

func inOneCase(name string) bool {
	return name == strings.ToLower(name) || name == strings.ToUpper(name)
}
