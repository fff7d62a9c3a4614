package ledger

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"

	"github.com/a-h/templ"

	"houserules/domain/ledger"
	"houserules/domain/sheet"
	"houserules/domain/words"
	"houserules/views/ui"
)

// Upload is some files on their way in. They travel in the page, so that the server keeps nothing until they are confirmed.
type Upload struct {
	Name string
	// Packed is the content of a lone file, fit for a form. Files takes its place.
	Packed  string
	Files   []PackedFile
	Answers sheet.Answers
	Tables  []sheet.Table
	// Changed is set if the host asked to add the files, but with answers that he had not seen the effect of.
	Changed bool
	// Fault says why the files cannot come in as they are read.
	Fault string
}

// PackedFile is a file whose content is fit for a form.
type PackedFile struct{ Name, Packed string }

func (u Upload) files() []PackedFile {
	if u.Files == nil {
		return []PackedFile{{u.Name, u.Packed}}
	}
	return u.Files
}

// Previewed stands for the answers, so that a form whose answers have changed since is shown again and not added.
func (u Upload) Previewed() string {
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%q", u.Answers)))
}

func isAbout(flag, want sheet.Flag) bool {
	whole, _ := flag.Split()
	return whole == want
}

// answered lists the answers that have a control of their own.
func (u Upload) answered(question *sheet.AmbiguityError) []sheet.Flag {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(u.Answers)), func(f sheet.Flag) bool {
		return u.Answers[f] == "" || isAbout(f, sheet.Column) || isAbout(f, sheet.Name) || question != nil && question.Flag == f
	})
}

// unseen lists the answers about columns and names that have no control on this page, and must still be sent.
func (u Upload) unseen(plan *ledger.Plan, question *sheet.AmbiguityError) []sheet.Flag {
	seen := map[sheet.Flag]bool{}
	if question != nil {
		seen[question.Flag] = true
	}
	for _, t := range u.shownTables(question) {
		for _, h := range t.Headings {
			seen[sheet.Column.Of(h.Label)] = true
		}
	}
	if plan != nil {
		for _, m := range plan.Names {
			seen[sheet.Name.Of(m.Name)] = true
		}
	}
	return slices.DeleteFunc(slices.Sorted(maps.Keys(u.Answers)), func(f sheet.Flag) bool {
		return seen[f] || !isAbout(f, sheet.Column) && !isAbout(f, sheet.Name)
	})
}

func (u Upload) rememberedPrice() (price string) {
	given := u.answered(nil)
	for _, t := range u.Tables {
		chosen := t.Choices[sheet.BuyIn]
		if !slices.ContainsFunc(given, func(f sheet.Flag) bool { return isAbout(f, sheet.BuyIn) && u.Answers[f] == chosen }) {
			price = cmp.Or(price, chosen)
		}
	}
	return price
}

type shownTable struct {
	sheet.Table
	columns []shownColumn
}

// shownColumn has no options if an earlier table has the control for its label.
type shownColumn struct {
	sheet.Heading
	field   ui.Field
	options []ui.Option
	doubted bool
}

func (c shownColumn) class() templ.CSSClasses {
	return templ.Classes(templ.KV("import-doubted", c.doubted), templ.KV("muted", !c.doubted && c.Role.LeftOut()))
}

// Only so many tables are shown, and so many columns of each, besides those in doubt.
const maxTables, maxColumns = 6, 100

func (u Upload) shownTables(question *sheet.AmbiguityError) (shown []shownTable) {
	doubts := sheet.Answers{}
	if question != nil {
		doubts[question.Flag] = ""
		maps.Copy(doubts, question.Likely())
	}
	offered := map[string]bool{}
	for i, t := range u.Tables {
		var columns []shownColumn
		wanted := i < maxTables
		for j, h := range t.Headings {
			flag := sheet.Column.Of(h.Label)
			likely, doubted := doubts[flag]
			c := shownColumn{Heading: h, doubted: doubted}
			if !offered[h.Label] && (doubted || i < maxTables && j < maxColumns || u.Answers[flag] != "") {
				c.field = ui.Field{Label: "What is under " + h.Label, HideLabel: true, Name: string(flag), Value: cmp.Or(likely, u.Answers[flag])}
				c.options, offered[h.Label], wanted = roleOptions(h.Role, c.field.Value != "", doubted), true, true
			}
			columns = append(columns, c)
		}
		if wanted {
			shown = append(shown, shownTable{t, columns})
		}
	}
	return shown
}

// roleOptions gives a guess the empty value, so that leaving it alone is no answer, and it can still be doubted.
func roleOptions(guess sheet.Role, answered, doubted bool) []ui.Option {
	options := ui.Options(sheet.Column.Topic().Choices, func(c sheet.Choice) (string, string) {
		if c.Value == string(guess) && !answered && !doubted {
			return "", c.Meaning
		}
		return c.Value, c.Meaning
	})
	if doubted && !answered {
		return slices.Insert(options, 0, ui.Option{Label: "Choose…"})
	}
	return options
}

func clipped(text string) string { return words.Shorten([]string{text}, 24)[0] }

// likelyFirst puts the names that need a look before those that are plainly new.
func likelyFirst(names []ledger.Match) []ledger.Match {
	plain := func(m ledger.Match) bool { return m.New && len(m.Likely) == 0 }
	return append(slices.DeleteFunc(slices.Clone(names), plain), slices.DeleteFunc(slices.Clone(names), func(m ledger.Match) bool { return !plain(m) })...)
}

func nameField(u Upload, m ledger.Match) ui.Field {
	f := ui.Field{Label: m.Name, Name: string(sheet.Name.Of(m.Name)), Value: u.Answers[sheet.Name.Of(m.Name)]}
	if m.New && len(m.Likely) > 0 {
		f.Hint = "Could this be " + words.Or(m.Likely) + "?"
	}
	return f
}

// maxOptions bounds the page: beyond it, each name is offered only its likely players.
const maxOptions = 20_000

// nameOptions gives the present match the answer that led to it, which is empty for a guess.
func nameOptions(u Upload, plan *ledger.Plan, m ledger.Match) []ui.Option {
	names := slices.Concat([]string{m.As, m.Name}, m.Likely)
	if players := plan.Club.Players(); len(players)*len(plan.Names) <= maxOptions {
		for _, p := range players {
			names = append(names, p.Name)
		}
	}
	var options []ui.Option
	for i, name := range names {
		o := ui.Option{Value: name, Label: "The same as " + name}
		if name == m.Name {
			o.Label = "A new player"
		}
		if i == 0 {
			o.Value = u.Answers[sheet.Name.Of(m.Name)]
		}
		if slices.Index(names, name) == i {
			options = append(options, o)
		}
	}
	return options
}
