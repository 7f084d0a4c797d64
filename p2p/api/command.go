package api

import (
	"lupus/game"
	"lupus/protocol"
)

// A Command is something that a person asks of their device. It is one of the types in this file.
// A new one needs a case in p2p/do.go, and a test there fails until it has one.
type Command interface{ command() }

// Finding a table, and leaving it.
type (
	// Browse starts or stops looking for the tables of [Snapshot.Nearby].
	Browse struct{ On bool }

	// Wake listens, advertises and dials afresh. Send it when the app returns to
	// the foreground, since a phone may have closed every socket meanwhile.
	Wake struct{}

	// Host opens a table, with this device as its keeper unless it takes no seat.
	Host struct{ Opening Opening }

	// Join sits down at a table from [Snapshot.Nearby], and waits until the device is seated
	// or watching. If a game is under way, the joiner watches it and is seated in the next.
	Join struct {
		Table  TableID
		Joiner Joiner
	}

	// JoinCode is [Join] for the table of the device that shows a code. A device that
	// is at that table already, but has lost the others, finds them again.
	JoinCode struct {
		Code   string
		Joiner Joiner
	}

	// Leave gives up the device's place at its table, revealing nothing, and clears [Snapshot.Trouble].
	Leave struct{}

	// SetSound says whether this device may be the one that [Table.Speaks].
	SetSound struct {
		Sound  Sound
		Voices Voices
	}

	// DeletePast deletes past games. A game just finished that found no room is then tried again.
	DeletePast struct{ IDs []string }
)

// In a lobby.
type (
	// Accept agrees to the seating and rules named by [Lobby.Offer]. The deal starts when every member has.
	Accept struct{ Offer protocol.Hash }

	// Withdraw takes an acceptance back. It counts once it has reached the keeper, as
	// [Lobby.Withdrawing] shows. If the deal starts first, the player is dealt in.
	Withdraw struct{}

	// Arrange moves a member to another index of [Lobby.Members]. Any member may; it
	// shows once the keeper has passed it on.
	Arrange struct{ From, To int }

	// Configure replaces the lobby's settings, on a device that [Lobby.SetsRules].
	Configure struct{ Settings Settings }

	// HandOver makes another person, who is in reach, the keeper. It shows once their device has taken
	// over. Only the keeper may. Every acceptance stands, and bots stay on the devices that run them.
	HandOver struct{ Member int }

	// AddBot fills a seat with a bot, whose secrets this device will hold. Only the keeper may.
	AddBot struct{}

	// AddPlayer seats one more person on this device, under a name given as typed. It shows once the keeper has passed it on.
	AddPlayer struct{ Name string }

	// Remove takes a member out of the lobby. Any member may free the place of one who is
	// [Member.Absent], who gets it back on returning. Only the keeper may remove a bot, or
	// a device that is here, which then cannot come back until [Readmit]. A shared device may take
	// any of its own people off. To remove one of another's is to remove that device.
	// The indexes after those of [Lobby.Members] are those of [Lobby.Unseated].
	Remove struct{ Member int }

	// Readmit lets the devices that were removed join again. Only the keeper may.
	Readmit struct{}

	// Rehearse invites the lobby to a pretend night, which each front end plays by
	// itself: see [Lobby.Rehearsal]. Only the keeper may. Every acceptance stands.
	Rehearse struct{}

	// Rename changes the player's name, given as typed. It shows once the keeper has passed it on.
	Rename struct{ Name string }

	// PlayAgain goes from a finished game to the next lobby, and accepts it if its
	// people, bots and rules are those of that game, and the table has not split.
	PlayAgain struct{}

	// ToLobby goes from a finished game to the next lobby, and accepts nothing.
	ToLobby struct{}
)

