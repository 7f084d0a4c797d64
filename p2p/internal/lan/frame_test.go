package lan

import (
	"bytes"
	"testing"
	"testing/iotest"
)

func FuzzReadFrame(f *testing.F) {
	f.Add(appendFrame(appendFrame(nil, plainFrame, nil), plainFrame, []byte("hello")))
	f.Add(appendFrame(nil, plainFrame, make([]byte, 101)))
	f.Add([]byte{0xff, 0xff, 0xff, 0xff})
	f.Add([]byte{0, 0, 0, 9, 1})
	f.Fuzz(func(t *testing.T, input []byte) {
		const limit = 100
		r := iotest.OneByteReader(bytes.NewReader(input))
		var read []byte
		for {
			k, frame, err := readFrame(r, func() int { return limit })
			if err != nil {
				return
			}
			read = appendFrame(read, k, frame)
			if len(frame) > limit || !bytes.HasPrefix(input, read) {
				t.Fatalf("read %x from %x", read, input)
			}
		}
	})
}
