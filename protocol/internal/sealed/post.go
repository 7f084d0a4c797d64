package sealed

import (
	"bytes"
	"errors"
	"sync/atomic"
)

var (
	errLength   = errors.New("sealed: post has the wrong length")
	errEncoding = errors.New("sealed: post is not canonically encoded")
)

// A transcript is a statement and as much of its post as has been written or
// read. Every challenge is drawn from one, so none can overlook the context,
// the statement or anything posted before it.
type transcript struct {
	statement digest
	post      []byte
}

func (t *transcript) draw(label string) digest { return hash(label, t.statement[:], t.post) }

func (t *transcript) challenge() scalar { return t.draw("challenge").scalar() }

// secrets returns the prover's randomness. It depends on the witness as well as
// on the seed and the transcript, because a seat may prove one statement twice
// with different witnesses, and a nonce used in both would reveal them.
func (t *transcript) secrets(label string, seed Seed, witness ...scalar) digest {
	return hash(label, t.statement[:], t.post, seed[:], appendScalars(nil, witness))
}

func (t *transcript) writePoints(ps ...*point) { t.post = appendPoints(t.post, ps) }

func (t *transcript) writeScalars(xs ...scalar) { t.post = appendScalars(t.post, xs) }

func (t *transcript) writeValues(vs ...Value) { t.post = appendValues(t.post, vs) }

func appendPoints(b []byte, ps []*point) []byte {
	for _, p := range ps {
		b = append(b, p.bytes()...)
	}
	return b
}

func appendScalars(b []byte, xs []scalar) []byte {
	for _, x := range xs {
		b = append(b, x.bytes()...)
	}
	return b
}

func appendValues(b []byte, vs []Value) []byte {
	for _, v := range vs {
		b = append(append(b, v.a.bytes()...), v.b.bytes()...)
	}
	return b
}

// A reader replays the transcript of an untrusted post. After an error it
// yields nonsense, so the caller need only check close.
type reader struct {
	transcript
	whole []byte
	err   error
}

func newReader(statement digest, post []byte) *reader {
	// Points and claims refer to these bytes long after the call returns.
	return &reader{transcript: transcript{statement: statement}, whole: bytes.Clone(post)}
}

func read[T scalar | *point](r *reader, n int, decode func([]byte) (T, bool)) []T {
	// A run of so many words is worth another core.
	const run = 32

	words := make([]T, n)
	start, end := len(r.post), len(r.post)+n*wordSize
	if r.err == nil && len(r.whole) < end {
		r.err = errLength
	}
	if r.err != nil {
		return words
	}
	r.post = r.whole[:end:end]
	var bad atomic.Bool
	inParallel((n+run-1)/run, func(k int) {
		for i := k * run; i < min(n, (k+1)*run); i++ {
			var ok bool
			words[i], ok = decode(r.post[start+i*wordSize:][:wordSize:wordSize])
			if !ok {
				bad.Store(true)
			}
		}
	})
	if bad.Load() {
		r.err = errEncoding
	}
	return words
}

func (r *reader) points(n int) []*point { return read(r, n, decodePoint) }

func (r *reader) scalars(n int) []scalar { return read(r, n, decodeScalar) }

func (r *reader) values(n int) []Value { return pairUp(r.points(2 * n)) }

// close reports whether the post was well formed and has been read to its end.
func (r *reader) close() error {
	if r.err == nil && len(r.post) != len(r.whole) {
		return errLength
	}
	return r.err
}

// claim closes r and asserts that each of the sums is zero. They must be
// determined by the statement and the post.
func (r *reader) claim(zeros ...sum) (Claim, error) {
	if err := r.close(); err != nil {
		return Claim{}, err
	}
	return Claim{digests: []digest{r.draw("claim")}, zeros: zeros}, nil
}
