package sketch

import "example.com/flappy/internal/gfx"

// A doodle is a drawing written as words with white space between them. Capitals trace a shape:
//
//	M x y                   move; then L, Q and C continue, as in SVG
//	R left top right bottom a rectangle
//	O x y rx ry             an oval
//	S x y outer inner tips  a star
//	"TWO_WORDS              lettering, 12 high and centred; a lone " is the cell's own character
//
// Other words paint the shape or prepare to. After painting, a capital starts a new shape.
//
//	#rrggbb or #rrggbbaa         pick a colour
//	fill                         fill with it
//	line width                   trace with it
//	shade gap width angle length scribble with it, in strokes of about that length
//	ink width                    trace in ink, with a line that swells and thins
//	by x y                       move the shape
//	at x y angle scale           put the origin here from now on
//	jitter amount                set how much the hand shakes
//	undulate amount              ripple what is below the origin, a step further in each cell
//	( first | second )           what only the first cell does, and only the second
//
// Only a closed shape can be shaded. Angles are clockwise degrees. Numbers may use the artist's
// width and height, as in w-4 or .5h+10.
type doodle = string

// operands are the numbers that follow a word. There is room for the longest curve.
type operands [64]float64

// draw carries out a doodle.
func (a *artist) draw(d doodle) {
	var n operands
	command, count, start, option := "", 0, 0, a.cell
	for end := 0; end <= len(d); end++ {
		if end < len(d) && d[end] > ' ' {
			continue
		}
		word := d[start:end]
		start = end + 1
		switch {
		case word == "":
		case word == "(":
			option = 0
		case word == "|":
			option++
		case word == ")":
			option = a.cell
		case option != a.cell:
		case '-' <= word[0] && word[0] <= '9' || word[0] == 'w' || word[0] == 'h':
			n[count] = a.number(word)
			count++
		default:
			a.obey(command, &n, count)
			command, count = word, 0
		}
	}
	a.obey(command, &n, count)
}

// obey tells commands apart by their first letter.
func (a *artist) obey(command string, n *operands, count int) {
	if command == "" {
		return
	}
	verb := command[0]
	if a.painted && verb <= 'Z' && verb != '#' {
		a.shape, a.painted = a.shape[:0], false
	}
	switch verb {
	case 'M':
		a.add(n[0], n[1], true)
	case 'L':
		a.curves(n, count, 1)
	case 'Q':
		a.curves(n, count, 2)
	case 'C':
		a.curves(n, count, 3)
	case 'R':
		a.add(n[0], n[1], true)
		a.curves(&operands{n[2], n[1], n[2], n[3], n[0], n[3], n[0], n[1]}, 8, 1)
	case 'O':
		a.ring(n[0], n[1], n[2], n[3], 1, 14+int(n[2]))
	case 'S':
		a.ring(n[0], n[1], n[2], n[2], n[3]/n[2], 2*int(n[4]))
	case '"':
		a.letter(command[1:])
	case '#':
		a.color = parseColor(command[1:])
	case 'f':
		a.paint(a.color, 0, 0)
	case 'l':
		a.paint(a.color, n[0], 0)
	case 'i':
		// The two passes part and meet.
		a.paint(inkColor, 0.85*n[0], 0)
		a.paint(inkColor, 0.85*n[0], 1.6)
	case 's':
		a.shade(n[0], n[1], n[2], n[3])
	case 'b':
		a.shift(0, n[0], n[1])
	case 'a':
		a.at(n[0], n[1], n[2], n[3])
	case 'j':
		a.jitter = n[0]
	case 'u':
		a.ripple = n[0]
	}
}

// number reads a sum of terms such as 12, -.5, w and .3h.
func (a *artist) number(word string) float64 {
	sum, term, sign, place := 0.0, 0.0, 1.0, 0.0
	for i := range len(word) {
		switch c := word[i]; c {
		case '+', '-':
			sum, term, place = sum+sign*term, 0, 0
			sign = ',' - float64(c) // the comma lies between plus and minus
		case '.':
			place = 1
		case 'w', 'h':
			if term == 0 {
				term = 1
			}
			if c == 'w' {
				term *= a.width
			} else {
				term *= a.height
			}
		default:
			if place /= 10; place == 0 {
				term = 10*term + float64(c-'0')
			} else {
				term += place * float64(c-'0')
			}
		}
	}
	return sum + sign*term
}

func parseColor(hex string) gfx.Color {
	var color gfx.Color
	for i := range len(hex) {
		digit := hex[i] - '0'
		if hex[i] >= 'a' {
			digit = hex[i] - 'a' + 10
		}
		color = color<<4 | gfx.Color(digit)
	}
	if len(hex) == len("rrggbb") {
		color = color<<8 | 0xff
	}
	return color
}
