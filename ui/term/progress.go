package term

import (
	"fmt"
	"io"
	"time"
)

// A progress line shows how far a long job has got, on a terminal only.
type progress struct {
	out   io.Writer
	label string
	next  time.Time // when the line is next drawn
	shown bool
}

func (c *Client) progress(label string) *progress {
	p := &progress{out: io.Discard, label: label, next: time.Now().Add(progressAfter)}
	if isTerminal(c.Stderr) {
		p.out = c.Stderr
	}
	return p
}

func (p *progress) report(done, total int) {
	if now := time.Now(); now.After(p.next) {
		p.next = now.Add(progressEvery)
		p.shown = true
		fmt.Fprintf(p.out, "\r%s %d%%\x1b[K", p.label, 100*done/max(total, 1))
	}
}

func (p *progress) clear() {
	if p.shown {
		p.shown = false
		fmt.Fprint(p.out, "\r\x1b[K")
	}
}
