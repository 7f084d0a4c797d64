package words

import (
	"context"
	"errors"
	"io/fs"
	"syscall"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/past"
	"lupus/protocol"
)

// errorMessages has the message for each error that carries no details. The first match counts.
var errorMessages = []struct {
	err error
	id  string
}{
	{protocol.ErrNotRecord, "error.not-record"},
	{protocol.ErrNewerRecord, "error.newer-record"},
	{protocol.ErrNoMove, "error.not-now"},
	{protocol.ErrMoved, "error.moved"},
	{protocol.ErrBadTarget, "error.bad-target"},

	{game.ErrPlayers, "error.players"},
	{game.ErrQuickMark, "error.quick-owl"},
	{game.ErrNameEmpty, "error.name-empty"},
	{game.ErrNameLong, "error.name-long"},
	{game.ErrNameOdd, "error.name-odd"},

	{api.ErrInUse, "error.in-use"},
	{api.ErrDamaged, "error.damaged-state"},
	{api.ErrNewerData, "error.newer-state"},
	{api.ErrDiskFull, "error.disk-full"},
	{api.ErrNoStorage, "error.no-storage"},
	{api.ErrOtherTab, "error.other-tab"},
	{api.ErrNoAdapter, "error.no-adapter"},
	{api.ErrClosed, "error.closed"},
	{api.ErrBadSite, "error.bad-site"},
	{api.ErrPlainSite, "error.plain-site"},
	{api.ErrLongSite, "error.long-site"},
	{api.ErrBadScan, "error.bad-scan"},
	{api.ErrNoNetwork, "error.no-network"},
	{api.ErrBadCode, "error.bad-code"},
	{api.ErrNoMDNS, "error.no-mdns"},
	{api.ErrUnreachable, "error.unreachable"},
	{api.ErrNoAnswer, "error.no-answer"},
	{api.ErrTableFull, "error.table-full"},
	{api.ErrCrowded, "error.crowded"},
	{api.ErrRemoved, "error.removed"},
	{api.ErrAtTable, "error.at-table"},
	{api.ErrSeatsEmpty, "error.seats-empty"},
	{api.ErrNotKeeper, "error.not-keeper"},
	{api.ErrChanged, "error.changed"},
	{api.ErrTooLate, "error.too-late"},
	{api.ErrNotNow, "error.not-now"},
	{api.ErrBadTarget, "error.bad-target"},
	{api.ErrSeatHeld, "error.seat-held"},
	{api.ErrGhostSaw, "error.ghost-saw"},
	{api.ErrCovered, "turns.error.covered"},
	{api.ErrCodeForm, "turns.error.code-form"},
	{api.ErrNoCode, "turns.error.no-code"},
	{api.ErrWrongCode, "turns.error.wrong-code"},
	{api.ErrCodeRests, "turns.error.code-rests"},
	{api.ErrOldGame, "error.old-game"},
	{api.ErrGhostsAlone, "error.ghosts-alone"},

	{past.ErrDamaged, "past.damaged"},
	{past.ErrNewer, "past.newer"},

	{syscall.ENOSPC, "error.disk-full"},
	{fs.ErrPermission, "error.permission"},
	{context.DeadlineExceeded, "error.no-answer"},
}

// Error puts an error of game, protocol or p2p in one line that names the cause
// and says what to do. Any other error keeps its own text.
func (c *Catalog) Error(err error) string {
	if e, ok := errors.AsType[*protocol.DamageError](err); ok { // first, since it may wrap any rule that the damage broke
		return c.damage(e)
	}
	if e, ok := errors.AsType[*game.CrowdedError](err); ok {
		return c.Say("error.deck-crowded", Number("Needs", e.Needs), Number("Players", e.Players), Text("Deck", c.Deck(e.Nearest)))
	}
	if e, ok := errors.AsType[*game.WolvesError](err); ok {
		return c.Say("error.wolves", Number("Most", game.MaxWolves), Number("Players", e.Players), Number("Nearest", e.Nearest))
	}
	if e, ok := errors.AsType[*protocol.TimerError](err); ok {
		fewest, most := e.Timer.Range()
		return c.Say("error.timer", Text("What", c.Timer(e.Timer)),
			Text("Fewest", Seconds(fewest)), Text("Most", Seconds(most)), Text("Nearest", Seconds(e.Nearest)))
	}
	if e, ok := errors.AsType[*game.UnknownCardError](err); ok {
		return c.Say("error.unknown-card", Number("Card", int(e.Card)))
	}
	if e, ok := errors.AsType[*protocol.FormatError](err); ok {
		return c.Say("error.unknown-format", Number("Format", e.Format))
	}
	if e, ok := errors.AsType[*api.VersionError](err); ok {
		id := "error.table-older"
		if e.Theirs > protocol.WireVersion {
			id = "error.table-newer"
		}
		return c.Say(id, Number("Theirs", e.Theirs), Number("Ours", protocol.WireVersion))
	}
	for _, m := range errorMessages {
		if errors.Is(err, m.err) {
			return c.Say(m.id, Number("Min", game.MinPlayers), Number("Max", game.MaxPlayers), Number("Length", game.MaxName))
		}
	}
	return Plain(err.Error())
}

// damage says which part of a record is damaged, and how.
func (c *Catalog) damage(e *protocol.DamageError) string {
	if e.Flaw == protocol.TooLarge {
		return c.Say("record.huge")
	}
	var subject, detail string
	if e.Part != protocol.InFile {
		subject = c.Say("damage.part."+string(e.Part), Number("Index", e.Index))
	}
	if e.Err != nil {
		detail = "(" + Plain(e.Err.Error()) + ")"
	}
	flaw := c.Say("damage.flaw."+string(e.Flaw), Text("Subject", subject))
	return sentences(c.Say("damage.record"), flaw, detail, c.Say("damage.advice"))
}

// NotKept explains [api.Snapshot.Unkept]. Here a full disk has not stopped the device.
func (c *Catalog) NotKept(err error) string {
	if errors.Is(err, api.ErrDiskFull) {
		return c.Say("past.no-room")
	}
	return c.Error(err)
}
