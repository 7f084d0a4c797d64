package words

import (
	"slices"
	"strings"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/script"
	"lupus/protocol"
)

// VoiceLanguages returns the languages of a table's voice, on a device that is set to one.
func VoiceLanguages(v protocol.Voice, own Language) []Language {
	switch v {
	case protocol.OwnVoice:
		return []Language{own}
	case protocol.BothVoices:
		return Languages()
	default:
		return []Language{Language(v)}
	}
}

// Line returns what the voice says for a cue, which is also its caption. It is empty for a
// call of the Wise Old Man's, who speaks for himself. before is the script up to the cue.
//
// A message of the voice has one wording to a line. The game's id chooses where to start among
// them, and each use takes the next, so that neither one game nor the next repeats itself.
func (n Narrator) Line(g *api.Game, c script.Cue, before script.Script) string {
	if n.Call(&g.View.Board, c) != "" || g.OneDevice && isForEveryPhone(c) {
		return ""
	}
	id := lineID(g, c)
	turn := int(protocol.Digest("wording", append(g.ID[:], id...))[0])
	for _, earlier := range before {
		if earlier.Kind == c.Kind {
			turn++
		}
	}
	wordings := strings.Split(n.Say("voice."+id, n.lineArgs(c)...), "\n")
	return wordings[turn%len(wordings)]
}

// isForEveryPhone reports whether a cue asks everyone for something at once. With one phone, each is called in turn instead.
func isForEveryPhone(c script.Cue) bool {
	isDeal := c.Kind == script.Evening && c.Day == 1
	return isDeal || slices.Contains([]script.Kind{script.FirstPick, script.FinalPick, script.ThirdPick, script.Vote}, c.Kind)
}

// errandIn returns what the turns of a phase are for.
func errandIn(p game.Phase) api.Errand {
	switch p {
	case game.Evening:
		return api.ReadCard
	case game.Debate:
		return api.ReadNote
	case game.LynchVote:
		return api.Vote
	default:
		return api.Pick
	}
}

// ShortLine returns the least that can be said of a cue that [script.Cue.Lasts].
func (n Narrator) ShortLine(g *api.Game, c script.Cue) string {
	if c.Kind == script.Victory {
		return n.Winner(g.View.Board.Ending.Winner)
	}
	return n.Say("voice.short."+string(c.Kind), n.lineArgs(c)...)
}

// Call returns what the Wise Old Man says for a cue, in place of the voice, if anything.
func (c *Catalog) Call(b *game.Board, cue script.Cue) string {
	if !b.Rules.WiseOldMan {
		return ""
	}
	if cue.Kind == script.Call {
		return c.WiseOldManCall(cue.Pick)
	}
	return c.WiseOldManCall(calledPhases[cue.Kind])
}

var calledPhases = map[script.Kind]game.Phase{
	script.Nightfall: game.Dusk, script.Dawn: game.Debate,
	script.FirstPick: game.FirstBeat, script.FinalPick: game.SecondBeat, script.ThirdPick: game.ThirdBeat,
}

func lineID(g *api.Game, c script.Cue) string {
	b := &g.View.Board
	switch {
	case c.Kind == script.Evening && c.Day == 1:
		return "dealt"
	case c.Kind == script.Evening && g.OneDevice:
		return "one-phone.evening"
	case c.Kind == script.Pass:
		return "one-phone." + string(errandIn(g.View.Phase))
	case c.Kind == script.Nominate && g.Bots.Has(c.Seat):
		return "nominate-bot" // its turn is over in a second
	case c.Kind == script.Quiet && game.Killed(c.Round.AfterDawn) != 0:
		return "quiet-night" // not everyone is still here
	case c.Kind == script.Shown && leftUnfired(b, c.Seat, c.Card):
		return "shown-gone"
	case c.Kind == script.Vote && b.Rules.QuickDay:
		return "quick-vote"
	case c.Kind == script.Lynch && b.Rules.TieLynches && c.Round.TieDecided():
		return "tied-lynch"
	case c.Kind == script.Victory:
		return "victory." + string(b.Ending.Winner)
	case c.Kind == script.End && b.Ending == nil:
		return "broken-off"
	}
	return string(c.Kind)
}

func (n Narrator) lineArgs(c script.Cue) []Arg {
	args := []Arg{Name(n.Player(c.Seat)), Text("By", n.Player(c.By))}
	switch c.Kind {
	case script.Shown, script.Pardoned:
		return append(args, Text("Card", n.Card(c.Card)))
	case script.Suspects:
		return append(args, Text("First", n.Player(c.Round.Suspects[0])), Text("Second", n.Player(c.Round.Suspects[1])))
	case script.Wake:
		return append(args, Text("Names", n.Players(c.Sleepers)), Count(c.Sleepers.Len()))
	default:
		return args
	}
}

// Ballot says whom a vote that has just turned over is against.
func (n Narrator) Ballot(v game.Vote) string {
	if v.Target == game.NoSeat {
		return n.About("scene.ballot-nobody", v.Voter)
	}
	return n.About("scene.ballot", v.Voter, n.target(v.Target))
}
