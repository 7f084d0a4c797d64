package protocol

import (
	"bytes"
	"os"
	"slices"
	"testing"

	"lupus/game"
)

// fork returns a table that has applied the first n messages of tb's log.
func (tb *table) fork(t testing.TB, n int) *table {
	fork := &table{Machine: tb.replayed(n), t: t, cards: tb.cards, mind: pickOn(game.NoSeat)}
	for _, p := range tb.players {
		fork.players = append(fork.players, reborn(p, fork.Machine))
	}
	return fork
}

// FuzzApply puts other bytes in the place of the first message of some kind,
// both as they are and signed as its body. Honest devices then play on.
func FuzzApply(f *testing.F) {
	played := wonGame(f)
	var places []int
	seen := map[Kind]bool{}
	for i, raw := range played.applied {
		if msg := parsed(raw); !seen[msg.Slot.Kind] {
			f.Add(uint8(len(places)), uint8(0), msg.Body)
			seen[msg.Slot.Kind], places = true, append(places, i)
		}
	}
	f.Fuzz(func(t *testing.T, place, otherKind uint8, body []byte) {
		n := places[int(place)%len(places)]
		tb, slot := played.fork(t, n), parsed(played.applied[n]).Slot
		cheat := tb.at(slot.Seat)
		tb.Apply(body)
		tb.post(cheat, slot.Kind+Kind(otherKind), body)
		tb.post(cheat, Resume, nil)
		for range 2 {
			if tb.outcome == Undecided {
				tb.next()
			}
		}
		for _, p := range tb.players {
			p.View()
		}
		if i := slices.IndexFunc(tb.Faults(), func(f Fault) bool { return f.Seat != cheat.Seat() }); i >= 0 {
			t.Errorf("seat %d has framed %v", cheat.Seat(), tb.Faults()[i])
		}
	})
}

// FuzzReveal has a device sign any reveal.
func FuzzReveal(f *testing.F) {
	tb := wonGame(f)
	for i, p := range tb.players[6:] {
		f.Add(uint8(6+i), p.Reveal()[:len(p.Reveal())-len(Signature{})])
	}
	f.Fuzz(func(t *testing.T, device uint8, data []byte) {
		cheat := tb.players[int(device)%len(tb.players)]
		reveals, signature := tb.reveals(cheat), Sign(cheat.signer, Digest("reveal", data))
		reveals.Add(data)
		kept := reveals.Add(slices.Concat(data, signature[:]))
		report := reveals.Audit()
		want(t, "it is missing", report.Missing.Has(cheat.Seat()), !kept)
		for _, fault := range report.Faults {
			want(t, "the seat named", fault.Seat, cheat.Seat())
		}
	})
}

func FuzzVerify(f *testing.F) {
	sample := must(os.ReadFile("testdata/v1.record"))
	r := must(parseRecord(sample))
	r.Messages = r.Messages[:9]
	f.Add(sample)
	f.Add(r.file())
	f.Add([]byte(recordHeader))
	f.Fuzz(func(t *testing.T, file []byte) {
		report, err := Verify(file, nil)
		if err == nil && report.Verdict == Verified && !bytes.Equal(file, sample) {
			t.Error("a file other than the sample is verified")
		}
	})
}
