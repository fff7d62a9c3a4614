package ledger

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"houserules/domain/club"
	"houserules/domain/internal/list"
	"houserules/domain/night"
	"houserules/domain/player"
	"houserules/domain/sheet"
	"houserules/domain/words"
)

// Match says whom a name that no player had is taken for.
type Match struct {
	Name string
	// New is set if the name becomes a player of its own. Otherwise As names the player who gets its results.
	New bool
	As  string
	// Likely names the players, old or new, who may be the same person.
	Likely []string
}

// matcher finds the club's players behind a file's names. Until somebody
// new is welcomed he has a number below zero, which no night in the ledger has.
type matcher struct {
	plan *Plan
	// before is the club as it was.
	before *club.Club
	played map[player.ID]bool
	// joined has the names that the host has joined to players, and owners whose each Poker Now id was first.
	joined, owners map[string]player.ID
	// byName caches who has a name as his own, and guessed whom other names have been taken for.
	byName, guessed map[string]player.ID
	// meant has whom the host takes each of the file's names for, if he has said.
	meant map[string]string
	// nightsOf lists the file's nights on which each name has a result.
	nightsOf  map[string][]int
	strangers []string
	welcomed  map[player.ID]player.ID
	listed    map[string]bool
}

func (b *Book) newMatcher(p *Plan) *matcher {
	m := &matcher{
		plan: p, before: b.Club, played: b.whoPlayed(nil), joined: b.Ledger.joined(), owners: map[string]player.ID{},
		byName: map[string]player.ID{}, guessed: map[string]player.ID{}, nightsOf: map[string][]int{},
		welcomed: map[player.ID]player.ID{}, listed: map[string]bool{}, meant: map[string]string{},
	}
	for _, in := range b.Ledger.standing() {
		for account, id := range in.Accounts {
			m.owners[account] = b.Club.Resolve(id)
		}
	}
	byKey := map[string]sheet.Result{}
	var firsts []sheet.Result
	for i, n := range p.Nights {
		for _, r := range n.Results {
			if m.nightsOf[r.Name] == nil {
				byKey[club.NameKey(r.Name)], firsts = r, append(firsts, r)
			}
			m.nightsOf[r.Name] = append(m.nightsOf[r.Name], i)
		}
	}
	for _, r := range firsts {
		m.meant[r.Name] = m.follow(r, byKey)
	}
	return m
}

// follow takes Bobby=Bob with Bob=Robert for Robert, unless the club has a Bob, or Bobby has played with either.
func (m *matcher) follow(r sheet.Result, byKey map[string]sheet.Result) string {
	for passed := map[string]bool{r.Name: true}; ; {
		next := byKey[club.NameKey(r.Is)]
		if next.Is == "" || passed[next.Name] || m.known(r.Is) || m.together(r.Name, next.Name) || m.together(r.Name, byKey[club.NameKey(next.Is)].Name) {
			return r.Is
		}
		r.Is, passed[next.Name] = next.Is, true
	}
}

// named finds who has a name, and gives 0 for nobody so far.
func (m *matcher) named(name string) player.ID {
	if m.byName[name] == 0 {
		key := club.NameKey(name)
		p, _ := m.before.OnceNamed(name)
		stranger := slices.IndexFunc(m.strangers, func(other string) bool { return club.NameKey(other) == key })
		m.byName[name] = cmp.Or(p.ID, player.ID(-1-stranger), m.remembered(name))
	}
	return m.byName[name]
}

// remembered finds whom the host took a name for in an earlier import, and gives 0 for nobody.
func (m *matcher) remembered(name string) player.ID {
	return m.before.Resolve(m.joined[club.NameKey(name)])
}

func (m *matcher) stranger(name string) player.ID {
	m.strangers = append(m.strangers, name)
	m.byName[name] = player.ID(-len(m.strangers))
	return m.byName[name]
}

func (m *matcher) name(id player.ID) string {
	if id < 0 {
		return m.strangers[-1-id]
	}
	return m.before.Name(id)
}

// together reports whether two names have results on one of the file's nights.
func (m *matcher) together(a, b string) bool {
	return a != b && slices.ContainsFunc(m.nightsOf[a], func(i int) bool { _, both := slices.BinarySearch(m.nightsOf[b], i); return both })
}

// met reports whether a name sits at one table with a player who is there under his own.
func (m *matcher) met(name string, id player.ID) bool {
	return slices.ContainsFunc(m.nightsOf[name], func(i int) bool {
		return slices.ContainsFunc(m.plan.Nights[i].Results, func(r sheet.Result) bool { return r.Name != name && m.named(r.Name) == id })
	})
}

// find goes by the host's word, then by the name, and only then by a Poker Now id, which is a device that can be lent.
func (m *matcher) find(r sheet.Result) (id player.ID, err error) {
	r.Is = m.meant[r.Name]
	switch id = m.named(cmp.Or(r.Is, r.Name)); {
	case r.Is != "" && (id == 0 || club.NameKey(r.Is) == club.NameKey(r.Name) && id > 0 && !m.known(r.Is)):
		id = m.stranger(r.Is)
	case id == 0:
		id, err = m.guess(r)
	case r.Is == "" && id > 0 && !m.listed[r.Name] && cmp.Or(m.remembered(r.Name), id) != id:
		return 0, &sheet.AmbiguityError{Flag: sheet.Name.Of(r.Name), Cause: fmt.Sprintf(
			"%q could be the club's %s, or %s, as in an earlier import.", r.Name, m.name(id), m.name(m.remembered(r.Name)))}
	}
	for _, account := range r.Accounts {
		m.owners[account] = cmp.Or(m.owners[account], id)
		if owner := m.owners[account]; owner != id {
			m.remark("%q plays on an id of %s's, and is counted as %s.", r.Name, m.name(owner), m.name(id))
		}
	}
	if err == nil && !m.listed[r.Name] {
		m.listed[r.Name] = true
		own := club.NameKey(m.name(id)) == club.NameKey(r.Name)
		if !own {
			m.remark("%q is counted as %s.", r.Name, m.name(id))
		}
		if !m.known(r.Name) {
			m.plan.Names = append(m.plan.Names, Match{Name: r.Name, New: own, As: m.name(id)})
		}
	}
	return id, err
}

