package pixel

type setID int

// The sets of sprites. A platform bakes them in this order, so what the title screen shows comes first.
const (
	twinkles setID = iota
	bird
	logo
	titleFont
	smallFont
	digits
	feathers
	flagpole
	pennant
	goldPennant
	headlineFont
	panel
	confetti
	laurel
	noMedal // the medals are in the order of scene.Medal
	bronzeMedal
	silverMedal
	goldMedal
	platinumMedal
	countdownDigits
	setCount
)

var recipes = [setCount]recipe{
	twinkles:        {twinkleArt, skyPalette, artPixel, hazy},
	bird:            {birdArt, birdPalette, artPixel, birdSized | rimmed},
	logo:            {logoArt, headlinePalette, 5, outlined | paged},
	titleFont:       {headlineFontArt, headlinePalette, 8, lettering}, // for a brand's title
	smallFont:       {smallFontArt, textPalette, 3.5, lettering},
	digits:          {digitArt, textPalette, 4, lettering},
	feathers:        {featherArt, birdPalette, artPixel, 0},
	flagpole:        {flagpoleArt, flagPalette, artPixel, 0},
	pennant:         {pennantArt, flagPalette, artPixel, 0},
	goldPennant:     {pennantArt, goldFlagPalette, artPixel, 0},
	headlineFont:    {headlineFontArt, headlinePalette, 5, lettering},
	panel:           {panelArt, panelPalette, artPixel, paged},
	confetti:        {confettiArt, confettiPalette, 5, paged},
	laurel:          {laurelArt, confettiPalette, artPixel, paged},
	noMedal:         {medalArt + questionArt, noMedalPalette, 4, paged | even},
	bronzeMedal:     {medalArt + eggArt, bronzePalette, 4, paged | even},
	silverMedal:     {medalArt + quillArt, silverPalette, 4, paged | even},
	goldMedal:       {medalArt + starArt, goldPalette, 4, paged | even},
	platinumMedal:   {medalArt + crownArt, platinumPalette, 4, paged | even},
	countdownDigits: {digitArt, headlinePalette, 7, lettering},
}
