package ui

import (
	"image/color"
	"reflect"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/sample"
)

func watched(m sample.Moment, changes ...func(*api.Game)) api.Snapshot {
	return sample.Watching(sample.Twelve.At(game.Seer, m, append(changes, sample.AsWatcher)...))
}

// skyColour returns the colour at the window's edge, half way down, where nothing covers the sky.
func (r *rig) skyColour() color.Color {
	picture := r.capture()
	return picture.At(picture.Bounds().Dx()-2, picture.Bounds().Dy()/2)
}

func lightness(c color.Color) int { return int(color.GrayModel.Convert(c).(color.Gray).Y) }

func TestTheTableScreensSkyTellsTheTimeOfDay(t *testing.T) {
	withRig(t, func(r *rig) {
		r.app.window.Resize(fyne.NewSize(screenWidth, screenHeight))
		var skies []int
		for _, m := range []sample.Moment{sample.FirstBeat, sample.Lynched, sample.Debate} {
			r.show(watched(m))
			skies = append(skies, lightness(r.skyColour()))
		}
		if night, dusk, day := skies[0], skies[1], skies[2]; dusk < night+40 || day < dusk+40 {
			t.Errorf("night, dusk and day are as light as %v", skies)
		}
	})
}

func TestAPhoneHasASkyOnlyInAScene(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Twelve.At(game.Seer, sample.FirstBeat))
		dark := r.skyColour()
		r.show(sample.Twelve.At(game.Seer, sample.Debate))
		if r.skyColour() != dark {
			t.Error("a phone is lit in the debate")
		}
		holdButton := r.catalog.Say("app.secret.hold-card")
		place := r.button(holdButton).Position()

		r.show(sample.Twelve.At(game.Seer, sample.Debate, sample.Playing))
		r.wait(twilight)
		if r.skyColour() == dark {
			t.Error("dawn has no sky")
		}
		if got := r.button(holdButton).Position(); got != place {
			t.Errorf("a scene moves the hold button from %v to %v", place, got)
		}
	})
}

func TestEveryWordOfASceneIsDrawn(t *testing.T) {
	withRig(t, func(r *rig) {
		check := func(s api.Snapshot) {
			r.sequence(s)
			r.wait(twilight)
			g := r.app.shown.Page.Game
			if g == nil {
				g = r.app.shown.Page.TableScreen.Game
			}
			scene := g.Content.Scene
			for _, words := range append(g.Content.Captions, scene.Yours, scene.Title) {
				r.sees(words)
			}
			for _, c := range scene.Counts {
				r.sees(c.Name)
			}
			if scene.Card != nil {
				r.sees(scene.Card.Name)
			}
			if r.moving() {
				t.Errorf("the %s scene has not come to rest", scene.Kind)
			}
		}
		for _, s := range sample.Scenes() {
			check(sample.Twelve.InScene(game.Seer, s))
		}
		r.app.window.Resize(laptop)
		for _, s := range sample.Scenes() {
			check(sample.Watching(sample.Twelve.InScene(game.Seer, s, sample.AsWatcher)))
		}
	})
}

func TestEachVoteTurnsOverUnlessStillnessIsPreferred(t *testing.T) {
	withRig(t, func(r *rig) {
		// turns reports whether the picture changes once a vote is on show.
		turns := func(vote int) bool {
			votes := sample.Scenes()[slices.IndexFunc(sample.Scenes(), func(s sample.Scene) bool { return s.Name == "votes" })]
			votes.Turned = vote
			r.show(sample.Twelve.InScene(game.Seer, votes))
			first := r.capture()
			r.wait(time.Second)
			return !reflect.DeepEqual(r.capture(), first)
		}
		if !turns(1) || !turns(2) {
			t.Error("a vote does not turn over")
		}
		r.tap("Menu", "Reduce motion", "Close")
		if turns(3) {
			t.Error("a vote turns over for someone who wants no motion")
		}
	})
}

func TestAShownCardStaysOnTheRing(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Twelve.At(game.Seer, sample.ChainDawn))
		if !r.draws("emblem-hunter.svg") {
			t.Error("the dead Hunter's seat does not show his card")
		}
	})
}

// draws reports whether a picture is in the window.
func (r *rig) draws(name string) bool {
	return slices.ContainsFunc(r.sights(), func(s sight) bool {
		picture, ok := s.CanvasObject.(*canvas.Image)
		return ok && picture.Resource.Name() == name
	})
}
