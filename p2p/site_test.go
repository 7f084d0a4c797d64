package p2p

import (
	"errors"
	"fmt"
	"net/netip"
	"strings"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
)

func TestASitesAddressMayBeWrittenInManyWays(t *testing.T) {
	for want, ways := range map[Site][]string{
		{}: {"", " "},
		{"https://example.org", "/"}: {
			"https://example.org", "https://example.org/", "HTTPS://Example.ORG", "https://example.org:443/", "example.org",
			" https://example.org/index.html\n", "https://example.org/?from=chat#192.168.1.2:24680/0123456789",
		},
		{"https://example.org", "/Lupus/"}:     {"https://EXAMPLE.org/Lupus", "https://example.org:443/Lupus/", "example.org/Lupus/index.html"},
		{"https://example.org:8443", "/"}:      {"https://example.org:8443", "example.org:08443/"},
		{"https://xn--bcher-kva.example", "/"}: {"https://Bücher.example", "https://xn--bcher-kva.example/"},
		{"https://[2001:db8::1]", "/"}:         {"https://[2001:DB8:0::1]:443"},
	} {
		for _, typed := range ways {
			if got, err := ParseSite(typed); got != want || err != nil {
				t.Errorf("%q is %v, %v; want %v", typed, got, err, want)
			}
		}
	}
	for want, ways := range map[error][]string{
		api.ErrPlainSite: {"http://example.org", "ftp://example.org", "file:///srv/lupus"},
		api.ErrBadSite: {
			"https://", "/srv/lupus", "https://exa mple.org", "https://*.example.org", "https://mina:secret@example.org",
			"https://example.org:0", "https://example.org:65536", "https://example..org", "https:/example.org", "javascript:alert(1)",
		},
		api.ErrLongSite: {"https://example.org/" + strings.Repeat("a", MaxSite)},
	} {
		for _, typed := range ways {
			if got, err := ParseSite(typed); !errors.Is(err, want) {
				t.Errorf("%q is %v, %v; want %v", typed, got, err, want)
			}
		}
	}
}

func TestAPageKnowsItsOwnSite(t *testing.T) {
	for path, want := range map[string]string{
		"/lupus/":                          "https://example.org/lupus/",
		"/lupus/index.html":                "https://example.org/lupus/",
		"/" + strings.Repeat("x", MaxSite): "",
	} {
		if got := SiteAt("https://example.org", path).URL(); got != want {
			t.Errorf("the site at %q is %q, want %q", path, got, want)
		}
	}
}

func TestAFragmentNamesOnlyATableInTheRoom(t *testing.T) {
	site, table := Site{"https://example.org", "/lupus/"}, Scan{netip.MustParseAddrPort("172.20.10.2:24711"), "01234abcde"}
	_, written, _ := strings.Cut(site.urlOf(table), "#")
	for _, fragment := range []string{written, "172.20.10.2%3A24711%2F01234ABCDE"} {
		if got, err := ParseScan(fragment); got != table || err != nil {
			t.Errorf("%q is %v, %v", fragment, got, err)
		}
	}
	for _, addr := range []string{
		"203.0.113.9:24680", "127.0.0.1:24680", "169.254.1.1:24680", "0.0.0.0:24680", "192.169.1.2:24680",
		"192.168.1.2:80", "192.168.1.2:24679", "192.168.1.2:24712", "[::ffff:192.168.1.2]:24680",
	} {
		if got, err := ParseScan(addr + "/0123456789"); !errors.Is(err, api.ErrBadScan) {
			t.Errorf("%s is taken for %v", addr, got)
		}
		if url := site.urlOf(Scan{netip.MustParseAddrPort(addr), table.Tag}); url != "" {
			t.Errorf("a device offers %s", url)
		}
	}
	for _, fragment := range []string{"", "%", "example.org:24680/0123456789", "192.168.1.2:24680", "192.168.1.2:24680/../../link", written + "/"} {
		if got, err := ParseScan(fragment); !errors.Is(err, api.ErrBadScan) {
			t.Errorf("%q is taken for %v", fragment, got)
		}
	}
}

// comeFromSite seats a browser whose page is a site's.
func (y *party) comeFromSite(relay *phone, name string) *phone {
	y.t.Helper()
	p := y.newBrowser(name, relay)
	p.fromSite, p.node.fromSite = true, true
	y.expect(name+" sitting down", p.joinAndWait(relay, api.Joiner{}), nil)
	return p
}

func TestSeatsFromASiteAreNobodysGuests(t *testing.T) {
	y := gather(t, brisk, 1)
	host := y.phones[0]
	for i := range 7 {
		y.comeFromSite(host, fmt.Sprint("Guest ", i))
	}
	l := y.awaitLobby(8)
	if m := l.Members[3]; !m.Browser || !m.FromSite || m.Via != "" || l.Crowds != nil {
		t.Fatalf("the lobby is %+v", l)
	}
	y.deal()
	y.finish(protocol.Verified)
	if guests := host.game().Result.Report.Guests; len(guests) != 7 || guests[6] != (protocol.Served{Seat: 7, Via: game.NoSeat, Site: true}) {
		t.Errorf("the verdict has the guests %v", guests)
	}

	released := host.node.session.start.Charter
	released.Format = 2
	if released.Served()[0].Site {
		t.Error("a game of format 2 has a seat from a site")
	}
}

func TestOnASiteAScanCostsNoSeatUnasked(t *testing.T) {
	y, laptop := forOthers(t, 1)
	guest, old := y.comeFromSite(laptop, "Abby"), laptop.node.session.id
	y.openAnotherTable(laptop)
	guest.scan(true)
	if s := guest.node.snapshot(); s.Table == nil || s.Table.ID != old || s.Table.Code != "" || !s.Elsewhere.Scanned {
		t.Errorf("after the scan it shows %+v", s)
	}
}

func TestGuestsFromASiteNeedADeviceThatAdmitsIt(t *testing.T) {
	y, laptop := forOthers(t, 1)
	laptop.node.site = Site{"https://example.org", "/"}
	y.comeFromSite(laptop, "Abby")
	installed := y.admit(api.Joiner{Name: "Sora"})
	y.awaitLobby(3)
	for site, want := range map[Site]int{{}: 1, {"https://example.com", "/"}: 1, {"https://example.org", "/lupus/"}: 0} {
		installed.node.site = site
		y.run(time.Second)
		if got := laptop.node.snapshot().Table.Stranded; got != want {
			t.Errorf("beside a device that admits %q, the laptop would strand %d", site.URL(), got)
		}
	}
}
