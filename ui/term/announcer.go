package term

import (
	"context"
	"slices"
	"time"

	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/host"
	"lupus/ui/internal/screen"
	"lupus/ui/internal/setup"
	"lupus/ui/internal/voice"
	"lupus/ui/words"
)

// speech is what a terminal needs of a [*voice.Voice].
type speech interface {
	Languages() []words.Language
	Follow(speech *screen.Speech, done func(screen.Speech))
	Close()
}

// An announcer says the voice's lines, and gives them to a script. Its zero value does neither.
type announcer struct {
	device api.Device
	output output
	voice  speech

	asked  protocol.Voice   // by --voice
	wanted []words.Language // those of that
	spoken []words.Language // those of them for which the system has a voice

	aloud   host.Host // keeps to the scenes
	written host.Host // waits for none

	alarm  <-chan time.Time // when time alone brings the next line
	said   chan int         // the number of each speech that is over
	closed chan struct{}

	table   *api.Table // as last followed
	speaks  bool       // this device is the table's speaker
	offered bool       // it has set the table's voice, or seen one set
}

// newAnnouncer finds the system's speech, and bids for the table's sound if that has anything to say.
func (c *Client) newAnnouncer(device api.Device, s *streams, asked protocol.Voice) *announcer {
	if asked == "" {
		return new(announcer)
	}
	a := &announcer{
		device: device, output: s.output, asked: asked, wanted: words.VoiceLanguages(asked, c.Language()),
		said: make(chan int), closed: make(chan struct{}),
	}
	if c.openVoice != nil {
		a.voice = c.openVoice()
	} else {
		a.voice = voice.Open()
	}
	for _, l := range a.wanted {
		if slices.Contains(a.voice.Languages(), l) {
			a.spoken = append(a.spoken, l)
		} else {
			s.console.print(c.Say("cli.error.no-voice", words.Text("Language", l.Name())))
		}
	}
	if len(a.spoken) > 0 {
		voices := api.Voices{English: slices.Contains(a.spoken, words.English), Korean: slices.Contains(a.spoken, words.Korean), Own: true}
		_ = do(device, api.SetSound{Sound: api.Willing, Voices: voices}) // a stopped device says so in its snapshot
	}
	return a
}

func (a *announcer) follow(t *api.Table) {
	if a.voice == nil {
		return
	}
	if t.Lobby != nil {
		a.offerVoice(t.Lobby)
	}
	now := time.Now()
	due, _ := a.written.Follow(host.AtOnce(t), a.wanted, now)
	a.written.Hush()
	for _, line := range due {
		a.output.announce(newEvent("spoken", with("text", line.Text), with("lang", line.Language)))
	}

	if isOver(a.table) && !isOver(t) {
		a.aloud.Conclude(a.table, a.spoken, now)
	}
	t = host.TimeEnding(a.table, t, now)
	a.table = t
	a.speaks = t.Speaks || a.speaks && isOver(t) // the others may leave as soon as the game is audited
	_, wait := a.aloud.Follow(t, a.spoken, now)
	a.alarm = nil
	if wait > 0 {
		a.alarm = time.After(wait)
	}
	a.speak()
}

func isOver(t *api.Table) bool { return t != nil && t.Game != nil && t.Game.Result != nil }

// offerVoice gives the lobby this device's voice if it has none. It does so once, so that a person can undo it.
func (a *announcer) offerVoice(l *api.Lobby) {
	if a.offered || !facts.Keeps(l) {
		return
	}
	a.offered = true
	if l.Settings.Voice == protocol.OwnVoice {
		_ = do(a.device, api.Configure{Settings: setup.Of(l).With(setup.Voice(a.asked))}) // the deal may have begun
	}
}

func (a *announcer) speak() {
	if !a.speaks {
		a.aloud.Hush()
	}
	a.voice.Follow(a.aloud.Speech(), func(s screen.Speech) {
		select {
		case a.said <- s.Number:
		case <-a.closed:
		}
	})
}

// finish says who has won, if the device has left a finished game before that was said.
func (a *announcer) finish(ctx context.Context) {
	if !isOver(a.table) {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, lastWordsFor)
	defer cancel()
	a.aloud.Conclude(a.table, a.spoken, time.Now())
	for a.speak(); a.aloud.Speech() != nil; a.speak() {
		select {
		case number := <-a.said:
			a.aloud.Done(number)
		case <-ctx.Done():
			return
		}
	}
}

func (a *announcer) close() {
	if a.voice != nil {
		close(a.closed)
		a.voice.Close()
	}
}
