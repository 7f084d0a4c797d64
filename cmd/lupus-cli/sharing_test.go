//go:build linux

package main

import (
	"fmt"
	"strings"
	"testing"

	"lupus/game"
	"lupus/p2p/lantest"
)

func TestFivePeoplePassOneTerminalRound(t *testing.T) {
	t.Parallel()
	const code = "4711"
	p := launch(t, lantest.New(t, 1).Host(1), strings.Fields(
		"host --one-device --name Mina --with Joon --with Sora --with Ada --players 5 --deck plain --day quick --pace instant --games 1")...)
	p.await("seated")
	p.enter("with 민수")
	for seated := 0; seated < 5; {
		seated = len(p.await("seated").Names)
	}
	p.enter("accept")

	alive := game.AllSeats(5)
	for {
		e := p.await("turn", "dawn", "lynch", "decided")
		alive &^= game.SeatsOf(e.Deaths...)
		if e.Lynched != nil {
			alive = alive.Without(*e.Lynched)
		}
		if e.Event == "decided" {
			break
		}
		if e.Event != "turn" {
			continue
		}
		target := fmt.Sprint(alive.Without(*e.Seat).Lowest() + 1)
		lines := map[string][]string{"card": {code, code, "ready"}, "pick": {target, target}, "vote": {target}}[e.For]
		p.enter(strings.Join(append([]string{"me"}, lines...), "\n"))
	}
	end := agree(t, "verified", p)

	prose := p.stderr.String()
	if len(end.Devices) != 1 || strings.Count(prose, "Your card:") != 5 || !strings.Contains(prose, "For 민수 only:") {
		t.Errorf("the devices were %v, after:\n%s", end.Devices, prose)
	}
}
