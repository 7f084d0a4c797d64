package protocol

import (
	"bytes"
	"os"
	"slices"
	"testing"

	"lupus/game"
	"lupus/protocol/internal/sealed"
)

// fork returns a table that has applied the first n messages of tb's log.
func (tb *table) fork(t testing.TB, n int) *table {
	fork := &table{Machine: tb.replayed(n), t: t, cards: tb.cards, mind: pickOn(game.NoSeat)}
	for _, p := range tb.players {
		fork.players = append(fork.players, reborn(p, fork.Machine))
	}
	return fork
}

// firstOfEachKind returns where in the log each kind of message first appears.
func (tb *table) firstOfEachKind() (places []int) {
	seen := map[Kind]bool{}
	for i, raw := range tb.applied {
		if kind := parsed(raw).Slot.Kind; !seen[kind] {
			seen[kind], places = true, append(places, i)
		}
	}
	return places
}

// FuzzBody is FuzzApply without the replay, and so many times faster. It only
// reads and verifies a body, in a step that never closes.
func FuzzBody(f *testing.F) {
	played := wonGame(f)
	var machines []*Machine
	for _, n := range played.firstOfEachKind() {
		if m, msg := played.replayed(n), parsed(played.applied[n]); msg.Slot.Kind == m.step.kind {
			for _, body := range [][]byte{msg.Body, nil, bytes.Repeat([]byte{0xff}, len(msg.Body))} {
				f.Add(uint8(len(machines)), body)
			}
			machines = append(machines, m)
		}
	}
	f.Fuzz(func(t *testing.T, place uint8, body []byte) {
		m := machines[int(place)%len(machines)]
		holds := func(s game.Seat) bool {
			claim, err := m.step.task.read(m, s, body)
			if t, ok := m.step.task.(*shuffling); ok {
				claim = t.claim
			}
			return err == nil && sealed.Verify(claim) == nil
		}
		proved := slices.Contains([]Kind{Share, Open, Blind, Choose, Vote, Greet}, m.step.kind) && len(body) > 0
		if seats := m.step.from.List(); holds(seats[0]) && proved && len(seats) > 1 && holds(seats[1]) {
			t.Errorf("one %s holds for two seats", m.step.kind)
		}
	})
}

// FuzzApply puts other bytes in the place of the first message of some kind,
// both as they are and signed as its body. Honest devices then play on.
func FuzzApply(f *testing.F) {
	played := wonGame(f)
	places := played.firstOfEachKind()
	for place, n := range places {
		f.Add(uint8(place), uint8(0), parsed(played.applied[n]).Body)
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
	devices := slices.Concat(wonGameIn(f, 1).players[6:], wonGame(f).players[6:8])
	for i, p := range devices {
		f.Add(uint8(i), p.Reveal()[:len(p.Reveal())-len(Signature{})])
	}
	f.Fuzz(func(t *testing.T, device uint8, data []byte) {
		cheat := devices[int(device)%len(devices)]
		tb := wonGameIn(t, cheat.m.charter.Format)
		reveals, signature := tb.reveals(cheat), Sign(cheat.signer, Digest("reveal", tb.state[:], data))
		reveals.Add(data)
		kept := reveals.Add(slices.Concat(data, signature[:]))
		report := reveals.Audit()
		if tb.format.escrows {
			wantVerdict(t, report, Verified)
			return
		}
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
	f.Add([]byte(formats[NewestFormat].header()))
	f.Fuzz(func(t *testing.T, file []byte) {
		report, err := Verify(t.Context(), file, nil)
		if err == nil && report.Verdict == Verified && !bytes.Equal(file, sample) {
			t.Error("a file other than the sample is verified")
		}
	})
}
