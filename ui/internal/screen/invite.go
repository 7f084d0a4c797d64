package screen

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/piglig/go-qr/payload"

	"lupus/p2p/api"
	"lupus/ui/words"
)

// An Invite tells guests how to sit down in a browser, with nothing installed.
type Invite struct {
	WiFi      *Poster // if the person has typed the network in
	Table     *Poster // nil if this program serves no browser
	Advice    string  // what the page cannot say, since it would not load; or why there is no page
	Elsewhere string  // the codes for this device's other networks, if it has any
	Warning   string  // what to check, once no browser has come for long
	Site      *Button // shows the second QR code, if the table has one
}

// A Poster is a QR code, and the words that go with it.
type Poster struct {
	Code  string // what the QR code holds
	Label string
	Text  string // to type, for someone who cannot scan
}

// A WiFi is a network as the person has typed it. It is never saved.
type WiFi struct{ Name, Password string }

// Fits reports whether a network could have so long a name and password.
func (w WiFi) Fits() bool { return len(w.Name) <= 32 && len(w.Password) <= 64 }

// Patience is how long a page may go unfetched before the firewall is suspected.
const Patience = 45 * time.Second

// InviteTo returns the invitation of an installed device, or nil if its table is on
// no network. It is overdue once its address has been on offer for [Patience].
func InviteTo(c *words.Catalog, t *api.Table, network WiFi, overdue bool) *Invite {
	if t.URL == "" {
		return only(t.Code != "", &Invite{Advice: c.Say("app.invite.unserved")})
	}
	inv := &Invite{
		Table:   &Poster{t.URL, c.Say("app.invite.scan"), typed(t.Address)},
		Advice:  c.Say("app.invite.android"),
		Warning: only(overdue && !t.Visited, c.Say("app.invite.unvisited")+" "+c.FirewallSteps(runtime.GOOS)),
	}
	if network.Name != "" && network.Fits() {
		code := payload.WiFi{SSID: network.Name, Password: network.Password}.String()
		inv.WiFi = &Poster{code, c.Say("app.invite.first"), words.Plain(network.Name)}
		inv.Table.Label = c.Say("app.invite.then")
	}
	return inv
}

// SiteInviteTo returns the invitation for guests who play from a site, or nil if the table has none.
func SiteInviteTo(c *words.Catalog, t *api.Table) *Invite {
	site, _, _ := strings.Cut(strings.TrimPrefix(t.SiteURL, "https://"), "#")
	return only(site != "", &Invite{Table: &Poster{t.SiteURL, c.Say("app.invite.site-scan"), typed(site)}, Advice: c.Say("app.invite.site-about")})
}

// Elsewhere lists the ways in through a device's other adapters, or is empty.
func Elsewhere(c *words.Catalog, others []api.Way) string {
	var ways []string
	for _, w := range others {
		ways = append(ways, fmt.Sprintf("%s (%s)", w.Code, cmp.Or(typed(w.Address), w.Addr.String())))
	}
	return only(ways != nil, c.Say("app.invite.elsewhere", words.Text("Ways", strings.Join(ways, ", "))))
}

// typed is as much of an address as has to be.
func typed(address string) string {
	return strings.TrimSuffix(strings.TrimPrefix(address, "http://"), "/")
}

// AwaitsGuests reports whether the device is the one that people are likely to be
// scanning. On any other, a page that nobody has fetched is no cause for alarm.
func AwaitsGuests(t *api.Table) bool {
	l := t.Lobby
	return l != nil && (keeps(l) || t.Watching) && errors.Is(l.Problem, api.ErrSeatsEmpty) && !hasGuests(l)
}

// hosting is what an invitation is made from, besides the table.
type hosting struct {
	network WiFi
	other   string // the address that the person has chosen for the QR code, if not the first
	url     string
	since   time.Time // when url was first on offer
}

func (h *hosting) follow(t *api.Table) {
	if t == nil {
		h.url = ""
	} else if t.URL != h.url {
		h.url, h.since = t.URL, time.Now()
	}
}

// chosen returns which of a table's other ways the QR code is for, or -1.
func (h *hosting) chosen(others []api.Way) int {
	return slices.IndexFunc(others, func(w api.Way) bool { return w.URL != "" && w.URL == h.other })
}

