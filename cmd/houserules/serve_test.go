package main

import (
	"net"
	"strings"
	"testing"
)

func TestServeNamesAPortThatIsInUse(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	got := invocation{}.run(t, "serve", "--addr", taken.Addr().String(), "--data", t.TempDir())
	if got.status != exitFailed || !strings.Contains(got.stderr, taken.Addr().String()+" is in use") {
		t.Errorf("got %+v", got)
	}
	if err := taken.Close(); err != nil {
		t.Error(err)
	}
}
