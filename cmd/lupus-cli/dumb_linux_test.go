package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"lupus/p2p/lantest"
	"lupus/ui/words"
)

// openTerminal returns the two ends of a pseudo-terminal.
func openTerminal(t *testing.T) (keyboard, terminal *os.File) {
	keyboard, err := os.OpenFile("/dev/ptmx", os.O_RDWR, 0)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { keyboard.Close() })
	if err := unix.IoctlSetPointerInt(int(keyboard.Fd()), unix.TIOCSPTLCK, 0); err != nil {
		t.Fatal(err)
	}
	number, err := unix.IoctlGetInt(int(keyboard.Fd()), unix.TIOCGPTN)
	if err != nil {
		t.Fatal(err)
	}
	terminal, err = os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|unix.O_NOCTTY, 0)
	if err != nil {
		t.Fatal(err)
	}
	return keyboard, terminal
}

func TestADumbTerminalGetsNoEscapesAndOneLobby(t *testing.T) {
	wifi := lantest.New(t, 2)
	keyboard, terminal := openTerminal(t)
	host := wifi.Host(1).Command("lupus-cli", "host", "--name", "Mina", "--players", "5", "--lang", "en", "--data", t.TempDir())
	host.Env = append(os.Environ(), "TERM=dumb")
	host.Stdin, host.Stdout, host.Stderr = terminal, terminal, terminal
	if err := host.Start(); err != nil {
		t.Fatal(err)
	}
	terminal.Close()
	t.Cleanup(func() { _ = host.Wait() }) // it is killed

	var shown strings.Builder
	lines := bufio.NewScanner(keyboard)
	await := func(text string) {
		t.Helper()
		for !strings.Contains(lines.Text(), text) {
			if !lines.Scan() {
				t.Fatalf("no %q in:\n%s", text, &shown)
			}
			fmt.Fprintln(&shown, lines.Text())
		}
	}
	english := words.New(words.English)
	await(english.Say("cli.panel.accept"))
	for i := range 4 {
		launch(t, wifi.Host(2), "join", "--bot", "--name", fmt.Sprint("Guest", i))
		await(fmt.Sprint("Guest", i))
	}
	fmt.Fprintln(keyboard)
	await("The cards are dealt")

	if got := shown.String(); strings.Contains(got, "\x1b") || strings.Count(got, english.Say("cli.panel.seating")) != 1 || strings.Count(got, "Pace") != 1 {
		t.Errorf("the terminal shows:\n%s", strings.ReplaceAll(got, "\x1b", "ESC"))
	}
}
