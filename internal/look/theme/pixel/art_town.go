package pixel

// The town lies below mountains, and every flight starts there.
var town = place{
	sky: layer{colors: skyPalette, haze: sceneryHaze, props: stars},
	sun: prop{moonArt, 116, -146, once, once},
	horizon: layer{colors: skyPalette, haze: sceneryHaze, bands: []band{{'f', -42, far}}, props: []prop{
		{cloudBankArt, -24, -88, 170, once},
		{cloudBankArt, 56, -76, 170, once},
		{mountainArt, 48, -84, 330, once},
		{mountainArt, -150, -82, 330, once},
		{mountainArt, -36, -72, 330, once},
		{mountainArt, 104, -68, 330, once},
		{mountainArt, -100, -64, 330, once},
		{hillArt, 0, -52, 110, once},
		{hillArt, 50, -47, 110, once},
	}},
	skyline: layer{colors: townPalette, haze: sceneryHaze, props: []prop{
		{farTownArt, 0, -34, 64, once},
		{gableArt, 8, -28, 192, once},
		{clockTowerArt, 30, -48, 192, once},
		{cottageArt, 40, -22, 192, once},
		{gableArt, 62, -25, 192, once},
		{domeArt, 88, -36, 192, once},
		{cottageArt, 76, -18, 192, once},
		{gableArt, 112, -27, 192, once},
		{cottageArt, 126, -20, 192, once},
		{windmillArt, 152, -40, 192, once},
		{cottageArt, 178, -19, 192, once},
	}},
	hedge: layer{colors: hedgePalette, haze: sceneryHaze, props: []prop{
		{poplarArt, 20, -23, 96, once},
		{poplarArt, 28, -18, 192, once},
		{bushArt, 0, -13, 48, once},
		{bushArt, 22, -10, 64, once},
		{bushArt, 40, -7, 32, once},
	}},
	ground: layer{colors: groundPalette, bands: []band{{'s', 0, far}}, props: []prop{
		{turfArt, 0, 0, 16, once},
		{gritArt, 3, 16, 48, 24},
		{gritArt, 26, 29, 64, 24},
		{pebbleArt, 22, 17, 96, once},
		{pebbleArt, 56, 30, 64, once},
	}},
	depths: layer{colors: groundPalette, bands: []band{{'d', 0, far}}, props: []prop{
		{bedrockArt, 0, 0, 32, once},
		{stoneArt, 4, 12, 53, 54},
		{stoneArt, 44, 38, 71, 50},
		{fossilArt, 14, 21, 170, 110},
		{gemArt, 128, 18, 170, 70},
		{shellArt, 78, 26, 170, 140},
		{chestArt, 100, 50, 170, 200},
		{gemArt, 24, 52, 170, 130},
		{shellArt, 52, 76, 170, 130},
	}},
	pipe: layer{colors: pipePalette, props: []prop{
		{bodyArt, 0, 0, once, 42},
		{capShadowArt, 0, 0, once, once},
	}},
	cap: capArt,
}

// The town is hazy and has no red, so that the bird stands out against it.
var townPalette = palette{
	{'a', 0xcddad5, 0x3c3878}, // walls: lit, shaded
	{'b', 0xbcc8ce, 0x2a2860},
	{'r', 0xc6b4b0, 0x4c3474}, // tiled roofs: lit, shaded
	{'s', 0xb6a6b0, 0x34265c},
	{'t', 0x8fbcd0, 0x2c4478}, // slate roofs: lit, shaded
	{'u', 0x85acc8, 0x203060},
	{'w', 0x96aec8, 0xffd670}, // windows: lit at night, and dark
	{'x', 0x96aec8, 0x1c1a48},
	{ofSky + 'f', 0x89bcc8, 0x222258}, // far roofs and trees
	{'y', 0x89bcc8, 0xc88860},         // far windows
}

