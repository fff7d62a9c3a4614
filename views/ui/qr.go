package ui

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/a-h/templ"
	qrcode "github.com/skip2/go-qrcode"
)

// QR draws an address as a QR code, dark on light in either theme, as cameras expect.
func QR(address, label string) templ.Component {
	return templ.ComponentFunc(func(_ context.Context, w io.Writer) error {
		code, err := qrcode.New(address, qrcode.Medium)
		if err != nil {
			return fmt.Errorf("drawing a QR code: %w", err)
		}
		rows := code.Bitmap()
		_, err = fmt.Fprintf(w, `<svg class="qr" role="img" aria-label="%s" viewBox="0 0 %[2]d %[2]d" shape-rendering="crispEdges">`+
			`<path fill="#fff" d="M0 0h%[2]dv%[2]dH0z"/><path stroke="#000" d="%s"/></svg>`,
			templ.EscapeString(label), len(rows), strokes(rows))
		return err
	})
}

// strokes is an SVG path with one line for each run of dark modules.
func strokes(rows [][]bool) string {
	var path strings.Builder
	for y, row := range rows {
		for x := 0; x < len(row); x++ {
			start := x
			for x < len(row) && row[x] {
				x++
			}
			if x > start {
				fmt.Fprintf(&path, "M%d %d.5h%d", start, y, x-start)
			}
		}
	}
	return path.String()
}
