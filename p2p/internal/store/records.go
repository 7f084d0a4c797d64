//go:build !js

package store

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc64"

	bolt "go.etcd.io/bbolt"
)

// The file holds two bbolt buckets. The head has the format version and the
// total; the body has every record, keyed by its bucket's name and its key.
// Each value ends in a checksum of its key and itself. The total is the sum of
// the body's checksums, so a record that vanishes or reverts is noticed too.
const format = 1

var (
	headBucket = []byte("head")
	bodyBucket = []byte("body")
	formatKey  = []byte("format")
	totalKey   = []byte("tally")
)

// records are the file's contents, as one transaction sees them.
type records struct {
	head, body *bolt.Bucket
	total      uint64 // always the sum of the checksums in body
}

func createRecords(tx *bolt.Tx) error {
	head, err := tx.CreateBucket(headBucket)
	if err != nil {
		return err
	}
	if _, err := tx.CreateBucket(bodyBucket); err != nil {
		return err
	}
	if err := putNumber(head, formatKey, format); err != nil {
		return err
	}
	return putNumber(head, totalKey, 0)
}

func openRecords(tx *bolt.Tx) (*records, error) {
	r := &records{head: tx.Bucket(headBucket), body: tx.Bucket(bodyBucket)}
	if r.head == nil {
		return nil, damaged("its head is missing")
	}
	version, err := getNumber(r.head, formatKey)
	if err != nil {
		return nil, err
	}
	if version > format {
		return nil, fmt.Errorf("%w: format %d", ErrNewer, version)
	}
	if r.body == nil {
		return nil, damaged("its records are missing")
	}
	r.total, err = getNumber(r.head, totalKey)
	return r, err
}

// verify checks every record, and that none is missing.
func (r *records) verify() error {
	var total uint64
	err := r.body.ForEach(func(key, stored []byte) error {
		_, sum, err := splitChecksum(key, stored)
		total += sum
		return err
	})
	if err == nil && total != r.total {
		return damaged("a record is missing or out of date")
	}
	return err
}

func (r *records) get(bucket string, key []byte) ([]byte, error) {
	key = recordKey(bucket, key)
	stored := r.body.Get(key)
	if stored == nil {
		return nil, nil
	}
	value, _, err := splitChecksum(key, stored)
	return bytes.Clone(value), err
}

func (r *records) list(bucket string) ([]pair, error) {
	var pairs []pair
	prefix := recordKey(bucket, nil)
	c := r.body.Cursor()
	for key, stored := c.Seek(prefix); bytes.HasPrefix(key, prefix); key, stored = c.Next() {
		value, _, err := splitChecksum(key, stored)
		if err != nil {
			return nil, err
		}
		pairs = append(pairs, pair{bytes.Clone(key[len(prefix):]), bytes.Clone(value)})
	}
	return pairs, nil
}

func (r *records) apply(puts []Put) error {
	for _, p := range puts {
		var err error
		if p.Key == nil {
			err = r.drop(p.Bucket)
		} else {
			err = r.set(recordKey(p.Bucket, p.Key), p.Value)
		}
		if err != nil {
			return err
		}
	}
	return putNumber(r.head, totalKey, r.total)
}

func (r *records) drop(bucket string) error {
	pairs, err := r.list(bucket)
	if err != nil {
		return err
	}
	return visit(pairs, func(key, _ []byte) error { return r.set(recordKey(bucket, key), nil) })
}

// set replaces a record, or deletes it if value is nil.
func (r *records) set(key, value []byte) error {
	if stored := r.body.Get(key); stored != nil {
		_, sum, err := splitChecksum(key, stored)
		if err != nil {
			return err
		}
		r.total -= sum
	}
	if value == nil {
		return r.body.Delete(key)
	}
	stored, sum := appendChecksum(key, value)
	r.total += sum
	return r.body.Put(key, stored)
}

// recordKey leads with the name's length, so no bucket is a prefix of another.
func recordKey(bucket string, key []byte) []byte {
	prefix := append(binary.AppendUvarint(nil, uint64(len(bucket))), bucket...)
	return append(prefix, key...)
}

func putNumber(b *bolt.Bucket, key []byte, n uint64) error {
	stored, _ := appendChecksum(key, binary.BigEndian.AppendUint64(nil, n))
	return b.Put(key, stored)
}

func getNumber(b *bolt.Bucket, key []byte) (uint64, error) {
	value, _, err := splitChecksum(key, b.Get(key))
	if err != nil || len(value) != 8 {
		return 0, damaged("its " + string(key) + " is unreadable")
	}
	return binary.BigEndian.Uint64(value), nil
}

func appendChecksum(key, value []byte) (stored []byte, sum uint64) {
	sum = checksum(key, value)
	stored = append(make([]byte, 0, len(value)+crc64.Size), value...)
	return binary.BigEndian.AppendUint64(stored, sum), sum
}

func splitChecksum(key, stored []byte) (value []byte, sum uint64, err error) {
	if end := len(stored) - crc64.Size; end >= 0 {
		value, sum = stored[:end], binary.BigEndian.Uint64(stored[end:])
		if sum == checksum(key, value) {
			return value, sum, nil
		}
	}
	return nil, 0, damaged("a record fails its checksum")
}

func checksum(key, value []byte) uint64 {
	table := crc64.MakeTable(crc64.ECMA)
	// Starting from the key's length fixes where the key ends and the value begins.
	return crc64.Update(crc64.Update(uint64(len(key)), table, key), table, value)
}

func damaged(how string) error { return fmt.Errorf("%w: %s", ErrDamaged, how) }
