package view

import (
	"slices"
	"strconv"

	"lupus/game"
	"lupus/p2p/script"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// A scene shows the cue that is playing before a countdown, or before the end.
type scene struct {
	play
	script.Cue
}

var sceneKinds = map[script.Kind]screen.SceneKind{
	script.Nightfall: screen.NightfallScene, script.Call: screen.CallScene, script.Dawn: screen.DawnScene,
	script.Quiet: screen.QuietScene, script.Death: screen.DeathScene, script.Left: screen.LeftScene, script.Shown: screen.CardScene,
	script.Together: screen.LoversScene, script.Grief: screen.GriefScene, script.Shot: screen.ShotScene, script.Held: screen.HeldScene,
	script.Suspects: screen.SuspectsScene, script.Votes: screen.VotesScene, script.Lynch: screen.LynchScene,
	script.Spared: screen.SparedScene, script.Pardoned: screen.CardScene, script.Victory: screen.VictoryScene,
}

func (s scene) content() screen.Content {
	c := screen.Content{
		Scene: &screen.Scene{
			ID: strconv.Itoa(len(s.place.Told)), Kind: sceneKinds[s.Kind], Title: s.title(), Yours: s.yours(),
			Card: s.card(), Counts: s.counts(), Age: s.place.Age, Still: s.state.Settings.Still,
		},
		Captions:  s.captions(),
		Narration: s.narration(),
	}
	if ballot, turned := s.latestBallot(); turned {
		c.Captions = s.inVoices(func(n words.Narrator) string { return n.Ballot(ballot) })
		c.Scene.ID += "." + strconv.Itoa(s.place.Turned) // each vote opens like a scene of its own
		c.Scene.Age = 0
	}
	if s.Kind == script.Lynch && !s.board.Rules.Reveal {
		c.Aside = s.Say("day.unshown")
	}
	if s.call() != "" && c.Narration == nil {
		c.Captions = []string{s.About("call.listen", s.board.WiseOldMan)}
	}
	if s.state.OnTableScreen(s.display) {
		c.Ring = s.ring()
	}
	return c
}

func (s scene) title() string {
	switch ballot, turned := s.latestBallot(); {
	case turned:
		return s.About("scene.ballot-title", ballot.Voter, words.Text("Target", s.Player(ballot.Target)))
	case s.Kind == script.Call:
		return s.Phase(s.Pick)
	case s.Kind == script.Victory:
		return s.Winner(s.board.Ending.Winner)
	case s.Kind == script.Together:
		return s.About("scene.pair", s.Seat, words.Text("By", s.Player(s.By)))
	case s.Seat != game.NoSeat:
		return s.Player(s.Seat)
	}
	return s.Say("scene." + string(s.Kind))
}

// yours tells a player what befalls them, before the room is told whose name it is.
func (s scene) yours() string {
	switch {
	case !s.seated() || s.shared(): // whose title names them
		return ""
	case s.Kind == script.Victory && s.board.Ending.Winners.Has(s.me):
		return s.Say("result.won")
	case s.Kind == script.Victory:
		return s.Say("result.lost")
	case s.concerns().Has(s.me) && (s.Kills() || s.Kind == script.Suspects || s.ShowsCard()):
		return s.Say("scene.yours." + string(s.Kind))
	}
	return ""
}

// concerns returns whom the scene is about.
func (s scene) concerns() game.Seats {
	switch ballot, turned := s.latestBallot(); {
	case turned:
		return game.SeatsOf(ballot.Voter)
	case s.Kind == script.Suspects:
		return game.SeatsOf(s.Round.Suspects[:]...)
	case s.Kind == script.Together:
		return game.SeatsOf(s.Seat, s.By)
	case s.Kind == script.Victory:
		return s.board.Ending.Winners
	}
	return game.SeatsOf(s.Seat)
}

func (s scene) card() *screen.ShownCard {
	switch {
	case s.ShowsCard():
		return s.shownCard(s.Card)
	case s.Kind == script.Victory:
		return &screen.ShownCard{Card: s.board.Ending.Winner.Emblem()} // with its name it would pass for the reader's own
	default:
		return nil
	}
}

func (p play) shownCard(c game.Card) *screen.ShownCard {
	return &screen.ShownCard{Card: c, Name: p.Card(c)}
}

// turned returns the votes that the room has seen.
func (s scene) turned() []game.Vote {
	if s.IsVerdict() {
		return script.Cue{Kind: script.Votes, Round: s.Round}.Ballots()
	}
	return s.Ballots()[:s.place.Turned]
}

func (s scene) latestBallot() (ballot game.Vote, turned bool) {
	if s.place.Turned == 0 {
		return ballot, false
	}
	return s.turned()[s.place.Turned-1], true
}

// mostCounts is how many of a quick day's accused a scene has room for.
const mostCounts = 4

// counts lists the suspects or, on a quick day, whoever has most votes so far.
func (s scene) counts() (counts []screen.Count) {
	votes := s.turned()
	if s.Kind == script.Suspects {
		votes = s.Round.Nominations
	} else if s.Kind != script.Votes || s.place.Turned == 0 {
		return nil
	}
	latest, turned := s.latestBallot()
	count := func(target game.Seat) screen.Count {
		c := screen.Count{Name: s.Player(target), Latest: turned && target == latest.Target}
		for _, v := range votes {
			if v.Target == target {
				c.Votes++
			}
		}
		return c
	}
	if !s.board.Rules.QuickDay {
		for i, suspect := range s.Round.Suspects {
			counts = append(counts, count(suspect))
			counts[i].Evidence = evidence[i]
		}
		return counts
	}
	for i, v := range votes {
		if !slices.ContainsFunc(votes[:i], func(earlier game.Vote) bool { return earlier.Target == v.Target }) {
			counts = append(counts, count(v.Target))
		}
	}
	if len(counts) > mostCounts {
		slices.SortStableFunc(counts, func(a, b screen.Count) int { return b.Votes - a.Votes })
		counts = counts[:mostCounts]
	}
	return counts
}

func (s scene) ring() *screen.Ring {
	ring := s.play.ring(screen.Dial{}, s.concerns())
	if s.Kind == script.Suspects || s.Kind == script.Votes || s.IsVerdict() {
		layVotes(ring, s.Round.Suspects, s.turned())
	}
	return ring
}

// layVotes lays each vote in front of its voter, and pins a suspect's evidence to the suspect.
func layVotes(ring *screen.Ring, suspects [2]game.Seat, votes []game.Vote) {
	tally := game.Count(votes)
	for s := range game.AllSeats(len(ring.Seats)).All() {
		seat := &ring.Seats[s]
		seat.Tokens = tally[s]
		for i, suspect := range suspects {
			wear(seat, evidence[i], s == suspect)
			if suspect != game.NoSeat && slices.Contains(votes, game.Vote{Voter: s, Target: suspect}) {
				seat.Vote = evidence[i]
			}
		}
	}
}

// captions returns the voice's present line, if it has one.
func (p play) captions() []string {
	c := p.place.Present
	if c == nil || p.state.Rehearsal != nil {
		return nil
	}
	return p.inVoices(func(n words.Narrator) string { return n.Line(p.game, *c, p.place.Before()) })
}

// inVoices words something in each of the table's languages on the table screen, and otherwise in the person's own.
func (p play) inVoices(say func(words.Narrator) string) (lines []string) {
	if !p.state.OnTableScreen(p.display) {
		return nonEmpty([]string{say(p.Narrator)})
	}
	for _, l := range words.VoiceLanguages(p.game.Telling.Voice, p.Language()) {
		lines = append(lines, say(p.In(l).Narrator(p.game.Names)))
	}
	return nonEmpty(lines)
}

// sky returns the time of day, as far as the room has been told.
func (p play) sky() screen.Sky {
	for _, c := range slices.Backward(p.place.Told) {
		switch {
		case c.Kind == script.Victory && p.board.Ending.Winner == game.Wolves, c.Kind == script.Nightfall:
			return screen.NightSky
		case c.Kind == script.Dawn:
			return screen.DawnSky
		case c.Kind == script.Debate, c.Kind == script.Victory:
			return screen.DaySky
		case c.IsVerdict():
			return screen.DuskSky
		}
	}
	return screen.DuskSky
}
