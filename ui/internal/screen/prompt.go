package screen

import (
	"lupus/p2p/api"
)

// A Prompt is what the table asks of this person. It follows from public facts
// alone, and holds even while the game stands still.
type Prompt string

// The prompts.
const (
	Watch Prompt = "watch" // they have no seat

	Accept   Prompt = "accept" // the lobby's offer
	Accepted Prompt = "accepted"

	WatchScene Prompt = "watch-scene"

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

// A Holdup is a reason why a table stands still. Those not named here have the
// string of their [api.Reason].
type Holdup string

// The holdups that halt a game, and so take its phase's place.
const (
	Split      Holdup = "split" // devices were told different logs, and the game has stopped for good
	Connecting Holdup = Holdup(api.Connecting)
	CutOff     Holdup = Holdup(api.CutOff)
	CatchingUp Holdup = Holdup(api.CatchingUp)
	MustWake   Holdup = "must-wake" // [api.TooFew]
	Paused     Holdup = Holdup(api.Paused)
	Missing    Holdup = Holdup(api.Missing)
)
