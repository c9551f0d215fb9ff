package pixel

import "example.com/flappy/internal/gfx"

var panelPalette = palette{
	{'K', 0x2e1c3e, 0x0c0820}, // outline
	{'a', 0xffd890, 0x9c90e8}, // frame: lit, plain, shaded
	{'b', 0xd88c4c, 0x6458b8},
	{'c', 0x96503c, 0x3c3484},
	{'p', 0xfff2d4, 0x262052}, // paper: plain, shaded
	{'q', 0xf0d4a8, 0x1a163e},
	{'#', 0x6a3844, 0xd8d4ff}, // writing
	{'W', 0xffffff, 0xffffff},
}

var boldPanelPalette = palette{
	{'p', 0xffffff, 0x000000},
	{'#', 0x000000, 0xffffff},
}

// panelArt is stretched along its middle row and column.
const panelArt art = `
..KKKKKKKKKKKKK..
.KaaaaaaaaaaaaaK.
KaabbbbbbbbbbbbbK
KabWcbbbbbbbWcbcK
KabccKKKKKKKccbcK
KabbKqqqqqqqKbbcK
KabKqqpppppqqKbcK
KabKqpppppppqKbcK
KabKqpppppppqKbcK
KabKqpppppppqKbcK
KabKqpppppppqKbcK
KabbKpppppppKbbcK
KabWcKKKKKKKWcbcK
KabccaaaaaaaccbcK
KbbbbbbbbbbbbbccK
KKcccccccccccccKK
.KKKKKKKKKKKKKKK.
..KKKKKKKKKKKKK..
`

// medalPalettes are in the order of scene.Medal. Each has the metal from light to dark (1 to 4), the
// outline (O) and the ribbon (r, s).
var medalPalettes = [...]palette{
	{{'1', 0xf6e0b8, 0x302a62}, {'2', 0xf0d4a8, 0x1a163e}, {'3', 0xf0d4a8, 0x1a163e}, {'4', 0xd8b088, 0x48408c}, {'O', 0xd8b088, 0x48408c}, {'r', 0xf0d4a8, 0x1a163e}, {'s', 0xf0d4a8, 0x1a163e}},
	{{'1', 0xffd0a0, 0xffd0a0}, {'2', 0xe8945c, 0xe8945c}, {'3', 0xc06a40, 0xc06a40}, {'4', 0x884030, 0x884030}, {'O', 0x2e1c3e, 0x0c0820}, {'r', 0x35b58c, 0x35b58c}, {'s', 0x22897c, 0x22897c}},
	{{'1', 0xffffff, 0xffffff}, {'2', 0xd0d8e8, 0xd0d8e8}, {'3', 0xa0aac4, 0xa0aac4}, {'4', 0x687090, 0x687090}, {'r', 0x5a8cf0, 0x5a8cf0}, {'s', 0x4a4fb0, 0x4a4fb0}},
	{{'1', 0xfffbe0, 0xfffbe0}, {'2', 0xffdc52, 0xffdc52}, {'3', 0xf0a828, 0xf0a828}, {'4', 0xb06820, 0xb06820}, {'r', 0xf4524d, 0xf4524d}, {'s', 0xbc2f52, 0xbc2f52}},
	{{'1', 0xffffff, 0xffffff}, {'2', 0xb8f8f4, 0xb8f8f4}, {'3', 0x6cd0e8, 0x6cd0e8}, {'4', 0x4880c8, 0x4880c8}, {'r', 0xb070f0, 0xb070f0}, {'s', 0x7848c0, 0x7848c0}},
}

const medalArt art = `
..OOOOOOO....OOOOOOO..
..Orr1rrO....Oss1ssO..
...Orr1rrO..Oss1ssO...
....Orr1rrOOss1ssO....
.....Orr1rrOs1ssO.....
......OOOOOOOOOO......
.....OO11111111OO.....
....O111222222222O....
...O11224444442222O...
..O1124433333344223O..
..O1243333333333223O..
.O112433333333331223O.
.O124333333333333123O.
.O124333333333333123O.
.O124333333333333123O.
.O124333333333333123O.
.O124333333333333123O.
.O122433333333331233O.
..O2223333333333123O..
..O2222133333311234O..
...O22221111112334O...
....O332222223344O....
.....OO44444444OO.....
.......OOOOOOOO.......
`

// Where an emblem lies on its medal.
const emblemLeft, emblemTop = 6, 10

// emblemArt tells the medals apart without colour: none, an egg, a feather, a star and a crown.
const emblemArt art = `
...4444... ....11.... ......111. ....11.... ..........
..44..44.. ...1112... ....11112. ....11.... 1...11...1
......44.. ..111122.. ...111422. ...1122... 11.1112.12
.....44... ..111222.. ..1114224. 1111122222 1111122222
....44.... ..112222.. ..114224.. 4111222224 1112222222
....44.... ..122222.. ..14224... .41222224. 1242442422
.......... ..422224.. ..1444.... ..122222.. 1222222222
....44.... ...4444... .14....... .12244222. 4444444444
.......... .......... .4........ .444..444. ..........
`

// pipArt is one step of the meter, in a medal's palette.
const pipArt art = `
.OOOOOOOOO.
O111111112O
O122222223O
O222222223O
O333333334O
.OOOOOOOOO.
`

const sparkleArt art = `
....... ....... ....... ...W...
....... ....... ...W... ...W...
....... ...W... ...W... ..WWW..
...W... ..WWW.. .WWWWW. WWWWWWW
....... ...W... ...W... ..WWW..
....... ....... ...W... ...W...
....... ....... ....... ...W...
`

var confettiColors = [...]gfx.Color{0xffdc52ff, 0xf4524dff, 0xffffffff, 0x6fdca0ff, 0xb070f0ff}
