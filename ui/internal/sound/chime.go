package sound

import "math"

// A Chime marks a turn in the game.
type Chime int

// The chimes. The bells are all in D, the drum's key, and differ in shape.
const (
	Dusk      Chime = iota // three notes falling
	Beat                   // one high note
	Dawn                   // four notes rising
	DebateEnd              // two strokes of one bell
	Vote                   // a step up, like a question
	Ending                 // a peal, the same whoever has won
	Death                  // one low toll
	Card                   // a card that is turned over
	Shot                   // a gun, some way off
	numChimes
)

// Pitches, in semitones from the A at 440 Hz. A phone plays little below these.
const (
	d4, a4, d5, e5, f5, fSharp5, a5, d6 = -7, 0, 5, 7, 8, 9, 12, 17
)

// tunes are the chimes that bells ring.
var tunes = map[Chime]struct {
	gap   float64 // seconds between notes
	notes []float64
}{
	Dusk:      {0.45, []float64{f5, d5, a4}},
	Beat:      {0, []float64{a5}},
	Dawn:      {0.17, []float64{d5, fSharp5, a5, d6}},
	DebateEnd: {0.55, []float64{d5, d5}},
	Vote:      {0.22, []float64{a4, e5}},
	Ending:    {0.24, []float64{d6, a5, fSharp5, d5, a4, d5, d4}},
	Death:     {0, []float64{d4}},
}

// handbell has its strongest mode first. The second is a little out of tune
// with it, which makes the note shimmer.
var handbell = []mode{{1, 1, 0.55}, {1.003, 0.3, 0.5}, {2, 0.35, 0.3}, {3.01, 0.18, 0.16}, {4.2, 0.07, 0.07}}

// churchBell has a hum below its note and a minor third above. A phone plays only the higher modes.
var churchBell = []mode{{1, 1, 0.8}, {0.5, 0.5, 0.8}, {1.2, 0.55, 0.6}, {1.5, 0.25, 0.45}, {2, 0.8, 0.5}, {2.006, 0.3, 0.5}, {3, 0.4, 0.25}, {4.1, 0.2, 0.12}}

const chimePeak = 0.6

func (c Chime) clip() clip {
	switch c {
	case Card:
		return cardTurn()
	case Shot:
		return gunshot()
	case Death:
		return c.rungOn(churchBell)
	}
	return c.rungOn(handbell)
}

func (c Chime) rungOn(bell []mode) clip {
	tune := tunes[c]
	last := tune.gap * float64(len(tune.notes)-1)
	out := make(clip, samples(last)+samples(audible*bell[0].decay))
	for i, note := range tune.notes {
		out.strike(tune.gap*float64(i), 440*math.Exp2(note/12), 1, bell)
	}
	return out.scale(chimePeak)
}
