package web

import (
	"fmt"
	"io"
	"reflect"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"lupus/game"
	"lupus/p2p"
	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/internal/model"
	"lupus/ui/internal/sample"
	"lupus/ui/internal/screen"
	"lupus/ui/web/internal/post"
	"lupus/ui/words"
)

// A stop on the tour of the screens is a snapshot, and what the guest does from there.
type stop struct {
	name     string
	snapshot api.Snapshot
	then     func(*guest)
}

func does(verbs ...screen.Verb) func(*guest) {
	return func(g *guest) {
		for _, v := range verbs {
			g.do(screen.Action{Verb: v})
		}
	}
}

func gives(a screen.Action) func(*guest) { return func(g *guest) { g.do(a) } }
func holds(s screen.Secret) func(*guest) { return gives(screen.Action{Verb: "press", Text: string(s)}) }

// onSite starts the page afresh from a site, at an address with the given fragment.
func onSite(fragment string, barrier screen.Barrier, then ...func(*guest)) func(*guest) {
	return func(g *guest) {
		settings := fixed{Name: "Mina", Language: g.model.Catalog().Language()}
		g.model.Close()
		g.model = model.NewOnSite(g, settings, fragment, func(p2p.Scan) (api.Device, error) { return g.device, nil })
		g.model.SetBarrier(barrier)
		g.view()
		for _, step := range then {
			step(g)
		}
	}
}

func changesRules(c sample.Cast) func(*guest) {
	return func(g *guest) {
		s := c.AtLaptop(false, 0)
		sample.AllHouse.InLobby(s.Table.Lobby)
		g.device.Show(s)
		g.view()
	}
}

// settles waits until a shared device that has changed hands takes taps.
func settles(*guest) { time.Sleep(time.Second) }

func holdsInTurn(g *guest) { g.do(g.view().Screen.Page.Game.HoldButtons[0].Press) }

func choosesCode(g *guest) {
	settles(g)
	g.do(g.view().Screen.Page.Game.Content.Buttons[0].Action)
	g.do(screen.Action{Verb: "type-digit", Text: "7"})
}

func onTV(g *guest) { g.display = screen.Display{Large: true} }

// onTVUntil lets the table screen move on by itself, until it shows something.
func onTVUntil(shown func(screen.Page) bool) func(*guest) {
	return func(g *guest) {
		onTV(g)
		limit := time.Now().Add(5 * time.Minute)
		for s := g.view().Screen; !shown(s.Page); s = g.view().Screen {
			if s.Lasts == 0 || time.Now().After(limit) {
				panic("the table screen never comes to it")
			}
			time.Sleep(s.Lasts)
		}
	}
}