// nextNetwork moves the QR code on to the device's next address.
func (f *frame) nextNetwork() []Button {
	others, next := f.snapshot.Others, Action{Verb: setAddress}
	if i := f.hosting.chosen(others) + 1; i < len(others) {
		next.Text = others[i].URL
	}
	return only(len(others) > 0, []Button{secondary(f.Say("app.invite.next"), next)})
}

// offered returns the table with the addresses that the person has chosen to show.
func (f *frame) offered() *api.Table {
	t, others := *f.snapshot.Table, f.snapshot.Others
	if i := f.hosting.chosen(others); i >= 0 {
		t.URL, t.Address, t.SiteURL = others[i].URL, others[i].Address, others[i].SiteURL
	}
	return &t
}

func (f *frame) invite() *Invite {
	if f.guest {
		return nil
	}
	t := f.offered()
	inv := InviteTo(f.catalog, t, f.hosting.network, !f.before(f.hosting.since.Add(Patience)))
	if inv != nil {
		inv.Elsewhere = Elsewhere(f.catalog, f.snapshot.Others)
		inv.Site = only(t.SiteURL != "", new(secondary(f.Say("app.invite.site"), openSiteInvite.action())))
	}
	return inv
}

// invite is the invitation that is on show unasked.
func (l lobby) invite() *Invite {
	inv := l.frame.invite()
	if inv != nil && !AwaitsGuests(l.table) {
		inv.Warning = ""
	}
	return inv
}

func (f *frame) inviteItem() []Item {
	return only(f.invite() != nil, []Item{f.viewItem(f.Say("app.invite.title"), typed(f.snapshot.Table.Address), openInvite.action())})
}

// An InviteSheet has the invitation at full size, and the code for those with the app.
type InviteSheet struct {
	Invite Invite
	Code   *Code
}

func (f *frame) inviteSheet() Sheet {
	s := Sheet{Title: f.Say("app.invite.title"), Invite: &InviteSheet{Code: f.code()}}
	switch inv := f.invite(); {
	case inv == nil:
		s.Invite.Invite.Advice = f.Error(api.ErrNoNetwork)
	case inv.Table == nil:
		s.Invite.Invite = *inv
	default:
		s.Invite.Invite, s.Buttons = *inv, append(f.nextNetwork(), secondary(f.Say("app.invite.wifi"), openWiFi.action()))
	}
	return s
}

// siteInviteSheet gives way to the first invitation if the device's address no longer suits a site.
func (f *frame) siteInviteSheet() Sheet {
	inv := SiteInviteTo(f.catalog, f.offered())
	if inv == nil {
		return f.inviteSheet()
	}
	return Sheet{Title: f.Say("app.invite.site"), Invite: &InviteSheet{Invite: *inv, Code: f.code()}}
}

// dropInvite takes a page's QR code away, since a camera can read it beside a sheet's, and may take the wrong one.
func (p Page) dropInvite() {
	if p.Lobby != nil {
		p.Lobby.Invite = nil
	}
	if t := p.TableScreen; t != nil && t.Invitation != nil {
		t.Invitation.Invite = nil
	}
}

// A WiFiForm asks for the network that guests are to join.
type WiFiForm struct {
	About          string
	Name, Password Field
	Refusal        string
}

func (f *frame) wifiForm() Sheet {
	network, done := f.hosting.network, doGoBack.action()
	return Sheet{
		Title: f.Say("app.invite.wifi"),
		WiFi: &WiFiForm{
			About:    f.Say("app.invite.wifi-about"),
			Name:     Field{Text: network.Name, Hint: f.Say("app.invite.wifi-name"), Edit: setWiFiName.action()},
			Password: Field{Text: network.Password, Hint: f.Say("app.invite.wifi-password"), Edit: setWiFiPassword.action(), Submit: done},
			Refusal:  only(!network.Fits(), f.Say("app.invite.wifi-long")),
		},
		Buttons: []Button{primary(f.Say("app.done"), done)},
	}
}

const (
	setAddress      Verb = "set-address"
	setWiFiName     Verb = "set-wifi-name"
	setWiFiPassword Verb = "set-wifi-password"
)

func (s *state) doWithInvite(a Action) {
	switch a.Verb {
	case setAddress:
		s.hosting.other = a.Text
	case setWiFiName:
		s.hosting.network.Name = a.Text
	case setWiFiPassword:
		s.hosting.network.Password = a.Text
	}
}
