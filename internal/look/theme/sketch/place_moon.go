package sketch

// moon is the last page, from which home is a small blue ball.
var moon = place{
	skyColor: 0x2a2258ff, landColor: 0x7a76a8ff,
	sky: `
	rect 3 3 w-3 h ~140e3848 shade 7 8 -22 120
	M 0 .62h C .3w .56h .6w .26h w .14h ~9a5cd018 line 170 line 110 ~e878c818 line 64 ~ffc8f014 line 26
	M 0 .5h L w .04h w .28h 0 .72h 0 .5h ~c88cf024 shade 6 3 -34 60
	rect 1 1 w-1 .85h ~c8d4ff18 shade 9 .9 -27 28`,
	speck: `star 0 0 2.6 1 4 #ffffffc8 fill`, specks: 0.4,
	far: `at .76w .27h -18 1` + ringedPlanet + `at .3w .5h 0 1 oval 0 0 15 15 #d9766c fill #a8485470 shade 3 1.4 -20 20 #f0a090 line 1.3
	at .42w .1h 0 1 M 0 0 L 26 14 44 34 70 36 78 62 52 62 44 34 #c8d4ff50 line 1
	star 0 0 5 2 4 star 26 14 5 2 4 star 44 34 5 2 4 star 70 36 5 2 4 star 78 62 5 2 4 star 52 62 5 2 4 #fff3b8 fill
	at 0 h 0 1 M -2 0 L -2 -110 .07w -146 .13w -120 .2w -136 .3w -90 .56w -84 .66w -126 .72w -112 .82w -152 .92w -108 w+2 -124 w+2 0 -2 0
	~4a4484 fill ~7c74b8 line 1.3`,
	near: `at 0 h 0 1
	M -2 0 L -2 -62 C .3w -106 .7w -106 w+2 -62 L w+2 0 -2 0 ~7a76a8 fill ~524c8c58 shade 4 2 -62 36 ~b0acd8 line 1.5
	at .1w h-40 -6 1` + crater + `at .44w h-62 0 .7` + crater + `at .58w h-32 0 1.25` + crater + `at .92w h-42 7 .8` + crater + `
	at .26w h-76 -5 1` + rocket + `at .76w h-70 4 1` + alien,
	sun: `oval 0 0 54 54 #8fdcff18 fill oval 0 0 46 46 fill
	oval 0 0 38 38 #5aa8ec fill #2f6fc870 shade 3.4 1.8 -40 40
	M -28 -22 Q -12 -36 -4 -26 -14 -18 -8 -10 -18 -8 -14 2 -2 6 -8 18 -12 30 -18 22 -20 8 -26 2 -38 -8 -28 -22
	M 12 -30 Q 30 -26 35 -8 26 -10 28 4 24 20 16 12 16 0 8 -4 4 -14 16 -16 8 -22 12 -30 #9cd98c fill
	M -6 28 Q 6 24 16 28 M -2 -16 L 6 -18 #ffffffc0 line 3 oval 0 0 38 38 #b8e4ff line 1.8`,
	glow: `~e878c8`,
	life: `( at 0 0 -14 1 M -20 0 L 34 -3 M -18 3 L 22 4 #fff3b860 line 1.6 star -22 1 7 3 5 #fff3b8 fill
	| at 0 0 20 1 jitter 1 oval 0 0 13 10 #6c669c fill #9c96c8 line 1.3 jitter .2 oval -4 -2 3 2.4 oval 5 3 2 2 #524c84 fill
	| at 0 -4 -8 .9` + saucer + `)`,
	ground: `at 30 0 0 1` + crystals + `at 100 -6 0 .45` + crater + `at 160 0 6 .6` + crystals + `
	at 206 0 0 1 M -11 0 Q -9 -11 0 -9 9 -11 11 0 ~9c98c4 fill ~c4c0e4 line 1.2`,
	onPipes: `( at .5w 54 0 .014w` + porthole + `at .5w h-44 0 .014w` + dials + `
	| at .5w 40 0 .014w` + dials + `at .5w h-56 10 .012w` + sticker + `
	| at .5w 50 -10 .012w` + sticker + `at .5w h-58 0 .014w` + porthole + `)`,
	onCaps: `jitter .1 oval .4w .5h 2.6 2.6 oval .6w .5h 2.6 2.6 oval .8w .5h 2.6 2.6 #e4ecf7 fill ink 1`,
}

const (
	ringedPlanet doodle = `
	M -78 0 C -78 -26 78 -26 78 0 #c8a0d8 line 7
	oval 0 0 42 42 #d99a6c fill #b0605860 shade 6 3.4 0 70 #f0c090 line 1.5
	M -78 0 C -78 26 78 26 78 0 #c8a0d8 line 7 #f0d8f4 line 1.6 `
	crater doodle = ` oval 0 0 30 10 ~5c588e fill ~b0acd8 line 1.6 M -22 -1 Q 0 -10 22 -1 ~48447c line 3 `
	rocket doodle = `
	M -14 -34 Q -32 -20 -28 4 L -12 -12 12 -12 28 4 Q 32 -20 14 -34 L -14 -34 #d9766c fill #f0a090 line 1.2
	M -13 -10 C -24 -50 -14 -82 0 -100 14 -82 24 -50 13 -10 L -13 -10 #bcb8dc fill #8884b860 shade 3 1.2 -60 20 #dcd8f4 line 1.3
	M -12 -78 Q -7 -92 0 -100 7 -92 12 -78 0 -74 -12 -78 #d9766c fill
	oval 0 -54 8 8 #5aa8ec fill #7470a4 line 2.4 `
	alien doodle = ` jitter .3
	M -5 -30 L -10 -42 M 5 -30 L 10 -42 M 11 -14 Q 22 -16 23 -30 M -11 -14 L -19 -6 #e890c8 line 2.6
	M -14 2 C -20 -44 20 -44 14 2 L 7 -2 0 2 -7 -2 -14 2 oval -10 -43 3 3 oval 10 -43 3 3 fill
	oval 0 -20 6 6 #ffffff fill oval -1 -21 2.4 2.4 #4a3070 fill M -5 -10 Q 0 -6 5 -10 line 1.4 `
	saucer doodle = ` jitter .2 M -12 -3 C -12 -22 12 -22 12 -3 #8fdcff70 fill #b8e4ffb0 line 1.2 oval 0 -7 4.4 5 #e890c8 fill
	oval 0 2 28 8 #7c76b8 fill #aca8dc line 1.2 oval -15 2 2 2 oval 0 5 2 2 oval 15 2 2 2 #ffe27a fill `
	crystals doodle = ` jitter .2 M -4 0 L -14 -10 -14 -17 -8 -14 -4 -7 -4 -19 0 -26 5 -19 4 -7 9 -13 14 -14 13 -8 5 0 -4 0 #8fd0ec fill #d8f4ff line 1.1 `
	porthole doodle = ` jitter .2 oval 0 0 21 21 #e4ecf7 fill ink 1.8 oval 0 0 14 14 #4fa3e8 fill ink 1.4
	M -9 10 C -10 -12 10 -12 9 10 Q 0 17 -9 10 #f5a0d0 fill oval 0 1 4 4 #ffffff fill oval 0 1 .6 .6 ink 2.4 `
	dials doodle = ` jitter .2 rect -22 -14 22 14 #e4ecf7 fill ink 1.6 oval -10 0 7 7 #fffaee fill M -10 0 L -6 -4 oval -10 0 7 7 ink 1.2
	oval 6 -5 3 3 #f2614f fill oval 15 -5 3 3 #ffd23f fill M 4 6 L 17 6 #4fa3e8 line 3.4 `
)
