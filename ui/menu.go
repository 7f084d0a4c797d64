package ui

import (
	"lupus/ui/internal/kit"
	"lupus/ui/internal/screen"
)

func (p *pen) menu(m screen.Menu) kit.Node {
	return kit.Column(
		maybe(m.Cards, p.item),
		maybe(m.Code, joinCode),
		stack(m.Items, p.item),
		aside(m.Sound.None),
		maybe(m.Sound.Switch, p.toggle),
		maybe(m.Sound.TakeOver, p.button),
		p.options(m.Languages),
		stack(m.Toggles, p.toggle),
		maybe(m.Watcher, p.watcher),
		maybe(m.Reconnect, p.button),
		p.buttons(m.Links),
	)
}

func (p *pen) about(a screen.About) kit.Node {
	return kit.Column(kit.Strong(a.Release), kit.Body(a.Disclaimer), kit.Label(a.LicencesLabel), stack(a.Licences, p.button))
}
