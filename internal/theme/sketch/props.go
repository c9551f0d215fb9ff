package sketch

// The things on the desk, each about its own middle.

// crayon takes the colour that was picked last.
const crayon doodle = `
	M -62 -10 L 44 -10 46 -7 66 -3 Q 69 0 66 3 L 46 7 44 10 -62 10 Q -65 0 -62 -10 drop fill ink 2
	R -50 -10.5 34 10.5 #ffffff60 fill ink 1.6
	R -62 4 44 10 #262a4524 fill
	M -42 -10 L -39 -5 -43 0 -39 5 -42 10 M 25 -10 L 28 -5 24 0 28 5 25 10 ink 2.2
	O -7 0 20 5.4 #262a45c8 fill
	M -19 0 Q -16 -4 -13 0 -10 4 -7 0 -4 -4 -1 0 2 4 5 0 #fffaee line 1.3
	M 49 -3.6 L 61 -1.6 #ffffff90 line 1.6`

const pencil doodle = `
	M -104 -8 L 80 -8 110 0 80 8 -104 8 C -113 8 -113 -8 -104 -8 drop #f7dfb9 fill
	M -80 -8 L 80 -8 Q 86 -5 80 -3 87 0 80 3 86 5 80 8 L -80 8 Z #ffc933 fill ink 1.6
	R -80 3 80 8 #e08a1e90 fill
	M -80 -3 L 80 -3 M -80 3 L 80 3 #9a5c1480 line 1
	M -94 -8 L -104 -8 C -113 -8 -113 8 -104 8 L -94 8 #f794a4 fill ink 1.8
	R -95 -8.5 -79 8.5 #c9d2dd fill M -90 -8 L -90 8 M -84 -8 L -84 8 R -95 -8.5 -79 8.5 ink 1.4
	M 99 -3 L 110 0 99 3 Z #262a45 fill
	M 80 -8 L 110 0 80 8 ink 1.8`

const eraser doodle = `
	M -28 -20 L 34 -20 34 20 -28 20 C -42 20 -42 -20 -28 -20 drop #f9a3b1 fill #d9647c50 shade 4 1.4 -50 20 ink 2
	R -8 -21 36 21 #4f7fd0 fill ink 2
	R -7 -7 35 7 #fffaee fill
	M 1 0 L 27 0 ink 2
	M -50 14 Q -54 17 -51 21 M -46 28 L -41 30 M -57 2 L -58 -2 #f9b8c2 line 3`

// cocoa is a mug from above, in which a marshmallow ghost floats.
const cocoa doodle = `
	O 0 0 68 68 drop #fffaee fill ink 2
	O 0 0 60 60 #5db7b0 line 2.4
	M 40 -10 L 70 -10 C 82 -10 82 10 70 10 L 40 10 drop #5db7b0 fill ink 2
	O 0 0 48 48 drop fill ink 2.2
	O 0 0 41 41 #e4f4ef fill
	O 0 0 37 37 #82502f fill #5c331c60 shade 4 1.6 -60 30 ink 1.4
	M -28 -8 Q -24 -24 -8 -28 #c9966b line 2.6
	M -15 14 C -20 -24 20 -24 15 14 Q 11 21 7 14 3 22 -1 15 -8 22 -15 14 #fffaee fill
	O -5 -2 2 3 O 6 -2 2 3 O .5 6 2 1.6 #5c331c fill`

const stickyNote doodle = `
	M -56 -54 L 56 -54 Q 55 20 60 54 L -54 56 Q -57 0 -56 -54 drop #ffe97d fill ink 1.6
	R -55 -53 55 -36 #e0b83030 fill
	M 0 32 C -58 -4 -20 -42 0 -14 20 -42 58 -4 0 32 #f2614fd0 shade 2.6 2.2 -50 60 #d8433a line 2.4`

const sticker doodle = `S 0 0 22 11 5 drop #fffaee line 7 #ffd23f fill ink 1.6`
