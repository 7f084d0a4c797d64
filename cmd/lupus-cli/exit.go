package main

import (
	"context"
	"errors"
	"io/fs"

	"lupus/p2p"
	"lupus/ui/words"
)

// The exit codes.
const (
	exitOK          = 0
	exitFailed      = 1
	exitMisuse      = 2
	exitIncomplete  = 3
	exitInterrupted = 130
)

// An exit is an error already put in the user's words. Its line is empty if the
// output has said all there is to say.
type exit struct {
	code int
	line string
}

func (e *exit) Error() string { return e.line }

func failure(line string) error { return &exit{exitFailed, line} }

func misuse(line string) error { return &exit{exitMisuse, line} }

// explain returns the line and the exit code for any error.
func (c *client) explain(err error) *exit {
	if e, ok := errors.AsType[*exit](err); ok {
		return e
	}
	switch {
	case errors.Is(err, context.Canceled):
		return &exit{code: exitInterrupted}
	case errors.Is(err, p2p.ErrBadCode):
		return &exit{exitMisuse, c.Error(err)}
	}
	return &exit{exitFailed, c.Error(err)}
}

// aboutPath words an error after the file or folder that it concerns.
func (c *client) aboutPath(path string, err error) string {
	line := c.Error(err)
	if e, ok := errors.AsType[*fs.PathError](err); ok && line == words.Plain(err.Error()) {
		line = c.Say("cli.error.path", words.Text("Cause", e.Err.Error()))
	}
	return words.Plain(path) + ": " + line
}
