package screen

import (
	"lupus/game"
	"lupus/ui/words"
)

// A Prompt is what the table asks of this person. It follows from public facts
// alone, and holds even while the game stands still.
type Prompt string

// The prompts.
const (
	Watch Prompt = "watch" // they have no seat

	Accept   Prompt = "accept" // the lobby's offer
	Accepted Prompt = "accepted"

	AwaitDeal Prompt = "await-deal"
	GetReady  Prompt = "get-ready" // for the night
	IsReady   Prompt = "is-ready"
	FirstPick Prompt = "first-pick"
	FinalPick Prompt = "final-pick"
	ThirdPick Prompt = "third-pick"
	Sleep     Prompt = "sleep"   // it is night, and there is nothing to pick just now
	SatOut    Prompt = "sat-out" // their device missed part of this night
	Haunt     Prompt = "haunt"   // they are a ghost, in a phase for the living

	Debate         Prompt = "debate"
	Nominate       Prompt = "nominate"
	HearNomination Prompt = "hear-nomination" // of [Game.Turn]
	Defend         Prompt = "defend"
	HearDefence    Prompt = "hear-defence" // of [Game.Turn]
	Vote           Prompt = "vote"
	QuickVote      Prompt = "quick-vote"
	Voted          Prompt = "voted"
	HasNoVote      Prompt = "has-no-vote"
	AwaitCount     Prompt = "await-count" // of the nominations, or of the votes
	Shoot          Prompt = "shoot"
	HearShot       Prompt = "hear-shot" // of [Game.Turn]
)

func (p play) prompt() Prompt {
	switch speaker := p.game.View.Speaker(); {
	case p.phase == game.Dealing:
		return AwaitDeal
	case p.phase == game.Nomination && p.choices() != 0:
		return Nominate
	case p.phase == game.Nomination:
		return HearNomination
	case speaker != game.NoSeat && speaker == p.me:
		return Defend
	case speaker != game.NoSeat:
		return HearDefence
	case p.phase == game.LastShot && p.choices() != 0:
		return Shoot
	case p.phase == game.LastShot && p.turn() != game.NoSeat:
		return HearShot
	case p.phase == game.Accusation || p.phase == game.Counting || p.phase == game.LastShot:
		return AwaitCount
	case !p.seated():
		return Watch
	case p.phase == game.LynchVote && !p.board.LynchVoters().Has(p.me):
		return HasNoVote
	case p.phase == game.LynchVote && p.choices() == 0:
		return Voted
	case p.phase == game.LynchVote && p.board.Rules.QuickDay:
		return QuickVote
	case p.phase == game.LynchVote:
		return Vote
	case p.ghost():
		return Haunt
	case p.phase == game.Debate:
		return Debate
	case p.phase == game.Evening && (p.game.Moved || !p.game.Waiting.Has(p.me)):
		return IsReady
	case p.phase == game.Evening:
		return GetReady
	case p.game.SatOut:
		return SatOut
	case p.choices() == 0:
		return Sleep
	case p.phase == game.FirstBeat:
		return FirstPick
	case p.phase == game.ThirdBeat:
		return ThirdPick
	}
	return FinalPick
}

func (p play) remark() string {
	switch p.prompt() {
	case AwaitDeal:
		return p.AboutAll("deal.shuffled", p.game.Shuffled)
	case GetReady, IsReady:
		return only(p.board.WiseOldMan != game.NoSeat, p.WiseOldMan(p.board)+" "+p.Say("call.ceremony"))
	case HearNomination:
		return p.Say("story.nominations", words.Text("Tally", p.Tally(p.board.Today().Nominations)))
	case HasNoVote:
		return p.SitsOut(&p.game.View)
	default:
		return ""
	}
}

func (p play) turn() game.Seat { return p.game.View.Turn() }
