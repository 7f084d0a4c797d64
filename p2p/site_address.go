//go:build !js

package p2p

import (
	"cmp"
	"errors"
	"net"
	"net/netip"
	"net/url"
	"strconv"
	"strings"

	"lupus/p2p/api"

	"golang.org/x/net/idna"
)

// BuiltSite is the address of the site that this build admits unless it is told of
// another. A release sets it with -ldflags "-X lupus/p2p.BuiltSite=URL".
var BuiltSite string

// ParseSite reads a site's address as a person may have written it. "" is the zero Site.
// It fails with [api.ErrBadSite], [api.ErrPlainSite] or [api.ErrLongSite].
func ParseSite(typed string) (Site, error) {
	typed = strings.TrimSpace(typed)
	if typed == "" {
		return Site{}, nil
	}
	if !strings.Contains(typed, "://") {
		typed = "https://" + typed
	}
	u, err := url.Parse(typed)
	switch {
	case err != nil || u.User != nil || strings.HasSuffix(u.Host, ":"): // the last is "https:/" with a slash too few
		return Site{}, api.ErrBadSite
	case u.Scheme != "https":
		return Site{}, api.ErrPlainSite
	}
	host, err := originHost(u)
	if err != nil {
		return Site{}, causedError{err, api.ErrBadSite}
	}
	path := strings.TrimRight(strings.TrimSuffix(u.EscapedPath(), "/index.html"), "/") + "/"
	site := Site{origin: "https://" + host, path: path}
	if len(site.URL()) > MaxSite {
		return Site{}, api.ErrLongSite
	}
	return site, nil
}

// originHost writes a URL's host and port as a browser does in an Origin header.
func originHost(u *url.URL) (string, error) {
	name, err := idna.New(idna.MapForLookup(), idna.VerifyDNSLength(true)).ToASCII(u.Hostname())
	if ip, notIP := netip.ParseAddr(u.Hostname()); notIP == nil {
		name = ip.String()
		err = nil
	}
	if err != nil {
		return "", err
	}
	const usualPort = "443"
	port, err := strconv.ParseUint(cmp.Or(u.Port(), usualPort), 10, 16)
	if err != nil || port == 0 {
		return "", errors.New("no such port")
	}
	return strings.TrimSuffix(net.JoinHostPort(name, strconv.Itoa(int(port))), ":"+usualPort), nil
}
