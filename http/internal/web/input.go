package web

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"net/url"
	"strings"
	"time"
	"unicode/utf8"

	"houserules/domain/refusal"
)

// MaxBody is the most that a route takes in one request, in bytes.
type MaxBody int64

// DefaultMaxBody holds any form of ours, with room for the longest note.
const DefaultMaxBody MaxBody = 64 << 10

func (m MaxBody) String() string {
	switch {
	case m >= 1<<30:
		return fmt.Sprintf("%d GiB", m>>30)
	case m >= 1<<20:
		return fmt.Sprintf("%d MiB", m>>20)
	}
	return fmt.Sprintf("%d KiB", m>>10)
}

// uploadInMemory is how much of an upload is kept in memory; the rest waits in a temporary file.
const uploadInMemory = 1 << 20

// patience is how long a body may take to arrive: half a minute, and a second for each 64 KiB allowed.
func (m MaxBody) patience() time.Duration { return 30*time.Second + time.Duration(m>>16)*time.Second }

var errBrokenText = refusal.Invalidf("That holds broken text or a NUL character, so it was not accepted.")

// readInput takes in the whole request, so that no handler meets a slow, oversized or broken one.
func (c *Context) readInput() error {
	request := c.Request()
	query, err := url.ParseQuery(request.URL.RawQuery)
	if err != nil || !isText(request.URL.Path) || !allText(query) {
		return errBrokenText
	}
	if request.Method != http.MethodPost || c.read {
		return nil
	}
	c.read = true
	tooLarge := refusal.New(refusal.TooLarge, "That is too large to send: the most is %s.", c.limit)
	if request.ContentLength > int64(c.limit) {
		return tooLarge
	}
	control := http.NewResponseController(c.Response())
	if err := control.SetReadDeadline(time.Now().Add(c.limit.patience())); err != nil {
		return err
	}
	request.Body = http.MaxBytesReader(nil, request.Body, int64(c.limit))
	err = parseBody(request)
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return tooLarge
	} else if refusal.CodeOf(err) == refusal.Invalid {
		request.PostForm = nil // so that none of it is drawn again
		return err
	} else if err != nil {
		return refusal.Invalidf("That did not arrive whole (%v). Send it again.", err)
	}
	return control.SetReadDeadline(time.Time{})
}

func parseBody(request *http.Request) error {
	switch kind, _, _ := mime.ParseMediaType(request.Header.Get("Content-Type")); kind {
	case "multipart/form-data":
		if err := request.ParseMultipartForm(uploadInMemory); err != nil {
			return err
		}
		for _, files := range request.MultipartForm.File {
			for _, file := range files {
				file.Filename = strings.ToValidUTF8(strings.ReplaceAll(file.Filename, "\x00", ""), "\ufffd")
			}
		}
	case "application/x-www-form-urlencoded":
	default:
		body, err := io.ReadAll(request.Body)
		if err != nil {
			return err
		}
		if !isText(string(body)) {
			return errBrokenText
		}
		request.Body = io.NopCloser(bytes.NewReader(body))
	}
	if err := request.ParseForm(); err != nil {
		return err
	}
	if !allText(request.PostForm) {
		return errBrokenText
	}
	return nil
}

func isText(s string) bool { return utf8.ValidString(s) && !strings.Contains(s, "\x00") }

func allText(form url.Values) bool {
	for name, values := range form {
		if !isText(name + " " + strings.Join(values, " ")) {
			return false
		}
	}
	return true
}

func (c *Context) removeUploads() {
	if form := c.Request().MultipartForm; form != nil {
		if err := form.RemoveAll(); err != nil {
			c.router.Log.Warn("an upload's temporary file was left behind", "error", err)
		}
	}
}

// Upload reads a file that a form sent, and its name. Without one it refuses with the sentence given.
func (c *Context) Upload(field, missing string) (content []byte, name string, err error) {
	file, header, err := c.Request().FormFile(field)
	if err != nil {
		return nil, "", refusal.Invalidf("%s", missing)
	}
	content, err = io.ReadAll(file)
	return content, header.Filename, errors.Join(err, file.Close())
}
