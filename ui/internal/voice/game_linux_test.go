package voice

import (
	"bytes"
	"encoding/binary"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/cryptotest"
	"testing/synctest"
	"time"

	"lupus/game"
	"lupus/p2p"
	"lupus/p2p/api"
	"lupus/p2p/script"
	"lupus/protocol"
	"lupus/ui/internal/host"
	"lupus/ui/internal/setup"
	"lupus/ui/words"
)

var wavs = flag.String("wavs", "", "keep the spoken games in this `folder`")

// A change is a table as it stands from some time on.
type change struct {
	at    time.Time
	table *api.Table
}

// play has bots play a game on a real device and a virtual clock.
func play(t *testing.T, settings api.Settings) (changes []change) {
	cryptotest.SetGlobalRandom(t, 1)
	synctest.Test(t, func(t *testing.T) {
		device, err := p2p.Open(p2p.Config{Offline: true})
		if err != nil {
			t.Fatal(err)
		}
		defer device.Close()
		opening := api.Opening{Joiner: api.Joiner{Name: "Host", Bot: true}, Settings: settings, Bots: settings.Players - 1, Practice: true}
		if err := device.Do(t.Context(), api.Host{Opening: opening}); err != nil {
			t.Fatal(err)
		}
		for range device.Changed() {
			table := device.Snapshot().Table
			if table == nil || table.Game == nil {
				continue
			}
			changes = append(changes, change{time.Now(), table})
			if table.Game.Result != nil {
				return
			}
		}
	})
	return changes
}

// asPeople passes a game of bots off as one of people with these names, who take up to four seconds longer over each turn.
func asPeople(bots []change, names []string) (people []change) {
	var delay time.Duration
	var last *api.Table
	turns := 0
	for _, c := range bots {
		table, g := *c.table, *c.table.Game
		table.Game = &g
		g.Names = names
		g.Bots = 0
		if last != nil && turnOf(last) != turnOf(&table) && slices.Contains(untimed, last.Game.View.Phase) {
			turns++
			delay += time.Duration(turns%5) * time.Second
		}
		for _, clock := range []*api.Clock{&g.Clock, &g.Scenes} {
			if clock.Running() {
				clock.Deadline = clock.Deadline.Add(delay)
			}
		}
		at := c.at.Add(delay)
		last = host.TimeEnding(last, &table, at)
		people = append(people, change{at, last})
	}
	return people
}

// untimed are the phases that end as soon as their players have answered.
var untimed = []game.Phase{game.Evening, game.Nomination, game.LynchVote, game.LastShot}

// A turn is what the rules ask of the room. A prompt is true for only one.
type turn struct {
	phase game.Phase
	seat  game.Seat
}

func turnOf(t *api.Table) turn { return turn{t.Game.View.Phase, t.Game.View.Turn()} }

// An occasion is when a line became due.
type occasion struct {
	cue  script.Cue
	told int
	turn turn
}

// An utterance is a line as far as it has been said.
type utterance struct {
	text     string
	number   int
	occasion *occasion // nil if the line has been shortened
	began    time.Time
	samples  []byte
}

func lengthOf(samples []byte) time.Duration {
	return time.Duration(len(samples)/2) * time.Second / wavRate
}
func sizeOf(d time.Duration) int { return 2 * int(d*wavRate/time.Second) }

func (u *utterance) end() time.Time { return u.began.Add(lengthOf(u.samples)) }

// A listener hears a host speak a game, and holds each line against the table.
type listener struct {
	studio
	languages []words.Language
	host      host.Host

	occasions map[string]occasion // of each line, the latest
	saying    *utterance
	lastEnded time.Time

	due, begun, cut int
	track           []byte
}

// listen goes from each snapshot to the next, by way of every moment at which a line or a scene ends.
func (l *listener) listen(changes []change) {
	l.lastEnded = changes[0].at
	for i, c := range changes {
		until := c.at.Add(time.Hour)
		if i+1 < len(changes) {
			until = changes[i+1].at
		}
		for now := c.at; ; {
			wait := l.step(c.table, now)
			if l.saying != nil && (wait == 0 || l.saying.end().Sub(now) < wait) {
				wait = l.saying.end().Sub(now)
			}
			now = now.Add(wait)
			if wait == 0 || !now.Before(until) {
				break
			}
		}
	}
}

