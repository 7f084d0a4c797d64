package words

import (
	"strings"
	"testing"

	"lupus/game"
	"lupus/protocol"
)

func TestTheVerdictSaysWhoSharedADevice(t *testing.T) {
	all, apart := []game.Seats{game.AllSeats(3)}, []game.Seats{game.SeatsOf(0), game.SeatsOf(1), game.SeatsOf(2)}
	for _, c := range []struct {
		report protocol.Report
		want   string
	}{
		{protocol.Report{Devices: all}, "1 device played every seat. It held the whole key, so it knew every card."},
		{protocol.Report{Devices: all, Bots: game.SeatsOf(1, 2)}, "1 device played every seat."},
		{protocol.Report{Devices: []game.Seats{game.SeatsOf(0, 2), game.SeatsOf(1)}}, "2 devices played. Mina and Sora shared one device."},
		{protocol.Report{Devices: apart, Holders: [][]protocol.Key{{{1}, {2}}, {{2}}, {{3}, {4}}}}, "3 devices played. Mina's seat moved to a device shared with Joon."},
	} {
		c.report.Names = []string{"Mina", "Joon", "Sora"}
		c.report.Verdict = protocol.Verified
		lines := New(English).Verdict(&c.report)
		if got := strings.Join(lines[1:len(lines)-1], " "); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
