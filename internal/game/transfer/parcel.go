package transfer

import (
	"maps"
	"slices"
	"strings"

	"example.com/flappy/internal/game/save"
)

// A parcel is a storage written as one text: each stored text follows a line with its name in brackets.
// So records that move are written and read by the same code that stores them.

// copyOf returns a storage with all of a store that can move to another device.
func copyOf(from *save.Store, today save.Date) save.Memory {
	copied := save.Memory{}
	save.Open(copied).Merge(from, today)
	return copied
}

func pack(texts save.Memory) (parcel string) {
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		parcel += "\n[" + name + "]\n" + strings.TrimSpace(texts[name])
	}
	return parcel
}

func unpack(parcel string) save.Memory {
	const mostTexts = 64
	texts := save.Memory{}
	_, parcel, _ = strings.Cut(parcel, "\n[")
	for parcel != "" && len(texts) < mostTexts {
		var name string
		name, parcel, _ = strings.Cut(parcel, "]\n")
		texts[name], parcel, _ = strings.Cut(parcel, "\n[")
	}
	return texts
}
