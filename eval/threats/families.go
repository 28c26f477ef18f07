package threats

import (
	"github.com/mce/mce/board"
)

// The families of features.
const (
	officers = iota
	targets
	kings
	ringSquares
	checks
	passers
	structures
	control
	coarseFamilies
)

// An axis is one direction of a family's grid. A count beyond its end takes the last place.
type axis struct {
	size int
	// first is the class of piece at place 0, or notClasses.
	first int
}

const notClasses = -1

// The sizes of the axes.
const (
	mobilities = 14
	// An officer is far from the other king, near it, or attacks one, or more, of its neighbours.
	menaces = 4
	// No piece, one, or more attack a square.
	depths = 3
	// A neighbour of the king is behind, diagonally behind, beside, diagonally ahead or ahead.
	bearings = 5
	// A square is empty, or holds an own or another piece.
	occupants = 3

	escapes, shields, guards, bareFiles = 5, 4, 3, 3
	// A kind has no check, a risky one or a safe one, and no safe drop with check, a distant one or a touching one.
	moveChecks, dropChecks = 3, 3
	// A passed pawn's next square is free, attacked or taken.
	stepsLeft, stops, chasers, escorts = 5, 3, 5, 3
	isolations, doublings, links       = 3, 2, 8
	inroads, centres, pushes           = 8, 5, 4

	// nearKing is the distance within which an officer is near.
	nearKing = 3
)

func counts(sizes ...int) (axes []axis) {
	for _, size := range sizes {
		axes = append(axes, axis{size, notClasses})
	}
	return axes
}

// findGrids gives the axes of each family, in the order in which the methods below number them.
func (s *Scheme) findGrids() [][]axis {
	return [][]axis{
		officers:    append([]axis{{s.kingClass - 1, 1}}, counts(mobilities, menaces, 2)...),
		targets:     append([]axis{{s.kingClass, 0}, {s.kingClass + 1, 0}}, counts(2, depths)...),
		kings:       counts(escapes, shields, guards, bareFiles),
		ringSquares: counts(bearings, 2, depths, occupants),
		checks:      append([]axis{{s.kingClass, 0}}, counts(moveChecks, dropChecks, 2)...),
		passers:     counts(stepsLeft, stops, chasers, escorts),
		structures:  counts(isolations, doublings, links),
		control:     counts(inroads, centres, pushes),
	}
}

// A side numbers one player's features.
type side struct {
	first [familyCount]int
	// attackerClasses is the size of the targets' second axis.
	attackerClasses int
}

// officer is a piece other than a pawn or king. Its moves leave out own pieces and what enemy
// pawns attack; hits is how many of the other king's neighbours it attacks.
func (s *side) officer(class, moves, hits, near, ownPawnOnFile int) int32 {
	return int32(s.first[officers] + (((class-1)*mobilities+int(mobilityOf[uint8(moves)]))*menaces+int(menaceOf[uint8(2*hits+near)]))*2 + ownPawnOnFile)
}

// These are tables because every officer of every position needs them.
var mobilityOf, menaceOf = func() (mobility, menace [256]uint8) {
	for i := range mobility {
		hits, near := i/2, i%2
		mobility[i], menace[i] = uint8(min(i, (i+8)/2, mobilities-1)), uint8(max(near, min(2*hits, hits+1, menaces-1)))
	}
	return mobility, menace
}()

// target is a piece under attack, with the lowest class that attacks it.
func (s *side) target(class, attacker, twice, defenders int) int32 {
	return int32(s.first[targets] + ((class*s.attackerClasses+attacker)*2+twice)*depths + defenders)
}

// king counts its free squares, the own pawns and officers beside it, and the files there without an own pawn.
func (s *side) king(free, pawns, others, bare int) int32 {
	return int32(s.first[kings] + ((min(free, escapes-1)*shields+min(pawns, shields-1))*guards+min(others, guards-1))*bareFiles + min(bare, bareFiles-1))
}

// ringSquare is an attacked neighbour of the king, who does not count among its defenders.
func (s *side) ringSquare(bearing, twice, defenders, occupant int) int32 {
	return int32(s.first[ringSquares] + ((bearing*2+twice)*depths+defenders)*occupants + occupant)
}

// check is a class that could check the other king, by a move or by a drop, held or not.
func (s *side) check(class, byMove, byDrop, held int) int32 {
	return int32(s.first[checks] + ((class*moveChecks+byMove)*dropChecks+byDrop)*2 + held)
}

// passer is a passed pawn, with the distances of the other king and its own from its next square.
func (s *side) passer(steps, stop, theirs, ours int) int32 {
	chaser, escort := min(max(theirs-1, 0), chasers-1), min(ours>>1, escorts-1)
	return int32(s.first[passers] + ((min(steps-1, stepsLeft-1)*stops+stop)*chasers+chaser)*escorts + escort)
}

// structure counts the pawns that are isolated, doubled, and beside or guarded by another.
func (s *side) structure(isolated, doubled, linked int) int32 {
	return int32(s.first[structures] + (min(isolated, isolations-1)*doublings+min(doubled, doublings-1))*links + min(linked, links-1))
}

// control counts the attacked squares in the other half and in the centre, and the pawns that can advance.
func (s *side) control(far, central, free int) int32 {
	return int32(s.first[control] + (min(int(uint(far)/3), inroads-1)*centres+min(central, centres-1))*pushes + min((free+1)>>1, pushes-1))
}

// bearing tells where a neighbour lies from c's king.
func (s *Scheme) bearing(c board.Color, king, sq board.Square) int {
	ahead := int(s.rank[sq%mostSquares]-s.rank[king%mostSquares]) * (1 - 2*int(c))
	return 2 + ahead + ahead*count(s.file[sq%mostSquares] == s.file[king%mostSquares])
}

// count is 1 for true.
func count(b bool) int {
	if b {
		return 1
	}
	return 0
}
