package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// isolate cuts the tests off from the machine's network, where that can be done.
var isolate = func() {}

// TestMain puts a copy of the test binary on the PATH as lupus-cli.
func TestMain(m *testing.M) {
	if filepath.Base(os.Args[0]) != "lupus-cli" {
		isolate()
	}
	testscript.Main(m, map[string]func(){"lupus-cli": main})
}

// The scripts run only what opens no socket.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("LC_ALL", "C")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "cut": cut},
	})
}

// "exits CODE ARGS..." runs lupus-cli, which must say at most one line on stderr.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	code := 0
	if e, ok := errors.AsType[*exec.ExitError](ts.Exec("lupus-cli", args[1:]...)); ok {
		code = e.ExitCode()
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code %d, want %s", code, args[0])
	}
	if stderr := ts.ReadFile("stderr"); strings.Count(stderr, "\n") > 1 || strings.Contains(stderr+ts.ReadFile("stdout"), "⟦") {
		ts.Fatalf("a long error, or a missing message")
	}
}

// "cut FILE" drops the second half of a file.
func cut(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(os.Truncate(ts.MkAbs(args[0]), int64(len(ts.ReadFile(args[0]))/2)))
}
