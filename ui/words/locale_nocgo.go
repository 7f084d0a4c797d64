//go:build !cgo && (android || ios)

package words

// A phone's settings can be read only through cgo.
func systemLocales() []string { return nil }
