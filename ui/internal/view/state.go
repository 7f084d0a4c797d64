package view

import (
	"strings"
	"time"

	"lupus/game"
	"lupus/game/bot"
	"lupus/p2p/api"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/invite"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// A State is all that screens are made from. It is data: package model changes it,
// and this package only reads it.
type State struct {
	Catalog  *words.Catalog
	Settings screen.Settings

	// The device.
	Snapshot  *api.Snapshot // without the hand; nil while the device opens
	HasLog    bool          // it has opened, and so has a log to save
	Guest     bool          // it is in a browser
	Site      *SiteState    // nil unless its page came from a site
	BusySince time.Time     // zero while it has answered every command
	Away      bool          // a phone has put the app behind another
	Audio     screen.Audio  // what the front end can play

	// What the model has worked out from the snapshots, and from the time.
	Sound   screen.Sound
	Buzz    bool
	Curtain time.Time // when the scenes of the game's ending are over; zero until it has ended
	News    NewsState
	Hosting HostingState
	Lean    bot.Lean  // of the lobby's rules, while [State.ShowsLean]
	Judged  time.Time // when the game on the screen ended, and then when its verdict came

	// ChangedHands is when a shared device was last passed on, taken up or covered.
	ChangedHands time.Time

	// RulesWere is a lobby's settings before a change that the person has yet to agree to, or nil.
	RulesWere *api.Settings

	// What the person is in the middle of.
	Entrance  EntranceState
	Sheets    []OpenSheet // the last is on top; nil, and never empty, if there is none
	Toast     ToastState
	Secret    SecretState
	Moving    string // in the lobby, the member who has been picked up
	NewName   string // as typed, to be renamed or added
	Adding    AddingState
	ByPlayer  bool // the history is told so, and not by day
	Pick      PickState
	Marked    game.Seat       // by day, a choice that is not confirmed yet, or NoSeat
	Rehearsal *RehearsalState // shown in place of the page, or nil
}

// EntranceState is the way in: Home and its sheets.
type EntranceState struct {
	Parked      bool        // the device is at a table, but the person has yet to go back to it
	Since       time.Time   // browsing began, or last had a table to show
	Declined    api.TableID // was scanned, but the person stays with their game
	Alias       int         // picks the ready-made name
	Code        string      // as typed
	CodeFailure error       // why that code led nowhere, on a site
	Players     int         // at a practice table
}

// SiteState is what a page from a site knows of how it was opened.
type SiteState struct {
	HostPage string // the address of the device that was scanned, if one was
	BadScan  error  // why the page's own address names no table, if it tried to
	Barrier  screen.Barrier
}

// HostingState is what an invitation is made from, besides the table.
type HostingState struct {
	Network   invite.WiFi
	ChosenURL string    // what the person has chosen for the QR code, if not the table's own
	URL       string    // the table's own
	Since     time.Time // when that was first on offer
}

// NewsState is the latest news, and when it came.
type NewsState struct {
	Latest screen.News
	At     time.Time
}

// ToastState is the latest toast.
type ToastState struct {
	Text  string
	Bad   bool
	Until time.Time
}

// SecretState is the player's hand, and how much of it is uncovered.
type SecretState struct {
	Hand  *game.Hand    // only secret.go may read it
	Shown screen.Secret // empty while all is covered
	Since time.Time     // when a hold began
	Until time.Time     // when a tap's glimpse ends; zero for a hold
}

// PickState is the person's latest tap on a name at night. A neighbour's glance must
// not find it, so it is confirmed for a moment, and then shows only with the note.
type PickState struct {
	Step  int
	Final bool      // it was the second of the two that one turn takes
	Until time.Time // zero if there has been none
}

// RehearsalState is a night in a pretend village, where the player has seat 0.
type RehearsalState struct {
	Table    api.Table // its game has no hand, like a snapshot's
	ForTable bool      // the keeper began it, for everyone
	Read     bool      // this step's secret has been uncovered
	Picked   bool      // in this step
}

// ShownTable returns the table on the screen: the pretend one, the real one, or nil.
func (s *State) ShownTable() *api.Table {
	switch {
	case s.Rehearsal != nil:
		return &s.Rehearsal.Table
	case s.Snapshot == nil:
		return nil
	}
	return s.Snapshot.Table
}

// OnTableScreen reports whether the device has no seat, and shows its table to the room.
func (s *State) OnTableScreen(on screen.Display) bool {
	here := facts.PlaceOf(s.Snapshot)
	showsTable := here.AtTable && !here.Trouble && !s.Entrance.Parked
	rehearsesAlone := s.Rehearsal != nil && !s.Rehearsal.ForTable
	if !on.Large || !showsTable || rehearsesAlone {
		return false
	}
	if l := s.Snapshot.Table.Lobby; l != nil {
		return l.Me < 0
	}
	return s.Snapshot.Table.Game.View.Seat == game.NoSeat
}

// Alias returns the name of someone who types none.
func (s *State) Alias() string {
	all := strings.Fields(s.Catalog.Say("app.home.aliases"))
	return all[s.Entrance.Alias%len(all)]
}

// CanRehearse reports whether the device has no real card that a pretend one
// could be taken for.
func (s *State) CanRehearse() bool { return facts.Game(s.Snapshot) == nil }

// ShowsLean reports whether the screen says whom the lobby's rules favour. Finding
// that out takes a simulation, which a usual table is spared.
func (s *State) ShowsLean() bool {
	l := facts.Lobby(s.Snapshot)
	if l == nil || l.Rules.Check() != nil {
		return false
	}
	switch s.topSheet().(type) {
	case DeckEditorSheet, CardPickerSheet, HouseRulesSheet:
		return true
	}
	return unusual(l.Settings)
}

// unusual reports whether settings may tip the balance of the suggested deck.
func unusual(s api.Settings) bool { return s.Custom || s.Wolves != 0 || s.QuickDay }

// topSheet returns nil if no sheet is open.
func (s *State) topSheet() OpenSheet {
	if s.Sheets == nil {
		return nil
	}
	return s.Sheets[len(s.Sheets)-1]
}

// undecided reports whether the person has scanned one table while their browser holds a
// game of another, and has yet to say which they want.
func (s *State) undecided() bool {
	other := s.Snapshot.Elsewhere
	scannedOther := other != nil && other.Scanned
	return s.Snapshot.Table != nil && scannedOther && other.ID != s.Entrance.Declined
}
