package sketch

// seaside is a hot afternoon on the beach.
var seaside = place{
	skyColor: 0xfff3cfff, landColor: 0xfbe3adff,
	sky: `
	rect 3 3 w-3 .52h ~7fd8e626 shade 7 9 -14 130
	rect 3 3 w-3 .38h ~6fd0e62c shade 6 7 -20 110
	rect 3 3 w-3 .22h ~58c2e630 shade 5 5 -12 90
	rect 3 .48h w-3 .72h ~ffd08a30 shade 7 7 -6 130
	rect 1 1 w-1 .7h ~ffffff40 shade 9 .9 -27 30`,
	speck: `M 0 0 Q 10 -2 24 0 #3f8f9f24 line .9`, specks: 0.5,
	far: `at 0 h 0 1
	M .04w -176 Q .12w -214 .2w -194 .25w -200 .3w -176 L .04w -176 ~c4dfd2 fill ~8fc2b060 shade 4 1.6 -55 30 ~86b8b0a0 line 1.3
	at .13w h-198 -6 .8` + palm + `at 0 h 0 1
	rect -2 -178 w+2 0 ~a5dfea fill ~58b4dc50 shade 4 2 -3 70 ~5aa9cf90 line 1.4
	rect 0 -178 w -140 ~4fa3e838 shade 3 2.4 2 90
	rect 0 -130 w -50 #ffffff70 shade 10 1.6 0 26
	at .06w h-126 0 1` + ripple + `at .42w h-160 0 .7` + ripple + `at .4w h-96 0 1.1` + ripple + `at .68w h-104 0 1` + ripple + `
	at .27w h-138 -4 1` + sailingBoat + `at .56w h-132 0 1` + whale + `
	at .85w h-140 0 1` + lighthouse,
	near: `at 0 h 0 1
	M -2 0 L -2 -66 C .15w -84 .3w -52 .48w -62 .66w -74 .8w -48 w+2 -70 L w+2 0 -2 0
	by 0 -7 #ffffffd0 fill #8fd0e4 line 1.2 by 0 7 ~fbe3ad fill ~eeb96450 shade 4 1.8 -62 30 ~d9ae6aa0 line 1.4
	rect 0 -44 w 0 ~d9a05270 shade 9 1.8 10 2
	at .16w h-30 -10 1` + parasol + `at .66w h-28 0 1` + sandcastle,
	sun: `at 0 0 6 1 star 0 0 60 42 16 #ffd65c fill #f2a93b line 1.6
	oval 0 0 36 36 #ffe680 fill #ffb03390 shade 3.4 2 -40 40 #f2a93b line 2
	M -27 -11 L 27 -11 Q 27 7 15 7 4 7 3 -6 L -3 -6 Q -4 7 -15 7 -27 7 -27 -11 #a9744a fill
	M -20 -5 L -16 -1 M 10 -5 L 14 -1 #ffffffb0 line 1.6 M -11 15 Q 2 26 13 13 #b9722a line 2.2`,
	glow: `~ff9d7a`,
	life: `( at 0 0 0 .55 #ffffffb0` + cloud + `| at -22 4 -6 .7` + gull + `at 24 -12 6 .5` + gull + `| at 0 -4 4 1` + gull + `)`,
	ground: `at 26 -8 12 .55` + starfish + `at 84 -1 -8 1` + shell + `at 150 -1 0 1` + crab + `at 210 -1 14 .7` + shell + `
	at 116 0 0 1 M -4 0 Q -5 -10 -10 -16 M 0 0 L 0 -21 M 4 0 Q 5 -9 11 -14 ~b3b565 line 1.6`,
	onPipes: `( at .5w 52 0 .014w` + lifebelt + `at .5w h-50 20 .014w` + starfish + `
	| at .5w 34 0 .014w` + rope + `at .42w 92 -14 .012w` + starfish + `at .5w h-44 0 .014w` + rope + `
	| at .56w 48 -10 .022w` + shell + `at .5w h-62 30 .014w` + lifebelt + `)`,
	onCaps: `jitter .2 oval .5w .62h 3 3 oval .6w .4h 2.2 2.2 oval .66w .68h 1.8 1.8 #fffaee fill ink 1`,
}

