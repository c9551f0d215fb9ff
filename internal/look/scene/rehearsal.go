package scene

import "example.com/flappy/sim"

// Rehearsal returns the nth of some frames that between them use the sprites of a first run, in about
// the order and the numbers in which it needs them. A platform can get those ready while the title shows,
// and those of a later place as it comes near.
func Rehearsal(rules *sim.Rules, margin float64, place Place, nth int) (frame Frame, ok bool) {
	const flying, crashed = 12, 6
	frame = Postcard(rules, place)
	frame.Plain, frame.Score, frame.Best = false, 1, 1

	// Each frame is a cell further in an animation, and a twelfth of the way further to the next pipe.
	step := float64(nth) / flying
	frame.Time, frame.Scroll, frame.SinceScore = step+0.01, step*float64(rules.FieldWidth), step
	frame.Journey.Progress, frame.Flag = Wrap(step, 1), Flag{Score: 1, X: float64(rules.FlyerX), SincePassed: LongAgo}
	if nth == flying-1 && place > 0 {
		frame.Journey.Leaving = 0.5
	}
	frame.Flyer.SinceFlap, frame.Flyer.Speed = step/2, step*float64(rules.FastestFall)
	posterPipes := frame.Pipes // tuned rules may leave it none
	frame.Pipes = nil
	for x := -margin - Wrap(step, 1)*float64(rules.PipeSpacing); x < float64(rules.FieldWidth)+margin && len(posterPipes) > 0; x += float64(rules.PipeSpacing) {
		pipe, shift := posterPipes[0], x-posterPipes[0].UpperCap.X
		pipe.Index = place.Score() + (nth+len(frame.Pipes))%PointsPerMedal
		for _, box := range [...]*Box{&pipe.UpperBody, &pipe.UpperCap, &pipe.LowerCap, &pipe.LowerBody} {
			box.X += shift
		}
		frame.Pipes = append(frame.Pipes, pipe)
	}

	if since := nth - flying; since >= 0 {
		frame.Mode, frame.Result.Celebrate = GameOver, true
		frame.Flyer.Crash, frame.Flyer.SinceCrash = sim.HitFloor+sim.Crash(since%2), 0.05+0.15*float64(since)
	}
	return frame, nth < flying || place == 0 && nth < flying+crashed
}
