//go:build linux

package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lupus/p2p/lantest"
	"lupus/ui/web/browsertest"
)

// A visitor is a guest whose page comes from a site.
type visitor struct {
	*browsertest.Guest
	phone *browsertest.Phone
}

func newVisitor(t *testing.T, host *lantest.Host, flags ...string) visitor {
	phone := browsertest.Chromium(t, host, flags...)
	return visitor{browsertest.NewGuest(t, "Abby", phone), phone}
}

// fill types a line in a field, once that is there.
func (v visitor) fill(field, line string) {
	focused := func(s browsertest.Sight) (is bool) {
		v.Tab.Run(`(name) => document.activeElement.name === name`, field, &is)
		return is
	}
	browsertest.Party{v.Guest}.Until(focused, func(g *browsertest.Guest, _ browsertest.Sight) { g.Tap("input[name=" + field + "]") })
	v.Tab.Enter(line)
}

// visitOnce opens the site until the browser has kept it, and closes it again.
func (v visitor) visitOnce() {
	v.Open(browsertest.SiteURL)
	v.Await(browsertest.On("home"))
	v.Await(func(browsertest.Sight) (kept bool) {
		v.Tab.Run(`async () => (await navigator.serviceWorker.ready).active.state === "activated"`, nil, &kept)
		return kept
	})
	v.Tab.Close()
}

// detour returns where the page offers to go instead.
func (v visitor) detour() (url string) {
	v.Tab.Run(`() => document.querySelector("a.button")?.href`, nil, &url)
	return url
}

func (v visitor) shoot(name string) {
	if *pictures != "" {
		v.phone.Photograph(filepath.Join(*pictures, "site-"+name+".png"))
	}
}

func onSheet(kind string) func(browsertest.Sight) bool {
	return func(s browsertest.Sight) bool { return s.Sheet == kind }
}

// hasServed reports whether the device with a data folder has ever handed out a file of the page's.
func hasServed(t *testing.T, data string) bool {
	log, err := os.ReadFile(filepath.Join(data, "lupus.log"))
	if err != nil {
		t.Fatal(err)
	}
	return strings.Contains(string(log), "served the page")
}

// The table has a laptop with no seat, and an installed device that knows no site. That one
// keeps the lobby, and the game needs both it and the browser.
func TestAGuestPlaysFromASiteThatHasGone(t *testing.T) {
	t.Parallel()
	wifi, data, record := lantest.New(t, 3), t.TempDir(), filepath.Join(t.TempDir(), "game.lupus")
	laptopHost, phoneHost, appHost := wifi.Host(1), wifi.Host(2), wifi.Host(3)
	phoneHost.StartVPN() // so that a code's wrong addresses hang
	phoneHost.Assign("10.250.1.2/24")
	appHost.Assign("10.250.1.3/24")
	site := browsertest.Publish(t, phoneHost)
	abby := newVisitor(t, phoneHost, site.Flags()...)
	party := browsertest.Party{abby.Guest}
	abby.phone.LetOnNetwork(true)

	abby.visitOnce()
	site.Close()

	abby.Open(browsertest.SiteURL)
	abby.phone.ChooseFile("../../protocol/testdata/v2.record")
	tapUntil(abby.Guest, func(s browsertest.Sight) bool { return s.Sheet != "" }, "pick-record")
	abby.Await(browsertest.Verified)
	tapUntil(abby.Guest, onSheet(""), "dismiss")

	args := staying(record, "host", "--no-seat", "--players", "5", "--pace", "instant", "--data", data, "--site", "HTTPS://Example.com:443/lupus")
	laptop := launch(t, laptopHost, args...)
	table := laptop.await("table")
	app := launch(t, appHost, "join", table.Code, "--bot", "--name", "Sora", "--games", "2")
	if other := app.await("table"); other.SiteURL != "" || !strings.HasPrefix(table.SiteURL, browsertest.SiteURL+"#192.168.77.1:") {
		t.Fatalf("the laptop offers %q, and the device with no site %q", table.SiteURL, other.SiteURL)
	}
	app.await("seated")
	app.enter("bot 3")
	abby.fill("name", abby.Name)
	abby.fill("code", strings.ToLower(table.Code))
	tapUntil(abby.Guest, reads("Abby: in a browser, from a site"), "open-fair-play")
	tapUntil(abby.Guest, onSheet(""), "dismiss")
	tapUntil(abby.Guest, reads("example.com/lupus"), "open-invite")
	tapUntil(abby.Guest, onSheet(""), "dismiss")
	abby.shoot("lobby")
	party.Play(atNight)
	seat, card := abby.Look().Seat, abby.Read("card")

	kill(laptop)
	abby.Tab.Reload()
	abby.Await(browsertest.HeldUp("cut-off"))
	abby.shoot("cut-off")
	laptopHost.Unassign("192.168.77.1/24")
	laptopHost.Assign("10.250.1.9/24") // the last of the 17 addresses that its code may stand for
	laptop = launch(t, laptopHost, args...)
	moved := laptop.await("table")
	tapUntil(abby.Guest, onSheet("by-code"), "open-by-code")
	abby.fill("code", moved.Code)
	back := abby.Await(func(s browsertest.Sight) bool {
		return s.Sheet == "" && s.Holdup == "" && slices.Contains(s.Secrets, "card")
	})
	if again := abby.Read("card"); back.Seat != seat || again != card || moved.Code == table.Code {
		t.Errorf("seat %d with %q came back as seat %d with %q, at %s", seat, card, back.Seat, again, moved.Code)
	}

	party.Play(browsertest.Verified)
	abby.shoot("verdict")
	if end := laptop.await("end"); len(end.Guests) != 1 || !strings.Contains(string(end.Guests[0]), `"via":null,"site":true`) {
		t.Errorf("the verdict has the guests %s", end.Guests)
	}
	checkPlayed(t, storyOf(t, record), party)
	if hasServed(t, data) {
		t.Error("the laptop served a file")
	}
}