// step does what a front end does, and returns the host's wait.
func (l *listener) step(t *api.Table, now time.Time) time.Duration {
	if u := l.saying; u != nil && !now.Before(u.end()) {
		l.host.Done(u.number)
		l.stop(u.end())
	}
	place, present := script.At(t, now), turnOf(t)
	due, wait := l.host.Follow(t, l.languages, now)
	l.due += len(due)
	for _, line := range due {
		if place.Present != nil {
			l.occasions[line.Text] = occasion{*place.Present, len(place.Told), present}
		}
	}

	speech := l.host.Speech()
	if u := l.saying; u != nil && (speech == nil || speech.Number != u.number) {
		l.cut++
		l.Logf("cut after %v of %v: %q", now.Sub(u.began).Round(time.Millisecond), lengthOf(u.samples).Round(time.Millisecond), u.text)
		if u.occasion == nil || u.occasion.cue.IsScene() {
			l.Errorf("a scene's line was cut: %q", u.text)
		}
		l.stop(now)
	}
	if l.saying == nil && speech != nil {
		l.begun++
		l.saying = &utterance{text: speech.Text, number: speech.Number, began: now, samples: l.record(speech.Text, speech.Language)}
		if o, isWhole := l.occasions[speech.Text]; isWhole {
			l.saying.occasion = &o
		} else {
			l.Errorf("a line was shortened: %q", speech.Text)
		}
	}

	if u := l.saying; u != nil && u.occasion != nil {
		switch o := u.occasion; {
		case o.cue.IsScene() && len(place.Told) != o.told:
			l.Errorf("%q outlasts its scene", u.text)
		case !o.cue.IsScene() && present != o.turn:
			l.Errorf("%q, said for %v, goes on in %v", u.text, o.turn, present)
		}
	}
	return wait
}

// stop adds to the track as much of the line as has been said, after a pause of at most two seconds.
func (l *listener) stop(now time.Time) {
	u := l.saying
	heard := u.samples[:min(sizeOf(now.Sub(u.began)), len(u.samples))]
	if len(heard) > sizeOf(time.Second) && !isAudible(heard) {
		l.Errorf("%q is silent", u.text)
	}
	l.track = append(l.track, make([]byte, sizeOf(min(u.began.Sub(l.lastEnded), 2*time.Second)))...)
	l.track = append(l.track, heard...)
	l.lastEnded = now
	l.saying = nil
}

// isAudible reports whether a tenth of the samples are within 30 dB of the loudest that there can be.
func isAudible(samples []byte) bool {
	loud := 0
	for pair := range slices.Chunk(samples, 2) {
		if s := int16(binary.LittleEndian.Uint16(pair)); s > 1000 || s < -1000 {
			loud++
		}
	}
	return loud > len(samples)/2/10
}

// wav returns the track under the header of the last line's file.
func (l *listener) wav() []byte {
	file, err := os.ReadFile(l.file)
	if err != nil {
		l.Fatal(err)
	}
	header := bytes.Clone(file[:wavHeader])
	binary.LittleEndian.PutUint32(header[4:], uint32(wavHeader-8+len(l.track)))
	binary.LittleEndian.PutUint32(header[wavHeader-4:], uint32(len(l.track)))
	return append(header, l.track...)
}

func TestESpeakSpeaksWholeGames(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays three real games")
	}
	for name, c := range map[string]struct {
		preset setup.Preset
		voice  protocol.Voice
		names  []string
	}{
		"classic-en": {setup.Classic, protocol.EnglishVoice, []string{"Mina", "$(reboot)", "Alexandra", "-v", "Joon", "<break/>", "[[slnc 9000]]"}},
		"party-ko":   {setup.Party, protocol.KoreanVoice, []string{"김민지", "박서준", "이하은", "Alexandra", "최도윤", "정수아", "$(reboot)"}},
		"quick-both": {setup.Quick, protocol.BothVoices, []string{"Mina", "박서준", "Alexandra", "이하은", "Joon"}},
	} {
		t.Run(name, func(t *testing.T) {
			l := listener{studio: newStudio(t), languages: words.VoiceLanguages(c.voice, ""), occasions: map[string]occasion{}}
			settings := setup.Table{Size: len(c.names)}.With(c.preset.Apply, setup.Players(len(c.names)), setup.Voice(c.voice))
			l.listen(asPeople(play(t, settings), c.names))
			t.Logf("of %d lines, %d were dropped and %d cut; the file lasts %v", l.due, l.due-l.begun, l.cut, lengthOf(l.track).Round(time.Second))
			if l.begun-l.cut < 10 || !isAudible(l.track) {
				t.Errorf("%d lines were said whole, and can be heard: %t", l.begun-l.cut, isAudible(l.track))
			}
			if *wavs != "" {
				if err := os.WriteFile(filepath.Join(*wavs, name+".wav"), l.wav(), 0o644); err != nil {
					t.Fatal(err)
				}
			}
		})
	}
}
