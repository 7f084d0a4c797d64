package words

import (
	"context"
	"errors"
	"io/fs"
	"strings"
	"syscall"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/past"
	"lupus/protocol"
)

// The first match counts.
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
	{game.ErrQuickOwl, "error.quick-owl"},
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
	{api.ErrNoMDNS, "error.muffled"},
	{api.ErrUnreachable, "error.walled-off"},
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

// NotKept explains [p2p.Snapshot.Unkept]. Here a full disk has not stopped the device.
func (c *Catalog) NotKept(err error) string {
	if errors.Is(err, api.ErrDiskFull) {
		return c.Say("past.no-room")
	}
	return c.Error(err)
}

// NoTableCauses lists the likely reasons why no table has been found, on a system as [runtime.GOOS] names it.
func (c *Catalog) NoTableCauses(system string) []string {
	causes := strings.Split(c.Say("presence.no-table"), "\n")
	causes[len(causes)-1] += " " + c.FirewallSteps(system) // the last is the firewall
	return causes
}

// FirewallSteps gives the steps by which other devices can reach Lupus on a system, as [runtime.GOOS] names it.
func (c *Catalog) FirewallSteps(system string) string {
	switch system {
	case "windows":
		return c.Say("app.let-in.windows")
	case "android":
		return c.Say("app.let-in.android")
	case "darwin", "ios":
		return c.Say("app.let-in.apple")
	}
	return c.Say("app.let-in.plain")
}

// Departures names those who are known to have left a game or given it up. It is empty if none has.
func (n Narrator) Departures(p api.Presence) string {
	return sentences(n.aboutAny("app.wait.left", p.Left), n.aboutAny("app.wait.gave-up", p.GaveUp))
}

// WhyMissing says what is known of those whom a step waits for. It is empty if there are none.
func (n Narrator) WhyMissing(p api.Presence) string {
	p.Left, p.GaveUp = p.Left&p.Missing, p.GaveUp&p.Missing
	return sentences(n.Departures(p), n.aboutAny("app.wait.missing", p.Missing&^p.Left&^p.GaveUp))
}

func (n Narrator) aboutAny(id string, set game.Seats) string {
	if set == 0 {
		return ""
	}
	return n.AboutAll(id, set)
}

// GivenUp tells of a game that this device has stopped waiting for, and blames nobody.
func (c *Catalog) GivenUp(g *api.GivenUp) []string {
	return []string{sentences(c.Say("app.give-up.done"), c.Narrator(g.Names).aboutAny("app.give-up.unreachable", g.Unreachable))}
}

// StrandedWarning says what leaving would do to so many browsers: see [p2p.Table.Stranded].
func (c *Catalog) StrandedWarning(browsers int) string {
	return c.Say("app.leave.strands", Count(browsers))
}

// MustWake says that too few devices are awake for the game to go on.
func (c *Catalog) MustWake(devices int) string { return c.Say("presence.must-wake", Count(devices)) }

// LeaveWarning says what leaving would do to a game, given [p2p.Presence.Spare].
func (c *Catalog) LeaveWarning(spare int) string {
	switch {
	case spare < 0:
		return c.Say("presence.leave-stops")
	case spare == 0:
		return c.Say("presence.leave-last")
	}
	return c.Say("presence.leave-spare", Count(spare))
}

// Listing describes a table nearby: whose it is, and then how it stands.
func (c *Catalog) Listing(l api.Listing) (title, state string) {
	if l.Version != protocol.WireVersion {
		return c.Say("listing.unknown"), c.Say("listing.version", Number("Theirs", l.Version))
	}
	id := "listing.open"
	if l.Playing {
		id = "listing.playing"
	} else if l.Seated >= l.Capacity {
		id = "listing.full"
	}
	return c.TableOf(l.Keeper), c.Say(id, Number("Seated", l.Seated), Number("Capacity", l.Capacity))
}

// TableOf names a table after its keeper. One that was opened for others has none until someone sits.
func (c *Catalog) TableOf(keeper string) string {
	if keeper == "" {
		return c.Say("listing.unkept")
	}
	return c.Say("listing.title", Name(keeper))
}