func stops(c sample.Cast) []stop {
	const card = game.Werewolf
	online, past := api.Snapshot{Online: true}, c.WithPast(api.Snapshot{Online: true})
	debate, turn, vote := c.At(card, sample.Debate), c.At(card, sample.MyTurn), c.At(card, sample.LynchVote)
	missing := c.At(card, sample.LateTurn, sample.Missing, sample.Requested(false))
	rivalled := c.At(card, sample.LateTurn, sample.Missing, sample.Requested(false), sample.Rivalled(false))
	spare := c.At(card, sample.Debate, sample.AsWatcher, sample.Missing)
	watched := func(m sample.Moment) api.Snapshot { return sample.Watching(c.At(card, m, sample.AsWatcher)) }
	reads := func(open func() (io.ReadCloser, error)) func(*guest) {
		return func(g *guest) { g.model.Read("friday.lupus", open) }
	}
	all := []stop{
		{"home", sample.Nearby(c), nil},
		{"host-gone", online, func(*guest) { time.Sleep(time.Minute) }},
		{"other-version", api.Snapshot{Nearby: []api.Listing{{Version: protocol.WireVersion + 1}}}, nil},
		{"table-full", sample.Nearby(c), func(g *guest) { g.device.Refuse(api.ErrTableFull); does("sit")(g) }},
		{"joining", online, does("sit")},
		{"site", api.Snapshot{}, onSite("", "")},
		{"site-bad-scan", api.Snapshot{}, onSite("nonsense", "")},
		{"site-reaching", api.Snapshot{}, onSite(sample.Scan, "")},
		{"site-scanned", sample.Nearby(c), onSite(sample.Scan, "")},
		{"site-silent", api.Snapshot{}, onSite(sample.Scan, "", func(*guest) { time.Sleep(time.Minute) })},
		{"site-denied", api.Snapshot{}, onSite(sample.Scan, screen.Denied)},
		{"site-unable", api.Snapshot{}, onSite(sample.Scan, screen.Unable)},
		{"site-other-version", api.Snapshot{Online: true, Nearby: []api.Listing{{Version: protocol.WireVersion + 1}}}, onSite(sample.Scan, "")},
		{"site-by-code", api.Snapshot{}, onSite("", "", does("open-by-code"))},
		{"site-unanswered", api.Snapshot{}, onSite("", "", func(g *guest) { g.device.Refuse(api.ErrNoAnswer) }, does("open-by-code", "join-by-code"))},
		{"site-lobby", sample.WithSite(c.Lobby(sample.Hosting(0), sample.FromSite)), onSite("", "")},
		{"site-which-table", sample.Elsewhere(c.Lobby(), true), onSite(sample.Scan, "")},
		{"site-cut-off", c.Waiting(api.CutOff)[1], onSite("", "")},
		{"site-cut-off-denied", c.Waiting(api.CutOff)[1], onSite("", screen.Denied)},
		{"practice", online, does("open-practice")},
		{"no-storage", api.Snapshot{Trouble: api.ErrNoStorage}, nil},
		{"other-tab", api.Snapshot{Trouble: api.ErrOtherTab}, nil},
		{"lobby-empty", sample.ForOthers(), nil},
		{"lobby", c.Lobby(sample.Guests(3)), nil},
		{"lobby-shared", c.Lobby(sample.Sharers(game.SeatsOf(0, 2), game.SeatsOf(3, 4), game.SeatsOf(5, 6))), nil},
		{"add-player", c.Lobby(sample.Sharers(game.SeatsOf(0, 1))), does("open-add-player")},
		{"fair-play-shared", c.Lobby(sample.Sharers(game.SeatsOf(0, 1), game.SeatsOf(3, 5))), does("open-fair-play")},
		{"one-phone", c.OnOnePhone(), nil},
		{"lobby-warned", c.Lobby(sample.Unattended(len(c) / 2)), nil},
		{"lobby-changed", c.AtLaptop(false, 0), changesRules(c)},
		{"fair-play", c.AtLaptop(false, 2), does("open-fair-play")},
		{"fair-play-changed", c.AtLaptop(false, 0), func(g *guest) { changesRules(c)(g); does("open-fair-play")(g) }},
		{"invite", c.AtLaptop(false, 0), does("open-invite")},
		{"site-invite", sample.WithSite(c.Lobby(sample.FromSite)), onSite("", "", does("open-invite"))},
		{"lobby-moving", c.Lobby(), gives(screen.Action{Verb: "pick-up", Text: c[2]})},
		{"lobby-misdeal", c.Lobby(func(l *api.Lobby) {
			l.Redeals, l.Misdeal = 1, []api.Blame{{Name: c[4], Offence: protocol.MissedDeal}}
		}), nil},
		{"deck-editor", c.Lobby(), does("open-deck-editor")},
		{"card-picker", c.Lobby(), func(g *guest) {
			does("open-card-picker")(g)
			g.do(screen.Action{Verb: "touch-card", Text: game.Mythomaniac.String()})
		}},
		{"card-picker-crowded", c[:5].Lobby(sample.Overdealt), does("open-card-picker")},
		{"house-rules", c.Lobby(sample.AllHouse.InLobby), does("open-house-rules")},
		{"third-beat", c.At(card, sample.ThirdBeat), nil},
		{"last-shot", c.At(game.Hunter, sample.LastShot), nil},
		{"chain-dawn", c.At(card, sample.ChainDawn, sample.AtDawn), nil},
		{"quick-vote", c.At(card, sample.QuickVote), nil},
		{"spared", c.At(card, sample.Spared), nil},
		{"deal", c.At(card, sample.Dealing), nil},
		{"dealt", c.At(card, sample.Dealt), nil},
		{"card", c.At(game.Seer, sample.Lynched), holds(screen.CardSecret)},
		{"card-dealt", c.At(card, sample.Dealt), holds(screen.CardSecret)},
		{"card-large", c.At(game.Seer, sample.Lynched, sample.ForFamily), holds(screen.CardSecret)},
		{"card-everyone", c.At(game.Seer, sample.Debate, sample.Seeing), holds(screen.CardSecret)},
		{"card-untold", c.At(game.Seer, sample.Debate, sample.Untold), holds(screen.CardSecret)},
		{"night", c.At(card, sample.FirstBeat, func(g *api.Game) { g.Choice = 3 }), nil},
		{"note", c.At(card, sample.FirstBeat, func(g *api.Game) { g.Choice = 3 }), holds(screen.NoteSecret)},
		{"dawn", c.At(card, sample.Debate, sample.AtDawn), nil},
		{"debate", debate, nil},
		{"my-turn", turn, gives(screen.Action{Verb: "mark", Step: turn.Table.Game.Step, Seat: 3})},
		{"nomination", c.At(card, sample.LateTurn, sample.AsGhost), nil},
		{"defence", c.At(card, sample.Defence), nil},
		{"vote", vote, func(g *guest) { g.do(g.view().Screen.Page.Game.Content.Dock.Suspects[0].Tap) }},
		{"lynched", c.At(card, sample.Lynched), nil},
		{"rename", c.Lobby(), does("open-rename")},
		{"pardoned", c.At(card, sample.Lynched, sample.Pardoned), nil},
		{"history", c.At(card, sample.Lynched), does("open-history")},
		{"share", c.At(card, sample.Ending), does("open-share")},
		{"menu", debate, does("open-menu")},
		{"cards-in-play", debate, does("open-menu", "open-cards-in-play")},
		{"leave", debate, does("open-leave")},
		{"paused", c.At(card, sample.Debate, sample.Paused), nil},
		{"missing", missing, nil},
		{"approval", missing, gives(screen.Action{Verb: "open-approval", ID: missing.Table.Game.Requests[0].ID})},
		{"approval-rivalled", rivalled, gives(screen.Action{Verb: "open-approval", ID: rivalled.Table.Game.Requests[0].ID})},
		{"approval-alike", c.At(card, sample.LateTurn, sample.Missing, sample.Requested(false), sample.Rivalled(true)), nil},
		{"watching", spare, nil},
		{"spare-seats", spare, does("open-spare-seats")},
		{"spare", c.At(card, sample.Debate, sample.AsWatcher, sample.Requested(true)), nil},
		{"must-wake", c.At(card, sample.Debate, sample.Stalled), nil},
		{"by-code", c.At(card, sample.Debate, sample.Stalled), does("open-by-code")},
		{"give-up", c.Waiting(api.TooFew)[0], does("open-give-up")},
		{"cannot-abandon", c.At(card, sample.Debate, sample.Stalled), does("open-abandon")},
		{"given-up", c.GivenUp(), nil},
		{"hand-over", c.Lobby(), gives(screen.Action{Verb: "open-hand-over", Text: c[2]})},
		{"lobby-ready", c.Lobby(func(l *api.Lobby) { l.Members[l.Me].Accepted = true }), nil},
		{"removal", c.Lobby(), gives(screen.Action{Verb: "open-removal", Text: c[2]})},
		{"who", c.At(card, sample.Debate, sample.Shared), does("open-who")},
		{"code", c.At(card, sample.Dealt, sample.InTurn(api.ReadCard)), choosesCode},
		{"turn-held", c.At(card, sample.FirstBeat, sample.InTurn(api.Pick)), holdsInTurn},
		{"other-game", sample.Elsewhere(debate, true), nil},
		{"moved-on", sample.Elsewhere(c.Waiting(api.CutOff)[1], false), nil},
		{"scan-closed", api.Snapshot{Online: true, Nearby: sample.Nearby(c).Nearby, ScanClosed: true}, nil},
		{"split", c.At(card, sample.Debate, sample.Cheated), nil},
		{"end-checking", c.At(card, sample.Ending, func(g *api.Game) { g.Result.Report = nil }), nil},
		{"end", c.WithPast(c.At(card, sample.Ending, sample.WithGuests)), nil},
		{"end-jester", c.At(card, sample.Ending, sample.Fooled), nil},
		{"end-abandoned", c.At(card, sample.Ending, sample.Abandoned), nil},
		{"learn", online, does("open-learn")},
		{"gallery", online, does("open-gallery")},
		{"gallery-table", debate, does("open-gallery")},
		{"legend", online, does("open-legend")},
		{"rehearsal", online, does("rehearse")},
		{"rehearsal-card", online, func(g *guest) { does("rehearse")(g); holds(screen.CardSecret)(g) }},
		{"past", past, does("open-past-games")},
		{"past-game", past, gives(screen.Action{Verb: "open-past-game", Text: "c"})},
		{"past-damaged", past, gives(screen.Action{Verb: "open-past-game", Text: "a"})},
		{"record-refused", online, reads(func() (io.ReadCloser, error) { return nil, protocol.ErrNotRecord })},
		{"about", online, does("open-about")},
		{"licence", online, gives(screen.Action{Verb: "open-licence", Text: "Lupus"})},
		{"tv-lobby-opener", sample.ForOthers(), onTV},
		{"tv-lobby", sample.Watching(c.Lobby(func(l *api.Lobby) { l.Me = -1 })), onTV},
		{"tv-nomination", watched(sample.LateTurn), onTV},
		{"tv-empty", sample.ForOthers(), onTV},
		{"tv-call", sample.Watching(sample.Eight.InScene(card, sample.Call, sample.AsWatcher)), onTV},
		{"tv-defence", watched(sample.Defence), onTV},
		{"tv-absent", sample.Hosted(c.Waiting(api.Absent)[0]), onTV},
		{"tv-abandoned", sample.Watching(c.At(card, sample.Ending, sample.AsWatcher, sample.Abandoned)), onTV},
		{"tv-end", watched(sample.Ending), onTV},
		{"tv-replay", watched(sample.HouseEnd), onTVUntil(sample.Replaying)},
		{"tv-honours", c.WithPast(sample.Watching(c.At(game.Seer, sample.Ending, sample.AsWatcher, sample.Haunted))), onTVUntil(sample.Honouring)},
		{"tv-jester-replay", c.At(card, sample.Ending, sample.Fooled, sample.AsWatcher), onTVUntil(sample.Replaying)},
		{"tv-fouled", c.At(card, sample.Ending, sample.AsWatcher, sample.Fouled), onTV},
		{"tv-fouled-replay", c.At(card, sample.Ending, sample.AsWatcher, sample.Fouled), onTVUntil(sample.Replaying)},
		{"tv-audit", watched(sample.Ending), func(g *guest) { onTV(g); does("open-audit")(g) }},
	}
	for _, v := range c.Going() {
		all = append(all, stop{v.Name, v.Snapshot, gives(v.Action)})
	}
	for _, s := range c.SharedScreens(card) {
		all = append(all, stop{s.Name, s.Snapshot, settles})
	}
	for _, s := range sample.Scenes() {
		all = append(all,
			stop{"scene-" + s.Name, c.InScene(card, s), nil},
			stop{"tv-scene-" + s.Name, sample.Watching(c.InScene(card, s, sample.AsWatcher, sample.InBothVoices)), onTV},
		)
	}
	for _, why := range api.Reasons() {
		for i, s := range c.Waiting(why) {
			all = append(all, stop{fmt.Sprint("wait-", why, "-", i+1), s, nil})
		}
	}
	for i := range 8 {
		all = append(all, stop{fmt.Sprint("lesson-", i+1), online, gives(screen.Action{Verb: "open-lesson", Number: i})})
	}
	for _, i := range []int{4, 6, 7} { // those whose picture follows the table
		all = append(all, stop{fmt.Sprint("lesson-table-", i+1), c.At(card, sample.QuickLynch), gives(screen.Action{Verb: "open-lesson", Number: i})})
	}
	return all
}

