package archive

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/internal/store"
	"lupus/p2p/past"
	"lupus/protocol"
)

var dusk = time.Date(2026, 10, 31, 20, 0, 0, 0, time.UTC)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, dir string) *Archive {
	t.Helper()
	a, err := Open(dir)
	must(t, err)
	return a
}

// nth returns a game that ended n minutes into the evening.
func nth(n int) past.Game {
	report := &protocol.Report{
		Verdict: protocol.Failed, Outcome: protocol.Fouled, Head: protocol.Hash{1}, Names: []string{"Mina", "지민"},
		Rules: game.Rules{Deck: game.Deck{game.Seer: 2}, Gentle: true, QuickDay: true, Reveal: true, TieLynches: true, GhostsSee: true}, Family: true, Redeals: 1, Missing: game.SeatsOf(1),
		Devices: []game.Seats{game.SeatsOf(0, 1)}, Guests: []protocol.Served{{Seat: 0, Via: game.NoSeat}, {Seat: 1, Via: game.NoSeat, Site: true}},
		Holders: [][]protocol.Key{{{1}}, {{1}, {0xab}}},
		Faults:  []protocol.Fault{{Seat: 1, Step: 9, Night: 2, Offence: protocol.Foul}, {Seat: game.NoSeat, Offence: protocol.FalseOutcome}},
	}
	return past.Game{ID: fmt.Sprint(n), Ended: dusk.Add(time.Duration(n) * time.Minute), Practice: true, Report: report}
}

// There is a sample for each game format.
func TestFrozenGamesOpen(t *testing.T) {
	a := open(t, "testdata")
	for _, id := range []string{"v1", "v2", "v3"} {
		record, err := a.Record(id)
		must(t, err)
		report, err := protocol.Verify(t.Context(), record, nil)
		must(t, err)
		if id != "v3" {
			report.Holders = nil // which the first two releases did not keep
		}
		if id == "v1" {
			report.Devices, report.Bots = nil, 0 // which the first release did not keep
		}
		if g := a.Games()[a.index(id)]; !g.Ended.Equal(dusk) || !reflect.DeepEqual(g.Report, report) {
			t.Errorf("%s is listed as %+v at %v, but the record says %+v", id, g.Report, g.Ended, report)
		}
	}
	want := []game.Guess{{Ghost: 2, Night: 2, Target: 0}, {Ghost: 3, Night: 2, Target: 0}}
	if got := a.Games()[a.index("v3")].Guesses; !reflect.DeepEqual(got, want) {
		t.Errorf("the ghosts guessed %v, want %v", got, want)
	}
}

func TestOnlyALongerRecordReplacesAGame(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "past")
	a, g := open(t, dir), nth(1)
	for _, record := range []string{"few", "more\nreveals", "fewer"} {
		must(t, a.Keep(g, []byte(record)))
		g.Ended = g.Ended.Add(time.Hour)
	}
	again := open(t, dir)
	if len(a.Games()) != 1 || !reflect.DeepEqual(again.Games(), a.Games()) || !a.Games()[0].Ended.Equal(nth(1).Ended) {
		t.Errorf("kept %+v, read %+v", a.Games(), again.Games())
	}
	if record, err := again.Record(g.ID); string(record) != "more\nreveals" {
		t.Errorf("the record is %q: %v", record, err)
	}
	for _, path := range []string{dir, pathOf(a, g.ID)} {
		info, err := os.Stat(path)
		must(t, err)
		if info.Mode()&0o077 != 0 && runtime.GOOS != "windows" {
			t.Errorf("%s has mode %v", path, info.Mode())
		}
	}
}

func TestTheOldestGamesMakeWay(t *testing.T) {
	a := open(t, t.TempDir())
	for n := range past.MaxGames + 2 {
		must(t, a.Keep(nth(n), []byte("record")))
	}
	if games := open(t, dirOf(a)).Games(); len(games) != past.MaxGames || games[past.MaxGames-1].ID != "2" {
		t.Fatalf("%d games, back to %s", len(games), games[len(games)-1].ID)
	}
	a.sizes[a.games[1].ID] = maxBytes
	must(t, a.Keep(nth(500), []byte("record")))
	if games := open(t, dirOf(a)).Games(); len(games) != 2 || games[0].ID != "500" {
		t.Errorf("%d games are left past the size limit", len(games))
	}
}

