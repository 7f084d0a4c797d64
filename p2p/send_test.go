package p2p

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"lupus/p2p/internal/effect"
	"lupus/p2p/internal/lan"
	"lupus/protocol"
)

func TestEqualFramesAreJoinedAndEachDeviceGetsItsOwnInOrder(t *testing.T) {
	var byDevice effect.List
	for device := range byte(5) {
		for frame := range byte(3) {
			byDevice.Send(protocol.Key{device}, []byte{frame})
		}
	}
	if got := mailings(byDevice.Outgoing); len(got) != 3 {
		t.Errorf("three frames for five make %d mailings", len(got))
	}

	rng := rand.New(rand.NewPCG(1, 0))
	for range 500 {
		var list effect.List
		want, got := map[lan.ID][]byte{}, map[lan.ID][]byte{}
		for range 12 {
			to, frame := protocol.Key{byte(rng.IntN(4))}, byte(rng.IntN(3))
			list.Send(to, []byte{frame})
			want[lan.ID(to)] = append(want[lan.ID(to)], frame)
		}
		for _, m := range mailings(list.Outgoing) {
			for _, to := range m.to {
				got[to] = append(got[to], m.frame...)
			}
		}
		if !reflect.DeepEqual(got, want) {
			t.Fatalf("%v are sent as %v", want, got)
		}
	}
}
