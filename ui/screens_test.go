package ui

import (
	"bytes"
	"flag"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"lupus/game"
	"lupus/p2p"
	"lupus/protocol"
	"lupus/ui/internal/kit"
	"lupus/ui/words"
)

var pictures = flag.String("pictures", "", "write a picture of every screen to this `folder`")

// A screen is a snapshot, and what the player does to get from there to the screen.
type screen struct {
	name     string
	snapshot p2p.Snapshot
	then     func(*rig)
}

func screens(c cast) []screen {
	const card = game.Werewolf
	taps := func(ids ...string) func(*rig) {
		return func(r *rig) {
			for _, id := range ids {
				r.tap(r.app.Say(id))
			}
		}
	}
	seat := func(i int) func(*rig) { return func(r *rig) { r.tap(c[i]) } }
	holds := func(id string) func(*rig) { return func(r *rig) { r.press(r.app.Say(id)) } }
	settings := func(r *rig) {
		r.tap(r.app.Say("app.lobby.cards", words.Count(len(c)), words.Text("Pace", r.app.Pace(p2p.Normal))))
	}
	online := p2p.Snapshot{Online: true}
	return []screen{
		{"home", nearby(c), nil},
		{"home-offline", p2p.Snapshot{}, nil},
		{"no-table", online, func(r *rig) { r.wait(searchTime); taps("app.join.none")(r) }},
		{"practice", online, taps("app.home.practise")},
		{"trouble", p2p.Snapshot{Trouble: p2p.ErrDamaged}, nil},
		{"lobby-early", c.lobby(func(l *p2p.Lobby) { l.Members, l.Problem = l.Members[:3], p2p.ErrSeatsEmpty }), nil},
		{"lobby", c.lobby(), nil},
		{"lobby-moving", c.lobby(), seat(2)},
		{"lobby-misdeal", c.lobby(func(l *p2p.Lobby) {
			l.Redeals, l.Misdeal = 1, []p2p.Blame{{Name: c[4], Offence: protocol.MissedDeal}}
		}), nil},
		{"settings", c.lobby(), settings},
		{"deal", c.at(card, dealing), nil},
		{"dealt", c.at(card, dealt), nil},
		{"card", c.at(game.Seer, lynched), holds("app.secret.hold-card")},
		{"night", c.at(card, firstBeat, func(g *p2p.Game) { g.Choice = 3 }), nil},
		{"note", c.at(card, moment{night: 1, phase: game.SecondBeat}), holds("app.secret.hold-note")},
		{"dawn", c.at(card, debate, atDawn), nil},
		{"debate", c.at(card, debate), nil},
		{"my-turn", c.at(card, myTurn), seat(3)},
		{"nomination", c.at(card, lateTurn, asGhost), nil},
		{"defence", c.at(card, defence), nil},
		{"vote", c.at(card, lynchVote), func(r *rig) { r.tap(c[r.app.play().board.Today().Suspects[0]]) }},
		{"lynched", c.at(card, lynched), nil},
		{"menu", c.at(card, debate), taps("app.menu.title")},
		{"leave", c.at(card, debate), taps("app.menu.title", "app.leave.title")},
		{"paused", c.at(card, debate, paused), nil},
		{"missing", c.at(card, lateTurn, missing, requested(false)), nil},
		{"spare", c.at(card, debate, asWatcher, requested(true)), nil},
		{"must-wake", c.at(card, debate, stalled), nil},
		{"split", c.at(card, debate, func(g *p2p.Game) { g.Split = &p2p.Split{Sides: [2]p2p.Side{{Seats: 7}, {Seats: 56}}} }), nil},
		{"end", c.at(card, ending), nil},
		{"end-abandoned", c.at(card, ending, abandoned), nil},
		{"learn", c.lobby(), taps("app.menu.title", "learn.title")},
		{"lesson-night", online, taps("learn.title", "learn.rules.title", "learn.next", "learn.next")},
		{"gallery", online, taps("learn.title", "learn.cards.title")},
		{"rehearsal", online, func(r *rig) { taps("learn.title", "learn.rehearsal.alone")(r); r.wait(script[0].length) }},
		{"legend", c.at(card, debate), taps("app.menu.title", "learn.marks.title")},
		{"call-rehearsal", c.lobby(), taps("learn.rehearsal.call")},
		{"watch-lobby", watching(c.lobby(func(l *p2p.Lobby) { l.Me = -1 })), nil},
		{"watch-nomination", watching(c.at(card, lateTurn, asWatcher)), nil},
		{"watch-defence", c.at(card, defence, asWatcher), nil},
		{"watch-lynched", watching(c.at(card, lynched, asWatcher)), nil},
		{"watch-end", c.at(card, ending, asWatcher), nil},
	}
}

