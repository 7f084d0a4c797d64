//go:build !js

package lan

import (
	"encoding/base64"
	"net/netip"
	"strconv"
	"strings"
)

// formatTXT writes an advert's TXT record. Every version keeps these three keys,
// so that it can tell a table it cannot join from no table.
func formatTXT(id ID, a Advert) []string {
	return []string{
		"v=" + strconv.Itoa(a.Version),
		"id=" + base64.RawURLEncoding.EncodeToString(id[:]),
		"table=" + base64.RawURLEncoding.EncodeToString(a.Table[:]),
	}
}

// parseTXT ignores keys that it does not know.
func parseTXT(txt []string) (id ID, a Advert, ok bool) {
	version, err := strconv.ParseInt(lookup(txt, "v="), 10, 32)
	a.Version = int(version)
	idOK := decode(id[:], lookup(txt, "id="))
	tableOK := decode(a.Table[:], lookup(txt, "table="))
	return id, a, err == nil && idOK && tableOK
}

// formatAddrs writes the TXT entry that spares Bonjour a lookup of the host's name.
func formatAddrs(here *netState) string { return "at=" + strings.Join(here.ips(), ",") }

func parseAddrs(txt []string, port uint16) (addrs []netip.AddrPort) {
	for text := range strings.SplitSeq(lookup(txt, "at="), ",") {
		if ip, err := netip.ParseAddr(text); err == nil {
			addrs = append(addrs, netip.AddrPortFrom(ip, port))
		}
	}
	return addrs
}

func lookup(txt []string, prefix string) string {
	for _, entry := range txt {
		if value, found := strings.CutPrefix(entry, prefix); found {
			return value
		}
	}
	return ""
}

// decode reports whether value fills dst exactly.
func decode(dst []byte, value string) bool {
	raw, err := base64.RawURLEncoding.DecodeString(value)
	copy(dst, raw)
	return err == nil && len(raw) == len(dst)
}

func (s *netState) ips() []string {
	var ips []string
	for _, a := range s.adapters {
		ips = append(ips, a.prefix.Addr().String())
	}
	return ips
}
