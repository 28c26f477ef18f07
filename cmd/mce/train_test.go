package main

import "testing"

func TestEveryStageRefusesWhatCannotBeLearned(t *testing.T) {
	for _, stage := range []string{"train", "train selfplay", "train fit", "train positions"} {
		requireRefusals(t, "", stage+" --dir "+t.TempDir(), map[string]string{"--variant dice": "has dice", "--threads 0": "at least 1"})
	}
}
