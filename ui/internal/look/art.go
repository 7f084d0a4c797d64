package look

import (
	"fyne.io/fyne/v2"

	"lupus/ui/internal/art"
)

// Pictures.
var (
	Icon      = drawing("icon")
	Village   = drawing("village")
	WiFi      = drawing("wifi")
	Footprint = drawing("footprint")
	Fur       = drawing("fur")
)

// Badges for a seat. They differ in shape, not only in colour.
var (
	Welcome    = drawing("welcome")
	WiseOldMan = drawing("wise-old-man")
	Ghost      = drawing("ghost")
	Bot        = drawing("bot")
	Browser    = drawing("browser")
	Done       = drawing("done")
	Asleep     = drawing("asleep")
	Left       = drawing("left")
	Shared     = [...]fyne.Resource{drawing("shared"), drawing("shared-1"), drawing("shared-2"), drawing("shared-3"), drawing("shared-4")}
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

func drawing(name string) fyne.Resource { return resource(name, art.Drawing(name)) }

// resource names a picture, since Fyne keeps what it has painted by name.
func resource(name string, picture art.SVG) fyne.Resource {
	return fyne.NewStaticResource(name+".svg", picture)
}
