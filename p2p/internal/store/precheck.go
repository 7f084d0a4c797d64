//go:build !js

package store

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"slices"
)

// bbolt's own check cannot be the first to read a file that may be damaged:
//
//   - It follows offsets in a goroutine of its own, where a fault ends the process.
//   - Given a bad meta page, bbolt quietly goes back to the commit before.
//   - It passes a wrong key in a branch or a stray page in the free list, either of
//     which makes a later write destroy records.
//
// So precheck covers those three, and leaves the rest to Tx.Check and the checksums.
// It is the only code that knows the layout of a bbolt file.

// That layout, in the machine's own byte order.
const (
	pageSize = 4096 // fixed, so that it need not be read from a suspect file

	headerSize  = 16 // of a page: id u64, kind u16, count u16, overflow pages u32
	elementSize = 16 // branch: offset u32, key size u32, child u64; leaf: flags, offset, key size, value size u32
	bucketSize  = 16 // root page u64, sequence u64; followed by a page if the root is 0

	branchPage   = 0x01
	leafPage     = 0x02
	freelistPage = 0x10
	bucketFlag   = 0x01
	longFreelist = 0xffff // as a count: the real one is the list's first number
)

var native = binary.NativeEndian

// A meta follows the header of pages 0 and 1, which commits overwrite in turn.
type meta struct {
	Magic, Version, PageSize, Flags uint32
	Root, Sequence, Freelist, Pages uint64
	Commit, Checksum                uint64
}

// precheck returns [ErrDamaged] unless bbolt can safely be given a file's contents.
func precheck(image []byte) error {
	if len(image) < 2*pageSize {
		return damaged("it is cut short")
	}
	// A meta lies within one disk sector, so a power cut does not tear it.
	older, firstOK := readMeta(image, 0)
	newer, secondOK := readMeta(image, 1)
	if older.Commit > newer.Commit {
		older, newer = newer, older
	}
	if !firstOK || !secondOK || newer.Commit != older.Commit+1 {
		return damaged("a commit is missing")
	}
	if newer.Pages > uint64(len(image)/pageSize) {
		return damaged("it is cut short")
	}
	w := pageWalk{image: image, visited: make([]bool, newer.Pages)}
	if err := w.visit(0, 2); err != nil {
		return err
	}
	if err := w.freelist(newer.Freelist); err != nil {
		return err
	}
	_, err := w.tree(newer.Root)
	return err
}

func readMeta(image []byte, id uint64) (m meta, ok bool) {
	raw := image[id*pageSize+headerSize:][:binary.Size(m)]
	_, err := binary.Decode(raw, native, &m)
	sum := fnv.New64a()
	sum.Write(raw[:len(raw)-sum.Size()])
	return m, err == nil && m.Checksum == sum.Sum64() && m.PageSize == pageSize && m.Commit%2 == id
}

// A pageWalk follows every offset that bbolt would, and comes to no page twice.
type pageWalk struct {
	image   []byte
	visited []bool // by page
}

// visit takes n pages, which must be in the file and not visited yet.
func (w *pageWalk) visit(id, n uint64) error {
	total := uint64(len(w.visited))
	inFile := id < total && n <= total-id
	if !inFile || slices.Contains(w.visited[id:id+n], true) {
		return badPage(id)
	}
	for i := range n {
		w.visited[id+i] = true
	}
	return nil
}

// page visits a page, and returns it with its overflow.
func (w *pageWalk) page(id uint64) ([]byte, error) {
	if id >= uint64(len(w.visited)) {
		return nil, badPage(id)
	}
	page := w.image[id*pageSize:]
	n := 1 + uint64(native.Uint32(page[12:]))
	if err := w.visit(id, n); err != nil {
		return nil, err
	}
	return page[:n*pageSize], nil
}

func (w *pageWalk) freelist(id uint64) error {
	page, err := w.page(id)
	if err != nil {
		return err
	}
	kind, count := header(page)
	list := page[headerSize:]
	if count == longFreelist {
		count = native.Uint64(list)
		list = list[8:]
	}
	if kind != freelistPage || count > uint64(len(list)/8) {
		return badPage(id)
	}
	for i := range count {
		if err := w.visit(native.Uint64(list[8*i:]), 1); err != nil {
			return err
		}
	}
	return nil
}

// tree walks the pages from id down, and returns their first key.
func (w *pageWalk) tree(id uint64) (first []byte, err error) {
	page, err := w.page(id)
	if err != nil {
		return nil, err
	}
	return w.node(id, page)
}

// node walks a branch or leaf that is page id, or is a bucket inlined in it.
func (w *pageWalk) node(id uint64, page []byte) (first []byte, err error) {
	kind, count := header(page)
	known := kind == leafPage || kind == branchPage && count > 0
	if !known || headerSize+count*elementSize > uint64(len(page)) {
		return nil, badPage(id)
	}
	for i := range count {
		element := page[headerSize+i*elementSize:]
		key, value, ok := contents(kind, element)
		switch {
		case !ok:
			err = badPage(id)
		case kind == branchPage:
			err = w.child(native.Uint64(element[8:]), key)
		case native.Uint32(element)&bucketFlag != 0:
			err = w.bucket(id, value)
		}
		if err != nil {
			return nil, err
		}
		if i == 0 {
			first = key
		}
	}
	return first, nil
}

// child walks a subtree that its parent files under key.
func (w *pageWalk) child(id uint64, key []byte) error {
	first, err := w.tree(id)
	if err == nil && !bytes.Equal(first, key) {
		return badPage(id)
	}
	return err
}

func (w *pageWalk) bucket(id uint64, value []byte) (err error) {
	switch {
	case len(value) == bucketSize:
		_, err = w.tree(native.Uint64(value))
	case len(value) >= bucketSize+headerSize && native.Uint64(value) == 0:
		_, err = w.node(id, value[bucketSize:])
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
