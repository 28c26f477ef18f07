package threats

import (
	"slices"

	"github.com/mce/mce/board"
	"github.com/mce/mce/variants"
)

// The families that only a detailed scheme has.
const (
	posts = coarseFamilies + iota
	neighbours
	pins
	exposures
	tensions
	runs
	surpluses
	forces
	aims
	colours
	errands
	weaknesses
	familyCount
)

// The sizes of their axes.
const (
	// An officer is guarded by nothing, by a piece or by a pawn.
	backings, retreats = 3, 4
	// A piece near a king stands so many files from him, and so many ranks behind or ahead.
	asides, aheads = nearKing + 1, 2*nearKing + 1
	// A pinned piece shields the king from a lesser rider or from the strongest, or it shields the strongest officer.
	prizes = 3
	// A side has no bishop to face, one of the other colour, or one of the same.
	rivalries = 3

	openings, sieges, garrisons  = 6, 7, 5
	strays, contests, forks      = 4, 5, 3
	obstacles, helps             = 3, 3
	leads, officerCounts, crowds = 5, 8, 9
	screenCounts                 = 4
	hindrances, quarries, rams   = 6, 5, 3
	spans, walks, standoffs      = 3, 5, 3
)

func (s *Scheme) detailGrids() [][]axis {
	return [][]axis{
		posts - coarseFamilies:      append([]axis{{s.kingClass - 1, 1}}, counts(2, 2, backings, retreats)...),
		neighbours - coarseFamilies: append([]axis{{s.kingClass, 0}}, counts(2*aheads, asides)...),
		pins - coarseFamilies:       append([]axis{{s.kingClass, 0}}, counts(prizes, 2)...),
		exposures - coarseFamilies:  counts(sieges, openings, garrisons),
		tensions - coarseFamilies:   counts(2, strays, contests, forks, 2),
		runs - coarseFamilies:       counts(stepsLeft, obstacles, helps, 2, 2),
		surpluses - coarseFamilies:  append([]axis{{s.kingClass - 1, 1}}, counts(2, leads, leads)...),
		forces - coarseFamilies:     counts(officerCounts, crowds),
		aims - coarseFamilies:       append([]axis{{s.kingClass - 1, 1}}, counts(screenCounts, 2, 2)...),
		colours - coarseFamilies:    counts(rivalries, hindrances, quarries, rams),
		errands - coarseFamilies:    counts(spans, walks, walks, standoffs),
		weaknesses - coarseFamilies: counts(2, stepsLeft, 2, stops),
	}
}

// post is an officer: whether no enemy pawn can ever attack it, whether one is on its file, its backing and its safe moves.
func (s *side) post(class, secure, theirPawnOnFile, backing, safeMoves int) int32 {
	return int32(s.first[posts] + ((((class-1)*2+secure)*2+theirPawnOnFile)*backings+backing)*retreats + min(safeMoves, (safeMoves+3)>>1, retreats-1))
}

// neighbour is a piece near its own king (0) or the other (1), at one of the places.
func (s *side) neighbour(class, whose, place int) int32 {
	return int32(s.first[neighbours] + (class*2+whose)*aheads*asides + place)
}

// pin is the only piece between an enemy rider and a prize. Unless it is the prize's own, it can uncover the attack.
func (s *side) pin(class, prize, own int) int32 {
	return int32(s.first[pins] + (class*prizes+prize)*2 + own)
}

// exposure counts the attacks near the king, the squares from which the strongest officer would check him, and the guarded squares near him.
func (s *side) exposure(attacks, open, guarded int) int32 {
	return int32(s.first[exposures] + (min(attacks>>2, sieges-1)*openings+min(open>>1, openings-1))*garrisons + min(int(uint(guarded)/6), garrisons-1))
}

// tension counts the unguarded officers, the squares that are fought over on even terms, and the officers and pawns that a pawn's step would attack.
func (s *side) tension(toMove, unguarded, contested, officers, lever int) int32 {
	cell := (toMove*strays+min(unguarded, strays-1))*contests + min(int(uint(contested)/3), contests-1)
	return int32(s.first[tensions] + (cell*forks+min(officers, forks-1))*2 + lever)
}

