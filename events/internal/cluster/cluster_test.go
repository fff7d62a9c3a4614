package cluster

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// contents maps each file below a folder to what it holds.
func contents(t *testing.T, folder string) map[string]string {
	t.Helper()
	files := map[string]string{}
	check(t, filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := os.ReadFile(path)
		files[path] = string(text)
		return err
	}))
	return files
}

func TestStrangeDataIsLeftUntouched(t *testing.T) {
	for file, says := range map[string][]string{
		"PG_VERSION": {"made by Postgres 99", "install Postgres 99", "houserules restore"},
		"thesis.txt": {"not a Postgres data folder"},
	} {
		folder := t.TempDir()
		data := filepath.Join(folder, dataName)
		check(t, errors.Join(os.Mkdir(data, 0o700), os.WriteFile(filepath.Join(data, file), []byte("99\n"), 0o600)))
		before := contents(t, data)
		_, err := Join(t.Context(), Options{Folder: folder, Binaries: Installed()})
		for _, want := range append(says, "left as it is") {
			if !strings.Contains(fmt.Sprint(err), want) {
				t.Errorf("got %v, want %q", err, want)
			}
		}
		if !maps.Equal(contents(t, data), before) {
			t.Errorf("%s: the data was touched", file)
		}
	}
}

func TestFailedDownloadGivesTheInstallCommand(t *testing.T) {
	mirror := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, "not the pinned archive")
	}))
	defer mirror.Close()
	var progress strings.Builder
	folder := t.TempDir()
	_, err := Join(t.Context(), Options{Folder: folder, Binaries: Binaries{Cache: t.TempDir(), Mirror: mirror.URL}, Progress: &progress})
	if got := fmt.Sprint(err); !strings.Contains(got, "SHA-256 mismatch") || !strings.Contains(got, installCommand(anyMajor)) {
		t.Errorf("got %v", err)
	}
	if got := progress.String(); !strings.Contains(got, "Downloading") || !strings.Contains(got, "100%") {
		t.Errorf("the progress was %q", got)
	}
	if _, err := os.Stat(filepath.Join(folder, dataName)); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a cluster was begun: %v", err)
	}
}
