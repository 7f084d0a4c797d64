// Package voice says lines aloud with the system's own speech. Each line is one run of a
// program, which reads it on standard input, so that no name is ever in a command line.
package voice

import (
	"context"
	"runtime"
	"strings"
	"time"
	"unicode"

	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

const (
	// longestLine is when a synthesiser that has hung is given up. No line takes half as long.
	longestLine = 30 * time.Second
	// longestAnswer is how long one may take to list its voices on a machine that has just started.
	longestAnswer = 20 * time.Second
)

// A Voice says one line at a time. It belongs to one goroutine, and only [Voice.Close] makes that wait.
type Voice struct {
	synthesiser synthesiser
	names       map[words.Language]string // of the system's voice for each language that it has

	number int                // of the line last begun
	stop   context.CancelFunc // stops it; nil once it is no longer wanted
	quiet  chan struct{}      // closed when its program has ended

	// The programs that wait for a line, if the synthesiser is slow to start. Each line's
	// goroutine has these in its turn.
	waiting map[words.Language]*process
}

// Open finds the system's speech, which can take seconds. If there is none, the voice has no languages.
func Open() *Voice { return open(synthesisers[runtime.GOOS]...) }

func open(candidates ...synthesiser) *Voice {
	v := &Voice{quiet: make(chan struct{}), waiting: map[words.Language]*process{}}
	close(v.quiet)
	for _, s := range candidates {
		v.synthesiser = s
		v.names = s.voices()
		if len(v.names) > 0 {
			break
		}
	}
	return v
}

// Languages returns those in which it can speak.
func (v *Voice) Languages() (languages []words.Language) {
	for _, l := range words.Languages() {
		if v.names[l] != "" {
			languages = append(languages, l)
		}
	}
	return languages
}

// Follow takes what is to be said now, as [screen.Sound] has it. A new speech stops the last, as nil
// does. Once the speech has been said or has failed, done is called on another goroutine.
func (v *Voice) Follow(speech *screen.Speech, done func(screen.Speech)) {
	if v.stop != nil {
		if speech != nil && speech.Number == v.number {
			return
		}
		v.stop()
		v.stop = nil
	}
	if speech == nil {
		return
	}

	ctx, stop := context.WithCancel(context.Background())
	line, lastQuiet, quiet := *speech, v.quiet, make(chan struct{})
	v.number = line.Number
	v.stop = stop
	v.quiet = quiet
	go func() {
		<-lastQuiet
		v.say(ctx, line)
		close(quiet)
		if ctx.Err() == nil {
			done(line)
		}
	}()
}

// Close stops what is being said, and waits until no program of the voice's is left.
func (v *Voice) Close() {
	v.Follow(nil, nil)
	<-v.quiet
	for _, p := range v.waiting {
		p.kill()
	}
	clear(v.waiting)
}

// say returns once a line is over. A failure only means silence: the line is a caption too.
func (v *Voice) say(ctx context.Context, line screen.Speech) {
	name := v.names[line.Language]
	if name == "" || ctx.Err() != nil {
		return
	}
	p := v.waiting[line.Language]
	if p == nil {
		p = start(v.synthesiser.say(name))
	}
	p.feed(plain(line.Text))
	if v.synthesiser.slow {
		v.waiting[line.Language] = start(v.synthesiser.say(name))
	}

	ctx, cancel := context.WithTimeout(ctx, longestLine)
	defer cancel()
	select {
	case <-p.ended:
	case <-ctx.Done():
		p.kill()
		if v.synthesiser.stop != nil {
			ask(v.synthesiser.stop)
		}
	}
}

// plain returns text as one line in which no synthesiser finds a command. They take those from
// brackets of any kind, entities, backslashes, backquotes and control codes, and Speech
// Dispatcher also from how a line begins.
func plain(text string) string {
	blank := func(r rune) rune {
		if unicode.IsControl(r) || strings.ContainsRune("<>[]{}&\\`", r) {
			return ' '
		}
		return r
	}
	return " " + strings.Map(blank, text) + "\n"
}
