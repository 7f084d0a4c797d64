// Package qrtest reads QR codes as a camera would, with a decoder that shares
// no code with the encoder.
package qrtest

import (
	"image"
	"slices"
	"testing"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/multi/qrcode"
)

// Scan returns the text of every QR code in a picture, sorted.
func Scan(t testing.TB, picture image.Image) (texts []string) {
	t.Helper()
	bitmap, err := gozxing.NewBinaryBitmapFromImage(picture)
	if err != nil {
		t.Fatal(err)
	}
	hints := map[gozxing.DecodeHintType]any{gozxing.DecodeHintType_TRY_HARDER: true}
	found, _ := qrcode.NewQRCodeMultiReader().DecodeMultiple(bitmap, hints) // finding none is its only error
	for _, code := range found {
		texts = append(texts, code.GetText())
	}
	slices.Sort(texts)
	return slices.Compact(texts)
}
