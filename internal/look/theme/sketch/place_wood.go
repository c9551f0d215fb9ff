package sketch

// wood is an autumn sunset among the pumpkins.
var wood = place{
	skyColor: 0xffd9b8ff, landColor: 0xf3c98cff,
	sky: `
	rect 3 3 w-3 .55h ~ff9f9428 shade 7 8 -20 120
	rect 3 3 w-3 .36h ~f58aa82c shade 6 6 -26 100
	rect 3 3 w-3 .18h ~c583cc34 shade 5 4 -18 80
	rect 4 .52h w-4 h ~fff0a044 shade 7 9 -10 120
	rect 1 1 w-1 .8h ~ffffff38 shade 9 .9 -27 28`,
	speck: `M 0 0 Q 10 -2 24 0 #a0485024 line .9`, specks: 0.6,
	far: `at 0 h 0 1
	M -2 0 L -2 -150 Q .03w -196 .09w -164 .14w -214 .21w -168 .27w -190 .31w -150 .37w -176 .43w -140 .5w -168 .56w -142
	.62w -192 .69w -160 .75w -216 .82w -172 .88w -204 .93w -166 .97w -186 w+2 -170 L w+2 0 -2 0
	~f2b8b4 fill ~d98ca048 shade 4 1.8 -58 40 ~cf8c9c90 line 1.4
	M .14w -90 L .14w -160 M .27w -90 L .27w -140 M .62w -90 L .62w -146 M .75w -90 L .75w -168 M .88w -90 L .88w -156 ~cf8c9c70 line 3`,
	near: `at 0 h 0 1
	M -2 0 L -2 -84 C .2w -110 .34w -72 .52w -84 .7w -98 .86w -108 w+2 -86 L w+2 0 -2 0
	~f3c98c fill ~de9a5a58 shade 4 2 -62 36 ~c9925ea0 line 1.4
	at .1w h-72 -2 1.25 #f9b070` + oak + `at .3w h-78 4 .72 #f7d470` + oak + `at .9w h-76 2 1.4 #f59a86` + oak + `
	at .9w-22 h-137 0 1` + owl + `at .54w h-56 -4 1` + scarecrow + `at 0 h 0 1
	M -2 0 L -2 -36 C .2w -22 .4w -50 .6w -40 .76w -30 .9w -34 w+2 -44 L w+2 0 -2 0
	~e6c088 fill ~c48f5660 shade 3.6 1.8 -20 30 ~b98a58a0 line 1.4
	at .22w h-24 -6 1` + pumpkin + grin + `at .22w+38 h-20 8 .6` + pumpkin + `at .7w h-26 5 1.25` + pumpkin + grin + `at .7w-42 h-22 -8 .7` + pumpkin,
	sun: `oval 0 0 60 60 #fff0b040 fill oval 0 0 51 51 fill
	oval 0 0 41 41 #ffc478 fill #ff8f5a80 shade 3.4 2 -40 40 #ee9156 line 2
	oval -23 9 7 4 oval 23 9 7 4 #f5706a70 fill
	M -21 -4 Q -14 3 -7 -4 M 7 -4 Q 14 3 21 -4 #b9622a line 2.2 oval 0 16 5 6.5 #c96a44 fill`,
	glow: `~f58ab0`,
	life: `( at -26 6 0 .6` + bat + `at 18 -12 10 .45` + bat + `
	| at -34 -12 40 .8 #f7c04e` + leaf + `at 22 10 -70 .7 #ee8460` + leaf + `
	| at -40 8 110 1 #f59a4c` + leaf + `at 0 0 0 1 M -20 8 C 10 20 40 0 28 -14 16 -22 12 4 62 -6 #ffffff90 line 1.5 )`,
	ground: `at 24 0 -6 1` + toadstool + `at 42 0 10 .6` + toadstool + `at 90 -6 70 .7 #ee8460` + leaf + `at 138 0 0 .55` + pumpkin + `
	at 186 -6 -80 .7 #f7c04e` + leaf + `at 218 0 0 1 M -4 0 L -9 -12 M 0 0 L -1 -16 M 4 0 L 9 -11 ~b98a58 line 1.8`,
	onPipes: `( at 3 8 0 .014w` + cobweb + `at .5w h-56 24 .02w #f59a4c` + leaf + `
	| at .5w 70 0 .014w` + pumpkin + grin + `at .4w h-40 -30 .016w #f7c04e` + leaf + `at .62w h-84 40 .016w #ee6450` + leaf + `
	| at .42w 44 -20 .018w #ee6450` + leaf + `at .6w 96 50 .016w #f7c04e` + leaf + `at .5w h-48 0 .014w` + spider + `)`,
	onCaps: `at .56w .5h 76 .034h #f59a4c` + leaf,
}

