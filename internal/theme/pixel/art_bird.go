package pixel

var birdPalette = palette{
	{'K', 0x3a1c3c, 0x1c1030}, // outline
	{'L', 0xff9a76, 0xfff0a0}, // plumage: lit, plain, shaded
	{'R', 0xf4524d, 0xffc83d},
	{'D', 0xbc2f52, 0xe8892c},
	{'C', 0xfff3d6, 0xfff8e4}, // breast: plain, shaded
	{'c', 0xf2c39c, 0xf0cda8},
	{'T', 0x4a4fb0, 0xd9407c}, // wing and tail: plain, lit
	{'t', 0x86a8f4, 0xff8fb0},
	{'Y', 0xffd23f, 0xff8a4a}, // beak and feet: plain, shaded
	{'O', 0xf08a24, 0xd9502e},
	{'W', 0xffffff, 0xffffff},
}

var boldBirdPalette = palette{
	{'K', 0x000000, 0x000000},
	{'L', 0xf0402c, 0xffffb0},
	{'R', 0xd0101c, 0xffe81a},
	{'D', 0x8a0820, 0xffb81a},
}

var rivalPalette = palette{
	{'L', 0xdcc8ff, 0xe0fbff},
	{'R', 0xa17ef0, 0x8fdcff},
	{'D', 0x7354c8, 0x5aa4e8},
	{'T', 0xe8e4ff, 0x5a78d8},
	{'t', 0xffffff, 0xffffff},
}

// birdArt has the wings up, level and down, and then the bird stunned. The hitbox covers columns 2
// to 14 and rows 2 to 9, counting from 0; the stunned bird must reach its corners.
const birdArt art = `
..KK...KKKKK..... .......KKKKK..... .......KKKKK..... ....KK.KKKKK.K...
.KWWK.KLLLLRKK... .....KKLLLLRKK... .....KKLLLLRKK... ..KKLLKLLLLRKRK..
.KtWWKLRRRCCCRK.. KK..KLLRRRCCCRK.. KK..KLLRRRCCCRK.. KKKLLLRRRCCCCCK..
.KTttWKRRCCWKCK.. KtKKLRRRRCCWKCK.. KtKKLRRRRCCWKCK.. KtKLRRRRRCKCKCKKK
KKTTttKRRCCKKCKK. KTTKKKKRRCCKKCKK. KTTKRRRRRCCKKCKK. KTTKRRRRRCCKCKYYK
KtKTTTKRRRCCCKYYK .KKttttKRRCCCKYYK .KTRRRRRRRCCCKYYK .KKKKKKRRCKCKCKK.
KTTKKKRRRRLLRKOK. KWWttTTKRRLLRKOK. .KKKTTTKRRLLRKOK. KWWttTTKRRCCCKOOK
.KKDRRRRRCCCCCK.. .KWTTTKRRCCCCCK.. ..KTTttKRCCCCCK.. .KWTTTKRRCCCCCKK.
..KDDRRRCCCCCCK.. ..KKKKRRCCCCCCK.. .KTttWKRCCCCCCK.. ..KKKKRRCCCCCCK..
...KDDDcCCCCcK... ...KDDDcCCCCcK... .KtWWKDcCCCCcK... ..KDDDDcccccccK..
....KKDcccccK.... ....KKDcccccK.... .KWWKKDcccccK.... ...KKKKYKKKYKK...
......KKKKKK..... ......KKKKKK..... ..KK..KKKKKK..... ......KYYKKYYK...
`

// featherArt rocks from left to right.
const featherArt art = `
LR... ..... ...RL
.RRD. LRRRD .DRR.
..DDC .DDDC CDD..
`
