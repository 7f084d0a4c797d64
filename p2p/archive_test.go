package p2p

import (
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/match/ending"
	"lupus/protocol"
)

func TestAGameLeftBeforeItsAuditIsKept(t *testing.T) {
	y := dealt(t)
	y.playTo(1, game.Debate)
	leaver := y.phones[0]
	y.tap = func(_, to *phone, data []byte) bool { return to != leaver || !is(frame.Reveals, data) } // so that its audit waits
	for _, p := range y.present()[:leaver.game().Quorum] {
		y.expect("a vote to abandon", p.send(api.Abandon{}), nil)
	}
	y.see(ending.AuditAfter-time.Second, "the ending", func(g *api.Game) bool { return g.Result != nil })

	a := newArchiver(t.TempDir(), nil)
	if s := archived(&a, leaver.node); s.Table.Game.Result.Report != nil || s.Past != nil {
		t.Fatalf("the audit has not waited: %+v", s.Past)
	}
	leaver.leave()
	s := archived(&a, leaver.node)
	if len(s.Past) != 1 || s.Unkept != nil {
		t.Fatalf("past: %+v, unkept: %v", s.Past, s.Unkept)
	}
	record, err := a.archive.Record(s.Past[0].ID)
	y.expect("reading the record", err, nil)
	report, err := protocol.Verify(t.Context(), record, nil)
	y.expect("verifying it", err, nil)
	if report.Verdict != protocol.Incomplete || report.Missing != s.Past[0].Report.Missing {
		t.Errorf("the record is %s, missing %v; it is listed as %+v", report.Verdict, report.Missing, s.Past[0].Report)
	}
}

// archived returns a node's snapshot as a Device would publish it.
func archived(a *archiver, n *node) api.Snapshot {
	a.follow(n)
	s := n.snapshot()
	a.show(&s)
	return s
}
