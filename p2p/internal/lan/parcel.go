package lan

import (
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"slices"
	"sync"
	"time"

	"golang.org/x/crypto/chacha20poly1305"
)

// A browser that has one frame for many others uploads it once, as a parcel: the frame under a
// fresh key, which the relay copies to each. On each circuit it then sends a claim, with that key
// and the parcel's hash. The frame takes the claim's place among the circuit's others.
//
// So the relay can do no more than with a circuit. It has no key to read a parcel. One that it
// alters, repeats or gives to another browser matches no claim, even if a recipient lends it the key.
// If it holds one back, the circuit waits and then ends.
//
//	to the relay    a count, the start of so many recipients' IDs, the sealed frame
//	from the relay  the sender's ID, the sealed frame
//	a claim         the key, the hash of the sealed frame

const (
	addressSize = 4 // of a recipient's ID. If two begin alike both get the parcel, and one never claims it.
	claimSize   = chacha20poly1305.KeySize + sha256.Size

	// MinParcel is the size from which a frame costs less as a parcel.
	MinParcel = 4 * claimSize
	maxParcel = MaxFrame - chacha20poly1305.Overhead - 1 - maxCircuitsPerLink*addressSize
)

var errNoParcel = errors.New("the relay has not passed a parcel on")

// onlyNonce serves for every parcel, since no key seals two.
var onlyNonce = make([]byte, chacha20poly1305.NonceSize)

// SendToAll is [mesh.Send] for each of some peers.
func (m *mesh) SendToAll(to []ID, frame []byte) {
	isParcel := MinParcel <= len(frame) && len(frame) <= maxParcel
	byRelay := map[*link][]*link{}
	for _, id := range to {
		l := m.linkTo(id)
		if isParcel && l != nil && l.peer.Browser && l.conn.carrier != nil && l.conn.carrier.conn.medium == toInstalled {
			byRelay[l.conn.carrier] = append(byRelay[l.conn.carrier], l)
		} else {
			m.Send(id, frame)
		}
	}
	for relay, circuits := range byRelay {
		for some := range slices.Chunk(circuits, maxCircuitsPerLink) {
			sendThrough(relay, some, frame)
		}
	}
}

func sendThrough(relay *link, circuits []*link, frame []byte) {
	if len(circuits) == 1 {
		circuits[0].send(plainFrame, frame)
		return
	}
	parcel := []byte{byte(len(circuits))}
	for _, l := range circuits {
		parcel = append(parcel, l.peer.ID[:addressSize]...)
	}
	sealed, claim := sealParcel(frame)
	queued := relay.send(parcelFrame, append(parcel, sealed...))
	if !queued {
		return
	}
	for _, l := range circuits {
		l.send(claimFrame, claim)
	}
}

func sealParcel(frame []byte) (sealed, claim []byte) {
	key := make([]byte, chacha20poly1305.KeySize)
	rand.Read(key)
	cipher, _ := chacha20poly1305.New(key) // it has the right size
	sealed = cipher.Seal(nil, onlyNonce, frame, nil)
	hash := sha256.Sum256(sealed)
	return sealed, append(key, hash[:]...)
}

// claim returns the frame that a claim on a circuit stands for, once its parcel has come.
func (l *link) claim(claim []byte) ([]byte, error) {
	if l.conn.carrier == nil || len(claim) != claimSize {
		return nil, errFrameKind
	}
	key, hash := claim[:chacha20poly1305.KeySize], [sha256.Size]byte(claim[chacha20poly1305.KeySize:])
	sealed, err := l.awaitParcel(hash)
	if err != nil {
		return nil, err
	}
	cipher, _ := chacha20poly1305.New(key) // it has the right size
	frame, err := cipher.Open(sealed[:0], onlyNonce, sealed, nil)
	if err != nil {
		return nil, err
	}
	meter := l.conn.meter.Load()
	if len(frame) > meter.frame {
		return nil, errFrameSize
	}
	return frame, meter.byteRate.WaitN(l.conn.ctx, len(frame))
}

func (l *link) awaitParcel(hash [sha256.Size]byte) ([]byte, error) {
	carrier := l.conn.carrier
	for periods := 0; periods < browserPeriods; {
		sealed, news := carrier.unclaimed.take(l.peer.ID, hash)
		if sealed != nil {
			return sealed, nil
		}
		select {
		case <-news:
		case <-time.After(silencePeriod):
			periods++
		case <-l.conn.ctx.Done():
			return nil, errNoParcel
		case <-carrier.conn.ctx.Done():
			return nil, errNoParcel
		}
	}
	return nil, errNoParcel
}

// takeParcel keeps what a relay has passed on, until it is claimed.
func (*Tab) takeParcel(relay *link, parcel []byte) error {
	if relay.conn.medium != toInstalled || len(parcel) <= len(ID{}) {
		return errFrameKind
	}
	relay.unclaimed.add(ID(parcel), parcel[len(ID{}):])
	return nil
}

// A shelf holds the parcels that have come over one link, and are yet to be claimed.
type shelf struct {
	mu      sync.Mutex
	parcels []shelved     // oldest first; they cost at most maxUnclaimed
	news    chan struct{} // closed by the next to come; nil while nobody waits
}

type shelved struct {
	from   ID
	hash   [sha256.Size]byte
	sealed []byte
}

// cost counts a small parcel as larger, which also bounds their number.
func (p shelved) cost() int { return max(len(p.sealed), 4<<10) }

// add makes room at the expense of whoever has the most there, so that nobody can push out another's.
func (s *shelf) add(from ID, sealed []byte) {
	parcel := shelved{from, sha256.Sum256(sealed), sealed}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.parcels = append(s.parcels, parcel)
	for total, greediest := s.costs(); total > maxUnclaimed; total, greediest = s.costs() {
		oldest := slices.IndexFunc(s.parcels, func(p shelved) bool { return p.from == greediest })
		s.parcels = slices.Delete(s.parcels, oldest, oldest+1)
	}
	if s.news != nil {
		close(s.news)
		s.news = nil
	}
}

func (s *shelf) costs() (total int, greediest ID) {
	costs := map[ID]int{}
	for _, p := range s.parcels {
		total += p.cost()
		costs[p.from] += p.cost()
		if costs[p.from] > costs[greediest] {
			greediest = p.from
		}
	}
	return total, greediest
}

// take returns a parcel, or else a channel that closes when another has come. Claims come in the
// order of their parcels, so it drops the sender's earlier ones.
func (s *shelf) take(from ID, hash [sha256.Size]byte) (sealed []byte, news <-chan struct{}) {
	s.mu.Lock()
	defer s.mu.Unlock()
	i := slices.IndexFunc(s.parcels, func(p shelved) bool { return p.from == from && p.hash == hash })
	if i < 0 {
		if s.news == nil {
			s.news = make(chan struct{})
		}
		return nil, s.news
	}
	sealed = s.parcels[i].sealed
	others := slices.DeleteFunc(slices.Clone(s.parcels[:i]), func(p shelved) bool { return p.from == from })
	s.parcels = append(others, s.parcels[i+1:]...)
	return sealed, nil
}
