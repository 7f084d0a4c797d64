package lan

import (
	"encoding/binary"
	"errors"
	"io"
)

// A frame is its kind in one byte, its length in three big-endian ones, and then that
// many bytes. An empty one is a ping.
const frameHeader = 4

// A kind says who reads a frame: the Handler, or package lan itself. See parcel.go.
type kind byte

const (
	plainFrame kind = iota
	parcelFrame
	claimFrame
)

var (
	errFrameSize = errors.New("frame too large")
	errFrameKind = errors.New("no such frame belongs on this link")
)

func appendFrame(b []byte, k kind, frame []byte) []byte {
	return append(binary.BigEndian.AppendUint32(b, uint32(k)<<24|uint32(len(frame))), frame...)
}

// readFrame allocates only once it has judged the length. It asks for the limit
// then too, since a peer may have been kept while it waited.
func readFrame(r io.Reader, limit func() int) (kind, []byte, error) {
	var header [frameHeader]byte
	if _, err := io.ReadFull(r, header[:]); err != nil {
		return 0, nil, err
	}
	k := kind(header[0])
	header[0] = 0
	size := binary.BigEndian.Uint32(header[:])
	switch {
	case k > claimFrame:
		return 0, nil, errFrameKind
	case size > uint32(limit()):
		return 0, nil, errFrameSize
	}
	frame := make([]byte, size)
	if _, err := io.ReadFull(r, frame); err != nil {
		return 0, nil, err
	}
	return k, frame, nil
}