// run is a passed pawn, with the squares on its way that are taken or attacked. Help covers none of the way, its next square or all.
func (s *side) run(steps, barred, help, linked, onEdge int) int32 {
	return int32(s.first[runs] + (((min(steps-1, stepsLeft-1)*obstacles+min(barred, obstacles-1))*helps+help)*2+linked)*2 + onEdge)
}

// surplus is a class of which the side has more, with its leads in officers and in pawns.
func (s *side) surplus(class, more, officers, pawns int) int32 {
	return int32(s.first[surpluses] + (((class-1)*2+min(more-1, 1))*leads+lead(officers))*leads + lead(pawns))
}

func lead(difference int) int { return max(0, min(difference+leads/2, leads-1)) }

// force counts the officers and the pawns.
func (s *side) force(officers, pawns int) int32 {
	return int32(s.first[forces] + min(officers, officerCounts-1)*crowds + min(pawns, crowds-1))
}

// aim is a rider on a line with the other king, or with the strongest officer, and the pieces between them.
func (s *side) aim(class, screens, atOfficer, alongFile int) int32 {
	return int32(s.first[aims] + (((class-1)*screenCounts+min(screens, screenCounts-1))*2+atOfficer)*2 + alongFile)
}

// colour is a side's only bishop, with the pawns on its colour: its own, the others, and its own that are blocked.
func (s *side) colour(rivalry, ours, theirs, blocked int) int32 {
	cell := (rivalry*hindrances+min(ours, hindrances-1))*quarries + min(theirs, quarries-1)
	return int32(s.first[colours] + cell*rams + min(blocked, rams-1))
}

// errand counts the wings that have pawns, and the king's steps to a pawn that no other guards, to an own one and to the other king.
func (s *side) errand(wings, toPrey, toOwn, toKing int) int32 {
	return int32(s.first[errands] + ((wings*walks+toPrey)*walks+toOwn)*standoffs + min(max(toKing-2, 0), standoffs-1))
}

// weakness is a backward or isolated pawn. Its next square is free, attacked by a pawn or taken by the other side.
func (s *side) weakness(isolated, steps, theirPawnOnFile, stop int) int32 {
	return int32(s.first[weaknesses] + ((isolated*stepsLeft+min(steps-1, stepsLeft-1))*2+theirPawnOnFile)*stops + stop)
}

// A spot is a square's rank and file in one number, so that one subtraction tells how two squares lie.
const spotStride = 2 * (nearKing + 1)

// places gives the place of a piece near a king, for each side, by its spot less his.
var places = func() (places [2][256]uint8) {
	for ranks := -nearKing; ranks <= nearKing; ranks++ {
		for files := -nearKing; files <= nearKing; files++ {
			places[board.White][uint8(ranks*spotStride+files)] = uint8((nearKing+ranks)*asides + max(files, -files))
			places[board.Black][uint8(ranks*spotStride+files)] = uint8((nearKing-ranks)*asides + max(files, -files))
		}
	}
	return places
}()

func (s *Scheme) isDetailed() bool { return len(s.grids) > coarseFamilies }

// findRoles finds the classes that ride, and the bishop's.
func (s *Scheme) findRoles() {
	for class := 1; class < s.kingClass; class++ {
		changesColour := func(step variants.Step) bool { return (step.Right+step.Forward)%2 != 0 }
		if !slices.ContainsFunc(s.v.Pieces[s.kinds[class]].Steps, changesColour) {
			s.bishopClass = class
		}
		for diagonal := range s.riders {
			rides := func(step variants.Step) bool {
				return step.Captures && step.Range > 1 && step.Right*step.Right+step.Forward*step.Forward == 1+diagonal
			}
			if slices.ContainsFunc(s.v.Pieces[s.kinds[class]].Steps, rides) {
				s.riders[diagonal] = append(s.riders[diagonal], class)
			}
		}
	}
}