// readmeLobbies are those of tables that follow the README, at every size, as they
// rest and with a seat picked up. Each has "usual" or "long" names.
func readmeLobbies() (all []stop) {
	for names, cast := range map[string]sample.Cast{"usual": sample.Full, "long": sample.Crowd} {
		for n := 1; n <= len(cast); n++ {
			seated, bots := n%2 == 0, min(n%4, max(n-2, 0))
			s, name := cast[:n].AtLaptop(seated, bots), fmt.Sprint(names, "-", n)
			s.Table.Lobby.Members[n/2].Reachable = false // so that some seat wears three badges
			s.Table.Lobby.Members[n/2].Accepted = true
			all = append(all, stop{name, s, nil}, stop{name + "-moving", s, gives(screen.Action{Verb: "pick-up", Text: cast[n/3]})})
		}
	}
	return all
}

// markup is a name that would be an element, were it ever taken for HTML.
const markup = "<img src=x onerror=alert(1)>"

// tour returns the views that the tests in a browser draw, by names such as "8/en/night".
func tour(t *testing.T) map[string]post.View {
	views := map[string]post.View{}
	visit := func(prefix string, l words.Language, all []stop) {
		for _, s := range all {
			views[prefix+"/"+string(l)+"/"+s.name] = viewAt(t, l, s)
		}
	}
	var hostile sample.Cast
	for i := range sample.Eight {
		hostile = append(hostile, fmt.Sprint(markup, i))
	}
	everyBlock := viewAt(t, words.English, stop{"", api.Snapshot{}, does("open-menu")})
	everyBlock.Screen.Sheet.Blocks = sample.Blocks()
	views["8/en/every-block"] = everyBlock
	visit("markup", words.English, stops(hostile))
	for _, l := range words.Languages() {
		for _, c := range []sample.Cast{sample.Eight, sample.Twelve, sample.Crowd} {
			visit(fmt.Sprint(len(c)), l, stops(c))
		}
		visit("readme", l, readmeLobbies())
		for _, card := range game.Cards() {
			m := sample.Moment{Night: 2, Phase: game.FirstBeat}
			night := sample.Seventeen.At(game.Villager, m, sample.Seventeen.Holding(card, m))
			dealt := sample.Seventeen.At(game.Villager, sample.Dealt, sample.Seventeen.Holding(card, sample.Dealt))
			family := sample.Seventeen.At(game.Villager, m, sample.Seventeen.Holding(card, m), sample.ForFamily)
			visit(card.String(), l, []stop{
				{"covered", night, nil}, {"card", night, holds(screen.CardSecret)}, {"note", night, holds(screen.NoteSecret)},
				{"first-look", dealt, holds(screen.CardSecret)}, {"large", family, holds(screen.CardSecret)},
			})
		}
	}
	return views
}

