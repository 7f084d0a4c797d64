package look

import (
	_ "embed"
	"strings"

	"fyne.io/fyne/v2"
)

// All three fonts cover every Hangul syllable. Their licence is fonts/OFL.txt.
var (
	//go:embed fonts/Pretendard-Regular.otf
	regularData []byte
	//go:embed fonts/Pretendard-SemiBold.otf
	boldData []byte
	//go:embed fonts/NanumMyeongjo.ttf
	serifData []byte

	regular = fyne.NewStaticResource("Pretendard-Regular.otf", regularData)
	bold    = fyne.NewStaticResource("Pretendard-SemiBold.otf", boldData)
	serif   = fyne.NewStaticResource("NanumMyeongjo.ttf", serifData)
)

// Serif returns the font for a heading. It returns nil, which means the theme's
// font, for a heading with letters that the serif lacks, such as the ë of Zoë.
func Serif(heading string) fyne.Resource {
	lacks := func(r rune) bool {
		return r > '~' && (r < '가' || r > '힣') && !strings.ContainsRune("‘’“”…·–", r)
	}
	if strings.ContainsFunc(heading, lacks) {
		return nil
	}
	return serif
}
