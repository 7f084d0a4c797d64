package screen

import (
	"encoding/json"
	"reflect"
	"slices"
	"strconv"
	"sync"

	"lupus/game"
	"lupus/game/bot"
	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/words"
)

// A SetUp is a named deck and kind of day.
type SetUp string

// The set-ups.
const (
	Classic SetUp = "classic"
	Quick   SetUp = "quick"
	Party   SetUp = "party"
)

// SetUps returns them all, the default first.
func SetUps() []SetUp { return []SetUp{Classic, Quick, Party} }

// Apply changes a table's settings to the set-up's, and leaves its size, timers and ceremony alone.
func (u SetUp) Apply(s *api.Settings) {
	s.Wolves, s.QuickDay, s.Reveal, s.Custom, s.Specials = 0, u == Quick, u != Classic, u == Party, nil
	if u == Party {
		s.Specials = []game.Card{game.Hunter, game.Cupid, game.Witch}
	}
}

func (u SetUp) describes(s api.Settings) bool {
	s.Specials = only(s.Custom, slices.Sorted(slices.Values(s.Specials)))
	applied := s
	u.Apply(&applied)
	return reflect.DeepEqual(s, applied)
}

// HouseRules are the settings that few tables change. Only the keeper can press anything.
type HouseRules struct {
	Wolves      Stepper
	Lean        string
	Rules       []Toggle
	TimersLabel string
	Timers      []Stepper
	Refusal     string // why these settings make no game
}

func (l lobby) houseRules() Sheet {
	s := l.Settings
	h := &HouseRules{
		Wolves: l.wolves(), Lean: l.lean(), TimersLabel: l.Say("app.settings.timers"), Refusal: l.refusal(),
		Rules: []Toggle{
			l.rule("app.settings.quick", s.QuickDay, func(s *api.Settings) {
				s.QuickDay, s.Specials = !s.QuickDay, slices.DeleteFunc(slices.Clone(s.Specials), func(c game.Card) bool { return c == game.Owl })
			}),
			l.rule("app.settings.reveal", s.Reveal, func(s *api.Settings) { s.Reveal = !s.Reveal }),
		},
	}
	for t, seconds := range s.Lengths() {
		if t := protocol.Timer(t); t != protocol.DefenceTimer || !s.QuickDay {
			h.Timers = append(h.Timers, l.timer(t, seconds))
		}
	}
	reset := l.configure(func(s *api.Settings) { s.Wolves, s.Timers = 0, protocol.Timers{} })
	usual := secondary(l.Say("app.settings.usual"), only(s.Wolves != 0 || s.Timers != protocol.Timers{}, reset))
	return Sheet{Title: l.Say("app.settings.house"), HouseRules: h, Buttons: []Button{usual, primary(l.Say("app.done"), doDismiss.action())}}
}

func (l lobby) stepper(label, value string, less, more Action) Stepper {
	what := words.Text("What", label)
	return Stepper{label, value, Icon{MinusGlyph, l.Say("app.settings.less", what), less}, Icon{PlusGlyph, l.Say("app.settings.more", what), more}}
}

// wolves follows the table's size until the keeper chooses a number, even the usual one.
func (l lobby) wolves() Stepper {
	usual, most := game.UsualWolves(l.size()), game.MostWolves(l.size())
	now := l.Settings.Wolves
	if now == 0 {
		now = usual
	}
	set := func(n int) Action {
		return only(1 <= n && n <= most, l.configure(func(s *api.Settings) { s.Wolves = n }))
	}
	return l.stepper(l.Say("app.settings.wolves"), strconv.Itoa(now), set(min(now-1, most)), set(now+1))
}

// timer likewise follows the pace.
func (l lobby) timer(t protocol.Timer, seconds int) Stepper {
	stride := 5
	if t == protocol.DebateTimer {
		stride = 30
	}
	set := func(n int) Action {
		return only(t.Check(n) == nil, l.configure(func(s *api.Settings) { s.Timers[t] = n }))
	}
	return l.stepper(l.Timer(t), words.Seconds(seconds), set((seconds-1)/stride*stride), set((seconds/stride+1)*stride))
}

// lastLean spares every frame of a lobby a simulation.
var lastLean struct {
	sync.Mutex
	of   game.Rules
	lean bot.Lean
}

func (l lobby) lean() string {
	if l.Rules.Check() != nil {
		return ""
	}
	lastLean.Lock()
	defer lastLean.Unlock()
	if lastLean.of != l.Rules {
		lastLean.of, lastLean.lean = l.Rules, bot.Leaning(l.Rules)
	}
	return l.Lean(lastLean.lean)
}

// rememberTable keeps what the person has chosen as a keeper, for their next table.
func (m *Model) rememberTable(s api.Settings) {
	s.Players = 0
	text, _ := json.Marshal(s) // plain data
	m.settings.Table = string(text)
	m.store.Save(m.settings)
}

// recallTable gives a table the person's last settings, if they come to it as its
// keeper and nobody has chosen any.
func (m *Model) recallTable() {
	t, l := m.snapshot.Table, lobbyOf(m.snapshot)
	if l == nil || l.Me < 0 || t.ID == m.recalledFor {
		return
	}
	m.recalledFor = t.ID
	last := api.Settings{}
	untouched := api.Settings{Players: l.Settings.Players, Pace: only(l.Settings.Pace == api.Normal, api.Normal)}
	if keeps(l) && !t.Practice && reflect.DeepEqual(l.Settings, untouched) && json.Unmarshal([]byte(m.settings.Table), &last) == nil {
		last.Players = l.Settings.Players
		m.send(api.Configure{Settings: last})
	}
}
