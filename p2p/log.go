package p2p

import (
	"encoding/hex"
	"io"
	"log/slog"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/lobby"
	"lupus/p2p/internal/match"
	"lupus/protocol"
)

// Log returns the last of the device's log, for a bug report: links, elections,
// steps, waits, refused lobby states and errors. It holds no secret, and nothing that depends on one.
func (d *Device) Log() ([]byte, error) { return d.journal.Bytes(), nil }

func newLogger(journal io.Writer, also *slog.Logger) *slog.Logger {
	handlers := []slog.Handler{slog.NewTextHandler(journal, nil)}
	if also != nil {
		handlers = append(handlers, also.Handler())
	}
	return slog.New(slog.NewMultiHandler(handlers...))
}

// short abbreviates a key or a hash.
func short(id [32]byte) string { return hex.EncodeToString(id[:4]) }

// progress is what the log has last said of a table, so that it says each change once.
// Every device there knows all of it: nothing that depends on a card may be added.
type progress struct {
	lobby lobbyProgress
	game  gameProgress
	wait  waitProgress
}

type lobbyProgress struct {
	game          uint32
	keeper        protocol.Key
	seats, signed int
}

type gameProgress struct {
	charter  protocol.Hash
	term     uint32
	leader   game.Seat
	step     int
	paused   bool
	presence presenceProgress
	slack    time.Duration
	cheats   game.Seats
	ending   endingProgress
}

type presenceProgress struct{ unreachable, away, awaited game.Seats }

type endingProgress struct {
	outcome protocol.Outcome
	split   bool
	verdict protocol.Verdict
}

type waitProgress struct {
	reason api.Reason
	seats  game.Seats // whom it concerns; in a lobby, their places
}

// update logs what has changed in a session, which may be nil.
func (p *progress) update(log *slog.Logger, s *session) {
	if s == nil || s.lobby.State() == nil {
		*p = progress{}
		return
	}
	p.updateLobby(log, s.lobby.State())
	if s.match == nil {
		p.game = gameProgress{}
	} else {
		p.updateGame(log, s.match)
		p.updateEnding(log, s.match)
	}
	p.updateWait(log, s)
}

func (p *progress) updateLobby(log *slog.Logger, state *lobby.State) {
	is := lobbyProgress{game: state.Game, keeper: state.Keeper, seats: len(state.Places), signed: len(state.Signatures())}
	if is != p.lobby {
		p.lobby = is
		log.Info("lobby", "keeper", short(is.keeper), "seats", is.seats, "signed", is.signed, "game", is.game)
	}
}

func (p *progress) updateGame(log *slog.Logger, m *match.Match) {
	was := &p.game
	if m.Name() != was.charter {
		*was = gameProgress{charter: m.Name(), leader: game.NoSeat}
		log.Info("game", "number", m.Number(), "charter", short(m.Name()), "voter", m.Votes())
	}
	if m.Term() != was.term {
		was.term = m.Term()
		log.Info("term", "number", was.term)
	}
	if m.Leader() != was.leader {
		was.leader = m.Leader()
		log.Info("leader", "seat", was.leader)
	}
	step := m.Machine().Step()
	paused := step.PausedBy != game.NoSeat
	if step.Number != was.step || paused != was.paused {
		was.step = step.Number
		was.paused = paused
		log.Info("step", "number", step.Number, "kind", step.Kind.String(), "phase", step.Phase.String(), "paused", paused)
	}
	here := m.Presence()
	if is := (presenceProgress{here.Unreachable, here.Away, here.Missing}); is != was.presence {
		was.presence = is
		log.Info("presence", "unreachable", is.unreachable.List(), "away", is.away.List(), "awaited", is.awaited.List())
	}
	if slack := m.Slack().Truncate(time.Second); slack != was.slack {
		was.slack = slack
		log.Info("slow table", "slack", slack)
	}
}

func (p *progress) updateEnding(log *slog.Logger, m *match.Match) {
	was, split := &p.game, m.Split()
	if split != nil {
		for seat := range (split.Cheats &^ was.cheats).All() {
			log.Warn("split", "seat", seat, "device", short(m.Machine().Charter().Members[seat].Key))
		}
		was.cheats = split.Cheats
	}
	is := endingProgress{outcome: m.Machine().Outcome(), split: split != nil}
	if r := m.Result(); r != nil && r.Report != nil {
		is.verdict = r.Report.Verdict
	}
	if is != was.ending {
		was.ending = is
		log.Info("game over", "outcome", is.outcome, "split", is.split, "verdict", is.verdict)
	}
}

// updateWait logs each change of [api.Table.Wait], with the seats that it concerns and their devices.
func (p *progress) updateWait(log *slog.Logger, s *session) {
	w := s.wait()
	is := waitProgress{reason: w.Reason, seats: p.concerned(s, w)}
	if is == p.wait {
		return
	}
	p.wait = is
	if is.reason == "" {
		log.Info("waiting no more")
		return
	}
	var devices []string
	for seat := range is.seats.All() {
		if s.showsLobby() {
			devices = append(devices, short(s.lobby.State().Places[seat].Member.Key))
		} else {
			devices = append(devices, short(s.lastGame().Holders[seat]))
		}
	}
	log.Info("waiting", "reason", is.reason, "seats", is.seats.List(), "devices", devices)
}

// concerned returns the seats that a wait is about.
func (p *progress) concerned(s *session, w api.Wait) (seats game.Seats) {
	switch w.Reason {
	case api.Missing:
		return p.game.presence.awaited
	case api.TooFew:
		return p.game.presence.unreachable
	case api.Paused:
		return game.SeatsOf(s.match.Machine().Step().PausedBy)
	case api.NoKeeper, api.Unheard:
		state := s.lobby.State()
		if i := state.PlaceOf(state.Keeper); i >= 0 {
			return game.SeatsOf(game.Seat(i))
		}
	}
	for _, i := range w.Members {
		seats = seats.With(game.Seat(i))
	}
	return seats
}
