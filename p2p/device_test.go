package p2p

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"go.uber.org/goleak"

	"lupus/p2p/api"
	"lupus/protocol"
)

// until waits for a snapshot of which done is true.
func until(t testing.TB, d *Device, what string, done func(api.Snapshot) bool) api.Snapshot {
	t.Helper()
	giveUp := time.After(5 * time.Minute)
	for {
		if s := d.Snapshot(); done(s) {
			return s
		}
		select {
		case <-d.Changed():
		case <-giveUp:
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

func settled(s api.Snapshot) bool {
	return s.Table != nil && s.Table.Game != nil && s.Table.Game.Result != nil && s.Table.Game.Result.Settled
}

func TestPracticeTablePlaysToAVerifiedEnd(t *testing.T) {
	defer goleak.VerifyNone(t, goleak.IgnoreCurrent())
	d, err := Open(Config{Dir: t.TempDir(), Offline: true})
	if err != nil {
		t.Fatal(err)
	}
	defer d.Close()
	err = d.Do(t.Context(), api.Host{Opening: api.Opening{Joiner: api.Joiner{Name: "Mina", Bot: true}, Settings: api.Settings{Pace: api.Instant}, Bots: 7, Practice: true}})
	if err != nil {
		t.Fatal(err)
	}
	result := until(t, d, "the ending", settled).Table.Game.Result
	report, err := protocol.Verify(t.Context(), result.Record, nil)
	if err != nil {
		t.Fatal(err)
	}
	if report.Verdict != protocol.Verified || report.Head != result.Head {
		t.Errorf("the record is %s at %s; the device ended at %s", report.Verdict, report.Head, result.Head)
	}

	kept := d.Snapshot().Past
	if len(kept) != 1 || !kept[0].Practice || kept[0].Report != result.Report {
		t.Fatalf("the past games are %+v", kept)
	}
	if record, err := d.PastRecord(kept[0].ID); err != nil || !bytes.Equal(record, result.Record) {
		t.Errorf("the record kept is another one: %v", err)
	}
}

func TestAGameThatCannotBeKeptStillEnds(t *testing.T) {
	dir := t.TempDir()
	obstacle := filepath.Join(dir, "past")
	noError(t, os.WriteFile(obstacle, nil, 0o600))
	d := openOffline(t, dir)
	noError(t, d.Do(t.Context(), api.Host{Opening: api.Opening{Joiner: api.Joiner{Name: "Mina", Bot: true}, Settings: api.Settings{Pace: api.Instant}, Bots: 7, Practice: true}}))
	if s := until(t, d, "the ending", settled); s.Unkept == nil || s.Trouble != nil || s.Past != nil {
		t.Fatalf("unkept: %v, trouble: %v, past: %v", s.Unkept, s.Trouble, s.Past)
	}

	noError(t, errors.Join(os.Remove(obstacle), d.Do(t.Context(), api.DeletePast{IDs: []string{}})))
	s := d.Snapshot()
	if s.Unkept != nil || len(s.Past) != 1 {
		t.Fatalf("with room again, unkept: %v, past: %v", s.Unkept, s.Past)
	}

	noError(t, errors.Join(d.Do(t.Context(), api.DeletePast{IDs: []string{s.Past[0].ID}}), d.Close()))
	d = openOffline(t, dir)
	if s := until(t, d, "the ending again", settled); len(s.Past) != 0 {
		t.Error("a restart brought back a deleted game")
	}
}
