package http

import (
	"crypto/x509"
	"testing"
	"time"
)

func TestARenewalThatKeepsFailingIsNoticed(t *testing.T) {
	now := time.Now()
	for _, test := range []struct {
		days, left int
		overdue    bool
	}{{90, 29, false}, {90, 14, true}, {90, -1, true}, {6, 2, false}, {6, 0, true}, {365, 20, false}} {
		ends := now.AddDate(0, 0, test.left)
		if err := checkRenewed(&x509.Certificate{NotBefore: ends.AddDate(0, 0, -test.days), NotAfter: ends}, now); (err != nil) != test.overdue {
			t.Errorf("%+v: got %v", test, err)
		}
	}
}
