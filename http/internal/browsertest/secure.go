package browsertest

import "github.com/chromedp/cdproto/security"

// Domain is the name under which a device reaches loopback.
const Domain = hostName

// TrustAnyCertificate lets the device open a site whose certificate comes from a test's own authority.
func (d *Device) TrustAnyCertificate() {
	d.t.Helper()
	call(d, security.SetIgnoreCertificateErrors, security.SetIgnoreCertificateErrorsParams{Ignore: true})
}
