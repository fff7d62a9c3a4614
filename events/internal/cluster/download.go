package cluster

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"runtime"

	embedded "github.com/fergusstrange/embedded-postgres/v2"
)

// pinned are the builds whose checksums the download library knows.
var pinned = map[int]embedded.PostgresVersion{
	anyMajor: embedded.V18, 18: embedded.V18, 17: embedded.V17, 16: embedded.V16, 15: embedded.V15,
}

// InstalledOrDownloaded is Installed, and falls back on a pinned download to the user's cache.
func InstalledOrDownloaded() Binaries {
	b := Installed()
	if os.Geteuid() == 0 {
		b.Cache = "/var/cache/houserules" // the user that Postgres runs as cannot enter root's home
	} else if cache, err := os.UserCacheDir(); err == nil {
		b.Cache = filepath.Join(cache, "houserules")
		if runtime.GOOS == "windows" {
			b.Cache += "-cache" // there the user's cache is where the data folder is
		}
	}
	return b
}

func (b Binaries) download(ctx context.Context, major int, cachedOnly bool, progress io.Writer) (string, error) {
	version, ok := pinned[major]
	if !ok {
		return "", errors.New("there is no pinned build of it")
	}
	if b.Cache == "" {
		return "", errors.New("there is no cache folder to put it in")
	}
	provider := embedded.DownloadProvider{
		CacheDir: b.Cache, BaseURL: b.Mirror, Offline: cachedOnly,
		Client: &http.Client{Transport: meteredTransport{version, progress}},
	}
	installation, err := provider.Acquire(ctx, embedded.BinaryRequest{Version: version, GOOS: runtime.GOOS, GOARCH: runtime.GOARCH})
	if err != nil {
		return "", err
	}
	// The lease only guards against pruning, and nothing prunes this cache.
	err = installation.Release()
	if os.Geteuid() == 0 {
		err = errors.Join(err, openToAll(b.Cache))
	}
	return filepath.Join(installation.Dir, "bin"), err
}

// openToAll lets every user read and run what the owner can.
func openToAll(folder string) error {
	return filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Type() == fs.ModeSymlink {
			return err
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		owner := info.Mode().Perm() & 0o500
		return os.Chmod(path, info.Mode().Perm()|owner>>3|owner>>6)
	})
}

// meteredTransport reports a download's progress.
type meteredTransport struct {
	version  embedded.PostgresVersion
	progress io.Writer
}

func (t meteredTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.Response == nil { // not a redirect
		fmt.Fprintf(t.progress, "Postgres is not installed. Downloading %s from %s\n", t.version, request.URL.Host)
	}
	response, err := http.DefaultTransport.RoundTrip(request)
	if err == nil && response.StatusCode == http.StatusOK && response.ContentLength > 0 {
		response.Body = &meteredBody{ReadCloser: response.Body, size: response.ContentLength, progress: t.progress}
	}
	return response, err
}

type meteredBody struct {
	io.ReadCloser
	read, size int64
	progress   io.Writer
}

func (b *meteredBody) Read(p []byte) (int, error) {
	n, err := b.ReadCloser.Read(p)
	before := b.read * 10 / b.size
	b.read += int64(n)
	if tenths := b.read * 10 / b.size; tenths > before {
		fmt.Fprintf(b.progress, "  %d%% of %.1f MB\n", tenths*10, float64(b.size)/1e6)
	}
	return n, err
}
