package main

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"example.com/flappy/internal/base/names"
	"example.com/flappy/internal/base/text"
	"example.com/flappy/replay"
)

// sourcedRun is a run and the argument that gave it.
type sourcedRun struct {
	replay.Member
	source   string
	fileName string // used as the name of a run that has none, if it is the only run in its file
}

func readRuns(ctx context.Context, source string, stdin io.Reader, leaveOut func(what string, why error)) (runs []sourcedRun, err error) {
	content, fileName := source, ""
	file, notAFile := os.Open(source)
	switch {
	case source == "-":
		content, err = readStream(ctx, stdin)
	case notAFile == nil:
		defer func() { _ = file.Close() }()
		content, err = readStream(ctx, file)
		fileName = strings.TrimSuffix(filepath.Base(source), filepath.Ext(source))
	case looksLikeAPath(source):
		err = errors.Unwrap(notAFile)
	}
	if err != nil {
		return nil, err
	}
	flocks, refused, err := replay.ReadFlocks(content)
	if err != nil {
		return nil, err
	}
	for _, refusal := range refused {
		leaveOut(whatWasRefused(refusal)+" in "+quoteSource(source), refusal.Err)
	}
	for _, run := range slices.Concat(flocks...) {
		runs = append(runs, sourcedRun{Member: run, source: source})
	}
	if len(runs) == 1 && runs[0].Name == "" {
		runs[0].fileName = fileName
	}
	return runs, nil
}

func whatWasRefused(refusal replay.Refusal) string {
	switch refusal.Runs {
	case 0:
		return "the end of a link"
	case 1:
		return "a run" + remark(refusal.Name != "", " of "+refusal.Name)
	}
	return strconv.Itoa(refusal.Runs) + " runs"
}

func quoteSource(source string) string { return strconv.Quote(text.Shorten(source, 80)) }

func addToItsCourse(courses [][]sourcedRun, run sourcedRun) [][]sourcedRun {
	for i, course := range courses {
		if run.SameCourse(&course[0].Run) {
			courses[i] = append(course, run)
			return courses
		}
	}
	return append(courses, []sourcedRun{run})
}

// flockOf makes one flock of the runs. A flock holds one run for each name, so runs that are named after files
// with the same name, such as a/ana.txt and b/ana.txt, get numbers.
func flockOf(runs []sourcedRun) (flock replay.Flock) {
	taken := func(name string) bool {
		return slices.ContainsFunc(flock, func(other replay.Member) bool { return names.Same(other.Name, name) })
	}
	var link replay.Flock // the runs so far of one source
	for i, run := range runs {
		if run.fileName != "" {
			run.Name = names.Fit(run.fileName)
			for number := 2; run.Name != "" && taken(run.Name); number++ {
				run.Name = names.Fit(strconv.Itoa(number) + " " + run.fileName)
			}
			_ = flock.Add(run.Member) // this cannot fail, since they are all on one course
			continue
		}
		link = append(link, run.Member)
		if i == len(runs)-1 || runs[i+1].source != run.source {
			_ = flock.Merge(link)
			link = nil
		}
	}
	return flock
}
