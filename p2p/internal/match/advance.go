package match

import (
	"time"

	"lupus/game"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/match/countdown"
	"lupus/p2p/internal/pace"
	"lupus/p2p/internal/presence"
	"lupus/protocol"
)

// entriesPerAdvance keeps a long replay from starving commands and peers.
const entriesPerAdvance = 16

// Advance does all that is due, and returns how soon it should be called again
// if nothing happens.
//
// Each of its five stages needs what those before it have found out, and some states
// stop short: a device first learns, and signs nothing until it has.
func (m *Match) Advance(attendance presence.Attendance) (next time.Duration) {
	// 1. A match lapses by what it knew before this moment, and then does nothing more.
	if m.desertion.lapsed(m.attendance) {
		m.life.on(deserted)
	}
	if m.State() == Lapsed {
		return Tick
	}

	// 2. Find out where the game stands, and from that who is here for it and who has more of
	// its log. A device that has given up does only this, so that it can find its way back.
	m.attendance = attendance
	m.applyEntries()
	m.membership = takeMembership(m.situation())
	m.backoff.update(attendance.Now, m.leadership, m.membership.lag)
	m.watchMajority()
	m.fetch()
	if m.State() == GivenUp {
		return Tick
	}

	// 3. Keep the clocks, which must also count the time in which nothing can be done.
	m.desertion.watch(m.situation())
	m.heads.advance(m.situation(), &m.replica)
	m.followLog() // in format 1, signing a head can show a split
	moment := countdownInput(m.situation(), m.choices.skipping)
	m.sharing.timing(m.situation(), m.players, &moment)
	m.countdown.Advance(moment)
	m.sharing.watch(m.situation(), m.players)
	if !m.replica.loaded {
		return Tick
	}
	if m.replaying() {
		return 0
	}

	// 4. The machine has had the whole log, so it can tell which messages would count.
	m.choices.recall(m.situation(), m.players)
	m.pending.Sort(attendance.Now, moment.Step.Number, m.deal.machine)
	if m.State() == Playing {
		next = m.play(moment)
	}

	// 5. Pass on any proof of a split, and see an ending through.
	m.finish()
	if next > 0 {
		return next
	}
	clock := m.countdown.Read()
	debating := pace.IsDebate(moment.Step) && clock.Running && clock.Left > RestTick
	if debating && m.pending.Empty() && m.sharing.queue(m.situation(), m.players).seats == 0 {
		return RestTick // the table spends most of its time here, and nothing falls due
	}
	return Tick
}

// applyEntries gives the machine the next of the log's entries.
func (m *Match) applyEntries() {
	for range entriesPerAdvance {
		if !m.replica.hasUnapplied() || m.Split() != nil {
			break
		}
		entry, counted := m.replica.applyNext(m.deal.machine)
		m.pending.Logged(entry, counted)
	}
	m.followLog()
}

// replaying reports whether the machine has yet to be given entries that the device holds.
func (m *Match) replaying() bool {
	return !m.replica.loaded || m.replica.hasUnapplied() && m.Split() == nil
}

// followLog makes the transitions that the log calls for. It must follow every change to the log or the machine.
func (m *Match) followLog() {
	if m.Split() != nil {
		m.life.on(splitProved)
	}
	switch outcome := m.deal.machine.Outcome(); {
	case outcome == protocol.Misdealt:
		m.life.on(dealFailed)
	case outcome.Ended():
		m.life.on(endingLogged)
	}
	if m.ending.Revealed() {
		m.life.on(revealed)
	}
}

// watchMajority gives a game up for a device that is left behind, and takes one that has
// given up back to a game which turns out to have ended, or to have a majority without it.
func (m *Match) watchMajority() {
	s := m.situation()
	m.shortfall.watch(s)
	if s.state == GivenUp {
		if s.machine.Outcome() != protocol.Undecided {
			m.life.on(outcomeFetched)
		} else if s.hasMajority() {
			m.life.on(majorityFound)
		}
		if m.State() != GivenUp {
			m.effects.Save(givenUpCell.Delete())
			m.followLog()
		}
	}
	if m.shortfall.leftBehind(m.situation()) {
		m.giveUp(leftBehind)
	}
}

