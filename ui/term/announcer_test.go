package term

import (
	"encoding/json"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	scripts "lupus/p2p/script"
	"lupus/protocol"
	"lupus/ui/internal/sample"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// A mouth is a voice that takes the same time over each line, and writes down those that it finishes.
type mouth struct {
	languages []words.Language
	takes     time.Duration

	saying *screen.Speech
	timer  *time.Timer

	mu   sync.Mutex
	said []string
}

func (r *rig) giveVoice(takes time.Duration, languages ...words.Language) *mouth {
	m := &mouth{languages: languages, takes: takes}
	r.client.openVoice = func() speech { return m }
	return m
}

func (m *mouth) Languages() []words.Language { return m.languages }
func (m *mouth) Close()                      { m.Follow(nil, nil) }

func (m *mouth) Follow(s *screen.Speech, done func(screen.Speech)) {
	if s != nil && m.saying != nil && s.Number == m.saying.Number {
		return
	}
	if m.saying != nil {
		m.timer.Stop()
	}
	m.saying = s
	if s != nil {
		m.timer = time.AfterFunc(m.takes, func() {
			m.mu.Lock()
			m.said = append(m.said, s.Text)
			m.mu.Unlock()
			done(*s)
		})
	}
}

// after returns the lines that have been finished by some time from now.
func (m *mouth) after(d time.Duration) []string {
	time.Sleep(d)
	synctest.Wait()
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Clone(m.said)
}

func withVoice(opts Options, v protocol.Voice) Options {
	opts.Voice = v
	return opts
}

func speaking(t *api.Table) *api.Table {
	t.Speaks = true
	return t
}

func TestAScriptGetsEveryLineThoughNoneIsHeard(t *testing.T) {
	withRig(t, func(r *rig) {
		r.client.JSON = true
		r.giveVoice(time.Second)
		s := newScript(game.Seer)
		r.join(withVoice(watcher, protocol.BothVoices), s.at(game.Evening))
		r.show(s.finish(protocol.Verified))
		r.exits(exitOK, "no voice for 한국어")
		if r.Sound() != api.Mute {
			r.Error("a terminal with no voice bids for the sound")
		}

		var last string
		lines := map[words.Language][]string{}
		for line := range strings.Lines(r.stdout.String()) {
			var e struct {
				Event, Text string
				Lang        words.Language
			}
			if err := json.Unmarshal([]byte(line), &e); err != nil {
				r.Fatal(err)
			}
			last = e.Event
			if e.Event == "spoken" {
				lines[e.Lang] = append(lines[e.Lang], e.Text)
			}
		}
		english := strings.Join(lines[words.English], "\n")
		if last != "end" || len(lines[words.English]) < 20 || len(lines[words.English]) != len(lines[words.Korean]) || strings.Count(english, "Werewolves win") != 1 {
			r.Errorf("the last event is %q, after the lines %q", last, lines)
		}
	})
}

func TestOnlyTheSpeakerSpeaksAndItStaysForTheWinner(t *testing.T) {
	withRig(t, func(r *rig) {
		m := r.giveVoice(time.Second, words.Languages()...)
		s := newScript(game.Seer)
		r.join(withVoice(watcher, protocol.EnglishVoice), s.at(game.Dealing))
		if r.Sound() != api.Willing || r.Voices() != (api.Voices{English: true, Own: true}) {
			r.Errorf("its stance on the sound is %d, with %+v", r.Sound(), r.Voices())
		}
		r.show(s.at(game.Evening))
		if said := m.after(time.Minute); said != nil {
			r.Errorf("another device is the speaker, and this says %q", said)
		}
		r.show(speaking(s.at(game.Evening)))
		r.show(s.finish(protocol.Verified)) // by when the others have left
		if said := m.after(time.Second); len(said) != 1 || !strings.Contains(said[0], "Werewolves win") {
			r.Errorf("its last words are %q", said)
		}
		r.exits(exitOK, "")
	})
}

func TestScenesHoldUpTheVoiceAndNoEvent(t *testing.T) {
	withRig(t, func(r *rig) {
		r.client.JSON = true
		m := r.giveVoice(time.Second, words.English)
		at := func(moment sample.Moment) *api.Table { return speaking(sample.Eight.At(game.Seer, moment).Table) }
		r.join(withVoice(mina, protocol.EnglishVoice), at(sample.Dealt))
		debate := at(sample.Debate)
		scenes := scripts.TempoOf(debate.Game).LeadIn(&debate.Game.View.Board, game.Debate)
		debate.Game.Scenes = api.Clock{Length: scenes, Deadline: time.Now().Add(scenes)}
		r.show(debate)
		events := strings.Split(strings.TrimSpace(r.says()), "\n")
		early := m.after(scenes - time.Millisecond)
		later := m.after(time.Second + time.Millisecond)
		if len(early) == 0 || len(later) != len(early)+1 || !strings.Contains(events[len(events)-1], later[len(early)]) {
			r.Errorf("it says %q in the scenes, and %q with the debate; its last event was %s", early, later, events[len(events)-1])
		}
		r.interrupt()
	})
}

func TestAVoiceThatHangsDoesNotKeepTheProgram(t *testing.T) {
	withRig(t, func(r *rig) {
		m := r.giveVoice(time.Hour, words.Korean)
		s := newScript(game.Seer)
		r.join(withVoice(watcher, protocol.KoreanVoice), speaking(s.at(game.Evening)))
		r.show(speaking(s.finish(protocol.Verified)))
		m.after(lastWordsFor)
		r.exits(exitOK, "")
	})
}

func TestAVoiceIsOfferedOnceToALobbyThatHasNone(t *testing.T) {
	for has, changes := range map[protocol.Voice]int{protocol.OwnVoice: 1, protocol.EnglishVoice: 0} {
		withRig(t, func(r *rig) {
			r.giveVoice(time.Second, words.Korean)
			lobby := func(l *api.Lobby) { l.Settings.Voice = has }
			r.join(withVoice(mina, protocol.KoreanVoice), atLobby(lobby))
			r.show(atLobby(lobby))
			if told := r.Told(); len(told) != 1+changes || changes > 0 && !strings.Contains(told[1], "ko") {
				r.Errorf("at a table whose voice is %q, the device was asked for %q", has, told)
			}
			r.enter("leave")
			r.exits(exitOK, "")
		})
	}
}

func TestTheSpellingsOfAVoice(t *testing.T) {
	for typed, want := range map[string]protocol.Voice{
		"EN": "en", "english": "en", "ko_KR.UTF-8": "ko", "한국어": "ko", " Both ": "both", "둘 다": "both", "": "", "fr": "", "auto": "",
	} {
		if got, err := ParseVoice(words.New(words.English), "--voice", typed); got != want || (err != nil) != (want == "") {
			t.Errorf("%q is read as %q, %v", typed, got, err)
		}
	}
}
