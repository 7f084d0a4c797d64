package store

import (
	"bytes"
	"slices"
	"sync"
)

// InMemory returns an empty Store with no file. It stays usable after Close,
// so that a simulated device can restart on it.
func InMemory() Store {
	return &memory{buckets: make(map[string]map[string][]byte)}
}

type memory struct {
	mu      sync.Mutex
	buckets map[string]map[string][]byte
}

func (m *memory) Write(puts ...Put) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, p := range puts {
		switch {
		case p.Key == nil:
			delete(m.buckets, p.Bucket)
		case p.Value == nil:
			delete(m.buckets[p.Bucket], string(p.Key))
		default:
			if m.buckets[p.Bucket] == nil {
				m.buckets[p.Bucket] = make(map[string][]byte)
			}
			m.buckets[p.Bucket][string(p.Key)] = bytes.Clone(p.Value)
		}
	}
	return nil
}

func (m *memory) Get(bucket string, key []byte) ([]byte, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return bytes.Clone(m.buckets[bucket][string(key)]), nil
}

func (m *memory) Scan(bucket string, each func(key, value []byte) error) error {
	var pairs []pair
	m.mu.Lock()
	for key, value := range m.buckets[bucket] {
		pairs = append(pairs, pair{[]byte(key), bytes.Clone(value)})
	}
	m.mu.Unlock()
	slices.SortFunc(pairs, func(a, b pair) int { return bytes.Compare(a.key, b.key) })
	return visit(pairs, each)
}

func (m *memory) Close() error { return nil }