const (
	ripple doodle = ` M -24 0 Q -16 7 -8 -2 0 7 8 -2 16 7 24 0 #ffffffe0 line 2 `
	palm   doodle = ` M 0 4 Q -2 -16 6 -32 #c4a88c line 4
	M 6 -32 Q -8 -42 -18 -26 M 6 -32 Q -2 -50 -12 -44 M 6 -32 Q 14 -50 25 -43 M 6 -32 Q 22 -38 28 -22 #86c4a0 line 4.4 `
	sailingBoat doodle = `
	M 0 -8 L 0 -66 #a98f7c line 2 M 0 -66 L 14 -62 0 -57 #f58f84 fill
	M 3 -13 L 3 -55 Q 26 -38 32 -13 L 3 -13 #fffdf6 fill #8fa9c4 line 1.3
	M -3 -13 L -3 -50 -25 -13 -3 -13 #ffe9a0 fill #f2a93b70 shade 3 1.2 -50 20 #d9b06a line 1.3
	M -30 -8 L 34 -8 Q 28 6 18 7 L -20 7 -30 -8 #f5a094 fill #d9776c line 1.4 `
	whale doodle = `
	M -34 6 C -40 -36 14 -36 22 -6 Q 32 0 36 -14 26 -20 28 -28 36 -26 39 -20 44 -27 52 -25 52 -16 43 -13 42 2 34 6 L -34 6
	#9db9ea fill #7f9ad860 shade 3 1.2 -50 20 #7591cc line 1.4
	oval -20 -10 1.4 1.4 M -31 -2 Q -22 4 -12 -2 #5f74ad line 1.8
	M -10 -28 Q -10 -52 -24 -44 M -10 -28 Q -8 -54 5 -45 M -10 -30 L -9 -54 #6cc0e4 line 2
	M -44 5 Q -34 12 -24 4 -14 12 -4 4 6 12 16 4 26 12 44 4 #ffffffe0 line 2.4 `
	lighthouse doodle = `
	M 0 -112 L -92 -134 -92 -100 0 -112 70 -128 70 -102 0 -112 #fff08a80 fill
	M -19 -14 L -12 -100 12 -100 19 -14 -19 -14 #fffdf6 fill #b59aa8 line 1.4
	M -17 -32 L -16 -50 15 -58 17 -40 -17 -32 M -14 -68 L -13 -84 13 -92 14 -76 -14 -68 #f7a69c fill
	rect -9 -120 9 -102 #ffec8a fill #b59aa8 line 1.3
	M -14 -120 L 0 -136 14 -120 -14 -120 M -17 -103 L 17 -103 16 -98 -16 -98 -17 -103 #f5968c fill #cf7f7c line 1.3
	M -56 14 Q -50 -10 -30 -8 -16 -24 6 -17 34 -22 42 -4 58 -2 62 14 0 20 -56 14 #cfc8dc fill #9f96bc60 shade 3 1.3 -55 20 #9c95b8 line 1.4 `
	parasol doodle = `
	M -26 10 L 40 16 52 4 -10 0 -26 10 #a9d4f2 fill #ffffffb0 shade 6 2.4 60 30
	M 0 6 L 0 -58 #b99c84 line 2.6
	M -42 -44 C -36 -78 36 -78 42 -44 Q 28 -51 15 -44 0 -51 -15 -44 -28 -51 -42 -44 #f9a9a0 fill #d9837c line 1.4
	M -15 -45 Q -13 -62 0 -69 13 -62 15 -45 0 -52 -15 -45 #fffdf6 fill `
	sandcastle doodle = `
	M 0 -44 L 0 -62 #b99c84 line 1.5 M 0 -62 L 13 -57 0 -52 #7fbcec fill
	M -32 2 L -30 -30 -24 -30 -24 -25 -19 -25 -19 -30 -13 -30 -13 -18 -10 -18 -9 -44 9 -44 10 -18 13 -18 13 -30 19 -30 19 -25 24 -25 24 -30 30 -30 32 2 -32 2
	#f5d08e fill #c99d5a line 1.4 M -6 2 C -6 -15 6 -15 6 2 oval 0 -32 2 3 #d1a462 fill `
	gull doodle = `
	M -30 -4 Q -16 -22 0 0 14 -24 32 -8 16 -12 6 6 L -5 6 Q -16 -10 -30 -4 #ffffffe0 fill #7fa6c4 line 1.3
	M -9 4 L -16 6 -8 8 #f7b65a fill oval 0 5 9 4 #ffffff fill #7fa6c4 line 1.2 `
	starfish doodle = ` jitter .3 star 0 0 17 7 5 #d9683f line 5 #ff9f6b fill line 2.4 oval 0 -6 1 1 oval -5 1 1 1 oval 5 1 1 1 #fff0d6 fill `
	shell    doodle = ` jitter .2 M -3 0 L -11 -9 Q -10 -18 0 -18 10 -18 11 -9 L 3 0 -3 0 M 0 -2 L 0 -16 M -1 -2 L -6 -14 M 1 -2 L 6 -14 #ffe0e0 fill #d98a94 line 1.2 `
	crab     doodle = ` jitter .2
	M -8 -5 L -14 0 M 8 -5 L 14 0 M -5 -3 L -8 0 M 5 -3 L 8 0 M -8 -9 Q -16 -10 -15 -17 M 8 -9 Q 16 -10 15 -17 M -3 -12 L -4 -17 M 3 -12 L 4 -17 #e07a62 line 1.7
	oval 0 -8 10 6 oval -15 -19 3.4 3.4 oval 15 -19 3.4 3.4 #f58f76 fill oval -4 -18 1.5 1.5 oval 4 -18 1.5 1.5 #7a4a4a fill `
	lifebelt doodle = ` jitter .2 oval 0 0 17 17 ink 14 #fffaee line 9
	M -5 -16 L 5 -16 M -5 16 L 5 16 M -16 -5 L -16 5 M 16 -5 L 16 5 #f2614f line 8 `
	rope doodle = ` jitter .3 M -32 -8 Q 0 2 32 -10 M -32 0 Q 0 10 32 -2 M 8 4 Q 14 18 8 28 ink 7.6 #f1d49c line 4.4 `
)
