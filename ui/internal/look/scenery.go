package look

import (
	"image/color"
	"sync"

	"fyne.io/fyne/v2"

	"lupus/ui/internal/art"
	"lupus/ui/internal/screen"
)

// A Scenery is an [art.Scenery] for Fyne.
type Scenery struct {
	Zenith, Middle, Horizon, Ground color.NRGBA
	Heavens, Village                fyne.Resource
}

// SceneryAspect is the width of a [Scenery]'s pictures over their height.
const SceneryAspect = art.SceneryAspect

// Under returns the village under a sky.
func Under(sky screen.Sky) Scenery { return sceneries()[sky] }

var sceneries = sync.OnceValue(func() map[screen.Sky]Scenery {
	all := map[screen.Sky]Scenery{}
	for sky, s := range art.Sceneries() {
		heavens, village := resource("heavens-"+string(sky), s.Heavens), resource("village-"+string(sky), s.Village)
		all[sky] = Scenery{s.Zenith, s.Middle, s.Horizon, s.Ground, heavens, village}
	}
	return all
})

// Medallion returns the round picture of a kind of scene.
func Medallion(kind screen.SceneKind) fyne.Resource { return medallions()[kind] }

var medallions = sync.OnceValue(func() map[screen.SceneKind]fyne.Resource {
	all := map[screen.SceneKind]fyne.Resource{}
	for kind, picture := range art.Medallions() {
		all[kind] = resource("scene-"+string(kind), picture)
	}
	return all
})
