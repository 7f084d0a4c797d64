//go:build !android

package sound

/*
#cgo pkg-config: alsa
#include <alsa/asoundlib.h>

static void ignore(const char *file, int line, const char *function, int err, const char *format, ...) {}
static void hush(void) { snd_lib_error_set_handler(ignore); }
*/
import "C"

// silenceALSA stops ALSA from listing on stderr every device that it fails to find.
func silenceALSA() { C.hush() }
