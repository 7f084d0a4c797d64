package ending

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/internal/effect"
	"lupus/protocol"
)

const tick = 100 * time.Millisecond

var (
	ann, bob = protocol.Key{1}, protocol.Key{2}
	none     = &protocol.Hash{} // the digest of a device that has reached the ending, and holds no reveal
)

// of returns the reveals of some seats, as fakeReveals reads them. The device under test has seat 0.
func of(seats ...byte) (reveals [][]byte) {
	for _, seat := range seats {
		reveals = append(reveals, []byte{seat})
	}
	return reveals
}

// fakeReveals are those of a game of three seats.
type fakeReveals struct {
	held   game.Seats
	audits int
}

func (f *fakeReveals) Add(raw []byte) bool {
	if len(raw) != 1 || !f.Missing().Has(game.Seat(raw[0])) {
		return false
	}
	f.held = f.held.With(game.Seat(raw[0]))
	return true
}

func (f *fakeReveals) All() (all [][]byte) {
	for seat := range f.held.All() {
		all = append(all, []byte{byte(seat)})
	}
	return all
}

func (f *fakeReveals) Missing() game.Seats { return game.AllSeats(3) &^ f.held }

func (f *fakeReveals) Audit() *protocol.Report {
	f.audits++
	return &protocol.Report{}
}

func (f *fakeReveals) Record() []byte { return slices.Concat(f.All()...) }

// A rig is an ending, and the input that a test changes as it goes.
type rig struct {
	*Ending
	t       *testing.T
	in      Input
	set     fakeReveals
	secrets int // how often they were asked for
}

// newRig returns an ending that is yet to be reached, at a table with two other players.
func newRig(t *testing.T, saved [][]byte) *rig {
	peers := []Peer{{Key: ann, Reveals: none, Again: effect.Again}, {Key: bob, Reveals: none, Again: effect.Again}}
	return &rig{Ending: New(saved), t: t, in: Input{Now: time.Unix(1000, 0), Players: peers, Peers: peers}}
}

func (r *rig) reach() *rig {
	r.Reach(r.in.Now, &r.set, func() [][]byte {
		r.secrets++
		return of(0)
	})
	return r
}

// after advances once, after some time, and saves if it is asked to.
func (r *rig) after(d time.Duration) Work {
	r.in.Now = r.in.Now.Add(d)
	w := r.Advance(r.in)
	if w.Save {
		r.ToSave(r.in.Now)
	}
	return w
}

// until returns how long it is until something holds.
func (r *rig) until(holds func(Work) bool) time.Duration {
	start, w := r.in.Now, r.after(0)
	for !holds(w) && r.in.Now.Sub(start) < time.Hour {
		w = r.after(tick)
	}
	return r.in.Now.Sub(start)
}

func (r *rig) audited(Work) bool {
	report, _ := r.Verdict()
	return report != nil
}

func settled(w Work) bool { return w.Settled }

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: %v, not %v", what, got, want)
	}
}

func TestWhenADeviceReveals(t *testing.T) {
	for name, c := range map[string]struct {
		arrange func(*Input)
		want    time.Duration
	}{
		"at once if all have the ending":     {func(*Input) {}, 0},
		"not while a player lacks it":        {func(in *Input) { in.Players[1].Reveals = nil }, RevealAfter},
		"nor while one has another log":      {func(in *Input) { in.Players[1].Ahead = true }, RevealAfter},
		"nor while one may be relinking":     {func(in *Input) { in.LostAt = in.Now }, effect.Again},
		"without one who has long been gone": {func(in *Input) { in.LostAt = in.Now.Add(-time.Minute) }, 0},
		"without a watcher":                  {func(in *Input) { in.Peers = append(in.Peers, Peer{Key: protocol.Key{9}}) }, 0},
		"later at a slow table": {func(in *Input) {
			in.Players[1].Reveals = nil
			in.TableLag = time.Second
		}, RevealAfter + 4*time.Second},
	} {
		r := newRig(t, nil).reach()
		c.arrange(&r.in)
		expect(t, name, r.until(func(Work) bool { return r.secrets > 0 }), c.want)
		r.after(time.Minute)
		expect(t, name+", times", r.secrets, 1)
	}
}

