//go:build !ios

package awake

import (
	"context"
	"os"
	"os/exec"
	"strconv"
)

var requests = []request{{"system and display", caffeinate}}

// caffeinate holds power assertions against display sleep (-d) and idle sleep (-i)
// until it is killed or this process ends (-w). Unlike IOKit, it needs no cgo.
func caffeinate(ctx context.Context) error {
	return exec.CommandContext(ctx, "/usr/bin/caffeinate", "-d", "-i", "-w", strconv.Itoa(os.Getpid())).Run()
}
