package screen

import "lupus/p2p/api"

// cheated reports whether a game was split by someone who can be named. The
// table then goes on to its next lobby, as after an ending.
func cheated(g *api.Game) bool { return g.Split != nil && g.Split.Cheats != 0 }

// over reports whether nothing more will be played of a game.
func over(g *api.Game) bool { return g.Result != nil || cheated(g) }

// hasEnding reports whether a game has an ending to show. One that is split as it
// ends has none, since devices then keep their secrets and no audit may come.
func hasEnding(g *api.Game) bool { return g.Result != nil && !cheated(g) }

func (p play) split() Scene {
	scene, leave, leaving := Scene{Alarm: p.Split(p.game.Split)}, p.Say("app.leave.title"), DoLeave.action()
	if p.table.Stranded > 0 {
		leaving = openLeave.action()
	}
	if cheated(p.game) {
		scene.Buttons = []Button{secondary(leave, leaving), primary(p.Say("app.end.again"), DoPlayAgain.action())}
	} else {
		scene.Buttons = []Button{primary(leave, leaving)}
	}
	return scene
}
