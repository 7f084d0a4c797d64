package p2p

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/format1/chain"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/match/ending"
	"lupus/p2p/internal/store"
	"lupus/protocol"
)

const sampleTable = "testdata/v1-table.zip"

// thaw returns a room of phones that start from the data folders in a zip file.
// It checks that each shows what the folder's hand.json says it did.
func thaw(t *testing.T, sample string, seed uint64) *room {
	folders, err := zip.OpenReader(sample)
	noError(t, err)
	defer folders.Close()
	dir := t.TempDir()
	noError(t, os.CopyFS(dir, folders))
	names, err := fs.ReadDir(folders, ".")
	noError(t, err)

	r := newRoom(t, seed)
	for _, name := range names {
		s, err := store.Open(filepath.Join(dir, name.Name()))
		noError(t, err)
		t.Cleanup(func() { noError(t, s.Close()) })
		p := r.newPhone(name.Name())
		p.kill()
		p.disk.Store = s
		p.start()
		p.work()
		if got, want := summary(t, p.game()), readFile(t, dir, p.name, "hand.json"); !bytes.Equal(got, want) {
			t.Errorf("%s opens as %s, want %s", p.name, got, want)
		}
	}
	return r
}

// Each sample is every device of a table of bots, saved in the last beat of night 2.
// The host runs several seats, and some picks are signed but not yet logged.
func TestFrozenTablePlaysOn(t *testing.T) {
	for _, format := range []int{1, 2} {
		t.Run(fmt.Sprint("format ", format), func(t *testing.T) { playOnInFormat(t, format) })
	}
}

func playOnInFormat(t *testing.T, format int) {
	r := thaw(t, fmt.Sprintf("testdata/v%d-table.zip", format), 1)
	r.await(time.Hour, "the audit", func() bool {
		return !slices.ContainsFunc(r.phones, func(p *phone) bool { return !audited(p.game()) })
	})
	for _, p := range r.phones {
		result := p.game().Result
		report, err := protocol.Verify(t.Context(), result.Record, nil)
		noError(t, err)
		if report.Verdict != protocol.Verified || report.Outcome != protocol.Won || report.Head != result.Head {
			t.Errorf("%s ends with %s, %s at %s; faults %v", p.name, report.Outcome, report.Verdict, report.Head, report.Faults)
		}
		if !bytes.HasPrefix(result.Record, fmt.Appendf(nil, "lupus-record/v%d\n", format)) {
			t.Errorf("%s writes a record that begins %q", p.name, result.Record[:16])
		}
	}

	y := &party{room: r}
	y.playAgain()
	y.see(time.Minute, "the next game", func(g *api.Game) bool { return g.Number == 2 && g.View.Hand != nil })
	if c := r.phones[0].match().Machine().Charter(); c.Format != protocol.NewestFormat || c.Quorum() != 4 {
		t.Errorf("the next game is of format %d, and needs %d voters", c.Format, c.Quorum())
	}
}

// The sample is eleven people on four phones, saved in the first beat of night 2. The wolf has picked seat 9, and
// both ghosts have guessed. Seat 8 has yet to take a turn. With the Wi-Fi down, seat 4 has left and seat 0 is offered.
func TestFrozenSharedTablePlaysOn(t *testing.T) {
	y := &party{room: thaw(t, "testdata/v3-table.zip", 1), cards: []game.Card{
		game.Elder, game.Cursed, game.Werewolf, game.Villager, game.Villager, game.Villager,
		game.Werewolf, game.Villager, game.Prince, game.Villager, game.Seer,
	}}
	y.see(10*time.Second, "the offer", func(g *api.Game) bool { return g.Offered == game.SeatsOf(0) })
	last := y.phones[3]
	y.expect("the Seer's code", last.unlock(10), nil)
	if g := last.game(); g.View.Hand.Card != game.Seer || g.Choice != 9 {
		t.Errorf("she holds %v, and has picked %d", g.View.Hand.Card, g.Choice)
	}

	y.finish(protocol.Verified)
	y.run(10 * time.Second)
	y.expectGuesses(game.Guess{Ghost: 2, Night: 2, Target: 0}, game.Guess{Ghost: 3, Night: 2, Target: 0})
	if night := y.board().Rounds[1]; !night.Deaths.Has(9) || !y.diedOfLeaving(4) {
		t.Errorf("the second night was %+v", night)
	}
	if record := last.game().Result.Record; !bytes.HasPrefix(record, []byte("lupus-record/v3\n")) {
		t.Errorf("the record begins %q", record[:16])
	}
}

func TestAGameOfFormat1OutlastsChaos(t *testing.T) {
	if testing.Short() {
		t.Skip("a long simulation")
	}
	for seed := range uint64(2) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			s := newStorm(thaw(t, sampleTable, seed), map[string]int{})
			s.odds, s.strikes = 4, 6
			s.awaitEnd()
		})
	}
}

func TestASplitGameOfFormat1IsShownAndRevealsNothing(t *testing.T) {
	y := &party{room: thaw(t, sampleTable, 1)}
	y.see(time.Minute, "the day", inPhase(game.Debate))
	y.run(2 * time.Second)
	y.tap = func(from, _ *phone, data []byte) bool {
		if is(frame.Reveals, data) {
			t.Fatalf("%s reveals its secrets", from.name)
		}
		return true
	}

	// One device was told another last entry than the rest.
	odd := y.phones[3]
	m, seat := odd.match(), odd.game().View.Seat
	other := chain.New(m.Machine().Charter(), odd.node.signer)
	for i := range m.Applied() - 1 {
		other.Commit(m.Entry(i))
	}
	other.Commit([]byte("another entry"))
	word := odd.node.status()
	word.Game.Head.Pair = new(other.Sign())
	odd.kill()
	each(y.present(), func(p *phone) { p.deliver(odd.id, frame.New(frame.Status, word)) })
	shown := func(g *api.Game) bool {
		if g.Split == nil || g.Result != nil || g.Clock.Running() || g.Split.Cheats != 0 {
			return false
		}
		sides := []game.Seats{g.Split.Sides[0].Seats, g.Split.Sides[1].Seats}
		return slices.Contains(sides, game.SeatsOf(seat)) && slices.Contains(sides, game.AllSeats(10).Without(seat))
	}
	y.see(10*time.Second, "who signed which", shown)
	y.phones[2].kill()
	y.phones[2].start()
	y.run(2 * ending.AuditAfter)
	y.see(0, "the split, after a restart too", shown)
}
