package api

import "lupus/protocol"

// A Sound is a device's stance on playing the table's chimes, drum and voice.
type Sound int

// A device is Mute until it says otherwise, as one without a loudspeaker stays.
const (
	Mute     Sound = iota
	Willing        // plays if the table's rule chooses it
	TakeOver       // plays at this table from now on, until another takes over
)

// Voices says in which languages a device can speak.
type Voices struct {
	English, Korean bool
	Own             bool // in the one that the device is set to
}

// Lacks counts the languages of a table's voice that the device cannot speak.
func (v Voices) Lacks(table protocol.Voice) (languages int) {
	wanted := map[protocol.Voice][]bool{
		protocol.OwnVoice:     {v.Own},
		protocol.EnglishVoice: {v.English},
		protocol.KoreanVoice:  {v.Korean},
		protocol.BothVoices:   {v.English, v.Korean},
	}
	for _, can := range wanted[table] {
		if !can {
			languages++
		}
	}
	return languages
}
