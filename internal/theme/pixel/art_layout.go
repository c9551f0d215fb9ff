package pixel

// Where the pictures of the landscape stand, from back to front, in art pixels.

// once is a prop's distance to its next copy when there should be none in sight.
const once = 8000

// The period of a layer that scrolls must be a multiple of the distances between its props' copies,
// and its height must be that of its tallest prop.
const (
	townPeriod, townHeight   = 192, 52
	hedgePeriod, hedgeHeight = 192, 24
	groundPeriod             = 192
	foothillsHeight          = 40
	depthsPeriod             = 96 // downward
)

var daySkyProps = []prop{{sunArt, 118, 190, once}}

var nightSkyProps = []prop{{moonArt, 118, 190, once}}

var horizonProps = []prop{
	{cloudBankArt, -20, 88, 150},
	{cloudBankArt, 50, 76, 150},
	{mountainArt, 60, 84, 230},
	{mountainArt, -30, 72, 170},
	{mountainArt, 20, 62, 130},
	{hillArt, 0, 50, 110},
	{hillArt, 50, 46, 110},
}

// sideSkyProps hang beside the field, where nothing drifts.
var sideSkyProps = []prop{
	{largeCloudArt, -150, 160, 410},
	{middleCloudArt, -90, 122, 330},
	{smallCloudArt, -170, 112, 200},
}

var townProps = []prop{
	{farTownArt, 0, 34, 64},
	{gableArt, 8, 28, 192},
	{clockTowerArt, 30, 48, 192},
	{cottageArt, 40, 22, 192},
	{gableArt, 62, 25, 192},
	{domeArt, 88, 36, 192},
	{cottageArt, 76, 18, 192},
	{gableArt, 112, 27, 192},
	{cottageArt, 126, 20, 192},
	{windmillArt, 156, 40, 192},
	{cottageArt, 178, 19, 192},
}

var hedgeProps = []prop{
	{poplarArt, 20, 23, 96},
	{poplarArt, 28, 18, 192},
	{bushArt, 0, 12, 48},
	{bushArt, 22, 9, 64},
	{bushArt, 40, 7, 32},
}

var groundProps = []prop{
	{turfArt, 0, 0, 16},
	{gritArt, 3, -15, 48},
	{gritArt, 26, -29, 64},
	{pebbleArt, 22, -17, 96},
	{pebbleArt, 56, -30, 64},
}

// The trees' props lie x away from the field.
var leftTreeProps = []prop{
	{birdhouseArt, 34, 140, once},
	{branchArt, 15, 150, once},
	{leavesArt, 50, 166, once},
	{leavesArt, 84, 244, once},
	{leavesArt, 58, 230, once},
	{leavesArt, 28, 218, once},
	{leavesArt, 0, 210, once},
	{leavesArt, 34, 240, once},
	{leavesArt, 0, 234, once},
	{toadstoolArt, 20, 8, once},
}

var rightTreeProps = []prop{
	{lanternArt, 38, 112, once},
	{branchArt, 15, 122, once},
	{leavesArt, 50, 138, once},
	{leavesArt, 92, 248, once},
	{leavesArt, 62, 234, once},
	{leavesArt, 30, 222, once},
	{leavesArt, 0, 214, once},
	{leavesArt, 34, 244, once},
	{leavesArt, 0, 238, once},
}

// The props below the field are measured from its bottom.
var bedrockProps = []prop{{bedrockArt, 0, 0, 32}}

var buriedProps = []prop{
	{stoneArt, 4, -12, 53},
	{stoneArt, 44, -38, 71},
	{stoneArt, 20, -66, 59},
	{stoneArt, 0, -88, 67},
	{fossilArt, 14, -21, 170},
	{gemArt, 128, -18, 170},
	{shellArt, 78, -26, 170},
	{chestArt, 104, -50, 170},
	{gemArt, 24, -52, 170},
	{shellArt, 60, -76, 170},
}
