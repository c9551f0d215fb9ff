package sketch

// peaks is a snowy dusk, under the northern lights.
var peaks = place{
	skyColor: 0xc4bff0ff, landColor: 0xeaf0ffff,
	sky: `
	rect 3 3 w-3 .5h ~9490e42c shade 7 8 -22 120
	rect 3 3 w-3 .26h ~7478d634 shade 5 5 -28 90
	rect 4 .46h w-4 h ~ffc8dc48 shade 7 9 -12 120
	rect 4 .58h w-4 h ~ffe4d048 shade 7 8 -8 120
	M 0 .26h C .3w .08h .55w .4h w .12h #b0ffe01c line 84 line 54 #c8ffe830 line 26 by 0 22 #dcfff060 line 3
	M .3w .09h C .5w .02h .7w .16h w .02h #ffc8f020 line 44 line 20
	rect 1 1 w-1 .7h ~ffffff30 shade 9 .9 -75 34`,
	speck: `oval 0 0 .5 .5 #ffffffb0 line 2`, specks: 0.3,
	far: `at .02w h-60 0 .8` + mountain + `at .52w h-60 0 .78` + mountain + `at .98w h-60 0 .85` + mountain + `
	at .27w h-40 0 1.14` + mountain + `at .76w h-40 0 1.02` + mountain,
	near: `at 0 h 0 1
	M -2 0 L -2 -92 C .16w -104 .3w -58 .5w -66 .7w -76 .84w -104 w+2 -90 L w+2 0 -2 0
	~dde4fb fill ~a9b4ec48 shade 4 1.8 -30 36 ~98a4dca0 line 1.4
	at .06w h-80 -2 1` + fir + `at .06w+34 h-72 3 .7` + fir + `at .95w h-78 2 1.1` + fir + `at .62w h-64 -3 .6` + fir + `
	at .79w h-74 -2 1` + cabin + `at 0 h 0 1
	M -2 0 L -2 -34 C .2w -56 .36w -48 .54w -30 .7w -20 .86w -44 w+2 -38 L w+2 0 -2 0
	~f2f5ff fill ~b9c6f440 shade 4 1.6 -24 30 ~a4b0e0a0 line 1.4
	at .33w h-34 3 1` + snowman,
	sun: `oval 0 0 58 58 #fff8dc1c fill oval 0 0 48 48 fill
	M 8 -38 C -52 -36 -48 50 20 35 Q 30 31 35 23 C 0 32 -20 -14 8 -38 #fff3b8 fill #f7d47080 shade 3 1.4 -50 20 #d9b978 line 1.8
	M -25 -3 Q -20 2 -15 -3 M -15 16 Q -9 21 -3 17 #b9925a line 1.8 oval -23 8 4 3 #ff9f9470 fill
	star 26 -10 9 4 5 #fff3b8 fill #d9b978 line 1.2`,
	glow: `~f79ad0`,
	life: `( at -40 -14 0 .4` + snowflake + `at 30 10 20 .5` + snowflake + `| at -20 8 10 .75` + snowflake + `at 46 -22 0 .4` + snowflake + `| at 0 -6 14 1.1` + snowflake + `)`,
	ground: `M 0 1 Q 20 -14 46 -5 70 -12 96 -2 130 -16 160 -4 200 -14 240 1 ~fbfcff fill ~a4b0e0 line 1.3
	at 60 -4 0 .36` + fir + `at 178 -5 0 1` + penguin,
	onPipes: `( at 0 6 0 .0143w` + icicles + `at .5w h-58 0 .014w` + scarf + `
	| at .5w 44 0 .014w` + scarf + `at .5w h-52 10 .016w` + snowflake + `
	| at 0 6 0 .0143w` + icicles + `at .5w 84 0 .014w` + snowflake + `at .4w h-40 0 .011w` + snowflake + `at .62w h-82 20 .014w` + snowflake + `)`,
	onCaps: `M 3 3 L w-3 3 w-3 .42h Q .86w .72h .74w .42h .62w .3h .52w .5h .4w .76h .3w .44h .16w .3h 3 .54h L 3 3 #f6f9ff fill #8fa4d8 line 1
	rect 1.5 1.5 w-1.5 h-1.5 ink 3`,
}