func (m *matcher) known(name string) bool {
	_, known := m.before.OnceNamed(name)
	return known
}

const maxMatchRemarks = 100

func (m *matcher) remark(format string, args ...any) {
	if text := fmt.Sprintf(format, args...); len(m.plan.matches) < maxMatchRemarks && !slices.Contains(m.plan.matches, text) {
		m.plan.matches = append(m.plan.matches, text)
	}
}

// guess finds somebody for a name that nobody has, by its ids and the other nicknames on them.
func (m *matcher) guess(r sheet.Result) (player.ID, error) {
	candidates := append(list.Map(r.Nicknames, m.named), list.Map(r.Accounts, func(account string) player.ID { return m.owners[account] })...)
	candidates = append(append(candidates, m.guessed[r.Name]), list.Map(r.Nicknames, m.remembered)...)
	slices.Sort(candidates)
	candidates = slices.DeleteFunc(slices.Compact(candidates), func(id player.ID) bool { return id == 0 })
	// Somebody who is at the table himself has lent his device, unless the names suggest that he has only changed seats.
	candidates = slices.DeleteFunc(candidates, func(id player.ID) bool { return m.met(r.Name, id) && !alike(r.Name, m.name(id)) })
	switch {
	case len(candidates) == 0:
		return m.stranger(r.Name), nil
	case len(candidates) > 1 || m.met(r.Name, candidates[0]):
		return 0, &sheet.AmbiguityError{Flag: sheet.Name.Of(r.Name), Cause: fmt.Sprintf(
			"By the Poker Now ids, %q could be %s. If it is somebody new, answer with the same name.", r.Name, words.Or(list.Map(candidates, m.name)))}
	}
	m.guessed[r.Name] = candidates[0]
	return candidates[0], nil
}

// add puts a night in the plan, with the players that find gave for its results.
func (m *matcher) add(n sheet.Night, seats []player.ID) error {
	p := m.plan
	imported := night.Imported{Source: cmp.Or(n.Source, p.name), Date: n.Date}
	for i, r := range n.Results {
		id, err := m.welcome(seats[i])
		if err != nil {
			return err
		}
		for _, account := range r.Accounts {
			if m.owners[account] == seats[i] {
				p.accounts[account] = id
			}
		}
		if r.Is != "" {
			p.joins[club.NameKey(r.Name)] = id
		}
		if first := slices.Index(seats, seats[i]); first == i {
			imported.Results = append(imported.Results, night.PastResult{Player: id, BuyIn: r.BuyIn, Net: r.Net})
			continue
		}
		m.remark("%s has results under two names on %s, which are added up.", p.Club.Name(id), n.Date.Short())
		sum := &imported.Results[slices.IndexFunc(imported.Results, func(past night.PastResult) bool { return past.Player == id })]
		sum.BuyIn, sum.Net = sum.BuyIn+r.BuyIn, sum.Net+r.Net
	}
	p.Add, p.spans = append(p.Add, imported), append(p.spans, n.Span)
	return nil
}

// welcome adds somebody new, and brings back one whom the undoing of an import retired.
func (m *matcher) welcome(found player.ID) (player.ID, error) {
	if p := m.plan; !m.played[found] {
		id, events, err := p.Club.Welcome(m.name(found))
		if err != nil {
			return 0, err
		}
		if len(events) > 0 {
			p.Club, p.Welcome, p.newcomers = p.Club.After(events...), append(p.Welcome, events...), append(p.newcomers, id)
		}
		m.welcomed[found], m.played[found] = id, true
	}
	return cmp.Or(m.welcomed[found], found), nil
}

const maxLikely = 3

// suggest sets each new name beside the players with like names, known or met earlier in the file, who never sat with it.
func (m *matcher) suggest() {
	others := list.Map(m.before.Players(), func(p club.Player) string { return p.Name })
	plain := list.Map(others, letters)
	for i := range m.plan.Names {
		match := &m.plan.Names[i]
		own := letters(match.Name)
		for j, other := range others {
			if len(match.Likely) < maxLikely && other != match.As && alikeLetters(own, plain[j]) && !m.together(match.Name, other) {
				match.Likely = append(match.Likely, other)
			}
		}
		if match.New {
			others, plain = append(others, match.Name), append(plain, own)
		}
	}
}

// letters leaves a name's letters and digits, in lower case and without accents.
func letters(name string) []rune {
	return slices.DeleteFunc([]rune(norm.NFKD.String(strings.ToLower(name))), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

func alike(a, b string) bool { return alikeLetters(letters(a), letters(b)) }

// alikeLetters reports whether two names start alike, or one ends the other, or they differ by a slip.
func alikeLetters(a, b []rune) bool {
	short, long := min(len(a), len(b)), max(len(a), len(b))
	start, end := 0, 0
	for start < short && a[start] == b[start] {
		start++
	}
	for start+end < short && a[len(a)-1-end] == b[len(b)-1-end] {
		end++
	}
	return start >= 3 || short >= 2 && start == short || short >= 3 && end == short || long >= 4 && start+end >= long-1
}
