package browsertest

import (
	"crypto/sha256"
	"encoding/base64"
	"net/http"
	"net/http/httptest"
	"testing"

	"lupus/p2p/lantest"
	"lupus/ui/web"
)

// The addresses of a [Site]. It answers at both, with the same files.
const (
	SiteURL      = "https://example.com/lupus/"
	OtherSiteURL = "https://other.example.com/lupus/"
)

// siteIP is set aside for documents, and Chromium counts it as public.
const siteIP = "203.0.113.7"

// A Site is the static page on an HTTPS server, which only one host reaches.
type Site struct{ server *httptest.Server }

// Publish serves the site within a host, until [Site.Close] or the end of the test.
func Publish(t testing.TB, host *lantest.Host) Site {
	t.Helper()
	findChromium(t)
	dir := t.TempDir()
	if err := web.WriteSite(dir); err != nil {
		t.Fatal(err)
	}
	host.Assign(siteIP + "/32")
	files := http.StripPrefix("/lupus", http.FileServer(http.Dir(dir)))
	server := &httptest.Server{Listener: host.Listen(siteIP + ":443"), Config: &http.Server{Handler: files}}
	server.StartTLS()
	t.Cleanup(server.Close)
	return Site{server}
}

// Close takes the site away.
func (s Site) Close() { s.server.Close() }

// Flags returns those with which [Chromium] finds the site, and trusts its certificate.
func (s Site) Flags() []string {
	key := sha256.Sum256(s.server.Certificate().RawSubjectPublicKeyInfo)
	return []string{
		"--host-resolver-rules=MAP *example.com " + siteIP,
		"--ignore-certificate-errors-spki-list=" + base64.StdEncoding.EncodeToString(key[:]),
	}
}
