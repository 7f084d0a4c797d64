package term

import (
	"strings"
	"time"

	"lupus/p2p/api"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/invite"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// An invitation brings guests in: it keeps a QR code in view, and says what to
// check if nobody comes.
type invitation struct {
	*words.Catalog
	streams *streams

	url    string    // the table's, when it was last seen
	since  time.Time // when url was first seen
	warned bool      // that nobody has fetched url

	network invite.WiFi
	asked   askedFor // until the next line is entered
}

// askedFor is what the last command asked to have in view.
type askedFor int

const (
	nothing askedFor = iota
	tableCode
	siteCode
	wifiCode
	wifiPassword // the next line is the network's password
)

// invite returns what the window would show, or nil if the table is on no network.
func (in *invitation) invite(t *api.Table) *screen.Invite {
	return invite.To(in.Catalog, t, in.network, time.Since(in.since) >= invite.Patience)
}

// follow says once what to check if no guest comes. Where there is no panel, it
// also prints the QR code of a new address.
func (in *invitation) follow(t *api.Table) {
	isNew := t.URL != in.url
	if isNew {
		in.url = t.URL
		in.since = time.Now()
		in.warned = false
	}
	inv, reader := in.invite(t), in.streams.output.reader
	if inv == nil || inv.Table == nil || reader == nil {
		return
	}
	if isNew && !in.streams.attended {
		reader.printCode(inv.Table.Code)
	}
	if inv.Warning != "" && !in.warned && facts.AwaitsGuests(t) {
		in.warned = true
		reader.print("! " + inv.Warning)
	}
}

// post keeps a QR code beside the panel: the one asked for, or in the lobby the
// table's. It returns the lines that go with it.
func (in *invitation) post(t *api.Table) (caption []string) {
	console := in.streams.console
	console.removeCode()
	if in.asked == wifiPassword {
		return []string{in.Say("cli.invite.password")}
	}
	inv := in.invite(t)
	served := inv != nil && inv.Table != nil
	wanted := in.asked != nothing || t.Lobby != nil
	if !served || !wanted {
		return nil
	}
	code, caption := in.wantedCode(t, inv)
	posted := console.postCode(code)
	switch {
	case posted:
		return append(caption, "")
	case in.asked != nothing:
		return []string{in.Say("cli.invite.no-room")}
	}
	return nil
}

// wantedCode returns the text of the QR code to show. It is empty if the one asked for has gone.
func (in *invitation) wantedCode(t *api.Table, inv *screen.Invite) (code string, caption []string) {
	switch in.asked {
	case wifiCode:
		if wifi := inv.WiFi; wifi != nil {
			return wifi.Code, []string{in.Say("cli.invite.wifi", words.Name(wifi.Text))}
		}
	case siteCode:
		if site := invite.ToSite(in.Catalog, t); site != nil {
			return site.Table.Code, []string{in.Say("cli.invite.site", words.Text("Address", site.Table.Text)), site.Advice}
		}
	case nothing, tableCode, wifiPassword:
		return inv.Table.Code, []string{in.Say("cli.invite.scan", words.Text("Address", inv.Table.Text)), inv.Advice}
	}
	return "", nil
}

func (in *invitation) showTableCode(t *api.Table) error {
	switch inv := in.invite(t); {
	case inv == nil:
		return api.ErrNoNetwork
	case inv.Table == nil:
		return failure(inv.Advice)
	}
	in.streams.console.print(in.Say("cli.table.url", words.Text("URL", t.Address)))
	in.asked = tableCode
	return nil
}

func (in *invitation) showSiteCode(t *api.Table) error {
	if t.SiteURL == "" {
		return failure(in.Say("cli.invite.no-site"))
	}
	in.streams.console.print(in.Say("cli.table.site", words.Text("URL", t.SiteURL)))
	in.asked = siteCode
	return nil
}

// showWiFiCode shows the network's code, and first asks for the password of a new one.
func (in *invitation) showWiFiCode(name string) error {
	switch {
	case !in.streams.console.wipes():
		return failure(in.Say("cli.invite.no-room"))
	case name != "":
		in.network = invite.WiFi{Name: name}
		in.asked = wifiPassword
	case in.network.Name == "":
		return failure(in.Say("cli.invite.which"))
	default:
		in.asked = wifiCode
	}
	return nil
}

// answer puts away what was asked for, and reports whether that used the line up.
func (in *invitation) answer(line string) bool {
	asked := in.asked
	in.asked = nothing
	if asked != wifiPassword {
		return asked != nothing && strings.TrimSpace(line) == ""
	}
	in.network.Password = line
	if in.network.Fits() {
		in.asked = wifiCode
	} else {
		in.network = invite.WiFi{}
		in.streams.console.print("! " + in.Say("app.invite.wifi-long"))
	}
	return true
}
