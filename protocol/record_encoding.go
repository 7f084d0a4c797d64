package protocol

import "errors"

// maxPreamble bounds a record's charter, and its signatures. Those of 24 take a tenth of it.
const maxPreamble = 64 << 10

// A span is one well-formed CBOR item, still in the file that it came from.
type span []byte

func (s *span) UnmarshalCBOR(item []byte) error {
	*s = item
	return nil
}

// decodeRecord is decode[record], but copies no message, so that junk costs little
// memory beyond its own.
func decodeRecord(data []byte, fileVersion int) (r record, err error) {
	var outline struct {
		_                   struct{} `cbor:",toarray"`
		Charter, Signatures span
		Messages, Reveals   []span
	}
	if err := decoder.Unmarshal(data, &outline); err != nil {
		return r, err
	}
	if max(len(outline.Charter), len(outline.Signatures)) > maxPreamble {
		return r, errors.New("the charter is too long")
	}
	f, err := formatNamedIn(outline.Charter)
	laterFormat := err == nil && f.file > earlyFiles
	if laterFormat && fileVersion <= earlyFiles {
		return r, ErrNewerRecord
	}
	r.Charter, err = decode[Charter](outline.Charter)
	if err != nil {
		return r, err
	}
	r.Signatures, err = decode[[]Signature](outline.Signatures)
	if err != nil {
		return r, err
	}
	var messagesSize, revealsSize int
	r.Messages, messagesSize = byteStrings(outline.Messages)
	r.Reveals, revealsSize = byteStrings(outline.Reveals)
	// Any head that is longer than it need be makes the file longer than the sum of its parts.
	canonicalSize := 1 + len(outline.Charter) + len(outline.Signatures) + messagesSize + revealsSize
	if r.Messages == nil || r.Reveals == nil || canonicalSize != len(data) {
		return r, errNotCanonical
	}
	return r, nil
}

// byteStrings returns the contents of an array of byte strings, and the size of its
// canonical form. They are nil if it is anything else.
func byteStrings(items []span) (contents [][]byte, size int) {
	const byteString, lengthFollows = 2, 24
	if items == nil {
		return nil, 0
	}
	contents = make([][]byte, len(items))
	size = headSize(len(items))
	for i, item := range items {
		if len(item) == 0 || item[0]>>5 != byteString {
			return nil, 0
		}
		head := 1
		if info := item[0] & 0x1f; info >= lengthFollows {
			head += 1 << (info - lengthFollows)
		}
		contents[i] = item[head:len(item):len(item)]
		size += headSize(len(contents[i])) + len(contents[i])
	}
	return contents, size
}

// headSize returns the length of the shortest CBOR head for n.
func headSize(n int) int {
	switch {
	case n < 24:
		return 1
	case n < 1<<8:
		return 2
	case n < 1<<16:
		return 3
	}
	return 5
}