const farTownArt art = `
.......................f........................................
.......................f........................................
......................fff.......................f...............
......................fff......................fff..............
.......f.............fffff....................fffff.............
......fff............ffyff...................fffffff............
.....fffff...f.......fffff.......ffffff......fffffff......f.....
....fffffff..f.......fffff......ffffffff.....ffyfyff.....fff....
...fffffffffffffff...fffff..f..ffffffffff....fffffff.....fff....
...ffyfffffffffffff..fffffffff.ffffffffffffffffffffff...fffff...
ffffffffffffffffffffffffffffffffffyffyffffffffffffffffffffffffff
ffffffffyfffffyfffffffffffffffffffffffffffffffffffffffffffffffff
ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff
ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff
ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff
ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff
ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff
ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff
ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff
ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff
ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff
ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff
ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff
ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff
ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff
ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff
ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff
ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff
ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff
ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff
ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff
ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff
ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff
ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff
`

const clockTowerArt art = `
......u......
......u......
.....ttu.....
.....ttu.....
.....ttu.....
....tttuu....
....tttuu....
....tttuu....
...ttttuuu...
...ttttuuu...
..tttttuuuu..
.ttttttuuuuu.
tttttttuuuuuu
.bbbbbbbbbbb.
.aaawwwaabbb.
.aawwawwabbb.
.aawwaawabbb.
.aawwwwwabbb.
.aaawwwaabbb.
.aaaaaaaabbb.
aaaaaaaaabbbb
.bbbbbbbbbbb.
.aaaaaaaabbb.
.aaxaaxaabxb.
.aaxaaxaabxb.
.aaxaaxaabxb.
.aaaaaaaabbb.
.aaaaaaaabbb.
.aaaaaaaabbb.
.aaaawaaabbb.
.aaaawaaabbb.
.aaaaaaaabbb.
.aaaaaaaabbb.
.aaaaaaaabbb.
.aaaaaaaabbb.
.aaaaaaaabbb.
.aaaaaaaabbb.
.aaaaaaaabbb.
.aaaaaaaabbb.
.aaaaaaaabbb.
.aaaaaaaabbb.
.aaaaaaaabbb.
.aaaaaaaabbb.
.aaaaaaaabbb.
.aaaaaaaabbb.
.aaaaaaaabbb.
.aaaaaaaabbb.
.aaaaaaaabbb.
`

const gableArt art = `
.......rr.....ss....
......rrrrssssssss..
.....rraarrssssssss.
....rraaaarrssssssss
...rraawwaarrsssssss
..rraaawwaaarrssssss
.rraaaaaaaaaarrsssss
rraaaaaaaaaaaarrssss
.aaaaaaaaaaaaaabbbb.
.aawwaaxxaawwaabbbb.
.aawwaaxxaawwaabxbb.
.aawwaaxxaawwaabxbb.
.aaaaaaaaaaaaaabbbb.
.aaaaaaaaaaaaaabbbb.
.aaxxaawwaaxxaabbbb.
.aaxxaawwaaxxaabwbb.
.aaxxaawwaaxxaabwbb.
.aaaaaaaaaaaaaabbbb.
.aaaaaaaaaaaaaabbbb.
.aaaaaaaaaaaaaabbbb.
.aaaaaaaaaaaaaabbbb.
.aaaaaaaaaaaaaabbbb.
.aaaaaaaaaaaaaabbbb.
.aaaaaaaaaaaaaabbbb.
.aaaaaaaaaaaaaabbbb.
.aaaaaaaaaaaaaabbbb.
.aaaaaaaaaaaaaabbbb.
.aaaaaaaaaaaaaabbbb.
`

