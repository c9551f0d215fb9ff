package sketch

// meadow is the first page: a fine morning, with Ghosty's house on a hill.
var meadow = place{
	skyColor: 0xcde9f7ff, landColor: 0xcfe8c4ff,
	sky: `
	rect 3 3 w-3 .7h ~8fcbf020 shade 7 7 -24 110
	rect 3 3 w-3 .45h ~7fc0ee20 shade 5 4 -30 90
	rect 3 3 w-3 .2h ~6fb5ea22 shade 5 3 -20 70
	rect 6 .6h w-6 h ~fffaee30 shade 8 10 -16 120
	rect 6 .72h w-6 h ~fff4d640 shade 7 8 -12 120
	rect 1 1 w-1 h ~ffffff38 shade 8 .9 -27 26`,
	speck: `M 0 0 Q 10 -2 24 0 #41638f2c line .9`, specks: 1,
	far: `
	at 0 h 0 1
	M 0 0 L 0 -96 C .1w -150 .2w -140 .33w -92 .45w -60 .55w -150 .72w -146 .86w -144 .92w -100 w -104 L w 0 0 0
	~c3d3ee fill ~98a8e048 shade 4 1.8 -58 40 ~8a9ccf90 line 1.4
	at .72w h-142 2 1` + hauntedHouse,
	near: `
	at 0 h 0 1
	M 0 0 L 0 -52 C .12w -40 .22w -92 .38w -84 .55w -76 .6w -38 .76w -48 .88w -56 .94w -76 w -70 L w 0 0 0
	~cfe8c4 fill ~8fc98a58 shade 4 2 -62 36 ~79b08090 line 1.4
	at .33w h-80 -4 1` + tree + `at .33w+34 h-76 5 .7` + tree + `at .93w h-62 3 .85` + tree + `
	at 0 h 0 1
	M 0 0 L 0 -30 C .15w -48 .3w -16 .5w -24 .7w -36 .85w -22 w -28 L w 0 0 0
	~dff0b4 fill ~a9d26c70 shade 3.6 1.8 -66 24 ~8db86690 line 1.4
	at .56w .5h -6 1` + bird + `at .56w+30 .5h-16 8 .7` + bird,
	sun:  `at 0 0 -8 .95 ` + smilingSun,
	glow: `~ffe08a`,
	life: `( at 0 0 0 .5 #ffffff80 | at 0 0 0 .72 #ffffffa8 | #ffffffd0 )` + cloud,
	ground: `at 18 0 0 1` + tuft + `at 52 0 8 1` + daisy + `at 92 0 0 .7` + tuft + `at 146 0 0 1.1` + tuft +
		`at 170 0 -8 .8` + daisy + `at 208 0 0 .6` + tuft,
	onPipes: `( at .5w 90 0 .014w` + ivy + `at .52w h-52 30 .014w` + ladybird + `
	| at .5w h-64 -32 .014w` + plaster + `
	| at .55w 48 -24 .014w` + ladybird + `at .5w h-90 180 .014w` + ivy + `)`,
}

const smilingSun doodle = `
	star 0 0 58 38 12 #ffe27a fill #f2a93b line 1.6
	oval 0 0 42 42 #ff9f4360 shade 3 1.2 -50 20
	oval 0 0 34 34 #ffe680 fill #ffc93390 shade 3.4 2 -40 40 #f2a93b line 2
	oval -19 7 6 4 oval 19 7 6 4 #ff8a7080 fill
	M -17 -3 Q -12 -10 -7 -3 M 7 -3 Q 12 -10 17 -3 M -9 9 Q 0 20 9 9 #b9722a line 2.2`

const cloud doodle = `
	M -52 22 C -76 22 -76 -8 -50 -6 -54 -26 -28 -32 -20 -19 -14 -42 26 -40 26 -14 38 -24 56 -14 51 0 74 -2 76 24 50 22 Q 0 27 -52 22
	fill #7fa6d480 line 1.5
	M -60 10 Q 0 16 62 10 L 52 20 -52 20 -60 10 #7fa6d448 shade 3 1.2 -50 20 `

const hauntedHouse doodle = `
	M -30 2 L -28 -32 6 -32 8 -58 28 -58 30 2 -30 2 #dcd5f2 fill #a79bd850 shade 3 1 -70 30 #8a86c4 line 1.4
	M -36 -31 L -22 -52 -18 -52 -19 -61 -11 -61 -11 -52 7 -52 6 -31 -36 -31
	M 2 -57 Q 15 -68 21 -90 24 -68 34 -57 L 2 -57 #aaa2dc fill #8a86c4 line 1.4
	rect -21 -23 -11 -13 oval 18 -44 4 5 rect 14 -24 23 -14 #fff0a0 fill #8a86c4 line 1.2
	M -5 1 C -6 -21 8 -21 7 1 #9a94cf fill
	M -15 -66 C -24 -76 -4 -76 -14 -86 Q -19 -92 -26 -90 #ffffffc0 line 2.4 `

const tree doodle = `
	M 0 2 L 0 -24 #b99c84 line 4
	M -12 -16 C -26 -20 -20 -36 -12 -35 -12 -52 12 -52 12 -36 24 -36 24 -16 11 -17 Q 0 -11 -12 -16
	#b3dcab fill #74b88070 shade 3 1.4 -50 20 #79b080 line 1.3
	oval -7 -27 2.2 2.2 oval 4 -36 2.2 2.2 oval 9 -23 2.2 2.2 #f59a8c fill `

const bird doodle = ` M -11 -2 Q -5 -8 0 1 5 -8 11 -3 #6f8fb8b0 line 1.5 `

const (
	tuft  doodle = ` M -7 0 Q -7 -6 -11 -10 M -2 0 Q -2 -9 -4 -15 M 2 0 Q 3 -8 7 -12 M 6 0 Q 8 -4 12 -6 ~5fa851 line 1.8 `
	daisy doodle = ` M 0 0 Q -2 -6 0 -12 ~5fa851 line 1.8 star 0 -14 4.6 2 6 #f58fa3 line 2.4 oval 0 -14 2 2 #ffe27a fill `
)

const (
	ivy doodle = `
	M 6 62 C -30 40 26 14 -4 -10 -18 -24 -6 -44 6 -50 #24753c line 1.8
	M -5 46 Q -24 52 -22 34 -8 32 -5 46 M 3 16 Q 10 -2 23 10 16 24 3 16 M -9 -17 Q -26 -14 -24 -31 -10 -32 -9 -17
	M 6 -50 Q 8 -66 22 -62 22 -48 6 -50 #c8ee8c fill #24753c line 1.5 `
	plaster doodle = `
	M -17 -8 L 17 -8 C 27 -8 27 8 17 8 L -17 8 C -27 8 -27 -8 -17 -8 #f8d2a6 fill ink 1.6
	rect -7 -7 7 7 #fffaee fill `
	ladybird doodle = `
	jitter .2 M -12 -4 L 12 5 M 12 -4 L -12 5 M -9 11 L 0 3 9 11 M -5 -16 L 0 -9 5 -16 ink 1.3
	oval 0 -8 2 2 ink 6
	oval 0 2 9 10 #f2614f fill ink 1.6
	oval -4 -1 1 1 oval 4 1 1 1 oval -3 6 1 1 oval 3 7 1 1 M 0 -8 L 0 12 ink 1.6 `
)
