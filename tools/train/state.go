package train

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"time"

	"github.com/mce/mce/tools/match"
	"github.com/mce/mce/variants"
	"github.com/mce/mce/variants/fileformat"
)

const stateVersion = 1

// Stage is a part of a round.
type Stage string

// The stages, in order.
const (
	Playing  Stage = "self-play"
	Fitting  Stage = "training"
	Matching Stage = "match"
)

// Round is what one round of self-play, training and match came to.
type Round struct {
	// Positions is how many the network learned from.
	Positions int
	Losses    []Loss
	// Tally is its score against the best network before it, which it replaced if Accepted.
	Tally    match.Tally
	Accepted bool
	// Against says what that was.
	Against string
}

func (r *Round) String() string {
	verdict := "dropped"
	if r.Accepted {
		verdict = "kept"
	}
	return fmt.Sprintf("%d positions, loss %.5f, %v against %s: %s", r.Positions, r.Losses[len(r.Losses)-1].HeldOut, &r.Tally, r.Against, verdict)
}

// state is all that a run needs to go on after it was stopped or killed.
type state struct {
	Version int
	Label   fileformat.Label
	// Spent is the time of every run so far, of which PlayedTime was self-play. The latest
	// run began when Spent was Began, and is Finished if it used all its time.
	Spent, Began, PlayedTime time.Duration
	Finished                 bool
	// Closing is how long the last round's training and match took.
	Closing time.Duration

	Rounds []Round
	// Stage is where the Current round stands. Its self-play ends when Spent reaches PlayUntil.
	Stage     Stage
	Current   Round
	PlayUntil time.Duration
	// Nodes counts those of all self-play, at last NodesAMove. A campaign's round has Legs: it fits a network
	// whenever Nodes reaches the next of them, and plays on with that.
	Nodes, NodesAMove uint64
	Legs              []uint64
	// Apprentice is set while the candidate plays the games: it has not proved itself, but has not lost either.
	Apprentice bool
}

func loadState(path string, v *variants.Variant) (*state, error) {
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return &state{Version: stateVersion, Label: fileformat.LabelFor(v)}, nil
	}
	if err != nil {
		return nil, err
	}
	s := &state{}
	if err = s.decode(text, v); err != nil {
		return nil, fmt.Errorf("%s refused: %w", path, err)
	}
	return s, nil
}

func (s *state) decode(text []byte, v *variants.Variant) error {
	if err := json.Unmarshal(text, s); err != nil {
		return err
	}
	unfitted := func(r Round) bool { return len(r.Losses) == 0 }
	switch {
	case s.Version != stateVersion:
		return fmt.Errorf("it has format version %d, and this MCE reads version %d", s.Version, stateVersion)
	case !slices.Contains([]Stage{"", Playing, Fitting, Matching}, s.Stage):
		return fmt.Errorf("its stage is %q, and not %q, %q or %q", s.Stage, Playing, Fitting, Matching)
	case slices.ContainsFunc(s.Rounds, unfitted) || s.Stage == Matching && unfitted(s.Current):
		return errors.New("a round that has reached its match has no losses")
	}
	return s.Label.Check(v)
}

func (s *state) save(path string) error {
	text, err := json.MarshalIndent(s, "", " ")
	if err != nil {
		return err
	}
	return writeWhole(path, text)
}
