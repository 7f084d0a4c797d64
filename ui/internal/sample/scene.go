package sample

import (
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/script"
	"lupus/protocol"
)

// A Scene is a moment with one of the scenes that lead up to it playing.
type Scene struct {
	Name   string
	Moment Moment
	Kind   script.Kind
	Turned int // votes
}

// Scenes returns one of each kind but the victory, for a table of twelve or more. A table of eight also has [Call].
func Scenes() []Scene {
	return []Scene{
		{"nightfall", FirstBeat, script.Nightfall, 0},
		{"dawn", Debate, script.Dawn, 0},
		{"death", Debate, script.Death, 0},
		{"grief", LastShot, script.Grief, 0},
		{"card", LastShot, script.Shown, 0},
		{"shot", ChainDawn, script.Shot, 0},
		{"suspects", Defence, script.Suspects, 0},
		{"votes-down", Lynched, script.Votes, 0},
		{"votes", Lynched, script.Votes, 4},
		{"quick-votes", QuickLynch, script.Votes, 6},
		{"lynch", Lynched, script.Lynch, 0},
		{"spared", Spared, script.Spared, 0},
		{"pardon", Lynched, script.Pardoned, 0},
		{"quiet", Debate, script.Quiet, 0},
		{"lovers", Debate, script.Together, 0},
		{"held", Debate, script.Held, 0},
		{"left", Debate, script.Left, 0},
	}
}

// Call is the Wise Old Man's first.
var Call = Scene{"call", FirstBeat, script.Call, 0}

// InScene returns what the first player sees in the last instant of a scene, with its clock stopped there.
func (c Cast) InScene(card game.Card, s Scene, changes ...func(*api.Game)) api.Snapshot {
	snapshot := c.At(card, s.Moment, append(changes, s.arrange, Playing)...)
	g := snapshot.Table.Game
	for g.Scenes = (api.Clock{Length: g.Scenes.Length}); g.Scenes.Stopped < g.Scenes.Length; {
		g.Scenes.Stopped += 50 * time.Millisecond
		if p := script.At(snapshot.Table, time.Time{}); p.Present != nil && p.Present.Kind == s.Kind && p.Turned == s.Turned {
			return snapshot
		}
	}
	panic("the sample has no scene " + s.Name)
}

// arrange puts on the board what the samples' games never come to.
func (s Scene) arrange(g *api.Game) {
	switch today := g.View.Board.Today(); s.Kind {
	case script.Quiet:
		today.Deaths = 0
	case script.Together:
		today.AfterDawn = []game.Aftermath{{Kind: game.Together, Seat: today.Deaths.Lowest(), By: 1}}
	case script.Held:
		today.AfterDawn = []game.Aftermath{{Kind: game.Held, Seat: today.Deaths.Lowest(), By: game.NoSeat}}
	case script.Left:
		WalkedOut(g)
	case script.Pardoned:
		Pardoned(g)
	default:
	}
}

// InBothVoices is a change for [Cast.At]: the table is told in English and in Korean.
func InBothVoices(g *api.Game) { g.Telling.Voice = protocol.BothVoices }

// Playing is a change for [Cast.At]: the step has just begun, and its scenes and then its countdown run.
func Playing(g *api.Game) {
	scenes := script.TempoOf(g).LeadIn(&g.View.Board, g.View.Phase)
	g.Scenes = api.Clock{Length: scenes, Deadline: time.Now().Add(scenes)}
	g.Clock = api.Clock{Length: g.Clock.Length, Deadline: g.Scenes.Deadline.Add(g.Clock.Length)}
}
