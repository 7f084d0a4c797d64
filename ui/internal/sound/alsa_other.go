//go:build !linux || android

package sound

// silenceALSA has nothing to do where the audio library keeps off stderr.
func silenceALSA() {}
