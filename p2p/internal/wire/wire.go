// Package wire is the CBOR that devices send to each other and save.
package wire

import "github.com/fxamacker/cbor/v2"

// MaxList is the length of the longest list that [Decode] accepts.
const MaxList = 2048

var decoder = func() cbor.DecMode {
	mode, err := cbor.DecOptions{
		MaxArrayElements: MaxList, MaxMapPairs: 32, MaxNestedLevels: 12,
		IndefLength: cbor.IndefLengthForbidden, TagsMd: cbor.TagsForbidden,
	}.DecMode()
	if err != nil {
		panic(err)
	}
	return mode
}()

// Encode returns the encoding of v, whose type must have one.
func Encode[T any](v T) []byte {
	data, err := cbor.Marshal(v)
	if err != nil {
		panic(err)
	}
	return data
}

// Decode parses data that may come from anyone. With an error it returns the
// zero value, never a part of the data.
func Decode[T any](data []byte) (T, error) {
	var v, zero T
	if err := decoder.Unmarshal(data, &v); err != nil {
		return zero, err
	}
	return v, nil
}
