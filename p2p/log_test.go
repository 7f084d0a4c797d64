package p2p

import (
	"strings"
	"testing"
	"time"

	"lupus/p2p/api"
	"lupus/p2p/internal/frame"
)

func TestTheLogSaysWhyATableWaitsAndForWhom(t *testing.T) {
	y := gather(t, brisk, 5)
	reader, sleeper := y.phones[1], y.phones[3]
	expectOnce := func(line string) {
		t.Helper()
		if got := strings.Count(reader.diary.String(), line); got != 1 {
			t.Fatalf("%q is there %d times:\n%s", line, got, &reader.diary)
		}
	}
	third := "seats=[3] devices=[" + short(sleeper.id) + "]"

	sleeper.frozen = true
	y.run(30 * time.Second)
	expectOnce("msg=waiting reason=absent " + third)
	reader.diary.Reset()
	sleeper.frozen = false
	y.awaitLobby(5)
	expectOnce(`msg="waiting no more"`)

	for range 10 {
		sleeper.Send(reader.id, frame.New(frame.LobbyState, []byte("junk")))
		y.run(time.Second)
	}
	expectOnce(`msg="lobby state refused" from=` + short(sleeper.id) + " why=unsound")

	y.deal()
	sleeper.mustSend(api.Pause{})
	y.run(time.Second)
	expectOnce("msg=term number=2")
	expectOnce("msg=waiting reason=paused " + third)
	sleeper.mustSend(api.Resume{})
	y.run(time.Second)
	sleeper.frozen = true
	y.run(40 * time.Second)
	expectOnce("msg=waiting reason=missing " + third)
}
