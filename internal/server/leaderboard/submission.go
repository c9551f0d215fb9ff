package leaderboard

import (
	"crypto/sha256"
	"time"

	"example.com/flappy/internal/server/identity"
	"example.com/flappy/internal/server/verify"

	"example.com/flappy/replay"
	"example.com/flappy/sim"
)

// Submission is a run that has been verified and may rank. Only [Verify] makes one, so every score in a [Store]
// was worked out by the server and not reported by a client.
type Submission struct {
	Device    identity.Device // that sent it, or a [Visitor]
	Returning bool            // whether a visitor says that the name is theirs from an earlier turn
	Contact   string
	Sequence  Sequence // of the device's latest choice of name
	FlownOn   Day      // the day whose "today" board it enters, or [AllTime] for none

	name     identity.Name
	game     sim.Game
	day      Day // of its daily course
	score    int
	code     string
	received time.Time
}

// Verify plays the replay in a text to find its score. Give it the present time in the stand's time zone. Its
// error is one of [verify.Rankable]'s. It takes longer the longer the text is.
func Verify(name identity.Name, text string, now time.Time) (Submission, error) {
	code, run, err := verify.Rankable(text)
	if err != nil {
		return Submission{}, err
	}
	end, err := run.Play()
	if err != nil {
		return Submission{}, err
	}
	return Submission{
		FlownOn: LocalDay(now), name: name, game: run.Game, day: dailyCourse(&run, DayOf(now)), score: end.Score, code: code, received: now,
	}, nil
}

func (s *Submission) boards() []Board { return boardsOf(s.game, s.day, s.FlownOn) }

// fingerprints are hashes by which a run is recognised if it is sent again, since its code may be far too long for
// an index. For most runs both are the hash of the code. A common run (see [verify.IsCommon]) counts for each
// player who flies it, so its hashes also cover the sender: one the phone if there is one, and the other the
// player.
func (s *Submission) fingerprints(player string) (byDevice, byPlayer []byte) {
	if !verify.IsCommon(s.score) {
		byCode := hash(s.code)
		return byCode, byCode
	}
	byPlayer = hash(s.code + " " + player)
	if !isPhone(s.Device) {
		return byPlayer, byPlayer
	}
	return hash(s.code + " " + string(s.Device)), byPlayer
}

func hash(text string) []byte {
	sum := sha256.Sum256([]byte(text))
	return sum[:]
}

// dailyCourse returns the day whose course a run is on. Yesterday's is still open, because runs
// cross midnight and submissions are retried.
func dailyCourse(run *replay.Run, today Day) Day {
	for _, day := range []Day{today, today - 1} {
		if run.Seed == sim.DailySeed(run.Game, int(day)) {
			return day
		}
	}
	return AllTime
}
