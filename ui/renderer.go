package ui

import (
	"time"

	"fyne.io/fyne/v2"

	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/internal/screen"
)

// A renderer turns one [screen.Screen] into nodes.
type renderer struct {
	size     fyne.Size // of the window
	outdoors bool      // the page lies on a sky
	sceneAge time.Duration
	do       func(screen.Action)
	lasts    time.Duration // until what it has drawn is out of date; zero if never
}

// phoneGround is the share of a page that lies below the village, for a scene's words and the hold buttons.
const phoneGround = 0.3

func (r *renderer) screen(s screen.Screen) kit.Node {
	r.outdoors = isOutdoors(s.Page)
	var drawn kit.Node
	if s.Page.TableScreen != nil {
		drawn = r.tableScreen(s.Page)
	} else {
		drawn = kit.Layers(r.backdrop(s.Page, phoneGround), r.page(s.Page).layout(r.size), maybe(s.SecretPanel, r.secretPanel))
	}
	r.outdoors = false
	if s.Sheet != nil {
		drawn = kit.Sheet(drawn, r.sheet(s.Sheet))
	}
	return kit.Layers(drawn, maybe(s.Busy, busy), maybe(s.Toast, r.toast))
}

func busy(d screen.Dial) kit.Node { return atTop(220, kit.Framed(look.Edge, dial(d))) }

func (r *renderer) toast(t screen.Toast) kit.Node {
	edge := look.Moss
	if t.Bad {
		edge = look.Ember
	}
	belowTitle := kit.Space(kit.Touch + margin) // which has the way back
	return atTop(textWidth, kit.Column(belowTitle, kit.Pressable(t.Text, r.tap(t.Clear), kit.Framed(edge, kit.Body(t.Text).Sized(14)))))
}

func atTop(width float32, n kit.Node) kit.Node {
	return kit.Within(width, pageHeight, kit.Pad(margin, kit.Gap, kit.Column(n)))
}

// each draws every one of some parts.
func each[T any](parts []T, draw func(T) kit.Node) []kit.Node {
	nodes := make([]kit.Node, len(parts))
	for i, part := range parts {
		nodes[i] = draw(part)
	}
	return nodes
}

// stack draws parts one under the other.
func stack[T any](parts []T, draw func(T) kit.Node) kit.Node { return kit.Column(each(parts, draw)...) }

// maybe draws a part that may be left out.
func maybe[T any](part *T, draw func(T) kit.Node) kit.Node {
	if part == nil {
		return nil
	}
	return draw(*part)
}
