package match

import (
	"testing"

	"lupus/p2p/api"
	"lupus/protocol"
)

func TestRequestsAreAlikeByTheirDigitsAndNotByName(t *testing.T) {
	requests := []api.SeatRequest{
		{Name: "Sora", ID: protocol.Hash{7: 1}},
		{Name: "Thief", ID: protocol.Hash{4: 0x05, 0xf5, 0xe1, 0x01}}, // 10⁸ + 1
		{Name: "Sora", ID: protocol.Hash{7: 2}},
	}
	markAlike(requests)
	if !requests[0].Alike || !requests[1].Alike || requests[2].Alike {
		t.Errorf("got %+v", requests)
	}
}
