package term

import (
	"strings"
	"time"

	"lupus/p2p/api"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// An inviting is what a session keeps about bringing guests in.
type inviting struct {
	url    string
	since  time.Time // when url was first on offer
	warned bool      // that nobody has fetched it

	network screen.WiFi
	asked   request // until the next line is entered
}

// A request is what the last order asked to have in view.
type request int

const (
	nothing request = iota
	tableCode
	siteCode
	wifiCode
	wifiPassword // the next line is the network's password
)

// invite returns the invitation to the table, or nil if it is on no network.
func (s *session) invite() *screen.Invite {
	t, in := s.shown.Table, &s.inviting
	if t.URL != in.url {
		in.url, in.since, in.warned = t.URL, time.Now(), false
	}
	return screen.InviteTo(s.Catalog, t, in.network, time.Since(in.since) >= screen.Patience)
}

// tellInvite says once what to check if no guest comes. Where there is no
// panel, it also prints the QR code of a new address.
func (s *session) tellInvite() {
	fresh := s.shown.Table.URL != s.inviting.url
	inv := s.invite()
	if inv == nil || inv.Table == nil || s.chronicle.reader == nil {
		return
	}
	if fresh && !s.attended {
		s.console.printCode(inv.Table.Code)
	}
	if inv.Warning != "" && !s.inviting.warned && screen.AwaitsGuests(s.shown.Table) {
		s.inviting.warned = true
		s.console.print("! " + inv.Warning)
	}
}

// post keeps a QR code in view: the one asked for, or in the lobby the table's.
// It returns the lines that go with it.
func (s *session) post() []string {
	inv, asked := s.invite(), s.inviting.asked
	site := screen.SiteInviteTo(s.Catalog, s.shown.Table)
	switch {
	case asked == wifiPassword:
		s.console.post("")
		return []string{s.Say("cli.invite.password")}
	case inv == nil || inv.Table == nil || asked == nothing && s.shown.Table.Lobby == nil:
	case asked == wifiCode && inv.WiFi != nil && s.console.post(inv.WiFi.Code):
		return []string{s.Say("cli.invite.wifi", words.Name(inv.WiFi.Text)), ""}
	case asked == siteCode && site != nil && s.console.post(site.Table.Code):
		return []string{s.Say("cli.invite.site", words.Text("Address", site.Table.Text)), site.Advice, ""}
	case asked != wifiCode && asked != siteCode && s.console.post(inv.Table.Code):
		return []string{s.Say("cli.invite.scan", words.Text("Address", inv.Table.Text)), inv.Advice, ""}
	case asked != nothing:
		return []string{s.Say("cli.invite.no-room")}
	}
	s.console.post("")
	return nil
}

func (s *session) showInvite(string) error {
	switch inv := s.invite(); {
	case inv == nil:
		return api.ErrNoNetwork
	case inv.Table == nil:
		return failure(inv.Advice)
	}
	s.console.print(s.Say("cli.table.url", words.Text("URL", s.shown.Table.Address)))
	s.inviting.asked = tableCode
	return nil
}

func (s *session) showSite(string) error {
	url := s.shown.Table.SiteURL
	if url == "" {
		return failure(s.Say("cli.invite.no-site"))
	}
	s.console.print(s.Say("cli.table.site", words.Text("URL", url)))
	s.inviting.asked = siteCode
	return nil
}

// showWiFi shows the network's code, and first asks for the password of a new one.
func (s *session) showWiFi(name string) error {
	switch in := &s.inviting; {
	case !s.console.wipes():
		return failure(s.Say("cli.invite.no-room"))
	case name != "":
		in.network, in.asked = screen.WiFi{Name: name}, wifiPassword
	case in.network.Name == "":
		return failure(s.Say("cli.invite.which"))
	default:
		in.asked = wifiCode
	}
	return nil
}

// answer puts away what was asked for, and reports whether that used the line up.
func (s *session) answer(line string) bool {
	in := &s.inviting
	asked := in.asked
	in.asked = nothing
	if asked != wifiPassword {
		return asked != nothing && strings.TrimSpace(line) == ""
	}
	in.network.Password = line
	if in.network.Fits() {
		in.asked = wifiCode
	} else {
		in.network = screen.WiFi{}
		s.console.print("! " + s.Say("app.invite.wifi-long"))
	}
	return true
}
