package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
)

// rooms are the top folders, each of which may import only those after it.
var rooms = []string{"cmd", "http", "views", "internal", "projections", "events", "migrations", "domain"}

// impure are the packages that would let the domain reach outside itself.
var impure = []string{"os", "os/exec", "net", "net/http", "database/sql", "crypto/rand", "math/rand", "log", "log/slog"}

// samplePackage is the one place under views that may import what makes up play.
const samplePackage = "views/internal/sample/"

var makesUpPlay = []string{"domain/simulate", "domain/notation"}

func TestImportsPointDown(t *testing.T) {
	root := os.DirFS("../..")
	for i, room := range rooms {
		err := fs.WalkDir(root, room, func(name string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
				return err
			}
			file, err := parser.ParseFile(token.NewFileSet(), "../../"+name, nil, parser.ImportsOnly)
			if err != nil {
				return err
			}
			for _, spec := range file.Imports {
				path := strings.Trim(spec.Path.Value, `"`)
				inside, ours := strings.CutPrefix(path, "houserules/")
				top, _, _ := strings.Cut(inside, "/")
				playsInAView := room == "views" && !strings.HasPrefix(name, samplePackage) && slices.Contains(makesUpPlay, inside)
				if playsInAView || ours && slices.Index(rooms, top) < i || room == "domain" && slices.Contains(impure, path) {
					t.Errorf("%s imports %s", name, path)
				}
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}
