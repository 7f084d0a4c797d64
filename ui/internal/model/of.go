package model

import (
	"time"

	"lupus/p2p/api"
	"lupus/ui/internal/host"
	"lupus/ui/internal/screen"
	"lupus/ui/internal/view"
	"lupus/ui/words"
)

// Of returns the screen of someone who has opened nothing, with every secret
// covered and no scene. It is for a front end that drives the device by itself.
func Of(c *words.Catalog, snapshot api.Snapshot, now time.Time) screen.Screen {
	s := newState(c, screen.Settings{})
	snapshot.Table = host.AtOnce(snapshot.Table)
	s.Snapshot, s.Secret.Hand = withoutHand(snapshot)
	s.Hosting.Since = now
	s.Judged = now
	updateLean(&s)
	return view.Render(&s, screen.Display{}, now)
}

// Uncover returns a secret that [Of] keeps covered. The game must have a hand,
// and the front end must cover it again by itself.
func Uncover(c *words.Catalog, g *api.Game, s screen.Secret) screen.SecretPanel {
	return view.Uncover(c.Narrator(g.Names), g, s)
}
