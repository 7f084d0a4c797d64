package match

import (
	"maps"
	"time"

	"golang.org/x/time/rate"

	"lupus/p2p/internal/effect"
	"lupus/protocol"
)

// observerExcerpts is how many excerpts a second all observers get together.
const observerExcerpts = 20

// An excerptServer rations the answers to other devices' fetches.
type excerptServer struct {
	serving   effect.Throttle
	observers map[protocol.Key]*ration // of those that have asked lately
}

type ration struct {
	limiter *rate.Limiter
	askedAt time.Time
}

// admit reports whether to answer a request. Each observer gets an equal part,
// so that none can use up another's.
func (e *excerptServer) admit(now time.Time, k protocol.Key, member bool) bool {
	spaced := e.serving.Pass(k, now, serveGap)
	if !spaced || member {
		return spaced
	}
	maps.DeleteFunc(e.observers, func(_ protocol.Key, r *ration) bool { return now.Sub(r.askedAt) >= askingFor })
	if e.observers[k] == nil {
		e.observers[k] = &ration{limiter: rate.NewLimiter(observerExcerpts, observerExcerpts)}
	}
	r, part := e.observers[k], max(observerExcerpts/len(e.observers), 1)
	r.askedAt = now
	r.limiter.SetLimitAt(now, rate.Limit(part))
	r.limiter.SetBurstAt(now, part)
	return r.limiter.AllowN(now, 1)
}
