package voice

import (
	"context"
	"io"
	"os/exec"
	"time"
)

func command(ctx context.Context, line []string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, line[0], line[1:]...)
	cmd.WaitDelay = time.Second // a server that it starts may keep its output open
	hideConsole(cmd)
	return cmd
}

// ask runs a program, and returns what it printed: nothing, if it is not installed.
func ask(line []string) string {
	ctx, cancel := context.WithTimeout(context.Background(), longestAnswer)
	defer cancel()
	printed, _ := command(ctx, line).Output()
	return string(printed)
}

// A process is a program that waits for one line to say.
type process struct {
	input  io.WriteCloser // nil if there is no pipe to be had
	cancel context.CancelFunc
	ended  chan struct{}
}

// start returns a process that has already ended if the program cannot be run.
func start(line []string) *process {
	ctx, cancel := context.WithCancel(context.Background())
	p := &process{cancel: cancel, ended: make(chan struct{})}
	cmd := command(ctx, line)
	input, err := cmd.StdinPipe()
	if err == nil {
		p.input = input
		err = cmd.Start()
	}
	go func() {
		if err == nil {
			_ = cmd.Wait()
		}
		cancel()
		close(p.ended)
	}()
	return p
}

// feed gives the program all of its input. A line fits in a pipe's buffer, so this does not wait.
func (p *process) feed(text string) {
	if p.input != nil {
		_, _ = io.WriteString(p.input, text) // which fails only if the program has ended
		_ = p.input.Close()
	}
}

func (p *process) kill() {
	p.cancel()
	<-p.ended
}
