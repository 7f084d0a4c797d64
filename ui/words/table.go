package words

import (
	"strings"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
)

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
	p.Left &= p.Missing
	p.GaveUp &= p.Missing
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

// StrandedWarning says what leaving would do to so many browsers: see [api.Table.Stranded].
func (c *Catalog) StrandedWarning(browsers int) string {
	return c.Say("app.leave.strands", Count(browsers))
}

// MustWake says that too few devices are awake for the game to go on.
func (c *Catalog) MustWake(devices int) string { return c.Say("presence.must-wake", Count(devices)) }

// LeaveWarning says what leaving would do to a game, given [api.Presence.Spare].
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
