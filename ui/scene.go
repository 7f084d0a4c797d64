package ui

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/internal/screen"
)

// sceneOf returns the scene that a page shows, if any.
func sceneOf(p screen.Page) *screen.Scene {
	g := p.Game
	if p.TableScreen != nil {
		g = p.TableScreen.Game
	}
	if g == nil {
		return nil
	}
	return g.Content.Scene
}

// isOutdoors reports whether a page lies on its sky. A phone's does so only for a scene: between those it stays dark.
func isOutdoors(p screen.Page) bool {
	return p.Sky != "" && (p.TableScreen != nil || sceneOf(p) != nil)
}

// An opening is when the latest scene began. The window keeps that time itself,
// since a scene's age stands still while the devices work.
type opening struct {
	scene string
	began time.Time
}

// age returns how long a scene, if there is one, has been playing.
func (o *opening) age(s *screen.Scene) time.Duration {
	if s == nil {
		*o = opening{}
		return 0
	}
	if s.ID != o.scene {
		*o = opening{s.ID, time.Now().Add(-s.Age)}
	}
	return time.Since(o.began)
}

// skiesBefore are the skies that fade away as a scene opens.
var skiesBefore = map[screen.SceneKind]screen.Sky{screen.NightfallScene: screen.DuskSky, screen.DawnScene: screen.NightSky}

// backdrop draws the village under a page's sky, above a share of bare ground.
func (r *renderer) backdrop(p screen.Page, depth float32) kit.Node {
	if !isOutdoors(p) {
		return nil
	}
	b := kit.Backdrop{Scenery: look.Under(p.Sky), Depth: depth}
	if s := sceneOf(p); s != nil && skiesBefore[s.Kind] != "" {
		b.Before = look.Under(skiesBefore[s.Kind])
		b.Left = r.sceneMotion(s, 0, twilight)
	}
	return b
}

// sceneMotion is [renderer.motion] for what begins a delay into a scene.
func (r *renderer) sceneMotion(s *screen.Scene, delay, length time.Duration) float32 {
	if s.Still {
		return 0
	}
	return r.motion(&screen.News{Age: r.sceneAge}, delay, length)
}

// scene draws a picture against the sky, and its words on a pane below. What does not fit shrinks.
func (r *renderer) scene(c screen.Content) kit.Node {
	s := c.Scene
	if s == nil {
		return nil
	}
	piece := r.showpiece(s)
	title := kit.Title(s.Title).Sized(46)
	if s.Yours != "" || s.Counts != nil {
		title = title.Sized(28)
	}
	if strings.Contains(s.Title, " ") { // one word would be broken
		title = title.Lines(2)
	}
	var card kit.Node
	if s.Card != nil && s.Card.Name != s.Title {
		card = caption(piece.Flip, headline(s.Card.Name).Sized(24).In(look.Lantern).Lines(1))
	}
	return kit.Between(0, 0, kit.Within(textWidth, sceneHeight, kit.Zoom(1, kit.Column(
		kit.Glass(kit.Title(s.Yours).Sized(36).In(look.Lantern).Lines(3)),
		kit.Grow(piece),
		kit.Glass(kit.Spaced(0, title, card), counts(s.Counts), captions(c.Captions, 18)),
	))))
}

// sceneHeight keeps a scene's picture and its words together in a tall window.
const sceneHeight = 560

// showpiece returns a scene's card, or the vote that turns over, or else its kind's picture.
func (r *renderer) showpiece(s *screen.Scene) kit.Showpiece {
	piece := kit.Showpiece{Aspect: 1, Least: 72, Most: 180}
	latest := slices.IndexFunc(s.Counts, func(c screen.Count) bool { return c.Latest && c.Evidence != "" })
	switch {
	case s.Card != nil:
		piece.Aspect, piece.Most = look.CardAspect, 260
		piece.Flip = kit.Flip{Back: look.CardBack, Face: look.Card(s.Card.Card), Left: r.sceneMotion(s, 0, turnOver)}
	case s.Kind != screen.VotesScene:
		piece.Flip = kit.Flip{Face: look.Medallion(s.Kind), Left: r.sceneMotion(s, 0, hop)}
	case latest >= 0:
		piece.Flip = kit.Flip{Back: look.VoteBack, Face: badges[s.Counts[latest].Evidence], Left: r.sceneMotion(s, 0, flick)}
	default:
		piece.Face = look.Medallion(s.Kind)
	}
	return piece
}

// counts sets players side by side: two suspects, or the few who lead on a quick day.
func counts(all []screen.Count) kit.Node {
	figure, name := float32(40), float32(20)
	if len(all) > 2 {
		figure, name = 30, 15
	}
	return kit.Row(each(all, func(c screen.Count) kit.Node {
		ink := look.Moon
		if c.Latest {
			ink = look.Lantern
		}
		var votes kit.Node = headline(strconv.Itoa(c.Votes)).Sized(figure).In(ink).Lines(1)
		if c.Evidence != "" {
			evidence := kit.Width(figure, kit.Picture(exhibits[c.Evidence], figure))
			votes = kit.Within(2.4*figure, pageHeight, kit.Row(evidence, votes))
		}
		return kit.Spaced(0, votes, headline(c.Name).Sized(name).In(ink).Lines(1))
	})...)
}

// captions sets the voice's line in each of its languages. The second has its own ink, so that each reader finds theirs.
func captions(lines []string, size float32) kit.Node {
	var nodes []kit.Node
	for i, line := range lines {
		text := kit.Body(line).Sized(size).Centred()
		if i > 0 {
			text = text.In(look.Parchment)
		}
		nodes = append(nodes, text)
	}
	return kit.Spaced(6, nodes...)
}
