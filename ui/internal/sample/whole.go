package sample

import (
	"math/rand/v2"
	"time"

	"lupus/game"
	"lupus/game/bot"
	"lupus/p2p/api"
	"lupus/p2p/script"
	"lupus/protocol"
)

// A Step is one step of a whole game, as a watcher sees it.
type Step struct {
	View  game.View
	Takes time.Duration // after its scenes: the time that people or devices need for it
	timer time.Duration // zero if it shows no countdown
	began int
	cast  Cast
	story *game.Story
}

// Whole has bots play a game from a seed, and returns its steps and its story.
func (c Cast) Whole(h House, seed uint64) ([]Step, game.Story) {
	rules, rng := h.rules(len(c)), rand.New(rand.NewPCG(seed, 1))
	cards := rules.Deck.Cards()
	rng.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
	ref, err := game.NewReferee(game.NewBoard(rules, 2, 0), cards)
	if err != nil {
		panic(err)
	}
	p := playing{Referee: ref, cast: c}
	for range cards {
		p.bots = append(p.bots, bot.New(bot.Smart, rng))
	}
	return p.toTheEnd(rng.IntN)
}

func (p *playing) toTheEnd(lot game.Lot) ([]Step, game.Story) {
	for p.Board().Ending == nil {
		p.night(lot)
		if p.Board().Ending == nil {
			p.day()
		}
	}
	story := p.Story(p.cast)
	p.step(game.Over, 0, 0)
	p.steps[len(p.steps)-1].story = &story
	return p.steps, story
}

// Snapshot returns what the device that plays the sound shows, if the step begins now.
func (s Step) Snapshot(tempo script.Tempo, now time.Time) api.Snapshot {
	g := &api.Game{
		Number: 1, ID: protocol.Hash{4}, Names: s.cast, Pace: tempo.Pace, Telling: protocol.Telling{Voice: tempo.Voice},
		View: s.View, Step: s.began, Choice: game.NoSeat, PausedBy: game.NoSeat,
	}
	if s.timer > 0 {
		scenes := s.Scenes(tempo)
		g.Scenes = api.Clock{Length: scenes, Deadline: now.Add(scenes)}
		g.Clock = api.Clock{Length: s.timer, Deadline: now.Add(scenes + s.timer)}
	}
	if s.story != nil {
		g.Result = &api.Result{Outcome: protocol.Won, Report: &protocol.Report{Verdict: protocol.Verified, Names: s.cast, Story: s.story}}
	}
	return Speaking(Watching(api.Snapshot{Online: true, Table: &api.Table{ID: api.TableID{1}, Game: g}}))
}

// Scenes returns how long the scenes before the step last.
func (s Step) Scenes(tempo script.Tempo) time.Duration {
	if s.timer == 0 && s.story == nil {
		return 0
	}
	return tempo.LeadIn(&s.View.Board, s.View.Phase)
}

// playing is a game whose steps are being written down.
type playing struct {
	*game.Referee
	cast  Cast
	bots  []game.Player
	steps []Step
}

func (p *playing) step(phase game.Phase, timer, takes time.Duration) {
	view := game.View{Board: p.Board().Clone(), Phase: phase, Seat: game.NoSeat}
	p.steps = append(p.steps, Step{View: view, Takes: takes, timer: timer, began: len(p.steps) + 1, cast: p.cast})
}

// work is a step of the devices. The referee has ended a game by then, and a table has not.
func (p *playing) work(phase game.Phase) {
	p.step(phase, 0, time.Second)
	p.steps[len(p.steps)-1].View.Board.Ending = nil
}

// ask is a step in which some seats choose.
func (p *playing) ask(phase game.Phase, seats game.Seats, takes time.Duration) (votes []game.Vote) {
	p.step(phase, max(takes, 15*time.Second), takes)
	for s := range seats.All() {
		votes = append(votes, game.Vote{Voter: s, Target: p.bots[s].Choose(new(p.View(s, phase)))})
	}
	return votes
}

func (p *playing) night(lot game.Lot) {
	const beat = 15 * time.Second
	p.ask(game.Evening, 0, 10*time.Second)
	night, last := p.Nightfall(true), game.Evening
	night.Play(func(step game.Step) game.Input {
		in := game.Input{Present: night.Alive, Lot: lot}
		if step.Kind == game.Beat {
			in.Picks = p.ask(step.Phase, night.Alive, beat)
		} else if step.Phase != last {
			p.work(step.Phase)
		}
		last = step.Phase
		return in
	})
	p.followUp(last)
}

func (p *playing) day() {
	b := p.Board()
	p.ask(game.Debate, 0, time.Minute)
	for b.Nominator() != game.NoSeat {
		p.Nominate(p.ask(game.Nomination, game.SeatsOf(b.Nominator()), 7*time.Second)[0].Target)
	}
	if !b.Rules.QuickDay {
		p.ask(game.FirstDefence, 0, 10*time.Second)
		p.ask(game.SecondDefence, 0, 10*time.Second)
	}
	votes := p.ask(game.LynchVote, b.LynchVoters(), 10*time.Second)
	p.work(game.Counting)
	p.Lynch(0, votes)
	p.followUp(game.Counting)
}

func (p *playing) followUp(phase game.Phase) {
	if hunter := p.Board().Shooter(); hunter != game.NoSeat {
		p.Shoot(p.ask(game.LastShot, game.SeatsOf(hunter), 8*time.Second)[0].Target)
		phase = game.LastShot
	}
	p.work(phase)
}
