package p2p

import (
	"hash/crc32"
	"net/netip"
	"net/url"
	"regexp"
	"strings"

	"lupus/p2p/api"
	"lupus/p2p/internal/lan"
)

// A Site is where a guest can get the page without trusting anyone in the room. The zero value is none.
type Site struct{ origin, path string }

// MaxSite bounds a site's address in bytes, so that its QR code can still be scanned.
const MaxSite = 150

// SiteAt returns the site of a page that is running, from its address as the browser gives it.
func SiteAt(origin, path string) Site {
	site := Site{origin, strings.TrimSuffix(path, "index.html")}
	if len(site.URL()) > MaxSite {
		return Site{}
	}
	return site
}

// URL returns the address of the site's page.
func (s Site) URL() string { return s.origin + s.path }

// digest tells the others at a table whether they admit the same origin. It is 0 for no site.
func (s Site) digest() uint32 {
	if s == (Site{}) {
		return 0
	}
	return crc32.ChecksumIEEE([]byte(s.origin))
}

// urlOf returns what a table's second QR code holds, or "" if the site cannot lead there.
// A browser does not send the fragment, so the site learns nothing of the table.
func (s Site) urlOf(table Scan) string {
	if s == (Site{}) || !lan.OpenToPublic(table.Addr) {
		return ""
	}
	return s.URL() + "#" + table.Addr.String() + "/" + table.Tag
}

// A Scan is what a QR code says of a table.
type Scan struct {
	Addr netip.AddrPort // of the device that showed it
	Tag  string         // see [api.TableID.Tag]
}

// URL returns the address of that device's own page.
func (s Scan) URL() string { return "http://" + s.Addr.String() + api.TablePath + s.Tag }

var scanForm = regexp.MustCompile(`^([0-9.:]{1,21})/([0-9a-f]{10})$`)

// ParseScan reads the fragment of a site's address. Anyone may have written that, so
// all but a private address with one of Lupus's ports is [api.ErrBadScan].
func ParseScan(fragment string) (Scan, error) {
	plain, _ := url.PathUnescape(fragment) // some scanners escape it; a failure leaves nothing to match
	parts := scanForm.FindStringSubmatch(strings.ToLower(plain))
	if parts == nil {
		return Scan{}, api.ErrBadScan
	}
	addr, err := netip.ParseAddrPort(parts[1])
	if err != nil || !lan.OpenToPublic(addr) {
		return Scan{}, api.ErrBadScan
	}
	return Scan{addr, parts[2]}, nil
}