// An oak and a leaf take the colour that was picked last.
const (
	oak doodle = `
	M -30 -56 C -62 -56 -60 -94 -38 -96 -44 -128 -8 -136 2 -120 20 -140 50 -120 40 -98 66 -90 56 -54 30 -56 Q 0 -46 -30 -56
	fill #dd6f4a48 shade 3.4 1.6 -50 24 #cf8060 line 1.3
	M -9 4 Q -3 -24 -5 -48 L -22 -74 -2 -58 2 -90 6 -58 24 -76 6 -46 Q 4 -22 11 4 L -9 4 #bd9078 fill #a87c68 line 1.2
	M -5 -34 L -30 -42 line 3 `
	leaf doodle = ` jitter .2 M 0 10 L -11 6 -8 2 -14 -6 -6 -5 -5 -10 -3 -8 0 -16 3 -8 5 -10 6 -5 14 -6 8 2 11 6 0 10 fill
	M 0 16 L 0 -8 M 0 6 L -7 -1 M 0 6 L 7 -1 #a85a3cb0 line 1.1 `
	owl doodle = ` jitter .2 M -9 -24 L -4 -20 4 -20 9 -24 C 16 8 -16 8 -9 -24 #c9a58c fill #9c7864 line 1.2
	oval -4 -14 4 4 oval 4 -14 4 4 #fffaee fill oval -4 -14 1.5 1.5 oval 4 -14 1.5 1.5 #7a5a50 fill M -2 -10 L 0 -6 2 -10 #f2a93b fill `
	scarecrow doodle = `
	M 0 4 L 0 -60 M -36 -52 L 36 -52 #b08a6c line 3
	M -30 -52 L -41 -58 M -30 -52 L -41 -46 M 30 -52 L 41 -58 M 30 -52 L 41 -46 #e8b84e line 2
	M -29 -58 L 29 -58 29 -45 12 -44 15 -18 6 -23 0 -17 -6 -23 -15 -18 -12 -44 -29 -45 -29 -58 #aab4e0 fill #8890c4 line 1.3
	rect 1 -38 9 -30 #f59a8c fill oval 0 -70 12 12 #fff0c8 fill #c9a070 line 1.3
	oval -4 -71 .7 .7 oval 4 -71 .7 .7 M -5 -65 Q 0 -61 5 -65 #a87c68 line 1.5
	M -21 -76 L -9 -81 2 -102 10 -81 21 -78 -21 -76 #b894c4 fill #9a78ac line 1.3 `
	pumpkin doodle = ` jitter .3 M 0 -28 Q 0 -35 5 -37 #7f9c54 line 3.6
	M 0 -27 C -30 -38 -30 6 0 -1 30 6 30 -38 0 -27 #ffa852 fill #d9803c line 1.4
	M -3 -27 Q -16 -14 -4 -1 M 3 -27 Q 16 -14 4 -1 #d9803c90 line 1.2 `
	grin doodle = ` M -13 -16 L -8 -23 -4 -16 -13 -16 M 13 -16 L 8 -23 4 -16 13 -16 M -13 -11 L -5 -9 -3 -12 0 -9 13 -11 Q 0 3 -13 -11 #fff6b0 fill #b9622a line .9 `
	bat  doodle = ` jitter .3 M 0 -4 L -4 -10 -6 -3 Q -16 -16 -30 -4 -22 -4 -20 4 -13 -1 -9 7 -4 4 0 10 4 4 9 7 13 -1 20 4 22 -4 30 -4 16 -16 6 -3 L 4 -10 0 -4 #a8749cc0 fill `

	toadstool doodle = ` jitter .2 M 0 0 L 0 -12 #fff4dc line 5 M -12 -11 C -10 -27 10 -27 12 -11 L -12 -11 #f0766a fill #c9605a line 1.1
	oval -5 -15 1.8 1.8 oval 2 -19 1.8 1.8 oval 6 -14 1.4 1.4 #fffaee fill `
	cobweb doodle = ` jitter .2 M 0 0 L 60 8 M 0 0 L 50 36 M 0 0 L 28 56 M 0 0 L 3 64
	M 22 3 Q 16 7 18 13 11 13 10 20 5 18 1 23 M 40 5 Q 30 13 34 24 21 24 19 38 10 33 2 43 M 56 7 Q 43 18 47 34 30 34 26 52 14 47 3 60 #fffaeee0 line 1.2 `
	spider doodle = ` jitter .2 M 0 -70 L 0 0 #fffaee line 1.2
	M -16 -6 Q -8 -12 0 0 8 -12 16 -6 M -18 3 Q -9 -5 0 0 9 -5 18 3 M -14 12 Q -9 2 0 0 9 2 14 12 ink 1.5
	oval 0 0 8 8 #6a4a8c fill ink 1.4 oval -3 -1 2.2 2.2 oval 3 -1 2.2 2.2 #ffffff fill `
)