func TestABadFileCostsNoOtherGame(t *testing.T) {
	for name, c := range map[string]struct {
		from, to     string
		listed, read error
	}{
		"newer":   {"past/v1", "past/v2", past.ErrNewer, past.ErrNewer},
		"foreign": {"lupus", "", past.ErrDamaged, past.ErrDamaged},
		"summary": {"Mina", "Nina", past.ErrDamaged, past.ErrDamaged},
		"record":  {"the whole", "the", nil, past.ErrDamaged},
	} {
		t.Run(name, func(t *testing.T) {
			a := open(t, t.TempDir())
			must(t, errors.Join(a.Keep(nth(1), []byte("the whole")), a.Keep(nth(2), []byte("other"))))
			data, err := os.ReadFile(pathOf(a, "1"))
			must(t, err)
			must(t, os.WriteFile(pathOf(a, "1"), bytes.Replace(data, []byte(c.from), []byte(c.to), 1), 0o600))

			a = open(t, dirOf(a))
			_, err = a.Record("1")
			if listed := a.Games()[a.index("1")].Err; !errors.Is(listed, c.listed) || !errors.Is(err, c.read) {
				t.Errorf("listed with %v, read with %v", listed, err)
			}
			must(t, a.Delete("1"))
			if record, err := a.Record("2"); string(record) != "other" || len(open(t, dirOf(a)).Games()) != 1 {
				t.Errorf("the other game's record is %q: %v", record, err)
			}
		})
	}
}

func TestAFailedWriteLeavesTheGameAsItWas(t *testing.T) {
	a := open(t, t.TempDir())
	must(t, a.Keep(nth(1), []byte("few")))
	must(t, os.Mkdir(filepath.Join(dirOf(a), "draft"), 0o700))
	if a.Keep(nth(1), []byte("more reveals")) == nil {
		t.Fatal("the write did not fail")
	}
	if record, err := a.Record("1"); string(record) != "few" {
		t.Errorf("the record is %q: %v", record, err)
	}
}

func dirOf(a *Archive) string             { return string(a.backend.(folder)) }
func pathOf(a *Archive, id string) string { return a.backend.(folder).path(id + suffix) }

func TestGamesAreKeptInAStore(t *testing.T) {
	s := store.InMemory()
	reopen := func() *Archive {
		a, err := OpenIn(s)
		must(t, err)
		return a
	}
	a := reopen()
	for n := range 3 {
		must(t, a.Keep(nth(n), fmt.Append(nil, "record ", n)))
	}
	must(t, a.Delete("2"))
	again := reopen()
	must(t, again.Keep(nth(2), []byte("audited again")))
	if games := again.Games(); !reflect.DeepEqual(games, []past.Game{nth(1), nth(0)}) {
		t.Errorf("read %+v", games)
	}
	if record, err := again.Record("1"); string(record) != "record 1" {
		t.Errorf("the record is %q: %v", record, err)
	}
}

func TestAGameKeepsItsMostGuessesAndItsLongestRecord(t *testing.T) {
	dir := t.TempDir()
	a, haunted := open(t, dir), nth(1)
	haunted.Guesses = []game.Guess{{Ghost: 1, Night: 2, Target: 0}}
	expect := func(want string) {
		t.Helper()
		again := open(t, dir)
		record, err := again.Record(haunted.ID)
		must(t, err)
		if got := again.Games()[0]; string(record) != want || !reflect.DeepEqual(got, haunted) {
			t.Errorf("it has %+v, with the record %q", got, record)
		}
	}
	must(t, errors.Join(a.Keep(nth(1), []byte("some")), a.Keep(haunted, []byte("few"))))
	expect("some")
	must(t, a.Keep(nth(1), []byte("more reveals")))
	expect("more reveals")
}

func TestAGameKeepsEveryRule(t *testing.T) {
	for _, rule := range reflect.VisibleFields(reflect.TypeFor[game.Rules]()) {
		if rule.Name == "Deck" {
			continue
		}
		dir, g := t.TempDir(), nth(1)
		g.Report.Rules = game.Rules{}
		for _, card := range game.Cards() {
			g.Report.Rules.Deck[card]++
		}
		reflect.ValueOf(&g.Report.Rules).Elem().FieldByIndex(rule.Index).SetBool(true)
		must(t, open(t, dir).Keep(g, []byte("record")))
		if got := open(t, dir).Games()[0].Report.Rules; got != g.Report.Rules {
			t.Errorf("with %s it reads %+v", rule.Name, got)
		}
	}
}
