//go:build linux && !mobile

package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"lupus/p2p/lantest"
)

func TestWithNoDisplayOrNoOpenGLItPointsToTheTerminal(t *testing.T) {
	w := newDisplay(t, lantest.New(t, 1).Host(1), "-extension", "GLX")
	self, err := os.Executable()
	must(t, err)
	for _, display := range []string{"DISPLAY=", w.env[0]} {
		cmd := w.host.Command(self)
		cmd.Env = slices.Concat(w.env, []string{display, windowEnv + "=", mainEnv + "=1"})
		if out, _ := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != 1 || !strings.HasSuffix(string(out), english.Say("app.no-display")+"\n") {
			t.Errorf("with %s it ends with %v:\n%s", display, cmd.ProcessState, out)
		}
	}
}

func TestTheSyllableThatAnInputMethodHoldsIsPartOfTheName(t *testing.T) {
	w := newDisplay(t, lantest.New(t, 1).Host(1))
	config := t.TempDir()
	must(t, os.Mkdir(filepath.Join(config, "fcitx5"), 0o700))
	for name, text := range map[string]string{
		"config":  "[Behavior]\nActiveByDefault=True\n",
		"profile": "[Groups/0]\nName=G\nDefault Layout=us\nDefaultIM=hangul\n[Groups/0/Items/0]\nName=keyboard-us\n[Groups/0/Items/1]\nName=hangul\n[GroupOrder]\n0=G\n",
	} {
		must(t, os.WriteFile(filepath.Join(config, "fcitx5", name), []byte(text), 0o600))
	}
	w.env = append(w.env, "XDG_CONFIG_HOME="+config, "XMODIFIERS=@im=fcitx", "LC_CTYPE=C.UTF-8")
	fcitx := w.host.Command("fcitx5", "--disable=all", "--enable=xcb,xim,keyboard,hangul")
	fcitx.Env = w.env
	must(t, fcitx.Start())
	t.Cleanup(func() { _ = fcitx.Wait() }) // it is killed
	for start := time.Now(); !strings.Contains(w.x("xprop", "-root", "XIM_SERVERS"), "fcitx"); time.Sleep(glance) {
		if time.Since(start) > patience {
			t.Fatal("fcitx5 has not started")
		}
	}
	go keepNudging(w.host, w.env, t.Context().Done())
	w.launch(nil)
	defer w.quit()
	h := pointer{w}
	w.until(func(s screen) bool { return s.Focus == field }, presses(h, field))
	w.x("xdotool", "type", "--delay", "100", "ghdrlfehd")
	w.until(says("홍길"), waits)
	w.until(says("'s table"), presses(h, english.Say("app.home.start")))
	if s := w.look(); !says("홍길동's table")(s) {
		t.Errorf("the lobby says %q", s.Lines)
	}
}

// keepNudging makes X events, as any desktop has. Now and then fcitx5 leaves a request
// unread until its next event, and the app waits in Xlib for the answer.
func keepNudging(host *lantest.Host, env []string, done <-chan struct{}) {
	for {
		select {
		case <-done:
			return
		case <-time.After(5 * glance):
		}
		nudge := host.Command("xprop", "-root", "-format", "NUDGE", "8s", "-set", "NUDGE", "1")
		nudge.Env = env
		_ = nudge.Run() // the last may be killed
	}
}