// A guest is a browser's model on a made-up device.
type guest struct {
	model   *model.Model
	device  *sample.Device
	display screen.Display
	posted  chan func()
}

func viewAt(t *testing.T, l words.Language, s stop) (f post.View) {
	synctest.Test(t, func(*testing.T) {
		g := &guest{
			device: sample.NewDevice(), display: screen.Display{Short: true}, posted: make(chan func(), 100),
		}
		g.model = model.NewGuest(g, fixed{Name: "Mina", Language: l}, func() (api.Device, error) { return g.device, nil })
		defer func() { g.model.Close() }()
		g.model.SetAudio(screen.Audio{Plays: true})
		g.view()
		g.device.Show(s.snapshot)
		g.view()
		if s.then != nil {
			s.then(g)
		}
		f = g.view()
	})
	return f
}

func (g *guest) do(a screen.Action) {
	g.model.Do(a)
	g.view()
}

// view lets the device answer, and returns what is then shown.
func (g *guest) view() post.View {
	for synctest.Wait(); len(g.posted) > 0; synctest.Wait() {
		(<-g.posted)()
	}
	g.model.Tick(g.display)
	return post.View{Screen: g.model.Screen(), Language: g.model.Catalog().Language()}
}

func (g *guest) Later(f func())                  { g.posted <- f }
func (*guest) Redraw()                           {}
func (*guest) Save(screen.File)                  {}
func (*guest) PickRecord(screen.Picker)          {}
func (*guest) Copy(string)                       {}
func (*guest) Picture(screen.Recap, screen.File) {}
func (*guest) Fill(bool)                         {}

