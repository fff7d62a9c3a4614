package sheet_test

import (
	"bytes"
	"fmt"
	"testing"
	"time"

	"houserules/domain/sheet"
)

// BenchmarkRead reads a night a day for ten years.
func BenchmarkRead(b *testing.B) {
	file := bytes.NewBufferString("Date,Player,Buy-in,Cash-out,Net\n")
	for i := range 3650 * 10 {
		day := time.Date(2010, time.January, 1+i/10, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
		fmt.Fprintf(file, "%s,Player %d,$20.00,%d.25,%[3]d.25\n", day, i%10, i%40)
	}
	b.SetBytes(int64(file.Len()))
	for b.Loop() {
		if _, err := sheet.Read(file.Bytes(), sheet.Answers{sheet.Trust: "net"}, time.UTC); err != nil {
			b.Fatal(err)
		}
	}
}
