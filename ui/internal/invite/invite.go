// Package invite words a table's invitation to guests, for the views and the terminal alike.
package invite

import (
	"cmp"
	"fmt"
	"runtime"
	"strings"
	"time"

	"github.com/piglig/go-qr/payload"

	"lupus/p2p/api"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// A WiFi is a network as the person has typed it. It is never saved.
type WiFi struct{ Name, Password string }

// Fits reports whether a network could have so long a name and password.
func (w WiFi) Fits() bool { return len(w.Name) <= 32 && len(w.Password) <= 64 }

// Patience is how long a page may go unfetched before the firewall is suspected.
const Patience = 45 * time.Second

// To returns the invitation of an installed device, or nil if its table is on
// no network. It is overdue once its address has been on offer for [Patience].
func To(c *words.Catalog, t *api.Table, network WiFi, overdue bool) *screen.Invite {
	switch {
	case t.URL == "" && t.Code == "":
		return nil
	case t.URL == "":
		return &screen.Invite{Advice: c.Say("app.invite.unserved")}
	}
	inv := &screen.Invite{
		Table:  &screen.Poster{Code: t.URL, Label: c.Say("app.invite.scan"), Text: Typed(t.Address)},
		Advice: c.Say("app.invite.android"),
	}
	if overdue && !t.Visited {
		inv.Warning = c.Say("app.invite.unvisited") + " " + c.FirewallSteps(runtime.GOOS)
	}
	if network.Name != "" && network.Fits() {
		code := payload.WiFi{SSID: network.Name, Password: network.Password}.String()
		inv.WiFi = &screen.Poster{Code: code, Label: c.Say("app.invite.first"), Text: words.Plain(network.Name)}
		inv.Table.Label = c.Say("app.invite.then")
	}
	return inv
}

// ToSite returns the invitation for guests who play from a site, or nil if the table has none.
func ToSite(c *words.Catalog, t *api.Table) *screen.Invite {
	site, _, _ := strings.Cut(strings.TrimPrefix(t.SiteURL, "https://"), "#")
	if site == "" {
		return nil
	}
	poster := &screen.Poster{Code: t.SiteURL, Label: c.Say("app.invite.site-scan"), Text: Typed(site)}
	return &screen.Invite{Table: poster, Advice: c.Say("app.invite.site-about")}
}

// Elsewhere lists the ways in through a device's other adapters, or is empty.
func Elsewhere(c *words.Catalog, others []api.Way) string {
	if len(others) == 0 {
		return ""
	}
	var ways []string
	for _, w := range others {
		ways = append(ways, fmt.Sprintf("%s (%s)", w.Code, cmp.Or(Typed(w.Address), w.Addr.String())))
	}
	return c.Say("app.invite.elsewhere", words.Text("Ways", strings.Join(ways, ", ")))
}

// Typed returns as much of an address as a person has to type.
func Typed(address string) string {
	return strings.TrimSuffix(strings.TrimPrefix(address, "http://"), "/")
}
