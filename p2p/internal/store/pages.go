//go:build !js

package store

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"os"
	"slices"
)

// bbolt believes its file. Given a bad offset it faults, given a cycle it never
// returns, and given a bad meta page it quietly undoes the last commit. So its
// pages are walked here first, with every offset checked.

// The layout of a bbolt file, in the machine's own byte order.
const (
	pageSize = 4096 // fixed, so that it need not be read from a suspect file

	headerSize  = 16 // of a page: id u64, kind u16, count u16, overflow pages u32
	elementSize = 16 // branch: offset u32, key u32, child u64; leaf: flags, offset, key, value u32
	bucketSize  = 16 // root page u64, sequence u64; followed by a page if root is 0

	branchPage   = 0x01
	leafPage     = 0x02
	freelistPage = 0x10
	bucketFlag   = 0x01
	longFreelist = 0xffff // as a count: the real one is the list's first number
)

var native = binary.NativeEndian

// meta follows the header of pages 0 and 1, which commits overwrite in turn.
type meta struct {
	Magic, Version, PageSize, Flags uint32
	Root, Sequence, Freelist, Pages uint64
	Commit, Checksum                uint64
}

// A survey accounts for each page of a file exactly once.
type survey struct {
	file    *os.File
	claimed []bool
}

// checkPages reports whether bbolt can safely read and extend the file.
func checkPages(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	m, err := latestMeta(file)
	if err != nil {
		return err
	}
	s := survey{file, make([]bool, m.Pages)}
	if err := s.claim(0, 2); err != nil {
		return err
	}
	if err := s.freelist(m.Freelist); err != nil {
		return err
	}
	if _, err := s.tree(m.Root); err != nil {
		return err
	}
	if lost := slices.Index(s.claimed, false); lost >= 0 {
		return badPage(uint64(lost))
	}
	return nil
}

// latestMeta insists on both meta pages. Each lies within one disk sector, so a
// power cut does not tear it, and a bad one may have been the newer.
func latestMeta(file *os.File) (meta, error) {
	info, err := file.Stat()
	if err != nil {
		return meta{}, err
	}
	pages := uint64(info.Size() / pageSize)
	if pages < 2 {
		return meta{}, damaged("it is cut short")
	}
	var metas [2]meta
	for id := range uint64(2) {
		raw := make([]byte, binary.Size(meta{}))
		if _, err := file.ReadAt(raw, int64(id*pageSize+headerSize)); err != nil {
			return meta{}, err
		}
		m, sum := &metas[id], fnv.New64a()
		sum.Write(raw[:len(raw)-sum.Size()])
		if _, err := binary.Decode(raw, native, m); err != nil || m.Checksum != sum.Sum64() || m.PageSize != pageSize || m.Commit%2 != id {
			return meta{}, badPage(id)
		}
	}
	older, newer := metas[0], metas[1]
	if older.Commit > newer.Commit {
		older, newer = newer, older
	}
	if newer.Commit != older.Commit+1 {
		return meta{}, damaged("a commit is missing")
	}
	if newer.Pages > pages {
		return meta{}, damaged("it is cut short")
	}
	return newer, nil
}

func (s *survey) claim(id, n uint64) error {
	total := uint64(len(s.claimed))
	if id >= total || n > total-id || slices.Contains(s.claimed[id:id+n], true) {
		return badPage(id)
	}
	for i := range n {
		s.claimed[id+i] = true
	}
	return nil
}

// read claims a page and returns it with its overflow.
func (s *survey) read(id uint64) ([]byte, error) {
	if err := s.claim(id, 1); err != nil {
		return nil, err
	}
	page := make([]byte, pageSize)
	if _, err := s.file.ReadAt(page, int64(id*pageSize)); err != nil {
		return nil, err
	}
	if native.Uint64(page) != id {
		return nil, badPage(id)
	}
	overflow := uint64(native.Uint32(page[12:]))
	if overflow == 0 {
		return page, nil
	}
	if err := s.claim(id+1, overflow); err != nil {
		return nil, err
	}
	page = append(page, make([]byte, overflow*pageSize)...)
	_, err := s.file.ReadAt(page[pageSize:], int64((id+1)*pageSize))
	return page, err
}

func (s *survey) freelist(id uint64) error {
	page, err := s.read(id)
	if err != nil {
		return err
	}
	kind, count := header(page)
	list := page[headerSize:]
	if count == longFreelist {
		count, list = native.Uint64(list), list[8:]
	}
	if kind != freelistPage || count > uint64(len(list)/8) {
		return badPage(id)
	}
	for i := range count {
		if err := s.claim(native.Uint64(list[8*i:]), 1); err != nil {
			return err
		}
	}
	return nil
}

// tree checks the pages from id down, and returns their first key.
func (s *survey) tree(id uint64) (first []byte, err error) {
	page, err := s.read(id)
	if err != nil {
		return nil, err
	}
	return s.node(id, page)
}

// node checks a branch or leaf that is page id, or is a bucket inlined in it.
func (s *survey) node(id uint64, page []byte) (first []byte, err error) {
	kind, count := header(page)
	known := kind == leafPage || kind == branchPage && count > 0
	if !known || headerSize+count*elementSize > uint64(len(page)) {
		return nil, badPage(id)
	}
	var previous []byte
	for i := range count {
		element := page[headerSize+i*elementSize:]
		key, value, ok := contents(kind, element)
		if !ok || bytes.Compare(previous, key) >= 0 {
			return nil, badPage(id)
		}
		if kind == branchPage {
			err = s.child(native.Uint64(element[8:]), key)
		} else if flags := native.Uint32(element); flags == bucketFlag {
			err = s.bucket(id, value)
		} else if flags != 0 {
			err = badPage(id)
		}
		if err != nil {
			return nil, err
		}
		previous = key
		if i == 0 {
			first = key
		}
	}
	return first, nil
}

// child checks a subtree that its parent files under key.
func (s *survey) child(id uint64, key []byte) error {
	first, err := s.tree(id)
	if err == nil && !bytes.Equal(first, key) {
		return badPage(id)
	}
	return err
}

func (s *survey) bucket(id uint64, value []byte) (err error) {
	switch {
	case len(value) == bucketSize:
		_, err = s.tree(native.Uint64(value))
	case len(value) >= bucketSize+headerSize && native.Uint64(value) == 0:
		_, err = s.node(id, value[bucketSize:])
	default:
		err = badPage(id)
	}
	return err
}

func header(page []byte) (kind uint16, count uint64) {
	return native.Uint16(page[8:]), uint64(native.Uint16(page[10:]))
}

// contents returns what an element points at, if that is inside its page.
// element runs to the end of the page.
func contents(kind uint16, element []byte) (key, value []byte, ok bool) {
	field := func(i int) uint64 { return uint64(native.Uint32(element[4*i:])) }
	offset, keySize, valueSize := field(0), field(1), uint64(0)
	if kind == leafPage {
		offset, keySize, valueSize = field(1), field(2), field(3)
	}
	if offset+keySize+valueSize > uint64(len(element)) {
		return nil, nil, false
	}
	return element[offset:][:keySize], element[offset+keySize:][:valueSize], true
}

func badPage(id uint64) error { return damaged(fmt.Sprintf("page %d makes no sense", id)) }
