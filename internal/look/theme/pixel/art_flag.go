package pixel

import "slices"

var flagPalette = palette{
	{'K', 0x23283f, 0x0c0c22}, // outline
	{'W', 0xffffff, 0xe8e4ff}, // the pole: lit, shaded
	{'w', 0x8890b0, 0x8880b8},
	{'Y', 0xffd23f, 0xffd23f}, // its knob
	{'O', 0xf08a24, 0xf08a24},
	{'F', 0xffffff, 0xe8e4ff}, // the cloth, its fold and its crown
	{'f', 0xd0d8ec, 0xb0a8dc},
	{'E', 0x4a4fb0, 0x4a4fb0},
}

// goldFlagPalette is for a flag that has been passed.
var goldFlagPalette = slices.Concat(flagPalette, palette{
	{ofAccent + 'F', 0xffd23f, 0xffd23f},
	{ofAccent + 'f', 0xffae3c, 0xffae3c},
	{'E', 0x3a1c3c, 0x3a1c3c},
})

const flagpoleArt art = `
.YYY.
YWYYO
YYYYO
.YOO.
.WWw.
.WWw.
.WWw.
.WWw.
.WWw.
.WWw.
.WWw.
.WWw.
.WWw.
.WWw.
.WWw.
.WWw.
.WWw.
.WWw.
.WWw.
.WWw.
.WWw.
.WWw.
.WWw.
.WWw.
.WWw.
.WWw.
.WWw.
.WWw.
.WWw.
.WWw.
.WWw.
.WWw.
.WWw.
.WWw.
.WWw.
.WWw.
.WWw.
.WWw.
.WWw.
.WWw.
.WWw.
.WWw.
.WWw.
.WWw.
.WWw.
.WWw.
.WWw.
.KKK.
KwwwK
KKKKK
`

// pennantArt ripples in the wind.
const pennantArt art = `
.............KKKKKK... ................KKKKKK .....................K
KKKKKKKKKKKKKFFFFffKKK KKKKKKKKKKKKKKKKFFFFK. KKKKKKKKKKKKK....KKKK.
FFFFFFFFFFFFFFFFFfffK. FFFFFFFFFFFFFFFFFFFK.. FFFFFFFFFFFFFKKKKFFFK.
FFFFFFFFFFFFFFFFFfKK.. FFFFFFFFFFFFFFFFFFK... FFFFFFFFFFFFFFFFFFFK..
FFFEFFFEFFFEFFFFFfK... FFFEFFFEFFFEFFFFFFK... FFFEFFFEFFFEFFFFFFK...
FFFEEFEEEFEEFFFFFK.... FFFEEFEEEFEEFFFFFK.... FFFEEFEEEFEEFFFFFFK...
FFFEEEEEEEEEFFFFK..... FFFEEEEEEEEEFFFFK..... FFFEEEEEEEEEFFFFFK....
FFFEEEEEEEEEFFFFFK.... FFFEEEEEEEEEFFFFFK.... FFFEEEEEEEEEFFFFF.....
FFFFEEEEEEEFFFFFFfK... FFFFEEEEEEEFFFFFFFK... FFFFEEEEEEEFFFFFKK....
FFFFFFFFFFFFFFFFFfK... FFFFFFFFFFFFFFFFFFK... FFFFFFFFFFFFFFFFFFK...
FFFFEEEEEEEFFFFFFff... FFFFEEEEEEEFFFFFFFFK.. FFFFEEEEEEEFFFFFFFK...
FFFFFFFFFFFFFFFFFffK.. FFFFFFFFFFFFFFFFFFFFK. FFFFFFFFFFFFFFFFFFFK..
FFFFFFFFFFFFFKKKKKKfK. FFFFFFFFFFFFFFFFKKKKKK FFFFFFFFFFFFFFFFFFFFKK
KKKKKKKKKKKKK......KKK KKKKKKKKKKKKKKKK...... KKKKKKKKKKKKKFFFFKKKK.
...................... ...................... .............KKKK.....
`
