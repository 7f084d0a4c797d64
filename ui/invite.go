package ui

import (
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/internal/screen"
)

// posters sets an invitation's QR codes side by side, in the order of scanning.
func posters(inv screen.Invite, side float32) kit.Node {
	draw := func(p screen.Poster) kit.Node {
		return kit.Spaced(4, aside(p.Label).Lines(1), kit.QR(p.Code, side), headline(p.Text).In(look.Lantern).Lines(1))
	}
	return kit.Row(maybe(inv.WiFi, draw), maybe(inv.Table, draw))
}

func inviteNotes(inv screen.Invite) kit.Node {
	return kit.Spaced(4, alert(inv.Warning), aside(inv.Advice))
}

// inviteHub fills the middle of a lobby's ring. Pressing it shows the invitation
// at full size, which is all that it offers where a QR code would be too small.
func (p *pen) inviteHub(l *screen.Lobby) kit.Node {
	const leastSide, mostSide = 136, 340
	if l.Invite == nil || l.Invite.Table == nil {
		return nil
	}
	table, code := l.Invite.Table, l.Ring.Dial
	return kit.Fitting(leastSide,
		kit.Within(mostSide, mostSide, kit.Pressable(l.Enlarge.Label, p.tap(l.Enlarge.Action), kit.Spaced(2,
			kit.Grow(kit.QR(table.Code, 0)),
			headline(table.Text).Sized(14).In(look.Lantern).Lines(1),
			aside(code.Caption+" "+code.Figure).Sized(12).Lines(1),
		))),
		kit.Row(kit.Middle(dial(code)), kit.Width(104, kit.Slim(l.Enlarge.Label, p.tap(l.Enlarge.Action)))),
	)
}

func inviteSheet(s screen.InviteSheet) kit.Node {
	return kit.Column(posters(s.Invite, 264), inviteNotes(s.Invite), maybe(s.Code, joinCode))
}

func joinCode(c screen.Code) kit.Node {
	return kit.Panel(kit.Row(kit.Middle(kit.Small(c.Label)), headline(c.Text).In(look.Lantern).Lines(1)))
}

func (p *pen) wifiForm(f screen.WiFiForm) kit.Node {
	return kit.Column(kit.Small(f.About), p.field("wifi-name", f.Name), p.field("wifi-password", f.Password), warning(f.Refusal))
}
