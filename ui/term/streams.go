package term

import (
	"io"

	"lupus/p2p/api"
)

// Streams are a session's ends of standard input and output, and what it knows of who
// is at the other ends.
type streams struct {
	console *console      // for refusals, answers and the panel; never nil
	output  output        // for what happens at the table
	lines   <-chan string // as typed; nil if there is no input, or no more

	typedByHand bool // the input is a terminal, and no script
	attended    bool // a person reads the console and types at it
}

// connect sets up the console and the keyboard for a joiner. Disconnect must be
// called before the program exits.
func (c *Client) connect(joiner api.Joiner, interrupt func()) (s *streams, disconnect func()) {
	s = &streams{typedByHand: isTerminal(c.Stdin)}
	personWatches := s.typedByHand && !c.JSON
	s.attended = !joiner.Bot && (!joiner.Watch || personWatches)
	if c.JSON {
		s.console = newConsole(c.Stderr)
		s.output.script = c.Stdout
	} else {
		s.console = newConsole(c.Stdout)
	}
	if s.attended || !c.JSON {
		s.output.reader = s.console
	}
	// A bot takes commands from a pipe but leaves a terminal alone, so that it can
	// run in the background.
	restore := func() {}
	if s.attended || !s.typedByHand {
		s.lines, restore = s.console.listen(c.Stdin, interrupt)
	}
	return s, func() {
		s.console.close()
		restore()
	}
}

// canAsk reports whether there is a person who can still answer.
func (s *streams) canAsk() bool { return s.attended && s.lines != nil }

// An output tells of events: to a script as JSON, to a reader as prose, or both.
type output struct {
	script io.Writer // nil without --json
	reader *console  // nil if nobody reads prose
}

func (o output) announce(e event, prose ...string) {
	if o.script != nil {
		_, _ = o.script.Write(e) // the table should not lose a player to a script's full disk
	}
	o.narrate(prose...)
}

func (o output) narrate(prose ...string) {
	if o.reader != nil {
		o.reader.print(prose...)
	}
}
