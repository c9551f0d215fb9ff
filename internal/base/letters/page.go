//go:build page

package letters

import "unsafe"

// These two imports are all of the module "text", which web/src/text.js supplies. Each reads UTF-8 from
// an address and a size in bytes, and keeps nothing between calls.

// pageFold returns the size of [Fold]'s result. It writes the result only if there is room for all of it.
//
//go:wasmimport text fold
func pageFold(text unsafe.Pointer, size int32, into unsafe.Pointer, room int32) (foldedSize int32)

// pageFirstSize returns [FirstSize]'s result.
//
//go:wasmimport text firstSize
func pageFirstSize(text unsafe.Pointer, size int32) int32

func fold(text string) string {
	for room := 2 * len(text); ; {
		folded := make([]byte, room)
		size := int(pageFold(addressOf(text), int32(len(text)), unsafe.Pointer(unsafe.SliceData(folded)), int32(room)))
		if size <= room {
			return string(folded[:size])
		}
		room = size
	}
}

func firstSize(text string) int { return int(pageFirstSize(addressOf(text), int32(len(text)))) }

func addressOf(text string) unsafe.Pointer { return unsafe.Pointer(unsafe.StringData(text)) }
