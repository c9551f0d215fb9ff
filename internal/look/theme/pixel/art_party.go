package pixel

import "example.com/flappy/internal/look/theme/kit"

// tokenArt is the shape of each seat's token, in the colours of its bird, and then that of a free seat.
var tokenArt = [kit.FreeSeat + 1]art{circleArt, squareArt, diamondArt, shieldArt, circleArt}

const circleArt art = `
.....KKKKK.....
...KKLLLLLKK...
..KLLRRRRRRRK..
.KLRRRRRRRRRRK.
.KLRRRRRRRRRRK.
KLRRRRRRRRRRRRK
KLRRRRRRRRRRRRK
KLRRRRRRRRRRRDK
KRRRRRRRRRRRRDK
KRRRRRRRRRRRRDK
.KRRRRRRRRRRDK.
.KRRRRRRRRRRDK.
..KRRRRRRRDDK..
...KKDDDDDKK...
.....KKKKK.....
`

const squareArt art = `
KKKKKKKKKKKKK
KLLLLLLLLLLRK
KLRRRRRRRRRDK
KLRRRRRRRRRDK
KLRRRRRRRRRDK
KLRRRRRRRRRDK
KLRRRRRRRRRDK
KLRRRRRRRRRDK
KLRRRRRRRRRDK
KLRRRRRRRRRDK
KLRRRRRRRRRDK
KRDDDDDDDDDDK
KKKKKKKKKKKKK
`

const diamondArt art = `
........K........
.......KLK.......
......KLRRK......
.....KLRRRRK.....
....KLRRRRRRK....
...KLRRRRRRRRK...
..KLRRRRRRRRRRK..
.KLRRRRRRRRRRRRK.
KLRRRRRRRRRRRRRDK
.KRRRRRRRRRRRRDK.
..KRRRRRRRRRRDK..
...KRRRRRRRRDK...
....KRRRRRRDK....
.....KRRRRDK.....
......KRRDK......
.......KDK.......
........K........
`

const shieldArt art = `
.............
KKK...K...KKK
KLLKKKLKKKLRK
KLRLLLRLLLRDK
KLRRRRRRRRRDK
KLRRRRRRRRRDK
KLRRRRRRRRRDK
KLRRRRRRRRRDK
KLRRRRRRRRRDK
KLRRRRRRRRRDK
KLRRRRRRRRRDK
.KRRRRRRRRDK.
..KRRRRRRDK..
...KRRRRDK...
....KRRDK....
.....KDK.....
......K......
`

// signPalette makes icons and the headline's letters plain and dark.
var signPalette = palette{
	{'K', unseen, unseen}, // outline
	{'W', 0x20182e, 0x20182e},
	{'#', 0x20182e, 0x20182e},
	{'+', 0x20182e, 0x20182e},
}

// iconArt follows scene.Icons: the space bar, Enter, Shift, four arrows, a mouse and a gamepad.
const iconArt art = `
....... ......# ...#... ...#... ...#... ...#... ...#... .###. .........
....... ......# ..#.#.. ..##... ..###.. ...##.. ...#... #.#.# .#######.
....... ..#...# .#...#. .###... .#####. ...###. ...#... #.#.# ##.###.##
#.....# .##...# ###.### ####### ####### ####### ####### ##### #...#####
#.....# ####### ..#.#.. .###... ...#... ...###. .#####. #...# ##.##.###
####### .##.... ..#.#.. ..##... ...#... ...##.. ..###.. #...# #########
....... ..#.... ..###.. ...#... ...#... ...#... ...#... .###. .##...##.
`

var prizePalette = palette{
	{'K', 0x2e1c3e, 0x120c28}, // outline
	{'W', 0xfffbe0, 0xfffbe0}, // gold: gleaming, plain, shaded
	{'Y', 0xffdc52, 0xffdc52},
	{'O', 0xf0a04b, 0xf0a04b},
	{'R', 0xf4524d, 0xff7ea0}, // a jewel
	{'q', 0x4c2a36, 0x201a4a}, // the hollow that waits for a star
	{bold + 'q', 0x6a6478, 0x6a6478},
}

// prizeArt is a round to win, a round that is won, and the crown for the match.
const prizeArt art = `
........... .....K.....
.....q..... ....KWK....
.....q..... ....KYK....
....qqq.... KKKKWYYKKKK
.qqqqqqqqq. KWWYYYYYYOK
..qqqqqqq.. .KYYYYYYOK.
...qqqqq... ..KYYYYOK..
...qqqqq... ..KYYOYOK..
..qqq.qqq.. .KYYOKYOOK.
..qq...qq.. .KYOK.KOOK.
........... .KKK...KKK.

.K.......K.......K.
KWK.....KWK.....KYK
KYK.....KYK.....KOK
KWYK...KWYYK...KYOK
KWYYK.KWYYYYK.KYYOK
KWYYYKWYYYYYYKYYYOK
KWYYYYYYYRYYYYYYYOK
KWYYRYYYRRRYYYRYYOK
KYYYYYYYYRYYYYYYYOK
KOOOOOOOOOOOOOOOOOK
.KKKKKKKKKKKKKKKKK.
`
