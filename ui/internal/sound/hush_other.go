//go:build !linux || android

package sound

// hush has nothing to do where the audio library keeps off stderr.
func hush() {}
