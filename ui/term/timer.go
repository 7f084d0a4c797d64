package term

import (
	"regexp"
	"strings"
	"time"

	"lupus/protocol"
	"lupus/ui/words"
)

var (
	clockFace = regexp.MustCompile(`^(\d+):([0-5]\d)$`)
	bareEnd   = regexp.MustCompile(`\d$`)
	units     = strings.NewReplacer(
		" ", "", "minutes", "m", "minute", "m", "mins", "m", "min", "m", "분", "m",
		"seconds", "s", "second", "s", "secs", "s", "sec", "s", "초", "s")
	twoNumbers = regexp.MustCompile(`\d \d`)
)

// ReadTimer reads a timer's seconds from "90", "90s", "1m30s", "1:30" and the like.
// "usual" is zero, which leaves it to the pace.
func ReadTimer(c *words.Catalog, t protocol.Timer, typed string) (int, error) {
	text := fold(typed)
	if isUsual(text) {
		return 0, nil
	}
	d, err := time.ParseDuration(bareEnd.ReplaceAllString(clockFace.ReplaceAllString(units.Replace(text), "${1}m$2"), "${0}s"))
	if err != nil || twoNumbers.MatchString(text) {
		return 0, Misuse(c.Say("cli.misuse.time", words.Text("Value", typed)))
	}
	seconds := int(min(d, 24*time.Hour).Round(time.Second).Seconds())
	if err := t.Check(seconds); err != nil {
		return 0, Misuse(c.Error(err))
	}
	return seconds, nil
}

func isUsual(typed string) bool { return fold(typed) == "usual" || fold(typed) == "기본" }
