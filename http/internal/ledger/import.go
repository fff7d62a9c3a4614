package ledger

import (
	"encoding/base64"
	"errors"
	"slices"

	"houserules/domain/ledger"
	"houserules/domain/refusal"
	"houserules/domain/sheet"
	"houserules/domain/words"
	"houserules/http/internal/web"
	views "houserules/views/ledger"
)

// A file comes first as an upload, and after that packed into the preview's form.
const (
	maxUpload = sheet.MaxSize + web.DefaultMaxBody
	maxPacked = sheet.MaxSize/3*4 + web.DefaultMaxBody
)

var packing = base64.RawURLEncoding

func showImport(c *web.Context, book *ledger.Book) error {
	return c.Render(views.Import(book))
}

func upload(c *web.Context, book *ledger.Book) error {
	content, name, err := c.Upload("file", "Choose a file to import.")
	if err != nil {
		return err
	}
	return previewOrAdd(c, book, name, content)
}

func readAgain(c *web.Context, book *ledger.Book) error {
	content, err := packing.DecodeString(c.FormValue("content"))
	if err != nil {
		return refusal.Invalidf("The file did not come back whole. Choose it again.")
	}
	return previewOrAdd(c, book, c.FormValue("name"), content)
}

// previewOrAdd previews a file, or adds it if the form says so and its answers are those that were previewed.
func previewOrAdd(c *web.Context, book *ledger.Book, name string, content []byte) error {
	answers := sheet.Answers{}
	for _, flag := range sheet.Flags() {
		answers[flag] = c.Fields().Text(string(flag))
	}
	unseen := slices.ContainsFunc(sheet.Flags(), func(f sheet.Flag) bool { return answers[f] != c.FormValue("previewed."+string(f)) })
	var plan *ledger.Plan
	file, err := ledger.ReadFile(book.Club, name, content, answers)
	if err == nil {
		plan, err = book.Plan(file)
	}
	ambiguity, asks := errors.AsType[*sheet.AmbiguityError](err)
	switch {
	case err != nil && !asks:
		return err
	case !asks && !unseen && c.FormValue("do") == "add":
		return add(c, file)
	}
	return c.Render(views.Preview(views.Upload{Name: name, Packed: packing.EncodeToString(content), Answers: answers}, plan, ambiguity))
}

func add(c *web.Context, file ledger.File) error {
	command, err := c.Command(web.AnyVersion)
	if err != nil {
		return err
	}
	plan, err := c.Store.Import(c.Ctx(), command, file)
	switch {
	case err != nil:
		return err
	case plan == nil || len(plan.Add) == 0:
		return c.Done("/import", "The ledger already has these nights.")
	}
	return c.Done("/standings?all=1", "Added "+words.Count(len(plan.Add), "night")+". The import can be undone from its page.")
}

func undoImport(c *web.Context, book *ledger.Book) error {
	number := c.Number("import")
	command, err := c.Command(web.AnyVersion)
	if err != nil {
		return err
	}
	if loss := book.ImportLoss(number); loss != "" {
		if err := c.Confirm("Undo the import", "%s Only importing the file again can bring that back.", loss); err != nil {
			return err
		}
	}
	if err := c.Store.UndoImport(c.Ctx(), command, number); err != nil {
		return err
	}
	return c.Done("/import", "The import is undone. The same file can be brought in again.")
}
