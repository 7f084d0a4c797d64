package wire

import (
	"bytes"
	"reflect"
	"testing"
)

func TestEncodingIsFixed(t *testing.T) {
	type note struct {
		_    struct{} `cbor:",toarray"`
		Seat int
		Hash [2]byte
		Next *int
	}
	sent, want := note{Seat: -1, Hash: [2]byte{7, 8}}, []byte{0x83, 0x20, 0x42, 7, 8, 0xf6}
	if got := Encode(sent); !bytes.Equal(got, want) {
		t.Errorf("encoded as %x, want %x", got, want)
	}
	if got, err := Decode[note](want); err != nil || got != sent {
		t.Errorf("decoded as %+v, %v", got, err)
	}
}

func TestLimits(t *testing.T) {
	nested := func(depth int) []byte { return append(bytes.Repeat([]byte{0x81}, depth), 0) }
	pairs := func(n int) []byte {
		m := map[int]bool{}
		for i := range n {
			m[i] = true
		}
		return Encode(m)
	}
	for name, c := range map[string]struct{ within, past []byte }{
		"a long list":         {Encode(make([]int, MaxList)), Encode(make([]int, MaxList+1))},
		"a large map":         {pairs(32), pairs(33)},
		"deep nesting":        {nested(12), nested(13)},
		"a list of no length": {[]byte{0x81, 0}, []byte{0x9f, 0, 0xff}},
		"a tag":               {[]byte{0}, []byte{0xc1, 0}},
		"a byte too many":     {[]byte{0}, []byte{0, 0}},
		"bytes that are owed": {[]byte{0x41, 0}, []byte{0x5a, 0x7f, 0xff, 0xff, 0xff, 0}},
		"text that is none":   {[]byte{0x61, 'a'}, []byte{0x61, 0xff}},
		"nothing":             {[]byte{0xf6}, nil},
	} {
		if _, err := Decode[any](c.within); err != nil {
			t.Errorf("%s: refused within the limit: %v", name, err)
		}
		if _, err := Decode[any](c.past); err == nil {
			t.Errorf("%s: accepted", name)
		}
	}
}

func TestNothingOfMalformedDataIsReturned(t *testing.T) {
	got, err := Decode[[][]byte](Encode([]any{[]byte("good"), true}))
	if err == nil || got != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestFieldsOfALaterVersionAreSkipped(t *testing.T) {
	type now struct{ Names []string }
	type later struct {
		Names []string
		Added int
	}
	got, err := Decode[now](Encode(later{[]string{"Mina"}, 1}))
	if err != nil || !reflect.DeepEqual(got, now{[]string{"Mina"}}) {
		t.Errorf("got %+v, %v", got, err)
	}
}
