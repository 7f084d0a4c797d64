package term

import (
	"bufio"
	"io"
	"unicode"

	tty "golang.org/x/term"
)

const (
	ctrlC     = 3
	ctrlD     = 4
	ctrlU     = 21
	escape    = 27
	backspace = 127

	longestLine = 1024
)

// listen delivers the lines typed at in, and closes the channel when they end.
//
// If both in and the console are terminals it takes over the echo, so that a
// line leaves no trace once entered. If only in is one, it does so for a code. Ctrl-C
// then calls interrupt, and restore must be called before the program exits.
func (c *console) listen(in io.Reader, interrupt func()) (lines <-chan string, restore func()) {
	restore = func() {}
	if fd, ok := terminal(in); ok {
		setRaw := rawSwitch(fd)
		restore = func() { setRaw(false) }
		if c.wipes() {
			setRaw(true)
		} else {
			c.muteEcho = setRaw
		}
	}
	entered := make(chan string, 64) // room to type ahead, and still reach a Ctrl-C
	go func() {
		defer close(entered)
		keys := bufio.NewReader(in)
		for previous := rune(0); ; {
			key, _, err := keys.ReadRune()
			switch {
			case err != nil:
				line := c.enter()
				if line != "" { // the last, with no newline
					entered <- line
				}
				return
			case key == ctrlC || key == ctrlD:
				interrupt()
			case key == escape:
				skipSequence(keys)
			case key == '\r' || key == '\n' && (previous != '\r' || c.muteEcho != nil): // a terminal ends a raw line with one, and others with the other
				entered <- c.enter()
			default:
				c.edit(key)
			}
			previous = key
		}
	}()
	return entered, restore
}

// rawSwitch returns a function that takes a terminal's echo and line editing away, or gives them back.
func rawSwitch(fd int) func(on bool) {
	var before *tty.State // nil unless it is raw
	return func(on bool) {
		if on {
			before, _ = tty.MakeRaw(fd) // either fails only if the terminal is gone
		} else if before != nil {
			_ = tty.Restore(fd, before)
			before = nil
		}
	}
}

// skipSequence drops the rest of what an arrow or a function key sends.
func skipSequence(keys *bufio.Reader) {
	if keys.Buffered() == 0 {
		return // the Escape key itself
	}
	kind, _ := keys.ReadByte()
	if kind != '[' && kind != 'O' {
		return
	}
	for keys.Buffered() > 0 {
		b, _ := keys.ReadByte()
		if b >= '@' { // which ends a sequence
			return
		}
	}
}

func (c *console) edit(key rune) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case key == backspace || key == '\b':
		c.typed = c.typed[:max(len(c.typed)-1, 0)]
	case key == ctrlU:
		c.typed = nil
	case len(c.typed) >= longestLine:
	case key == '\t':
		c.typed = append(c.typed, ' ')
	case !unicode.In(key, unicode.Cc, unicode.Bidi_Control):
		c.typed = append(c.typed, key)
	}
	c.draw(nil)
}

func (c *console) enter() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	line := string(c.typed)
	c.typed = nil
	c.maskedLine = false
	c.draw(nil)
	return line
}