func TestUntilThenItOnlySendsTheLog(t *testing.T) {
	r := newRig(t, nil).reach()
	r.in.Players[1].Reveals = nil
	r.Add(of(1))
	expect(t, "while the leader may bring it", r.after(pushAfter-tick), Work{})
	expect(t, "then", r.after(tick), Work{SendLog: []protocol.Key{bob}})
	expect(t, "soon after", r.after(effect.Again-tick), Work{})
	expect(t, "later", r.after(tick), Work{SendLog: []protocol.Key{bob}})
	expect(t, "to save", r.ToSave(r.in.Now), nil) // or a restart would take the device to have revealed
	expect(t, "revealed", r.Revealed(), false)
}

func TestItSendsItsOwnRevealFirstAndThenAllUntilThePeerAgrees(t *testing.T) {
	r := newRig(t, nil).reach()
	r.Add(of(1))
	expect(t, "first", r.after(0), Work{Save: true, SendReveals: []Parcel{{ann, of(0)}, {bob, of(0)}}})
	expect(t, "soon after", r.after(tick), Work{})
	r.in.Peers[0].Reveals = r.Digest()
	expect(t, "later", r.after(effect.Again), Work{SendReveals: []Parcel{{bob, of(0, 1)}}})
	r.in.Peers[1].Reveals = &enough
	expect(t, "once the last has enough", r.after(effect.Again), Work{})
}

func TestRevealsAreSavedNowAndThenAndAtOnceWhenComplete(t *testing.T) {
	r := newRig(t, nil).reach()
	r.after(0)
	r.Add(of(1))
	expect(t, "one more", r.until(func(w Work) bool { return w.Save }), effect.Again)
	r.Add(of(2))
	expect(t, "the last", r.after(0).Save, true)
	r.Add(of(1, 2))
	expect(t, "the same again", r.after(time.Minute).Save, false)
}

func TestTheAuditWaitsForMissingRevealsAndIsRedoneWithThem(t *testing.T) {
	r := newRig(t, nil).reach()
	expect(t, "with one reveal", r.until(r.audited), AuditAfter)
	r.after(time.Second)
	expect(t, "audits of one set", r.set.audits, 1)
	expect(t, "wants more", r.WantsReveals(), true)
	r.Add(of(2, 1))
	r.after(0)
	_, record := r.Verdict()
	expect(t, "the record", record, []byte{0, 1, 2})
	expect(t, "wants more at last", r.WantsReveals(), false)

	r = newRig(t, nil).reach()
	r.Add(of(1, 2))
	expect(t, "with all", r.until(r.audited), 0)
}

func TestItSettlesOnceThePeersAgreeOrHaveHadTheirTime(t *testing.T) {
	r := newRig(t, nil).reach()
	r.Add(of(1, 2))
	r.in.Peers[0].Reveals = &enough
	expect(t, "while one differs", r.until(settled), settleAfter)

	r = newRig(t, nil).reach()
	r.Add(of(1, 2))
	r.in.Peers[0].Reveals, r.in.Peers[1].Reveals = &enough, &enough
	expect(t, "when all agree", r.until(settled), 0)

	r = newRig(t, nil).reach()
	r.in.Players, r.in.Peers = nil, nil
	expect(t, "alone, and with no verdict yet", r.until(settled), AuditAfter)
}

func TestRevealsThatComeEarlyAreKeptButNotPassedOn(t *testing.T) {
	r := newRig(t, nil)
	r.Add(of(1))
	r.Add(slices.Repeat(of(2), maxReveals+1))
	expect(t, "held before the ending", r.All(), nil)
	expect(t, "their digest", r.Digest(), nil)
	r.reach()
	r.Add([][]byte{[]byte("junk")})
	expect(t, "held after it", r.All(), of(1))
}

func TestAfterARestartItHasRevealedAndWaitsForNobody(t *testing.T) {
	r := newRig(t, of(0, 1))
	expect(t, "revealed", r.Revealed(), true)
	expect(t, "to save before the log is replayed", r.ToSave(r.in.Now), of(0, 1))
	r.reach()
	r.in.Players[1].Reveals = nil
	expect(t, "sent", r.after(0).SendReveals, []Parcel{{ann, of(0)}})
	expect(t, "held", r.All(), of(0, 1))
}
