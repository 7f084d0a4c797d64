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
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/internal/invite"
	"lupus/ui/internal/kit"
	"lupus/ui/internal/sample"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

var pictures = flag.String("pictures", "", "write a picture of every screen to this `folder`")

// A stop on the tour of the screens is a snapshot, and what the player does from there.
type stop struct {
	name     string
	snapshot api.Snapshot
	then     func(*rig)
}

// until lets the table screen move on by itself, until it shows something.
func until(shown func(screen.Page) bool) func(*rig) {
	return func(r *rig) {
		if !fitsTableScreen(r.app.window.Canvas().Size()) {
			r.app.window.Resize(laptop)
		}
		r.settle()
		for limit := time.Now().Add(5 * time.Minute); !shown(r.app.shown.Page); {
			if r.app.shown.Lasts == 0 || time.Now().After(limit) {
				r.Fatal("the table screen never comes to it")
			}
			time.Sleep(r.app.shown.Lasts) // and so skips the frames of each motion
			r.settle()
		}
		r.wait(time.Second)
	}
}

func screens(c sample.Cast) []stop {
	const card = game.Werewolf
	taps := func(ids ...string) func(*rig) {
		return func(r *rig) {
			for _, id := range ids {
				r.tap(r.catalog.Say(id))
			}
		}
	}
	seat := func(i int) func(*rig) { return func(r *rig) { r.tap(c[i]) } }
	holds := func(id string) func(*rig) { return func(r *rig) { r.press(r.catalog.Say(id)) } }
	settings := func(r *rig) {
		r.tap(r.catalog.Say("app.lobby.cards", words.Count(len(c)), words.Text("Pace", r.catalog.Pace(api.Normal))))
	}
	typesWiFi := func(r *rig) {
		taps("app.invite.show", "app.invite.wifi")(r)
		r.fill("Home", "full moon")
	}
	online := api.Snapshot{Online: true}
	all := []stop{
		{"home", sample.Nearby(c), nil},
		{"home-offline", api.Snapshot{}, nil},
		{"no-table", online, func(r *rig) { r.wait(searchTime); taps("app.join.none")(r) }},
		{"practice", online, taps("app.home.practise")},
		{"trouble", api.Snapshot{Trouble: api.ErrDamaged}, nil},
		{"lobby-early", c.Lobby(func(l *api.Lobby) { l.Members, l.Problem = l.Members[:3], api.ErrSeatsEmpty }, sample.Hosting(0)), nil},
		{"lobby", c.Lobby(), nil},
		{"lobby-two-people", c.Lobby(sample.Hosting(len(c) - 2)), nil},
		{"lobby-outnumbered", c.Lobby(sample.Unattended(len(c) / 2)), nil},
		{"lobby-guests", c.Lobby(sample.Guests(len(c) - 1)), nil},
		{"lobby-shared", c.Lobby(sample.Sharers(game.SeatsOf(0, 2), game.SeatsOf(3, 4), game.SeatsOf(5, 6))), nil},
		{"add-player", c.Lobby(sample.Sharers(game.SeatsOf(0, 1))), taps("sharers.add.button")},
		{"one-phone", c.OnOnePhone(), nil},
		{"lobby-changed", c.Lobby(), func(r *rig) { r.show(c.Lobby(sample.AllHouse.InLobby)) }},
		{"fair-play", c.Lobby(sample.Guests(len(c) - 1)), taps("app.fair.lead.hosting")},
		{"lobby-unvisited", c.Lobby(alone), func(r *rig) { r.wait(invite.Patience) }},
		{"for-others", sample.ForOthers(), nil},
		{"for-others-wifi", sample.ForOthers(), func(r *rig) { typesWiFi(r); taps("app.done", "app.close")(r); r.wait(invite.Patience) }},
		{"for-others-site", sample.WithSite(sample.ForOthers()), nil},
		{"lobby-site", sample.WithSite(c.Lobby(sample.Hosting(0), sample.FromSite)), nil},
		{"invite-site", sample.WithSite(sample.ForOthers()), taps("app.menu.title", "app.invite.title", "app.invite.site")},
		{"invite", c.Lobby(), taps("app.invite.show")},
		{"invite-wifi", c.Lobby(), func(r *rig) { typesWiFi(r); taps("app.done")(r) }},
		{"wifi", c.Lobby(), typesWiFi},
		{"lobby-moving", c.Lobby(), seat(2)},
		{"lobby-misdeal", c.Lobby(func(l *api.Lobby) {
			l.Redeals, l.Misdeal = 1, []api.Blame{{Name: c[4], Offence: protocol.MissedDeal}}
		}), nil},
		{"settings", c.Lobby(), settings},
		{"house-lobby", c.Lobby(sample.AllHouse.InLobby), nil},
		{"house-rules", c.Lobby(sample.AllHouse.InLobby), func(r *rig) { settings(r); taps("app.settings.house")(r) }},
		{"third-beat", c.At(card, sample.ThirdBeat), nil},
		{"last-shot", c.At(game.Hunter, sample.LastShot), seat(1)},
		{"chain-dawn", c.At(card, sample.ChainDawn, sample.AtDawn), nil},
		{"quick-vote", c.At(card, sample.QuickVote), seat(1)},
		{"spared", c.At(card, sample.Spared), nil},
		{"quick-lynch", c.At(card, sample.QuickLynch), nil},
		{"house-end", c.At(card, sample.HouseEnd), nil},
		{"pardoned", c.At(card, sample.Lynched, sample.Pardoned), nil},
		{"jester-end", c.At(card, sample.Ending, sample.Fooled), nil},
		{"deal", c.At(card, sample.Dealing), nil},
		{"dealt", c.At(card, sample.Dealt), nil},
		{"card", c.At(game.Seer, sample.Lynched), holds("app.secret.hold-card")},
		{"card-dealt", c.At(card, sample.Dealt), holds("app.secret.hold-card")},
		{"card-large", c.At(game.Seer, sample.Lynched, sample.ForFamily), holds("app.secret.hold-card")},
		{"card-everyone", c.At(game.Seer, sample.Debate, sample.Seeing), holds("app.secret.hold-everyone")},
		{"card-untold", c.At(game.Seer, sample.Debate, sample.Untold), holds("app.secret.hold-card")},
		{"night", c.At(card, sample.FirstBeat, func(g *api.Game) { g.Choice = 3 }), nil},
		{"note", c.At(card, sample.Moment{Night: 1, Phase: game.SecondBeat}), holds("app.secret.hold-note")},
		{"dawn", c.At(card, sample.Debate, sample.AtDawn), nil},
		{"debate", c.At(card, sample.Debate), nil},
		{"my-turn", c.At(card, sample.MyTurn), seat(3)},
		{"nomination", c.At(card, sample.LateTurn, sample.AsGhost), nil},
		{"defence", c.At(card, sample.Defence), nil},
		{"vote", c.At(card, sample.LynchVote), (*rig).accuse},
		{"lynched", c.At(card, sample.Lynched), nil},
		{"rename", c.Lobby(), func(r *rig) { seat(0)(r); taps("app.lobby.rename")(r) }},
		{"ghost-night", c.At(card, sample.FirstBeat, sample.AsGhost), nil},
		{"history", c.At(card, sample.Lynched), taps("app.history.open")},
		{"history-players", c.At(card, sample.Lynched), taps("app.history.open", "app.history.by-player")},
		{"share", c.At(card, sample.Ending), taps("app.share.open")},
		{"menu", c.At(card, sample.Debate), taps("app.menu.title")},
		{"leave", c.At(card, sample.Debate), taps("app.menu.title", "app.leave.title")},
		{"paused", c.At(card, sample.Debate, sample.Paused), nil},
		{"missing", c.At(card, sample.LateTurn, sample.Missing, sample.Requested(false)), nil},
		{"alike", c.At(card, sample.LateTurn, sample.Missing, sample.Requested(false), sample.Rivalled(true)), nil},
		{"spare", c.At(card, sample.Debate, sample.AsWatcher, sample.Requested(true)), nil},
		{"must-wake", c.At(card, sample.Debate, sample.Stalled), nil},
		{"split", c.At(card, sample.Debate, sample.Cheated), nil},
		{"split-format-1", c.At(card, sample.Debate, func(g *api.Game) { g.Split = &api.Split{Sides: [2]api.Side{{Seats: 7}, {Seats: 56}}} }), nil},
		{"end", c.At(card, sample.Ending), nil},
		{"end-abandoned", c.At(card, sample.Ending, sample.Abandoned), nil},
		{"learn", c.Lobby(), taps("app.menu.title", "learn.title")},
		{"lesson-night", online, taps("learn.title", "learn.rules.title", "learn.next", "learn.next")},
		{"gallery", online, taps("learn.title", "learn.cards.title")},
		{"rehearsal", online, func(r *rig) { taps("learn.title", "learn.rehearsal.alone")(r); r.wait(12 * time.Second) }},
		{"legend", c.At(card, sample.Debate), taps("app.menu.title", "learn.marks.title")},
		{"call-rehearsal", c.Lobby(), taps("learn.rehearsal.call")},
		{"watch-lobby", sample.Watching(c.Lobby(func(l *api.Lobby) { l.Me = -1 })), nil},
		{"watch-nomination", sample.Watching(c.At(card, sample.LateTurn, sample.AsWatcher)), nil},
		{"watch-night", sample.Watching(c.At(card, sample.FirstBeat, sample.AsWatcher, sample.InBothVoices)), nil},
		{"watch-call", sample.Watching(sample.Eight.InScene(card, sample.Call, sample.AsWatcher)), func(r *rig) { r.wait(twilight) }},
		{"watch-defence", c.At(card, sample.Defence, sample.AsWatcher), nil},
		{"watch-lynched", sample.Watching(c.At(card, sample.Lynched, sample.AsWatcher)), nil},
		{"watch-end", c.At(card, sample.Ending, sample.AsWatcher), nil},
		{"watch-abandoned", c.At(card, sample.Ending, sample.AsWatcher, sample.Abandoned), nil},
		{"watch-replay", c.At(card, sample.HouseEnd, sample.AsWatcher), until(sample.Replaying)},
		{"watch-jester-end", c.At(card, sample.Ending, sample.Fooled, sample.AsWatcher), nil},
		{"watch-jester-replay", c.At(card, sample.Ending, sample.Fooled, sample.AsWatcher), until(sample.Replaying)},
		{"watch-honours", c.WithPast(c.At(game.Seer, sample.Ending, sample.AsWatcher, sample.Haunted)), until(sample.Honouring)},
		{"watch-fouled", c.At(card, sample.Ending, sample.AsWatcher, sample.Fouled), nil},
		{"watch-absent", sample.Hosted(c.Waiting(api.Absent)[0]), nil},
		{"give-up", c.Waiting(api.TooFew)[0], taps("app.give-up.do")},
		{"given-up", c.GivenUp(), nil},
		{"hand-over", c.Lobby(), func(r *rig) { seat(2)(r); taps("app.hand-over.button")(r) }},
		{"lobby-ready", c.Lobby(func(l *api.Lobby) { l.Members[l.Me].Accepted = true }), nil},
		{"card-picker", sample.Twelve.Lobby(), func(r *rig) { r.app.model.Do(screen.OpenCardPicker.Action()) }},
		{"opener-rules", sample.ForOthers(), func(r *rig) { r.app.model.Do(screen.OpenDeckEditor.Action()) }},
		{"removal", c.Lobby(), func(r *rig) { seat(2)(r); taps("app.lobby.remove")(r) }},
		{"who", c.At(card, sample.Debate, sample.Shared), taps("turns.look.open")},
		{"code", c.At(card, sample.Dealt, sample.InTurn(api.ReadCard)), func(r *rig) { r.wait(time.Second); taps("turns.code.open")(r); r.tap("7") }},
	}
	for _, s := range c.SharedScreens(card) {
		all = append(all, stop{s.Name, s.Snapshot, func(r *rig) { r.wait(time.Second) }})
	}
	for _, v := range c.Going() {
		all = append(all, stop{v.Name, v.Snapshot, func(r *rig) { r.app.model.Do(v.Action); r.settle() }})
	}
	for _, s := range sample.Scenes() {
		opened := func(r *rig) { r.wait(twilight) }
		all = append(all,
			stop{"scene-" + s.Name, c.InScene(card, s), opened},
			stop{"watch-scene-" + s.Name, sample.Watching(c.InScene(card, s, sample.AsWatcher, sample.InBothVoices)), opened},
		)
	}
	for _, why := range api.Reasons() {
		for _, s := range c.Waiting(why) {
			all = append(all, stop{"wait-" + string(why), s, nil})
		}
	}
	return all
}

