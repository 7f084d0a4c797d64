package voice

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// oddNames mean something to a shell, a flag parser or a synthesiser.
var oddNames = []string{"$(reboot)", "-v", "<break/>", "[[slnc 9000]]", "\x0199S", "!-!QUIT", "\n.\n", "'; exit; '", "&lt;", "민지"}

// A standIn takes the place of a synthesiser's program. Each run that is given a line writes
// a file of its process, its arguments and its input. A line with "forever" in it never ends.
type standIn struct {
	*testing.T
	dir string
}

func newStandIn(t *testing.T, s synthesiser, listing string) standIn {
	dir := t.TempDir()
	script := `#!/bin/sh
cd "$(dirname "$0")"
case "$*" in
  *voices* | *InstalledVoices* | *\?) exec cat listing ;;
  -S) exec touch stopped ;;
esac
echo >>started
line=$(cat)
printf '%s\n' $$ "$*" "$line" >part.$$
mv part.$$ said
case "$line" in *forever*) exec sleep 600 ;; esac
`
	for name, content := range map[string]string{s.list[0]: script, "listing": listing} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("PATH", dir+":"+os.Getenv("PATH"))
	return standIn{t, dir}
}

// await returns one of the stand-in's files, once that has so many lines.
func (s standIn) await(name string, lines int) string {
	s.Helper()
	for range 6000 {
		content, err := os.ReadFile(filepath.Join(s.dir, name))
		if err == nil && bytes.Count(content, []byte("\n")) >= lines {
			return string(content)
		}
		time.Sleep(5 * time.Millisecond)
	}
	s.Fatalf("the program never wrote %d lines to %q", lines, name)
	return ""
}

// said waits for the next run that is given a line.
func (s standIn) said() (pid int, arguments, input string) {
	s.Helper()
	parts := strings.SplitN(s.await("said", 3), "\n", 3)
	os.Remove(filepath.Join(s.dir, "said"))
	pid, _ = strconv.Atoi(parts[0])
	return pid, parts[1], parts[2]
}

func sayAll(v *Voice, number int, text string, l words.Language) {
	done := make(chan screen.Speech)
	v.Follow(&screen.Speech{Number: number, Text: text, Language: l}, func(s screen.Speech) { done <- s })
	<-done
}

var systems = map[string]struct {
	synthesiser
	listing, english, korean string
}{
	"eSpeak NG": {espeak, " 5  en-029   --/M  English_(Caribbean) gmw/en-029  (en 10)\n 2  en-gb   --/M  English gmw/en  (en 2)\n" +
		" 5  kok   --/M  Konkani  inc/kok\n 5  ko   --/M  Korean  ko\n", "-v en-gb ", "-v ko "},
	"Speech Dispatcher": {speechDispatcher, "   NAME   LANGUAGE   VARIANT\n  English (America)   en-US   none\n  Korean+Adam   ko   Adam\n",
		"--language en ", "--language ko "},
	"macOS": {macSay, "Albert   en_US    # Hello!\nEddy (Korean (South Korea)) ko_KR    # 안녕하세요.\n" +
		"Samantha (English (US)) en_US    # Hello!\nYuna   ko_KR    # 안녕하세요.\n", "-v Samantha (English (US)) -f", "-v Yuna -f"},
	"Windows": {systemSpeech, "de-DE\r\nen-US\r\nko-KR\r\n", "'en-US'", "'ko-KR'"},
}

func TestANameReachesEachSystemAsTextAlone(t *testing.T) {
	for name, system := range systems {
		t.Run(name, func(t *testing.T) {
			program := newStandIn(t, system.synthesiser, system.listing)
			v := open(system.synthesiser)
			defer v.Close()
			for i, choice := range []string{system.english, system.korean} {
				language := words.Languages()[i]
				sayAll(v, 0, "Hello", language)
				_, usual, _ := program.said()
				if !strings.Contains(usual, choice) {
					t.Errorf("%s is spoken by %q, want %q", language, usual, choice)
				}
				for n, odd := range oddNames {
					sayAll(v, n+1, odd+" 차례", language)
					_, arguments, input := program.said()
					line, rest, _ := strings.Cut(input, "\n")
					isText := line[0] == ' ' && rest == "" && !strings.ContainsAny(line, "<[&\x01") && strings.HasSuffix(line, " 차례")
					if arguments != usual || !isText {
						t.Errorf("%q is said as %q, by %q", odd, input, arguments)
					}
				}
			}
		})
	}
}