// In a game. A Step is the [Game.Step] that the player saw.
type (
	// Ready says that the player is ready for the night. On a shared device it ends a turn or, outside one, is for all.
	Ready struct{ Step int }

	// Choose picks, nominates, votes for or shoots one of the view's choices, or [game.NoSeat]
	// if it may pass. A pick can be changed until its beat ends; the others are final. At night a
	// ghost may guess at any living player, unless ghosts see: see [Game.Guesses].
	Choose struct {
		Step   int
		Target game.Seat
	}

	// Mark notes a nomination, vote or shot that is not confirmed yet. It is made when the
	// countdown ends, unless [Choose] or another mark comes first.
	Mark struct {
		Step   int
		Target game.Seat
	}

	// Done ends the player's own defence.
	Done struct{ Step int }

	// Pause stops every countdown at the table. It is also how to keep waiting for someone.
	Pause struct{}

	// Resume ends anyone's pause, with at least five seconds left.
	Resume struct{}

	// Hurry votes to end the debate.
	Hurry struct{}

	// Prolong votes to add a minute to the debate.
	Prolong struct{}

	// Abandon votes to end the game and turn the cards over. The vote lapses at the next dawn or evening.
	Abandon struct{}

	// GoOn votes to stop waiting for [Presence.Missing].
	GoOn struct{}

	// GiveUp leaves a game that cannot go on for the next lobby, once [Presence.CanGiveUp].
	// It binds no other device, reveals nothing and counts as a redeal.
	GiveUp struct{}

	// Skip has the bots finish a practice game at once, if the player is dead.
	Skip struct{}

	// AskForSeat offers this device for one of [Game.Askable], or with NoSeat takes that back. If someone
	// plays on it already, they must have used [SetCode], and Code is the newcomer's, as typed.
	AskForSeat struct {
		Seat game.Seat
		Code string
	}

	// Approve votes to give a seat, with its card, to the device that made a [SeatRequest].
	Approve struct{ Request protocol.Hash }
)

// Going home. On a shared device, the first two are only for one who has used [Unlock].
type (
	// Depart leaves the village for good. The player has no more moves, and dies at the next dawn or day's end.
	// The device stays at the table until [Leave], which must wait until [Game.Departures] has the seat.
	Depart struct{ Seat game.Seat }

	// OfferSeat lets another device ask for the seat, or takes that back. The player plays on until it moves.
	OfferSeat struct {
		Seat game.Seat
		On   bool
	}

	// LetGo votes to have one who has been away for a whole day or night leave the village. Their return voids the votes.
	LetGo struct{ Seat game.Seat }
)

// On a shared device: see [Sharing].
type (
	// TakeTurn says that the person whose [Turn] it is has the device.
	TakeTurn struct {
		Step int
		Seat game.Seat
	}

	// SkipTurn passes over one who is not there, at a table of one device, where no cover runs out.
	SkipTurn struct {
		Step int
		Seat game.Seat
	}

	// PutDown covers the device. A turn runs on, and can be taken up again.
	PutDown struct{}

	// SetCode gives the holder a code, as typed. Only one who has used [Unlock] can change theirs. A device
	// with one person is covered by it, until they use that: so they can pass it to a newcomer.
	SetCode struct {
		Seat game.Seat
		Code string
	}

	// Unlock makes one of [Sharing.Unlockable] the holder, for half a minute.
	Unlock struct {
		Seat game.Seat
		Code string
	}
)

func (Browse) command()     {}
func (Wake) command()       {}
func (Host) command()       {}
func (Join) command()       {}
func (JoinCode) command()   {}
func (Leave) command()      {}
func (SetSound) command()   {}
func (DeletePast) command() {}
func (Accept) command()     {}
func (Withdraw) command()   {}
func (HandOver) command()   {}
func (Arrange) command()    {}
func (Configure) command()  {}
func (AddBot) command()     {}
func (Remove) command()     {}
func (Readmit) command()    {}
func (Rehearse) command()   {}
func (Rename) command()     {}
func (PlayAgain) command()  {}
func (ToLobby) command()    {}
func (Ready) command()      {}
func (Choose) command()     {}
func (Mark) command()       {}
func (Done) command()       {}
func (Pause) command()      {}
func (Resume) command()     {}
func (Hurry) command()      {}
func (Prolong) command()    {}
func (Abandon) command()    {}
func (GoOn) command()       {}
func (GiveUp) command()     {}
func (Skip) command()       {}
func (AskForSeat) command() {}
func (Approve) command()    {}
func (AddPlayer) command()  {}
func (Depart) command()     {}
func (OfferSeat) command()  {}
func (LetGo) command()      {}
func (TakeTurn) command()   {}
func (SkipTurn) command()   {}
func (PutDown) command()    {}
func (SetCode) command()    {}
func (Unlock) command()     {}