// fixed is a [model.Store] that never changes.
type fixed screen.Settings

func (f fixed) Load() screen.Settings { return screen.Settings(f) }
func (fixed) Save(screen.Settings)    {}

// The browser then checks that every word of these is drawn.
func TestTheTourHasEveryKindOfPageAndSheet(t *testing.T) {
	seen := map[string]bool{}
	for kind := range strings.FieldsSeq(`question menu practice by-code joining deck-editor card-picker house-rules cards-in-play spare-seats
		invite add-player fair-play rename history share audit learn lesson gallery legend who code past-games record about licence`) {
		seen[kind] = false // not wifi, which only an installed device offers
	}
	note := func(part any) {
		v := reflect.Indirect(reflect.ValueOf(part))
		for f, value := range v.Fields() {
			name := v.Type().Name() + "." + f.Name
			seen[name] = seen[name] || !value.IsZero()
		}
	}
	for _, s := range stops(sample.Eight) {
		shown := viewAt(t, words.English, s).Screen
		note(shown.Page)
		if shown.Sheet != nil {
			note(shown.Sheet)
			seen[shown.Sheet.Kind] = true
		}
		if shown.Page.TableScreen != nil {
			note(shown.Page.TableScreen)
		}
	}
	for name, visited := range seen {
		if !visited {
			t.Errorf("no stop has %s: draw it in the page, and add one", name)
		}
	}
}