func TestALineIsSaidOnceAndStopsAtOnce(t *testing.T) {
	system := systems["Speech Dispatcher"]
	program := newStandIn(t, system.synthesiser, system.listing)
	v := open(system.synthesiser)
	endless := func(number int) (pid int) {
		for range 3 {
			v.Follow(&screen.Speech{Number: number, Text: "forever", Language: words.English}, func(screen.Speech) { t.Error("a line that was stopped is done") })
		}
		pid, _, _ = program.said()
		return pid
	}
	gone := func(pid int, after string) {
		if syscall.Kill(pid, 0) == nil {
			t.Errorf("a line goes on after %s", after)
		}
	}

	first := endless(0)
	second := endless(1)
	gone(first, "the next has begun")
	program.await("stopped", 0)
	v.Follow(nil, nil)
	<-v.quiet
	gone(second, "silence is asked for")
	third := endless(2)
	v.Close()
	gone(third, "closing")
	if runs := len(program.await("started", 3)); runs != 3 {
		t.Errorf("three lines took %d runs", runs)
	}
}

func TestASlowProgramIsStartedBeforeItsLine(t *testing.T) {
	program := newStandIn(t, systemSpeech, "en-GB\r\n")
	v := open(systemSpeech)
	sayAll(v, 1, "One", words.English)
	program.await("started", 2)
	waiting := v.waiting[words.English]
	sayAll(v, 2, "Two", words.English)
	<-waiting.ended
	waiting = v.waiting[words.English]
	v.Close()
	<-waiting.ended
}

func TestWithNoVoiceEveryLineIsDone(t *testing.T) {
	program := newStandIn(t, speechDispatcher, "  English (America)   en-US   none\n")
	missing := espeak
	missing.list = []string{"no-such-program"}
	none, english := open(missing), open(missing, speechDispatcher)
	if none.Languages() != nil || !slices.Equal(english.Languages(), []words.Language{words.English}) {
		t.Errorf("the voices speak %v and %v", none.Languages(), english.Languages())
	}
	sayAll(none, 1, "Hello", words.English)
	sayAll(english, 1, "안녕", words.Korean)
	t.Setenv("PATH", filepath.Join(program.dir, "uninstalled"))
	sayAll(english, 2, "Hello", words.English)
}

const wavHeader, wavRate = 44, 22050 // eSpeak NG's, which writes 16-bit mono

// A studio has the real eSpeak NG say lines into a file.
type studio struct {
	*testing.T
	voice *Voice
	file  string
}

func newStudio(t *testing.T) studio {
	if _, err := exec.LookPath("espeak-ng"); err != nil {
		t.Skip("espeak-ng is not installed")
	}
	file, toFile := filepath.Join(t.TempDir(), "line.wav"), espeak
	toFile.say = func(name string) []string { return append(espeak.say(name), "-w", file) }
	return studio{t, open(toFile), file}
}

// record returns a line's samples.
func (s studio) record(text string, l words.Language) []byte {
	s.Helper()
	os.Remove(s.file)
	sayAll(s.voice, s.voice.number+1, text, l)
	wav, err := os.ReadFile(s.file)
	if err != nil {
		s.Fatalf("%q was not said: %v", text, err)
	}
	return wav[wavHeader:]
}

func TestESpeakReadsOddNamesAsWords(t *testing.T) {
	s := newStudio(t)
	for _, l := range words.Languages() {
		for odd, as := range map[string]string{"<break/>": " break/ ", "[[slnc 9000]]": "  slnc 9000  ", "\x0199S": " 99S"} {
			if !bytes.Equal(s.record(odd+" is next", l), s.record(as+" is next", l)) {
				t.Errorf("in %s, %q does not sound like %q", l, odd, as)
			}
		}
		nameless := len(s.record("is next", l))
		for _, odd := range []string{"$(reboot)", "-v", "<break/>"} {
			if len(s.record(odd+" is next", l)) <= nameless {
				t.Errorf("in %s, %q is not said", l, odd)
			}
		}
	}
}
