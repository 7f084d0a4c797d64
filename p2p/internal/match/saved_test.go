package match

import (
	"reflect"
	"testing"

	"lupus/game"
	"lupus/p2p/internal/store"
	"lupus/protocol"
)

// These are what no frozen table happens to hold. If this fails, a release's saved game would not come back whole.
func TestFrozenCellsAreRead(t *testing.T) {
	type fields = map[string]any
	disk := store.InMemory()
	for key, value := range map[string]any{
		"part":     fields{"Sheet": []byte{1}, "Voter": true, "Withdrawn": true},
		"picks":    []fields{{"Seat": 1, "Step": 31, "Target": 4, "Final": 5}},
		"codes":    fields{"Codes": []fields{{"Seat": 1, "Digits": "0042", "Misses": 3, "MissedAt": 1700}}, "Lent": true},
		"boasts":   [][]any{{[]fields{{"ghost": 2, "night": 3, "target": 4}}, append([]byte{7}, make([]byte, 63)...)}},
		"given up": fields{"Unreachable": 0b110},
		"asked in": append([]byte{9}, make([]byte, 31)...),
	} {
		if err := disk.Write(store.Cell[any]{Bucket: "game", Key: key}.Put(value)); err != nil {
			t.Fatal(err)
		}
	}
	want := &Saved{
		Part:    Part{Start: []byte{1}, Voter: true, Withdrawn: true},
		picks:   []pick{{Seat: 1, Step: 31, Target: 4, Final: 5}},
		locks:   locks{Codes: codes{{Seat: 1, Digits: "0042", Misses: 3, MissedAt: 1700}}, Lent: true},
		boasts:  []Boast{{Guesses: []game.Guess{{Ghost: 2, Night: 3, Target: 4}}, Signature: protocol.Signature{7}}},
		givenUp: &givenUp{Unreachable: game.SeatsOf(1, 2)},
		askedIn: &protocol.Hash{9},
	}
	if got, err := Load(disk); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v; want %+v", got, err, want)
	}
}
