//go:build !js

package sound

import (
	"time"

	"github.com/ebitengine/oto/v3"
)

// A Speaker is the machine's audio. Its methods never wait for it.
type Speaker struct {
	mixer *mixer
	wake  chan struct{}
}

// Open finds the machine's audio, which can take a while, or says why there is
// none. A process can call it once, and keeps the speaker to its end.
func Open() (*Speaker, error) {
	silenceALSA()
	audio, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: rate, ChannelCount: 1, Format: oto.FormatSignedInt16LE, BufferSize: buffered,
	})
	if err != nil {
		return nil, err
	}
	<-ready
	if err := audio.Err(); err != nil {
		return nil, err
	}
	if err := audio.Suspend(); err != nil {
		return nil, err
	}
	s := &Speaker{mixer: newMixer(), wake: make(chan struct{}, 1)}
	go s.run(audio)
	return s, nil
}

// buffered is enough to play through a proof on a busy phone.
const buffered = 150 * time.Millisecond

// run keeps the audio suspended between sounds, so that a debate costs no power.
// An error only means silence, and the next sound tries again.
func (s *Speaker) run(audio *oto.Context) {
	for range s.wake {
		claimSession()
		_ = audio.Resume()
		player := audio.NewPlayer(s.mixer)
		player.SetBufferSize(2 * sampleSize * samples(buffered.Seconds()))
		player.Play()
		for player.IsPlaying() && audio.Err() == nil {
			time.Sleep(buffered)
		}
		time.Sleep(buffered) // for the machine's own buffer to drain
		_ = audio.Suspend()
	}
}

// Ring plays a chime over whatever else is sounding.
func (s *Speaker) Ring(c Chime) {
	s.mixer.ring(c)
	s.wakeUp()
}

// Drum fades the drum in or out.
func (s *Speaker) Drum(on bool) {
	s.mixer.setDrum(on)
	s.wakeUp()
}

// Duck lowers the chimes and the drum, so that speech is heard over them, or restores them.
func (s *Speaker) Duck(on bool) { s.mixer.setDuck(on) }

func (s *Speaker) wakeUp() {
	select {
	case s.wake <- struct{}{}:
	default:
	}
}
