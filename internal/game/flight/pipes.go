package flight

import (
	"math"

	"example.com/flappy/internal/look/scene"
	"example.com/flappy/sim"
)

const (
	// mostBeside is how many pipes are shown on each side of the field. That fills a window six times
	// as wide as it is high.
	mostBeside = 12
	// MostPipes is how many the widest field shows at the closest spacing, with those beside it.
	MostPipes = 32 + 2*mostBeside

	entranceTicks = 0.4 * sim.TicksPerSecond
)

// showPipes puts the pipes of a moment in a frame whose Scroll and Margin are set.
func (f *Flight) showPipes(frame *scene.Frame, moment float64) {
	rules := f.Run.Rules
	rules.FieldWidth += min(int(math.Ceil(frame.Margin)), mostBeside*rules.PipeSpacing)
	shift := scene.Pixels(f.Now.Distance(&rules)) - frame.Scroll

	pipes := frame.PipeRoom[:0]
	// The simulation forgets a pipe that has left the field.
	for index := max(0, f.Now.Score+1-mostBeside); index < f.Now.Score; index++ {
		then := sim.State{Tick: f.Now.Tick, Score: index, GapTop: int(f.passedGaps[index%mostBeside])}
		if pipe := then.NextPipe(&rules); pipe.UpperCap.Right <= 0 && scene.Pixels(pipe.UpperCap.Right)+shift > -frame.Margin {
			pipes = append(pipes, pipe)
		}
	}
	pipes = f.Now.AppendPipes(pipes, &rules)

	frame.Pipes, frame.PipeRoom = frame.Pipes[:0], pipes
	for i := range pipes {
		pipe := scene.PipeOf(&pipes[i], shift)
		if moment < entranceTicks && frame.Margin > 0 && rules.FirstPipeX >= f.Run.Rules.FieldWidth {
			if moment <= 0 {
				return
			}
			withdraw(&pipe, 1-moment/entranceTicks, float64(rules.FloorY))
		}
		frame.Pipes = append(frame.Pipes, pipe)
	}
}

// withdraw moves a pipe's halves part of the way into the ceiling and the floor. A wide window's first
// pipes slide out like this as the run starts, so that none stands behind the title.
func withdraw(pipe *scene.Pipe, share, floor float64) {
	share *= share * share // they slow down as they arrive
	up, down := share*(pipe.UpperCap.Y+pipe.UpperCap.H), share*(floor-pipe.LowerCap.Y)
	pipe.UpperBody.Y, pipe.UpperCap.Y = pipe.UpperBody.Y-up, pipe.UpperCap.Y-up
	pipe.LowerBody.Y, pipe.LowerCap.Y = pipe.LowerBody.Y+down, pipe.LowerCap.Y+down
}
