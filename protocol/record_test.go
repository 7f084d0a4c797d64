package protocol

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"lupus/game"
)

func verify(t testing.TB, file []byte) *Report {
	t.Helper()
	report, err := Verify(t.Context(), file, nil)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// If this fails, records that people have kept no longer verify. That takes a
// new version of the format, not a new sample.
func TestFrozenRecord(t *testing.T) {
	for format := 1; format <= lastReleased; format++ {
		t.Run(fmt.Sprint("format ", format), func(t *testing.T) { testFrozenRecord(t, format) })
	}
}

func testFrozenRecord(t *testing.T, format int) {
	sample, expected := fmt.Sprintf("testdata/v%d.record", format), fmt.Sprintf("testdata/v%d.json", format)
	summary := func(r *Report) []byte {
		return append(must(json.MarshalIndent(struct {
			Verdict Verdict     `json:"verdict"`
			Head    string      `json:"head"`
			Story   *game.Story `json:"story"`
		}{r.Verdict, r.Head.String(), r.Story}, "", "\t")), '\n')
	}
	var done, total int
	report, err := Verify(t.Context(), must(os.ReadFile(sample)), func(d, t int) { done, total = d, t })
	if err != nil {
		t.Fatal(err)
	}
	wantVerdict(t, report, Verified)
	want(t, "report", string(summary(report)), string(must(os.ReadFile(expected))))
	want(t, "progress reaches the end", done == total && total > 0, true)
}

func TestRecordHoldsExactlyTheGame(t *testing.T) {
	tb := eight(t).until(game.Evening).giveUp()
	for name, alter := range map[string]func(*record){
		"a message twice":          func(r *record) { r.Messages = slices.Insert(r.Messages, 1, r.Messages[0]) },
		"a message after the end":  func(r *record) { r.Messages = append(r.Messages, r.Messages[0]) },
		"two messages swapped":     func(r *record) { r.Messages[0], r.Messages[1] = r.Messages[1], r.Messages[0] },
		"no ending and no reveals": func(r *record) { r.Messages, r.Reveals = r.Messages[:len(r.Messages)-1], nil },
		"a reveal twice":           func(r *record) { r.Reveals = append(r.Reveals, r.Reveals[7]) },
		"reveals out of order":     func(r *record) { slices.Reverse(r.Reveals) },
		"a signature too few":      func(r *record) { r.Signatures = r.Signatures[:7] },
	} {
		r := must(parseRecord(tb.reveals().Record()))
		alter(&r)
		_, err := Verify(t.Context(), r.file(), nil)
		want(t, name+" is damage", errors.Is(err, ErrDamaged), true)
	}
	file := tb.reveals().Record()
	file[len(file)-1]++
	_, err := Verify(t.Context(), file, nil)
	want(t, "error for a changed reveal", fmt.Sprint(err), "the record is damaged: reveal 8 is not signed by its seat's device for this place in the game")
}

func TestFilesThatAreNoRecord(t *testing.T) {
	file := wonGameIn(t, 2).reveals().Record()
	body := string(file[len("lupus-record/v2\n"):])
	for name, c := range map[string]struct {
		file []byte
		want error
	}{
		"empty":           {nil, ErrNotRecord},
		"no header":       {[]byte(body), ErrNotRecord},
		"version 1":       {[]byte("lupus-record/v1\n" + body), ErrDamaged},
		"version 3":       {[]byte("lupus-record/v3\n" + body), ErrDamaged},
		"version 4":       {[]byte("lupus-record/v4\n" + body), ErrNewerRecord},
		"version 10":      {[]byte("lupus-record/v10\n" + body), ErrNewerRecord},
		"copied as text":  {[]byte("lupus-record/v2\r\n" + body), ErrDamaged},
		"reflowed":        {[]byte("lupus-record/v2 " + body), ErrDamaged},
		"half a header":   {[]byte("lupus-record/v1"), ErrDamaged},
		"a byte too many": {append(file, 0), ErrDamaged},
		"too large":       {append([]byte("lupus-record/v2\n"), make([]byte, MaxRecord)...), ErrHugeRecord},
	} {
		if _, err := parseRecord(c.file); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func TestRecordCutShortIsRefused(t *testing.T) {
	file := wonGame(t).reveals().Record()
	for n := range file {
		if n < 1000 || n%97 == 0 || n > len(file)-1000 {
			if _, err := Verify(t.Context(), file[:n], nil); err == nil {
				t.Fatalf("the first %d bytes pass for a record", n)
			}
		}
	}
}

func flipped(b []byte, i int, rng *rand.Rand) []byte {
	b = slices.Clone(b)
	b[i] ^= 1 << rng.IntN(8)
	return b
}

// Replaying the game for each changed byte would take hours. So the charter's
// bytes and a sample of the rest go through Verify, and the bytes of messages and
// reveals go to the machine in the state in which Verify would hand them over.
func TestNoByteOfARecordCanChange(t *testing.T) {
	tb, rng := wonGame(t), rand.New(rand.NewPCG(1, 2))
	reveals := tb.reveals()
	file := reveals.Record()
	firstMessage, lastReveal := bytes.Index(file, tb.applied[0]), bytes.Index(file, reveals.All()[7])
	sample := append(rng.Perm(len(file))[:8], lastReveal-1, lastReveal-2, len(file)-1)
	for i := range firstMessage {
		sample = append(sample, i)
	}
	for _, i := range sample {
		if report, err := Verify(t.Context(), flipped(file, i, rng), nil); err == nil {
			t.Fatalf("with byte %d changed the record is %s", i, report.Verdict)
		}
	}

	const envelope = 96 // covers all before the body, and all after it
	m, seen := tb.replayed(0), map[Kind]bool{}
	for _, raw := range tb.applied {
		kind := parsed(raw).Slot.Kind
		for i := 0; !seen[kind] && i < len(raw); i++ {
			if (i < envelope || i%32 == 0 || i >= len(raw)-envelope) && m.Apply(flipped(raw, i, rng)) {
				t.Fatalf("a %s counts with byte %d changed", kind, i)
			}
		}
		seen[kind] = m.Apply(raw)
	}
	for _, raw := range reveals.All()[7:] {
		for i := range raw {
			if NewReveals(m).Add(flipped(raw, i, rng)) {
				t.Fatalf("a reveal is kept with byte %d changed", i)
			}
		}
	}
}

func TestFaultOfNoSeatIsNull(t *testing.T) {
	const rest = `,"step":9,"night":1,"offence":"false-outcome"}`
	for written, seat := range map[string]game.Seat{"null": game.NoSeat, "-1": game.NoSeat, "0": 0} {
		var f Fault
		want(t, "error", json.Unmarshal([]byte(`{"seat":`+written+rest), &f), nil)
		want(t, "fault", f, Fault{Seat: seat, Step: 9, Night: 1, Offence: FalseOutcome})
		want(t, "written again", string(must(json.Marshal(f))), `{"seat":`+strings.Replace(written, "-1", "null", 1)+rest)
	}
}

func TestAgeProgramReadsAWhisperFromARecord(t *testing.T) {
	if _, err := exec.LookPath("age"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("age is not installed")
	}
	tb := wonGameIn(t, 1)
	r, wolves := must(parseRecord(tb.reveals().Record())), tb.dealt(game.Werewolf)
	whisper := parsed(r.Messages[slices.IndexFunc(r.Messages, func(raw []byte) bool {
		return parsed(raw).Slot.Kind == Whisper && parsed(raw).Slot.Seat == wolves[0]
	})])
	identity := filepath.Join(t.TempDir(), "identity")
	if err := os.WriteFile(identity, []byte(must(parseSigned[reveal](r.Reveals[wolves[1]])).Identity), 0o600); err != nil {
		t.Fatal(err)
	}
	age := exec.Command("age", "--decrypt", "--identity", identity)
	age.Stdin = bytes.NewReader(whisper.Body)
	plain, err := age.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, plain)
	}
	to := addressOf("whisper", tb.GameID(), whisper.Slot.Step, int(wolves[0]))
	want(t, "contents", string(plain), string(append(to[:], byte(tb.the(game.Villager)+1))))
}

func TestJunkUpToTheLimitIsRefusedInLittleMemory(t *testing.T) {
	tb := eight(t).until(game.Evening).giveUp()
	sound := record{Charter: tb.charter, Signatures: tb.signatures, Messages: tb.applied}
	crumbs, boulder := slices.Repeat([][]byte{make([]byte, 118)}, 500_000), [][]byte{make([]byte, 60<<20)}
	for name, spoil := range map[string]func(*record){
		"many messages": func(r *record) { r.Messages = crumbs },
		"one message":   func(r *record) { r.Messages = boulder },
		"many reveals":  func(r *record) { r.Reveals = crumbs },
		"signatures":    func(r *record) { r.Signatures = make([]Signature, 500_000) },
		"the pace":      func(r *record) { r.Charter.Pace = string(boulder[0]) },
	} {
		r := sound
		spoil(&r)
		file := r.file()
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := Verify(t.Context(), file, nil)
		runtime.ReadMemStats(&after)
		if _, damaged := errors.AsType[*DamageError](err); !damaged || after.TotalAlloc-before.TotalAlloc > 48<<20 {
			t.Errorf("%s: %v, after taking %d MiB", name, err, (after.TotalAlloc-before.TotalAlloc)>>20)
		}
	}
}

func TestARecordsListsHaveOneSpelling(t *testing.T) {
	c, signatures := eight(t).signedCharter(func(*Charter) {})
	start := slices.Concat([]byte{0x84}, encode(c), encode(signatures))
	for lists, canonical := range map[string]bool{
		"\x81\x41x\x80": true, "\x98\x01\x41x\x80": false, "\x81\x58\x01x\x80": false,
		"\x81\x61x\x80": false, "\x81\xf6\x80": false, "\x81\x41x\xf6": false, "\xf6\x80": false,
	} {
		if _, err := decodeRecord(append(slices.Clone(start), lists...), newestFile); (err == nil) != canonical {
			t.Errorf("%x: %v", lists, err)
		}
	}
}
