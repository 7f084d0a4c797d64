package look

import (
	"embed"

	"fyne.io/fyne/v2"
)

//go:embed art
var art embed.FS

// Pictures.
var (
	Icon      = drawing("icon")
	Village   = drawing("village")
	Footprint = drawing("footprint")
	Fur       = drawing("fur")
)

// Badges for a seat. They differ in shape, not only in colour.
var (
	Welcome    = drawing("welcome")
	WiseOldMan = drawing("wise-old-man")
	Ghost      = drawing("ghost")
	Bot        = drawing("bot")
	Done       = drawing("done")
	Asleep     = drawing("asleep")
	Crown      = drawing("crown")
)

// Icons for buttons.
var (
	Back  = drawing("back")
	Close = drawing("close")
	Menu  = drawing("menu")
	Pause = drawing("pause")
	Minus = drawing("minus")
	Plus  = drawing("plus")
)

func drawing(name string) fyne.Resource {
	data, err := art.ReadFile("art/" + name + ".svg")
	if err != nil {
		panic(err) // the files are compiled in
	}
	return fyne.NewStaticResource(name+".svg", data)
}
