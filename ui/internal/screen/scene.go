package screen

import (
	"time"

	"lupus/game"
)

// A Scene tells one public thing, for a few seconds before a countdown starts.
// Nothing in it can be pressed.
type Scene struct {
	ID    string // differs from that of the scene before, and for each vote that turns over
	Kind  SceneKind
	Title string // in the largest type: a name, or a word or two
	Yours string // on the phone of the player whom it befalls, before all else: "You were lynched."

	Card   *ShownCard // if the scene turns one over
	Counts []Count    // the suspects, or those with votes so far

	Age   time.Duration // since it began
	Still bool          // the person wants no motion
}

// A SceneKind chooses a [Scene]'s picture.
type SceneKind string

// The kinds. None of a night's deaths has a picture of its cause, which is a secret.
const (
	NightfallScene SceneKind = "nightfall"
	CallScene      SceneKind = "call" // the Wise Old Man calls a pick
	DawnScene      SceneKind = "dawn"
	QuietScene     SceneKind = "quiet" // nobody died
	DeathScene     SceneKind = "death" // one of the night's dead
	LeftScene      SceneKind = "left"  // one who has left the village is out of the game
	CardScene      SceneKind = "card"  // a dead or a pardoned player's card is shown
	LoversScene    SceneKind = "lovers"
	GriefScene     SceneKind = "grief"
	ShotScene      SceneKind = "shot"
	HeldScene      SceneKind = "held" // the last shot was not fired
	SuspectsScene  SceneKind = "suspects"
	VotesScene     SceneKind = "votes" // they turn over one by one, and the title is the latest
	LynchScene     SceneKind = "lynch"
	SparedScene    SceneKind = "spared"
	VictoryScene   SceneKind = "victory" // its card stands for the winners
)

// A ShownCard is a card that the whole table has seen.
type ShownCard struct {
	Card game.Card
	Name string
}

// A Count is one player's nominations or votes.
type Count struct {
	Name     string
	Evidence Mark // empty on a quick day
	Votes    int
	Latest   bool // the vote that has just turned over is one of them
}

// A Sky is the time of day over the village.
type Sky string

// The skies.
const (
	NightSky Sky = "night"
	DawnSky  Sky = "dawn"
	DaySky   Sky = "day"
	DuskSky  Sky = "dusk"
)