func (m *Match) giveUp(cause Cause) {
	m.effects.Add(m.shortfall.giveUp(m.situation()))
	m.leadership = leadership{leader: game.NoSeat}
	m.life.on(cause)
}

// fetch asks another device for the entries or the reveals that this one lacks.
func (m *Match) fetch() {
	s, log := m.situation(), m.replica.log
	work := m.fetcher.advance(s, sourcesOf(s, log, m.ending.WantsReveals()), m.replica.loaded)
	if work.stuck {
		m.replica.dropUnconfirmed()
	}
	if work.ask != nil {
		m.effects.Send(*work.ask, frame.NewIn(s.name, frame.Fetch, log.Request()))
	}
}

// play has the players sign what is due, and sends it on its way to the log. If the device
// leads and is gathering a batch, it returns how soon that will be due.
func (m *Match) play(moment countdown.Input) (next time.Duration) {
	s := m.situation()
	if !s.behind() {
		m.choices.checkLate(s)
		m.leaving.advance(m.players)
		m.effects.Add(m.sharing.advance(s, m.players))
		botsGoOn := m.players.playBots(s)
		if botsGoOn {
			_ = Controls{m}.GoOn() // nobody may be missing
		}
		due := m.countdown.Due(moment)
		due.TimeUp = due.TimeUp && !m.pending.HoldsUp()
		m.players.actOnTime(s, due)
		for _, out := range m.players.outbox() {
			if out.Fresh {
				m.effects.Save(signedPut(out))
			}
			if !m.cutsScenes(out.Slot.Kind, moment.Step) {
				m.pending.AddOwn(s.now(), out.Slot, out.Bytes)
			}
		}
	}

	work := m.pending.Advance(pendingInput(s, m.replica.log.Term()))
	m.effects.Add(work.Effects)
	m.entries = append(m.entries, work.Entries...)
	m.censored = work.Censored

	if !s.behind() {
		m.effects.Add(m.requests.advance(s, m.players))
	}
	return work.Gathers
}

// cutsScenes reports whether a message could close a step while its scenes still play. It then
// waits for their end: a terminal shows none, and takes a move at once.
func (m *Match) cutsScenes(kind protocol.Kind, step protocol.Step) bool {
	closes := kind == step.Kind || kind == protocol.Hurry
	return closes && m.countdown.Scenes(step.Began).Length > 0
}

// finish does what is due once the game has stopped.
func (m *Match) finish() {
	s, log := m.situation(), m.replica.log
	proofs, isNew := m.splits.advance(s, log)
	m.effects.Add(proofs)
	if isNew {
		m.saveEnding()
	}
	if !s.state.Ended() {
		return
	}

	if !m.ending.Reached() {
		m.ending.Reach(s.now(), protocol.NewReveals(s.machine), m.players.reveals)
	}
	work := m.ending.Advance(endingInput(s, log, &m.guesses))
	if work.Save {
		m.saveEnding()
	}
	for _, k := range work.SendLog {
		if reply := log.Unasked(s.standingOf(k).Head); reply != nil {
			m.effects.Send(k, frame.NewIn(s.name, frame.Excerpt, Excerpt{Log: reply}))
		}
	}
	for _, parcel := range work.SendReveals {
		m.effects.Send(parcel.To, frame.NewIn(s.name, frame.Reveals, parcel.Reveals))
	}
	if m.ending.Revealed() {
		m.life.on(revealed)
		m.effects.Add(m.guesses.advance(s, m.players.people().seats(), m.choices.guesses))
	}
	if work.Settled {
		m.life.on(auditSettled)
	}
}

func (m *Match) saveEnding() {
	saved := savedEnding{Reveals: m.ending.ToSave(m.attendance.Now), evidence: m.replica.evidence()}
	m.effects.Save(endingCell.Put(saved))
}
