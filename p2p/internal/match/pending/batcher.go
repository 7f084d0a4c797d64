package pending

import (
	"bytes"
	"slices"
	"time"

	"lupus/p2p/internal/certlog"
	"lupus/p2p/internal/pace"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

// A batcher does the leader's work. It proposes the pending messages a batch at a time,
// in few entries: each costs a packet, a write and a certificate on every device.
type batcher struct {
	proposed   [][]byte // the last batch's entries that are not yet logged
	proposedAt time.Time
}

func (b *batcher) logged(entry []byte) {
	b.proposed = slices.DeleteFunc(b.proposed, func(e []byte) bool { return bytes.Equal(e, entry) })
}

// advance returns the entries to propose, or else for how much longer it gathers messages.
func (b *batcher) advance(in Input, messages []*message, needsBrowsers bool) (entries [][]byte, gathers time.Duration) {
	awaitsLast := len(b.proposed) > 0 && in.Now.Sub(b.proposedAt) < proposeAgainAfter+pace.RoundTrip(in.Slack)
	if len(messages) == 0 || awaitsLast {
		return nil, 0
	}
	batch, complete := nextBatch(in, messages)
	gathers = gatherTime(messages, needsBrowsers) + in.TableLag/2 - in.Now.Sub(messages[0].since)
	if !complete && gathers > 0 {
		return nil, gathers
	}
	entries = pack(batch)
	b.proposed = slices.Clone(entries)
	b.proposedAt = in.Now
	return entries, 0
}

// gatherTime returns how long some messages may wait for the rest of their step.
func gatherTime(messages []*message, needsBrowsers bool) time.Duration {
	size := 0
	for _, m := range messages {
		size += len(m.raw)
		if !unseen(m.slot.Kind) || size > certlog.MaxEntry/2 {
			return gatherFor
		}
	}
	if needsBrowsers {
		return gatherAmongBrowsers
	}
	return gatherLong
}

// unseen reports whether all devices send a kind of move at once, and no screen shows it.
func unseen(kind protocol.Kind) bool {
	return kind.Joint() || kind == protocol.Choose || kind == protocol.Listen || kind == protocol.Whisper
}

// nextBatch returns the messages to log, and whether they are all that the step
// waits for. Of a joint step it takes no more moves than could count, and time-ups
// come last, so that they cut nothing off.
func nextBatch(in Input, messages []*message) (batch [][]byte, complete bool) {
	joint, needed := in.Step.Kind.Joint(), in.Step.Waiting.Len()
	if joint {
		needed = in.Needs
	}
	var timeUps [][]byte
	moves := 0
	for _, m := range messages {
		switch {
		case m.slot.Kind == protocol.TimeUp:
			timeUps = append(timeUps, m.raw)
		case m.slot.Kind != in.Step.Kind:
			batch = append(batch, m.raw)
		case !joint || moves < needed:
			batch = append(batch, m.raw)
			moves++
		}
	}
	return append(batch, timeUps...), moves > 0 && moves >= needed
}

// pack returns as few entries as will hold some messages.
func pack(messages [][]byte) (entries [][]byte) {
	const overhead = 3 // CBOR's, for the list and for each message
	for len(messages) > 0 {
		n, size := 0, overhead
		for n < len(messages) && size+overhead+len(messages[n]) <= certlog.MaxEntry {
			size += overhead + len(messages[n])
			n++
		}
		entries = append(entries, wire.Encode(messages[:n]))
		messages = messages[n:]
	}
	return entries
}
