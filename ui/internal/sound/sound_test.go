package sound

import (
	"encoding/binary"
	"flag"
	"io"
	"math"
	"math/cmplx"
	"os"
	"slices"
	"testing"
)

var raw = flag.String("raw", "", "write a night, as 16-bit mono at 44.1 kHz, to this `file`")

func decode(data []byte) (c clip) {
	for sample := range slices.Chunk(data, sampleSize) {
		c = append(c, float32(int16(binary.LittleEndian.Uint16(sample)))/math.MaxInt16)
	}
	return c
}

// listen returns the mixer's next seconds, or fewer if it falls quiet.
func listen(t *testing.T, m *mixer, seconds float64) []byte {
	t.Helper()
	data, err := io.ReadAll(io.LimitReader(m, int64(sampleSize*samples(seconds))))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// jolt returns the sharpest bend in a clip, with silence on both sides. A click
// is a bend about as large as its step; a tone's is far smaller than its height.
func jolt(c clip) (most float32) {
	c = slices.Concat(clip{0, 0}, c, clip{0, 0})
	for i := range len(c) - 2 {
		bend := c[i] - 2*c[i+1] + c[i+2]
		most = max(most, bend, -bend)
	}
	return most
}

// strength returns how much of a pitch there is in a clip.
func strength(c clip, hertz float64) float64 {
	var sum complex128
	for i, s := range c {
		sum += cmplx.Rect(float64(s), 2*math.Pi*hertz*float64(i)/rate)
	}
	return cmplx.Abs(sum) / float64(len(c))
}

func TestChimesAreInTuneAndDoNotClick(t *testing.T) {
	m := newMixer()
	for c, tune := range tunes {
		m.ring(c)
		heard := decode(listen(t, m, 10))
		if len(heard) > samples(6) || heard.peak() < 0.4 || heard.peak() > 0.7 {
			t.Errorf("chime %d has %d samples and peaks at %.2f", c, len(heard), heard.peak())
		}
		if all, ends := jolt(heard), max(heard[:3].peak(), heard[len(heard)-100:].peak()); all > 0.04 || ends > 0.001 {
			t.Errorf("chime %d clicks: it bends by %.3f, and its ends reach %.4f", c, all, ends)
		}
		for i, note := range tune.notes {
			part := heard[samples(tune.gap*float64(i)):][:samples(0.15)]
			at := func(off float64) float64 { return strength(part, 440*math.Exp2((note+off)/12)) }
			if at(0) < 3*max(at(-1), at(1)) {
				t.Errorf("note %d of chime %d is out of tune", i, c)
			}
		}
	}
}

func TestACardAndAShotAreBriefAndDieAway(t *testing.T) {
	for c, longest := range map[Chime]float64{Card: 0.4, Shot: 3} {
		heard := c.clip()
		if ends := max(heard[:3].peak(), heard[len(heard)-100:].peak()); len(heard) > samples(longest) || ends > 0.001 || heard[:samples(0.1)].peak() < 0.4 {
			t.Errorf("chime %d has %d samples, peaks at %.2f, and its ends reach %.4f", c, len(heard), heard.peak(), ends)
		}
	}
}

func TestTheDrumIsLowerUnderSpeech(t *testing.T) {
	m := newMixer()
	m.setDrum(true)
	loudness := func(ducked bool) float32 {
		m.setDuck(ducked)
		listen(t, m, 1)
		return decode(listen(t, m, tick*float64(len(pattern)))).peak()
	}
	if before, under, after := loudness(false), loudness(true), loudness(false); under > before/2 || under < before/4 || after != before {
		t.Errorf("the drum peaks at %.2f, at %.2f under speech, and then at %.2f", before, under, after)
	}
}

func TestTheDrumLeavesNoGapAndHasNoSeam(t *testing.T) {
	loop := drumLoop()
	for part := range slices.Chunk(loop, samples(0.02)) {
		if part.peak() < 0.02 {
			t.Fatalf("the drum falls to %.3f, where a tap would be heard", part.peak())
		}
	}
	var steepest float32
	for i := range len(loop) - 1 {
		steepest = max(steepest, loop[i+1]-loop[i])
	}
	if seam := (clip{loop[0] - loop[len(loop)-1]}).peak(); seam > steepest/2 {
		t.Errorf("the loop jumps by %.3f, and elsewhere by at most %.3f", seam, steepest)
	}
}

func TestANightFadesInAndOut(t *testing.T) {
	m := newMixer()
	m.setDrum(true)
	night := listen(t, m, 2)
	for _, c := range []Chime{Dusk, Beat} {
		m.ring(c)
		night = append(night, listen(t, m, 4)...)
	}
	m.setDrum(false)
	night = append(night, listen(t, m, 10)...)

	heard := decode(night)
	if got := float64(len(heard)) / rate; math.Abs(got-10-drumFade) > 0.01 {
		t.Errorf("ten seconds of drum last %.2f", got)
	}
	if ends := max(heard[:100].peak(), heard[len(heard)-100:].peak()); ends > 0.002 || heard.peak() > 0.9 {
		t.Errorf("the night peaks at %.2f, and its ends reach %.4f", heard.peak(), ends)
	}
	if *raw != "" {
		for c := Dawn; c < numChimes; c++ {
			m.ring(c)
			night = append(night, listen(t, m, 10)...)
		}
		if err := os.WriteFile(*raw, night, 0o644); err != nil {
			t.Fatal(err)
		}
	}
}
