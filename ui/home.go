package ui

import (
	"context"
	"math/rand/v2"
	"strings"
	"time"

	"lupus/game"
	"lupus/p2p"
	"lupus/protocol"
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/words"
)

// A door is the state of the way in: the home screen and its sheets.
type door struct {
	shut    bool      // the device is at a table, but the player has yet to resume
	since   time.Time // browsing began
	alias   int       // picks the ready-made name
	code    string
	players int                // at a practice table
	joining context.CancelFunc // while a join is under way, or a record is being read
}

func newDoor() door { return door{alias: rand.IntN(1 << 16), players: game.MinPlayers} }

// searchTime is how long the list may stay empty before the app offers help.
const searchTime = 6 * time.Second

// canWait reports whether the table that the device came back to can wait for a
// tap on Resume. A game with other people cannot: its clock is running.
func canWait(s *p2p.Snapshot) bool {
	g := gameOf(s)
	return s.Table != nil && (s.Table.Practice || g != nil && g.Result != nil)
}

func (a *app) splash() page { return page{name: "splash", scene: a.banner()} }

func (a *app) banner() kit.Node {
	size, height := float32(38), float32(240)
	if window := a.stage.Size(); isWide(window) && window.Height > 500 {
		size, height = 64, 460
	}
	return kit.Within(pageWidth, height, kit.Spaced(0,
		kit.Grow(kit.Picture(look.Village, 80)),
		kit.Title(a.Say("app.name")).Sized(size),
		aside(a.Say("app.home.tagline")),
	))
}

func (a *app) home() page {
	p := page{name: "home", left: kit.Width(80, a.languageSwitch()), right: a.menuIcon(), scene: a.banner()}
	if t := a.snapshot.Table; t != nil {
		return a.resume(p, t)
	}
	p.notes = kit.Column(
		kit.Label(a.Say("app.home.your-name")),
		kit.Field{
			Name: "name", Text: a.host.Preferences().String(prefName), Hint: a.alias(),
			OnChange: func(name string) { a.host.Preferences().SetString(prefName, name) },
		},
		kit.Space(0),
		kit.Label(a.Say("app.home.nearby")),
		a.nearby(),
	)
	p.actions = kit.Column(
		kit.Primary(a.Say("app.home.start"), func() { a.hostTable(p2p.Opening{}) }),
		kit.Row(
			kit.Secondary(a.Say("app.home.practise"), a.opens(a.practice)),
			kit.Secondary(a.Say("app.home.by-code"), a.opens(a.byCode)),
		),
		kit.Row(a.learnLink(), a.pastLink()),
	)
	return p
}

func (a *app) resume(p page, t *p2p.Table) page {
	p.notes = announcement(a.Say("app.home.at-table"))
	if t.Game != nil {
		title, moment := a.play().heading()
		p.notes = announcement(a.Say("app.home.at-table"), title+" · "+moment)
	}
	p.actions = kit.Column(
		kit.Primary(a.Say("app.home.resume"), a.changes(func() {
			a.door.shut = false
			if t.Practice && t.Game != nil && t.Game.PausedBy != game.NoSeat {
				a.send(Device.Resume)
			}
		})),
		kit.Secondary(a.Say("app.leave.title"), a.opens(a.leave)),
	)
	return p
}

func (a *app) nearby() kit.Node {
	var tables []kit.Node
	for _, l := range a.snapshot.Nearby {
		join := func(ctx context.Context, d Device, v p2p.Visitor) error { return d.Join(ctx, l.ID, v) }
		title, state := a.Listing(l)
		if l.Version != protocol.Version {
			tables = append(tables, kit.Item(title, state, "", a.changes(func() { a.complain(&p2p.VersionError{Theirs: l.Version}) })))
			continue
		}
		tables = append(tables, kit.Row(
			kit.Item(title, state, a.Say("app.join.join"), func() { a.join(join, false) }),
			kit.Width(68, kit.Link(a.Say("app.join.watch"), func() { a.join(join, true) })),
		))
	}
	switch {
	case tables != nil:
		return kit.Column(tables...)
	case !a.snapshot.Online:
		return kit.Panel(kit.Small(a.Error(p2p.ErrNoNetwork)))
	case a.before(a.door.since.Add(searchTime)):
		return kit.Panel(kit.Strong(a.Say("app.home.looking")).In(look.Mist), kit.Small(a.Say("app.home.same-wifi")))
	}
	return kit.Item(a.Say("app.join.none"), a.Say("app.home.still-looking"), a.Say("app.home.why"), a.opens(a.noTable))
}

// alias is the name of a player who types none.
func (a *app) alias() string {
	all := strings.Fields(a.Say("app.home.aliases"))
	return all[a.door.alias%len(all)]
}

// visitor returns the player as they come to a table, or says why they cannot.
func (a *app) visitor() (v p2p.Visitor, ok bool) {
	typed := a.host.Preferences().String(prefName)
	if strings.TrimSpace(typed) == "" {
		typed = a.alias()
	}
	name, err := game.CleanName(typed)
	a.complain(err)
	a.redraw()
	return p2p.Visitor{Name: name}, err == nil
}

func (a *app) hostTable(o p2p.Opening) {
	var ok bool
	if o.Visitor, ok = a.visitor(); ok {
		a.sends(func(d Device) error { return d.Host(o) })()
	}
}

func (a *app) practice() sheet {
	n := a.door.players
	rules, _ := p2p.Settings{}.Rules(n) // there is a suggested deck for every size
	step := func(by int) func() {
		return when(game.MinPlayers <= n+by && n+by <= game.MaxPlayers, a.changes(func() { a.door.players += by }))
	}
	return sheet{
		title: a.Say("app.home.practise"),
		body: kit.Column(
			kit.Small(a.Say("app.practice.about")),
			kit.Panel(kit.Row(
				kit.Step(look.Minus, a.Say("app.practice.fewer"), step(-1)),
				kit.Middle(kit.Title(a.Say("app.practice.players", words.Count(n)))),
				kit.Step(look.Plus, a.Say("app.practice.more"), step(+1)),
			)),
			kit.Between(56, 72, aside(a.Deck(rules.Deck))),
		),
		actions: kit.Primary(a.Say("app.practice.start"), func() { a.hostTable(p2p.Opening{Practice: true, Bots: n - 1}) }),
	}
}
