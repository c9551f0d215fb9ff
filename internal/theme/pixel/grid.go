package pixel

// art is the source of one or more pictures. See atlas.go for the format.
type art string

// blank is the letter of a transparent pixel.
const blank = '.'

// grid is one picture of an [art].
type grid struct {
	text          string // from the top left pixel on
	stride        int    // from a pixel to the one below it, in text
	width, height int
}

// grids returns the pictures in reading order.
func (a art) grids() []*grid {
	var grids []*grid
	for text := string(a); text != ""; {
		stride := 1
		for text[stride-1] != '\n' {
			stride++
		}
		if stride == 1 {
			text = text[1:]
			continue
		}
		height := 1
		for height*stride < len(text) && text[height*stride] != '\n' {
			height++
		}
		left := 0
		for x := range stride {
			if text[x] <= ' ' {
				grids = append(grids, &grid{text[left:], stride, x - left, height})
				left = x + 1
			}
		}
		text = text[height*stride:]
	}
	return grids
}

// grid returns the first picture.
func (a art) grid() *grid { return a.grids()[0] }

// at returns the letter of a pixel. Everything around the picture is blank.
func (g *grid) at(x, y int) byte {
	if uint(x) >= uint(g.width) || uint(y) >= uint(g.height) {
		return blank
	}
	return g.text[y*g.stride+x]
}

// run returns how many pixels of a letter start at x, y, or 0 if their run starts further left.
func (g *grid) run(letter byte, x, y int) int {
	length := 0
	for g.at(x-1, y) != letter && g.at(x+length, y) == letter {
		length++
	}
	return length
}

// redrawn returns a picture of the given size whose letters come from a function.
func redrawn(width, height int, letter func(x, y int) byte) *grid {
	text := make([]byte, width*height)
	for i := range text {
		text[i] = letter(i%width, i/width)
	}
	return &grid{string(text), width, width, height}
}

// outlined returns the picture with a line of the letter K around it, twice as thick below.
func (g *grid) outlined() *grid {
	return redrawn(g.width+2, g.height+3, func(x, y int) byte {
		if letter := g.at(x-1, y-1); letter != blank {
			return letter
		}
		for i := range 3 * 4 {
			if g.at(x-i%3, y-i/3) != blank {
				return 'K'
			}
		}
		return blank
	})
}

// stretched returns the picture at a larger size, by repeating its middle row and column.
func (g *grid) stretched(width, height int) *grid {
	return redrawn(width, height, func(x, y int) byte {
		return g.at(max(min(x, g.width/2), x-width+g.width), max(min(y, g.height/2), y-height+g.height))
	})
}
