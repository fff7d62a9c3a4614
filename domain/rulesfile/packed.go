package rulesfile

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"errors"
	"strings"

	"houserules/domain/refusal"
	"houserules/domain/rules"
)

// Pack returns a game's rules file in a short form that can stand in an address.
func Pack(r rules.Rules) (string, error) {
	var packed bytes.Buffer
	w, err := flate.NewWriter(&packed, flate.BestSpeed)
	if err != nil {
		return "", err
	}
	_, err = w.Write(Write(r))
	err = errors.Join(err, w.Close())
	return base64.RawURLEncoding.EncodeToString(packed.Bytes()), err
}

// Unpack is Read for what Pack wrote.
func Unpack(text string) (rules.Rules, error) {
	r, err := Read(flate.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(text))))
	if err != nil && refusal.CodeOf(err) == refusal.Internal {
		return r, refusal.Invalidf("The rules in that address are damaged.")
	}
	return r, err
}
