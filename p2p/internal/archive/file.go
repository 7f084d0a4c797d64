package archive

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"lupus/game"
	"lupus/p2p/past"
	"lupus/protocol"
)

// A game's file is three lines and then the record: the magic with the format's
// version, a summary, and the summary's checksum.
const (
	magic   = "lupus-past/v"
	version = 1
	maxHead = 1 << 20 // of the three lines
)

// A summary is a [past.Game] on disk. Its fields may be added to, but never changed.
type summary struct {
	Ended    time.Time `json:"ended"`
	Practice bool      `json:"practice"`
	Size     int64     `json:"record_size"`
	Checksum string    `json:"record_sha256"`

	Verdict    protocol.Verdict `json:"verdict"`
	Outcome    protocol.Outcome `json:"outcome"`
	Head       protocol.Hash    `json:"head"`
	Names      []string         `json:"names"`
	Devices    [][]game.Seat    `json:"devices,omitempty"` // the first release kept none
	Bots       []game.Seat      `json:"bots,omitempty"`    // likewise
	Guests     [][2]game.Seat   `json:"guests,omitempty"`  // each seat in a browser, and who served it
	FromSite   []game.Seat      `json:"site,omitempty"`    // those of them that a site served
	Holders    [][]hexKey       `json:"holders,omitempty"` // games of formats 1 and 2 may have been kept without
	Deck       []game.Card      `json:"deck"`
	Gentle     bool             `json:"gentle_first_night"`
	WiseOldMan bool             `json:"wise_old_man"`
	QuickDay   bool             `json:"quick_day,omitempty"`
	Reveal     bool             `json:"reveal,omitempty"`
	TieLynches bool             `json:"tie_lynches,omitempty"`
	GhostsSee  bool             `json:"ghosts_see,omitempty"`
	Family     bool             `json:"family,omitempty"`
	Redeals    int              `json:"redeals"`
	Missing    []game.Seat      `json:"missing"`
	Faults     []protocol.Fault `json:"faults"`
	Story      *game.Story      `json:"story"`

	Guesses []game.Guess `json:"ghost_guesses,omitempty"`
}

// A hexKey is a device's key as JSON has it.
type hexKey protocol.Key

func (k hexKey) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, k[:]), nil }

func (k *hexKey) UnmarshalText(text []byte) error {
	if len(text) != hex.EncodedLen(len(k)) {
		return past.ErrDamaged
	}
	_, err := hex.Decode(k[:], text)
	return err
}

// convertHolders changes the type of each seat's keys.
func convertHolders[To, From hexKey | protocol.Key](seats [][]From) (converted [][]To) {
	for _, keys := range seats {
		var holders []To
		for _, k := range keys {
			holders = append(holders, To(k))
		}
		converted = append(converted, holders)
	}
	return converted
}

func checksum(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

func encode(g past.Game, record []byte) ([]byte, error) {
	r := g.Report
	var devices [][]game.Seat
	for _, seats := range r.Devices {
		devices = append(devices, seats.List())
	}
	var guests [][2]game.Seat
	var fromSite []game.Seat
	for _, g := range r.Guests {
		guests = append(guests, [2]game.Seat{g.Seat, g.Via})
		if g.Site {
			fromSite = append(fromSite, g.Seat)
		}
	}
	line, err := json.Marshal(summary{
		Ended: g.Ended.UTC(), Practice: g.Practice, Size: int64(len(record)), Checksum: checksum(record),
		Verdict: r.Verdict, Outcome: r.Outcome, Head: r.Head, Names: r.Names, Bots: r.Bots.List(), Devices: devices, Guests: guests,
		FromSite: fromSite, Deck: r.Rules.Deck.Cards(), Gentle: r.Rules.Gentle, WiseOldMan: r.Rules.WiseOldMan, QuickDay: r.Rules.QuickDay, Reveal: r.Rules.Reveal,
		Family: r.Family, Redeals: r.Redeals, Missing: r.Missing.List(), Faults: r.Faults, Story: r.Story, Holders: convertHolders[hexKey](r.Holders),
		Guesses: g.Guesses, TieLynches: r.Rules.TieLynches, GhostsSee: r.Rules.GhostsSee,
	})
	return fmt.Appendf(nil, "%s%d\n%s\n%s\n%s", magic, version, line, checksum(line), record), err
}

func (s *summary) report() *protocol.Report {
	rules := game.Rules{Gentle: s.Gentle, WiseOldMan: s.WiseOldMan, QuickDay: s.QuickDay, Reveal: s.Reveal, TieLynches: s.TieLynches, GhostsSee: s.GhostsSee}
	for _, card := range s.Deck {
		rules.Deck[card]++
	}
	var devices []game.Seats
	for _, seats := range s.Devices {
		devices = append(devices, game.SeatsOf(seats...))
	}
	var guests []protocol.Served
	for _, g := range s.Guests {
		guests = append(guests, protocol.Served{Seat: g[0], Via: g[1], Site: slices.Contains(s.FromSite, g[0])})
	}
	return &protocol.Report{
		Verdict: s.Verdict, Outcome: s.Outcome, Head: s.Head, Names: s.Names, Bots: game.SeatsOf(s.Bots...), Devices: devices, Guests: guests, Rules: rules,
		Family: s.Family, Redeals: s.Redeals, Missing: game.SeatsOf(s.Missing...), Faults: s.Faults, Story: s.Story, Holders: convertHolders[protocol.Key](s.Holders),
	}
}

// readGame reads a file up to its record, and returns that record's size. A file
// that cannot be read is dated by its backend, to take its place in the list.
func readGame(from backend, id string) (g past.Game, size int64) {
	s, _, err := read(from, id, 0)
	if err == nil {
		return past.Game{ID: id, Ended: s.Ended, Practice: s.Practice, Guesses: s.Guesses, Report: s.report()}, s.Size
	}
	written, size := from.stat(id + suffix)
	return past.Game{ID: id, Ended: written, Err: err}, min(size, protocol.MaxRecord)
}

func readRecord(from backend, id string) ([]byte, error) {
	s, record, err := read(from, id, protocol.MaxRecord)
	if err == nil && checksum(record) != s.Checksum {
		return nil, past.ErrDamaged
	}
	return record, err
}

// read returns a file's summary, and at most limit bytes of its record.
func read(from backend, id string, limit int64) (*summary, []byte, error) {
	f, err := from.open(id + suffix)
	if err != nil {
		return nil, nil, err
	}
	defer f.Close()
	in := bufio.NewReader(io.LimitReader(f, maxHead+limit))
	var lines [3][]byte
	for i := range lines {
		line, _ := in.ReadBytes('\n') // a short line fails the checks below
		lines[i] = bytes.TrimSuffix(line, []byte("\n"))
	}
	number, ours := strings.CutPrefix(string(lines[0]), magic)
	v, _ := strconv.Atoi(number)
	if ours && v > version {
		return nil, nil, past.ErrNewer
	}
	intact := ours && v == version && checksum(lines[1]) == string(lines[2])
	if !intact {
		return nil, nil, past.ErrDamaged
	}
	s := new(summary)
	if err := json.Unmarshal(lines[1], s); err != nil {
		return nil, nil, past.ErrDamaged
	}
	record, err := io.ReadAll(io.LimitReader(in, limit))
	return s, record, err
}
