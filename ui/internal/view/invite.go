package view

import (
	"slices"

	"lupus/p2p/api"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/invite"
	"lupus/ui/internal/screen"
)

// An inviter shows guests the way to this device's table.
type inviter struct{ *viewer }

// chosen returns which of the table's other ways the QR code is for, or -1.
func (in inviter) chosen() int {
	url := in.state.Hosting.ChosenURL
	return slices.IndexFunc(in.snapshot.Others, func(w api.Way) bool { return w.URL != "" && w.URL == url })
}

// nextNetwork moves the QR code on to the device's next address, if it has several.
func (in inviter) nextNetwork() []screen.Button {
	others, next := in.snapshot.Others, screen.SetAddress.Action()
	if i := in.chosen() + 1; i < len(others) {
		next.Text = others[i].URL
	}
	return only(len(others) > 0, []screen.Button{secondary(in.Say("app.invite.next"), next)})
}

// table returns the table with the addresses that the person has chosen to show.
func (in inviter) table() *api.Table {
	t := *in.snapshot.Table
	if i := in.chosen(); i >= 0 {
		way := in.snapshot.Others[i]
		t.URL = way.URL
		t.Address = way.Address
		t.SiteURL = way.SiteURL
	}
	return &t
}

// invite returns nil for a table on no network. A browser's leads where its own page came from.
func (in inviter) invite() *screen.Invite {
	t, hosting := in.table(), in.state.Hosting
	if in.state.Site != nil {
		return invite.ToSite(in.Catalog, t)
	}
	if in.state.Guest {
		return invite.To(in.Catalog, t, invite.WiFi{}, false)
	}
	overdue := !in.before(hosting.Since.Add(invite.Patience))
	inv := invite.To(in.Catalog, t, hosting.Network, overdue)
	if inv != nil {
		inv.Elsewhere = invite.Elsewhere(in.Catalog, in.snapshot.Others)
		inv.Site = only(t.SiteURL != "", new(secondary(in.Say("app.invite.site"), screen.OpenSiteInvite.Action())))
	}
	return inv
}

// unasked is the invitation that a lobby has on show. A browser shows its own only when asked.
func (in inviter) unasked() *screen.Invite {
	if in.state.Guest {
		return nil
	}
	inv := in.invite()
	if inv != nil && !facts.AwaitsGuests(in.snapshot.Table) {
		inv.Warning = ""
	}
	return inv
}

func (in inviter) menuItem() []screen.Item {
	inv := in.invite()
	if inv == nil {
		return nil
	}
	item := in.viewItem(in.Say("app.invite.title"), "", screen.OpenInvite.Action())
	if inv.Table != nil {
		item.Detail = inv.Table.Text
	}
	return []screen.Item{item}
}

// sheet has an invitation at full size, and the code for those with the app.
func (in inviter) sheet(title string, inv *screen.Invite) screen.Sheet {
	var b body
	b.add(screen.Block{Invite: inv})
	b.code(in.code())
	return screen.Sheet{Kind: "invite", Title: title, Blocks: b.blocks}
}

// An InviteSheet is for guests who get the page from this device or, in a browser, from where it did.
type InviteSheet struct{}

func (InviteSheet) render(v *viewer) screen.Sheet {
	in := inviter{v}
	inv := in.invite()
	if inv == nil {
		inv = &screen.Invite{Advice: v.Error(api.ErrNoNetwork)}
	}
	s := in.sheet(v.Say("app.invite.title"), inv)
	if inv.Table != nil && !v.state.Guest {
		s.Buttons = append(in.nextNetwork(), secondary(v.Say("app.invite.wifi"), screen.OpenWiFi.Action()))
	}
	return s
}

// A SiteInviteSheet is for guests who get the page from a site. It gives way to the
// first invitation if the device's address no longer suits a site.
type SiteInviteSheet struct{}

func (SiteInviteSheet) render(v *viewer) screen.Sheet {
	in := inviter{v}
	inv := invite.ToSite(v.Catalog, in.table())
	if inv == nil {
		return InviteSheet{}.render(v)
	}
	return in.sheet(v.Say("app.invite.site"), inv)
}

// dropInvite takes a page's QR code away, since a camera can read it beside a sheet's, and may take the wrong one.
func dropInvite(p screen.Page) {
	if p.Lobby != nil {
		p.Lobby.Invite = nil
	}
	if t := p.TableScreen; t != nil && t.Invitation != nil {
		t.Invitation.Invite = nil
	}
}

// A WiFiSheet asks for the network that guests are to join.
type WiFiSheet struct{}

func (WiFiSheet) render(v *viewer) screen.Sheet {
	network, done := v.state.Hosting.Network, screen.DoGoBack.Action()
	var b body
	b.text(screen.SmallText, v.Say("app.invite.wifi-about"))
	b.field(screen.Field{Name: "wifi-name", Text: network.Name, Hint: v.Say("app.invite.wifi-name"), Edit: screen.SetWiFiName.Action()})
	b.field(screen.Field{
		Name:   "wifi-password",
		Text:   network.Password,
		Hint:   v.Say("app.invite.wifi-password"),
		Edit:   screen.SetWiFiPassword.Action(),
		Submit: done,
	})
	b.text(screen.WarningText, only(!network.Fits(), v.Say("app.invite.wifi-long")))
	return screen.Sheet{Kind: "wifi", Title: v.Say("app.invite.wifi"), Blocks: b.blocks, Buttons: []screen.Button{primary(v.Say("app.done"), done)}}
}
