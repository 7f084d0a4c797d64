package p2p

import (
	"testing"
	"time"

	"go.uber.org/goleak"

	"lupus/protocol"
)

// until waits for a snapshot of which done is true.
func until(t testing.TB, d *Device, what string, done func(Snapshot) bool) Snapshot {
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

func settled(s Snapshot) bool {
	return s.Table != nil && s.Table.Game != nil && s.Table.Game.Result != nil && s.Table.Game.Result.Settled
}

func TestPracticeTablePlaysToAVerifiedEnd(t *testing.T) {
	defer goleak.VerifyNone(t, goleak.IgnoreCurrent())
	d, err := Open(Config{Dir: t.TempDir(), Offline: true})
	if err != nil {
		t.Fatal(err)
	}
	defer d.Close()
	err = d.Host(Opening{Visitor: Visitor{Name: "Mina", Bot: true}, Settings: Settings{Pace: Instant}, Bots: 7, Practice: true})
	if err != nil {
		t.Fatal(err)
	}
	result := until(t, d, "the ending", settled).Table.Game.Result
	report, err := protocol.Verify(result.Record, nil)
	if err != nil {
		t.Fatal(err)
	}
	if report.Verdict != protocol.Verified || report.Head != result.Head {
		t.Errorf("the record is %s at %s; the device ended at %s", report.Verdict, report.Head, result.Head)
	}
}
