package protocol

import (
	"fmt"
	"slices"
)

// A Telling is how a table wants its game told. It means nothing to the machine, but
// every device must know it, since the scenes before a countdown last by it.
type Telling struct {
	_      struct{} `cbor:",toarray"`
	Voice  Voice
	Family bool // large cards, and "banish" for "lynch"
}

// A Voice is the language of a table's speech and of its table screen.
type Voice string

// The voices. Their strings are part of the protocol.
const (
	OwnVoice     Voice = "" // whichever the device that speaks or shows is set to
	EnglishVoice Voice = "en"
	KoreanVoice  Voice = "ko"
	BothVoices   Voice = "both"
)

// Voices returns every voice.
func Voices() []Voice { return []Voice{OwnVoice, EnglishVoice, KoreanVoice, BothVoices} }

// Check returns an error unless v is one of [Voices].
func (v Voice) Check() error {
	if !slices.Contains(Voices(), v) {
		return fmt.Errorf("there is no voice %q", v)
	}
	return nil
}
