package ledger

import (
	"cmp"
	"encoding/base64"
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"slices"

	"houserules/domain/ledger"
	"houserules/domain/refusal"
	"houserules/domain/sheet"
	"houserules/domain/words"
	"houserules/http/internal/web"
	views "houserules/views/ledger"
	"houserules/views/ui"
)

// Files come first as an upload, and after that packed into the preview's form, with their names and the answers.
const (
	besideFiles = 512 << 10
	maxUpload   = sheet.MaxSize + besideFiles + web.DefaultMaxBody
	maxPacked   = sheet.MaxSize/3*4 + besideFiles + web.DefaultMaxBody
)

var packing = base64.RawURLEncoding

func showImport(c *web.Context, book *ledger.Book) error {
	return c.Render(views.Import(book))
}

func upload(c *web.Context, book *ledger.Book) error {
	var chosen []*multipart.FileHeader
	if form := c.Request().MultipartForm; form != nil {
		unwanted := func(h *multipart.FileHeader) bool { return !sheet.Wanted(h.Filename) }
		chosen = slices.Concat(form.File["file"], slices.DeleteFunc(slices.Clone(form.File["folder"]), unwanted))
	}
	if len(chosen) == 0 {
		return refusal.Invalidf("Choose a file to import, or a folder with CSV or xlsx files in it.")
	}
	slices.SortStableFunc(chosen, func(a, b *multipart.FileHeader) int { return cmp.Compare(a.Filename, b.Filename) })
	var files []sheet.File
	for _, header := range chosen {
		file, err := header.Open()
		if err != nil {
			return err
		}
		content, err := io.ReadAll(file)
		if err := errors.Join(err, file.Close()); err != nil {
			return err
		}
		files = append(files, sheet.File{Name: header.Filename, Content: content})
	}
	return previewOrAdd(c, book, files)
}

func readAgain(c *web.Context, book *ledger.Book) error {
	form := c.Request().PostForm
	var files []sheet.File
	for i, packed := range form["content"] {
		content, err := packing.DecodeString(packed)
		if err != nil || i >= len(form["name"]) {
			return refusal.Invalidf("The file did not come back whole. Choose it again.")
		}
		files = append(files, sheet.File{Name: form["name"][i], Content: content})
	}
	return previewOrAdd(c, book, files)
}

// answersOf reads the fields that are named for a flag. The bare field "name" is a file's.
func answersOf(c *web.Context) sheet.Answers {
	answers, fields, flags := sheet.Answers{}, c.Fields(), sheet.Flags()
	for name := range fields.Values {
		flag := sheet.Flag(name)
		if whole, _ := flag.Split(); slices.Contains(flags, whole) && flag != sheet.Name && fields.Text(name) != "" {
			answers[flag] = fields.Text(name)
		}
	}
	return answers
}

// previewOrAdd previews files, or adds them if the form says so and its answers are those that were previewed.
func previewOrAdd(c *web.Context, book *ledger.Book, files []sheet.File) error {
	u := views.Upload{Answers: answersOf(c)}
	var plan *ledger.Plan
	file, err := book.ReadFiles(files, u.Answers, c.Now())
	if err == nil && c.FormValue("do") == "add" && c.FormValue("previewed") == u.Previewed() {
		return add(c, file)
	}
	if err == nil {
		plan, err = book.Plan(file)
	}
	question, asks := errors.AsType[*sheet.AmbiguityError](err)
	if err != nil && !asks && (refusal.CodeOf(err) != refusal.Invalid || len(file.Tables) == 0) {
		return err
	}
	u.Name, u.Tables, u.Changed = file.Name(), file.Tables, c.FormValue("do") == "add"
	for _, f := range files {
		u.Files = append(u.Files, views.PackedFile{Name: f.Name, Packed: packing.EncodeToString(f.Content)})
	}
	if err == nil || asks {
		return c.Render(views.Preview(u, plan, question))
	}
	// The fault may lie in the reading, so the columns are still offered.
	u.Fault = err.Error()
	page, err := c.Page()
	if err != nil {
		return err
	}
	html, err := ui.Draw(c.Ctx(), page, views.Preview(u, nil, nil))
	if err != nil {
		return err
	}
	return c.HTMLBlob(http.StatusUnprocessableEntity, html)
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
