package term

import (
	"context"
	"errors"
	"fmt"
	"io/fs"

	"lupus/p2p/api"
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

// Misuse returns the error of a wrong call, given in the user's words.
func Misuse(line string) error { return &exit{exitMisuse, line} }

// Exit says in one line what went wrong, if anything did, and returns the exit code.
func (c *Client) Exit(err error) int {
	if err == nil {
		return exitOK
	}
	e := explain(c.Catalog, err)
	if e.line != "" {
		fmt.Fprintln(c.Stderr, "lupus-cli:", e.line)
	}
	return e.code
}

// explain returns the line and the exit code for any error.
func explain(c *words.Catalog, err error) *exit {
	if e, ok := errors.AsType[*exit](err); ok {
		return e
	}
	switch {
	case errors.Is(err, context.Canceled):
		return &exit{code: exitInterrupted}
	case errors.Is(err, api.ErrBadCode), errors.Is(err, api.ErrNoAdapter):
		return &exit{exitMisuse, c.Error(err)}
	}
	return &exit{exitFailed, c.Error(err)}
}

// aboutPath words an error after the file or folder that it concerns.
func aboutPath(c *words.Catalog, path string, err error) string {
	line := c.Error(err)
	untranslated := line == words.Plain(err.Error())
	if e, ok := errors.AsType[*fs.PathError](err); ok && untranslated {
		line = c.Say("cli.error.path", words.Text("Cause", e.Err.Error()))
	}
	return words.Plain(path) + ": " + line
}
