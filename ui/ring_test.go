package ui

import (
	"fmt"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/sample"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

func TestSeatsStayPutWhenOneIsPickedUpAndBadgesHideNothing(t *testing.T) {
	for _, cast := range []sample.Cast{sample.Full, sample.Crowd} {
		withRig(t, func(r *rig) {
			for n := game.MinPlayers; n <= game.MaxPlayers; n++ {
				c := cast[:n]
				r.speak(words.Languages()[n%2])
				for _, size := range []fyne.Size{phone, {Width: phone.Height, Height: phone.Width}, laptop} {
					r.app.window.Resize(size)
					where := fmt.Sprint(n, " players at ", size)
					r.show(c.Lobby(sample.Guests(n-1), func(l *api.Lobby) { l.Members[4].Accepted = true })) // three badges
					r.checkBadges(where)
					before := r.seatPlaces(c)
					r.tap(c[2])
					if after := r.seatPlaces(c); !slices.Equal(before, after) {
						r.Errorf("%s: the ring jumps", where)
					}
					r.tap(r.catalog.Say("app.cancel"))
				}
			}
		})
	}
}

func (r *rig) seatPlaces(c sample.Cast) (places []fyne.Position) {
	for _, s := range r.sights() {
		if slices.Contains(c, label(s.CanvasObject)) {
			places = append(places, s.at, s.at.Add(s.Size()))
		}
	}
	return places
}

// checkBadges checks that no badge in the ring lies on any words, or is cut off.
func (r *rig) checkBadges(where string) {
	var worn, lines []sight
	var pane sight
	for _, s := range r.sights() {
		switch o := s.CanvasObject.(type) {
		case *container.Scroll:
			pane = sight{CanvasObject: o.Content, at: s.at.Add(o.Content.Position())}
		case *canvas.Text:
			lines = append(lines, s)
		case *canvas.Image:
			if !isBadge(o.Resource) {
				continue
			}
			worn = append(worn, s)
			if !pane.covers(s.at.AddXY(1, 1)) || !pane.covers(s.at.Add(s.Size()).SubtractXY(1, 1)) {
				r.Errorf("%s: a badge at %v is cut off", where, s.at)
			}
		}
	}
	if worn == nil {
		r.Errorf("%s: there is no badge", where)
	}
	for _, line := range lines {
		text := line.CanvasObject.(*canvas.Text)
		ink := fyne.NewSize(text.MinSize().Width, text.TextSize)
		middle := line.at.AddXY(ink.Width/2, line.Size().Height/2)
		if text.Alignment == fyne.TextAlignCenter {
			middle.X = line.at.X + line.Size().Width/2
		}
		for _, badge := range worn {
			side := badge.Size().Width
			apart := badge.at.AddXY(side/2, side/2).Subtract(middle)
			if max(apart.X, -apart.X) < (side+ink.Width)/2 && max(apart.Y, -apart.Y) < (side+ink.Height)/2 {
				r.Errorf("%s: a badge hides %q", where, text.Text)
			}
		}
	}
}

func isBadge(art fyne.Resource) bool {
	return slices.ContainsFunc([]screen.Mark{screen.AsleepMark, screen.DoneMark, screen.BrowserMark}, func(m screen.Mark) bool { return badges[m] == art })
}
