package p2p

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc64"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/lobby"
	"lupus/p2p/internal/match"
	"lupus/p2p/internal/store"
	"lupus/protocol"
)

const (
	stateFile     = "state.db"
	sampleState   = "testdata/v1.db.gz"
	sampleSummary = "testdata/v1.json"
)

func noError(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func readFile(t *testing.T, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	noError(t, err)
	return data
}

// samplePhases numbers the phases as the summaries beside the frozen samples do.
var samplePhases = []game.Phase{
	game.Dealing, game.Evening, game.Dusk, game.FirstBeat, game.SecondBeat, game.DeadOfNight,
	game.Debate, game.Nomination, game.Accusation, game.FirstDefence, game.SecondDefence, game.LynchVote, game.Counting,
	game.Over, game.ThirdBeat, game.SmallHours, game.LastShot,
}

// summary is what a restart must not change.
func summary(t *testing.T, g *api.Game) []byte {
	var hand *game.Hand
	if g.View.Hand != nil {
		hand = new(*g.View.Hand)
		hand.Matched = 0 // the first two releases did not remind Cupid of his pair
	}
	var sharing api.Sharing
	if g.Sharing != nil {
		sharing = *g.Sharing
	}
	data, err := json.MarshalIndent(struct {
		Game  string
		Names []string
		Seat  game.Seat
		Phase int
		Alive []game.Seat
		Hand  *game.Hand

		Sharers, Coded, Queue, Departing []game.Seat `json:",omitempty"`
	}{
		g.ID.String(), g.Names, g.View.Seat, slices.Index(samplePhases, g.View.Phase), g.View.Board.Alive.List(), hand,
		sharing.Seats.List(), sharing.Coded.List(), sharing.Queue.List(), g.Departing.List(),
	}, "", "\t")
	noError(t, err)
	return append(data, '\n')
}

// sampleFolder returns a data folder that holds the sample.
func sampleFolder(t *testing.T) string {
	r, err := gzip.NewReader(bytes.NewReader(readFile(t, sampleState)))
	noError(t, err)
	state, err := io.ReadAll(r)
	dir := t.TempDir()
	noError(t, errors.Join(err, os.WriteFile(filepath.Join(dir, stateFile), state, 0o600)))
	return dir
}

func openOffline(t *testing.T, dir string) *Device {
	t.Helper()
	d, err := Open(Config{Dir: dir, Offline: true})
	noError(t, err)
	t.Cleanup(func() { noError(t, d.Close()) })
	return d
}

// caughtUp waits until a device has replayed its saved game.
func caughtUp(t *testing.T, d *Device) *api.Game {
	t.Helper()
	s := until(t, d, "the saved game", func(s api.Snapshot) bool {
		return s.Table == nil || s.Table.Game == nil || !s.Table.Game.Presence.CatchingUp
	})
	if s.Table == nil || s.Table.Game == nil {
		t.Fatalf("the device is in no game: %v", s.Trouble)
	}
	return s.Table.Game
}

// If this fails, an update of the app would cost people the game they are in.
// That takes a new version of the format, not a new sample.
func TestFrozenState(t *testing.T) {
	dir, want := sampleFolder(t), readFile(t, sampleSummary)
	for range 2 {
		d := openOffline(t, dir)
		g := caughtUp(t, d)
		if got := summary(t, g); !bytes.Equal(got, want) || len(g.View.Hand.Findings) == 0 || len(g.Faults) > 0 {
			t.Errorf("opens as %s with the faults %v, want %s", got, g.Faults, want)
		}
		noError(t, d.Close())
	}
}

// These are what no frozen table happens to hold.
func TestFrozenCellsAreRead(t *testing.T) {
	type fields = map[string]any
	disk, table, seed := store.InMemory(), api.TableID{1}, keySeed{2}
	for key, value := range map[string]any{
		"stay":       fields{"Stay": fields{"OnePhone": true, "With": []string{"Sora"}, "Renaming": true, "Serial": 3}},
		"redeals":    fields{"Table": table[:], "Redeals": 4},
		"table-keys": []fields{{"Table": table[:], "Seed": seed[:]}},
	} {
		noError(t, disk.Write(store.Cell[any]{Bucket: "device", Key: key}.Put(value)))
	}
	wantStored(t, disk, sessionCell, savedSession{
		Place: savedPlace{OnePhone: true, Memory: lobby.Memory{With: []string{"Sora"}, Renaming: true, Serial: 3}},
	})
	wantStored(t, disk, countCell, redealCount{Table: table, Redeals: 4})
	wantStored(t, disk, tableKeysCell, []tableKey{{Table: table, Seed: seed}})
}

func wantStored[T any](t *testing.T, s store.Store, cell store.Cell[T], want T) {
	t.Helper()
	if got, err := cell.Get(s); !reflect.DeepEqual(got, &want) {
		t.Errorf("%s is %+v, %v; want %+v", cell.Key, got, err, want)
	}
}

// wantRefusal checks that a folder does not open, and that the attempt changes nothing.
func wantRefusal(t *testing.T, dir string, want error, words string) {
	t.Helper()
	before := readFile(t, dir, stateFile)
	d, err := Open(Config{Dir: dir, Offline: true})
	if err == nil {
		d.Close()
	}
	if !errors.Is(err, want) || !strings.Contains(fmt.Sprint(err), words) {
		t.Errorf("got %q, want %q with the words %q", err, want, words)
	}
	if !bytes.Equal(readFile(t, dir, stateFile), before) {
		t.Error("the file has changed")
	}
}

func TestASecondCopyIsRefused(t *testing.T) {
	dir := t.TempDir()
	first := openOffline(t, dir)
	wantRefusal(t, dir, api.ErrInUse, filepath.Join(dir, stateFile)+": in use by another copy")

	noError(t, first.Do(t.Context(), api.Host{Opening: api.Opening{Joiner: api.Joiner{Name: "Mina"}, Practice: true}}))
	noError(t, first.Close())
	if openOffline(t, dir).Snapshot().Table == nil {
		t.Error("the first copy's table is lost")
	}
}

func TestADamagedFileIsRefused(t *testing.T) {
	for name, damage := range map[string]func([]byte) []byte{
		"empty":          func([]byte) []byte { return nil },
		"cut short":      func(b []byte) []byte { return b[:len(bytes.TrimRight(b, "\x00"))/2] },
		"something else": func(b []byte) []byte { return bytes.Repeat([]byte("wolf"), len(b)/4) },
		"a changed name": func(b []byte) []byte { return bytes.ReplaceAll(b, []byte("Mina"), []byte("Nina")) },
	} {
		t.Run(name, func(t *testing.T) {
			dir := sampleFolder(t)
			path := filepath.Join(dir, stateFile)
			noError(t, os.WriteFile(path, damage(readFile(t, path)), 0o600))
			wantRefusal(t, dir, api.ErrDamaged, path+": the saved state is damaged")
		})
	}
}

func TestRecordsThatMakeNoSenseAreRefused(t *testing.T) {
	junk := []byte{0xff}
	changePart := func(change func(*match.Part)) func(store.Store) store.Put {
		return func(s store.Store) store.Put {
			cell := store.Cell[match.Part]{Bucket: "game", Key: "part"}
			p, _ := cell.Get(s)
			change(p)
			return cell.Put(*p)
		}
	}
	just := func(p store.Put) func(store.Store) store.Put { return func(store.Store) store.Put { return p } }
	for name, damage := range map[string]func(store.Store) store.Put{
		"an unreadable key":     just(store.Put{Bucket: "device", Key: []byte("seed"), Value: junk}),
		"an unreadable stay":    just(store.Put{Bucket: "device", Key: []byte("stay"), Value: junk}),
		"an unreadable part":    just(store.Put{Bucket: "game", Key: []byte("part"), Value: junk}),
		"an unreadable ending":  just(store.Put{Bucket: "game", Key: []byte("ending"), Value: junk}),
		"an unreadable message": just(store.Put{Bucket: "signed", Key: junk, Value: junk}),
		"no lobby":              just(sessionCell.Put(savedSession{})),
		"no charter":            changePart(func(p *match.Part) { p.Start = nil }),
		"a seat past the last":  changePart(func(p *match.Part) { p.Secrets[0].Seat = game.MaxPlayers }),
	} {
		t.Run(name, func(t *testing.T) {
			dir := sampleFolder(t)
			s, err := store.Open(dir)
			noError(t, err)
			noError(t, errors.Join(s.Write(damage(s)), s.Close()))
			wantRefusal(t, dir, api.ErrDamaged, "the saved state is damaged")
		})
	}
}

func TestAFileFromANewerVersionIsRefused(t *testing.T) {
	dir := sampleFolder(t)
	db, err := bolt.Open(filepath.Join(dir, stateFile), 0o600, nil)
	noError(t, err)
	key, format := []byte("format"), binary.BigEndian.AppendUint64(nil, 2)
	sum := crc64.Update(uint64(len(key)), crc64.MakeTable(crc64.ECMA), slices.Concat(key, format))
	err = db.Update(func(tx *bolt.Tx) error {
		return tx.Bucket([]byte("head")).Put(key, binary.BigEndian.AppendUint64(format, sum))
	})
	noError(t, errors.Join(err, db.Close()))
	wantRefusal(t, dir, api.ErrNewerData, "newer version of Lupus")
}

// The disk fills just as the seat has signed something. The storm fails
// the test if two messages are ever sent or logged for one slot.
func TestASeatWhoseDiskFillsFallsSilentAndNeverSignsTwice(t *testing.T) {
	r := newRoom(t, 1)
	s := &storm{room: r, promises: newPromises()}
	host, guest := r.newPhone("Host"), r.newPhone("Guest")
	r.tap = func(from, to *phone, data []byte) bool {
		if from.node.halted {
			t.Fatalf("%s sends a frame of type %d after it has stopped", from.name, data[1])
		}
		return s.checkFrame(from, to, data)
	}
	host.must(func(n *node) error {
		return n.host(api.Opening{Joiner: api.Joiner{Name: host.name, Bot: true}, Settings: api.Settings{Players: 8, Pace: api.Instant}, Bots: 6})
	})
	guest.join(host, api.Joiner{Bot: true})
	r.await(time.Minute, "a charter", func() bool { return guest.match() != nil })

	disk := &fillingDisk{Store: guest.disk.Store}
	guest.disk.Store = disk
	for range 3 {
		disk.room = 2
		r.await(time.Minute, "a full disk", func() bool { return guest.node.halted })
		r.run(time.Second)
		if got := guest.node.snapshot(); !errors.Is(got.Trouble, api.ErrDiskFull) || got.Table != nil {
			t.Fatalf("shows %+v", got)
		}
		guest.kill()
		guest.start()
	}
	disk.room = -1
	r.await(time.Hour, "the ending", func() bool { return audited(guest.game()) })
	if report := guest.game().Result.Report; report.Verdict != protocol.Verified || len(report.Faults) > 0 {
		t.Errorf("the game is %s, with the faults %v", report.Verdict, report.Faults)
	}
}

// A fillingDisk has room for so many more signed messages, or if negative for any number.
type fillingDisk struct {
	store.Store
	room int
}

func (d *fillingDisk) Write(puts ...store.Put) error {
	if slices.ContainsFunc(puts, func(p store.Put) bool { return p.Bucket == "signed" }) {
		if d.room == 0 {
			return store.ErrDiskFull
		}
		d.room--
	}
	return d.Store.Write(puts...)
}
