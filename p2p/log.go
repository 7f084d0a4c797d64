package p2p

import (
	"encoding/hex"
	"io"
	"log/slog"
	"time"

	"lupus/game"
	"lupus/protocol"
)

// Log returns the last of the device's log, for a bug report: links, elections,
// steps and errors. It holds no secret, and nothing that depends on one.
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

// A moment is all that the log says of a table. Every device there knows it.
type moment struct {
	keeper protocol.Key
	seats  int

	charter     protocol.Hash
	leader      game.Seat
	step        int
	away, waits game.Seats
	paused      bool
	unreachable game.Seats
	outcome     protocol.Outcome
	split       bool
	cheats      game.Seats
	verdict     protocol.Verdict
	slack       time.Duration
}

// logProgress logs what has changed at the table.
func (n *node) logProgress() {
	var is moment
	was := n.logged
	defer func() { n.logged = is }()
	state := n.lobbyState()
	if state == nil {
		return
	}
	is.keeper, is.seats = state.Keeper, len(state.Places)
	if is.keeper != was.keeper || is.seats != was.seats {
		n.log.Info("lobby", "keeper", short(is.keeper), "seats", is.seats)
	}
	m := n.session.match
	if m == nil {
		return
	}
	step, presence := m.Machine().Step(), m.Presence()
	is.charter = m.Name()
	if is.charter != was.charter {
		was = moment{leader: game.NoSeat}
		n.log.Info("game", "number", m.Number(), "charter", short(is.charter), "voter", m.Votes())
	}
	is.leader = m.Leader()
	if is.leader != was.leader {
		n.log.Info("leader", "seat", is.leader)
	}
	is.step, is.paused = step.Number, step.PausedBy != game.NoSeat
	if is.step != was.step || is.paused != was.paused {
		n.log.Info("step", "number", is.step, "kind", step.Kind.String(), "phase", step.Phase.String(), "paused", is.paused)
	}
	is.unreachable, is.away, is.waits = presence.Unreachable, presence.Away, presence.Missing
	if is.unreachable != was.unreachable || is.away != was.away || is.waits != was.waits {
		n.log.Info("presence", "unreachable", is.unreachable.List(), "away", is.away.List(), "awaited", is.waits.List())
	}
	is.slack = m.Slack().Truncate(time.Second)
	if is.slack != was.slack {
		n.log.Info("slow table", "slack", is.slack)
	}
	if r := m.Result(); r != nil && r.Report != nil {
		is.verdict = r.Report.Verdict
	}
	if split := m.Split(); split != nil {
		is.cheats = split.Cheats
	}
	for seat := range (is.cheats &^ was.cheats).All() {
		n.log.Warn("split", "seat", seat, "device", short(m.Machine().Charter().Members[seat].Key))
	}
	is.outcome, is.split = m.Machine().Outcome(), m.Split() != nil
	if is.outcome != was.outcome || is.split != was.split || is.verdict != was.verdict {
		n.log.Info("game over", "outcome", is.outcome, "split", is.split, "verdict", is.verdict)
	}
}