func TestScreensFit(t *testing.T) {
	for _, c := range []sample.Cast{sample.Eight, sample.Twelve, sample.Crowd} {
		for _, language := range words.Languages() {
			for i, s := range append(screens(c), pastScreens(c)...) {
				name := fmt.Sprintf("%d-%s-%02d-%s", len(c), language, i, s.name)
				t.Run(name, func(t *testing.T) {
					withRig(t, func(r *rig) {
						r.speak(language)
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
	for _, c := range []sample.Cast{sample.Crowd[:roomyTable], sample.Crowd} {
		for name, snapshot := range map[string]api.Snapshot{
			"lobby":       c.Lobby(sample.Hosting(0)),
			"one-bot":     c.Lobby(),
			"two-people":  c.Lobby(sample.Hosting(len(c) - 2)),
			"outnumbered": c.Lobby(sample.Unattended(len(c) / 2)),
			"guests":      c.Lobby(sample.Guests(len(c) - 1)),
			"split":       c.At(card, sample.Debate, sample.Cheated),
			"dealt":       c.At(card, sample.Dealt),
			"lynched":     c.At(card, sample.Lynched),
			"dawn":        c.At(card, sample.Debate, sample.AtDawn),
			"my-turn":     c.At(card, sample.MyTurn),
			"ghost":       c.At(card, sample.LateTurn, sample.AsGhost),
			"third-beat":  c.At(card, sample.ThirdBeat),
			"quick-vote":  c.At(card, sample.QuickVote),
			"paused":      c.At(card, sample.Debate, sample.Paused),
			"missing":     c.At(card, sample.LateTurn, sample.Missing),
			"requested":   c.At(card, sample.LateTurn, sample.Missing, sample.Requested(false)),
			"leaver":      c.At(card, sample.MyTurn, sample.Departed(1)),
			"offers":      c.At(card, sample.Debate, sample.Offering(3)),
			"gone":        c.At(card, sample.Debate, sample.Departed(0), sample.Needed),
			"must-wake":   c.At(card, sample.Debate, sample.Stalled),
		} {
			t.Run(fmt.Sprint(len(c), "-", name), func(t *testing.T) {
				withRig(t, func(r *rig) {
					r.show(snapshot)
					for _, language := range words.Languages() {
						r.speak(language)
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
