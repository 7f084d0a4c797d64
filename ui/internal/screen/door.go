package screen

import (
	"context"
	"errors"
	"math/rand/v2"
	"strings"
	"time"

	"lupus/game"
	"lupus/p2p/api"
)

// A door is the state of the way in: Home and its sheets.
type door struct {
	shut     bool        // the device is at a table, but the person has yet to go back to it
	since    time.Time   // browsing began, or last had a table to show
	declined api.TableID // was scanned, but the person stays with their game
	alias    int         // picks the ready-made name
	code     string
	unlinked error              // why that code led nowhere, on a site
	players  int                // at a practice table
	cancel   context.CancelFunc // while a join is under way, or a record is being read
}

func newDoor() door { return door{alias: rand.IntN(1 << 16), players: game.UsualPlayers} }

func (d *door) giveUp() {
	if d.cancel != nil {
		d.cancel()
	}
}

// canWait reports whether the table that the device came back to can wait for a
// tap on Resume. A game with other people cannot: its clock is running.
func canWait(s *api.Snapshot) bool {
	g := gameOf(s)
	return s.Table != nil && (s.Table.Practice || g != nil && g.Result != nil)
}

// DoHostForOthers opens a table with no seat for this device. A window may take
// it as a cue to grow into the table screen.
const DoHostForOthers Verb = "host-for-others"

const (
	doHost           Verb = "host"
	doPractise       Verb = "practise"
	doJoin           Verb = "join"
	doSit            Verb = "sit"
	doJoinByCode     Verb = "join-by-code"
	doComeBack       Verb = "come-back"
	doRetry          Verb = "retry"
	doExplainVersion Verb = "explain-version"
	setPlayers       Verb = "set-players"
	setCode          Verb = "set-code"
)

func (m *Model) doAtDoor(a Action) {
	switch a.Verb {
	case doHost:
		m.host(api.Opening{})
	case DoHostForOthers:
		m.hostForOthers()
	case doPractise:
		m.host(api.Opening{Practice: true, Bots: m.door.players - 1})
	case doJoin:
		m.join(a.Watch, func(ctx context.Context, d api.Device, v api.Joiner) error {
			return d.Do(ctx, api.Join{Table: a.Table, Joiner: v})
		})
	case doSit:
		m.join(false, sit)
	case doJoinByCode:
		code := m.door.code
		m.join(a.Watch, func(ctx context.Context, d api.Device, v api.Joiner) error {
			return d.Do(ctx, api.JoinCode{Code: code, Joiner: v})
		})
	case doSwitchTable:
		m.switchTable(a.Table)
	case doStayAtTable:
		m.door.declined, m.door.shut = a.Table, false
	case doComeBack:
		m.door.shut = false
		if g := gameOf(m.snapshot); g != nil && m.snapshot.Table.Practice && g.PausedBy != game.NoSeat {
			m.send(api.Resume{})
		}
	case doRetry:
		if m.snapshot.Trouble != nil {
			m.connect()
		}
	case doExplainVersion:
		m.complain(&api.VersionError{Theirs: a.Number})
	case setPlayers:
		if seatsTable(a.Number) {
			m.door.players = a.Number
		}
	case setCode:
		if a.Text != m.door.code {
			m.door.code, m.door.unlinked = a.Text, nil
		}
	}
}

// alias is the name of someone who types none.
func (s *state) alias() string {
	all := strings.Fields(s.catalog.Say("app.home.aliases"))
	return all[s.door.alias%len(all)]
}

// visitor returns the person as they come to a table, or says why they cannot.
func (s *state) visitor() (v api.Joiner, ok bool) {
	typed := s.settings.Name
	if strings.TrimSpace(typed) == "" {
		typed = s.alias()
	}
	name, err := game.CleanName(typed)
	s.complain(err)
	return api.Joiner{Name: name}, err == nil
}

func (m *Model) host(o api.Opening) {
	var ok bool
	o.Joiner, ok = m.visitor()
	if ok {
		m.send(api.Host{Opening: o})
	}
}

// hostForOthers takes the table's sound as well, since a laptop is louder than a phone.
func (m *Model) hostForOthers() {
	m.ask(api.Host{Opening: api.Opening{NoSeat: true}}, func(err error) {
		m.complain(err)
		if err == nil && m.canSound() {
			m.takeSound()
		}
	})
}

// join asks a table for a seat or a place to watch. That can take seconds, so
// a sheet says so meanwhile, and closing it gives up.
func (m *Model) join(watch bool, ask func(context.Context, api.Device, api.Joiner) error) {
	v, ok := m.visitor()
	if !ok {
		return
	}
	v.Watch, m.door.unlinked = watch, nil
	from, here := m.sheets, placeOf(m.snapshot)
	ctx, cancel := m.await((*frame).joining)
	m.call(func(d api.Device) error { return ask(ctx, d, v) }, func(err error) {
		defer cancel()
		if ctx.Err() != nil {
			return
		}
		if from == nil || !m.noteUnlinked(err) {
			m.complain(m.keepingSeat(err))
		}
		// After a failure the sheet is back, with the code still in it to be corrected.
		m.sheets = only(err != nil && placeOf(m.snapshot) == here, from)
	})
}

// keepingSeat rewords a failure to reconnect. The usual advice, to scan another code,
// would cost a browser its seat.
func (s *state) keepingSeat(err error) error {
	unanswered := errors.Is(err, api.ErrNoAnswer) || errors.Is(err, api.ErrNoNetwork) || errors.Is(err, context.DeadlineExceeded)
	if unanswered && s.guest && s.snapshot.Table != nil {
		return errors.New(s.catalog.Say("app.join.unanswered"))
	}
	return err
}

// await shows a sheet in place of any others. The context ends if the person closes it.
func (m *Model) await(sheet describer) (context.Context, context.CancelFunc) {
	m.door.giveUp()
	ctx, cancel := context.WithCancel(m.line.ctx)
	m.door.cancel, m.sheets = cancel, []describer{sheet}
	return ctx, cancel
}
