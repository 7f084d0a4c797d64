package view

import (
	"lupus/game"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

func (p play) prompt() screen.Prompt {
	switch speaker := p.game.View.Speaker(); {
	case p.place.Scene() != nil && p.phase != game.Dusk:
		return screen.WatchScene
	case p.phase == game.Dealing:
		return screen.AwaitDeal
	case p.phase == game.Nomination && p.choices() != 0:
		return screen.Nominate
	case p.phase == game.Nomination:
		return screen.HearNomination
	case speaker != game.NoSeat && speaker == p.me:
		return screen.Defend
	case speaker != game.NoSeat:
		return screen.HearDefence
	case p.phase == game.LastShot && p.choices() != 0:
		return screen.Shoot
	case p.phase == game.LastShot && p.turn() != game.NoSeat:
		return screen.HearShot
	case p.phase == game.Accusation || p.phase == game.Counting || p.phase == game.LastShot:
		return screen.AwaitCount
	case !p.seated():
		return screen.Watch
	case p.phase == game.LynchVote && p.board.LynchVoters()&p.readers() == 0:
		return screen.HasNoVote
	case p.phase == game.LynchVote && p.choices() == 0:
		return screen.Voted
	case p.phase == game.LynchVote && p.board.Rules.QuickDay:
		return screen.QuickVote
	case p.phase == game.LynchVote:
		return screen.Vote
	case p.ghost():
		return screen.Haunt
	case p.phase == game.Debate:
		return screen.Debate
	case p.phase == game.Evening && (p.game.Moved || !p.game.Waiting.Has(p.me)):
		return screen.IsReady
	case p.phase == game.Evening:
		return screen.GetReady
	case p.game.SatOut:
		return screen.SatOut
	case p.choices() == 0:
		return screen.Sleep
	case p.phase == game.FirstBeat:
		return screen.FirstPick
	case p.phase == game.ThirdBeat:
		return screen.ThirdPick
	}
	return screen.FinalPick
}

func (p play) remark() string {
	switch p.prompt() {
	case screen.AwaitDeal:
		return p.AboutAll("deal.shuffled", p.game.Shuffled)
	case screen.GetReady, screen.IsReady:
		return only(p.board.WiseOldMan != game.NoSeat, p.WiseOldMan(p.board)+" "+p.Say("call.ceremony"))
	case screen.HearNomination:
		return p.Say("story.nominations", words.Text("Tally", p.Tally(p.board.Today().Nominations)))
	case screen.HasNoVote:
		return p.SitsOut(&p.game.View)
	default:
		return ""
	}
}

func (p play) turn() game.Seat { return p.game.View.Turn() }
