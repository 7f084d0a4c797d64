package lobby

import (
	"cmp"
	"slices"
	"time"

	"lupus/p2p/internal/presence"
	"lupus/protocol"
)

// absence knows which members are away, and so who should keep the lobby. A member
// is away if it is out of reach, or busy: here, but still in a game that this device has done with.
type absence struct {
	known   *knowledge
	consent *Consent

	// busySince has the busy members. A time is in the future while the member may just be slow.
	busySince map[protocol.Key]time.Time
}

func (a *absence) noteBusy() {
	before := a.busySince
	a.busySince = map[protocol.Key]time.Time{}
	if a.known.playing() {
		return
	}
	for _, p := range a.known.here.Peers {
		if p.Status.PlaceRequest != nil || a.known.state.PlaceOf(p.Key) < 0 {
			continue
		}
		since, wasBusy := before[p.Key]
		if !wasBusy {
			since = a.known.here.Now.Add(busyAfter + p.Late)
		}
		a.busySince[p.Key] = since
	}
}

// awayFor reports whether a member has left, or has been away for so long.
func (a *absence) awayFor(k protocol.Key, d time.Duration) bool {
	here := a.known.here
	since, busy := a.busySince[k]
	return here.Gone(k, d) || busy && here.Now.Sub(since) >= d
}

func (a *absence) isAbsent(k protocol.Key) bool {
	here := a.known.here
	return here.Left(k) || a.awayFor(k, 0) && !here.Expected(k)
}

// forfeits reports whether a place has been empty for too long. A keeper who hears
// nobody frees none, since it may be the one that is away.
func (a *absence) forfeits(p Place) bool {
	allowed := PersonSilence
	if p.Member.Bot {
		allowed = BotSilence
	}
	here := a.known.here
	canTell := !here.Alone && !here.Settling
	return here.Left(p.Member.Key) || canTell && a.awayFor(p.Member.Key, allowed)
}

// dueKeeper returns who should keep a draft: its keeper or the heir whom that names, or if it has gone the
// next member who is here. A device that is cut off from most of the others is slow to think so,
// since its state would replace theirs when they meet again.
func (a *absence) dueKeeper(d *Draft) protocol.Key {
	here := a.known.here
	resigned := d.PlaceOf(d.Keeper) < 0 || here.Left(d.Keeper) || a.known.hasSplit(d.Keeper)
	lost := a.awayFor(d.Keeper, KeeperSilence) && !a.othersReach(d.Keeper)
	if !resigned && !lost {
		return *cmp.Or(a.ableHeir(d), &d.Keeper)
	}

	successors, silent := a.successors(d)
	if len(successors) == 0 {
		if a.known.me == d.Opener && a.abandoned(d) {
			return d.Opener
		}
		return d.Keeper
	}
	mostAreHere := len(successors) > silent
	// A browser that hears nobody has most likely lost its relay, and not its keeper.
	mayBeCutOff := here.Alone && (a.consent.inBrowser() || !mostAreHere)
	// Those who reach the opener are at the table itself, however few.
	reachesOpener := d.Opener != d.Keeper && here.Present(d.Opener)
	switch {
	case mostAreHere && resigned:
		return successors[0]
	case here.Settling, mayBeCutOff:
		return d.Keeper
	case mostAreHere, resigned, reachesOpener, a.awayFor(d.Keeper, CutOffSilence):
		return successors[0]
	}
	return d.Keeper
}

// couldKeep reports whether a member is here and done with the last game, and did not split it.
func (a *absence) couldKeep(k protocol.Key) bool {
	return a.consent.requestOf(k) != nil && !a.known.hasSplit(k)
}

// ableHeir returns the keeper's heir, if there is one who could keep a draft.
func (a *absence) ableHeir(d *Draft) *protocol.Key {
	heir := a.known.heir()
	if heir == nil || d.PlaceOf(*heir) < 0 || !a.couldKeep(*heir) {
		return nil
	}
	return heir
}

// successors returns the members that could keep a draft, clockwise from its keeper.
// It also counts the others who are silent, and have not said that they left.
func (a *absence) successors(d *Draft) (able []protocol.Key, silent int) {
	here := a.known.here
	for _, k := range d.Devices() {
		switch {
		case a.couldKeep(k):
			able = append(able, k)
		case k != d.Keeper && !here.Left(k) && !here.Present(k):
			silent++
		}
	}
	return able, silent
}

// othersReach reports whether two members are in touch with a keeper whom this device cannot reach.
func (a *absence) othersReach(keeper protocol.Key) bool {
	others := 0
	for _, p := range a.known.here.Peers {
		if p.Member && p.Status.ReachesKeeper && a.known.agrees(p) {
			others++
		}
	}
	return others >= 2 && !a.known.here.Present(keeper)
}

// abandoned reports whether all have left the table, or have gone and someone wants a seat.
func (a *absence) abandoned(d *Draft) bool {
	allLeft, allGone := true, true
	for _, k := range d.Devices() {
		allLeft = allLeft && a.known.here.Left(k)
		allGone = allGone && a.awayFor(k, KeeperSilence)
	}
	wantsSeat := func(p presence.Peer) bool { return p.Status.PlaceRequest != nil }
	return allLeft || allGone && slices.ContainsFunc(a.known.here.Peers, wantsSeat)
}