func TestASecondQRCodeLeadsToTheTableOrToTheHostsPage(t *testing.T) {
	t.Parallel()
	wifi, data := lantest.New(t, 3), t.TempDir()
	site := browsertest.Publish(t, wifi.Host(2))
	laptop := launch(t, wifi.Host(1), "host", "--no-seat", "--data", data, "--site", browsertest.SiteURL)
	table := laptop.await("table")
	abby := newVisitor(t, wifi.Host(2), site.Flags()...)

	abby.phone.LetOnNetwork(false)
	abby.Open(table.SiteURL)
	abby.Await(reads("is not allowed on your local network"))
	abby.shoot("denied")
	if got := abby.detour(); got != table.URL {
		t.Errorf("without the permission it offers %q, want %q", got, table.URL)
	}

	abby.phone.LetOnNetwork(true)
	abby.Tab.Reload() // which keeps the scan
	abby.Await(reads("0 of 24"))
	abby.shoot("scanned")
	abby.Tab.Run(`() => {
		const request = navigator.wakeLock.request.bind(navigator.wakeLock);
		navigator.wakeLock.request = async () => (window.lock = await request());
	}`, nil, nil)
	tapUntil(abby.Guest, browsertest.On("lobby"), "sit")
	abby.Await(func(browsertest.Sight) (locked bool) {
		abby.Tab.Run(`() => window.lock?.released === false && document.querySelector("video").paused`, nil, &locked)
		return locked
	})

	second := launch(t, wifi.Host(3), "host", "--no-seat", "--site", browsertest.SiteURL)
	other := second.await("table")
	abby.Tab.Visit(other.SiteURL) // in the same document
	abby.Await(reads("still has a seat at another table"))
	tapUntil(abby.Guest, browsertest.On("lobby"), "stay-at-table")
	abby.phone.Tamper(socketsFail) // so this link is over HTTP
	abby.Open(other.SiteURL)
	abby.Await(reads("still has a seat at another table"))
	tapUntil(abby.Guest, browsertest.On("lobby"), "switch-table")
	for len(second.await("seated").Names) == 0 {
	}

	wifi.Host(3).Readdress(9)
	moved := second.await("table")
	for moved.SiteURL == "" {
		moved = second.await("table")
	}
	abby.Open(moved.SiteURL)
	tapUntil(abby.Guest, func(s browsertest.Sight) bool {
		return s.Prompt == "accept" && s.Holdup == "" && reads(moved.Code)(s)
	}, "open-fair-play")
	tapUntil(abby.Guest, onSheet(""), "dismiss")

	// Without this feature Chromium blocks the link as mixed content, as Safari does.
	old := newVisitor(t, wifi.Host(2), append(site.Flags(), "--disable-features=LocalNetworkAccessChecks")...)
	old.Open(table.SiteURL)

	abby.Open(browsertest.OtherSiteURL)
	abby.Await(browsertest.On("home")) // the foyer takes no code
	abby.fill("name", abby.Name)
	abby.fill("code", table.Code)
	abby.Await(reads("the host may not allow this site"))
	abby.shoot("refused")

	old.Await(func(browsertest.Sight) bool { return old.detour() == table.URL })
	old.shoot("blocked")
	if hasServed(t, data) {
		t.Error("the laptop served a file to a site's page")
	}
	old.Tab.Visit(old.detour())
	old.Await(reads("at this address only"))
	if !hasServed(t, data) {
		t.Error("the laptop's log does not say that it served its own page")
	}
}

func TestABadSiteIsAWrongCall(t *testing.T) {
	t.Parallel()
	launch(t, lantest.New(t, 1).Host(1), "host", "--no-seat", "--site", "http://example.com").fails(exitMisuse, "--site: A site must use HTTPS")
}
