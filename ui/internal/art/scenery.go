package art

import (
	"image/color"
	"strings"

	"lupus/ui/internal/screen"
)

// A Scenery is the village of Tabula at one time of day. It comes in parts, so that it fits a
// screen of any shape, and so that no front end has to paint a picture as large as the screen.
type Scenery struct {
	Zenith, Middle, Horizon color.NRGBA // of the sky. [Moon] can be read on its upper part; all other words need [Glass].
	Ground                  color.NRGBA // every ink can be read on it

	Heavens SVG // hangs from the top of the sky
	Village SVG // stands on the ground
}

// SceneryAspect is the width of a [Scenery]'s two pictures over their height.
const SceneryAspect = 1600.0 / 420

// Sceneries returns the village under each sky.
func Sceneries() map[screen.Sky]Scenery {
	village := Drawing("scenery/village")
	lowSun := stamped(Drawing("scenery/low-sun"), village, "translate(0 0)")
	return map[screen.Sky]Scenery{
		screen.NightSky: {
			Zenith: rgb(0x060914), Middle: rgb(0x111936), Horizon: rgb(0x33447c), Ground: Night,
			Heavens: Drawing("scenery/night"), Village: village,
		},
		screen.DawnSky: {
			Zenith: rgb(0x2b3a7a), Middle: rgb(0xb5789f), Horizon: rgb(0xffd58a), Ground: rgb(0x211c3d),
			Heavens: Drawing("scenery/dawn"),
			Village: relit(lowSun, paints{"#b07f9c", "#6f5588", "#e3b3a6", "#a37d95", "#45305a", "#45305a", "#211c3d", "#fff3c9"}),
		},
		screen.DaySky: {
			Zenith: rgb(0x1c62bd), Middle: rgb(0x58a7ea), Horizon: rgb(0xd9f1fb), Ground: rgb(0x14332b),
			Heavens: Drawing("scenery/day"),
			Village: relit(village, paints{"#8fbfb4", "#559668", "#f8ecd0", "#d8c39c", "#b5523a", "#334066", "#14332b", ""}),
		},
		screen.DuskSky: {
			Zenith: rgb(0x1d1238), Middle: rgb(0x8c2b4e), Horizon: rgb(0xff8a3c), Ground: rgb(0x170d22),
			Heavens: Drawing("scenery/dusk"),
			Village: relit(lowSun, paints{"#7a2c4a", "#481d3f", "#6e3449", "#351733", "#1d0f28", "#f3b950", "#170d22", "#ffc266"}),
		},
	}
}

func rgb(c uint32) color.NRGBA { return color.NRGBA{uint8(c >> 16), uint8(c >> 8), uint8(c), 0xff} }

// paints are the colours of the village's parts.
type paints struct{ farHills, nearHills, gables, walls, roofs, windows, ground, sun string }

// relit repaints a village, which is drawn in the night's colours.
func relit(village SVG, p paints) SVG {
	return SVG(strings.NewReplacer(
		"#222e52", p.farHills, "#182242", p.nearHills, "#2c3860", p.gables, "#1d2749", p.walls,
		"#070a16", p.roofs, "#f3b950", p.windows, "#0e1324", p.ground, "#fff3c9", p.sun,
	).Replace(string(village)))
}

// Medallions returns the round picture of each kind of scene.
func Medallions() map[screen.SceneKind]SVG {
	const large, small = "translate(23 22) scale(0.85 0.85)", "translate(26 25) scale(3.15 3.15)" // for an emblem, and for a badge
	blank := Drawing("scenes/medallion")
	all := map[screen.SceneKind]SVG{
		screen.CallScene:    stamped(blank, Drawing("wise-old-man"), small),
		screen.CardScene:    stamped(blank, Drawing("ghost"), small),
		screen.VictoryScene: stamped(blank, Drawing("crown"), small),
		screen.HeldScene:    stamped(blank, Drawing("cards/hunter"), large),
		screen.VotesScene:   Drawing("vote-back"),
	}
	for _, kind := range []screen.SceneKind{
		screen.NightfallScene, screen.DawnScene, screen.QuietScene, screen.DeathScene, screen.LeftScene, screen.LoversScene,
		screen.GriefScene, screen.ShotScene, screen.SuspectsScene, screen.LynchScene, screen.SparedScene,
	} {
		all[kind] = stamped(blank, Drawing("scenes/"+string(kind)), large)
	}
	return all
}