const cottageArt art = `
.....ab.................
.....ab.................
...rrrrrrrrrrrrrrrrs....
...rrrrrrrrrrrrrrrsss...
..rssrssrssrssrssrsbss..
..rrrrrrrrrrrrrrrssbbss.
.rssrssrssrssrssrsbbbbss
.rrrrrrrrrrrrrrrssbbwbb.
..bbbbbbbbbbbbbbbbbbbbb.
..aaaaaaaaaaaaaaabbbbbb.
..aawwaawwaaxxaaabbbbbb.
..aawwaawwaaxxaaabbbbbb.
..aaaaaaaaaaaaaaabbbbbb.
..aaaaaaaaaaaaaaabbbbbb.
..aaaaaaaaaaaaaaabbbbbb.
..aaaaaaaaaaaaaaabbbbbb.
..aaaaaaaaaaaaaaabbbbbb.
..aaaaaaaaaaaaaaabbbbbb.
..aaaaaaaaaaaaaaabbbbbb.
..aaaaaaaaaaaaaaabbbbbb.
..aaaaaaaaaaaaaaabbbbbb.
..aaaaaaaaaaaaaaabbbbbb.
`

const domeArt art = `
...........u............
..........ttu...........
..........awb...........
........tttttuu.........
......tttttttuuuu.......
.....ttaattttuuuuu......
....ttaatttttuuuuuu.....
....ttattttttuuuuuu.....
...ttttttttttuuuuuuu....
...ttttttttttuuuuuuu....
..aaaaaaaaaaaaabbbbbb...
...bbbbbbbbbbbbbbbbb....
...aawaawaawaaabwbbb....
...aawaawaawaaabwbbb....
...aawaawaawaaabwbbb....
...aaaaaaaaaaaabbbbb....
.ttttttttttttttuuuuuuu..
ttttttttttttttttuuuuuuu.
.bbbbbbbbbbbbbbbbbbbbb..
.aaaaaaaaaaaaaaabbbbbb..
.aaaxaaaawaaaxaabbbbbb..
.aaxxxaawwwaxxxabbwbbb..
.aaxxxaawwwaxxxabbwbbb..
.aaaaaaaaaaaaaaabbbbbb..
.aaaaaaaaaaaaaaabbbbbb..
.aaaaaaaaaaaaaaabbbbbb..
.aaaaaaaaaaaaaaabbbbbb..
.aaaaaaaaaaaaaaabbbbbb..
.aaaaaaaaaaaaaaabbbbbb..
.aaaaaaaaaaaaaaabbbbbb..
.aaaaaaaaaaaaaaabbbbbb..
.aaaaaaaaaaaaaaabbbbbb..
.aaaaaaaaaaaaaaabbbbbb..
.aaaaaaaaaaaaaaabbbbbb..
.aaaaaaaaaaaaaaabbbbbb..
.aaaaaaaaaaaaaaabbbbbb..
`

const windmillArt art = `
..sa...............as..
.aasa.............asaa.
aaaas............saaaa.
.aaaas..........saaaa..
..aaaas........saaaa...
...aaaas..rs..saaaa....
....aa..srrsss..aa.....
........rsrsss.........
.......rrrssssss.......
.......rrrssssss.......
........asaabs.........
....aa..saaabbs.aa.....
...aaaasaaaabbbsaaa....
..aaaas.aaaabbb.saaa...
.aaaas..aawabbb..saaa..
aaaas..aaawaabbb..saaa.
.aas...aaaaaabbb...saa.
..s....aaaaaabbb....s..
.......aaaaaabbb.......
......sssssssssss......
......aaaaaaabbbb......
......aaaxaaabbbb......
......aaaxaaabbbb......
......aaaaaaabbbb......
......aaaaaaabbbb......
......aaaaaaabbbb......
......aaaaaaabbbb......
.....aaaaaaaabbbbb.....
.....aaaaaaaabbbbb.....
.....aaaaaaaabbbbb.....
.....aaaaaaaabbbbb.....
.....aaaaaaaabbbbb.....
.....aaaaaaaabbbbb.....
.....aaaaaaaabbbbb.....
.....aaaaaaaabbbbb.....
.....aaaaaaaabbbbb.....
.....aaaaaaaabbbbb.....
.....aaaaaaaabbbbb.....
.....aaaaaaaabbbbb.....
.....aaaaaaaabbbbb.....
`
