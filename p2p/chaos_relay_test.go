package p2p

import (
	"slices"
	"time"

	"lupus/p2p/internal/lan"
)

// What a modified relay can do to the circuits that it carries. It sees who sends how much to whom, and
// which frames are parcels. Package lan's tests show that it can read nothing, and that whatever it
// alters, repeats or leaves out ends the circuit.

// A mischief is all that the relays of a room are doing at present.
type mischief []*trick

// A trick is played on the circuits from some browsers to some others.
type trick struct {
	from, to []*phone
	refuses  bool                                             // to carry them at all, in either direction
	meddle   func(from, to *phone, data []byte) (passes bool) // may be nil
}

func (t *trick) touches(from, to *phone) bool {
	return slices.Contains(t.from, from) && slices.Contains(t.to, to)
}

func (m mischief) bars(p, q *phone) bool {
	return slices.ContainsFunc(m, func(t *trick) bool { return t.refuses && (t.touches(p, q) || t.touches(q, p)) })
}

func (m mischief) passes(from, to *phone, data []byte) bool {
	for _, t := range m {
		if t.meddle != nil && t.touches(from, to) && !t.meddle(from, to, data) {
			return false
		}
	}
	return true
}

const relayMeddled = "frames that the relay held back or spoiled"

// betray has the relay play a trick for a while. Like any fault of the Wi-Fi, it may keep anyone from a deal.
func (s *storm) betray() {
	t := &trick{from: s.some(), to: s.some()}
	way := tricks[s.rng.IntN(len(tricks))]
	way.prepare(s, t)
	s.tally["the relay "+way.name]++
	each(s.phones, func(p *phone) { s.touched[p] = true })
	s.mischief = append(s.mischief, t)
	s.after(s.faultLength(), func() {
		s.mischief = slices.DeleteFunc(slices.Clone(s.mischief), func(u *trick) bool { return u == t })
		s.after(longestHold, func() { s.raging, s.calmSince = s.raging-1, s.now })
	})
}

const longestHold = 15 * time.Second

var tricks = []struct {
	name    string
	prepare func(*storm, *trick)
}{
	{"keeps some browsers from some others", func(_ *storm, t *trick) { t.refuses = true }},
	{"delays one direction", func(s *storm, t *trick) { t.meddle = s.holding(0) }},
	{"holds parcels back", func(s *storm, t *trick) { t.meddle = s.holding(lan.MinParcel) }},
	{"spoils parcels", func(s *storm, t *trick) {
		t.meddle = func(from, to *phone, data []byte) bool {
			if len(data) < lan.MinParcel {
				return true
			}
			s.tally[relayMeddled]++
			s.unplug(from, to)
			s.unplug(to, from)
			return false
		}
	}},
}

// holding delays the frames of some size and more, and so all that follow them.
func (s *storm) holding(size int) func(from, to *phone, data []byte) bool {
	most := s.upTo(longestHold)
	return func(from, to *phone, data []byte) bool {
		if c, until := from.cableTo(to), s.now.Add(s.upTo(most)); len(data) >= size && until.After(c.arrival) {
			s.tally[relayMeddled]++
			c.arrival = until
		}
		return true
	}
}
