package scene

// Sight is what a bot was told at the moment of a frame, and what it answered.
type Sight struct {
	Y, Speed, Ahead, Above, Below, Then Measure

	Flap   bool
	Answer string
}

// Measure is one number of a [Sight].
type Measure struct {
	Value float64 // down and right are positive
	Label string  // its name and its value
}
