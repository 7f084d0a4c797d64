// Package sound makes the table's chimes and the night's drum, and plays them.
// It knows nothing of the game, so it has nothing to give away.
package sound

// A browser has no [Speaker]: its page plays these.

// Rate is how many samples make a second.
const Rate = rate

// Samples returns the chime, in mono from -1 to 1.
func (c Chime) Samples() []float32 { return c.clip() }

// DrumSamples returns the drum's loop, likewise.
func DrumSamples() []float32 { return drumLoop() }
