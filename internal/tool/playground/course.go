package playground

import (
	"encoding/json"
	"errors"
	"io/fs"
	"path"
	"strings"
)

// Lesson is a page of the course, with the files that it opens with.
type Lesson struct {
	Page string
	// Examples holds those of the lesson's text by name.
	Examples map[string]Work
	// Start is the work that the exercise starts from, if there is one.
	Start, Solution *Work
	Exercise        *Exercise
}

// ReadCourse reads playground.json in the course's folder.
// That names files, and the lessons that come out hold their text.
func ReadCourse(root fs.FS, folder string) (lessons []Lesson, err error) {
	load := func(names ...*string) {
		for _, name := range names {
			if *name != "" {
				text, readErr := fs.ReadFile(root, path.Join(folder, *name))
				*name, err = string(text), errors.Join(err, readErr)
			}
		}
	}
	list := "playground.json"
	load(&list)
	if err != nil {
		return nil, err
	}
	decoder := json.NewDecoder(strings.NewReader(list))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(&lessons)
	for _, lesson := range lessons {
		for name, work := range lesson.Examples {
			load(&work.IR, &work.Rules)
			lesson.Examples[name] = work
		}
		if lesson.Exercise != nil {
			load(&lesson.Exercise.Original)
			for _, work := range []*Work{lesson.Start, lesson.Solution} {
				work.CPU = lesson.Exercise.CPU
				load(&work.IR, &work.Rules, &work.Assembly)
			}
		}
	}
	return lessons, err
}
