package sketch

// town is midnight over the rooftops, when ghosts are out.
var town = place{
	skyColor: 0x323c7cff, landColor: 0x3a3a70ff,
	sky: `
	rect 3 3 w-3 .55h ~1c225c40 shade 7 8 -22 120
	rect 3 3 w-3 .28h ~14184848 shade 5 5 -28 90
	rect 4 .48h w-4 h ~6a5cb434 shade 7 9 -12 120
	rect 4 .62h w-4 h ~b074b830 shade 7 8 -8 120
	rect 1 1 w-1 .8h ~c8d4ff1c shade 9 .9 -27 28`,
	speck: `star 0 0 2.6 1 4 #fff3b8c0 fill`, specks: 0.22,
	far: `at 0 h 0 1
	M -2 0 L -2 -150 .06w -150 .06w -178 .13w -178 .13w -136 .19w -136 .22w -204 .25w -136 .33w -136 .33w -164 .41w -164 .41w -128 .47w -128
	Q .52w -200 .57w -128 L .76w -128 .76w -170 .84w -170 .84w -146 .9w -146 .9w -190 .96w -190 .96w -140 w+2 -140 w+2 0 -2 0
	~45468c fill ~7c78c090 line 1.3
	rect .08w -168 .08w+4 -162 rect .1w -154 .1w+4 -148 rect .22w-2 -160 .22w+2 -152 rect .38w -152 .38w+4 -146 rect .52w-2 -146 .52w+2 -138
	rect .78w -158 .78w+4 -152 rect .81w -140 .81w+4 -134 rect .92w -178 .92w+4 -172 rect .94w -162 .94w+4 -156 #ffe680a0 fill
	at .67w h-60 0 1` + clockTower,
	near: `at .04w h 0 1.1` + house + `at .2w h 1 .86` + house + `at .52w h 0 .8` + house + `at .36w h -1 1.04` + house + `
	at .82w h 1 .9` + house + `at .97w h -1 1.14` + house + `at .36w+2 h-127 0 1` + cat + `
	at 0 h 0 1 M .52w -70 Q .67w -34 .82w -76 #8c88c8 line 1.2
	oval .57w -55 3.4 4.4 oval .72w -52 3.4 4.4 #ffd86b fill oval .62w -49 3.4 4.4 oval .77w -60 3.4 4.4 #ff9fb0 fill oval .67w -48 3.4 4.4 #8fdcf0 fill
	rect -2 -14 w+2 2 ~45457e fill ~7c78c0 line 1.2`,
	sun: `oval 0 0 62 62 #fff3b814 fill oval 0 0 52 52 fill
	oval 0 0 40 40 #f7e49c fill #e0b95a70 shade 3.4 1.6 -40 40 #d9b978 line 2
	oval -16 -23 7 5 oval 22 -17 4 4 oval 12 28 5 3.4 #dcc074 fill oval -23 10 6 4 oval 23 10 6 4 #ff9f9480 fill
	M -20 -2 Q -13 5 -6 -2 M 6 -2 Q 13 5 20 -2 M -6 14 Q 0 19 6 14 #a8844a line 2.2`,
	glow: `~a070d8`,
	life: `( at 0 0 0 .6 #8c8cd440` + cloud + `| at -24 0 -6 .7` + skyLantern + `at 30 -16 5 .45` + skyLantern + `| at 0 -4 5 1` + skyLantern + `)`,
	ground: `M 0 -12 L 240 -12 ~8c88c8 line 1.4 at 20 0 0 1` + railings + `at 80 0 0 1` + railings + `at 140 0 0 1` + railings + `at 200 0 0 1` + railings + `
	at 120 0 0 1 oval 0 -20 9 9 #ffe68038 fill M 0 0 L 0 -16 #a4a0d8 line 2 oval 0 -20 4 4.6 #ffe680 fill`,
	onPipes: `( at .5w 30 0 .014w` + fairyLights + `at .5w 74 0 .014w` + fairyLights + `at .5w h-58 0 .014w` + window + `
	| at .5w 58 0 .014w` + window + `at .5w h-44 0 .014w` + fairyLights + `
	| at .5w 40 0 .014w` + fairyLights + `at .5w h-90 0 .014w` + fairyLights + `at .5w h-46 0 .014w` + fairyLights + `)`,
	onCaps: `jitter .2 star .52w .52h .32h .15h 5 #ffe27a fill ink 1`,
}

const (
	house doodle = `
	rect 16 -122 27 -92 ~45457e fill ~7c78c0 line 1.2
	rect -36 -80 36 0 ~3a3a70 fill ~22224c60 shade 4 1.6 -60 30 ~7c78c0 line 1.3
	M -43 -78 L 0 -122 43 -78 -43 -78 ~5a4888 fill ~8c70b860 shade 5 1.2 0 14 ~8c80c8 line 1.3
	rect -25 -68 -9 -50 rect 9 -40 25 -22 oval 0 -95 5 5 #f7d06b fill rect 9 -68 25 -50 rect -25 -40 -9 -22 ~56589c fill
	M -17 -68 L -17 -50 M -25 -59 L -9 -59 M 17 -40 L 17 -22 M 9 -31 L 25 -31 ~3a3a70 line 1.5 `
	clockTower doodle = `
	rect -21 -150 21 60 ~54549c fill ~34347060 shade 4 1.6 -60 30 ~8c88cc line 1.3
	M -27 -150 Q -6 -170 0 -206 6 -170 27 -150 L -27 -150 ~6a549c fill ~9488d0 line 1.3
	oval 0 -124 15 15 #f7e49c fill M 0 -124 L 0 -135 M 0 -124 L -3 -131 #6a549c line 1.8
	M -5 -72 C -6 -96 6 -96 5 -72 #f7d06b fill `
	cat doodle = ` jitter .2 M -9 3 Q -12 -10 -5 -15 L -8 -29 -2 -25 3 -25 8 -29 6 -15 Q 12 -9 9 3 L -9 3 #1c1c44 fill #8c88c8 line 1
	M 8 1 C 24 2 12 -14 22 -16 #1c1c44 line 3 oval -3 -20 1.3 1.5 oval 3 -20 1.3 1.5 #ffe680 fill `
	skyLantern doodle = ` jitter .2 oval 0 0 26 26 #ffb86018 fill oval 0 0 19 19 fill
	M -7 13 C -22 -20 22 -20 7 13 L -7 13 #f7a860d0 fill oval 0 7 4.4 5 #fff0a8 fill `
	railings doodle = ` jitter .2 M -10 0 L -10 -17 M 5 0 L 5 -17 M 20 0 L 20 -17 M 35 0 L 35 -17 ~8c88c8 line 1.6 `

	fairyLights doodle = ` jitter .2 M -33 -8 Q 0 16 33 -2 ink 1.5
	oval -21 5 4 5.4 #ffe27a fill ink 1.1 oval -6 11 4 5.4 #ff8fa3 fill ink 1.1 oval 9 11 4 5.4 #8fdcff fill ink 1.1 oval 23 8 4 5.4 #fffaee fill ink 1.1 `
	window doodle = ` jitter .3 M -15 20 L -15 -6 C -15 -26 15 -26 15 -6 L 15 20 -15 20 #ffe27a fill ink 2
	M 0 -20 L 0 20 M -15 0 L 15 0 ink 1.5 rect -19 20 19 25 #fffaee fill ink 1.4 `
)
