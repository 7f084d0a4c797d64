package lan

import (
	"encoding/binary"
	"errors"
	"io"
)

// A frame is its length in four big-endian bytes, then that many bytes. An
// empty one is a ping.
const frameHeader = 4

var errFrameSize = errors.New("frame too large")

func appendFrame(b, frame []byte) []byte {
	return append(binary.BigEndian.AppendUint32(b, uint32(len(frame))), frame...)
}

// readFrame allocates only once it has judged the length. It asks for the limit
// then too, since a peer may have been kept while it waited.
func readFrame(r io.Reader, limit func() int) ([]byte, error) {
	var header [frameHeader]byte
	if _, err := io.ReadFull(r, header[:]); err != nil {
		return nil, err
	}
	size := binary.BigEndian.Uint32(header[:])
	if size > uint32(limit()) {
		return nil, errFrameSize
	}
	frame := make([]byte, size)
	if _, err := io.ReadFull(r, frame); err != nil {
		return nil, err
	}
	return frame, nil
}