func TestScreensFit(t *testing.T) {
	for _, c := range []cast{eight, twelve, crowd} {
		for _, language := range words.Languages() {
			for i, s := range append(screens(c), pastScreens(c)...) {
				name := fmt.Sprintf("%d-%s-%02d-%s", len(c), language, i, s.name)
				t.Run(name, func(t *testing.T) {
					withRig(t, func(r *rig) {
						r.app.SetLanguage(language)
						r.show(s.snapshot)
						if s.then != nil {
							s.then(r)
						}
						for _, size := range []fyne.Size{phone, {Width: phone.Height, Height: phone.Width}, laptop} {
							r.app.window.Resize(size)
							r.checkFit(size)
							r.savePicture(fmt.Sprintf("%.0f-%s.png", size.Width, name))
						}
					})
				})
			}
		}
	}
}

func TestAPhoneNeedsNoScrollingAtALargeTable(t *testing.T) {
	const card = game.Villager
	for _, c := range []cast{crowd[:roomyTable], crowd} {
		for name, snapshot := range map[string]p2p.Snapshot{
			"dealt":     c.at(card, dealt),
			"lynched":   c.at(card, lynched),
			"dawn":      c.at(card, debate, atDawn),
			"my-turn":   c.at(card, myTurn),
			"ghost":     c.at(card, lateTurn, asGhost),
			"paused":    c.at(card, debate, paused),
			"missing":   c.at(card, lateTurn, missing),
			"requested": c.at(card, lateTurn, missing, requested(false)),
			"must-wake": c.at(card, debate, stalled),
		} {
			t.Run(fmt.Sprint(len(c), "-", name), func(t *testing.T) {
				withRig(t, func(r *rig) {
					r.show(snapshot)
					for _, language := range words.Languages() {
						r.app.speaks(language)()
						if slices.ContainsFunc(r.sights(), func(s sight) bool { return s.scrolled }) {
							r.Errorf("it scrolls in %s", language)
						}
					}
				})
			})
		}
	}
}

// checkFit checks that every word is translated and has room, and that every
// button is in reach, large enough and not under another.
func (r *rig) checkFit(window fyne.Size) {
	const slack = 0.5
	r.lacks("⟦")
	var buttons []sight
	for _, s := range r.sights() {
		what, size := label(s.CanvasObject), s.Size()
		if text, ok := s.CanvasObject.(*canvas.Text); ok {
			what = text.Text
			if text.MinSize().Width > size.Width+slack {
				r.Errorf("%v: %q is wider than its room", window, what)
			}
		} else if what == "" {
			continue
		} else if min(size.Width, size.Height) < kit.Touch-slack {
			r.Errorf("%v: %q is only %v", window, what, size)
		} else if !s.scrolled {
			buttons = append(buttons, s)
		}
		end := s.at.Add(size)
		if s.at.X < 0 || end.X > window.Width || !s.scrolled && (s.at.Y < 0 || end.Y > window.Height) {
			r.Errorf("%v: %q is out of the window", window, what)
		}
	}
	for i, a := range buttons {
		for _, b := range buttons[:i] {
			if b.covers(a.at.AddXY(a.Size().Width/2, a.Size().Height/2)) {
				r.Errorf("%v: %q lies over %q", window, label(a.CanvasObject), label(b.CanvasObject))
			}
		}
	}
}

func (s sight) covers(p fyne.Position) bool {
	end := s.at.Add(s.Size())
	return s.at.X < p.X && p.X < end.X && s.at.Y < p.Y && p.Y < end.Y
}

func (r *rig) savePicture(name string) {
	if *pictures == "" {
		return
	}
	var data bytes.Buffer
	if err := png.Encode(&data, r.capture()); err != nil {
		r.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(*pictures, name), data.Bytes(), 0o644); err != nil {
		r.Fatal(err)
	}
}
