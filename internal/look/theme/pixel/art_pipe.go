package pixel

import "slices"

// pipeOutline is the same in every place, so that a pipe's edge is always as clear.
var pipeOutline = palette{{'K', 0x23283f, 0x0c0c22}}

// The town's pipes are weathered copper with polished collars.
var pipePalette = slices.Concat(pipeOutline, palette{
	{ofPipes + '1', 0xc2f5c8, 0xa8f0e8}, // body, from light to dark
	{ofPipes + '2', 0x6fdca0, 0x52c8c8},
	{ofPipes + '3', 0x35b58c, 0x2e9cae},
	{ofPipes + '4', 0x22897c, 0x227090},
	{ofPipes + '5', 0x1f5f66, 0x1c4870},
	{ofPipes + 'a', 0xfff4c2, 0xffe8d0}, // cap, from light to dark
	{ofPipes + 'b', 0xffd072, 0xf8b088},
	{ofPipes + 'c', 0xf0a04b, 0xdc7c64},
	{ofPipes + 'd', 0xc66c3a, 0xa8505c},
	{ofPipes + 'e', 0x8a4438, 0x6c3454},
}, boldPipes)

// boldPipes is every place's pipes in high contrast. The letters from 'w' on are their dressing.
var boldPipes = palette{
	{bold + 'K', 0x000000, 0xffffff},
	{bold + '1', 0x2c9070, 0xffffff},
	{bold + '2', 0x106850, 0xc0fff0},
	{bold + '3', 0x0a5040, 0x88f0dc},
	{bold + '4', 0x063a30, 0x60d4c8},
	{bold + '5', 0x042820, 0x40b0b0},
	{bold + 'a', 0xc08030, 0xffffff},
	{bold + 'b', 0x8a5018, 0xfff0d8},
	{bold + 'c', 0x6c3810, 0xffd8b0},
	{bold + 'd', 0x50260c, 0xf0b088},
	{bold + 'e', 0x341808, 0xc88060},
	{bold + 'w', 0x2c9070, 0xffffff},
	{bold + 'x', 0x2c9070, 0xffffff},
	{bold + 'y', 0x106850, 0xc0fff0},
	{bold + 'z', 0x063a30, 0x60d4c8},
}

// capArt is the lower pipe's cap. It fills its rectangle, because all of that is solid.
const capArt art = `
KKKKKKKKKKKKKKKKKKKKKKKKKK
KbaaaaaaaaaaaaaabbbbbbcccK
KcbaabbbcbccccccccdcddddeK
KeddddddddddeeeeeeeeeeeeeK
KdcbbcccdcddddddddedeeeeeK
KcbaabbbcbccccccccdcddddeK
KcbaaabbcbccabccccdbcdddeK
KcbaabdbcbccbeccccdcedddeK
KcbaabbbcbccccccccdcddddeK
KbaaaaaababbbbbbbbcbccccdK
KdcbbcccdcddddddddedeeeeeK
KKKKKKKKKKKKKKKKKKKKKKKKKK
`

// capShadowArt lies on the body, next to the cap.
const capShadowArt art = `
K5555555555555555555555K
K5444444445555555555555K
K4322333334444444455555K
`

// bodyArt repeats from the gap outward.
const bodyArt art = `
K3211222323333334344455K
K3211222323333334344455K
K3211222323333334344455K
K3211222323333334344455K
K3211222323333334344455K
K3211222323333334344455K
K3211222323333334344455K
K3211222323333334344455K
K3211222323333334344455K
K3211222323333334344455K
K3211222323333334344455K
K3211222323333334344455K
K3211222323333334344455K
K3211222323333334344455K
K3211222323333334344455K
K3211222323333334344455K
K3211222323333334344455K
K3211222323333334344455K
K3211222323333334344455K
K3211222323333334344455K
K3211222323333334344455K
K3211222323333334344455K
K3211222323333334344455K
K3211222323333334344455K
K3211222323333334344455K
K3211222323333334344455K
K3211222323333334344455K
K3211222323333334344455K
K3211222323333334344455K
K3211222323333334344455K
K3211222323333334344455K
K3211222323333334344455K
K3211222323333334344455K
K3211222323333334344455K
K3211222323333334344455K
K3211222323333334344455K
K3211222323333334344455K
K3211242323353334354455K
K3211222323333334344455K
K5444444545555555555555K
K2111111212222223233344K
K3211222323333334344455K
`
