package store

import (
	"fmt"

	"lupus/p2p/internal/wire"
)

// A Cell is the place of one value of a known type. A struct is saved by field
// name, so that a later version can add fields.
type Cell[T any] struct {
	Bucket, Key string
}

// Put returns the change that saves v.
func (c Cell[T]) Put(v T) Put {
	return Put{Bucket: c.Bucket, Key: []byte(c.Key), Value: wire.Encode(v)}
}

// Delete returns the change that empties the cell.
func (c Cell[T]) Delete() Put { return Put{Bucket: c.Bucket, Key: []byte(c.Key)} }

// Get returns the saved value, or nil if there is none.
func (c Cell[T]) Get(s Store) (*T, error) {
	data, err := s.Get(c.Bucket, []byte(c.Key))
	if data == nil || err != nil {
		return nil, err
	}
	v, err := wire.Decode[T](data)
	if err != nil {
		return nil, fmt.Errorf("%w: its %s cannot be read", ErrDamaged, c.Key)
	}
	return &v, nil
}
