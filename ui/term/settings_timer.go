package term

import (
	"regexp"
	"strings"
	"time"

	"lupus/protocol"
	"lupus/ui/internal/setup"
	"lupus/ui/words"
)

var (
	clockFace = regexp.MustCompile(`^(\d+):([0-5]\d)$`)
	bareEnd   = regexp.MustCompile(`\d$`)
	units     = strings.NewReplacer(
		" ", "", "minutes", "m", "minute", "m", "mins", "m", "min", "m", "분", "m",
		"seconds", "s", "second", "s", "secs", "s", "sec", "s", "초", "s")
	twoNumbers = regexp.MustCompile(`\d \d`) // "1 30" may be 1:30 or 130
)

func timerReader(t protocol.Timer) settingReader {
	return func(c *words.Catalog, _, typed string) (setup.Edit, error) {
		seconds, err := readSeconds(c, t, typed)
		return setup.Timer(t, seconds), err
	}
}

// readSeconds reads a timer's length from "90", "90s", "1m30s", "1:30" and the like.
// [Usual] is zero, which leaves it to the pace.
func readSeconds(c *words.Catalog, t protocol.Timer, typed string) (int, error) {
	if isUsual(typed) {
		return 0, nil
	}
	d, err := time.ParseDuration(asGoDuration(fold(typed)))
	if err != nil || twoNumbers.MatchString(fold(typed)) {
		return 0, Misuse(c.Say("cli.misuse.time", words.Text("Value", typed)))
	}
	d = min(d, 24*time.Hour) // far too long for any timer, and fits any int
	seconds := int(d.Round(time.Second).Seconds())
	if err := t.Check(seconds); err != nil {
		return 0, Misuse(c.Error(err))
	}
	return seconds, nil
}

// asGoDuration rewrites a length of time for [time.ParseDuration]. A last number with no unit is seconds.
func asGoDuration(text string) string {
	text = units.Replace(text)
	text = clockFace.ReplaceAllString(text, "${1}m$2")
	return bareEnd.ReplaceAllString(text, "${0}s")
}
