package board

import "encoding/binary"

// Limits on what a variant may keep beside its pieces.
const (
	MaxMarks    = 8
	MaxCounters = 4
	// MaxMarkValue is the highest value of one mark.
	MaxMarkValue = 127
)

// Extras is the part of a position that only some variants have, and that does not
// lie on a square. A FEN holds it in key=value fields.
type Extras struct {
	// Seed is the state of the die, and Roll what it shows, from 1.
	Seed uint32
	Roll uint8
	// Left is the steps left in a turn of several, the next one included. Length is
	// the whole turn's, where turns grow.
	Left, Length uint32
	// Bonus is set if the next step was earned by a check.
	Bonus     bool
	Teleports [2]uint8
	// Out is 0 for a player in the game, and otherwise counts who left first, from 1.
	Out [MaxColors]uint8
	// FollowUp numbers, from 1, the step that the piece on Pending must make next.
	FollowUp uint8
	Pending  Square
	// ViewOnly is set if the position is only what Viewer sees.
	ViewOnly bool
	Viewer   Color
	// Counters belong to a variant's hooks.
	Counters [MaxCounters]int16
}

// key leaves out the die, which does not keep positions from repeating.
func (e *Extras) key() uint64 {
	var counters uint64
	for _, n := range e.Counters {
		counters = counters<<16 | uint64(uint16(n))
	}
	flags := uint64(binary.LittleEndian.Uint32(e.Out[:]))<<32 | uint64(e.Teleports[0])<<24 | uint64(e.Teleports[1])<<16 |
		uint64(e.FollowUp)<<11 | uint64(e.Pending)<<1
	if e.Bonus {
		flags |= 1
	}
	return featureKey(flags ^ featureKey(counters^featureKey(uint64(e.Left)<<32|uint64(e.Length))))
}

// Marks holds one square's timers and unit data, in the order of its variant's marks.
type Marks [MaxMarks]uint8

func (m Marks) key(sq Square) uint64 {
	if m == (Marks{}) {
		return 0
	}
	return featureKey(featureKey(markFeature|uint64(sq)) ^ binary.LittleEndian.Uint64(m[:]))
}

// extrasJournal is the way back for extras and marks. It is apart from Frame, so that
// variants without them do not pay for it.
type extrasJournal struct {
	steps []extrasFrame
	marks []markChange
}

type extrasFrame struct {
	extras    Extras
	firstMark int32
}

type markChange struct {
	square Square
	before Marks
}

// BeginExtras must follow Begin in a step that may change extras or marks.
func (s *State) BeginExtras() {
	s.journal.steps = append(s.journal.steps, extrasFrame{s.Extras, int32(len(s.journal.marks))})
}

// UndoExtras takes back what followed BeginExtras. Undo restores the key.
func (s *State) UndoExtras() {
	j := &s.journal
	last := &j.steps[len(j.steps)-1]
	for i := len(j.marks) - 1; i >= int(last.firstMark); i-- {
		s.writeMarks(j.marks[i].square, j.marks[i].before)
	}
	s.Extras, j.marks, j.steps = last.extras, j.marks[:last.firstMark], j.steps[:len(j.steps)-1]
}

// SetExtras replaces the extras.
func (s *State) SetExtras(e Extras) {
	s.Key ^= s.Extras.key() ^ e.key()
	s.Extras = e
}

// SetMarks replaces the marks of a square, in a variant that has marks.
func (s *State) SetMarks(sq Square, marks Marks) {
	before := s.Marks[sq]
	s.journal.marks = append(s.journal.marks, markChange{sq, before})
	s.Key ^= before.key(sq) ^ marks.key(sq)
	s.writeMarks(sq, marks)
}

func (s *State) writeMarks(sq Square, marks Marks) {
	if (s.Marks[sq] == Marks{}) != (marks == Marks{}) {
		s.Marked.Toggle(sq)
	}
	s.Marks[sq] = marks
}

// Survivors returns how many of so many players are still in the game.
func (e *Extras) Survivors(players int) int {
	for _, place := range e.Out {
		if place != 0 {
			players--
		}
	}
	return players
}
