package term

import (
	"strings"
	"testing"

	"lupus/protocol"
	"lupus/ui/words"
)

func TestTimersAreReadAsPeopleTypeThem(t *testing.T) {
	c := words.New(words.English)
	for _, typed := range []string{"90", "90s", "1m30s", "1:30", "01:30", "1m30", "1m 30s", "1.5m", " 90 S ", "90 seconds", "1 min 30 sec", "1분 30초", "９０", "1：30"} {
		if got, err := readSeconds(c, protocol.DebateTimer, typed); got != 90 || err != nil {
			t.Errorf("%q: got %d, %v", typed, got, err)
		}
	}
	for typed, complaint := range map[string]string{
		"": "not a time", "soon": "not a time", "1:5": "not a time", "1:75": "not a time", "1 30": "not a time", "1,5m": "not a time",
		"4": "the nearest, 0:10", "0": "the nearest, 0:10", "-90": "the nearest, 0:10", "2h": "the nearest, 30:00", "99999999": "the nearest, 30:00",
	} {
		if _, err := readSeconds(c, protocol.DebateTimer, typed); err == nil || !strings.Contains(err.Error(), complaint) {
			t.Errorf("%q: got %v, want %q", typed, err, complaint)
		}
	}
}
