package protocol

import (
	"fmt"

	"lupus/game"
)

// NewestFormat is the game format of a new table. A format covers the charter,
// the messages, the steps and the proofs. A game keeps the one that
// [Charter.Format] names, and every older format is played and verified for ever.
const NewestFormat = 3

// A format holds what may differ from one game format to the next. The rest of
// the machine is the same for all of them.
type format struct {
	file       int // the version of its record files
	deck       deckForm
	cards      int // how many it knows, from the first
	maxMessage int // bytes of a message or a reveal

	extendedCharter bool // the charter has [Charter.Nonces] and [Charter.Guests]
	house           bool // a table may have house rules, timers and a [Prolong]
	byDevice        bool // a key has one voter; otherwise every seat is a voter
	soundKeys       bool // keys must pass [Key.Check]
	escrows         bool // holders post their secrets under the table key, and a reveal is only a key share
	lapses          bool // a [Back] or a change of light voids approvals
	readsOwnWhisper bool // a wolf or Seer must be able to read its own whisper
	deadSet         bool // the dead of a night may be opened as one value
	pads            bool // a second whisper is one byte, under a pad that the first holds
	leavesOutAway   bool // a quick day leaves out a seat that is away and has no vote logged; otherwise it counts for nobody
	site            bool // a guest's host may be [FromSite]
	wideNames       bool // a name need not be a [game.NarrowName]
	salts           bool // each voter commits to a salt for [Machine.Number]; otherwise that is the game's id
	telling         bool // the charter has [Charter.Telling], [Charter.TieLynches] and [Charter.GhostsSee]
	ownPauses       bool // each device has its own pauses in a step; otherwise all share them
	tightNotes      bool // a pack is told in halves only on a night on which it could be that large
	boundsGreeting  bool // newcomers with over [maxRetold] notes are greeted a few at a time
	shares          bool // a key with one voter may have several people
	departures      bool // there are [Depart] and [LetGo] calls
}

// formats has a row for each format, by number. A released row never changes.
var formats = map[int]format{
	1: {file: 1, deck: tenCounts{}, cards: firstCards, maxMessage: 16 << 10},
	2: {
		file: 2, deck: cardList{}, cards: 13, maxMessage: 16 << 10,
		extendedCharter: true, house: true, byDevice: true, soundKeys: true,
		escrows: true, lapses: true, readsOwnWhisper: true, deadSet: true, pads: true,
	},
	3: {
		file: 3, deck: cardList{}, cards: 21, maxMessage: MaxMessage,
		extendedCharter: true, house: true, byDevice: true, soundKeys: true,
		escrows: true, lapses: true, readsOwnWhisper: true, deadSet: true, pads: true,
		leavesOutAway: true, wideNames: true, salts: true, ownPauses: true, site: true, telling: true,
		tightNotes: true, boundsGreeting: true, shares: true, departures: true,
	},
}

// A FormatError reports a game in a format that came after this version of Lupus.
type FormatError struct {
	Format int
}

func (e *FormatError) Error() string {
	return fmt.Sprintf("the game is in format %d, and this version of Lupus knows none after %d", e.Format, NewestFormat)
}

func formatOf(number int) (format, error) {
	f, known := formats[number]
	switch {
	case known:
		return f, nil
	case number > NewestFormat:
		return format{}, &FormatError{number}
	}
	return format{}, fmt.Errorf("there is no game format %d", number)
}

func (f format) allowsName(name string) bool {
	clean, err := game.CleanName(name)
	return err == nil && clean == name && (f.wideNames || game.NarrowName(name))
}

func (f format) checkKey(k Key) error {
	if !f.soundKeys {
		return nil
	}
	return k.Check()
}

// checkCards returns a [game.UnknownCardError] for a card that came after the format.
func (f format) checkCards(d game.Deck) error {
	for _, c := range game.Cards()[f.cards:] {
		if d.Has(c) {
			return &game.UnknownCardError{Card: c}
		}
	}
	return nil
}