const (
	mountain doodle = `
	M -150 0 L -70 -112 -54 -104 0 -200 44 -128 58 -134 150 0 -150 0 ~aaa8e2 fill ~8684cc48 shade 4 1.8 -58 40 ~8482c4a0 line 1.4
	M 0 -200 L 44 -128 58 -134 150 0 30 0 -4 -70 14 -120 0 -200 ~7c7ac838 fill
	M 0 -200 L 38 -138 22 -146 12 -124 -2 -146 -18 -128 -22 -146 -38 -133 0 -200 #faf8ff fill #9c9ad4 line 1.2 `
	fir doodle = ` M 0 3 L 0 -12 #a8949c line 4
	M -22 -9 L -10 -28 -17 -27 -6 -45 -11 -44 0 -64 11 -44 6 -45 17 -27 10 -28 22 -9 -22 -9 #9cc4cc fill #7aa4b8 line 1.3
	M -6 -51 L 0 -62 6 -51 -6 -51 M -10 -32 Q 0 -27 9 -34 M -15 -15 Q 0 -9 14 -17 #ffffff line 3 `
	cabin doodle = `
	rect 12 -56 21 -36 #b9a0ac fill M 17 -60 C 8 -70 28 -72 18 -82 Q 14 -88 22 -94 #ffffffc0 line 3
	M -28 4 L -28 -26 0 -46 28 -26 28 4 -28 4 #d9b4a4 fill #b0887c80 shade 4 1.2 0 60 #a8848c line 1.4
	M -35 -23 L 0 -49 35 -23 #9ca4d8 line 9 #ffffff line 6.4
	rect -19 -20 -5 -7 #ffe680 fill #a8848c line 1.2 rect 5 -19 18 4 #b08884 fill `
	snowman doodle = `
	M -12 -36 L -32 -48 M -26 -44 L -27 -53 M 12 -36 L 31 -44 #b0948c line 2
	oval 0 -12 20 17 #ffffff fill #98a4dc line 1.4 oval 0 -36 14 12 #ffffff fill #98a4dc line 1.4 oval 0 -55 11 10 #ffffff fill #98a4dc line 1.4
	M -10 -46 Q 0 -42 10 -46 L 13 -33 #f58f94 line 4 M 0 -56 L 15 -53 0 -52 #ffa852 fill
	M -13 -63 L 13 -65 8 -66 7 -78 -8 -77 -8 -65 -13 -63 oval -4 -58 1 1 oval 4 -59 1 1 oval 0 -35 1 1 oval 0 -18 1 1 oval 0 -10 1 1 #8684b8 fill line 1.4 `
	penguin doodle = ` jitter .2 oval 0 -11 8 11 #7478a8 fill M -7 -14 L -12 -7 M 7 -14 L 12 -18 line 2.6 oval 0 -8 5 7 oval -3 -17 1.3 1.3 oval 3 -17 1.3 1.3 #ffffff fill
	M -1 -14 L 1 -14 M -6 0 L -2 0 M 2 0 L 6 0 #ffa852 line 2.2 `
	snowflake doodle = ` jitter .2 M 0 -16 L 0 16 M -14 -8 L 14 8 M -14 8 L 14 -8
	M -4 -14 L 0 -10 4 -14 M -4 14 L 0 10 4 14 M -14 -3 L -9 -5 -10 -11 M 14 3 L 9 5 10 11 M -14 3 L -9 5 -10 11 M 14 -3 L 9 -5 10 -11 #ffffffe0 line 1.8 `
	icicles doodle = ` jitter .2 M 4 -6 L 9 22 15 0 22 36 29 0 35 16 41 0 49 28 55 0 61 18 66 -6 4 -6 #e4f4ff fill #6f9cc8 line 1.2 `
	scarf   doodle = ` jitter .3 M 6 4 L 24 2 27 42 9 44 6 4 #f2614f fill ink 1.6 M 10 20 L 23 19 M 11 32 L 24 31 #fffaee line 3.4
	M -34 -11 Q 0 -3 34 -11 L 34 6 Q 0 15 -34 6 L -34 -11 #f2614f fill ink 1.6 M -20 -5 L -20 6 M -5 -4 L -5 8 M 10 -4 L 10 8 M 24 -6 L 24 5 #fffaee line 3.4 `
)
