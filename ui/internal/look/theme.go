package look

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Theme dresses Fyne's own widgets in the palette, whatever the system prefers.
type Theme struct{}

var themeColors = map[fyne.ThemeColorName]color.NRGBA{
	theme.ColorNameBackground:          Night,
	theme.ColorNameButton:              Panel,
	theme.ColorNameDisabled:            Mist,
	theme.ColorNameError:               Ember,
	theme.ColorNameFocus:               Edge,
	theme.ColorNameForeground:          Moon,
	theme.ColorNameForegroundOnPrimary: Night,
	theme.ColorNameHover:               Sheen,
	theme.ColorNameInputBackground:     Panel,
	theme.ColorNameInputBorder:         Edge,
	theme.ColorNameMenuBackground:      Panel,
	theme.ColorNameOverlayBackground:   Night,
	theme.ColorNamePlaceHolder:         Mist,
	theme.ColorNamePrimary:             Lantern,
	theme.ColorNameScrollBar:           Mist,
	theme.ColorNameScrollBarBackground: Clear,
	theme.ColorNameSelection:           Edge,
	theme.ColorNameSeparator:           Edge,
}

var themeSizes = map[fyne.ThemeSizeName]float32{
	theme.SizeNameInnerPadding: 14, // makes a text field as tall as a button
	theme.SizeNameInputRadius:  14,
	theme.SizeNameScrollBar:    8,
	theme.SizeNameText:         16,
}

// Color implements [fyne.Theme].
func (Theme) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	if c, ok := themeColors[name]; ok {
		return c
	}
	return theme.DefaultTheme().Color(name, theme.VariantDark)
}

// Font implements [fyne.Theme].
func (Theme) Font(style fyne.TextStyle) fyne.Resource {
	if style.Bold {
		return bold
	}
	return regular
}

// Icon implements [fyne.Theme].
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

// Size implements [fyne.Theme].
func (Theme) Size(name fyne.ThemeSizeName) float32 {
	if size, ok := themeSizes[name]; ok {
		return size
	}
	return theme.DefaultTheme().Size(name)
}
